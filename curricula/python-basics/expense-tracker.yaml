meta:
  id: expense-tracker
  title: "Project: an expense tracker"
  outcomes: [python.project]
  prerequisites: [python.dicts, python.strings, python.functions]
  keywords: [beginner project, first program, expense tracker, budget, spending, personal finance, track money, household accounts, monthly report]
  level: intermediate
  minutes: 55
  project: true
intro:
  direction: All spring you jotted down what you spent, one hasty line at a time. Turn those notes into a monthly report, with five small functions that build on each other. Do them in order.
  diagram:
    steps:
      - {label: Read, detail: Turn lines of text into records.}
      - {label: Add up, detail: Total one month by category.}
      - {label: Compare, detail: Find where the budget was broken.}
      - {label: Report, detail: Put it all into words.}
    runtime:
      - {label: Libraries, detail: None needed.}
      - {label: Data, detail: The notes and the budget are in the first code cell.}
setup: |
  # Run this cell first. Three quotes make a string that spans several lines.
  NOTES = """
  # March
  2026-03-02, groceries, 54.20
  2026-03-03, Transport, 30
  2026-03-07, eating out , 18.50
  2026-03-11,groceries,61.35
  2026-03-14, fun, 24
  2026-03-20, Eating Out, 42.75
  2026-03-26, Groceries, 47.10

  # April
  2026-04-01, transport, 30
  2026-04-04, groceries, 72.80
  2026-04-12, fun, 65.50
  2026-04-18, gifts, 20
  2026-04-23, groceries, 39.95
  """

  BUDGET = {"groceries": 150, "transport": 40, "eating out": 50, "fun": 40}
