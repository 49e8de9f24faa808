meta:
  id: weekly-report
  title: 'Project: the weekly sales report'
  outcomes: [sheets.project]
  prerequisites: [sheets.writing, python.dicts]
  packages: [openpyxl]
  keywords: [weekly report, merge excel files, combine workbooks, consolidate spreadsheets, automate a report, sales summary, totals by product, monthly report, copy and paste in excel]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: Every Monday, three juice bars send in their sales, and somebody pastes them into one report. Make that a single function call. Later steps use your earlier functions, so work from the top.
  diagram:
    steps:
      - {label: Read, detail: Make clean records of one sheet.}
      - {label: Merge, detail: Gather the records from every file.}
      - {label: Summarize, detail: Total them by product or by branch.}
      - {label: Publish, detail: Save a formatted report.}
    runtime:
      - {label: Libraries, detail: openpyxl. You do not need Excel itself.}
      - {label: Files, detail: The first cell builds the branches' workbooks in the folder practice-weekly-report.}
setup: |
  from pathlib import Path

  from openpyxl import Workbook, load_workbook
  from openpyxl.styles import Font

  FOLDER = Path("practice-weekly-report")
  INBOX = FOLDER / "inbox"


  def sheet_of(rows):
      """A sheet with these rows, in a new workbook that is not saved."""
      sheet = Workbook().active
      for row in rows:
          sheet.append(row)
      return sheet


  def rows_of(sheet):
      """The sheet's values, as a list of lists."""
      return [list(row) for row in sheet.iter_rows(values_only=True)]


  INBOX.mkdir(parents=True, exist_ok=True)
  for branch, rows in {
      "Harbour": [["Product", "Sales"], ["Mango", 120], ["Lime", 45.5], ["Mango", 80]],
      "Park": [["Sales", "Note", "Product"], [60, "rain", " lime "], [], [150, None, "BERRY"]],
      "Station": [["Product", "Sales"], ["mango", "95"], ["Berry", None]],
  }.items():
      sheet_of(rows).parent.save(INBOX / f"{branch}.xlsx")
sections:
  - id: records
    title: Read one branch
    subtitle: Everyone types it differently
    goal: Turn a sheet into clean records.
    why: If "Lime" and " lime " stay different, the report will list the same juice twice.
    explanation: |
      Look at what really arrives. One branch has moved the columns and left a blank row. Another has typed a number
      as text.

      Fix such things as you read, so that every later step can trust its data. `strip()` trims text, `title()`
      gives it a capital first letter, and `float` accepts both numbers and numeric text.
    tips:
      - Find columns with `headings.index(...)`, and never by a fixed position.
    snippet: |
      print(rows_of(load_workbook(INBOX / "Park.xlsx").active))
      print(rows_of(load_workbook(INBOX / "Station.xlsx").active))
    exercise:
      prompt: |
        Write `read_sales(sheet, branch)`, which returns a list with a dictionary for each data row, in order. The
        keys are `"branch"`, `"product"` (trimmed, in title case) and `"sales"` (a `float`).

        The headings `Product` and `Sales` are somewhere in row 1. Skip a row if either of those cells is empty.
      starterCode: |
        def read_sales(sheet, branch):
            ...


        read_sales(sheet_of([["Sales", "Product"], ["60", " lime "]]), "Park")
      solution: |
        def read_sales(sheet, branch):
            rows = rows_of(sheet)
            records = []
            for row in rows[1:]:
                product = row[rows[0].index("Product")]
                sales = row[rows[0].index("Sales")]
                if product is not None and sales is not None:
                    records.append({"branch": branch, "product": product.strip().title(), "sales": float(sales)})
            return records
      difficulty: medium
      hints:
        - 'Which has to come first: cleaning a value, or checking that it is there?'
        - The first row gives the two positions. An empty cell is `None`, while sales of zero are real data.
        - For each later row, pick out both values. If neither is missing, append a dictionary with the cleaned versions.
    check:
      type: cases
      cases:
        - call: 'read_sales(sheet_of([["Sales", "Product"], ["60", " lime "]]), "Park")'
          expected: '[{"branch": "Park", "product": "Lime", "sales": 60.0}]'
        - {call: 'read_sales(sheet_of([["Product", "Sales"], ["Berry", None]]), "Park")', expected: "[]"}
        - {call: 'read_sales(sheet_of([["Day", "Product", "Sales"], [1, None, 5], [], [2, "BLOOD ORANGE", 0], [3, "Fig", 2.5]]), "Zoo")', hidden: true}
  - id: merge
    title: Merge the files
    subtitle: However many there are
    goal: Read every workbook in a folder.
    why: When a fourth branch opens, its file should simply be picked up.
    explanation: |
      `folder.glob("*.xlsx")` finds the workbooks in a folder, and `sorted` puts them in a steady order. A path's
      `stem` is its file name without the ending, which here is the branch.

      While a workbook is open, Excel keeps a small lock file beside it, named like `~$Park.xlsx`. It is not a
      workbook, and loading it fails.
    tips:
      - '`records += more` adds the items of a list. `append` would add the whole list as one item.'
    snippet: |
      for path in sorted(INBOX.glob("*.xlsx")):
          print(path.name, "is from", path.stem)
    exercise:
      prompt: |
        Write `merge(folder)`, which returns one list of the records from the active sheet of every `.xlsx` file in
        the folder, in `sorted` file order. The branch is the file's stem. Skip files whose names start with `~$`.
      starterCode: |
        def merge(folder):
            ...


        merge(INBOX)
      solution: |
        def merge(folder):
            records = []
            for path in sorted(folder.glob("*.xlsx")):
                if not path.name.startswith("~$"):
                    records += read_sales(load_workbook(path).active, path.stem)
            return records
      difficulty: medium
      hints:
        - Which two things does `read_sales` need, and how do you get each from a path?
        - Each file gives a list of records, and these are joined into one flat list.
        - Loop over the sorted paths. Unless the name has the lock prefix, load the file and extend your list with its records.
    check:
      type: cases
      cases:
        - {call: '[record["branch"] for record in merge(INBOX)]', expected: '["Harbour", "Harbour", "Harbour", "Park", "Park", "Station"]'}
        - call: |
            other = FOLDER / "next-week"
            other.mkdir(exist_ok=True)
            sheet_of([["Product", "Sales"], ["fig", 3]]).parent.save(other / "Zoo.xlsx")
            (other / "~$Zoo.xlsx").write_text("lock")
            (other / "notes.txt").write_text("hello")
            merge(other)
          expected: '[{"branch": "Zoo", "product": "Fig", "sales": 3.0}]'
          hidden: true
          message: Read the folder that is passed in, and pass over lock files and other kinds of file.
  - id: totals
    title: Total and rank
    subtitle: A pivot table in a few lines
    goal: Add up the records by any field.
    why: The same function then answers both "which juice?" and "which branch?".
    explanation: |
      A dictionary collects a total for each name. To rank them, remember that lists are sorted by their first item,
      and by the second in a tie.

      The example ranks some scores by putting a **minus** before each.
    tips:
      - Keep the calculation apart from the Excel code, and you can try it on plain lists.
    snippet: |
      ranking = sorted([[-3, "Pia"], [-8, "Tom"], [-8, "Eli"]])
      print(ranking[0][1])
    exercise:
      predict: {prompt: "Whose name will the example print?"}
      prompt: |
        Write `totals_by(records, field)`, where `field` is `"product"` or `"branch"`. It returns a list of
        `[name, total sales]` lists, with the highest total first, and equal totals in alphabetical order.
      starterCode: |
        def totals_by(records, field):
            ...


        totals_by(merge(INBOX), "product")
      solution: |
        def totals_by(records, field):
            totals = {}
            for record in records:
                totals[record[field]] = totals.get(record[field], 0) + record["sales"]
            ranking = []
            for name, total in totals.items():
                ranking.append([-total, name])
            result = []
            for pair in sorted(ranking):
                result.append([pair[1], -pair[0]])
            return result
      difficulty: medium
      hints:
        - Which value of a record is the key for its total?
        - First group, then rank. A negated total sorts from high to low, while the names still sort from A to Z.
        - Add each record's sales to a dictionary. Sort pairs of negated total and name, then turn each pair round and undo the minus.
    check:
      type: cases
      cases:
        - call: 'totals_by([{"product": "Lime", "sales": 4}, {"product": "Fig", "sales": 5}, {"product": "Lime", "sales": 2}], "product")'
          expected: '[["Lime", 6], ["Fig", 5]]'
        - {call: 'totals_by([], "branch")', expected: "[]"}
      generate: |
        def generate(rng, size):
            records = [{"branch": rng.choice("XYZ"), "product": rng.choice("ABC"), "sales": rng.randint(0, 3)} for _ in range(size)]
            return f"totals_by({records}, {rng.choice(['branch', 'product'])!r})"
  - id: table
    title: Lay out a table
    subtitle: One look for every sheet
    goal: Write a summary with headings, formats and a total.
    why: A report that looks the same each week is quick to read.
    explanation: |
      Put the values in first, and style them afterwards. `sheet[1]` is the cells of the first row, and `sheet["B"]`
      those of a column, so each is one short loop.

      The format `"#,##0.00"` shows two decimals, with a separator between the thousands.
    tips:
      - '`sheet.freeze_panes = "A2"` keeps the headings in view while the reader scrolls.'
    snippet: |
      fruit = sheet_of([["Fruit", "Kilos"], ["Mango", 1250], ["Lime", 310]])
      for cell in fruit["A"]:
          cell.font = Font(italic=True)
      print(fruit["A3"].font.italic, fruit["B3"].font.italic)
    exercise:
      prompt: |
        Write `write_table(sheet, heading, totals)`, which fills an empty sheet. `totals` has at least one
        `[name, total]`.

        - Row 1 holds `heading` and `Sales`, both bold.
        - A row for each entry follows.
        - The last row holds `Total` and a formula of the form `=SUM(B2:B3)`.
        - Every cell of column B below the heading has the format `"#,##0.00"`.
      starterCode: |
        def write_table(sheet, heading, totals):
            ...


        table = Workbook().active
        write_table(table, "Product", [["Lime", 6], ["Fig", 5]])
        table["B4"].value
      solution: |
        def write_table(sheet, heading, totals):
            sheet.append([heading, "Sales"])
            for row in totals:
                sheet.append(row)
            sheet.append(["Total", f"=SUM(B2:B{sheet.max_row})"])
            for cell in sheet[1]:
                cell.font = Font(bold=True)
            for cell in sheet["B"][1:]:
                cell.number_format = "#,##0.00"
      difficulty: medium
      hints:
        - With two entries, on which row does the data end, and where does the total go?
        - Write all the rows first. If you style afterwards, the total's cell gets its format with the others.
        - Append the headings, the entries and the total. Then loop over the first row for the font, and over column B without its first cell for the format.
    check:
      type: cases
      cases:
        - call: |
            table = Workbook().active
            write_table(table, "Product", [["Lime", 6], ["Fig", 5]])
            rows_of(table)
          expected: '[["Product", "Sales"], ["Lime", 6], ["Fig", 5], ["Total", "=SUM(B2:B3)"]]'
        - call: |
            table = Workbook().active
            write_table(table, "Branch", [["Zoo", 9]])
            [table["A1"].font.bold, table["B1"].font.bold, table["B3"].number_format]
          expected: '[True, True, "#,##0.00"]'
        - call: |
            table = Workbook().active
            write_table(table, "Day", [["Mon", 3], ["Tue", 2], ["Wed", 1]])
            [rows_of(table), [cell.number_format for cell in table["B"]]]
          hidden: true
          message: Check the formula's range, and format every cell of column B except the heading.
  - id: publish
    title: One call for Monday morning
    subtitle: From the inbox to the report
    goal: Join the steps, and save the finished workbook.
    why: From now on, the weekly chore is one line.
    explanation: |
      The last function does hardly any work of its own. It calls the others in order. Read the files once, and use
      the same records for both sheets, so that their totals are sure to agree.
    tips:
      - Save the report outside the inbox, or next week it will be read as if it were a branch.
    snippet: |
      draft = Workbook()
      draft.active.title = "Cover"
      draft.create_sheet("Notes").append(["Park had rain on Tuesday"])
      draft.save(FOLDER / "draft.xlsx")
      load_workbook(FOLDER / "draft.xlsx").sheetnames
    exercise:
      prompt: |
        Write `weekly_report(folder, path)`. It merges the folder's workbooks, and saves a workbook at `path` with
        exactly two sheets: `By product`, a table with the heading `Product`, and then `By branch`, a table with the
        heading `Branch`. The folder holds at least one sale.
      starterCode: |
        def weekly_report(folder, path):
            ...


        weekly_report(INBOX, FOLDER / "report.xlsx")
      solution: |
        def weekly_report(folder, path):
            records = merge(folder)
            book = Workbook()
            book.remove(book.active)
            write_table(book.create_sheet("By product"), "Product", totals_by(records, "product"))
            write_table(book.create_sheet("By branch"), "Branch", totals_by(records, "branch"))
            book.save(path)
      difficulty: hard
      hints:
        - Which of your functions takes what another one returns?
        - The records feed the totals, and the totals feed the table. A new workbook starts with one sheet to reuse or remove.
        - Merge once and make a workbook. For each of the two fields, write its totals on a named sheet, then save.
    check:
      type: cases
      cases:
        - call: |
            weekly_report(INBOX, FOLDER / "report.xlsx")
            saved = load_workbook(FOLDER / "report.xlsx")
            saved.sheetnames, rows_of(saved["By product"])
          expected: '(["By product", "By branch"], [["Product", "Sales"], ["Mango", 295], ["Berry", 150], ["Lime", 105.5], ["Total", "=SUM(B2:B4)"]])'
        - call: |
            other = FOLDER / "quiet-week"
            other.mkdir(exist_ok=True)
            sheet_of([["Product", "Sales"], ["fig", 3]]).parent.save(other / "Zoo.xlsx")
            weekly_report(other, FOLDER / "quiet.xlsx")
            saved = load_workbook(FOLDER / "quiet.xlsx")
            [[rows_of(tab), tab["A1"].font.bold] for tab in saved]
          hidden: true
review:
  - id: timesheets
    title: Add up the timesheets
    outcome: sheets.project
    exercise:
      prompt: |
        `sheets` is a list of sheets, each with the columns Name and Hours in that order, and headings in row 1. Write
        `hours_worked(sheets)`, which returns a dictionary from each name (trimmed, in title case) to that person's
        total hours. Skip rows with an empty cell.
      starterCode: |
        def hours_worked(sheets):
            ...
      solution: |
        def hours_worked(sheets):
            hours = {}
            for sheet in sheets:
                for row in sheet.iter_rows(min_row=2, values_only=True):
                    if None not in row:
                        name = row[0].strip().title()
                        hours[name] = hours.get(name, 0) + row[1]
            return hours
      difficulty: medium
      hints:
        - Where must the dictionary be created, if it is to cover all the sheets?
        - Clean each name before you use it as a key, so that different spellings share one total.
        - Loop over the sheets and their data rows. For a complete row, add the hours to the total for the cleaned name.
    check:
      type: cases
      cases:
        - {call: 'hours_worked([sheet_of([["Name", "Hours"], ["Ana", 4]]), sheet_of([["Name", "Hours"], [" ana ", 3]])])', expected: '{"Ana": 7}'}
        - {call: 'hours_worked([sheet_of([["Name", "Hours"], ["Bo", None], [None, 2], ["CY", 0], ["Di", 1.5]])])', expected: '{"Cy": 0, "Di": 1.5}', hidden: true}
  - id: stack-sheets
    title: Stack the tabs
    outcome: sheets.project
    exercise:
      prompt: |
        All the sheets in the list `sheets` have the same headings in row 1, and there is at least one sheet. Write
        `stack(sheets)`, which returns a new sheet with those headings once, followed by all the data rows in order.
        Add a first column, `Source`, with the position of each row's sheet in the list, counting from 1.
      starterCode: |
        def stack(sheets):
            ...
      solution: |
        def stack(sheets):
            result = Workbook().active
            result.append(["Source"] + rows_of(sheets[0])[0])
            source = 0
            for sheet in sheets:
                source += 1
                for row in sheet.iter_rows(min_row=2, values_only=True):
                    result.append([source] + list(row))
            return result
      difficulty: medium
      hints:
        - Which row is copied from only one of the sheets?
        - Write the headings before the loops. Joining two lists with a plus puts a new value in front of a row.
        - Keep a counter for the sheets. For each data row, append the counter followed by the row's values as a list.
    check:
      type: cases
      cases:
        - call: 'rows_of(stack([sheet_of([["Item"], ["Cup"]]), sheet_of([["Item"], ["Lid"]])]))'
          expected: '[["Source", "Item"], [1, "Cup"], [2, "Lid"]]'
        - {call: 'rows_of(stack([sheet_of([["A", "B"], [1, 2], [3, 4]])]))', hidden: true}
        - {call: 'rows_of(stack([sheet_of([["A"]]), sheet_of([["A"], [5]]), sheet_of([["A"], [6]])]))', hidden: true}
