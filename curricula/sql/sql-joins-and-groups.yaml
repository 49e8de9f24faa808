meta:
  id: sql-joins-and-groups
  title: Groups and joins in SQL
  outcomes: [sql.grouping, sql.joins]
  prerequisites: [sql.select]
  keywords: [sql, group by, having, count, sum, aggregate, join, left join, inner join, combine tables, foreign key, totals per category]
  level: intermediate
  minutes: 45
intro:
  direction: A small cinema keeps its films in one table and its screenings in another. Add up the rows and connect the tables to learn what fills the seats.
  diagram:
    steps:
      - {label: Join, detail: Match up the rows of two tables.}
      - {label: Group, detail: Put the rows in piles by a shared value.}
      - {label: Summarize, detail: Make one row from each pile.}
      - {label: Filter, detail: Keep the piles that matter.}
    runtime:
      - {label: Libraries, detail: 'Only sqlite3, which comes with Python.'}
      - {label: Data, detail: 'The tables films (id, title, genre) and screenings (film_id, day, tickets, price), in memory.'}
setup: |
  import sqlite3
  from contextlib import closing
  from pathlib import Path


  def run(query, change=""):
      """The query's rows, from a fresh copy of the database. The SQL in `change` alters that copy first."""
      with closing(sqlite3.connect(":memory:")) as db:
          db.executescript(Path("cinema.sql").read_text(encoding="utf-8") + change)
          return db.execute(query).fetchall()
files:
  cinema.sql: |
    CREATE TABLE films (id INTEGER PRIMARY KEY, title TEXT UNIQUE, genre TEXT);
    INSERT INTO films VALUES
      (1, 'Paper Comet', 'family'),
      (2, 'The Long Thaw', 'drama'),
      (3, 'Otter Patrol', 'family'),
      (4, 'Last Tram Home', 'thriller');
    CREATE TABLE screenings (film_id INTEGER REFERENCES films (id), day TEXT, tickets INTEGER, price INTEGER);
    INSERT INTO screenings VALUES
      (1, 'Fri', 40, 8),
      (2, 'Fri', 25, 10),
      (1, 'Sat', 70, 8),
      (2, 'Sat', 55, 12),
      (3, 'Sat', 30, 6),
      (1, 'Sun', 45, 6);
