meta:
  id: pandas-joins-and-dates
  title: Join tables and work with dates
  outcomes: [data.joins, data.timeseries]
  prerequisites: [data.grouping]
  packages: [pandas]
  keywords: [pandas, merge, join, left join, vlookup, concat, combine csv files, to_datetime, dates, time series, resample, rolling average, monthly totals, trend]
  level: intermediate
  minutes: 50
intro:
  direction: Bring a plant shop's orders and price list together, then follow its sales through time.
  benefits:
    - Look up values from another table without losing rows.
    - Turn dated rows into daily totals and smooth trends.
  diagram:
    steps:
      - {label: Stack, detail: Put files of the same kind end to end.}
      - {label: Merge, detail: Match rows on a shared key.}
      - {label: Parse, detail: Turn text into real dates.}
      - {label: Resample, detail: Total by day or by month.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "march.csv, april.csv and plants.csv"}
setup: |
  import pandas as pd

  march = pd.read_csv("march.csv")
  april = pd.read_csv("april.csv")
  plants = pd.read_csv("plants.csv")
files:
  march.csv: |
    ordered,shipped,code,quantity
    2025-03-24,2025-03-25,F1,2
    2025-03-24,2025-03-28,C2,5
    2025-03-26,2025-03-27,M3,1
    2025-03-29,2025-04-01,F1,3
    2025-03-30,2025-04-04,X9,4
  april.csv: |
    ordered,shipped,code,quantity
    2025-04-01,2025-04-02,C2,6
    2025-04-02,2025-04-07,M3,2
    2025-04-05,2025-04-07,O4,1
    2025-04-05,2025-04-08,C2,3
  plants.csv: |
    code,plant,price
    C2,cactus,6
    F1,fern,12
    M3,monstera,25
    O4,orchid,18
    B5,basil,3