sections:
  - id: read-a-line
    title: Read one line
    subtitle: From text to a record
    goal: Turn a line of notes into a dictionary.
    why: If you tidy the data as it comes in, the rest of the program never has to think about stray spaces again.
    explanation: |
      You need two new tools. `line.split(";")` cuts a string at every `;` and gives a list of the pieces.
      `float("12.5")` turns text into a number that you can add up.

      A dictionary with one key for each fact is called a **record**. The example makes one from an entry in a cycling diary.
    tips:
      - "`split` leaves the spaces on the pieces. `float` does not mind them, but comparing strings does."
    snippet: |
      pieces = "Sunday ; 12.5".split(";")
      print(pieces)
      ride = {"day": pieces[0].strip(), "km": float(pieces[1])}
      print(ride)
    exercise:
      prompt: |
        A line of notes has a date, a category and an amount, with commas between. Write `parse_expense(line)`, which returns a dictionary with:

        - `"date"`: the date as a string, with no spaces around it
        - `"category"`: in small letters, with no spaces around it
        - `"amount"`: a float
      starterCode: |
        def parse_expense(line):
            ...


        parse_expense("2026-03-20, Eating Out, 42.75")
      solution: |
        def parse_expense(line):
            pieces = line.split(",")
            return {
                "date": pieces[0].strip(),
                "category": pieces[1].strip().lower(),
                "amount": float(pieces[2]),
            }
      difficulty: easy
      hints:
        - After cutting the line at its commas, what is still wrong with each of the three pieces?
        - Each piece needs its own treatment. Spaces inside a category must stay, so trim only the ends.
        - Split the line, then return a dictionary with the first piece trimmed, the second trimmed and in small letters, and the third converted.
    check:
      type: cases
      cases:
        - {call: 'parse_expense("2026-03-20, Eating Out, 42.75")', expected: '{"date": "2026-03-20", "category": "eating out", "amount": 42.75}'}
        - {call: 'parse_expense("2026-04-01,fun,30")', expected: '{"date": "2026-04-01", "category": "fun", "amount": 30.0}'}
        - {call: 'parse_expense("  2025-12-31 ,  GIFTS  , 8.5 ")', hidden: true}
  - id: read-the-notes
    title: Read all the notes
    subtitle: Not every line is data
    goal: Turn the whole text into a list of records.
    why: Notes written by people have headings and gaps, and your program has to step round them.
    explanation: |
      `text.splitlines()` gives a list of the lines in a string. Inside quotes, `\n` stands for a line break.
      `line.startswith("#")` tells you whether a line begins with `#`.

      The example is a shopping list with a heading and a gap.
    tips:
      - A line that looks empty may hold spaces. Trim it before you test it.
    snippet: |
      shopping = "# Saturday\nrice\n\nlemons"
      print(len(shopping.splitlines()))
    exercise:
      predict: {prompt: "How many lines will the example count?"}
      prompt: |
        Empty lines and headings are lines too. Write `parse_notes(text)`, which returns a list of records, one for each expense, in order.
        Skip lines that are blank or start with `#`, ignoring spaces at their ends. Your `parse_expense` can do the rest.
      starterCode: |
        def parse_notes(text):
            ...


        parse_notes(NOTES)
      solution: |
        def parse_notes(text):
            expenses = []
            for line in text.splitlines():
                line = line.strip()
                if line != "" and not line.startswith("#"):
                    expenses.append(parse_expense(line))
            return expenses
      difficulty: medium
      hints:
        - Which lines would make `parse_expense` fail?
        - This function only chooses lines and collects results. Understanding a line is a job that you have already done.
        - Loop over the lines and trim each. If it is neither empty nor a heading, append what `parse_expense` makes of it to a list.
    check:
      type: cases
      cases:
        - {call: 'parse_notes("# May\n\n2026-05-02, fun, 9")', expected: '[{"date": "2026-05-02", "category": "fun", "amount": 9.0}]'}
        - {call: "len(parse_notes(NOTES))", expected: "12"}
        - {call: "parse_notes(NOTES)", hidden: true}
        - {call: 'parse_notes("")', hidden: true}
        - {call: 'parse_notes("   \n  # June, so far\n2026-06-01, Bus #4, 2.5\n")', hidden: true, message: "Trim each line first. Only a # at its start makes a heading."}
  - id: monthly-totals
    title: Where did the money go?
    subtitle: One month, by category
    goal: Total the records of a month for each category.
    why: Twelve separate amounts say little. Four totals show a habit.
    explanation: |
      This is counting with a dictionary, except that each record adds its own amount instead of 1.

      Floats are slightly inexact, so a sum can come out with a long tail of digits, as the example shows.
      `round(number, 2)` rounds to two decimal places.
    tips:
      - A date such as `"2026-03-14"` starts with its month, `"2026-03"`.
    snippet: |
      rides = [{"bike": "red", "km": 1.1}, {"bike": "blue", "km": 8.0}, {"bike": "red", "km": 2.2}]
      ridden = {}
      for ride in rides:
          ridden[ride["bike"]] = ridden.get(ride["bike"], 0) + ride["km"]
      print(ridden)
      print(round(ridden["red"], 2))
    exercise:
      prompt: |
        Write `monthly_totals(expenses, month)`. It takes a list of records and a month such as `"2026-03"`, and returns a dictionary
        from each category with an expense in **that month** to its total, rounded to two decimal places.
      starterCode: |
        def monthly_totals(expenses, month):
            ...


        monthly_totals(parse_notes(NOTES), "2026-03")
      solution: |
        def monthly_totals(expenses, month):
            totals = {}
            for expense in expenses:
                if expense["date"].startswith(month):
                    category = expense["category"]
                    totals[category] = round(totals.get(category, 0) + expense["amount"], 2)
            return totals
      difficulty: medium
      hints:
        - How can you tell from a record's date whether it belongs to the month?
        - Filter first, then keep a running total for each category, starting from zero when the category is new.
        - Loop over the records. If the date starts with the month, add the amount to that category's total so far, and store it rounded.
    check:
      type: cases
      arguments: unchanged
      cases:
        - call: 'monthly_totals(parse_notes(NOTES), "2026-03")'
          expected: '{"groceries": 162.65, "transport": 30.0, "eating out": 61.25, "fun": 24.0}'
        - {call: 'monthly_totals(parse_notes(NOTES), "2025-03")', expected: "{}"}
        - {call: 'monthly_totals(parse_notes(NOTES), "2026-04")', hidden: true}
        - call: 'monthly_totals(parse_notes("2026-05-01, tea, 1.1\n2026-05-02, tea, 2.2"), "2026-05")["tea"] == 3.3'
          expected: "True"
          hidden: true
          message: Round each total to two decimal places.
        - {call: 'monthly_totals([{"date": "2026-05-09", "category": "fuel", "amount": 41.237}], "2026-05")', hidden: true}
      generate: |
        def generate(rng, size):
            expenses = [
                {"date": f"2026-0{rng.randint(5, 6)}-1{n}", "category": rng.choice(["fun", "rent", "pets"]), "amount": rng.randint(100, 9000) / 100}
                for n in range(min(size, 9))
            ]
            return f"monthly_totals({expenses}, '2026-05')"
  - id: over-budget
    title: Check the budget
    subtitle: Two dictionaries, one key
    goal: Find the categories that went over their limit.
    why: A total only means something next to what you planned to spend.
    explanation: |
      To compare two dictionaries, loop over one and look up each key in the other.

      Decide beforehand what a missing key **means**. In the example, a friend with no goal is not a friend whose goal is zero,
      so it asks with `in` instead of using a fallback.
    tips:
      - "`sorted` puts a list of strings in alphabetical order."
    snippet: |
      steps = {"Ana": 9200, "Tom": 4100, "Lea": 7000}
      goals = {"Ana": 8000, "Tom": 6000}
      for friend, walked in steps.items():
          if friend in goals:
              print(friend, "reached the goal:", walked >= goals[friend])
          else:
              print(friend, "has no goal")
    exercise:
      prompt: |
        Write `over_budget(totals, budget)`, which returns an alphabetical list of the categories whose total is **more** than their budget.
        A category that is not in `budget` has no limit.
      starterCode: |
        def over_budget(totals, budget):
            ...


        over_budget({"groceries": 162.65, "gifts": 20.0, "fun": 24.0}, BUDGET)
      solution: |
        def over_budget(totals, budget):
            over = []
            for category, spent in totals.items():
                if category in budget and spent > budget[category]:
                    over.append(category)
            return sorted(over)
      difficulty: medium
      hints:
        - What should happen for gifts, which have no budget?
        - "`and` stops at the first false part, so you can ask whether a key exists and then use it in the same condition."
        - Loop over the totals. Collect each category that is in the budget and above its limit, and sort the list before returning it.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'over_budget({"groceries": 162.65, "gifts": 20.0, "fun": 24.0}, BUDGET)', expected: '["groceries"]'}
        - {call: 'over_budget({"tea": 9, "bus": 31}, {"tea": 5, "bus": 30})', expected: '["bus", "tea"]'}
        - {call: 'over_budget({"fun": 40.0}, BUDGET)', hidden: true}
        - {call: "over_budget({}, BUDGET)", hidden: true}
        - {call: 'over_budget({"sweets": 0.5}, {"sweets": 0})', hidden: true}
      generate: |
        def generate(rng, size):
            def amounts():
                return {name: rng.randint(1, 6) * 10 for name in rng.sample(["tea", "bus", "fun", "pets", "rent"], min(size, 4))}
            return f"over_budget({amounts()}, {amounts()})"
  - id: the-report
    title: Write the report
    subtitle: Put the pieces together
    goal: Go from raw notes to a finished report in one call.
    why: Next month you only add your notes and run it again.
    explanation: |
      To make text of several lines, collect the lines in a list and join them at the end. `"\n".join(lines)` puts a line break
      between each line and the next.

      Return the text instead of printing it, and the caller can show it, save it or send it.
    tips:
      - "`sorted(a_dictionary)` gives its keys in alphabetical order."
      - When it passes, put your own spending into `NOTES` in a new cell, and see your own month.
    snippet: |
      distances = {"Sunday": 12.5, "Friday": 7}
      lines = ["Rides this week"]
      for day in sorted(distances):
          lines.append(f"- {day}, {distances[day]:.1f} km")
      print("\n".join(lines))
    exercise:
      prompt: |
        Write `report(text, month, budget)`, using your earlier functions. For `NOTES`, `"2026-03"` and `BUDGET` it **returns** this string:

        ```text
        Spending in 2026-03
        eating out: 61.25 (over budget)
        fun: 24.00
        groceries: 162.65 (over budget)
        transport: 30.00
        Total: 277.90
        ```

        The categories are in alphabetical order, every amount has two decimal places, and there is no line break at the end.
        A month with no expenses has just the first and last lines.
      starterCode: |
        def report(text, month, budget):
            ...


        print(report(NOTES, "2026-03", BUDGET))
      solution: |
        def report(text, month, budget):
            totals = monthly_totals(parse_notes(text), month)
            over = over_budget(totals, budget)
            lines = [f"Spending in {month}"]
            spent = 0
            for category in sorted(totals):
                line = f"{category}: {totals[category]:.2f}"
                if category in over:
                    line += " (over budget)"
                lines.append(line)
                spent += totals[category]
            lines.append(f"Total: {spent:.2f}")
            return "\n".join(lines)
      difficulty: hard
      hints:
        - Which of your functions gives the numbers for the middle lines, and which tells you where the warning goes?
        - Get all the facts first. Then build a list with the heading, one line for each category and the total.
        - Loop over the sorted categories, format each line, add the warning if the category is in the over-budget list, and keep a running total. Join the lines last.
    check:
      type: cases
      cases:
        - {call: 'report("2026-05-02, fun, 45", "2026-05", BUDGET)', expected: '"Spending in 2026-05\nfun: 45.00 (over budget)\nTotal: 45.00"'}
        - {call: 'report(NOTES, "2026-01", BUDGET)', expected: '"Spending in 2026-01\nTotal: 0.00"'}
        - {call: 'report(NOTES, "2026-03", BUDGET)', hidden: true}
        - {call: 'report(NOTES, "2026-04", BUDGET)', hidden: true}
        - {call: 'report(NOTES, "2026-04", {"gifts": 10, "transport": 30})', hidden: true}
