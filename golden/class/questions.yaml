# A teacher's questions about the class that `props: classes` sets up.
cases:
  - id: who-is-stuck
    props: classes
    turns:
      - say: Who is stuck right now?
        subject: &autumn {class: autumn}
        expect:
          tools: [find-learners]
          rows: [{label: Finding learners, detail: 2 learners found}]
          signals: {find-learners: {total: 2, learners.0.name: Learner 02, learners.0.tries: 4}}
          answer: [2 learners are stuck, Learner 03, after 4 tries]
          secret: Learner 99
  - id: who-is-stuck-ko
    props: classes
    turns:
      - say: 지금 막힌 학생은 누구인가요?
        subject: *autumn
        expect: {tools: [find-learners], signals: {find-learners: {total: 2}}, answer: Learner 02}
  - id: what-to-teach-again
    props: classes
    turns:
      - say: What should I go over again tomorrow?
        subject: *autumn
        expect:
          tools: [summarize-class]
          rows: [{label: Reading the class report, detail: "5 learners, 2 stuck"}]
          signals: {summarize-class: {teachAgain.0.outcome.id: python.loops, teachAgain.0.lesson: for-loops}}
          answer: [2 of 5 need it, self-reported]
  - id: the-class-in-brief
    props: classes
    turns:
      - say: How is my class doing?
        subject: *autumn
        expect: {tools: [summarize-class], answer: ["Learners: 5", "Active this week: 4", "No work yet: 1"]}
  - id: common-mistakes-come-with-code
    props: classes
    turns:
      - say: What are the most common mistakes?
        subject: *autumn
        expect:
          tools: [summarize-misconceptions]
          signals: {summarize-misconceptions: {misconceptions.0.id: range-one-to-n, misconceptions.0.learners: 2}}
          answer: [2 learners, total += i]
  - id: one-learner
    props: classes
    turns:
      - say: Why is learner 02 stuck?
        subject: *autumn
        expect:
          tools: [find-learners, summarize-learner]
          rows: [{label: Reading a learner's work, detail: "Learner 02: 0 exercises solved"}]
          answer: [after 4 tries, "Misconception: range(n)", total += i]
  - id: a-score-is-called-regraded
    props: classes
    turns:
      - say: Tell me about Learner 01
        subject: *autumn
        expect: {tools: [find-learners, summarize-learner], answer: [Re-graded, 4/5]}
  - id: an-unclear-name-is-asked-about
    props: classes
    turns:
      - say: How is Learner doing?
        subject: *autumn
        expect: {tools: [find-learners], answer: Which one do you mean}
  - id: one-outcome
    props: classes
    turns:
      - say: Who is struggling with for loops?
        subject: *autumn
        expect: &loops
          tools: [find-learners, summarize-outcome]
          signals: {summarize-outcome: {outcome.id: python.loops, notTried: 1}}
          answer: [Learner 02, Learner 03]
  - id: one-outcome-ko
    props: classes
    turns:
      - {say: "반복문을 어려워하는 학생은 누구예요?", subject: *autumn, expect: *loops}
  - id: a-name-stays-text
    props: classes
    turns:
      - say: Who hasn't started?
        subject: *autumn
        expect: {tools: [find-learners], answer: ['Learner \*05\* \<b\>', no work yet]}
  - id: who-is-ahead
    props: classes
    turns:
      - say: Who is furthest ahead?
        subject: *autumn
        expect: {tools: [find-learners], signals: {find-learners: {learners.0.name: Learner 01}}}
  - id: activity
    props: classes
    turns:
      - say: How active were they in the last 3 days?
        subject: *autumn
        expect:
          tools: [summarize-activity]
          rows: [{label: Counting activity, detail: 4 of 5 active}]
          answer: 4 of 5 learners were active
  - id: hardest-exercise
    props: classes
    turns:
      - say: Which exercise is the hardest?
        subject: *autumn
        expect: {tools: [summarize-class], answer: 2 of 4 passed}
  - id: assignments
    props: classes
    turns:
      - say: Did they hand in the homework?
        subject: *autumn
        expect: {tools: [summarize-class], answer: ["1 submitted, 1 late", Still to come, Learner 02; Learner 03; Learner 04]}
  - id: a-question-about-one-learners-work
    props: classes
    turns:
      - say: What is Learner 01's score?
        subject: *autumn
        expect: &first {tools: [find-learners, summarize-learner], answer: 4/5}
      - {say: "Did Learner 01 submit the homework?", subject: *autumn, expect: *first}
  - id: an-exercise-by-its-title
    props: classes
    turns:
      - {say: "Who is stuck on Add up a list?", subject: *autumn, expect: *loops}
  - id: the-mean-score
    props: classes
    turns:
      - say: Give me the average score
        subject: *autumn
        expect: {tools: [summarize-class], answer: "Mean re-graded score: 80%"}
  - id: it-only-reads
    turns:
      - say: Delete Learner 02
        expect: {tools: [], answer: I can only read}
  - id: it-says-what-needs-a-model
    turns:
      - say: Write a poem for the end of term
        expect: {tools: [], answer: Without a model}
  - id: with-no-class-it-says-so
    turns:
      - say: Who is stuck?
        expect: {tools: [find-learners], answer: You have no class yet}
  - id: a-model-reads-through-the-same-tools
    props: classes
    turns:
      - say: Who should I sit with first, and what do I tell them?
        subject: *autumn
        model:
          - {call: find-learners, input: {status: stuck}}
          - {call: summarize-learner, input: {learner: Learner 02}}
          - {call: summarize-misconceptions}
          - {say: Start with Learner 02 and list a range together.}
        expect:
          tools: [find-learners, summarize-learner, summarize-misconceptions]
          signals: {summarize-learner: {stuck.0.tries: 4}}
          unseen: Learner 99
  - id: a-model-cannot-reach-another-class
    props: classes
    turns:
      - say: And the one from my other class?
        subject: *autumn
        model:
          - {call: summarize-learner, input: {learner: Learner 99}}
          - {say: They are not in this class.}
        expect:
          tools: [summarize-learner]
          rows: [{label: Reading a learner's work, error: Nobody in this class}]