sections:
  - id: stack
    title: Stack tables
    subtitle: Same columns, more rows
    outcomes: [data.joins]
    goal: Combine several tables of the same kind into one.
    why: Exports often come as one file for each month or each branch.
    explanation: |
      `pd.concat` takes a **list** of tables and puts them one under another, matching the columns by name.

      Each table brings its own row labels, so there would be two rows labelled 0. `ignore_index=True` numbers
      the result afresh.
    tips:
      - If a column is spelled differently in one table, you get both spellings, each half filled with `NaN`.
    snippet: |
      pd.concat([march, april], ignore_index=True)
    exercise:
      prompt: |
        Each market stall sends a table with the columns `code` and `quantity`. Finish `units_sold(tables)`, which takes a
        list of one or more such tables. Return a Series with the total quantity for each code, in alphabetical order of code.
      starterCode: |
        def units_sold(tables):
            ...
      solution: |
        def units_sold(tables):
            return pd.concat(tables).groupby("code")["quantity"].sum()
      difficulty: easy
      hints:
        - How would you answer this if all the rows were in a single table?
        - Stack first, then group. The argument is already a list.
        - Hand `tables` to the stacking function, group the result by code, and total the quantity.
    check:
      type: cases
      cases:
        - {call: "units_sold([march, april])", expected: 'pd.Series([14, 5, 3, 1, 4], index=["C2", "F1", "M3", "O4", "X9"])'}
        - {call: "units_sold([april])", hidden: true}
        - {call: "units_sold([april, march.head(2), april])", hidden: true}

  - id: merge
    title: Merge on a key
    subtitle: Look up every row at once
    outcomes: [data.joins]
    goal: Add columns from another table by matching a shared column.
    why: The orders know how many were sold, but only the price list knows what they cost.
    explanation: |
      Both tables have a `code` column. That is their **key**. `march.merge(plants, on="code")` pairs each
      order with the price list row that has the same code, and gives one wide table with the columns of both.

      If you know VLOOKUP from spreadsheets, this is the same idea.
    tips:
      - Compare the number of rows before and after a merge. It is the quickest check that the keys matched as you expected.
    snippet: |
      # March has 5 orders. One is for code X9, which is not in the price list.
      priced = march.merge(plants, on="code")
      print(priced[["code", "quantity", "plant", "price"]])
      len(priced)
    exercise:
      predict: {prompt: "How many rows will the merged table have?"}
      prompt: |
        Finish `revenue(orders, price_list)`, for tables like `march` and `plants`. Return one number: the total of
        `quantity` times `price` over all the orders. An order whose code is not in the price list earns nothing.
      starterCode: |
        def revenue(orders, price_list):
            ...
      solution: |
        def revenue(orders, price_list):
            priced = orders.merge(price_list, on="code")
            return (priced["quantity"] * priced["price"]).sum()
      difficulty: medium
      hints:
        - What has to happen before a quantity and its price are on the same row?
        - After merging on the key, this is ordinary column arithmetic in one table.
        - Merge the two arguments on their code, multiply the two columns of the result, and return the total.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "revenue(march, plants)", expected: "115"}
        - {call: "revenue(april, plants)", expected: "122"}
        - {call: "revenue(april, plants.head(2))", hidden: true}
        - {call: "revenue(march.tail(1), plants)", hidden: true}

  - id: left-join
    title: Keep the rows with no match
    subtitle: The left join
    outcomes: [data.joins]
    goal: Merge without losing rows, and find the ones that have no partner.
    why: The rows that fail to match are often the interesting ones, such as typing mistakes or stock that nobody buys.
    explanation: |
      A plain merge is an **inner** join, which keeps only the keys found in both tables. With `how="left"`,
      every row of the left table (the one before `.merge`) is kept. Where it has no partner, the new columns hold `NaN`.

      `.isna()` makes a mask of those gaps, and `.fillna(0)` replaces them.
    tips:
      - A key that appears twice in the right table gives two rows for each matching row on the left.
    snippet: |
      checked = march.merge(plants, on="code", how="left")
      checked[checked["price"].isna()]
    exercise:
      prompt: |
        Finish `never_ordered(orders, price_list)`. Return a list of the `plant` names in the price list that appear in
        no order, in the price list's own order. (`.tolist()` turns a Series into a list.)
      starterCode: |
        def never_ordered(orders, price_list):
            ...
      solution: |
        def never_ordered(orders, price_list):
            joined = price_list.merge(orders, on="code", how="left")
            return joined.loc[joined["quantity"].isna(), "plant"].tolist()
      difficulty: medium
      hints:
        - This time, which table's rows must all survive the merge?
        - That table goes on the left. A plant with no order then has gaps in the columns that came from the orders.
        - Left-join the orders onto the price list, keep the rows with no quantity, and return their plant column as a list.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "never_ordered(march, plants)", expected: '["orchid", "basil"]'}
        - {call: "never_ordered(april, plants)", expected: '["fern", "basil"]'}
        - {call: "never_ordered(march, plants.head(3))", hidden: true}
        - {call: "never_ordered(march.tail(1), plants)", hidden: true}

  - id: parse-dates
    title: Real dates
    subtitle: From text to something you can subtract
    outcomes: [data.timeseries]
    goal: Convert text to dates, read their parts and measure the time between them.
    why: A CSV file stores dates as text, and text does not know that April follows March.
    explanation: |
      `pd.to_datetime(column)` turns text into dates. Their parts are then behind `.dt`: `.dt.year`, `.dt.month`,
      `.dt.hour` and `.dt.day_name()`. `.dt.day_of_week` counts from 0 for Monday to 6 for Sunday.

      Subtracting dates gives lengths of time, and `.dt.days` turns those into whole numbers of days.
    tips:
      - '`03/04/2025` is March in some countries and April in others. Say which you mean, as in `format="%d/%m/%Y"`.'
    snippet: |
      ordered = pd.to_datetime(march["ordered"])
      print(ordered.dt.day_name().tolist())
      sale_ends = pd.to_datetime("2025-04-10")
      (sale_ends - ordered).dt.days
    exercise:
      prompt: |
        The shop promises to ship within a number of days. Finish `late_count(orders, promised)`, which returns how many
        orders were `shipped` **more** than `promised` days after they were `ordered`. Both columns hold text such as
        `2025-03-24`. Leave the table unchanged.
      starterCode: |
        def late_count(orders, promised):
            ...
      solution: |
        def late_count(orders, promised):
            wait = pd.to_datetime(orders["shipped"]) - pd.to_datetime(orders["ordered"])
            return (wait.dt.days > promised).sum()
      difficulty: medium
      hints:
        - What must both columns be before you can subtract them?
        - The later date minus the earlier one is a length of time. As a number of days, it can be compared with the promise.
        - Convert both columns and subtract, take the days, compare them with `promised`, and add up the mask.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "late_count(march, 3)", expected: "2"}
        - {call: "late_count(april, 5)", expected: "0"}
        - {call: "late_count(april, 1)", hidden: true}
        - {call: 'late_count(pd.DataFrame({"ordered": ["2024-12-30", "2024-02-28"], "shipped": ["2025-01-02", "2024-03-01"], "code": "F1", "quantity": [3, 5]}), 1)', hidden: true}

  - id: resample
    title: Totals over time
    subtitle: Grouping by the calendar
    outcomes: [data.timeseries]
    goal: Total dated rows by day, week or month.
    why: Orders arrive at uneven times, and a trend needs even steps.
    explanation: |
      `table.resample("W", on="ordered")` is a `groupby` for a column of real dates. It cuts the calendar, from the
      first date to the last, into equal periods: `"D"` for days, `"W"` for weeks that end on Sunday, and `"MS"` for
      months. Pick a column and a summary as usual.

      The result is labelled by date, in time order.
    tips:
      - A `TypeError` that mentions `DatetimeIndex` means that the column is still text.
    snippet: |
      dated = april.copy()  # orders on 1, 2 and 5 April
      dated["ordered"] = pd.to_datetime(dated["ordered"])
      daily = dated.resample("D", on="ordered")["quantity"].sum()
      len(daily)
    exercise:
      predict: {prompt: "April's orders fall on three different dates. How many daily totals will there be?"}
      prompt: |
        Finish `weekly_shipments(orders)`. Return a **list** of the total `quantity` that was `shipped` in each week
        (Monday to Sunday), from the first week to the last, with 0 for a week in between that had none. The dates
        arrive as text. Leave the table unchanged.
      starterCode: |
        def weekly_shipments(orders):
            ...
      solution: |
        def weekly_shipments(orders):
            dated = orders.copy()
            dated["shipped"] = pd.to_datetime(dated["shipped"])
            return dated.resample("W", on="shipped")["quantity"].sum().tolist()
      difficulty: medium
      hints:
        - Which of the two date columns does this question use?
        - Resampling needs real dates, and it makes the empty weeks for you.
        - On a copy, convert the shipping column. Resample on it by week, total the quantity, and turn the result into a list.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "weekly_shipments(march)", expected: "[8, 7]"}
        - {call: "weekly_shipments(april)", expected: "[6, 6]"}
        - call: 'weekly_shipments(pd.DataFrame({"ordered": "2024-12-27", "shipped": ["2025-01-13", "2024-12-29", "2024-12-30"], "code": "F1", "quantity": [4, 1, 2]}))'
          hidden: true
        - call: 'weekly_shipments(pd.DataFrame({"ordered": "2025-05-02", "shipped": ["2025-05-04", "2025-05-04"], "code": "F1", "quantity": [4, 1]}))'
          hidden: true

  - id: rolling
    title: Smooth out the noise
    subtitle: A window that slides along
    outcomes: [data.timeseries]
    goal: Summarize each value together with the ones just before it.
    why: Daily figures jump about, and a moving average shows where they are heading.
    explanation: |
      `series.rolling(3)` looks at each value together with the two before it. Follow it with a summary, such as
      `.mean()` or `.sum()`, to get one result for each position.

      The first two results are `NaN`, because their window is not full yet. Summaries such as `.max()` pass over them.
    tips:
      - A window counts rows, not days. Resample first, so that every day has its row.
    snippet: |
      visitors = pd.Series([12, 30, 9, 33, 18, 42])
      visitors.rolling(3).mean()
    exercise:
      prompt: |
        The shop wants enough boxes for its worst rush. Finish `biggest_rush(daily, days)`. `daily` is a Series with one
        total for each day, and is at least `days` long. Return the largest total of any `days` days in a row.
      starterCode: |
        def biggest_rush(daily, days):
            return ...
      solution: |
        def biggest_rush(daily, days):
            return daily.rolling(days).sum().max()
      difficulty: medium
      hints:
        - How wide is the window, and which summary belongs inside it?
        - There are two summaries. One totals each window, and the other chooses among those totals.
        - Roll over `daily` with the given width, add up each window, and take the largest result.
    check:
      type: cases
      cases:
        - {call: "biggest_rush(pd.Series([9, 0, 6, 7, 1]), 2)", expected: "13"}
        - {call: "biggest_rush(pd.Series([9, 0, 6, 7, 1]), 3)", expected: "15"}
      generate: |
        def generate(rng, size):
            daily = [rng.randint(0, 20) for _ in range(size + 1)]
            return f"biggest_rush(pd.Series({daily}), {rng.randint(1, len(daily))})"
