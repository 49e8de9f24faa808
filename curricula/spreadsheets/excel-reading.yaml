meta:
  id: excel-reading
  title: Reading Excel workbooks
  outcomes: [sheets.reading]
  prerequisites: [python.lists, python.functions]
  packages: [openpyxl]
  keywords: [excel, xlsx, openpyxl, read a spreadsheet, workbook, worksheet, cells, rows, columns, sum a column, empty cells, look up a value]
  level: beginner
  minutes: 40
intro:
  direction: A stationery shop keeps its stock in an Excel workbook. Open it from Python, and answer in a moment what used to take a morning of scrolling.
  diagram:
    steps:
      - {label: Open, detail: Load the workbook from its file.}
      - {label: Choose, detail: Pick a sheet by its name.}
      - {label: Walk, detail: Go through the rows under the headings.}
      - {label: Answer, detail: 'Add up, filter or look up.'}
    runtime:
      - {label: Libraries, detail: openpyxl. You do not need Excel itself.}
      - {label: Files, detail: The first cell builds stock.xlsx in the folder practice-excel-reading.}
setup: |
  from pathlib import Path

  from openpyxl import Workbook, load_workbook

  STOCK = Path("practice-excel-reading") / "stock.xlsx"


  def sheet_of(rows):
      """A sheet with these rows, in a new workbook that is not saved."""
      sheet = Workbook().active
      for row in rows:
          sheet.append(row)
      return sheet


  def build_stock():
      book = Workbook()
      book.remove(book.active)
      for title, rows in [
          ["Paper", [["Notebook", 40, 3.5], ["Sketch pad", 6, 8], ["Envelopes", 25, 2]]],
          ["Pens", [["Gel pen", 120, 1.5], ["Marker", 4, 2.5]]],
          ["Gifts", []],
      ]:
          sheet = book.create_sheet(title)
          for row in [["Item", "Count", "Price"]] + rows:
              sheet.append(row)
      STOCK.parent.mkdir(exist_ok=True)
      book.save(STOCK)


  build_stock()
