meta:
  id: log-report
  title: 'Project: a report from a server log'
  outcomes: [text.dates, text.project]
  prerequisites: [text.regex, python.dicts]
  keywords: [log file, parse logs, server log, datetime, strptime, strftime, timedelta, dates and times, Counter, count occurrences, most common, error report]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: A bakery's website had a bad night, and all you have is its log. Turn the raw lines into a short report of what failed and for how long. Later steps use your earlier functions, so work from the top.
  diagram:
    steps:
      - {label: Read the time, detail: Turn text into a datetime.}
      - {label: Parse, detail: Make a dictionary of each good line.}
      - {label: Count, detail: Find the pages that fail most.}
      - {label: Report, detail: Say it in a few plain lines.}
    runtime:
      - {label: Libraries, detail: 'Only re, datetime and collections, which come with Python.'}
      - {label: Data, detail: 'bakery-site.log, loaded as the text LOG'}
setup: |
  import re
  from collections import Counter
  from datetime import datetime, timedelta
  from pathlib import Path

  LOG = Path("bakery-site.log").read_text(encoding="utf-8")
  print(LOG)
files:
  bakery-site.log: |
    [14/03/2025 23:41:07] GET /menu 200
    [14/03/2025 23:44:52] GET /basket 200
    [14/03/2025 23:48:10] POST /checkout 500
    [14/03/2025 23:49:31] POST /checkout 500
    [14/03/2025 23:52:00] GET /menu 200
    -- worker restarted --
    [14/03/2025 23:57:45] GET /basket 503
    [15/03/2025 00:03:19] GET /cakes/lemon.jpg 404
    [15/03/2025 00:06:02] POST /checkout 502
    [15/03/2025 00:09:
    [15/03/2025 00:15:40] GET /basket 500
    [15/03/2025 00:21:55] GET /login 500
    [15/03/2025 00:30:12] GET /menu 200
    [15/03/2025 00:31:48] POST /checkout 200
sections:
  - id: read-time
    title: Turn text into a time
    subtitle: Say what each number means
    outcomes: [text.dates]
    goal: Read and write dates with `strptime` and `strftime`.
    why: As text, "02/04" sorts before "14/03". As dates, they fall into the right order.
    explanation: |
      `datetime.strptime(text, layout)` reads a date. In the layout, codes stand for the numbers, and everything
      else has to match exactly.

      | Code | Meaning | Code | Meaning |
      |---|---|---|---|
      | `%Y` | year | `%H` | hour, 00 to 23 |
      | `%m` | month | `%M` | minute |
      | `%d` | day | `%S` | second |

      `moment.strftime(layout)` goes the other way, from a date to text.
    tips:
      - Small `%m` is the month, and capital `%M` is the minute.
    snippet: |
      opening = datetime.strptime("2025.03.09 at 7", "%Y.%m.%d at %H")
      print(opening.month, opening.hour)
      print(opening.strftime("%d/%m, %H:%M"))
    exercise:
      prompt: |
        The log writes times as day/month/year, such as `14/03/2025 23:41:07`. Write `read_time(text)`, which returns
        that moment as a `datetime`.
      starterCode: |
        def read_time(text):
            ...


        read_time("14/03/2025 23:41:07")
      solution: |
        def read_time(text):
            return datetime.strptime(text, "%d/%m/%Y %H:%M:%S")
      difficulty: easy
      hints:
        - What does each of the six numbers mean, and what stands between them?
        - A layout is the text itself, with each number swapped for its code.
        - Pass the text to `strptime` with a layout that keeps the slashes, the space and the colons.
    check:
      type: cases
      cases:
        - {call: 'read_time("14/03/2025 23:41:07")', expected: "datetime(2025, 3, 14, 23, 41, 7)"}
        - {call: 'read_time("02/04/2025 00:05:00").month', expected: "4"}
        - {call: 'read_time("29/02/2024 12:00:59")', expected: "datetime(2024, 2, 29, 12, 0, 59)", hidden: true}
  - id: durations
    title: How long between?
    subtitle: Subtract one moment from another
    outcomes: [text.dates]
    goal: Calculate with `timedelta`.
    why: Trouble does not stop at midnight, and `datetime` knows the calendar so that you need not.
    explanation: |
      Subtracting two datetimes gives a `timedelta`, a length of time. It is stored in parts: whole `days`, and the
      `seconds` left over. Its method `total_seconds()` gives the whole length as one number.

      You can also make one, as in `timedelta(minutes=30)`, and add it to a datetime.
    tips:
      - Datetimes can be compared, so `min`, `max` and `sorted` work on them.
    snippet: |
      gap = datetime(2025, 3, 15, 9, 1) - datetime(2025, 3, 14, 9, 0)
      print(gap.seconds)
    exercise:
      predict: {prompt: "The two moments are a day and a minute apart. What number will the example print?"}
      prompt: |
        Write `minutes_spanned(times)`. It gets a list of datetimes in any order, and returns the number of whole
        minutes from the earliest to the latest, rounded down, as an `int`. An empty list gives 0.
      starterCode: |
        def minutes_spanned(times):
            ...


        minutes_spanned([datetime(2025, 3, 15, 0, 10), datetime(2025, 3, 14, 23, 50)])
      solution: |
        def minutes_spanned(times):
            if not times:
                return 0
            span = max(times) - min(times)
            return int(span.total_seconds() // 60)
      difficulty: medium
      hints:
        - Which two of the times matter, and will your answer hold if they are days apart?
        - The difference is a `timedelta`, and only its total includes the days.
        - Deal with the empty list first. Then subtract the smallest from the largest, and divide the total seconds into whole minutes.
    check:
      type: cases
      cases:
        - {call: "minutes_spanned([datetime(2025, 3, 15, 0, 10), datetime(2025, 3, 14, 23, 50)])", expected: "20"}
        - {call: "minutes_spanned([datetime(2025, 3, 14), datetime(2025, 3, 16)])", expected: "2880"}
        - {call: "minutes_spanned([])", expected: "0"}
        - {call: "minutes_spanned([datetime(2025, 1, 1), datetime(2025, 1, 1, 0, 1, 59)])", expected: "1", hidden: true}
      generate: |
        def generate(rng, size):
            times = [f"datetime(2025, 3, {rng.randint(1, 3)}, {rng.randint(0, 23)}, {rng.randint(0, 59)})" for _ in range(size)]
            return f"minutes_spanned([{', '.join(times)}])"
  - id: parse
    title: Parse the log
    subtitle: From lines to records
    outcomes: [text.project]
    goal: Turn each well-formed line into a dictionary, and skip the rest.
    why: Once the text has become data, every later question is a short loop.
    explanation: |
      `text.splitlines()` gives the lines. Try your pattern on each one with `fullmatch`, and keep only those that
      fit. Real logs always have a few that were cut off, or that some other program wrote.

      `\S+` matches a run of anything but whitespace, which suits a page's address.
    tips:
      - Convert numbers and dates here, once, so that no later step has to.
    snippet: |
      oven_log = "oven-1 220C\ndoor opened\noven-2 185C"
      for line in oven_log.splitlines():
          found = re.fullmatch(r"(\S+) (\d+)C", line)
          if found:
              print({"oven": found.group(1), "degrees": int(found.group(2))})
    exercise:
      prompt: |
        A good line has a time in square brackets, a method in capitals, a path and a three-digit status, with single
        spaces between them:

        ```
        [14/03/2025 23:48:10] POST /checkout 500
        ```

        Write `parse_log(text)`, which returns a list with a dictionary for each good line, in order. The keys are
        `"time"` (a `datetime`, from your `read_time`), `"path"` and `"status"` (an `int`). Skip all other lines.
      starterCode: |
        def parse_log(text):
            ...


        parse_log(LOG)
      solution: |
        def parse_log(text):
            records = []
            for line in text.splitlines():
                found = re.fullmatch(r"\[(\d\d/\d\d/\d{4} \d\d:\d\d:\d\d)\] [A-Z]+ (\S+) (\d{3})", line)
                if found:
                    time, path, status = found.groups()
                    records.append({"time": read_time(time), "path": path, "status": int(status)})
            return records
      difficulty: hard
      hints:
        - Which three parts of a line do you need to keep?
        - Each of them becomes a group. The square brackets need backslashes, and the method is matched but not captured.
        - Loop over the lines and try the pattern on each. When it fits, append a dictionary with the first group read as a time and the last as a number.
    check:
      type: cases
      cases:
        - call: 'parse_log("[14/03/2025 23:48:10] POST /checkout 500")'
          expected: '[{"time": datetime(2025, 3, 14, 23, 48, 10), "path": "/checkout", "status": 500}]'
        - {call: "len(parse_log(LOG))", expected: "12"}
        - {call: 'parse_log("-- worker restarted --")', expected: "[]"}
        - {call: "parse_log(LOG)", hidden: true}
        - {call: 'parse_log("[01/01/2025 10:00:00] GET /menu 20\n\n[01/01/2025 10:00:01] DELETE /a-b?c=1 204\n")', hidden: true}
  - id: count
    title: Count the failures
    subtitle: Counter does the tally
    outcomes: [text.project]
    goal: Rank values by how often they occur.
    why: The page that fails most is the place to start looking.
    explanation: |
      `Counter(values)` is a dictionary from each value to its count. `most_common(2)` gives the top two as a list
      of `(value, count)` pairs, highest first. In a tie, the value that was seen first comes first.
    tips:
      - A Counter gives 0 for a key that it has never seen, so you can add to any key straight away.
    snippet: |
      orders = Counter(["rye", "bagel", "rye", "scone", "bagel", "rye"])
      print(orders["rye"], orders["muffin"])
      for bread, number in orders.most_common(2):
          print(bread, number)
    exercise:
      prompt: |
        A status of 500 or more means that the server failed. Write `worst_pages(records, n)`, which returns up to `n`
        pairs `(path, failures)` in a list, with the most failures first. In a tie, the path that failed first comes
        first. Pages that never failed are left out.
      starterCode: |
        def worst_pages(records, n):
            ...


        worst_pages(parse_log(LOG), 2)
      solution: |
        def worst_pages(records, n):
            failures = Counter()
            for record in records:
                if record["status"] >= 500:
                    failures[record["path"]] += 1
            return failures.most_common(n)
      difficulty: medium
      hints:
        - Which records should be counted, and under which key?
        - Filter first and count afterwards. A Counter's own ranking already follows the rule for ties.
        - Loop over the records, and add one to the path's count when the status is high enough. Then ask for the top `n`.
    check:
      type: cases
      cases:
        - {call: "worst_pages(parse_log(LOG), 2)", expected: '[("/checkout", 3), ("/basket", 2)]'}
        - {call: 'worst_pages([{"path": "/menu", "status": 404}], 3)', expected: "[]"}
      generate: |
        def generate(rng, size):
            records = [{"path": rng.choice(["/a", "/b", "/c"]), "status": rng.choice([200, 499, 500, 503])} for _ in range(size)]
            return f"worst_pages({records}, {rng.randint(1, 3)})"
  - id: report
    title: Write the report
    subtitle: Put the pieces together
    outcomes: [text.project]
    goal: Combine your functions into a summary that a person can read.
    why: The baker does not want a log. She wants to know what happened.
    explanation: |
      Collect the report's lines in a list, and join them with `"\n"` at the end. Return the text rather than
      printing it. Then the same function can feed a screen, a file or an email.

      Inside an f-string, a date layout can follow a colon.
    tips:
      - Decide early what the report says when nothing went wrong.
    snippet: |
      first_batch = datetime(2025, 3, 15, 5, 30)
      summary = [f"First batch at {first_batch:%H:%M}"]
      for bread, number in [("rye", 40), ("bagel", 24)]:
          summary.append(f"{number} x {bread}")
      print("\n".join(summary))
    exercise:
      prompt: |
        Write `report(text)`, which returns this for `LOG`, with no line break at the end:

        ```
        6 of 12 requests failed
        From 2025-03-14 23:48 for 33 min
        /checkout: 3
        /basket: 2
        ```

        The second line gives the earliest failure, and the whole minutes from then to the latest. Up to two worst
        pages follow. If no request failed, return just `"No failures"`.
      starterCode: |
        def report(text):
            ...


        print(report(LOG))
      solution: |
        def report(text):
            records = parse_log(text)
            times = []
            for record in records:
                if record["status"] >= 500:
                    times.append(record["time"])
            if not times:
                return "No failures"
            lines = [
                f"{len(times)} of {len(records)} requests failed",
                f"From {min(times):%Y-%m-%d %H:%M} for {minutes_spanned(times)} min",
            ]
            for path, failures in worst_pages(records, 2):
                lines.append(f"{path}: {failures}")
            return "\n".join(lines)
      difficulty: hard
      hints:
        - Which of your functions gives each number in the report?
        - "A list of the failures' times supplies three things: their count, the start and the span."
        - Parse once and collect those times. Leave early if there are none. Otherwise build two lines, add one for each worst page, and join.
    check:
      type: cases
      cases:
        - {call: "report(LOG)", expected: '"6 of 12 requests failed\nFrom 2025-03-14 23:48 for 33 min\n/checkout: 3\n/basket: 2"'}
        - {call: 'report("[14/03/2025 23:41:07] GET /menu 200")', expected: '"No failures"'}
        - {call: 'report("")', expected: '"No failures"', hidden: true}
        - {call: 'report("[03/01/2025 08:00:00] GET /a 500\n[02/01/2025 07:05:00] GET /b 499\n[02/01/2025 07:06:00] GET /a 503")', hidden: true}
review:
  - id: due-date
    title: When is it due?
    outcome: text.dates
    exercise:
      prompt: |
        An invoice's date is written day.month.year, such as `25.02.2025`. Write `due_date(text, days)`, which returns
        the date that many days later, as text in the form `2025-03-07`.
      starterCode: |
        def due_date(text, days):
            ...
      solution: |
        def due_date(text, days):
            due = datetime.strptime(text, "%d.%m.%Y") + timedelta(days=days)
            return due.strftime("%Y-%m-%d")
      difficulty: medium
      hints:
        - Can you add days to a piece of text?
        - Read the text into a datetime, calculate with a `timedelta`, and write it out again.
        - Use `strptime` with a dotted layout, add the days, and finish with `strftime` and a layout with hyphens.
    check:
      type: cases
      cases:
        - {call: 'due_date("25.02.2025", 10)', expected: '"2025-03-07"'}
        - {call: 'due_date("31.12.2024", 1)', expected: '"2025-01-01"'}
        - {call: 'due_date("01.02.2024", 28)', expected: '"2024-02-29"', hidden: true}
  - id: night-shift
    title: A shift past midnight
    outcome: text.dates
    exercise:
      prompt: |
        A clock prints times such as `2025-03-14 22:30`. Write `hours_between(start, end)`, which gets two such texts
        and returns the hours from the first to the second as a `float`, unrounded. They may be days apart.
      starterCode: |
        def hours_between(start, end):
            ...
      solution: |
        def hours_between(start, end):
            layout = "%Y-%m-%d %H:%M"
            span = datetime.strptime(end, layout) - datetime.strptime(start, layout)
            return span.total_seconds() / 3600
      difficulty: medium
      hints:
        - What do you get when you subtract one datetime from another?
        - A `timedelta` keeps days and seconds apart, and has a method for its whole length.
        - Read both texts with the same layout, subtract, and divide the total seconds by the seconds in an hour.
    check:
      type: cases
      cases:
        - {call: 'hours_between("2025-03-14 22:30", "2025-03-15 06:00")', expected: "7.5"}
        - {call: 'hours_between("2024-02-28 08:00", "2024-03-01 08:15")', expected: "48.25", hidden: true}
        - {call: 'hours_between("2025-01-01 09:00", "2025-01-01 09:00")', expected: "0.0", hidden: true}
  - id: failed-logins
    title: Failed logins
    outcome: text.project
    exercise:
      prompt: |
        A door system logs lines such as `08:15 DENIED user=ravi` and `08:16 OK user=ravi`. User names are small
        letters. Write `denied_counts(text)`, which returns a dictionary (a Counter will do) from each user to their
        number of `DENIED` lines. Leave out users with none, and ignore other kinds of line.
      starterCode: |
        def denied_counts(text):
            ...
      solution: |
        def denied_counts(text):
            return Counter(re.findall(r"DENIED user=([a-z]+)", text))
      difficulty: medium
      hints:
        - What do the lines that count have in common, and which part of them do you need?
        - With one group in the pattern, `findall` gives a list of just that part.
        - Match the word for a refusal and the label, capture the name, and count the resulting list.
    check:
      type: cases
      cases:
        - {call: 'denied_counts("08:15 DENIED user=ravi\n08:16 OK user=ravi\n08:20 DENIED user=ravi")', expected: '{"ravi": 2}'}
        - {call: 'denied_counts("door restarted")', expected: "{}"}
        - {call: 'denied_counts("09:00 DENIED user=jo\n09:01 DENIED\n09:02 OK user=al\n09:03 DENIED user=joan")', expected: '{"jo": 1, "joan": 1}', hidden: true}
