meta:
  id: pandas-grouping
  title: Group and summarize
  outcomes: [data.grouping]
  prerequisites: [data.filtering]
  packages: [pandas]
  keywords: [pandas, groupby, group by, aggregate, agg, pivot table, crosstab, totals by category, average per group, subtotal, transform, summary report]
  level: intermediate
  minutes: 45
intro:
  direction: Find out where a repair shop's time and money go, by summarizing its job book one group at a time.
  benefits:
    - Answer any question with "for each" in it.
    - Build a pivot table in one line.
  diagram:
    steps:
      - {label: Split, detail: Sort the rows into groups.}
      - {label: Apply, detail: Summarize each group.}
      - {label: Combine, detail: Collect the answers in a new table.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "repairs.csv, one row for each finished job"}
setup: |
  import pandas as pd

  repairs = pd.read_csv("repairs.csv")
files:
  repairs.csv: |
    technician,device,minutes,charge,rating
    Noor,phone,30,60,5
    Eli,laptop,90,140,4
    Noor,phone,45,80,
    Kai,tablet,60,90,3
    Eli,phone,20,40,5
    Noor,laptop,120,210,4
    Kai,phone,25,50,
    Eli,laptop,70,120,
    Noor,tablet,45,70,5
    Kai,tablet,35,60,4
