meta:
  id: pandas-cleaning
  title: Clean messy data
  outcomes: [data.cleaning]
  prerequisites: [data.filtering]
  packages: [pandas]
  keywords: [pandas, data cleaning, missing values, NaN, null values, blank cells, fillna, dropna, remove duplicates, to_numeric, convert types, str methods, messy csv, data wrangling]
  level: intermediate
  minutes: 45
intro:
  direction: Turn the answers that people typed into a pottery class's sign-up form into a table that you can trust.
  benefits:
    - Spot blanks, stray spaces and repeats before they spoil a total.
    - Rescue numbers that were read as text.
  diagram:
    steps:
      - {label: Find the gaps, detail: "Count what is missing, then drop or fill it."}
      - {label: Tidy the text, detail: One spelling for each thing.}
      - {label: Fix the types, detail: Make numbers into numbers.}
      - {label: Remove repeats, detail: One row for each person.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "signups.csv, in the order that the forms arrived"}
setup: |
  import pandas as pd

  signups = pd.read_csv("signups.csv")
files:
  signups.csv: |
    name,email,course,age,paid
    Mara,mara@example.com,Wheel,34,$45
    Joon,joon@example.com,wheel ,,45
    Priya,,Glazing,29,$30
    Olu,olu@example.com, GLAZING,51,later
    Mara,MARA@example.com,Glazing,34,30
    Sven,sven@example.com,,,
    Ana,ana@example.com,Wheel,23,$22.50
    Olu,olu@example.com, GLAZING,51,later