sections:
  - id: cells
    title: Open a workbook
    subtitle: Book, sheet, cell, value
    goal: Read one cell from an Excel file.
    why: Everything else that you do with a spreadsheet builds on these steps.
    explanation: |
      `load_workbook(path)` opens an `.xlsx` file as a **workbook**. `book["Paper"]` is one of its **sheets**, and
      `sheet["A2"]` is a **cell**, addressed as in Excel. What is written in the cell is its `.value`.

      `book.sheetnames` lists the names on the tabs.
    tips:
      - If you see `<Cell 'Paper'.A2>`, you have the cell itself. Add `.value`.
    snippet: |
      book = load_workbook(STOCK)
      print(book.sheetnames)

      paper = book["Paper"]
      print(paper["A2"].value, paper["B2"].value)
    exercise:
      prompt: |
        Write `read_cell(path, tab, address)`, which returns the value at that address on the sheet named `tab`. If
        the workbook has no such sheet, return `"no such sheet"`.
      starterCode: |
        def read_cell(path, tab, address):
            ...


        read_cell(STOCK, "Pens", "B3")
      solution: |
        def read_cell(path, tab, address):
            book = load_workbook(path)
            if tab not in book.sheetnames:
                return "no such sheet"
            return book[tab][address].value
      difficulty: easy
      hints:
        - How can you find out whether a sheet exists before you ask for it?
        - The sheet names are an ordinary list, and square brackets take a variable as happily as a quoted name.
        - Load the workbook and test the name against its list. Then go from book to sheet to cell to value.
    check:
      type: cases
      cases:
        - {call: 'read_cell(STOCK, "Pens", "B3")', expected: "4"}
        - {call: 'read_cell(STOCK, "Toys", "A1")', expected: '"no such sheet"'}
        - {call: 'read_cell(STOCK, "Paper", "A4")', expected: '"Envelopes"', hidden: true}
        - {call: 'read_cell(STOCK, "Gifts", "C9")', expected: "None", hidden: true}
  - id: rows
    title: Walk through the rows
    subtitle: Skip the headings
    goal: Calculate over all the rows of a sheet.
    why: Next week the sheet will be longer, and a loop will not mind.
    explanation: |
      `sheet.iter_rows(min_row=2, values_only=True)` gives the values of each row, starting under the headings. You
      index a row like a list, so `row[0]` is column A and `row[1]` is column B.

      For quick experiments, this lesson's `sheet_of(rows)` makes a sheet from a list of lists.
    tips:
      - Excel counts its rows from 1, but positions within a row of values start at 0.
    snippet: |
      paper = load_workbook(STOCK)["Paper"]
      for row in paper.iter_rows(min_row=2, values_only=True):
          print(row[0], "costs", row[2])
    exercise:
      prompt: |
        A stock sheet has the columns Item, Count and Price, with the headings in row 1. Write `stock_value(sheet)`,
        which returns what all the stock is worth: the sum of count times price. A sheet with only headings gives 0.
      starterCode: |
        def stock_value(sheet):
            ...


        stock_value(load_workbook(STOCK)["Pens"])
      solution: |
        def stock_value(sheet):
            total = 0
            for row in sheet.iter_rows(min_row=2, values_only=True):
                total += row[1] * row[2]
            return total
      difficulty: easy
      hints:
        - What is a single row worth?
        - It is a running total, over the rows from the second on.
        - Start at zero, loop over the rows' values, and add the product of the second and third.
    check:
      type: cases
      cases:
        - {call: 'stock_value(load_workbook(STOCK)["Pens"])', expected: "190.0"}
        - {call: 'stock_value(sheet_of([["Item", "Count", "Price"]]))', expected: "0"}
      generate: |
        def generate(rng, size):
            return f"stock_value(sheet_of({[['Item', 'Count', 'Price']] + [['Pen', rng.randint(0, 9), rng.randint(1, 9)] for _ in range(size)]}))"
  - id: blanks
    title: Empty cells
    subtitle: Sheets that people typed
    goal: Handle cells with nothing in them.
    why: One forgotten cell in row 212 can stop the whole script.
    explanation: |
      Real sheets have gaps: a count that nobody filled in, or a blank row between two groups. Excel's own formulas
      quietly treat an empty cell as zero.

      The example reads a cell that was never filled in. Find out what Python makes of it.
    tips:
      - A count of 0 is information, and an empty cell is the lack of it. `if not count` cannot tell them apart.
    snippet: |
      shelf = sheet_of([["Item", "Count"], ["Glue"]])
      print(shelf["B2"].value)
    exercise:
      predict: {prompt: "Cell B2 is empty. What will the example print?"}
      prompt: |
        A sheet has the columns Item and Count, with headings in row 1. Write `to_reorder(sheet, minimum)`, which
        returns a list of the items whose count is below `minimum` or was left empty, in order. Skip rows that have no
        item.
      starterCode: |
        def to_reorder(sheet, minimum):
            ...


        to_reorder(sheet_of([["Item", "Count"], ["Glue", 2], ["Tape", 5], ["Ink", None]]), 5)
      solution: |
        def to_reorder(sheet, minimum):
            items = []
            for row in sheet.iter_rows(min_row=2, values_only=True):
                if row[0] is not None and (row[1] is None or row[1] < minimum):
                    items.append(row[0])
            return items
      difficulty: medium
      hints:
        - What happens when Python is asked whether `None` is less than 5?
        - Test for an empty cell with `is None` before you compare. `or` does not look at its right side when the left is true.
        - In the loop, require an item first. Then accept the row if its count is missing or too low.
    check:
      type: cases
      cases:
        - {call: 'to_reorder(sheet_of([["Item", "Count"], ["Glue", 2], ["Tape", 5], ["Ink", None]]), 5)', expected: '["Glue", "Ink"]'}
        - {call: 'to_reorder(sheet_of([["Item", "Count"], [None, None], ["Clips", 0]]), 1)', expected: '["Clips"]'}
        - {call: 'to_reorder(sheet_of([["Item", "Count"], ["Clips", 0], [None, 3], ["Ink", None]]), 0)', expected: '["Ink"]', hidden: true}
  - id: headings
    title: Find a column by its heading
    subtitle: Columns move
    goal: Look up values by heading instead of by position.
    why: One day a colleague will insert a column, and `row[2]` will quietly mean something else.
    explanation: |
      `sheet[1]` gives the cells of row 1. Collect their values in a list, and `headings.index("Price")` is the
      position of that column in every row.
    tips:
      - '`index` raises a `ValueError` for a heading that is not there. That is better than reading the wrong column.'
    snippet: |
      pens = load_workbook(STOCK)["Pens"]

      headings = []
      for cell in pens[1]:
          headings.append(cell.value)
      print(headings, headings.index("Price"))
    exercise:
      prompt: |
        Write `look_up(sheet, item, heading)`. It finds the first row whose `Item` column holds that item, and returns
        the row's value under `heading`. Return `None` if the item is not there. Both headings are in row 1, but
        either may be in any column.
      starterCode: |
        def look_up(sheet, item, heading):
            ...


        look_up(load_workbook(STOCK)["Paper"], "Sketch pad", "Price")
      solution: |
        def look_up(sheet, item, heading):
            headings = []
            for cell in sheet[1]:
                headings.append(cell.value)
            for row in sheet.iter_rows(min_row=2, values_only=True):
                if row[headings.index("Item")] == item:
                    return row[headings.index(heading)]
            return None
      difficulty: medium
      hints:
        - How many columns do you have to locate?
        - One position tells you where to compare, and another where to read the answer.
        - Collect the headings, and find both positions. Then loop over the data rows and return at the first match.
    check:
      type: cases
      cases:
        - {call: 'look_up(load_workbook(STOCK)["Paper"], "Sketch pad", "Price")', expected: "8"}
        - {call: 'look_up(sheet_of([["Shelf", "Item"], ["B4", "Glue"]]), "Glue", "Shelf")', expected: '"B4"'}
        - {call: 'look_up(sheet_of([["Item", "Count"], ["Glue", 2]]), "Ink", "Count")', expected: "None"}
        - {call: 'look_up(sheet_of([["Note", "Count", "Item"], ["Ink", 1, "Tape"], ["", 7, "Ink"], ["", 9, "Ink"]]), "Ink", "Count")', expected: "7", hidden: true}
        - {call: 'look_up(sheet_of([["Item", "Count"]]), "Item", "Count")', expected: "None", hidden: true}
  - id: all-sheets
    title: Search every sheet
    subtitle: A loop around the loop
    goal: Work through all the sheets of a workbook.
    why: Workbooks often have a tab for each month, branch or department.
    explanation: |
      `book.worksheets` is a list of the sheets, in the order of their tabs. Each sheet knows its own name,
      `sheet.title`, and the number of its last used row, `sheet.max_row`.
    tips:
      - '`max_row` includes the headings, and also empty rows that someone once formatted.'
    snippet: |
      for tab in load_workbook(STOCK).worksheets:
          print(tab.title, "ends at row", tab.max_row)
    exercise:
      prompt: |
        Every sheet of the workbook has the columns Item, Count and Price, with headings in row 1. Write
        `within_budget(path, budget)`, which returns a list with a pair `[sheet name, item]` for each item that costs
        at most `budget`, in the workbook's order.
      starterCode: |
        def within_budget(path, budget):
            ...


        within_budget(STOCK, 2)
      solution: |
        def within_budget(path, budget):
            found = []
            for sheet in load_workbook(path).worksheets:
                for row in sheet.iter_rows(min_row=2, values_only=True):
                    if row[2] <= budget:
                        found.append([sheet.title, row[0]])
            return found
      difficulty: medium
      hints:
        - How would you do it for one sheet, and what has to be repeated?
        - The outer loop takes the sheets and the inner loop their rows. One list, made before both, collects the results.
        - In the inner loop, compare the price with the budget, and append a two-item list of the sheet's title and the item.
    check:
      type: cases
      cases:
        - {call: "within_budget(STOCK, 2)", expected: '[["Paper", "Envelopes"], ["Pens", "Gel pen"]]'}
        - {call: "within_budget(STOCK, 1)", expected: "[]"}
        - {call: "within_budget(STOCK, 3.5)", hidden: true}