sections:
  - id: one-summary
    title: One answer for each group
    subtitle: Split, apply, combine
    goal: Summarize a column for each value of another.
    why: One `groupby` replaces a separate filter for every category.
    explanation: |
      Read `repairs.groupby("device")["minutes"].mean()` from left to right: *for each device, take the minutes,
      and average them*. Any summary can go at the end, such as `sum`, `median`, `min` or `max`.

      The result is a Series whose index holds the group names, in alphabetical order. You can look up a group by
      name, or reorder the Series with `.sort_values()`.
    tips:
      - Say the question aloud. The word after "for each" is the column to group by.
    snippet: |
      typical = repairs.groupby("device")["minutes"].mean()
      print(typical)
      print("A phone takes", typical["phone"], "minutes")
    exercise:
      prompt: |
        Finish `takings(jobs)`, where `jobs` is a table like `repairs`. Return a Series with each technician's total
        `charge`, labelled by name, with the largest total first.
      starterCode: |
        def takings(jobs):
            return ...
      solution: |
        def takings(jobs):
            return jobs.groupby("technician")["charge"].sum().sort_values(ascending=False)
      difficulty: easy
      hints:
        - Which column names the groups, and which one is added up?
        - Grouping gives alphabetical order, so the ranking is a separate step afterwards.
        - Group `jobs` by technician, pick the charge, total it, and sort the resulting Series going down.
    check:
      type: cases
      cases:
        - {call: "takings(repairs)", expected: 'pd.Series([420, 300, 200], index=["Noor", "Eli", "Kai"])'}
        - {call: "takings(repairs.tail(4))", hidden: true}
        - {call: "takings(repairs.head(1))", hidden: true}

  - id: counting
    title: Count with care
    subtitle: Rows or values
    goal: Count within groups, and know what is being counted.
    why: An average of one rating deserves less trust than an average of fifty.
    explanation: |
      Groups can be counted in two ways. `.size()` counts the rows in each group, and `["column"].count()` counts
      the values that a column holds in each group.

      Two results from the same grouping have the same labels. Arithmetic between them is matched up by
      label, so you can subtract or divide them directly.
    tips:
      - "`[\"column\"].nunique()` counts the different values in each group."
    snippet: |
      print(repairs.groupby("device").size())
      # There were 4 phone jobs. Two of those customers left the rating blank.
      print(repairs.groupby("device")["rating"].count()["phone"])
    exercise:
      predict: {prompt: "What number will the last line print?"}
      prompt: |
        Finish `rated_share(jobs)`. Return a Series, labelled by technician in alphabetical order, with the fraction
        (0 to 1) of that person's jobs that have a `rating`. Do not round.
      starterCode: |
        def rated_share(jobs):
            ...
      solution: |
        def rated_share(jobs):
            groups = jobs.groupby("technician")
            return groups["rating"].count() / groups.size()
      difficulty: medium
      hints:
        - Which way of counting includes the jobs with no rating, and which leaves them out?
        - The fraction is rated jobs over all jobs, and each of those is a Series with the same labels.
        - Group by technician. Divide the count of the rating column by the size of the groups.
    check:
      type: cases
      cases:
        - {call: "rated_share(repairs.head(4))", expected: 'pd.Series([1.0, 1.0, 0.5], index=["Eli", "Kai", "Noor"])'}
        - {call: "rated_share(repairs)", hidden: true}
        - {call: "rated_share(repairs.tail(4))", hidden: true}
        - {call: "rated_share(repairs.iloc[5:8])", hidden: true, message: "Someone with no ratings at all has a share of 0."}

  - id: several-summaries
    title: Several summaries at once
    subtitle: Name each column of your report
    goal: Build a report table with `agg`.
    why: A report puts the count, the total and the average side by side.
    explanation: |
      `.agg` makes one column for each summary that you ask for. Each is written as
      `new_name=("source column", "summary")`, with the summary's name in quotes: `"sum"`, `"mean"`, `"min"`,
      `"max"`, `"count"` or `"size"`.

      The group names end up in the index. `.reset_index()` moves them into an ordinary first column.
    tips:
      - Inside round brackets you can put each summary on a line of its own.
    snippet: |
      repairs.groupby("technician").agg(
          quickest=("minutes", "min"),
          stars=("rating", "mean"),
      )
    exercise:
      prompt: |
        Finish `device_report(jobs)`. Return a DataFrame with one row for each device, in alphabetical order, and these
        ordinary columns: `device`, `jobs` (how many), `income` (the total charge) and `longest` (the most minutes).
      starterCode: |
        def device_report(jobs):
            ...
      solution: |
        def device_report(jobs):
            report = jobs.groupby("device").agg(
                jobs=("charge", "size"),
                income=("charge", "sum"),
                longest=("minutes", "max"),
            )
            return report.reset_index()
      difficulty: medium
      hints:
        - For each new column, which existing column does it come from, and with which summary?
        - Three of the columns are summaries. The fourth starts out as the index.
        - Group by device, give `agg` three named pairs in the order asked for, and reset the index before you return.
    check:
      type: cases
      cases:
        - call: "device_report(repairs.head(3))"
          expected: 'pd.DataFrame({"device": ["laptop", "phone"], "jobs": [1, 2], "income": [140, 140], "longest": [90, 45]})'
        - {call: "device_report(repairs)", hidden: true}

  - id: pivot-tables
    title: Pivot tables
    subtitle: One grouping down the side and another across the top
    goal: Summarize by two columns in a grid.
    why: A grid lets you compare along a row and down a column at a glance.
    explanation: |
      `pivot_table` needs four choices:

      - `index`: the column whose values become the rows.
      - `columns`: the column whose values become the columns.
      - `values`: the column to summarize.
      - `aggfunc`: the summary. If you leave it out, you get the mean.

      A pairing that never occurs is left as `NaN`, unless you give a `fill_value`.
    tips:
      - For the same numbers as a long list, group by two columns, as in `groupby(["device", "technician"])`.
    snippet: |
      repairs.pivot_table(index="device", columns="technician", values="rating", aggfunc="mean")
    exercise:
      prompt: |
        Finish `timesheet(jobs)`. Return a pivot table with a row for each technician and a column for each device,
        both in alphabetical order. Each cell holds the **total** minutes, with 0 where that person never repaired that device.
      starterCode: |
        def timesheet(jobs):
            return ...
      solution: |
        def timesheet(jobs):
            return jobs.pivot_table(index="technician", columns="device", values="minutes", aggfunc="sum", fill_value=0)
      difficulty: medium
      hints:
        - What goes down the side, what goes across the top, and what goes in the cells?
        - The default summary is an average, and the default for an empty cell is missing. You need to change both.
        - Call the pivot method on `jobs` with all four choices, and add the fifth argument that fills the gaps.
    check:
      type: cases
      cases:
        - {call: 'timesheet(repairs).loc["Eli", "laptop"]', expected: "160"}
        - {call: 'timesheet(repairs).loc["Kai", "laptop"]', expected: "0"}
        - {call: "timesheet(repairs)", hidden: true}
        - {call: "timesheet(repairs.head(3))", hidden: true}

  - id: compare-with-group
    title: Compare a row with its group
    subtitle: A summary that keeps every row
    goal: Use `transform` to put a group's figure beside each of its rows.
    why: Seventy minutes is quick for a laptop and very slow for a phone.
    explanation: |
      A summary gives one value for each *group*. `.transform("sum")` works out the same values, then hands
      each *row* the one for its group.

      The result is as long as the table, so you can store it as a column, calculate with it, or compare
      with it to make a mask.
    tips:
      - "`transform` takes the same summary names as `agg`."
    snippet: |
      shares = repairs[["technician", "charge"]].copy()
      shares["own_total"] = shares.groupby("technician")["charge"].transform("sum")
      shares["share"] = shares["charge"] / shares["own_total"]
      shares.head()
    exercise:
      prompt: |
        Finish `slow_jobs(jobs)`. Return the rows that took strictly more `minutes` than the mean for their own kind of
        `device`. Keep the original columns and order, and leave the table passed in unchanged.
      starterCode: |
        def slow_jobs(jobs):
            ...
      solution: |
        def slow_jobs(jobs):
            usual = jobs.groupby("device")["minutes"].transform("mean")
            return jobs[jobs["minutes"] > usual]
      difficulty: hard
      hints:
        - What number should each row's minutes be compared with?
        - You need a Series as long as the table that holds each row's group mean. It does not have to become a column.
        - Keep the transformed means in a variable, compare the minutes column with it, and filter with that mask.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'slow_jobs(repairs)["minutes"].tolist()', expected: "[45, 60, 120]"}
        - {call: "len(slow_jobs(repairs.head(2)))", expected: "0"}
        - {call: "slow_jobs(repairs.tail(7))", hidden: true}
        - {call: 'slow_jobs(pd.DataFrame({"technician": "Kai", "device": "tv", "minutes": [10, 20, 30, 200], "charge": 50, "rating": 4}))', hidden: true}
