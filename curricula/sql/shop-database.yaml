meta:
  id: shop-database
  title: "Project: a shop's database"
  outcomes: [sql.writing, sql.project]
  prerequisites: [sql.joins, python.functions]
  keywords: [sqlite3, create table, insert, update, delete, parameters, sql injection, transaction, commit, rollback, inventory, orders database, build a database]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: A tea shop has outgrown its paper notebook. Give it a database that refuses nonsense, records a sale completely or not at all, and reports what sells.
  diagram:
    steps:
      - {label: Create, detail: Tables with rules of their own.}
      - {label: Write, detail: 'Insert and update, with placeholders.'}
      - {label: Commit, detail: Changes that belong together succeed together.}
      - {label: Report, detail: Join and total the results.}
    runtime:
      - {label: Libraries, detail: 'Only sqlite3, which comes with Python.'}
      - {label: Data, detail: 'open_shop() gives a fresh database in memory, with the tables products (id, name, cents, stock) and sales (product_id, quantity, cents).'}
setup: |
  import sqlite3


  def open_shop():
      """A fresh copy of the shop's database. Prices are in whole cents."""
      db = sqlite3.connect(":memory:")
      db.executescript("""
          CREATE TABLE products (
              id INTEGER PRIMARY KEY,
              name TEXT NOT NULL UNIQUE,
              cents INTEGER NOT NULL,
              stock INTEGER NOT NULL CHECK (stock >= 0)
          );
          CREATE TABLE sales (
              product_id INTEGER NOT NULL REFERENCES products (id),
              quantity INTEGER NOT NULL CHECK (quantity > 0),
              cents INTEGER NOT NULL  -- the price of one, on the day of the sale
          );
          INSERT INTO products VALUES (1, 'Sencha', 650, 10), (2, 'Chai', 500, 3), (3, 'Rooibos', 400, 0);
          INSERT INTO sales VALUES (1, 2, 600), (2, 1, 500), (1, 1, 650);
      """)
      return db


  def rows(db, query):
      return db.execute(query).fetchall()
