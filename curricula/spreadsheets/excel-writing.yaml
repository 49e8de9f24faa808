meta:
  id: excel-writing
  title: Writing Excel workbooks
  outcomes: [sheets.writing]
  prerequisites: [sheets.reading]
  packages: [openpyxl]
  keywords: [write an excel file, create a spreadsheet, openpyxl, save xlsx, formulas, format cells, bold, colour cells, number format, several sheets, automate excel]
  level: intermediate
  minutes: 45
intro:
  direction: You are the treasurer of a school fair. Let Python produce the workbook, with live formulas, readable numbers and a tab for each stall.
  diagram:
    steps:
      - {label: Fill, detail: Add rows and change cells.}
      - {label: Calculate, detail: Write formulas for Excel to work out.}
      - {label: Format, detail: Make the important things stand out.}
      - {label: Save, detail: Nothing is on disk until you do.}
    runtime:
      - {label: Libraries, detail: openpyxl. You do not need Excel itself.}
      - {label: Files, detail: Workbooks are saved in the folder practice-excel-writing.}
setup: |
  from pathlib import Path

  from openpyxl import Workbook, load_workbook
  from openpyxl.styles import Font, PatternFill

  FOLDER = Path("practice-excel-writing")
  FOLDER.mkdir(exist_ok=True)


  def sheet_of(rows):
      """A sheet with these rows, in a new workbook that is not saved."""
      sheet = Workbook().active
      for row in rows:
          sheet.append(row)
      return sheet


  def rows_of(sheet):
      """The sheet's values, as a list of lists."""
      return [list(row) for row in sheet.iter_rows(values_only=True)]
