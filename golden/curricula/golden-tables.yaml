# For the golden cases: a lesson whose package the real uv can install with no network.
meta: {id: golden-tables, title: Tinytable rows, packages: [tinytable], keywords: [tinytable], showSolutions: false}
setup: import tinytable
sections:
  - id: largest
    title: The largest row
    snippet: len(tinytable.rows())
    exercise:
      prompt: Put the largest of `tinytable.rows()` into `top`.
      starterCode: top = ...
      solution: top = max(tinytable.rows())
    check: {type: variable, name: top}