sections:
  - id: aggregate
    title: Many rows, one answer
    subtitle: COUNT, SUM and friends
    outcomes: [sql.grouping]
    goal: Summarize a table in one row.
    why: The manager wants a total, and not a list of every screening.
    explanation: |
      An **aggregate** function turns many rows into one value: `COUNT(*)` counts them, and `SUM`, `AVG`, `MIN` and
      `MAX` work on a column or a calculation. A `WHERE` picks the rows before they are summarized.

      As before, `run(query)` gives you the result as a list of rows.
    tips:
      - '`COUNT(*)` counts rows. `COUNT(column)` counts only those in which that column is not `NULL`.'
    snippet: |
      print(run("SELECT * FROM screenings"))
      print(run("SELECT MIN(tickets), MAX(tickets), AVG(tickets) FROM screenings"))
    exercise:
      prompt: |
        Write `saturday_query`, which gives one row with two values: the number of screenings on `'Sat'`, and the
        money that they took in all. A screening takes its tickets times its price.
      starterCode: |
        saturday_query = """
            SELECT tickets, price
            FROM screenings
        """

        run(saturday_query)
      solution: |
        saturday_query = """
            SELECT COUNT(*), SUM(tickets * price)
            FROM screenings
            WHERE day = 'Sat'
        """
      difficulty: easy
      hints:
        - Prices differ between screenings. Do you multiply first, or add up first?
        - A calculation inside an aggregate is done for each row, before the rows are combined.
        - Select a count and a sum with the multiplication inside its brackets, and filter on the day.
    check:
      type: cases
      cases:
        - {call: "run(saturday_query)", expected: "[(3, 1400)]"}
        - {call: 'run(saturday_query, "INSERT INTO screenings VALUES (1, ''Sat'', 3, 5), (4, ''Mon'', 9, 9)")', hidden: true}
  - id: group
    title: One answer for each group
    subtitle: GROUP BY
    outcomes: [sql.grouping]
    goal: Calculate a summary for each value of a column.
    why: Sales per day, per film or per shop are all the same query.
    explanation: |
      `GROUP BY genre` puts rows with the same genre in one pile. The aggregates are then worked out for each pile,
      and you get one row for each.

      `AS` gives a result column a name, which you can use in `ORDER BY`.
    tips:
      - Select only aggregates and the columns that you grouped by. Any other column has no single value in a pile.
    snippet: |
      run("""
          SELECT genre, COUNT(*) AS titles
          FROM films
          GROUP BY genre
          ORDER BY titles, genre
      """)
    exercise:
      prompt: |
        Write `days_query`, which gives each day with the total number of tickets sold on it, busiest day first. Days
        that tie go in alphabetical order.
      starterCode: |
        days_query = """
            SELECT day, tickets
            FROM screenings
        """

        run(days_query)
      solution: |
        days_query = """
            SELECT day, SUM(tickets) AS sold
            FROM screenings
            GROUP BY day
            ORDER BY sold DESC, day
        """
      difficulty: medium
      hints:
        - What should one row of the result stand for?
        - That is the column to group by. Counting the rows would give screenings, and you want tickets.
        - Sum the tickets under a name of your choice, group by the day, and sort by that name downwards and then by day.
    check:
      type: cases
      cases:
        - {call: "run(days_query)", expected: "[('Sat', 155), ('Fri', 65), ('Sun', 45)]"}
        - call: 'run(days_query, "INSERT INTO screenings VALUES (1, ''Mon'', 45, 5), (4, ''Tue'', 45, 5), (4, ''Wed'', 200, 5)")'
          hidden: true
          message: Sort by the total, and put days with equal totals in alphabetical order.
  - id: having
    title: Filter the groups
    subtitle: Before or after the piles are made
    outcomes: [sql.grouping]
    goal: Choose between `WHERE` and `HAVING`.
    why: A big screening and a big day are different things.
    explanation: |
      `WHERE` tests single rows, **before** they are grouped. `HAVING` comes after `GROUP BY` and tests whole
      groups, so it can use aggregates. One query may have both.

      On Friday there were two screenings, with 40 and 25 tickets.
    tips:
      - If the condition contains `SUM` or `COUNT`, it belongs in `HAVING`.
    snippet: |
      run("SELECT SUM(tickets) FROM screenings WHERE day = 'Fri' AND tickets > 30 GROUP BY day")[0][0]
    exercise:
      predict: {prompt: "Which total will the example show for Friday?"}
      prompt: |
        A full-price screening costs 8 or more. Write `hits_query`, which gives the `film_id` and the total full-price
        tickets of each film that sold **at least 100** of them.
      starterCode: |
        hits_query = """
            SELECT film_id, SUM(tickets)
            FROM screenings
            GROUP BY film_id
        """

        run(hits_query)
      solution: |
        hits_query = """
            SELECT film_id, SUM(tickets)
            FROM screenings
            WHERE price >= 8
            GROUP BY film_id
            HAVING SUM(tickets) >= 100
        """
      difficulty: medium
      hints:
        - Which of the two conditions is about one screening, and which about a film as a whole?
        - The first removes rows before the sum is made. The second removes groups after it.
        - Put the price condition on a line above the grouping, and the condition on the sum below it.
    check:
      type: cases
      cases:
        - {call: "sorted(run(hits_query))", expected: "[(1, 110)]"}
        - call: 'sorted(run(hits_query, "INSERT INTO screenings VALUES (2, ''Mon'', 20, 9), (3, ''Mon'', 99, 8), (4, ''Mon'', 150, 7)"))'
          hidden: true
          message: Count only screenings that cost 8 or more, and keep a film with exactly 100.
  - id: join
    title: Connect two tables
    subtitle: JOIN and ON
    outcomes: [sql.joins]
    goal: Combine the rows of two tables by a shared id.
    why: A title is stored once, and every screening points to it by number.
    explanation: |
      A screening's `film_id` is the `id` of a row in `films`. `JOIN ... ON` pairs up the rows for which a condition
      holds, and the result has the columns of both tables.

      Write `films.id` to say which table a column is from. After the join, you can filter, group and sort as usual.
    tips:
      - Without the `ON` condition, every row is paired with every row. Totals that are far too large often mean just that.
    snippet: |
      run("""
          SELECT films.title, screenings.tickets
          FROM screenings
          JOIN films ON films.id = screenings.film_id
          WHERE screenings.day = 'Fri'
      """)
    exercise:
      prompt: |
        Write `genre_query`, which gives each genre that was screened with the money it took in all (tickets times
        price), in alphabetical order of genre.
      starterCode: |
        genre_query = """
            SELECT genre
            FROM films
        """

        run(genre_query)
      solution: |
        genre_query = """
            SELECT films.genre, SUM(screenings.tickets * screenings.price)
            FROM films
            JOIN screenings ON screenings.film_id = films.id
            GROUP BY films.genre
            ORDER BY films.genre
        """
      difficulty: medium
      hints:
        - Which table knows the genre, and which knows the money?
        - Join first, so that each screening has its genre beside it. Then group as if it were one table.
        - Join the screenings on the film's id, add a sum to the selected columns, then group and sort by genre.
    check:
      type: cases
      cases:
        - {call: "run(genre_query)", expected: "[('drama', 910), ('family', 1330)]"}
        - call: 'run(genre_query, "INSERT INTO films VALUES (9, ''Oops'', ''comedy''); INSERT INTO screenings VALUES (9, ''Mon'', 2, 5), (4, ''Mon'', 3, 7)")'
          hidden: true
  - id: left-join
    title: Keep the rows with no match
    subtitle: LEFT JOIN
    outcomes: [sql.joins]
    goal: Include rows that have no partner in the other table.
    why: The film that nobody has scheduled is the one that a plain join hides.
    explanation: |
      `LEFT JOIN` keeps **every** row of the first table. Where there is no match, the row appears once, with `NULL`
      in the second table's columns.

      Film 4, Last Tram Home, has no screenings at all. The example counts its rows after a left join.
    tips:
      - The `SUM` of nothing but `NULL` is `NULL`. `COALESCE(value, 0)` turns that into 0.
    snippet: |
      run("""
          SELECT COUNT(*)
          FROM films
          LEFT JOIN screenings ON screenings.film_id = films.id
          WHERE films.id = 4
      """)[0][0]
    exercise:
      predict: {prompt: "Which count will the example show for the film with no screenings?"}
      prompt: |
        Write `programme_query`, which gives **every** film's title, its number of screenings and its total tickets,
        in alphabetical order of title. A film that was never shown has 0 for both.
      starterCode: |
        programme_query = """
            SELECT films.title
            FROM films
        """

        run(programme_query)
      solution: |
        programme_query = """
            SELECT films.title, COUNT(screenings.film_id), COALESCE(SUM(screenings.tickets), 0)
            FROM films
            LEFT JOIN screenings ON screenings.film_id = films.id
            GROUP BY films.id
            ORDER BY films.title
        """
      difficulty: hard
      hints:
        - After the join, what does the one row of an unscreened film hold in its screening columns?
        - Counting a column skips missing values, unlike counting rows. A missing sum can be replaced with zero.
        - Left join the screenings and group by film. Count one of the screenings' columns, and wrap the sum as in the tip.
    check:
      type: cases
      cases:
        - call: "run(programme_query)"
          expected: "[('Last Tram Home', 0, 0), ('Otter Patrol', 1, 30), ('Paper Comet', 3, 155), ('The Long Thaw', 2, 80)]"
        - call: 'run(programme_query, "INSERT INTO films VALUES (9, ''Zero'', ''drama''); INSERT INTO screenings VALUES (4, ''Mon'', 0, 7), (3, ''Sat'', 30, 6)")'
          hidden: true
