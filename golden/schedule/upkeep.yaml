# Repairs, approval, and a model that oversteps.
cases:
  - id: missed-days-get-a-repair-that-waits-for-approval
    props: schedule_missed
    turns:
      - say: I missed the last few days
        expect:
          tools: [read-schedule, repair-schedule]
          rows: [{label: Repairing your schedule, detail: 3 lessons to go}]
          signals: {repair-schedule: {fits: true}}
      - say: What is next on my schedule?
        expect: {tools: [read-schedule], signals: {read-schedule: {coming: []}}, answer: You missed}
  - id: missed-days-get-a-repair-ko
    props: schedule_missed
    turns:
      - say: 며칠 밀렸어요
        expect: {tools: [read-schedule, repair-schedule], signals: {repair-schedule: {fits: true}}}
  - id: words-do-not-approve
    props: schedule
    turns:
      - {say: An hour every day, expect: {tools: [read-schedule, propose-schedule]}}
      - {say: Approve it, confirm: approve, expect: {tools: [read-schedule], answer: press Approve}}
      - say: What do I study today?
        expect: {tools: [read-schedule], signals: {read-schedule: {approved: null}}, answer: no schedule yet}
  - id: a-model-has-no-tool-that-saves
    props: schedule
    turns:
      - say: Half an hour on Mondays, and save it
        confirm: approve
        model:
          - {call: propose-schedule, input: {constraints: {minutes: {mon: 30}}}}
          - {call: approve-schedule}
          - {call: read-schedule}
          - {say: Press Approve to keep it.}
        expect:
          tools: [propose-schedule, read-schedule]
          violations: [unknown-tool]
          signals: {propose-schedule: {fits: true}, read-schedule: {approved: null}}
  - id: a-model-cannot-place-a-lesson
    props: schedule
    turns:
      - say: Put Strings on Monday
        model:
          - {call: propose-schedule, input: {constraints: {}, sessions: [{lesson: strings, day: mon}]}}
          - {say: "I can only say when you study, and not what goes where."}
        expect: {tools: [propose-schedule], rows: [{label: Proposing a schedule, error: sessions}]}
  - id: bad-constraints-go-back-to-the-model
    props: schedule
    turns:
      - say: All day on Sunday
        model:
          - {call: propose-schedule, input: {constraints: {minutes: {sun: 1440}}}}
          - {call: propose-schedule, input: {constraints: {minutes: {sun: 480}}}}
          - {say: Eight hours is the most for one day.}
        expect:
          tools: [propose-schedule, propose-schedule]
          rows: [{label: Proposing a schedule, error: constraints.minutes.sun}, {label: Proposing a schedule, detail: 3 lessons}]
          prompt: from 5 to 480 minutes
  - id: a-model-is-told-the-conflict
    props: schedule
    turns:
      - say: I have no time at all
        model: [{call: propose-schedule, input: {constraints: {minutes: {}}}}, {say: One day a week would do.}]
        expect: {tools: [propose-schedule], signals: {propose-schedule: {fits: false}}, prompt: No study time on any day}
  - id: there-is-no-repair-without-a-schedule
    props: schedule
    turns:
      - say: I fell behind
        model: [{call: repair-schedule}, {say: "When can you study?"}]
        expect: {tools: [repair-schedule], rows: [{label: Repairing your schedule, error: no schedule to repair}]}
