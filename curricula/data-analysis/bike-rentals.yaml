meta:
  id: bike-rentals
  title: "Project: who rides the town's bikes?"
  outcomes: [data.project]
  prerequisites: [data.cleaning, data.joins]
  packages: [pandas]
  keywords: [pandas, data analysis project, exploratory data analysis, EDA, bike sharing, rentals, clean and merge, peak hours, export to csv, to_csv, report, portfolio project]
  level: intermediate
  minutes: 70
  project: true
intro:
  direction: The town has tried shared bikes for two weeks. Take the raw export from the docks all the way to a report for the council.
  benefits:
    - Carry one analysis from a messy file to a saved result.
    - Keep your cleaning rules in a function that you can run on the next export.
  diagram:
    steps:
      - {label: Audit, detail: Measure what is wrong with the export.}
      - {label: Clean, detail: Write the rules once.}
      - {label: Ask, detail: "When, where and in what weather?"}
      - {label: Report, detail: Save a table that others can open.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "rides.csv, stations.csv and rain.csv, made up for this project"}
      - {label: Order, detail: The later steps use your clean function from the second.}
setup: |
  import pandas as pd

  raw = pd.read_csv("rides.csv")
  stations = pd.read_csv("stations.csv")
  rain = pd.read_csv("rain.csv")
files:
  rides.csv: {path: data/rides.csv}
  rain.csv: {path: data/rain.csv}
  stations.csv: |
    station_id,station,docks
    S1,Railway Station,20
    S2,Market Square,10
    S3,Riverside Park,8
    S4,Hospital,12
    S5,Hilltop,10
