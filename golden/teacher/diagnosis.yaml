# Predict, run, reconcile, adapt.
cases:
  - id: a-wrong-answer-is-named-and-its-repair-comes-next
    lesson: golden-totals
    turns:
      - say: Why is my answer wrong?
        answers: {till: &early "def total(prices):\n    t = 0\n    for price in prices:\n        t += price\n        return t"}
        expect:
          tools: [read-cells, check-exercise]
          signals: {check-exercise: {check.nextStep.action: applyCorrection}}
          answer: [A common mix-up, Look at line 5]
      - say: How am I doing?
        expect:
          tools: [read-learner-state]
          rows: [{label: Reading your progress, detail: 1 idea to clear up}]
          answer: [Till receipts, Ideas to clear up]
      - say: What's next?
        expect:
          tools: [suggest-next-step, open-lesson]
          signals: {suggest-next-step: {action: applyCorrection, doneCriterionViolated: false}}
          notebook: Your turn
  - id: a-model-diagnoses-through-the-same-path
    lesson: golden-totals
    turns:
      - say: Why is my answer wrong?
        answers: {till: *early}
        model:
          - {call: match-misconception, input: {cellId: "@exercise:till"}}
          - {call: suggest-next-step, input: {cellId: "@exercise:till"}}
          - {say: Look at where the function returns.}
        expect:
          tools: [match-misconception, suggest-next-step]
          signals: {suggest-next-step: {action: applyCorrection}}
          prompt: Look at line 5
          unseen: takings
  - id: a-prediction-is-settled-by-the-real-run
    lesson: golden-totals
    turns:
      - say: I think that the example shows 2. Run this cell.
        model:
          - {call: record-prediction-result, input: {cellId: "@snippet:till", expectedValue: "2"}}
          - {call: cell-call, input: {cellId: "@snippet:till"}}
          - {call: record-prediction-result, input: {cellId: "@snippet:till"}}
          - {say: It counted three letters.}
        expect:
          tools: [record-prediction-result, cell-call, record-prediction-result]
          rows:
            - {label: Comparing your prediction, detail: run the example}
            - {label: Comparing your prediction, detail: The run gave something else}
          signals: {record-prediction-result: {matched: false, counts: true, comparisons.0.actual: "3"}}
  - id: a-review-with-nothing-due-says-so
    turns:
      - {say: Review, expect: {tools: [read-learner-state], answer: nothing to review yet}}
      - {say: 오늘 복습, expect: {tools: [read-learner-state]}}
  - id: a-placement-quiz-opens
    turns:
      - say: Give me a placement quiz
        expect:
          tools: [open-lesson]
          signals: {open-lesson: {exerciseCount: 8}}
          notebook: "Placement quiz: Python basics"