review:
  - id: study-log
    title: Minutes for each subject
    outcome: python.project
    exercise:
      prompt: |
        Each line of a study log has a subject, a colon and a number of minutes, as in `Piano: 30`. Some lines are blank.
        Write `study_minutes(text)`, which returns a dictionary from each subject, in small letters and with no spaces around it, to its total minutes as a number.
      starterCode: |
        def study_minutes(text):
            ...
      solution: |
        def study_minutes(text):
            totals = {}
            for line in text.splitlines():
                if line.strip() != "":
                    pieces = line.split(":")
                    subject = pieces[0].strip().lower()
                    totals[subject] = totals.get(subject, 0) + float(pieces[1])
            return totals
      difficulty: medium
      hints:
        - What are the steps from one raw line to a subject and a number?
        - Split into lines, skip the blank ones, cut and tidy each, and keep a running total for every key.
        - For each line that is not blank, split at the colon. Tidy the first piece for the key, and add the converted second piece to its total.
    check:
      type: cases
      cases:
        - {call: 'study_minutes("Piano: 30\nmaths: 45\n\npiano : 15")', expected: '{"piano": 45.0, "maths": 45.0}'}
        - {call: 'study_minutes("")', expected: "{}"}
        - {call: 'study_minutes("  \n Art History:20\nART HISTORY: 5\n")', hidden: true}
  - id: settle-up
    title: Settle up after a trip
    outcome: python.project
    exercise:
      prompt: |
        `paid` maps each friend to what they paid on a trip, and has at least one entry. Everyone should bear an equal share.
        Write `who_owes(paid)`, which returns a list of strings such as `"Tom owes 20.00"`, one for each friend who paid **less** than
        their share, in alphabetical order and with two decimal places. (`/` divides.)
      starterCode: |
        def who_owes(paid):
            ...
      solution: |
        def who_owes(paid):
            total = 0
            for amount in paid.values():
                total += amount
            share = total / len(paid)
            lines = []
            for name in sorted(paid):
                if paid[name] < share:
                    lines.append(f"{name} owes {share - paid[name]:.2f}")
            return lines
      difficulty: hard
      hints:
        - What must you know before you can say what any one friend owes?
        - It takes two passes, one to find the equal share and one to compare each friend with it.
        - Total the values and divide by the number of friends. Then go through the sorted names, and add a formatted line for each who paid less.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'who_owes({"Tom": 10, "Ana": 65, "Lea": 15})', expected: '["Lea owes 15.00", "Tom owes 20.00"]'}
        - {call: 'who_owes({"Bo": 20, "Ida": 20})', expected: "[]"}
        - {call: 'who_owes({"Max": 0, "Joon": 10, "Eli": 0})', hidden: true}
        - {call: 'who_owes({"Sam": 12.5})', hidden: true}
        - {call: 'who_owes({"Noa": 7.5, "Kim": 30, "Bo": 15, "Ida": 7.5})', hidden: true}
