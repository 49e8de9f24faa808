meta:
  id: sql-queries
  title: Asking a database with SQL
  outcomes: [sql.select]
  prerequisites: [python.strings]
  keywords: [sql, sqlite, database, select, where, order by, limit, like, 'null', distinct, query a table, filter rows]
  level: beginner
  minutes: 40
intro:
  direction: An animal shelter keeps its residents in a database. In SQL you describe the rows you want, and the database works out how to find them.
  diagram:
    steps:
      - {label: SELECT, detail: Name the columns that you want.}
      - {label: FROM, detail: Name the table that they are in.}
      - {label: WHERE, detail: Keep only some of the rows.}
      - {label: ORDER BY, detail: Put the result in order.}
    runtime:
      - {label: Libraries, detail: 'Only sqlite3, which comes with Python.'}
      - {label: Data, detail: 'The table pets, with the columns name, kind, age, kilos and adopted_on. It lives in memory, so you cannot break anything.'}
setup: |
  import sqlite3
  from contextlib import closing
  from pathlib import Path


  def run(query, change=""):
      """The query's rows, from a fresh copy of the database. The SQL in `change` alters that copy first."""
      with closing(sqlite3.connect(":memory:")) as db:
          db.executescript(Path("shelter.sql").read_text(encoding="utf-8") + change)
          return db.execute(query).fetchall()
files:
  shelter.sql: |
    CREATE TABLE pets (name TEXT, kind TEXT, age INTEGER, kilos REAL, adopted_on TEXT);
    INSERT INTO pets VALUES
      ('Biscuit', 'dog', 3, 12.5, NULL),
      ('Mochi', 'cat', 1, 3.0, '2025-03-02'),
      ('Pepper', 'dog', 9, 28.0, NULL),
      ('Clover', 'rabbit', 2, 1.5, NULL),
      ('Miso', 'cat', 11, 5.5, NULL),
      ('Bruno', 'dog', 1, 8.0, '2025-04-19'),
      ('Olive', 'cat', 2, 4.0, '2024-12-07');