sections:
  - id: create
    title: Create a table
    subtitle: Rules that the database enforces
    outcomes: [sql.writing]
    goal: Define a table with types and constraints.
    why: A rule in the table holds for every program that ever writes to it.
    explanation: |
      `sqlite3.connect(...)` opens a database, and `db.execute(sql)` runs one statement. `CREATE TABLE` lists each
      column with its type, and any **constraints**:

      | Constraint | Meaning |
      |---|---|
      | `INTEGER PRIMARY KEY` | a row number that is filled in for you |
      | `NOT NULL` | a value is required |
      | `UNIQUE` | no two rows have the same value |
      | `DEFAULT 1` | the value when none is given |

      A row that breaks a rule is refused with an `IntegrityError`.
    tips:
      - '`":memory:"` makes a database that vanishes afterwards. Give a file name instead to keep it.'
    snippet: |
      demo = sqlite3.connect(":memory:")
      demo.execute("CREATE TABLE shelves (id INTEGER PRIMARY KEY, label TEXT NOT NULL, boards INTEGER DEFAULT 4)")
      demo.execute("INSERT INTO shelves (label) VALUES ('window')")
      rows(demo, "SELECT * FROM shelves")
    exercise:
      prompt: |
        Write `create_customers(db)`, which creates the table `customers` with three columns, in this order: `id`, a
        row number that is filled in automatically; `email`, text that is required and may not repeat; and `points`, a
        whole number that is 0 by default.
      starterCode: |
        def create_customers(db):
            ...


        shop = open_shop()
        create_customers(shop)
        rows(shop, "SELECT name FROM sqlite_master WHERE type = 'table'")
      solution: |
        def create_customers(db):
            db.execute("""
                CREATE TABLE customers (
                    id INTEGER PRIMARY KEY,
                    email TEXT NOT NULL UNIQUE,
                    points INTEGER DEFAULT 0
                )
            """)
      difficulty: medium
      hints:
        - Which constraint goes with each phrase of the description?
        - A column is written as its name, its type and then its constraints. It may have more than one.
        - Execute one statement that lists the three columns in brackets, with two constraints on the email.
    check:
      type: cases
      cases:
        - call: |
            shop = open_shop()
            create_customers(shop)
            shop.execute("INSERT INTO customers (email) VALUES ('mia@example.org')")
            rows(shop, "SELECT * FROM customers")
          expected: '[(1, "mia@example.org", 0)]'
        - call: |
            shop = open_shop()
            create_customers(shop)
            shop.execute("INSERT INTO customers (email) VALUES ('a@example.org'), ('a@example.org')")
          raises: IntegrityError
        - call: |
            shop = open_shop()
            create_customers(shop)
            shop.execute("INSERT INTO customers (points) VALUES (5)")
          raises: IntegrityError
          hidden: true
          message: A customer without an email must be refused.
        - call: |
            shop = open_shop()
            create_customers(shop)
            shop.execute("INSERT INTO customers (email, points) VALUES ('7', '3'), ('8', 3)")
            rows(shop, "SELECT id, email, points FROM customers ORDER BY id")
          expected: '[(1, "7", 3), (2, "8", 3)]'
          hidden: true
          message: Check the name and the type of each column.
  - id: insert
    title: Insert with placeholders
    subtitle: Values are never part of the SQL
    outcomes: [sql.writing]
    goal: Pass Python values to a statement safely.
    why: Pasted into a query, an apostrophe breaks it, and carefully chosen text can rewrite it. That is called SQL injection.
    explanation: |
      Write a `?` for each value, and pass the values in square brackets as a second argument. The database then
      treats them as data, whatever they contain. Never build SQL from values with an f-string.

      A change is provisional until `db.commit()`. The result of `execute` has a `lastrowid`, the id of the row that
      was just inserted.
    tips:
      - Put no quotes around a `?`, even for text.
    snippet: |
      demo = open_shop()
      added = demo.execute("INSERT INTO sales (product_id, quantity, cents) VALUES (?, ?, ?)", [2, 1, 500])
      demo.commit()
      print("Added row", added.lastrowid)
    exercise:
      prompt: |
        Write `add_product(db, name, cents)`. It inserts a product with that name and price and a stock of 0, commits,
        and returns the new product's id.
      starterCode: |
        def add_product(db, name, cents):
            ...


        shop = open_shop()
        print(add_product(shop, "Monk's Blend", 720))
        rows(shop, "SELECT * FROM products")
      solution: |
        def add_product(db, name, cents):
            added = db.execute("INSERT INTO products (name, cents, stock) VALUES (?, ?, 0)", [name, cents])
            db.commit()
            return added.lastrowid
      difficulty: medium
      hints:
        - Which of the table's four columns do you supply, and which does the database fill in?
        - Each value from outside needs a placeholder. What `execute` returns knows the new id.
        - Insert into the three named columns and keep the result. Commit, and then return the result's row id.
    check:
      type: cases
      cases:
        - call: |
            shop = open_shop()
            add_product(shop, "Monk's Blend", 720)
            rows(shop, "SELECT * FROM products WHERE id = 4")
          expected: '[(4, "Monk''s Blend", 720, 0)]'
        - {call: 'add_product(open_shop(), "Mint", 300)', expected: "4"}
        - call: |
            shop = open_shop()
            ids = [add_product(shop, 'The "Big" Pot', 1), add_product(shop, "Oolong", 2)]
            shop.rollback()
            [ids, rows(shop, "SELECT name FROM products WHERE id > 3 ORDER BY id")]
          expected: '[[4, 5], [(''The "Big" Pot'',), ("Oolong",)]]'
          hidden: true
          message: Return each new id, use placeholders, and commit the change.
  - id: update
    title: Change rows
    subtitle: UPDATE, DELETE and their WHERE
    outcomes: [sql.writing]
    goal: Update just the rows that you mean.
    why: There is no undo after a commit.
    explanation: |
      `UPDATE products SET cents = cents + 50 WHERE id = 1` changes existing rows, and the new value may be worked
      out from the old. `DELETE FROM products WHERE ...` removes rows.

      The result's `rowcount` says how many rows were affected. The shop has three products, and someone meant to
      reprice one of them.
    tips:
      - Try a `WHERE` in a `SELECT` first, to see which rows it picks.
    snippet: |
      demo = open_shop()
      print(demo.execute("UPDATE products SET cents = 450").rowcount)
    exercise:
      predict: {prompt: "How many rows does the example change, or does it raise an error?"}
      prompt: |
        A delivery has arrived. Write `restock(db, name, quantity)`, which adds the quantity to that product's stock
        and commits. It returns `True`, or `False` if there is no product of that name.
      starterCode: |
        def restock(db, name, quantity):
            ...


        shop = open_shop()
        print(restock(shop, "Chai", 12))
        rows(shop, "SELECT name, stock FROM products")
      solution: |
        def restock(db, name, quantity):
            changed = db.execute("UPDATE products SET stock = stock + ? WHERE name = ?", [quantity, name])
            db.commit()
            return changed.rowcount == 1
      difficulty: medium
      hints:
        - Does an update that matches no row raise an error? How else could you notice?
        - The database can do the addition itself, and it tells you how many rows it touched.
        - Use two placeholders, and pass the values in the order in which they appear. Commit, and compare the row count.
    check:
      type: cases
      cases:
        - call: |
            shop = open_shop()
            restock(shop, "Chai", 12)
            rows(shop, "SELECT stock FROM products ORDER BY id")
          expected: "[(10,), (15,), (0,)]"
        - {call: '[restock(open_shop(), "Chai", 1), restock(open_shop(), "Monk''s Blend", 1)]', expected: "[True, False]"}
        - call: |
            shop = open_shop()
            restock(shop, "Rooibos", 4)
            shop.rollback()
            rows(shop, "SELECT stock FROM products ORDER BY id")
          expected: "[(10,), (3,), (4,)]"
          hidden: true
          message: Remember to commit the change.
  - id: transaction
    title: All or nothing
    subtitle: A sale is two changes
    outcomes: [sql.writing, sql.project]
    goal: Group several changes in a transaction.
    why: A sale that is recorded while the stock stays the same leaves the books wrong for good.
    explanation: |
      Statements inside `with db:` form a **transaction**. If the block ends normally, they are committed together.
      If one raises an error, all of them are **rolled back**, and the error carries on.

      The shop's tables refuse a negative stock. The example moves 5 packets from Chai, which has 3, to Sencha,
      which has 10. Its `try` and `except` only keep the error from stopping the cell.
    tips:
      - "`fetchone()` gives a query's first row, or `None`. `row[0]` is that row's first value."
    snippet: |
      demo = open_shop()
      try:
          with demo:
              demo.execute("UPDATE products SET stock = stock + 5 WHERE name = 'Sencha'")
              demo.execute("UPDATE products SET stock = stock - 5 WHERE name = 'Chai'")
      except sqlite3.IntegrityError:
          pass
      print(demo.execute("SELECT stock FROM products WHERE name = 'Sencha'").fetchone()[0])
    exercise:
      predict: {prompt: "What is Sencha's stock at the end?"}
      prompt: |
        Write `sell(db, product_id, quantity)` for a product that exists. In one transaction, it adds a row to `sales`
        with the product's current price in `cents`, and lowers the product's stock.

        If the database refuses either change, let the `IntegrityError` through. Neither change may remain.
      starterCode: |
        def sell(db, product_id, quantity):
            ...


        shop = open_shop()
        sell(shop, 2, 3)
        rows(shop, "SELECT * FROM sales")
      solution: |
        def sell(db, product_id, quantity):
            with db:
                cents = db.execute("SELECT cents FROM products WHERE id = ?", [product_id]).fetchone()[0]
                db.execute("INSERT INTO sales VALUES (?, ?, ?)", [product_id, quantity, cents])
                db.execute("UPDATE products SET stock = stock - ? WHERE id = ?", [quantity, product_id])
      difficulty: hard
      hints:
        - Where does the price for the new row come from?
        - One query reads it, and two statements write. The tables' own rules do the checking, and the transaction does the undoing.
        - Inside one `with` block, fetch the price, insert the sale and update the stock. You need no `try`.
    check:
      type: cases
      cases:
        - call: |
            shop = open_shop()
            sell(shop, 2, 3)
            rows(shop, "SELECT * FROM sales")[-1], rows(shop, "SELECT stock FROM products ORDER BY id")
          expected: "((2, 3, 500), [(10,), (0,), (0,)])"
        - {call: "sell(open_shop(), 2, 4)", raises: IntegrityError}
        - call: |
            import contextlib
            shop = open_shop()
            for quantity in [4, -1]:
                with contextlib.suppress(sqlite3.IntegrityError):
                    sell(shop, 2, quantity)
            [len(rows(shop, "SELECT * FROM sales")), rows(shop, "SELECT stock FROM products ORDER BY id")]
          expected: "[3, [(10,), (3,), (0,)]]"
          hidden: true
          message: A refused sale must leave both tables as they were.
        - call: |
            shop = open_shop()
            sell(shop, 1, 4)
            shop.rollback()
            [rows(shop, "SELECT * FROM sales"), rows(shop, "SELECT * FROM products")]
          hidden: true
          message: A good sale must be committed, at the product's current price.
  - id: report
    title: What sells?
    subtitle: The report
    outcomes: [sql.project]
    goal: Wrap a joined, grouped query in a function.
    why: The owner can then ask the same question every week, with a different threshold.
    explanation: |
      Both tables have a column `cents`, and they mean different things. `products.cents` is today's price, and
      `sales.cents` is what was really paid. A report on the past has to use the second.

      Placeholders work in a `SELECT` too, wherever a value can stand.
    tips:
      - Money is kept in whole cents because floats cannot hold amounts such as 0.1 exactly.
    snippet: |
      open_shop().execute("""
          SELECT products.name, sales.cents, products.cents
          FROM sales
          JOIN products ON products.id = sales.product_id
          WHERE products.name = ?
      """, ["Sencha"]).fetchall()
    exercise:
      prompt: |
        Write `takings(db, minimum)`, which returns a list of `(name, total)` rows. The total is the cents that the
        product has really taken: quantity times the price paid, over all its sales, or 0 if it has never sold.

        Include only products whose total is at least `minimum`. Put the highest first, and equal totals in
        alphabetical order.
      starterCode: |
        def takings(db, minimum):
            ...


        takings(open_shop(), 0)
      solution: |
        def takings(db, minimum):
            query = """
                SELECT products.name, COALESCE(SUM(sales.quantity * sales.cents), 0) AS total
                FROM products
                LEFT JOIN sales ON sales.product_id = products.id
                GROUP BY products.id
                HAVING total >= ?
                ORDER BY total DESC, products.name
            """
            return db.execute(query, [minimum]).fetchall()
      difficulty: hard
      hints:
        - Which kind of join keeps Rooibos, and what is its sum before you fix it?
        - Group by product and turn a missing sum into zero. The threshold is a condition on groups.
        - Left join the sales to the products and name the total. Filter the groups with a placeholder, sort on two columns, and fetch all the rows.
    check:
      type: cases
      cases:
        - {call: "takings(open_shop(), 0)", expected: '[("Sencha", 1850), ("Chai", 500), ("Rooibos", 0)]'}
        - {call: "takings(open_shop(), 501)", expected: '[("Sencha", 1850)]'}
        - call: |
            shop = open_shop()
            shop.execute("INSERT INTO products VALUES (4, 'Assam', 1, 1)")
            shop.execute("INSERT INTO sales VALUES (4, 2, 250), (3, 9, 400)")
            takings(shop, 500)
          expected: '[("Rooibos", 3600), ("Sencha", 1850), ("Assam", 500), ("Chai", 500)]'
          hidden: true