sections:
  - id: save
    title: Create and save
    subtitle: From a list to a file
    goal: Write rows into a new workbook.
    why: Your colleagues may never run Python, but they can all open a spreadsheet.
    explanation: |
      `Workbook()` makes an empty workbook with one sheet, `book.active`. Set the sheet's `title` to name its tab.
      `sheet.append([...])` adds a row under the last one, and `book.save(path)` writes the file.

      This lesson's `rows_of(sheet)` shows what a sheet holds.
    tips:
      - '`save` replaces an existing file without asking. On Windows, it fails while the file is open in Excel.'
    snippet: |
      book = Workbook()
      helpers = book.active
      helpers.title = "Helpers"
      helpers.append(["Name", "Hours"])
      helpers.append(["Ines", 3])
      book.save(FOLDER / "helpers.xlsx")

      rows_of(load_workbook(FOLDER / "helpers.xlsx")["Helpers"])
    exercise:
      prompt: |
        Write `save_price_list(path, price, most)`, which saves a workbook with one sheet, named `Raffle`. Row 1 has
        the headings `Tickets` and `Cost`. Below it is a row for each number of tickets from 1 to `most`, with what
        they cost at `price` each, as a number.
      starterCode: |
        def save_price_list(path, price, most):
            ...


        save_price_list(FOLDER / "raffle.xlsx", 2, 3)
      solution: |
        def save_price_list(path, price, most):
            book = Workbook()
            sheet = book.active
            sheet.title = "Raffle"
            sheet.append(["Tickets", "Cost"])
            for tickets in range(1, most + 1):
                sheet.append([tickets, tickets * price])
            book.save(path)
      difficulty: easy
      hints:
        - Which steps happen once, and which once for each number of tickets?
        - Headings are a row like any other. The file is written only by the last step.
        - Name the active sheet and append the headings. Loop over a range that includes `most`, and save after the loop.
    check:
      type: cases
      cases:
        - call: |
            save_price_list(FOLDER / "raffle.xlsx", 2, 3)
            rows_of(load_workbook(FOLDER / "raffle.xlsx")["Raffle"])
          expected: '[["Tickets", "Cost"], [1, 2], [2, 4], [3, 6]]'
        - call: |
            save_price_list(FOLDER / "other.xlsx", 1.5, 1)
            saved = load_workbook(FOLDER / "other.xlsx")
            [saved.sheetnames, rows_of(saved.active)]
          expected: '[["Raffle"], [["Tickets", "Cost"], [1, 1.5]]]'
          hidden: true
  - id: edit
    title: Change existing cells
    subtitle: Cells, not just values
    goal: Update some of a sheet's cells in place.
    why: Most jobs start from a workbook that someone else has made.
    explanation: |
      Assign to a cell to change it: `sheet["B2"] = 5`. In a loop, leave out `values_only`, and `iter_rows` gives
      you the **cells** themselves. Then you can set each one's `.value`.
    tips:
      - Save an edited workbook under a new name until you trust your script. openpyxl does not keep everything, such as charts.
    snippet: |
      stalls = sheet_of([["Stall"], ["cakes"], ["hoopla"]])

      for row in stalls.iter_rows(min_row=2):
          row[0].value = row[0].value.upper()
      rows_of(stalls)
    exercise:
      prompt: |
        In the last hour of the fair, prices come down. The sheet has the columns Item and Price, with headings in
        row 1. Write `mark_down(sheet, amount)`, which lowers each price in the sheet by `amount`, but not below 1.
        Prices start at 1 or more. Empty price cells stay empty.
      starterCode: |
        def mark_down(sheet, amount):
            ...


        prices = sheet_of([["Item", "Price"], ["Cake", 5], ["Badge", 2]])
        mark_down(prices, 2)
        rows_of(prices)
      solution: |
        def mark_down(sheet, amount):
            for row in sheet.iter_rows(min_row=2):
                cell = row[1]
                if cell.value is not None:
                    cell.value = max(1, cell.value - amount)
      difficulty: medium
      hints:
        - If you change a number that you have copied out of a cell, does the sheet change?
        - You need the cell object, so that you can assign to its value.
        - Loop over the rows of cells from the second on. If the price cell is not empty, store the larger of one and the reduced price.
    check:
      type: cases
      cases:
        - call: |
            prices = sheet_of([["Item", "Price"], ["Cake", 5], ["Badge", 2]])
            mark_down(prices, 2)
            rows_of(prices)
          expected: '[["Item", "Price"], ["Cake", 3], ["Badge", 1]]'
        - call: |
            prices = sheet_of([["Item", "Price"], ["Hug", None], ["Jam", 4]])
            mark_down(prices, 0.5)
            rows_of(prices)
          expected: '[["Item", "Price"], ["Hug", None], ["Jam", 3.5]]'
          hidden: true
  - id: formulas
    title: Write formulas
    subtitle: Who does the arithmetic?
    goal: Put Excel formulas into cells.
    why: A formula stays right when someone corrects a number later.
    explanation: |
      Text that starts with `=` is saved as a **formula**. Write it as you would in an English Excel. For a formula
      on each row, put the row's number in with an f-string: `f"=A{n}+1"`.

      The example writes a formula, and then reads that cell back.
    tips:
      - '`load_workbook(path, data_only=True)` gives the results that Excel last saved. For a file that Excel has never saved, they are `None`.'
    snippet: |
      tins = sheet_of([[20], [30]])
      tins["A3"] = "=SUM(A1:A2)"
      print(tins["A3"].value)
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        The sheet has the columns Stall, Takings and Costs, with headings in row 1 and at least one row of data. Write
        `add_profit(sheet)`. It puts the heading `Profit` in D1, and on each data row a formula of the form `=B2-C2`.

        In the next free row of column D, it puts the total, in the form `=SUM(D2:D3)`.
      starterCode: |
        def add_profit(sheet):
            ...


        money = sheet_of([["Stall", "Takings", "Costs"], ["Cakes", 90, 25], ["Hoopla", 40, 10]])
        add_profit(money)
        rows_of(money)
      solution: |
        def add_profit(sheet):
            last = sheet.max_row
            sheet["D1"] = "Profit"
            for n in range(2, last + 1):
                sheet[f"D{n}"] = f"=B{n}-C{n}"
            sheet[f"D{last + 1}"] = f"=SUM(D2:D{last})"
      difficulty: medium
      hints:
        - Which parts of the formula change from row to row?
        - Both the address and the formula are text, built from the row number. `max_row` grows as soon as you write below it.
        - Store the last row's number first. Loop from two up to and including it, and write the sum one row further down.
    check:
      type: cases
      cases:
        - call: |
            money = sheet_of([["Stall", "Takings", "Costs"], ["Cakes", 90, 25], ["Hoopla", 40, 10]])
            add_profit(money)
            [cell.value for cell in money["D"]]
          expected: '["Profit", "=B2-C2", "=B3-C3", "=SUM(D2:D3)"]'
        - call: |
            money = sheet_of([["Stall", "Takings", "Costs"]] + [["Tea", 5, 1]] * 11)
            add_profit(money)
            [[cell.value for cell in money["D"]], rows_of(money)[:12]]
          hidden: true
  - id: formats
    title: Make it readable
    subtitle: Looks are separate from values
    goal: Set fonts and number formats.
    why: The reader should see the problem without hunting for it.
    explanation: |
      Each cell has a `font`, a `fill` and a `number_format`. A format such as `"0.00"` or `"0%"` changes how Excel
      **shows** a number. The value stays a number, so sums still work.

      To change a font, assign a whole new `Font(...)`. Styles are set one cell at a time.
    tips:
      - If Excel shows `####`, the column is too narrow. Set `sheet.column_dimensions["B"].width = 14`.
    snippet: |
      target = sheet_of([["Raised so far", 0.756]])
      target["A1"].font = Font(bold=True)
      target["A1"].fill = PatternFill("solid", fgColor="FFF2CC")
      target["B1"].number_format = "0%"
      print(target["B1"].value)
    exercise:
      predict: {prompt: "Excel would show B1 as 76%. What will the example print?"}
      prompt: |
        The sheet has the columns Stall and Profit, with headings in row 1 and a number in every profit cell. Write
        `flag_losses(sheet)`. It gives each profit the number format `"0.00"`, and makes the **stall's name** bold
        where the profit is below zero. Change nothing else.
      starterCode: |
        def flag_losses(sheet):
            ...


        profits = sheet_of([["Stall", "Profit"], ["Cakes", 65], ["Ponies", -12.5]])
        flag_losses(profits)
        profits["A3"].font.bold
      solution: |
        def flag_losses(sheet):
            for row in sheet.iter_rows(min_row=2):
                row[1].number_format = "0.00"
                if row[1].value < 0:
                    row[0].font = Font(bold=True)
      difficulty: medium
      hints:
        - Which cell of a row do you test, and which do you make bold?
        - One style goes on every data row, and the other only under a condition.
        - Loop over the rows of cells. Set the second cell's format, and give the first a bold font when the second's value is negative.
    check:
      type: cases
      cases:
        - call: |
            profits = sheet_of([["Stall", "Profit"], ["Cakes", 65], ["Ponies", -12.5]])
            flag_losses(profits)
            [profits["A2"].font.bold, profits["A3"].font.bold, profits["B2"].number_format]
          expected: '[False, True, "0.00"]'
        - call: |
            profits = sheet_of([["Stall", "Profit"], ["Tea", -0.5], ["Jam", 0], ["Darts", 3]])
            flag_losses(profits)
            [[cell.value, cell.font.bold, cell.number_format] for row in profits for cell in row]
          hidden: true
  - id: tabs
    title: A tab for each group
    subtitle: Several sheets
    goal: Create sheets as you need them.
    why: Each stallholder wants to see only their own sales.
    explanation: |
      `book.create_sheet("Cakes")` adds a sheet at the end and returns it. A new workbook comes with one sheet
      already, and `book.remove(book.active)` gets rid of that.

      Asking for the same name twice does not give you the old sheet. It makes a second one, with a number added.
    tips:
      - A sheet's name can have at most 31 characters, and none of `\ / ? * [ ] :`.
    snippet: |
      book = Workbook()
      book.remove(book.active)
      for day in ["Saturday", "Sunday", "Saturday"]:
          book.create_sheet(day)
      book.sheetnames
    exercise:
      prompt: |
        `sales` is a list of `[stall, item, amount]`, with at least one entry. Write `by_stall(sales)`, which returns
        a new workbook with just one sheet for each stall, in the order they first appear. Each sheet has the headings
        `Item` and `Amount`, followed by that stall's sales in order.
      starterCode: |
        def by_stall(sales):
            ...


        by_stall([["Cakes", "Scone", 2], ["Plants", "Fern", 6], ["Cakes", "Tart", 3]])
      solution: |
        def by_stall(sales):
            book = Workbook()
            book.remove(book.active)
            for sale in sales:
                if sale[0] not in book.sheetnames:
                    book.create_sheet(sale[0]).append(["Item", "Amount"])
                book[sale[0]].append(sale[1:])
            return book
      difficulty: hard
      hints:
        - What has to happen the first time you meet a stall, and only then?
        - '`sheetnames` tells you which stalls have a sheet already.'
        - Remove the starting sheet. For each sale, create the sheet with its headings if it is missing, then append the item and the amount to it.
    check:
      type: cases
      cases:
        - {call: 'by_stall([["Cakes", "Scone", 2], ["Plants", "Fern", 6], ["Cakes", "Tart", 3]]).sheetnames', expected: '["Cakes", "Plants"]'}
        - {call: 'rows_of(by_stall([["Cakes", "Scone", 2], ["Cakes", "Tart", 3]])["Cakes"])', expected: '[["Item", "Amount"], ["Scone", 2], ["Tart", 3]]'}
        - call: |
            made = by_stall([["Toys", "Kite", 4], ["Books", "Atlas", 1], ["Toys", "Top", 2]])
            [[tab.title, rows_of(tab)] for tab in made]
          hidden: true
