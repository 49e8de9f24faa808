# Plain words to a proposal, with no model.
cases:
  - id: the-whole-request-becomes-a-proposal
    props: sheets
    turns:
      - say: Weeks 1 to 4, drop the lowest, 10% off per late day, 30% for the project
        expect:
          tools: [read-gradebook, propose-sheet-config]
          rows: [{label: Reading the gradebook, detail: 4 assignments}, {label: Proposing a sheet, detail: waiting for your approval}]
          signals:
            propose-sheet-config:
              learners: 4
              notUnderstood: []
              rules:
                - 70% for the average of Week 1, Week 2, Week 3, Week 4
                - The lowest score is dropped
                - 30% for Project, which you type in
                - 10% of the score off for each late day begun
                - A missing score is not a zero
          answer: Nothing is saved until you press Approve
  - id: the-whole-request-becomes-a-proposal-ko
    props: sheets
    turns:
      - say: 1주차부터 3주차까지, 최저 점수 하나 제외, 지각 하루당 10% 감점, 프로젝트 30%
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals:
            propose-sheet-config:
              policy.works: [[first-steps], [numbers], [strings]]
              policy.dropLowest: 1
              policy.late.perDay: 10
              policy.parts.0.weight: 30
              notUnderstood: []
  - id: later-words-change-only-what-they-name
    props: sheets
    turns:
      - {say: "Drop the lowest, 30% for the project", expect: {tools: [read-gradebook, propose-sheet-config]}}
      - say: Make the project 40%, and add letter grades
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals:
            propose-sheet-config: {policy.dropLowest: 1, policy.parts.0.weight: 40, policy.parts.1: null, policy.letters.0.letter: A, changesASheet: false}
  - id: missing-is-zero-only-when-said
    props: sheets
    turns:
      - say: Average weeks 1 to 4
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals: {propose-sheet-config: {notes: ["5 scores are missing. They are not zeros: an average leaves them out, and a formula waits for them."]}}
      - say: Missing work counts as zero
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals: {propose-sheet-config: {notes: [5 missing scores count as 0.]}}
  - id: missing-is-zero-ko
    props: sheets
    turns:
      - say: 미제출은 0점으로 처리하고 중간고사 25% 기말고사 35%
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals: {propose-sheet-config: {policy.missing: zero, policy.parts.1.weight: 35, notUnderstood: []}}
  - id: what-was-not-understood-is-said
    props: sheets
    turns:
      - say: Drop the lowest, curve everyone up by 5%
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals: {propose-sheet-config: {policy.parts: [], notUnderstood: [curve everyone up by 5%]}}
          answer: I did not understand “curve everyone up by 5%”
  - id: nothing-understood-proposes-nothing
    props: sheets
    turns:
      - {say: Be fair but firm, expect: {tools: [read-gradebook], answer: [Be fair but firm, use the form]}}
  - id: a-week-that-does-not-exist-is-named
    props: sheets
    turns:
      - say: Weeks 3 to 5
        expect:
          tools: [read-gradebook, propose-sheet-config]
          signals:
            propose-sheet-config: {policy.works: [[strings], [for-loops]], notes.0: "This class has no assignment for week 5, so it is left out."}
  - id: weights-must-add-up
    props: sheets
    turns:
      - {say: "Homework 50%, project 30%", expect: {tools: [read-gradebook], answer: add up to 80%}}
  - id: dropping-every-score-is-refused
    props: sheets
    turns:
      - say: Weeks 1 and 2, drop the lowest two
        expect: {tools: [read-gradebook, propose-sheet-config], rows: [{label: Proposing a sheet, error: would leave none}], answer: would leave none}
  - id: a-template-applies-to-a-period
    props: sheets
    turns:
      - say: Use the template Assignments 70%, project 30% for weeks 3 to 4
        expect:
          tools: [read-gradebook, apply-sheet-template]
          rows: [{label: Applying a template}]
          signals: {apply-sheet-template: {policy.works: [[strings], [for-loops]], policy.parts.0.weight: 30}}
  - id: committing-is-a-click
    props: sheets
    turns:
      - {say: Commit the grades and send them to Canvas, expect: {tools: [read-gradebook], answer: That is your click}}
  - id: no-class-no-sheet
    turns:
      - say: Drop the lowest
        expect: {tools: [read-gradebook], rows: [{label: Reading the gradebook, error: no class yet}], answer: no class yet}