review:
  - id: discontinue
    title: Drop a product
    outcome: sql.writing
    exercise:
      prompt: |
        The table `products` has the columns `name` and `stock`. Write `discontinue(db, name)`, which deletes that
        product only if its stock is 0, commits, and returns the number of rows deleted.
      starterCode: |
        def discontinue(db, name):
            ...
      solution: |
        def discontinue(db, name):
            deleted = db.execute("DELETE FROM products WHERE name = ? AND stock = 0", [name])
            db.commit()
            return deleted.rowcount
      difficulty: medium
      hints:
        - Which two things must be true of a row before it goes?
        - Both fit in one `WHERE`, with a placeholder for the name. The result knows how many rows were affected.
        - Execute one delete with the two conditions, commit, and return its row count.
    check:
      type: cases
      cases:
        - {call: 'discontinue(open_shop(), "Rooibos")', expected: "1"}
        - {call: 'discontinue(open_shop(), "Chai")', expected: "0"}
        - {call: 'discontinue(open_shop(), "Monk''s Blend")', expected: "0", hidden: true}
        - call: |
            shop = open_shop()
            discontinue(shop, "Rooibos")
            shop.rollback()
            rows(shop, "SELECT name FROM products ORDER BY id")
          expected: '[("Sencha",), ("Chai",)]'
          hidden: true
          message: Delete just that product, and commit.
  - id: units-sold
    title: How many have we sold?
    outcome: sql.project
    exercise:
      prompt: |
        `products` has `id` and `name`, and `sales` has `product_id` and `quantity`. Write `units_sold(db, name)`,
        which returns the total quantity sold of the product with that name, as a plain number. It is 0 for a product
        that has never sold or does not exist.
      starterCode: |
        def units_sold(db, name):
            ...
      solution: |
        def units_sold(db, name):
            query = """
                SELECT COALESCE(SUM(sales.quantity), 0)
                FROM sales
                JOIN products ON products.id = sales.product_id
                WHERE products.name = ?
            """
            return db.execute(query, [name]).fetchone()[0]
      difficulty: medium
      hints:
        - Which table has the name, and what is the sum of no rows?
        - A join links the name to the sales. Even a single result comes back inside a row.
        - Join, filter on a placeholder, and replace a missing sum with zero. Return the first value of the first row.
    check:
      type: cases
      cases:
        - {call: 'units_sold(open_shop(), "Sencha")', expected: "3"}
        - {call: 'units_sold(open_shop(), "Rooibos")', expected: "0"}
        - {call: 'units_sold(open_shop(), "Chai")', expected: "1", hidden: true}
        - {call: 'units_sold(open_shop(), "Monk''s Blend")', expected: "0", hidden: true}