sections:
  - id: select
    title: Choose columns
    subtitle: SELECT and FROM
    goal: Fetch and calculate columns from a table.
    why: Nearly every question that you will ask a database starts with these two words.
    explanation: |
      A database keeps data in **tables**, with a row for each thing and a column for each fact.
      `SELECT name, age FROM pets` asks for two columns of every row, and `*` asks for all of them. You can also
      select a calculation, such as `age + 1`.

      A query is a Python string. This lesson's `run(query)` sends it to SQLite and gives you a list of rows, each
      in round brackets.
    tips:
      - SQL's own words work in any case. Writing them in capitals makes a query easier to read.
    snippet: |
      run("SELECT * FROM pets")
    exercise:
      prompt: |
        A pet gets 20 grams of food a day for each kilo that it weighs. Write the query `food_query`, which gives
        every pet's name and its grams of food, in that order of columns.
      starterCode: |
        food_query = "SELECT name FROM pets"

        run(food_query)
      solution: |
        food_query = "SELECT name, kilos * 20 FROM pets"
      difficulty: easy
      hints:
        - Which column is the amount of food worked out from?
        - The list after `SELECT` can hold calculations as well as column names, with commas between them.
        - Add a second entry after the name, in which the weight column is multiplied.
    check:
      type: cases
      cases:
        - call: "sorted(run(food_query))"
          expected: "[('Biscuit', 250.0), ('Bruno', 160.0), ('Clover', 30.0), ('Miso', 110.0), ('Mochi', 60.0), ('Olive', 80.0), ('Pepper', 560.0)]"
        - {call: 'sorted(run(food_query, "INSERT INTO pets VALUES (''Pip'', ''mouse'', 1, 0.25, NULL)"))', hidden: true}
  - id: where
    title: Keep some rows
    subtitle: WHERE, AND and OR
    goal: Filter rows with several conditions.
    why: A real table has millions of rows, and you want twelve of them.
    explanation: |
      `WHERE` keeps the rows for which a condition is true. Compare with `=`, `<>` (not equal), `<`, `<=`, `>` and
      `>=`. Text goes in **single** quotes.

      Join conditions with `AND` and `OR`. As with times and plus, `AND` is worked out first unless you add
      brackets. `kind IN ('cat', 'dog')` is short for two conditions joined by `OR`.
    tips:
      - Triple quotes let a Python string run over several lines, one for each part of the query.
    snippet: |
      run("""
          SELECT name, kilos
          FROM pets
          WHERE kind = 'dog' AND kilos > 10
      """)
    exercise:
      prompt: |
        A family in a small flat would like a cat or a rabbit that is at most 2 years old. Write `flat_query`, which
        gives the name and the kind of each such pet, adopted or not.
      starterCode: |
        flat_query = """
            SELECT name, kind
            FROM pets
        """

        run(flat_query)
      solution: |
        flat_query = """
            SELECT name, kind
            FROM pets
            WHERE kind IN ('cat', 'rabbit') AND age <= 2
        """
      difficulty: medium
      hints:
        - Does your age limit apply to both kinds? Miso is a cat of 11.
        - Without brackets, `AND` ties the age to only the condition next to it.
        - Add a `WHERE` line. Keep the choice of kinds together, with `IN` or with brackets, and then add the age.
    check:
      type: cases
      cases:
        - {call: "sorted(run(flat_query))", expected: "[('Clover', 'rabbit'), ('Mochi', 'cat'), ('Olive', 'cat')]"}
        - call: 'sorted(run(flat_query, "INSERT INTO pets VALUES (''A'', ''rabbit'', 3, 2, NULL), (''B'', ''ferret'', 1, 1, NULL), (''C'', ''cat'', 0, 9, NULL), (''D'', ''cat'', 3, 1, NULL)"))'
          hidden: true
          message: The query must also work when other kinds and ages arrive.
  - id: order
    title: Sort and take the top
    subtitle: ORDER BY and LIMIT
    goal: Get the first few rows in a chosen order.
    why: The newest, the cheapest and the top ten are all this one pattern.
    explanation: |
      Rows come in no promised order unless you ask. `ORDER BY kilos` sorts from low to high, and `kilos DESC` from
      high to low. A second column, after a comma, settles ties.

      `LIMIT 2` keeps just the first two rows. The parts always go in this order: `SELECT`, `FROM`, `WHERE`,
      `ORDER BY`, `LIMIT`.
    tips:
      - '`DESC` applies only to the column just before it.'
    snippet: |
      run("SELECT name, kilos FROM pets ORDER BY kilos LIMIT 2")
    exercise:
      prompt: |
        The vet sees the four oldest pets first. Write `vet_query`, which gives their names and ages, oldest first.
        Pets of the same age go in alphabetical order.
      starterCode: |
        vet_query = """
            SELECT name, age
            FROM pets
        """

        run(vet_query)
      solution: |
        vet_query = """
            SELECT name, age
            FROM pets
            ORDER BY age DESC, name
            LIMIT 4
        """
      difficulty: medium
      hints:
        - Clover and Olive are both 2. What decides which of them gets the last place?
        - Sorting can use two columns, each in its own direction, and the cut comes after the sorting.
        - Add a line that sorts by age downwards and then by name, and a last line that keeps four rows.
    check:
      type: cases
      cases:
        - {call: "run(vet_query)", expected: "[('Miso', 11), ('Pepper', 9), ('Biscuit', 3), ('Clover', 2)]"}
        - call: 'run(vet_query, "INSERT INTO pets VALUES (''Zed'', ''dog'', 9, 2, NULL), (''Abe'', ''cat'', 9, 1, NULL)")'
          hidden: true
          message: Pets of the same age must come in alphabetical order.
  - id: 'null'
    title: Missing values
    subtitle: NULL is not like other values
    goal: Find the rows in which a value is missing.
    why: A wrong test for a missing value gives no error, only the wrong rows.
    explanation: |
      `NULL` marks a value that is not there. Four of our seven pets have `NULL` under `adopted_on`, because they
      are still waiting.

      SQL has two special tests for it: `IS NULL` and `IS NOT NULL`. The example tries an ordinary `=` instead, and
      counts the rows that come back.
    tips:
      - In Python, a `NULL` arrives as `None`.
    snippet: |
      print(len(run("SELECT name FROM pets WHERE adopted_on = NULL")))
    exercise:
      predict: {prompt: "How many rows will the example count?"}
      prompt: |
        Nothing equals `NULL`, not even `NULL`. Write `resident_query`, which gives the names of the pets that were
        still in the shelter at the start of April 2025: those not adopted at all, and those adopted on `'2025-04-01'`
        or later. Dates written this way can be compared as text.
      starterCode: |
        resident_query = """
            SELECT name
            FROM pets
            WHERE adopted_on >= '2025-04-01'
        """

        run(resident_query)
      solution: |
        resident_query = """
            SELECT name
            FROM pets
            WHERE adopted_on IS NULL OR adopted_on >= '2025-04-01'
        """
      difficulty: medium
      hints:
        - Which pets does the starter leave out, and what do they have in common?
        - Any ordinary comparison with a missing value fails, so those rows need a test of their own.
        - Add a second condition with the special test for a missing date, joined so that either one is enough.
    check:
      type: cases
      cases:
        - {call: "sorted(run(resident_query))", expected: "[('Biscuit',), ('Bruno',), ('Clover',), ('Miso',), ('Pepper',)]"}
        - call: 'sorted(run(resident_query, "INSERT INTO pets VALUES (''A'', ''cat'', 1, 2, ''2025-04-01''), (''B'', ''cat'', 1, 2, ''2025-03-31''), (''C'', ''dog'', 1, 2, NULL)"))'
          hidden: true
  - id: like
    title: Patterns and repeats
    subtitle: LIKE and DISTINCT
    goal: Match part of a text, and list each value once.
    why: People remember half a name, and a list of options should have no repeats.
    explanation: |
      `LIKE` compares text with a pattern, in which `%` stands for any run of characters. `'B%'` means "starts with
      B", and `'%er'` means "ends in er".

      `SELECT DISTINCT` drops the rows of the result that repeat another.
    tips:
      - In SQLite, `LIKE` ignores the case of the letters A to Z, while `=` does not.
    snippet: |
      print(run("SELECT name FROM pets WHERE name LIKE '%er'"))
      print(run("SELECT DISTINCT age FROM pets"))
    exercise:
      prompt: |
        For the yearly newsletter, write `kinds_query`. It gives the kinds of pet that were adopted in 2025, each kind
        once, in alphabetical order.
      starterCode: |
        kinds_query = """
            SELECT kind
            FROM pets
        """

        run(kinds_query)
      solution: |
        kinds_query = """
            SELECT DISTINCT kind
            FROM pets
            WHERE adopted_on LIKE '2025-%'
            ORDER BY kind
        """
      difficulty: medium
      hints:
        - What do all the dates in one year have in common, as text?
        - A pattern can fix the start and leave the rest open. Removing repeats is a separate step.
        - Add the word that drops repeats after `SELECT`, filter the date with a pattern, and sort by kind.
    check:
      type: cases
      cases:
        - {call: "run(kinds_query)", expected: "[('cat',), ('dog',)]"}
        - call: 'run(kinds_query, "INSERT INTO pets VALUES (''A'', ''cat'', 1, 2, ''2025-12-31''), (''B'', ''budgie'', 1, 1, ''2025-01-01''), (''C'', ''rat'', 1, 1, ''2024-05-05''), (''D'', ''gecko'', 1, 1, ''2026-01-01'')")'
          hidden: true
          message: With more adoptions, each kind from 2025 must still appear just once, in order.
