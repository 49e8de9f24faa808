# Classification, the clarification gate and intake.
cases:
  - id: vague-request-stops-at-the-gate
    turns:
      - say: Teach me Python
        model: []
        expect:
          providerCalls: 0
          pending: {intakeProgress: {collected: 0, total: 3, nextAxis: level}, questions.2.axis: practice, assumptions.level: beginner}
          rows: [{label: A question before we start, detail: beginner / usual length / Python in this JupyterLab / mostly practice}]
          answer: How much Python
  - id: vague-request-stops-at-the-gate-ko
    turns:
      - say: 파이썬 배우고 싶어요
        expect: {pending: {intakeProgress.nextAxis: level}, answer: 파이썬}
  - id: no-subject-asks-for-one
    turns:
      - say: I want to learn something
        expect: {pending: {intakeProgress.nextAxis: scope}}
      - say: Python loops
        expect: {pending: {intakeProgress.collected: 1, intakeProgress.nextAxis: level}}
      - say: I'm a beginner
        expect: &loops-opened
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, open-lesson]
          signals: {open-lesson: {lesson: for-loops, created: true}}
          notebook: "# "
  - id: one-question-a-turn-until-two-axes-are-known
    turns:
      - say: Teach me Python
        expect: {pending: {asked: 1}}
      - say: I'm a beginner
        expect: {pending: {asked: 2, intakeProgress: {collected: 1, total: 3, nextAxis: scope}}}
      - say: Keep it short
        expect: &basics-opened
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, open-lesson]
          signals: {resolve-learning-goal: {domain: python-basics}}
          notebook: "# "
  - id: short-answers-ko
    turns:
      - say: 파이썬 가르쳐 줘
        expect: {pending: {asked: 1}}
      - say: 초보예요
        expect: {pending: {intakeProgress.collected: 1}}
      - say: 실습 위주로
        expect: *basics-opened
  - id: two-questions-are-enough
    turns:
      - {say: Teach me Python, expect: {pending: {asked: 1}}}
      - {say: not sure, expect: {pending: {asked: 2}}}
      - {say: hmm, expect: *basics-opened}
  - id: go-on
    turns:
      - {say: Teach me Python loops, expect: {pending: {intakeProgress.collected: 1}}}
      - {say: Just start, expect: *loops-opened}
  - id: go-on-ko
    turns:
      - {say: 파이썬 반복문 배우고 싶어, expect: {pending: {intakeProgress.collected: 1}}}
      - {say: 진행, expect: *loops-opened}
  - id: the-acting-turn-gets-the-assumptions-once
    turns:
      - {say: Teach me Python loops, model: [], expect: {pending: {asked: 1}}}
      - say: I'm a beginner
        model: &by-the-book
          - {call: resolve-learning-goal, input: {goal: Python loops}}
          - {call: search-curricula, input: {query: loops}}
          - {call: compose-master-plan, input: {goal: Python loops}}
          - {call: open-lesson, input: {lesson: for-loops}}
          - {say: Your lesson is open.}
        expect:
          <<: *loops-opened
          providerCalls: 5
          prompt: ["[Clarification plan]\n{\"assumptions\": {\"level\": \"beginner\"", "[Intake]"]
      - say: What is a list?
        model: [{say: An ordered collection.}]
        expect: {notInPrompt: "[Clarification plan]", prompt: What is a list?}
  - id: a-cancel-clears-the-assumptions
    turns:
      - {say: Teach me Python, expect: {pending: {asked: 1}}}
      - {say: never mind, expect: {answer: dropped}}
      - {say: hands-on, model: [{say: With what?}], expect: {notInPrompt: "[Clarification plan]"}}
  - id: a-cancel-clears-the-assumptions-ko
    turns:
      - {say: 파이썬 배우고 싶어요, expect: {pending: {asked: 1}}}
      - {say: 취소, expect: {}}
  - id: a-new-topic-clears-the-assumptions
    turns:
      - {say: Teach me Python, model: [], expect: {pending: {asked: 1}}}
      - say: What does len do?
        model: [{say: It counts items.}]
        expect: {notInPrompt: "[Clarification plan]", answer: It counts items.}
  - id: a-complete-new-request-clears-the-assumptions
    turns:
      - {say: Teach me SQL, model: [], expect: {pending: {asked: 1}}}
      - say: I'm a beginner. Teach me Python loops, short and hands-on.
        model: *by-the-book
        expect: {<<: *loops-opened, notInPrompt: "[Clarification plan]"}
  - id: a-complete-new-request-clears-the-assumptions-ko
    turns:
      - {say: 파이썬 배우고 싶어요, model: [], expect: {pending: {asked: 1}}}
      - say: 초급 반복문 실습 중심 짧은 레슨 만들어줘
        model: *by-the-book
        expect: {<<: *loops-opened, notInPrompt: "[Clarification plan]", prompt: '"language": "ko"'}
  - id: a-plain-question-gets-a-short-answer
    turns:
      - say: What is a dictionary?
        expect:
          tools: [search-curricula]
          signals: {search-curricula: {matches.0.id: dictionaries}}
  - id: a-plain-question-ko
    turns:
      - say: 딕셔너리가 뭐예요?
        expect: {tools: [search-curricula], signals: {search-curricula: {matches.0.id: dictionaries}}, answer: 딕셔너리}
  - id: what-needs-a-model-is-said-plainly
    turns:
      - {say: Who won the football last night?, expect: {answer: needs a model}}