review:
  - id: busy-days
    title: Days with several screenings
    outcome: sql.grouping
    exercise:
      prompt: |
        The table `screenings` has the columns `film_id`, `day`, `tickets` and `price`. Write `busy_query`, which
        gives each day that has at least two screenings, with the highest price on that day.
      starterCode: |
        busy_query = "SELECT day, price FROM screenings"

        run(busy_query)
      solution: |
        busy_query = "SELECT day, MAX(price) FROM screenings GROUP BY day HAVING COUNT(*) >= 2"
      difficulty: medium
      hints:
        - Can you tell from a single row whether its day has two screenings?
        - A condition on a whole group comes after the grouping, and may use an aggregate that you do not select.
        - Group by day, select the largest price, and keep the groups whose row count is high enough.
    check:
      type: cases
      cases:
        - {call: "sorted(run(busy_query))", expected: "[('Fri', 10), ('Sat', 12)]"}
        - {call: 'sorted(run(busy_query, "INSERT INTO screenings VALUES (1, ''Sun'', 5, 4), (4, ''Mon'', 90, 20)"))', hidden: true}
  - id: never-shown
    title: Never shown
    outcome: sql.joins
    exercise:
      prompt: |
        `screenings.film_id` points to `films.id`, and `films` has a `title`. Write `unshown_query`, which gives the
        titles of the films that have no screening.
      starterCode: |
        unshown_query = "SELECT title FROM films"

        run(unshown_query)
      solution: |
        unshown_query = """
            SELECT films.title
            FROM films
            LEFT JOIN screenings ON screenings.film_id = films.id
            WHERE screenings.film_id IS NULL
        """
      difficulty: medium
      hints:
        - Which kind of join keeps a film that has no partner?
        - In such a film's row, the other table's columns are all missing, and you can test for that.
        - Left join the screenings, and keep the rows in which the screening's film id is missing.
    check:
      type: cases
      cases:
        - {call: "sorted(run(unshown_query))", expected: "[('Last Tram Home',)]"}
        - call: 'sorted(run(unshown_query, "INSERT INTO films VALUES (8, ''Dust'', ''drama''), (9, ''Ash'', ''family''); INSERT INTO screenings VALUES (4, ''Mon'', 0, 7)"))'
          hidden: true
  - id: family-days
    title: When can families come?
    outcome: sql.joins
    exercise:
      prompt: |
        `films` has `id`, `title` and `genre`. `screenings` has `film_id`, `day` and `price`. Write `family_query`,
        which gives the title and the day of each screening of a `'family'` film that costs less than 8.
      starterCode: |
        family_query = "SELECT title FROM films"

        run(family_query)
      solution: |
        family_query = """
            SELECT films.title, screenings.day
            FROM films
            JOIN screenings ON screenings.film_id = films.id
            WHERE films.genre = 'family' AND screenings.price < 8
        """
      difficulty: medium
      hints:
        - In which table is each of the two conditions?
        - After a join, one `WHERE` can test columns from both tables.
        - Join on the film's id, select the two columns, and combine the conditions on genre and price.
    check:
      type: cases
      cases:
        - {call: "sorted(run(family_query))", expected: "[('Otter Patrol', 'Sat'), ('Paper Comet', 'Sun')]"}
        - {call: 'sorted(run(family_query, "INSERT INTO screenings VALUES (2, ''Mon'', 5, 4), (3, ''Tue'', 5, 7)"))', hidden: true}