review:
  - id: sign-up
    title: Add to a saved list
    outcome: sheets.writing
    exercise:
      prompt: |
        Write `sign_up(path, name, guests)`. It opens the workbook at `path`, adds the row `[name, guests]` under the
        others on its active sheet, and saves it to the same file.
      starterCode: |
        def sign_up(path, name, guests):
            ...
      solution: |
        def sign_up(path, name, guests):
            book = load_workbook(path)
            book.active.append([name, guests])
            book.save(path)
      difficulty: medium
      hints:
        - What would happen to the earlier rows if you began with a new workbook?
        - 'Editing a file takes three steps: load, change and save.'
        - Load the path, append one list to the active sheet, and save the workbook to that path.
    check:
      type: cases
      cases:
        - call: |
            sheet_of([["Name", "Guests"]]).parent.save(FOLDER / "party.xlsx")
            sign_up(FOLDER / "party.xlsx", "Ines", 2)
            rows_of(load_workbook(FOLDER / "party.xlsx").active)
          expected: '[["Name", "Guests"], ["Ines", 2]]'
        - call: |
            sheet_of([["Name", "Guests"], ["Al", 1]]).parent.save(FOLDER / "other.xlsx")
            sign_up(FOLDER / "other.xlsx", "Jo", 0)
            rows_of(load_workbook(FOLDER / "other.xlsx").active)
          hidden: true
  - id: average-row
    title: An average at the bottom
    outcome: sheets.writing
    exercise:
      prompt: |
        The sheet has names in column A and scores in column B, with headings in row 1 and at least one row of data.
        Write `add_average(sheet)`, which adds a row with `Average` in column A and a formula of the form
        `=AVERAGE(B2:B3)` in column B. Make the formula's cell bold.
      starterCode: |
        def add_average(sheet):
            ...
      solution: |
        def add_average(sheet):
            last = sheet.max_row
            sheet.append(["Average", f"=AVERAGE(B2:B{last})"])
            sheet[f"B{last + 1}"].font = Font(bold=True)
      difficulty: medium
      hints:
        - Where must the range end, so that the formula does not include itself?
        - A formula is text that starts with an equals sign, and a font is assigned to a cell.
        - Note the last row's number before you append. Use it in the formula, and style the cell one row below it.
    check:
      type: cases
      cases:
        - call: |
            scores = sheet_of([["Name", "Score"], ["Al", 7], ["Jo", 9]])
            add_average(scores)
            [rows_of(scores)[-1], scores["B4"].font.bold]
          expected: '[["Average", "=AVERAGE(B2:B3)"], True]'
        - call: |
            scores = sheet_of([["Name", "Score"]] + [["Al", 7]] * 10)
            add_average(scores)
            [rows_of(scores), [cell.font.bold for cell in scores["B"]]]
          hidden: true
