# Words to constraints. No case may depend on the date on which it is run.
cases:
  - id: the-whole-request-becomes-constraints
    props: schedule
    turns:
      - say: 30 minutes on weekdays, never Thursday, away 10 to 14 March, done by April
        expect:
          tools: [read-schedule, propose-schedule]
          rows: [{label: Reading your schedule, detail: No schedule is approved}, {label: Proposing a schedule}]
          signals:
            propose-schedule: {constraints.minutes.mon: 30, constraints.minutes.sat: 0, constraints.never: [thu], notUnderstood: []}
  - id: the-whole-request-becomes-constraints-ko
    props: schedule
    turns:
      - say: 평일 30분, 목요일은 안 돼요, 3월 10일부터 14일까지 여행, 4월까지 끝내고 싶어요
        subject: {timeZone: Asia/Seoul}
        expect:
          tools: [read-schedule, propose-schedule]
          signals:
            propose-schedule: {constraints.minutes.fri: 30, constraints.minutes.sun: 0, constraints.never: [thu], notUnderstood: []}
  - id: weekdays-and-weekends-differ
    props: schedule
    turns:
      - say: 20 minutes on weekdays and an hour on weekends, at 7am
        subject: {timeZone: Europe/Berlin}
        expect:
          tools: [read-schedule, propose-schedule]
          rows: [{label: Proposing a schedule, detail: 3 lessons to go}]
          signals:
            propose-schedule: {fits: true, rules: [20 minutes on weekdays, 60 minutes on weekends, "From 07:00, Europe/Berlin time"]}
          answer: Nothing is saved until you press Approve
  - id: short-day-names-ko
    props: schedule
    turns:
      - say: 월수금 저녁 8시에 45분씩
        expect:
          tools: [read-schedule, propose-schedule]
          signals:
            propose-schedule: {fits: true, constraints.minutes.wed: 45, constraints.minutes.thu: 0, constraints.startTime: "20:00"}
  - id: later-words-keep-the-earlier-ones-and-nothing-is-saved
    props: schedule
    turns:
      - {say: "30 minutes on weekdays, never Thursday", expect: {tools: [read-schedule, propose-schedule]}}
      - say: An hour on Saturday too
        expect:
          tools: [read-schedule, propose-schedule]
          signals:
            read-schedule: {approved: null}
            propose-schedule: {constraints.minutes.mon: 30, constraints.minutes.sat: 60, constraints.never: [thu]}
  - id: what-was-not-understood-is-said
    props: schedule
    turns:
      - say: 30 minutes on weekdays, less when it rains
        expect:
          tools: [read-schedule, propose-schedule]
          signals: {propose-schedule: {fits: true, notUnderstood: [less when it rains]}}
          answer: I did not understand “less when it rains”
  - id: what-was-not-understood-is-said-ko
    props: schedule
    turns:
      - say: 주말에 한 시간, 비 오는 날은 조금만
        expect:
          tools: [read-schedule, propose-schedule]
          signals: {propose-schedule: {constraints.minutes.sun: 60, notUnderstood: [비 오는 날은 조금만]}}
          answer: 비 오는 날은 조금만
  - id: nothing-understood-proposes-nothing
    props: schedule
    turns:
      - say: Whenever the mood takes me
        expect: {tools: [read-schedule], answer: [Whenever the mood takes me, use the form]}
  - id: a-conflict-is-named-with-a-change-that-would-do
    props: schedule
    turns:
      - say: 10 minutes every day, done in 2 days
        expect:
          tools: [read-schedule, propose-schedule]
          rows: [{label: Proposing a schedule, detail: do not fit}]
          signals: {propose-schedule: {fits: false, conflict.rules.0: 10 minutes every day}}
          answer: The smallest change that would do
      - say: Make it two hours
        expect: {tools: [read-schedule, propose-schedule], signals: {propose-schedule: {fits: true}}}
  - id: no-plan-no-schedule
    turns:
      - say: 30 minutes on weekdays
        model: [{call: propose-schedule, input: {constraints: {minutes: {mon: 30}}}}, {say: Choose a goal first.}]
        expect: {tools: [propose-schedule], rows: [{label: Proposing a schedule, error: nothing to schedule}]}
