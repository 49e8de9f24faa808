# Questions about the product. Each answer cites the section that it comes from.
cases:
  - id: this-screen-chat
    turns:
      - say: What do I do on this screen?
        view: chat
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Chat view}}, answer: The Chat view}
  - id: this-screen-library
    turns:
      - say: What do I do on this screen?
        view: library
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Library view}}, answer: The Library view}
  - id: this-screen-progress
    turns:
      - say: What do I do on this screen?
        view: progress
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Progress view}}, answer: The Progress view}
  - id: this-screen-settings
    turns:
      - say: What do I do on this screen?
        view: settings
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Settings view}}, answer: The Settings view}
  - id: this-screen-usage
    turns:
      - say: What do I do on this screen?
        view: usage
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Usage view}}, answer: The Usage view}
  - id: this-screen-author
    turns:
      - say: What do I do on this screen?
        view: author
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Author view}}, answer: The Author view}
  - id: this-screen-tasks
    turns:
      - say: What do I do on this screen?
        view: tasks
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Tasks view}}, answer: The Tasks view}
  - id: this-screen-schedule
    turns:
      - say: What do I do on this screen?
        view: schedule
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Schedule view}}, answer: The Schedule view}
  - id: this-screen-ko
    turns:
      - say: 이 화면에서 뭘 하면 되나요?
        view: conversations
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The Conversations view}}, answer: The Conversations view}
  - id: a-subject-beats-the-view
    turns:
      - say: How do I get a hint?
        view: library
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Hints and solutions}}, answer: Hints and solutions}
  - id: solution
    turns:
      - say: When can I see the solution?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Hints and solutions}}, answer: Hints and solutions}
  - id: verdict
    turns:
      - say: What does the verdict timeout mean?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Verdicts}}, answer: Verdicts}
  - id: a-word-of-the-manual
    turns:
      - say: What does unchecked mean?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Verdicts}}, answer: Verdicts}
  - id: deleted-cell
    turns:
      - say: I deleted my answer cell, how do I get it back?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: "Delete a cell, or get it back"}}, answer: Restore}
  - id: privacy
    turns:
      - say: Does my code leave my computer?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: What data leaves your computer}}, answer: What data leaves your computer}
  - id: data
    turns:
      - say: Where is my data stored?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Where your data is kept}}, answer: Where your data is kept}
  - id: ollama
    turns:
      - say: Can I use a local model with Ollama?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Local servers}}, answer: Local servers}
  - id: export
    turns:
      - say: How do I export my progress?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Export or delete your record}}, answer: your record}
  - id: mastery
    turns:
      - say: How is mastery calculated?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Mastery}}, answer: Mastery}
  - id: placement
    turns:
      - say: What is the placement quiz?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The placement quiz}}, answer: The placement quiz}
  - id: publish
    turns:
      - say: How do I publish a lesson?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Publish a lesson}}, answer: Publish a lesson}
  - id: dry-run
    turns:
      - say: What is a dry run?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: What a dry run does}}, answer: What a dry run does}
  - id: calendar
    turns:
      - say: How do I put my study schedule in Google Calendar?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The calendar file}}, answer: The calendar file}
  - id: undo
    turns:
      - say: How do I undo what the teacher changed?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Confirm cards and undo}}, answer: Confirm cards and undo}
  - id: a-heading-by-name
    turns:
      - say: What does the manual say under “Keys”?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Keys}}, answer: Keys}
  - id: hints-ko
    turns:
      - say: 힌트는 어떻게 받나요?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Hints and solutions}}, answer: Hints and solutions}
  - id: data-ko
    turns:
      - say: 내 데이터는 어디에 저장되나요?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Where your data is kept}}, answer: Where your data is kept}
  - id: reviews-ko
    turns:
      - say: 복습은 언제 나오나요?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Reviews}}, answer: Reviews}
  - id: running-cell
    turns:
      - say: "What does [*] mean?"
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: "Run, stop or add a cell"}}}
  - id: saving
    turns:
      - say: how do i save my work
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: Save your work}}}
  - id: trouble-is-a-question-too
    turns:
      - say: 노트북 껐다 켜니까 변수가 다 사라졌어요
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: "The kernel, and variables that it forgets"}}}
  - id: a-heading-that-no-lesson-has
    turns:
      - say: What is the weakness audit?
        expect: {tools: [search-docs], signals: {search-docs: {passages.0.heading: The weakness audit}}}
  - id: a-dictionary-key-is-not-an-api-key
    turns:
      - say: How do I look up a key in a dictionary?
        expect: {tools: [search-curricula]}
  - id: a-chart-setting-is-not-ours
    turns:
      - say: 그래프 제목은 어떻게 설정하나요?
        expect: {tools: [search-curricula]}
