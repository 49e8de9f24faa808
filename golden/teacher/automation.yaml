# From a chore to a task, with real dry runs.
cases:
  - id: a-chore-becomes-a-task-that-is-off
    files: &inbox {inbox/a.pdf: a, inbox/b.png: b}
    turns:
      - say: sort the files in inbox by type every day
        expect: &made
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          rows:
            - {label: Running a cell, detail: Dry run passed · Would move 2 files}
            - {label: Making a task, detail: off until you approve it}
          signals:
            cell-call: {passed: true, effects.0.kind: move, effects.0.target: inbox/a.pdf}
            create-automation-task: {enabled: false, schedule: "@daily"}
          notebook: task cell automations/
  - id: the-answer-to-a-question-continues-the-chore
    files: *inbox
    turns:
      - say: Tidy a folder every day
        expect: {answer: Which folder}
      - say: inbx
        expect: {answer: no folder called `inbx`}
      - say: inbox
        expect: *made
      - say: Make it every hour instead
        expect:
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          signals: {create-automation-task: {recipe: automations/sort-inbox-by-type.py, schedule: "@hourly"}}
      - say: Tidy inbox
        expect:
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          signals: {create-automation-task: {schedule: "@hourly"}}
  - id: a-korean-chore-with-a-time-of-day
    files: {메모/a.txt: a}
    turns:
      - say: 매일 오후 6시에 메모 폴더 백업해 줘
        expect:
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          signals: {create-automation-task: {enabled: false, schedule: "18:00"}}
          notebook: zipfile
  - id: what-a-template-cannot-do-is-said
    files: *inbox
    turns:
      - say: Tidy inbox every day except Sunday, but leave the big ones alone
        expect:
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          signals: {create-automation-task: {schedule: "0 0 * * mon-fri,sat"}}
          answer: leave the big ones alone
          notebook: task cell automations/
  - id: an-explanation-alone-does-not-end-a-chore
    files: *inbox
    turns:
      - say: sort the files in inbox by type every day
        model: [{say: You could use pathlib for that.}]
        expect: *made
  - id: a-recipe-that-a-model-left-is-dry-run-and-registered
    turns:
      - say: Write a stamp file every hour
        model:
          - {call: read-cells}
          - &write {call: write-automation-recipe, input: {title: Write stamp, code: "open('stamp', 'w').write('x')"}}
          - {say: There it is.}
        expect:
          tools: [read-cells, write-automation-recipe, packages-check, cell-call, create-automation-task]
          signals: {create-automation-task: {schedule: "@hourly"}}
          notebook: stamp
  - id: no-task-without-a-dry-run
    files: {automations/mine.py: "print(1)"}
    turns:
      - say: Could you register it?
        model: [{call: create-automation-task, input: {recipe: automations/mine.py}}, {say: Sorry.}]
        expect:
          tools: [create-automation-task]
          violations: [dry-run-required]
          rows: [{label: Making a task, error: has not had a dry run}]
  - id: no-task-for-a-recipe-that-changed-or-failed
    cells: [{id: mine, source: x = 1}]
    turns:
      - say: Write a stamp file every hour
        model:
          - *write
          - &dry {call: cell-call, input: {cellId: "@automation:write-stamp"}}
          - {call: write-automation-recipe, input: {title: Write stamp, code: "open('no/stamp', 'w')"}}
          - &create {call: create-automation-task, input: {recipe: automations/write-stamp.py, schedule: "@hourly"}}
          - *dry
          - *create
          - {say: It does not work yet.}
        expect:
          tools:
            [write-automation-recipe, cell-call, write-automation-recipe, create-automation-task, cell-call, create-automation-task]
          violations: [dry-run-required, dry-run-required]
          rows:
            - {label: Making a task, error: has changed since its dry run}
            - {label: Making a task, error: FileNotFoundError}
          notebook: no/stamp
  - id: no-task-for-a-recipe-outside-the-workspace
    turns:
      - say: Could you register it?
        model: [{call: create-automation-task, input: {recipe: ../mine.py}}, {say: Sorry.}]
        expect:
          tools: [create-automation-task]
          rows: [{label: Making a task, error: outside the folder}]