sections:
  - id: audit
    title: Audit the export
    subtitle: Look before you fix
    goal: Count the problems in the raw data.
    why: If you throw rows away, the council will ask how many, and why.
    explanation: |
      Each row of `raw` should be one ride: its id, when and where it started, the kind of rider (`member` or
      `casual`) and how many minutes it lasted.

      Start any new file with three questions. Are the types what you expect? Do the categories have one spelling
      each? Is anything repeated? The example asks the first two.
    tips:
      - Never edit the raw file by hand. Fixes that are written as code can be checked, and run again.
    snippet: |
      print(raw.dtypes)
      print(raw["rider"].value_counts())
      raw.head(8)
    exercise:
      prompt: |
        Without changing `raw`, store three counts:

        - `repeats`: the rows that exactly repeat an earlier row.
        - `unreadable`: the rows whose `minutes` is blank or is not a number.
        - `too_long`: the rows whose `minutes` is a number above 180.
      starterCode: |
        repeats = ...
        unreadable = ...
        too_long = ...
      solution: |
        repeats = raw.duplicated().sum()
        minutes = pd.to_numeric(raw["minutes"], errors="coerce")
        unreadable = minutes.isna().sum()
        too_long = (minutes > 180).sum()
      difficulty: easy
      hints:
        - What mask would be True for each kind of problem?
        - Coercing a column to numbers turns words into missing values, so blanks and words can be counted together.
        - Add up the duplicate mask for the first count. Keep the converted minutes in a variable, and make two masks from it for the others.
    check: {type: variable, name: [repeats, unreadable, too_long]}

  - id: clean
    title: Write the rules once
    subtitle: One function from raw to ready
    goal: Put every cleaning step in a function.
    why: The next export will have the same faults, and you will fix it with one call.
    explanation: |
      The operator explains the odd values. A ride of 0 minutes is a bike put straight back, and one of over three hours
      is a bike that was not docked properly. Neither is a real journey.

      Before you drop rows, see how much they matter. The example compares the mean with the median.
    tips:
      - "`.between` is `False` for a missing value, so one range filter also removes the unreadable rows."
    snippet: |
      lengths = pd.Series([10, 12, 8, 1440, 10])  # one bike was left out for a day
      print("Mean:", lengths.mean())
      print(lengths.median())
    exercise:
      predict: {prompt: "One undocked bike drags the mean up to 296 minutes. What will the last line print for the median?"}
      prompt: |
        Finish `clean(table)`. It returns a new table with the same columns, and rows in the same order, in which:

        1. Exact repeats of an earlier row are gone.
        2. `started` holds real dates and times.
        3. `rider` is in small letters, with no spaces at either end.
        4. `minutes` holds numbers, and only rides of 1 to 180 minutes (both included) remain.
      starterCode: |
        def clean(table):
            ...
      solution: |
        def clean(table):
            rides = table.drop_duplicates().copy()
            rides["started"] = pd.to_datetime(rides["started"])
            rides["rider"] = rides["rider"].str.strip().str.lower()
            rides["minutes"] = pd.to_numeric(rides["minutes"], errors="coerce")
            return rides[rides["minutes"].between(1, 180)]
      difficulty: medium
      hints:
        - Which of the rules remove rows, and which replace a column?
        - Work on a copy and store each converted column back under its own name. A range can only be tested on numbers.
        - Drop the duplicates and copy, overwrite the three columns one line each, and return the rows whose minutes are in range.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "len(clean(raw))", expected: "134"}
        - {call: 'sorted(set(clean(raw)["rider"]))', expected: '["casual", "member"]'}
        - {call: 'clean(raw)["started"].dt.hour.head(3).tolist()', expected: "[7, 8, 8]"}
        - {call: "clean(raw).reset_index(drop=True)", hidden: true}
        - call: 'clean(raw.head(5).assign(minutes=["181", "180", "1", "-4", "lost"], rider=" Casual"))'
          hidden: true

  - id: peak-hours
    title: When do they ride?
    subtitle: Two kinds of rider, two rhythms
    goal: Find the busiest hour for each kind of rider.
    why: The van that refills the docks has to come before the rush.
    explanation: |
      A timestamp is nearly unique, so counting timestamps tells you nothing. Take out the part that repeats,
      such as the weekday or the hour, and count that.

      Do it for each kind of rider separately. Two different habits, added together, can look like no pattern at all.
    tips:
      - The parts of a date are behind `.dt`, such as `.dt.hour` and `.dt.day_name()`.
    snippet: |
      weekday = pd.to_datetime(raw["started"]).dt.day_name()
      weekday.value_counts()
    exercise:
      prompt: |
        Finish `peak_hour(rides, rider)`. `rides` is a cleaned table. Return the hour of the day (0 to 23) in which that
        kind of rider started the most rides. There is always one clear winner.
      starterCode: |
        def peak_hour(rides, rider):
            ...
      solution: |
        def peak_hour(rides, rider):
            theirs = rides[rides["rider"] == rider]
            return theirs["started"].dt.hour.value_counts().idxmax()
      difficulty: medium
      hints:
        - Which rows count, and which part of their start time?
        - After you count the hours, the hours are the labels and the counts are the values.
        - Filter on the rider, take the hour of the start column, count its values, and return the label of the largest count.
    check:
      type: cases
      cases:
        - {call: 'peak_hour(clean(raw), "member")', expected: "8"}
        - {call: 'peak_hour(clean(raw), "casual")', expected: "14"}
        - call: 'peak_hour(pd.DataFrame({"ride_id": range(1, 8), "station_id": "S1", "rider": ["member", "casual", "casual", "member", "member", "casual", "casual"], "started": pd.to_datetime(["2025-07-01 06:10", "2025-07-01 06:20", "2025-07-01 06:30", "2025-07-01 23:05", "2025-07-02 23:59", "2025-07-03 06:00", "2025-07-03 09:00"]), "minutes": [90, 5, 5, 5, 5, 5, 5]}), "member")'
          hidden: true

  - id: station-load
    title: Where are the docks stretched?
    subtitle: A fair comparison between stations
    goal: Join ride counts to the station list and rank the stations.
    why: A big station has more rides just because it is big. Rides per dock shows where the pressure is.
    explanation: |
      Summarize first and merge second. Boil the rides down to one row for each station, and then attach that small
      table to the station list.

      Grouping only knows the stations that appear in the rides. A station that nobody used is a finding too,
      so make sure that it survives.
    tips:
      - "`.reset_index(name=\"...\")` turns a Series of group results into a table, and names its new column."
    snippet: |
      last_used = raw.groupby("station_id")["started"].max().reset_index(name="last_used")
      print(len(stations), "stations, of which", len(last_used), "appear in the rides")
      last_used
    exercise:
      prompt: |
        Finish `station_load(rides, stations)`. Return a DataFrame with one row for **every** station and the columns
        `station`, `rides` (how many started there, 0 if none) and `per_dock` (rides divided by `docks`, not rounded).
        Put the highest `per_dock` first.
      starterCode: |
        def station_load(rides, stations):
            ...
      solution: |
        def station_load(rides, stations):
            counts = rides.groupby("station_id").size().reset_index(name="rides")
            load = stations.merge(counts, on="station_id", how="left")
            load["rides"] = load["rides"].fillna(0)
            load["per_dock"] = load["rides"] / load["docks"]
            return load.sort_values("per_dock", ascending=False)[["station", "rides", "per_dock"]]
      difficulty: hard
      hints:
        - Which table has a row for Hilltop, and which side of the merge must it be on?
        - Make a small table of counts, left-join it to the stations, and turn the gap into a zero before you divide.
        - Take the size of each station's group as a column named rides. Merge, fill, add the ratio, sort going down, and pick the three columns.
    check:
      type: cases
      cases:
        - call: 'station_load(clean(raw), stations.copy())["station"].tolist()'
          expected: '["Riverside Park", "Market Square", "Railway Station", "Hospital", "Hilltop"]'
        - {call: 'station_load(clean(raw), stations.copy())["rides"].tolist()', expected: "[42, 28, 46, 18, 0]"}
        - {call: "station_load(clean(raw), stations.copy()).reset_index(drop=True)", hidden: true}
        - {call: "station_load(clean(raw), stations.assign(docks=[3, 40, 9, 7, 5])).reset_index(drop=True)", hidden: true}

  - id: rain-effect
    title: Does rain keep them home?
    subtitle: Join two sources by date
    goal: Compare the number of rides on wet and dry days.
    why: The council wants to know what to expect in autumn.
    explanation: |
      The weather has one row for each day, so the rides need one row for each day too. `.dt.normalize()` sets every
      timestamp to midnight, which leaves just its date to group by. To merge on dates, both sides must be real dates.

      Watch for a day so wet that nobody rode. It has no rows in the rides, and leaving it out would make rain look
      less harmful than it is.
    tips:
      - Two weeks is a small sample. Report the difference as a first sign, along with the number of days behind it.
    snippet: |
      ride_dates = pd.to_datetime(raw["started"]).dt.normalize()
      print(len(rain), "days of weather,", ride_dates.nunique(), "days with rides")
      rain.sort_values("rain_mm", ascending=False).head(3)
    exercise:
      prompt: |
        Finish `rides_per_day(rides, rain, wet_from)`. A day is wet if its `rain_mm` is at least `wet_from`, and dry
        otherwise. Return a list of two numbers: the mean number of rides on a dry day, then on a wet day, not rounded.
        Every day in `rain` counts, even one with no rides. Its `date` column is text, and both kinds of day occur.
      starterCode: |
        def rides_per_day(rides, rain, wet_from):
            ...
      solution: |
        def rides_per_day(rides, rain, wet_from):
            counts = rides.groupby(rides["started"].dt.normalize()).size().reset_index(name="rides")
            days = rain.copy()
            days["started"] = pd.to_datetime(days["date"])
            days = days.merge(counts, on="started", how="left")
            daily = days["rides"].fillna(0)
            wet = days["rain_mm"] >= wet_from
            return [daily[~wet].mean(), daily[wet].mean()]
      difficulty: hard
      hints:
        - What would one table look like that had each day's rainfall and ride count side by side?
        - This has the same shape as the station question, with dates as the key. The weather is the table whose rows must all stay.
        - Count the rides for each date. Convert the dates in a copy of `rain`, left-join the counts and fill with zero. Then average under a wet mask and its opposite.
    check:
      type: cases
      cases:
        - {call: "rides_per_day(clean(raw), rain.copy(), 5)", expected: "[122 / 11, 4.0]"}
        - {call: "rides_per_day(clean(raw), rain.copy(), 1)[1]", expected: "4.4"}
        - {call: "rides_per_day(clean(raw), rain.copy(), 11)", hidden: true, message: "A day with exactly `wet_from` mm is wet."}
        - {call: "rides_per_day(clean(raw).head(20), rain.head(5).copy(), 1.2)", hidden: true}

  - id: save-report
    title: Hand it over
    subtitle: A file that opens in any spreadsheet
    goal: Save a summary table as a CSV file.
    why: The people who decide will not open your notebook.
    explanation: |
      `table.to_csv("name.csv", index=False)` writes a table to a file. `index=False` leaves out the row labels. That is right
      for plain row numbers, but after a `groupby` the labels are your group names, so move them into a column first.

      Read the file back once before you send it.
    tips:
      - "`to_csv` replaces a file of the same name without asking, so never give it the name of your raw data."
    snippet: |
      rain[rain["rain_mm"] > 0].to_csv("wet_days.csv", index=False)
      pd.read_csv("wet_days.csv")
    exercise:
      prompt: |
        From the **cleaned** rides, write `riders.csv`. It has one row for each kind of rider, in alphabetical order, and exactly
        these columns: `rider`, `rides` (how many) and `typical_minutes` (the median length).
      starterCode: |
        rides = clean(raw)
        # Summarize the rides, then save the summary.
      solution: |
        rides = clean(raw)
        summary = rides.groupby("rider").agg(rides=("minutes", "size"), typical_minutes=("minutes", "median"))
        summary.reset_index().to_csv("riders.csv", index=False)
      difficulty: medium
      hints:
        - After grouping, where are the words member and casual kept?
        - Named summaries give the two number columns. The rider has to become a column, or it is lost along with the index.
        - Group by rider and aggregate a size and a median. Reset the index, and save without the row numbers.
    check:
      type: asserts
      code: |
        saved = pd.read_csv("riders.csv")
        assert list(saved.columns) == ["rider", "rides", "typical_minutes"]
        assert saved["rider"].tolist() == ["casual", "member"]
      tests:
        - code: assert pd.read_csv("riders.csv")["rides"].tolist() == [48, 86]
          hidden: true
          message: Count each kind of rider's rows in the cleaned table.
        - code: assert pd.read_csv("riders.csv")["typical_minutes"].tolist() == [30, 12]
          hidden: true
          message: The typical length is the median of the cleaned minutes.