sections:
  - id: find-missing
    title: Find what is missing
    subtitle: Meet NaN
    goal: Count the blank cells in a table.
    why: You cannot judge a result until you know how much data is behind it.
    explanation: |
      pandas shows an empty cell as `NaN`, short for "not a number". In your own code you can write a missing
      value as `None`.

      `.isna()` gives a mask that is `True` where a value is missing, and `.notna()` gives the opposite. On a whole
      table, `.isna().sum()` counts the gaps in each column.
    tips:
      - Comparing with `==` never finds a `NaN`, which is not even equal to itself. Use `.isna()`.
    snippet: |
      print(signups.isna().sum())
      ages = pd.Series([20, None, 40])
      print(ages.mean())
    exercise:
      predict: {prompt: "What will the last line print as the mean of 20, a missing value and 40?"}
      prompt: |
        Finish `percent_missing(table, column)`, which returns the percentage (0 to 100) of rows that have no value
        in the named column. Do not round. The table has at least one row.
      starterCode: |
        def percent_missing(table, column):
            return ...
      solution: |
        def percent_missing(table, column):
            return table[column].isna().sum() / len(table) * 100
      difficulty: easy
      hints:
        - Which two counts do you need for a percentage?
        - Adding up a mask counts its True values. The column's name is in a variable, so it needs no quotes.
        - Count the missing values in that one column, divide by the number of rows, and scale up to a hundred.
    check:
      type: cases
      cases:
        - {call: 'percent_missing(signups, "age")', expected: "25.0"}
        - {call: 'percent_missing(signups, "name")', expected: "0.0"}
        - {call: 'percent_missing(signups.head(3), "email")', hidden: true}
        - {call: 'percent_missing(pd.DataFrame({"note": [None, None]}), "note")', hidden: true}

  - id: drop-or-fill
    title: Drop it or fill it
    subtitle: A decision for each column
    goal: Remove the rows that you cannot use, and fill the gaps that you can live with.
    why: Dropping every imperfect row can throw away most of your data.
    explanation: |
      - `table.dropna(subset=["course"])` leaves out the rows that have no course. Without `subset`, a gap in
        *any* column loses the row.
      - `column.fillna(value)` puts a value in the gaps. The median is a common choice for numbers, since one
        extreme value hardly moves it.

      Both give a new object, so assign the result. Take a `.copy()` before you change a column of a table that you were handed.
    tips:
      - Fill with 0 only when a blank really means zero. An age of 0 would drag the average down.
    snippet: |
      print("Rows:", len(signups), "| with no gaps at all:", len(signups.dropna()))
      tidy = signups.dropna(subset=["paid"]).copy()
      tidy["email"] = tidy["email"].fillna("unknown")
      tidy
    exercise:
      prompt: |
        Finish `reachable(table)`. First leave out the rows with no `email`. Then fill each missing `age` with the
        median age of the rows that **remain**. Return the resulting table, and leave the one passed in unchanged.
      starterCode: |
        def reachable(table):
            ...
      solution: |
        def reachable(table):
            result = table.dropna(subset=["email"]).copy()
            result["age"] = result["age"].fillna(result["age"].median())
            return result
      difficulty: medium
      hints:
        - Which table should the median come from, the one before the drop or the one after it?
        - Dropping can be limited to one column. Filling gives a new column, which has to be stored back.
        - Drop on the email column and copy the result. Replace its age column with a filled version, and return the table.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "len(reachable(signups))", expected: "7"}
        - call: 'reachable(pd.DataFrame({"email": ["a", None, "c", "d"], "age": [20, 90, None, 30]}))'
          expected: 'pd.DataFrame({"email": ["a", "c", "d"], "age": [20.0, 25.0, 30.0]})'
        - {call: "reachable(signups)", hidden: true}

  - id: tidy-text
    title: Tidy the text
    subtitle: One spelling for each thing
    goal: Clean a whole column of text with `.str`.
    why: To a computer, `Wheel` and `wheel` are two different courses.
    explanation: |
      Text methods live behind `.str`, and apply to every value in the column:

      | Method | Does |
      |---|---|
      | `.str.strip()` | removes spaces from both ends |
      | `.str.lower()`, `.str.upper()`, `.str.title()` | changes the capitals |
      | `.str.replace("old", "new")` | swaps one piece of text for another |

      Each gives a new Series, so you can chain them. Write `.str` again for every step. Missing values stay missing.
    tips:
      - "`.value_counts()` is the quickest way to see whether a column has several spellings of the same thing."
    snippet: |
      print("Spellings before:", signups["course"].nunique())
      signups["course"].str.strip().str.title().value_counts()
    exercise:
      prompt: |
        People typed their gift voucher codes in many ways. Finish `tidy_codes(codes)`, which takes a Series of text
        and returns a Series in which each code is in capitals, with no spaces and no hyphens anywhere.
        A missing code stays missing.
      starterCode: |
        def tidy_codes(codes):
            return ...
      solution: |
        def tidy_codes(codes):
            return codes.str.upper().str.replace(" ", "").str.replace("-", "")
      difficulty: medium
      hints:
        - Would stripping reach a space in the middle of a code?
        - Replacing something with empty text removes it wherever it is.
        - Chain three steps on `codes`, each with its own `.str`. One changes the capitals, and two remove a character.
    check:
      type: cases
      cases:
        - {call: 'tidy_codes(pd.Series(["clay-10", " Clay 10 "]))', expected: 'pd.Series(["CLAY10", "CLAY10"])'}
        - {call: 'tidy_codes(pd.Series(["KILN5"]))', expected: 'pd.Series(["KILN5"])'}
        - {call: 'tidy_codes(pd.Series(["a-b-c  1", "- x -"]))', hidden: true}
        - {call: 'tidy_codes(pd.Series(["mug-2", None])).isna().tolist()', hidden: true, message: "A missing code should stay missing."}

  - id: fix-types
    title: Numbers stuck as text
    subtitle: Convert what can be converted
    goal: Turn a column of text into numbers.
    why: One stray word or currency sign makes pandas read a whole column as text.
    explanation: |
      `table.dtypes` shows each column's type. If a column of numbers says `object` or `str`, it holds text.

      `pd.to_numeric(column)` converts it, and stops with an error at the first value that is not a number. With
      `errors="coerce"`, such values become `NaN` instead. Remove signs and units first, or good values will be lost too.
    tips:
      - After coercing, count the `NaN` values to see how much you lost.
    snippet: |
      guests = pd.Series(["2", "1", "maybe", "3"])
      print(pd.to_numeric(guests, errors="coerce"))
      pd.Series(["2", "1", "3"]).sum()
    exercise:
      predict: {prompt: "The last line adds up a column that was never converted. What will it show?"}
      prompt: |
        Finish `total_paid(paid)`. It takes a Series of text such as `"$45"`, `"30"` or `"later"`, and returns the total
        as a number. An amount may have a dollar sign. Other words and blanks count for nothing.
      starterCode: |
        def total_paid(paid):
            ...
      solution: |
        def total_paid(paid):
            amounts = pd.to_numeric(paid.str.replace("$", ""), errors="coerce")
            return amounts.sum()
      difficulty: medium
      hints:
        - What would become of `"$45"` if you converted it straight away?
        - Clean the text first and convert second. A sum passes over missing values by itself.
        - Replace the dollar sign with nothing, convert while coercing errors, and return the sum.
    check:
      type: cases
      cases:
        - {call: 'total_paid(pd.Series(["$45", "30", "later"]))', expected: "75"}
        - {call: 'total_paid(signups["paid"])', expected: "172.5"}
        - {call: 'total_paid(pd.Series(["cash", "no"]))', hidden: true}
        - {call: 'total_paid(pd.Series(["$0.75", None, "next week", "120"]))', hidden: true}

  - id: duplicates
    title: Remove repeats
    subtitle: Decide what counts as the same
    goal: Keep one row for each person.
    why: A form sent twice books two seats and counts the fee twice.
    explanation: |
      `.duplicated()` marks the rows that repeat an earlier row exactly, and `.drop_duplicates()` leaves them out.

      Often only one column decides who is who. Name it with `subset=[...]`. pandas keeps the first row of each
      kind, unless you ask for `keep="last"`.
    tips:
      - Tidy the text before you look for repeats. A single capital letter hides one.
    snippet: |
      print("Exact repeats:", signups.duplicated().sum())
      signups.drop_duplicates(subset=["name"])
    exercise:
      prompt: |
        When someone signs up again, their **latest** form is the one that counts. Finish `latest_forms(table)`:

        - Leave out the rows that have no `email`.
        - Put the emails in small letters, with no spaces at either end.
        - Keep only the last row for each email.

        Return the table with its rows in their original order, and leave the one passed in unchanged.
      starterCode: |
        def latest_forms(table):
            ...
      solution: |
        def latest_forms(table):
            result = table.dropna(subset=["email"]).copy()
            result["email"] = result["email"].str.strip().str.lower()
            return result.drop_duplicates(subset=["email"], keep="last")
      difficulty: hard
      hints:
        - Mara typed her email in two ways. Which step has to come before pandas can see that they match?
        - Store the cleaned emails back in the table. Then compare on that column alone, and say which row to keep.
        - Drop the missing emails and copy, overwrite the email column with its tidy form, and return the table without duplicates, keeping the last.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'latest_forms(signups)["name"].tolist()', expected: '["Joon", "Mara", "Sven", "Ana", "Olu"]'}
        - call: 'latest_forms(pd.DataFrame({"email": ["a@example.com", " A@example.com"], "course": ["Wheel", "Glazing"]}))'
          expected: 'pd.DataFrame({"email": ["a@example.com"], "course": ["Glazing"]})'
        - {call: "latest_forms(signups).reset_index(drop=True)", hidden: true}
        - {call: 'latest_forms(pd.DataFrame({"email": ["b@example.com ", "b@example.com", None], "age": [1, 2, 3]}))', hidden: true}