review:
  - id: average-mark
    title: The average mark
    outcome: sheets.reading
    exercise:
      prompt: |
        A sheet has the columns Pupil and Mark, with headings in row 1. Absent pupils have an empty mark. Write
        `average_mark(sheet)`, which returns the unrounded average of the marks that are there, or `None` if there are
        none.
      starterCode: |
        def average_mark(sheet):
            ...
      solution: |
        def average_mark(sheet):
            marks = []
            for row in sheet.iter_rows(min_row=2, values_only=True):
                if row[1] is not None:
                    marks.append(row[1])
            if not marks:
                return None
            return sum(marks) / len(marks)
      difficulty: medium
      hints:
        - Should a mark of zero count? Should an empty cell?
        - An empty cell reads as `None`, and must stay out of both the sum and the count.
        - Collect the marks that are present from the second row on. Check that there are some before you divide.
    check:
      type: cases
      cases:
        - {call: 'average_mark(sheet_of([["Pupil", "Mark"], ["Ana", 7], ["Bo", None], ["Cy", 0]]))', expected: "3.5"}
        - {call: 'average_mark(sheet_of([["Pupil", "Mark"], ["Bo", None]]))', expected: "None"}
        - {call: 'average_mark(sheet_of([["Pupil", "Mark"], ["Ana", 4], ["Bo", 9], ["Cy", 5]]))', expected: "6.0", hidden: true}
  - id: which-tabs
    title: Which tab is it on?
    outcome: sheets.reading
    exercise:
      prompt: |
        In the workbook at `path`, column A of each sheet lists items, under a heading in row 1. Write
        `tab_of(path, item)`, which returns the name of the first sheet that lists the item, or `None`.
      starterCode: |
        def tab_of(path, item):
            ...
      solution: |
        def tab_of(path, item):
            for sheet in load_workbook(path).worksheets:
                for row in sheet.iter_rows(min_row=2, values_only=True):
                    if row[0] == item:
                        return sheet.title
            return None
      difficulty: medium
      hints:
        - When can you stop searching, and when do you know that it is not there?
        - A `return` leaves both loops at once. The answer for "not found" comes after them.
        - Loop over the sheets and then over their data rows, and give the sheet's title when the first value matches.
    check:
      type: cases
      cases:
        - {call: 'tab_of(STOCK, "Marker")', expected: '"Pens"'}
        - {call: 'tab_of(STOCK, "Stapler")', expected: "None"}
        - {call: 'tab_of(STOCK, "Notebook")', expected: '"Paper"', hidden: true}
        - {call: 'tab_of(STOCK, "Item")', expected: "None", hidden: true}
  - id: row-number
    title: Where is the gap?
    outcome: sheets.reading
    exercise:
      prompt: |
        Write `incomplete_rows(sheet)`, which returns a list of the **Excel row numbers** of the rows that have at
        least one empty cell. Row 1 holds a heading for every column.
      starterCode: |
        def incomplete_rows(sheet):
            ...
      solution: |
        def incomplete_rows(sheet):
            numbers = []
            number = 0
            for row in sheet.iter_rows(values_only=True):
                number += 1
                if None in row:
                    numbers.append(number)
            return numbers
      difficulty: medium
      hints:
        - Which number does Excel show beside the first row of data?
        - Keep a counter alongside the loop. `in` can look for `None` among a row's values.
        - Raise the counter once for each row, so that it matches Excel's numbering, and collect it when the row has a gap.
    check:
      type: cases
      cases:
        - {call: 'incomplete_rows(sheet_of([["Item", "Count"], ["Glue", 0], ["Ink", None]]))', expected: "[3]"}
        - {call: 'incomplete_rows(sheet_of([["A", "B", "C"], [None, 1, None], [1, 2, 3], [1, 2]]))', expected: "[2, 4]", hidden: true}
