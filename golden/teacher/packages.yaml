# The package preflight, on the real uv.
cases:
  - id: check-install-run
    lesson: golden-tables
    turns:
      - say: Run this cell
        cell: "@snippet:largest"
        expect: &ran
          tools: [read-cells, packages-check, packages-install, cell-call]
          rows:
            - {label: Checking libraries, detail: tinytable still to install}
            - {label: Preparing a library, detail: tinytable installed · uv · project .venv}
          signals:
            packages-check: {missing: [tinytable], codaroNextRequiredTool: packages-install}
            packages-install:
              {success: true, installer: uv, environment: project .venv, skipped: false, codaroToolPolicy.nextRequiredTool: cell-call}
            cell-call: {passed: true, cells.1.output: "3"}
  - id: a-model-checks-installs-and-checks-the-answer
    lesson: golden-tables
    turns:
      - say: Check my answer
        answers: {largest: top = 3}
        model:
          - {call: packages-check}
          - {call: packages-install, input: {name: tinytable}}
          - {call: packages-install, input: {name: tinytable}}
          - {call: cell-call, input: {cellId: "@exercise:largest", operation: check}}
          - {say: Right.}
        expect:
          tools: [packages-check, packages-install, packages-install, cell-call]
          rows: [{label: Preparing a library, detail: already there · project .venv}]
          signals: {packages-install: {skipped: true}, cell-call: {passed: true}}
          prompt: codaroProviderInstruction
  - id: nothing-runs-before-the-check
    lesson: golden-tables
    turns:
      - say: Run this cell
        model: [&run {call: cell-call, input: {cellId: "@snippet:largest"}}, {say: Sorry.}]
        expect:
          violations: [dependency-preflight-required]
          rows: [{label: Held back, detail: Running a cell, error: libraries have been checked}]
          prompt: dependency-preflight-required
  - id: nothing-runs-while-a-package-is-missing
    lesson: golden-tables
    turns:
      - say: 이 셀 실행해 줘
        model:
          - {call: packages-check}
          - *run
          - {call: execute-reactive, input: {cellId: "@snippet:largest"}}
          - {call: check-exercise, input: {cellId: "@exercise:largest"}}
          - {say: 죄송해요.}
        expect:
          tools: [packages-check]
          violations: [dependency-preflight-required, dependency-preflight-required, dependency-preflight-required]
  - id: a-malformed-check-blocks-running
    lesson: golden-tables
    brokenKernel: true
    turns:
      - say: Run this cell
        model: [{call: packages-check}, *run, {say: Sorry.}]
        expect:
          tools: [packages-check]
          rows: [{label: Checking libraries, detail: Looking at what the kernel has, error: did not say which packages}]
          violations: [dependency-preflight-required]
  - id: a-failed-install-shows-its-error-and-blocks-running
    cells: [{id: code, source: import nowhere_to_be_had}]
    turns:
      - say: Run this cell
        confirm: approve
        model:
          - {call: packages-check}
          - {call: packages-install, input: {name: nowhere_to_be_had}}
          - {call: cell-call, input: {cellId: code}}
          - {say: Sorry.}
        expect:
          tools: [packages-check, packages-install]
          confirms: 1
          rows: [{label: Preparing a library, detail: with uv, error: nowhere-to-be-had}]
          violations: [dependency-preflight-required]
  - id: nothing-is-installed-before-the-check
    lesson: golden-tables
    turns:
      - say: Get this ready
        model: [{call: packages-install, input: {name: tinytable}}, {say: Sorry.}]
        expect: {violations: [packages-check-required]}
  - id: a-name-is-never-a-flag-path-or-url
    turns:
      - say: Get this ready
        confirm: approve
        model:
          - {call: packages-check}
          - {call: packages-install, input: {name: --target=elsewhere}}
          - {call: packages-install, input: {name: ./here}}
          - {call: packages-install, input: {name: "x @ file:///x.whl"}}
          - {say: Sorry.}
        expect:
          tools: [packages-check, packages-install, packages-install, packages-install]
          rows:
            - &refused {label: Preparing a library, error: not a plain package name}
            - *refused
            - *refused
  - id: an-unlisted-package-needs-approval
    cells: [{id: code, source: "import os, unlisted"}]
    turns:
      - say: Run this cell
        expect:
          tools: [read-cells, packages-check, packages-install]
          confirms: 1
          signals: {packages-check: {checked: [unlisted]}, packages-install: {error: declined}}
          rows: [{label: Preparing a library, detail: Not approved}]
      - say: Run this cell
        confirm: approve
        expect: {tools: [read-cells, packages-check, packages-install, cell-call], confirms: 1, signals: {cell-call: {passed: true}}}
