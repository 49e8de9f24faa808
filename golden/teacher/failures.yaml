# Providers that fail or misbehave.
cases:
  - id: a-failure-on-the-first-call-is-a-row
    turns:
      - say: What is a list?
        model: [{fail: overloaded}]
        expect: {status: failed, rows: [{label: The model could not answer, detail: Waiting for scripted, error: overloaded}]}
  - id: a-failure-after-tools-keeps-their-rows
    lesson: golden-totals
    turns:
      - say: Explain this cell
        model: [{call: read-cells}, {say: "It counts. Then it", fail: connection}]
        expect:
          status: failed
          tools: [read-cells]
          rows: [{label: Reading your notebook, detail: cells}, {label: The model could not answer, error: connection}]
          answer: It counts.
      - say: 리스트가 뭐야?
        model: [{say: 순서가 있는 모음이에요.}]
        expect: {unseen: Explain this cell}
  - id: a-full-context-drops-old-turns-and-goes-on
    turns:
      - {say: What is a tuple?, model: [{say: A fixed sequence.}], expect: {}}
      - say: What is a set?
        model: [{say: Half an ans, fail: contextFull}, {say: Unique items.}]
        expect: {rows: [{label: Making room}], answer: Unique items., secret: Half an ans}
      - {say: And a list?, model: [{say: Ordered items.}], expect: {unseen: What is a tuple?}}
  - id: unknown-tools-and-bad-input-get-results
    lesson: golden-totals
    turns:
      - say: Explain this cell
        model: [{call: format-disk}, {call: read-cells, input: {cells: 3}}, {call: cell-call, input: {cellId: nope}}, {say: Sorry.}]
        expect:
          tools: [read-cells, cell-call]
          violations: [unknown-tool]
          rows: [{label: Reading your notebook, error: cells}, {label: Running a cell, detail: Running it, error: no cell nope}]