review:
  - id: lightest-waiting
    title: The lightest still waiting
    outcome: sql.select
    exercise:
      prompt: |
        The table `pets` has the columns `name`, `kind`, `age`, `kilos` and `adopted_on`, which is `NULL` for pets
        still waiting. Write `lightest_query`, which gives the names of the two lightest waiting pets, lightest first.
      starterCode: |
        lightest_query = "SELECT name FROM pets"

        run(lightest_query)
      solution: |
        lightest_query = "SELECT name FROM pets WHERE adopted_on IS NULL ORDER BY kilos LIMIT 2"
      difficulty: medium
      hints:
        - In which order do filtering, sorting and cutting have to happen?
        - A missing value needs its own test, and you can sort by a column that you do not select.
        - Add a filter for the missing date, then sort by weight, then keep two rows.
    check:
      type: cases
      cases:
        - {call: "run(lightest_query)", expected: "[('Clover',), ('Miso',)]"}
        - {call: 'run(lightest_query, "INSERT INTO pets VALUES (''Zip'', ''rat'', 14, 0.5, NULL)")', hidden: true}
  - id: age-in-months
    title: Ages in months
    outcome: sql.select
    exercise:
      prompt: |
        The table `pets` has the columns `name`, `kind` and `age`, in years. Write `months_query`, which gives the
        name and the age in months of every pet that is not a dog, in alphabetical order of name.
      starterCode: |
        months_query = "SELECT name, age FROM pets"

        run(months_query)
      solution: |
        months_query = "SELECT name, age * 12 FROM pets WHERE kind <> 'dog' ORDER BY name"
      difficulty: easy
      hints:
        - Which part of a query picks the rows, and which decides what is shown?
        - A selected column can be a calculation, and SQL has an operator for "not equal".
        - Multiply the age in the `SELECT` list, filter on the kind, and sort last.
    check:
      type: cases
      cases:
        - {call: "run(months_query)", expected: "[('Clover', 24), ('Miso', 132), ('Mochi', 12), ('Olive', 24)]"}
        - {call: 'run(months_query, "INSERT INTO pets VALUES (''Alf'', ''ferret'', 4, 1, NULL)")', hidden: true}
  - id: half-a-name
    title: Half a name
    outcome: sql.select
    exercise:
      prompt: |
        A caller remembers a cat or a dog whose name starts with M or with B. The table `pets` has the columns `name`
        and `kind`. Write `caller_query`, which gives the names that fit.
      starterCode: |
        caller_query = "SELECT name FROM pets"

        run(caller_query)
      solution: |
        caller_query = "SELECT name FROM pets WHERE kind IN ('cat', 'dog') AND (name LIKE 'M%' OR name LIKE 'B%')"
      difficulty: medium
      hints:
        - There are two choices here. Which conditions belong together?
        - '`AND` is worked out before `OR`, so each choice needs brackets or an `IN`.'
        - Write one condition for the kind, and join it to a bracketed pair of name patterns.
    check:
      type: cases
      cases:
        - {call: "sorted(run(caller_query))", expected: "[('Biscuit',), ('Bruno',), ('Miso',), ('Mochi',)]"}
        - call: 'sorted(run(caller_query, "INSERT INTO pets VALUES (''Bun'', ''rabbit'', 1, 1, NULL), (''Mo'', ''rat'', 1, 1, NULL), (''Max'', ''dog'', 1, 9, NULL), (''Amber'', ''cat'', 1, 3, NULL)"))'
          hidden: true
          message: Both the kind and the first letter must fit.