review:
  - id: review-hourly-rate
    title: The best hourly rate
    outcome: data.grouping
    exercise:
      prompt: |
        Write `hourly_rate(jobs)`, for a table like `repairs`. Return a Series labelled by `device`, in alphabetical order:
        that device's total `charge` divided by its total time in **hours** (the table has `minutes`). Do not round.
      starterCode: |
        def hourly_rate(jobs):
            ...
      solution: |
        def hourly_rate(jobs):
            groups = jobs.groupby("device")
            return groups["charge"].sum() / (groups["minutes"].sum() / 60)
      difficulty: medium
      hints:
        - Should you divide first and summarize after, or the other way round?
        - Find two totals for each device. Series with the same labels can be divided by each other.
        - Group by device, total the charge and the minutes separately, turn the minutes into hours, and divide.
    check:
      type: cases
      cases:
        - {call: 'hourly_rate(repairs.head(3).copy())["phone"]', expected: "112.0"}
        - {call: "hourly_rate(repairs)", hidden: true}
  - id: review-specialist
    title: Who does it most
    outcome: data.grouping
    exercise:
      prompt: |
        Write `specialist(jobs, device)`, for a table like `repairs`. Return the name of the `technician` who has spent
        the most `minutes` in total on that kind of `device`. There is always one clear winner.
      starterCode: |
        def specialist(jobs, device):
            ...
      solution: |
        def specialist(jobs, device):
            matching = jobs[jobs["device"] == device]
            return matching.groupby("technician")["minutes"].sum().idxmax()
      difficulty: medium
      hints:
        - Which rows matter for this question?
        - Filter first and group second. The answer is a label of the resulting Series.
        - Keep the rows for that device, total the minutes for each technician, and return the label of the largest total.
    check:
      type: cases
      cases:
        - {call: 'specialist(repairs, "laptop")', expected: '"Eli"'}
        - {call: 'specialist(repairs, "tablet")', expected: '"Kai"'}
        - {call: 'specialist(repairs, "phone")', hidden: true}
        - {call: 'specialist(repairs.head(6), "laptop")', hidden: true}
