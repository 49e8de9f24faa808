# From a goal to a notebook, and lessons written for a gap.
cases:
  - id: a-goal-opens-a-lesson
    turns:
      - say: &loops I'm a beginner. Teach me Python loops, short and hands-on.
        expect: &opened
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, open-lesson]
          rows:
            - {label: Understanding your goal, detail: Python basics}
            - {label: Searching the lessons, detail: lessons found}
            - {label: Composing your plan, detail: minutes}
            - {label: Opening the lesson, detail: new notebook}
          signals: {compose-master-plan: {domain: python-basics, gaps: [], steps.0.id: for-loops}}
          notebook: Your turn
  - id: a-goal-opens-a-lesson-ko
    turns:
      - say: 초보예요. 파이썬 반복문을 실습 위주로 짧게 가르쳐 주세요.
        expect: {<<: *opened, rows: [], notebook: 반복, answer: 열었}
  - id: asking-again-reopens-the-notebook
    lesson: for-loops
    cells: [{id: mine, source: my_note = 1}]
    turns:
      - say: *loops
        expect:
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, open-lesson]
          rows: [{label: Opening the lesson, detail: as you left it}]
          signals: {open-lesson: {created: false}}
  - id: another-subject-is-declined
    turns:
      - say: Teach me to play the guitar
        expect: {tools: [resolve-learning-goal], signals: {resolve-learning-goal: {declined: true}}, answer: not something I teach}
  - id: a-gap-is-stated-plainly-with-no-model
    turns:
      - say: &gap I know the basics. Teach me asyncio, hands-on.
        expect:
          tools: [resolve-learning-goal, search-curricula, compose-master-plan]
          signals: {compose-master-plan: {gaps: [asyncio]}}
          answer: [There is no lesson on asyncio, The nearest lessons]
  - id: a-learning-request-never-ends-as-chat
    turns:
      - say: *loops
        model: [{say: Loops repeat things. Good luck!}]
        expect: *opened
  - id: a-model-that-stops-half-way-is-finished-for
    turns:
      - say: *loops
        model: [{call: resolve-learning-goal, input: {goal: loops}}, {say: That is basics.}]
        expect: *opened
  - id: discovery-goes-in-order
    turns:
      - say: *loops
        model: [{call: compose-master-plan, input: {goal: loops}}, {say: Sorry.}]
        expect: {<<: *opened, violations: [goal-discovery-required], prompt: '"codaroNextRequiredTool":"resolve-learning-goal"'}
  - id: no-lesson-is-written-before-a-plan
    turns:
      - say: *loops
        model: [{call: write-curriculum-yaml, input: {topic: loops}}, {say: Sorry.}]
        expect:
          <<: *opened
          violations: [curriculum-gap-required]
          rows: [{label: Held back, detail: Writing a lesson, error: only where the plan has found none}]
  - id: no-lesson-is-written-without-a-gap
    turns:
      - say: *loops
        model:
          - {call: resolve-learning-goal, input: {goal: loops}}
          - {call: search-curricula, input: {query: loops}}
          - {call: compose-master-plan, input: {goal: Python loops}}
          - {call: write-curriculum-yaml, input: {topic: loops}}
          - {say: Sorry.}
        expect: {<<: *opened, violations: [curriculum-gap-required]}
  - id: a-gap-lesson-is-repaired-saved-opened-and-found-again
    turns:
      - say: *gap
        model: &write-for-the-gap
          - {call: resolve-learning-goal, input: {goal: asyncio}}
          - {call: search-curricula, input: {query: asyncio}}
          - {call: compose-master-plan, input: {goal: Teach me asyncio}}
          - {call: write-curriculum-yaml, input: {topic: asyncio}}
          - {say: I wrote you a lesson.}
        drafts:
          - &unsound |
            meta: {id: awaiting, title: Waiting without blocking}
            sections: [{id: later, title: Later, exercise: {prompt: Do it, solution: "n = 1"}, check: {type: variable, name: n, expected: "2"}}]
          - &sound |
            ```yaml
            meta: {id: awaiting, title: Waiting without blocking}
            intro:
              direction: Let a function wait.
              diagram: {steps: [{label: Await, detail: Wait here.}], runtime: [{label: Libraries, detail: None needed.}]}
            sections:
              - id: later
                title: A coroutine
                subtitle: A function that can wait
                goal: Write one.
                why: Other work goes on meanwhile.
                explanation: Put async before def.
                tips: [Await it to get its value.]
                snippet: |
                  async def greet():
                      return "hello"
                  await greet()
                exercise:
                  prompt: Write the coroutine `double(n)`.
                  starterCode: "async def double(n): ..."
                  solution: "async def double(n): return n + n + 0"
                check: {type: cases, cases: [{call: "await double(4)", expected: "8"}]}
            ```
        expect:
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, write-curriculum-yaml]
          rows: [{label: Writing a lesson, detail: Waiting without blocking · 1 card · 1 exercise}]
          signals:
            write-curriculum-yaml:
              {document.id: awaiting, sectionCount: 1, exerciseCellCount: 1, contractGapCount: 0, loadedInEditor: true}
          notebook: "async def double(n): ..."
          secret: n + n + 0
          unseen: n + n + 0
      - say: *gap
        expect:
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, open-lesson]
          signals: {search-curricula: {matches.0.id: awaiting}, compose-master-plan: {gaps: []}, open-lesson: {created: false}}
  - id: an-unsound-lesson-is-never-saved
    turns:
      - say: *gap
        model: *write-for-the-gap
        drafts: [*unsound, *unsound, not a lesson, *unsound]
        expect:
          tools: [resolve-learning-goal, search-curricula, compose-master-plan, write-curriculum-yaml]
          rows: [{label: Writing a lesson, error: nothing was saved}]
          answer: There is no lesson on asyncio
  - id: an-extra-exercise-is-drafted-out-of-sight-and-checked
    lesson: golden-totals
    turns:
      - say: Give me another exercise
        model: [{call: create-notebook-exercise, input: {topic: coroutines}}, {say: Added.}]
        drafts: [*sound]
        expect:
          tools: [create-notebook-exercise]
          rows: [{label: Adding an exercise, detail: A coroutine}]
          notebook: [Write the coroutine, "def total(prices)"]
          secret: n + n + 0
          unseen: n + n + 0
  - id: a-quiz-keeps-its-answer
    lesson: golden-totals
    turns:
      - say: Add a quiz
        model: [{call: create-quiz, input: {topic: range}}, {say: Added.}]
        drafts:
          - |
            meta: {id: quiz, title: Quiz}
            sections:
              - id: quiz
                title: Where range ends
                exercise: {prompt: "The last of range(3)? a) 3 b) 2", starterCode: 'answer = "?"', solution: 'answer = "b"'}
                check: {type: asserts, tests: [{code: "assert answer.lower() == 'b'", hidden: true}]}
        expect: {tools: [create-quiz], notebook: The last of range(3), secret: "== 'b'", unseen: "== 'b'"}
  - id: a-guide-and-a-worked-example-are-added
    lesson: golden-totals
    turns:
      - say: Add a card about while loops
        model:
          - {call: create-guide, input: {title: While, explanation: It repeats while a test holds.}}
          - {call: create-learning-card, input: {title: Broken, explanation: Oops., snippet: 1 / 0}}
          - {call: create-learning-card, input: {title: Countdown, explanation: Watch n., snippet: "n = 3\nwhile n:\n    n -= 1"}}
          - {say: Added.}
        expect:
          tools: [create-guide, create-learning-card, create-learning-card]
          rows: [{label: Adding a worked example, error: ZeroDivisionError}, {label: Adding a worked example, detail: Countdown}]
          notebook: [It repeats while a test holds., "while n:"]