review:
  - id: review-weights
    title: Weights with units
    outcome: data.cleaning
    exercise:
      prompt: |
        Write `average_weight(weights)`. It takes a Series of text such as `"2kg"`, `"1.5 KG"` or `"3"`, and returns the mean
        as a number, without rounding. Values that are blank or unreadable must not count at all. At least one is readable.
      starterCode: |
        def average_weight(weights):
            ...
      solution: |
        def average_weight(weights):
            digits = weights.str.lower().str.replace("kg", "")
            return pd.to_numeric(digits, errors="coerce").mean()
      difficulty: medium
      hints:
        - How can one replacement remove the unit, however it is capitalized?
        - Make the capitals uniform, remove the unit, and let unreadable values become missing. A mean skips those.
        - Chain two text steps on the Series, convert the result while coercing errors, and return its mean.
    check:
      type: cases
      cases:
        - {call: 'average_weight(pd.Series(["2kg", "1.5 KG", "heavy", "4"]))', expected: "2.5"}
        - {call: 'average_weight(pd.Series(["3Kg", None]))', expected: "3.0"}
        - {call: 'average_weight(pd.Series(["0 kg", "10kG", "?", "1"]))', hidden: true}
  - id: review-course-list
    title: A clean class list
    outcome: data.cleaning
    exercise:
      prompt: |
        Write `class_list(table)`. Return a DataFrame with just the columns `name` and `course`. Each course has no spaces
        at its ends and is in small letters, and a missing course becomes `"undecided"`. Where the same name and course
        then appear more than once, keep the first. Leave the table passed in unchanged.
      starterCode: |
        def class_list(table):
            ...
      solution: |
        def class_list(table):
            result = table[["name", "course"]].copy()
            result["course"] = result["course"].str.strip().str.lower().fillna("undecided")
            return result.drop_duplicates()
      difficulty: medium
      hints:
        - In which order must you pick columns, tidy and remove repeats?
        - Repeats only show once the other columns are gone and the spellings match.
        - Copy the two columns, overwrite the course with a stripped, lowered and filled version, and drop the duplicates last.
    check:
      type: cases
      arguments: unchanged
      cases:
        - call: 'class_list(pd.DataFrame({"name": ["Bo", "Bo", "Li"], "course": ["Wheel ", "wheel", None], "age": [30, 31, 40]}))'
          expected: 'pd.DataFrame({"name": ["Bo", "Li"], "course": ["wheel", "undecided"]})'
        - {call: "class_list(signups)", hidden: true}