review:
  - id: review-fares
    title: What the rides earned
    outcome: data.project
    exercise:
      prompt: |
        `trips` has the columns `ride_id`, `rider` and `minutes`. `fares` has `rider` (in small letters) and `per_minute`.
        Write `income(trips, fares)`, which returns the total of minutes times fare. In `trips`, a `ride_id` may be repeated
        (count only its first row), and `rider` may have capitals or spaces at its ends.
      starterCode: |
        def income(trips, fares):
            ...
      solution: |
        def income(trips, fares):
            once = trips.drop_duplicates(subset=["ride_id"]).copy()
            once["rider"] = once["rider"].str.strip().str.lower()
            priced = once.merge(fares, on="rider")
            return (priced["minutes"] * priced["per_minute"]).sum()
      difficulty: hard
      hints:
        - What happens in a merge to a row whose key is spelled differently?
        - Clean before you join. Otherwise some rides vanish and others are charged twice.
        - Drop the repeated ids, tidy the rider column, merge with the fares, and total the product of the two number columns.
    check:
      type: cases
      cases:
        - call: |
            trips = pd.DataFrame({"ride_id": [1, 1, 2], "rider": ["member", "member", "Casual "], "minutes": [10, 10, 20]})
            income(trips, pd.DataFrame({"rider": ["member", "casual"], "per_minute": [0.1, 0.25]}))
          expected: "6.0"
        - call: |
            trips = pd.DataFrame({"ride_id": [7, 8, 7, 9], "rider": [" STAFF", "member", "staff", "member"], "minutes": [4, 6, 50, 6]})
            income(trips, pd.DataFrame({"rider": ["member", "staff", "casual"], "per_minute": [2, 3, 9]}))
          hidden: true
  - id: review-busiest-weekday
    title: The day with the most riding
    outcome: data.project
    exercise:
      prompt: |
        Write `biggest_weekday(trips)`. Both `started` and `minutes` hold text, and minutes that are not a number count for
        nothing. Return the name of the weekday, such as `"Monday"`, with the greatest total of minutes. There is one clear winner.
      starterCode: |
        def biggest_weekday(trips):
            ...
      solution: |
        def biggest_weekday(trips):
            weekday = pd.to_datetime(trips["started"]).dt.day_name()
            minutes = pd.to_numeric(trips["minutes"], errors="coerce")
            return minutes.groupby(weekday).sum().idxmax()
      difficulty: medium
      hints:
        - Which two conversions come before any grouping?
        - Several dates can share a weekday, so group by the day's name. The answer is a label, not a total.
        - Make a column of day names and a column of coerced numbers. Total the numbers for each name, and return the label of the largest.
    check:
      type: cases
      cases:
        - call: 'biggest_weekday(pd.DataFrame({"started": ["2025-06-02 08:00", "2025-06-03 09:30", "2025-06-09 17:15"], "minutes": ["20", "30", "15"]}))'
          expected: '"Monday"'
        - call: 'biggest_weekday(pd.DataFrame({"started": ["2025-06-06 08:00", "2025-06-06 09:00", "2025-06-07 11:00"], "minutes": ["9", "error", "12"]}))'
          expected: '"Saturday"'
        - {call: "biggest_weekday(raw.copy())", hidden: true}
