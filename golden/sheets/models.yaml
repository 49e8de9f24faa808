# What a model proposes is validated, and it can do no more than propose.
cases:
  - id: a-model-proposes-columns-and-sees-no-learner
    props: sheets
    turns:
      - say: The better of the first two weeks, and pass from 60
        model:
          - {call: read-gradebook}
          - call: propose-sheet-config
            input: &sound
              name: Best of two
              layout:
                columns:
                  - &one {kind: ref, key: w1, label: Week 1, lessons: [first-steps]}
                  - {kind: ref, key: w2, label: Week 2, lessons: [numbers]}
                  - {kind: formula, key: best, label: Best, formula: "MAX([w1]:[w2])"}
                  - {kind: formula, key: result, label: Result, formula: 'IF([best] >= 60, "Pass", "Fail")'}
          - {say: Nothing is saved until you press Approve.}
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals: {propose-sheet-config: {columns: [w1, w2, best, result], learners: 4}}
          unseen: [Learner 01, learner-01, learner01]
      - say: Drop the lowest
        expect: {tools: [read-gradebook], answer: my phrases would replace them}
  - id: an-unknown-column-goes-back-to-the-model
    props: sheets
    turns:
      - say: The better of the first two weeks
        model:
          - {call: propose-sheet-config, input: {name: A, layout: {columns: [*one, {kind: formula, key: t, label: Total, formula: "[w9] * 2"}]}}}
          - {call: propose-sheet-config, input: *sound}
          - {say: Have a look.}
        expect:
          tools: [propose-sheet-config, propose-sheet-config]
          rows: [{label: Proposing a sheet, error: "There is no column [w9]"}, {label: Proposing a sheet, detail: 4 columns}]
          prompt: "There is no column [w9]. There are: w1, t."
  - id: a-cycle-goes-back-to-the-model
    props: sheets
    turns:
      - say: Add a bonus of a tenth of the total
        model:
          - call: propose-sheet-config
            input:
              name: A
              layout:
                columns:
                  - *one
                  - {kind: formula, key: bonus, label: Bonus, formula: "[total] / 10"}
                  - {kind: formula, key: total, label: Total, formula: "[w1] + [bonus]"}
          - {call: read-gradebook}
          - {say: That would be circular.}
        expect:
          tools: [propose-sheet-config, read-gradebook]
          rows: [{label: Proposing a sheet, error: in a cycle}]
          signals: {read-gradebook: {current: null}}
          prompt: in a cycle
  - id: code-is-no-formula
    props: sheets
    turns:
      - say: Square the score
        model:
          - {call: propose-sheet-config, input: {name: A, layout: {columns: [*one, {kind: formula, key: t, label: T, formula: "[w1] ** 2"}]}}}
          - {say: I will write it another way.}
        expect: {tools: [propose-sheet-config], rows: [{label: Proposing a sheet, error: cannot be read at character 7}], prompt: character 7}
  - id: an-unknown-lesson-goes-back-to-the-model
    props: sheets
    turns:
      - say: Grade the recursion lesson
        model:
          - {call: propose-sheet-config, input: {name: A, policy: {works: [[recursion]]}}}
          - {say: That was not assigned.}
        expect: {tools: [propose-sheet-config], rows: [{label: Proposing a sheet, error: has no lesson “recursion”}], prompt: first-steps}
  - id: an-unknown-kind-of-column-is-refused
    props: sheets
    turns:
      - say: Run my script for each learner
        model:
          - {call: propose-sheet-config, input: {name: A, layout: {columns: [{kind: script, key: s, label: S}]}}}
          - {say: A sheet cannot do that.}
        expect: {tools: [propose-sheet-config], rows: [{label: Proposing a sheet, error: script}], prompt: aggregate}
  - id: a-model-has-no-tool-to-commit
    props: sheets
    turns:
      - say: Commit the grades
        model: [{call: commit-grades}, {say: That is your click.}]
        expect: {violations: [unknown-tool]}
  - id: a-model-reads-only-the-class-on-screen
    props: sheets
    turns:
      - say: Average everything
        subject: {class: spring}
        model: [{call: propose-sheet-config, input: {name: A, policy: {works: [[numbers]]}}}, {say: I cannot see that class.}]
        expect: {tools: [propose-sheet-config], rows: [{label: Proposing a sheet, error: spring}]}