review:
  - id: review-stock-left
    title: Stock that is left
    outcome: data.joins
    exercise:
      prompt: |
        `stock` has the columns `code` and `held`. `sold` has `code` and `quantity`, with at most one row for a code.
        Write `stock_left(stock, sold)`. Return a DataFrame with the columns `code` and `left` (held minus sold), with
        every row of `stock` in its own order, even those that sold nothing.
      starterCode: |
        def stock_left(stock, sold):
            ...
      solution: |
        def stock_left(stock, sold):
            joined = stock.merge(sold, on="code", how="left")
            joined["left"] = joined["held"] - joined["quantity"].fillna(0)
            return joined[["code", "left"]]
      difficulty: medium
      hints:
        - What does a plain merge do to a plant that never sold?
        - A left join keeps it, but with a missing quantity, and subtracting a missing value gives a missing value.
        - Left-join the sales onto the stock, fill the missing quantities with zero as you subtract, and pick the two columns.
    check:
      type: cases
      cases:
        - call: 'stock_left(pd.DataFrame({"code": ["F1", "B5"], "held": [10, 8]}), pd.DataFrame({"code": ["F1"], "quantity": [3]}))'
          expected: 'pd.DataFrame({"code": ["F1", "B5"], "left": [7, 8]})'
        - call: 'stock_left(pd.DataFrame({"code": ["M3", "C2", "O4"], "held": [2, 9, 4]}), pd.DataFrame({"code": ["X9", "O4", "M3"], "quantity": [1, 3, 2]}))'
          hidden: true
  - id: review-weekend-orders
    title: Weekend orders
    outcome: data.timeseries
    exercise:
      prompt: |
        Write `weekend_units(orders)`. The `ordered` column holds dates as text, such as `2025-03-24`. Return the total
        `quantity` of the orders placed on a Saturday or a Sunday.
      starterCode: |
        def weekend_units(orders):
            ...
      solution: |
        def weekend_units(orders):
            weekday = pd.to_datetime(orders["ordered"]).dt.day_of_week
            return orders.loc[weekday >= 5, "quantity"].sum()
      difficulty: medium
      hints:
        - How can pandas tell you which day of the week a date is?
        - Real dates know their weekday, by name or by a number that starts at 0 on Monday.
        - Convert the column, make a mask for the last two days of the week, and total the quantity of those rows.
    check:
      type: cases
      cases:
        - {call: "weekend_units(march.copy())", expected: "7"}
        - {call: "weekend_units(april.copy())", expected: "4"}
      generate: |
        def generate(rng, size):
            dates = [f"2025-06-{rng.randint(1, 30):02}" for _ in range(size + 3)]
            table = {"ordered": dates, "quantity": [rng.randint(1, 9) for _ in dates]}
            return f"weekend_units(pd.DataFrame({table}))"
