meta:
  id: pandas-first-look
  title: A first look at pandas
  outcomes: [data.dataframes]
  prerequisites: [python.lists]
  packages: [pandas]
  keywords: [pandas, dataframe, series, read_csv, load a csv file, table, columns, add a column, mean, describe, value_counts, analyse sales data]
  level: beginner
  minutes: 35
intro:
  direction: Open a bakery's sales file as a table, and answer the owner's questions in a line or two each.
  benefits:
    - Load a CSV file and see what is in it.
    - Calculate with a whole column at once, with no loop.
  diagram:
    steps:
      - {label: Load, detail: Turn a CSV file into a DataFrame.}
      - {label: Pick, detail: Take the columns that you need.}
      - {label: Calculate, detail: Make new columns from old ones.}
      - {label: Summarize, detail: Boil a column down to an answer.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "sales.csv and deliveries.csv, beside this notebook"}
setup: |
  import pandas as pd
files:
  sales.csv: |
    day,item,price,sold
    Fri,croissant,2.5,48
    Fri,baguette,3.0,35
    Fri,rye loaf,5.5,12
    Sat,croissant,2.5,80
    Sat,baguette,3.0,52
    Sat,rye loaf,5.5,19
    Sat,lemon tart,4.0,26
    Sun,croissant,2.5,66
  deliveries.csv: |
    supplier,ingredient,kg,price_per_kg
    Hill Mill,wheat flour,100,0.9
    Green Dairy,butter,20,8.5
    Hill Mill,rye flour,25,1.2
    Town Market,lemons,6,2.5
    Green Dairy,cream,10,4.0
    Hill Mill,wheat flour,75,0.9
    Town Market,sugar,30,1.1
sections:
  - id: load-a-table
    title: Load a table
    subtitle: From a CSV file to a DataFrame
    goal: Read a CSV file and find out how big it is.
    why: Tills, banks and spreadsheets all export CSV, so most analyses begin with this step.
    explanation: |
      A CSV file is a table saved as plain text: one row on each line, with commas between the values.
      `pd.read_csv` reads it into a **DataFrame**, which is what pandas calls a table. The first line of the
      file becomes the column names.

      Three ways to get to know a table:

      - `sales.head(3)` shows its first three rows.
      - `len(sales)` counts its rows.
      - `sales.shape` gives both sizes, as `(rows, columns)`.

      The numbers down the left side are the **index**. They label the rows and are not a column.
    tips:
      - Run the setup cell first. It imports pandas under its usual nickname, `pd`.
    snippet: |
      sales = pd.read_csv("sales.csv")
      print(sales.shape)
      sales.head(3)
    exercise:
      prompt: |
        The bakery lists what its suppliers bring in `deliveries.csv`. Read the whole file into a DataFrame
        named `deliveries`, and store its number of rows in `delivery_count`.
      starterCode: |
        deliveries = ...
        delivery_count = ...
      solution: |
        deliveries = pd.read_csv("deliveries.csv")
        delivery_count = len(deliveries)
      difficulty: easy
      hints:
        - Which line of the example turns a file into a table?
        - A file name is text, so it goes in quotes. The length of a table is its number of rows.
        - On the first line, give the pandas CSV reader the new file's name. On the second, measure the table as you would a list.
    check: {type: variable, name: [deliveries, delivery_count]}

  - id: pick-columns
    title: Pick columns
    subtitle: One name or a list of names
    goal: Take one column, or several, out of a table.
    why: Real tables have dozens of columns, and a question rarely needs more than three.
    explanation: |
      Square brackets pick columns by name. One name, as in `sales["item"]`, gives a **Series**: a single run of
      values, much like a list with a label on each value.

      A *list* of names, as in `sales[["item", "sold"]]`, gives a DataFrame with those columns in the order that
      you listed them. The outer brackets do the picking and the inner ones make the list.
    tips:
      - A `KeyError` means that no column has that name. Check its spelling and capitals against `sales.columns`.
    snippet: |
      sales = pd.read_csv("sales.csv")  # 8 rows, 4 columns
      sales[["item"]].shape
    exercise:
      predict: {prompt: "The example picks with a list that holds just one name. What shape will it show?"}
      prompt: |
        The person who checks the van needs a short list. Make `checklist`, a DataFrame with only the columns
        `kg` and `ingredient`, in that order. Also store the `supplier` column, as a Series, in `suppliers`.
      starterCode: |
        deliveries = pd.read_csv("deliveries.csv")
        checklist = ...
        suppliers = ...
      solution: |
        deliveries = pd.read_csv("deliveries.csv")
        checklist = deliveries[["kg", "ingredient"]]
        suppliers = deliveries["supplier"]
      difficulty: easy
      hints:
        - Which of the two results is a table, and which is a single column?
        - A list of names gives a DataFrame. A name by itself gives a Series.
        - For `checklist`, put a list of the two names inside the picking brackets. For `suppliers`, one pair of brackets is enough.
    check: {type: variable, name: [checklist, suppliers]}

  - id: new-columns
    title: Make a new column
    subtitle: Arithmetic on every row at once
    goal: Calculate a column from other columns.
    why: The number that you care about, such as takings or profit, is often not in the file.
    explanation: |
      Arithmetic on columns works row by row, with no loop. `sales["price"] * sales["sold"]` multiplies the first
      price by the first count, the second by the second, and so on. A plain number is applied to every row:
      `sales["price"] - 0.5` takes 50 cents off each price.

      To keep the result in the table, assign it to a column name that does not exist yet. The new column
      appears on the right.
    tips:
      - Assigning to a name that already exists replaces that column.
    snippet: |
      sales = pd.read_csv("sales.csv")
      sales["takings"] = sales["price"] * sales["sold"]
      sales.head()
    exercise:
      prompt: |
        Each delivery is charged by weight (`kg` at `price_per_kg`), plus a flat fee of 4 for the van.
        Add one column, `bill`, to `deliveries`, with the full charge for each row. Do not round it.
      starterCode: |
        deliveries = pd.read_csv("deliveries.csv")
        # Add the bill column here.

        deliveries
      solution: |
        deliveries = pd.read_csv("deliveries.csv")
        deliveries["bill"] = deliveries["kg"] * deliveries["price_per_kg"] + 4
        deliveries
      difficulty: easy
      hints:
        - How would you work out the bill for the first row on paper?
        - Write that same calculation with whole columns in place of single numbers. A plain number counts for every row.
        - In place of the comment, assign to the new column name. Multiply the weight column by the price column, then add the fee.
    check: {type: variable, name: deliveries}

  - id: summarize
    title: Summarize a column
    subtitle: Many values in, one number out
    goal: Find a column's total, average and extremes.
    why: Nobody reads a thousand rows. They ask how much, how typical and how extreme.
    explanation: |
      A Series can summarize itself. Pick the column, then call a method on it:

      | Method | Gives |
      |---|---|
      | `.sum()` | the total |
      | `.mean()` | the average |
      | `.median()` | the middle value |
      | `.min()`, `.max()` | the smallest and the largest |

      A calculated Series has the same methods. Put the calculation in round brackets so that it happens first.
    tips:
      - "`sales.describe()` shows most of these for every numeric column at once."
      - Remember the brackets. `.mean` only names the method, while `.mean()` runs it.
    snippet: |
      sales = pd.read_csv("sales.csv")
      print("Best count:", sales["sold"].max())
      print("Average count:", sales["sold"].mean())
      print("Takings:", (sales["price"] * sales["sold"]).sum())
    exercise:
      prompt: |
        The oven logs its temperature in a column named `celsius`. Finish `swing(log)`, which takes such a
        DataFrame and returns the gap between its highest and lowest temperature. The log has at least one row.

        The checks below build small tables in the form `pd.DataFrame({"column name": [its values]})`.
      starterCode: |
        def swing(log):
            return ...
      solution: |
        def swing(log):
            return log["celsius"].max() - log["celsius"].min()
      difficulty: medium
      hints:
        - Which two temperatures decide the size of the swing?
        - Each summary method gives an ordinary number, and you can subtract one number from another.
        - After `return`, pick the temperature column from `log` and ask for its largest value, then take away its smallest.
    check:
      type: cases
      cases:
        - {call: 'swing(pd.DataFrame({"celsius": [218, 230, 221]}))', expected: "12"}
        - {call: 'swing(pd.DataFrame({"minute": [0, 30], "celsius": [240, 190]}))', expected: "50"}
        - {call: 'swing(pd.DataFrame({"celsius": [200]}))', expected: "0", hidden: true}
        - {call: 'swing(pd.DataFrame({"celsius": [20.5, -3.0, 180.0, 175.0]}))', expected: "183.0", hidden: true}
      generate: |
        def generate(rng, size):
            return f"swing(pd.DataFrame({ {'celsius': [rng.randint(150, 250) for _ in range(size + 1)]} }))"

  - id: count-values
    title: Count what repeats
    subtitle: Summaries for columns of words
    goal: Count how often each value appears.
    why: You cannot average names, but you can ask which comes up most.
    explanation: |
      `.value_counts()` counts the rows for each different value. It gives a Series whose index holds the values,
      with the most frequent first. Look up one count by its label, as in `counts["baguette"]`.

      Two companions are handy here. `.nunique()` says how many different values a column has, and `.idxmax()`
      gives the *label* of a Series' largest number, where `.max()` gives the number itself.
    tips:
      - "`value_counts` counts rows. Croissants appear on 3 rows, although the bakery sold 194 of them."
    snippet: |
      sales = pd.read_csv("sales.csv")
      counts = sales["item"].value_counts()
      print(counts)
      print("Different items:", sales["item"].nunique())
    exercise:
      prompt: |
        Finish `regular_supplier(deliveries)`. It takes a DataFrame with a `supplier` column and returns the name
        of the supplier that appears on the most rows. There is always one clear winner.
      starterCode: |
        def regular_supplier(deliveries):
            return ...
      solution: |
        def regular_supplier(deliveries):
            return deliveries["supplier"].value_counts().idxmax()
      difficulty: medium
      hints:
        - Once you have counted the rows for each supplier, where in the result are the names?
        - The names are the labels of the counts, and you want the label that goes with the largest count.
        - Count the values of the supplier column, then call the method that gives the label of the maximum.
    check:
      type: cases
      cases:
        - {call: 'regular_supplier(pd.read_csv("deliveries.csv"))', expected: '"Hill Mill"'}
        - {call: 'regular_supplier(pd.DataFrame({"supplier": ["Orchard", "Egg Farm", "Egg Farm"]}))', expected: '"Egg Farm"'}
        - {call: 'regular_supplier(pd.DataFrame({"supplier": ["Orchard"]}))', expected: '"Orchard"', hidden: true}
        - {call: 'regular_supplier(pd.DataFrame({"supplier": ["A", "B", "B", "C"], "kg": [90, 1, 1, 5]}))', expected: '"B"', hidden: true}
review:
  - id: review-average-paid
    title: Average price per item sold
    outcome: data.dataframes
    exercise:
      prompt: |
        Write `average_paid(sales)`. The DataFrame has the columns `price` and `sold`. Return all the money taken
        divided by the number of items sold, without rounding. At least one item was sold.
      starterCode: |
        def average_paid(sales):
            return ...
      solution: |
        def average_paid(sales):
            return (sales["price"] * sales["sold"]).sum() / sales["sold"].sum()
      difficulty: medium
      hints:
        - Why is the plain average of the price column wrong when cheap things sell more?
        - You need two totals, one of money and one of items. The money for a row comes from two columns.
        - Multiply the two columns and total the result, then divide by the total of the count column.
    check:
      type: cases
      cases:
        - {call: 'average_paid(pd.DataFrame({"price": [2, 6], "sold": [3, 1]}))', expected: "3.0"}
        - {call: 'average_paid(pd.DataFrame({"price": [2.5, 9.0], "sold": [4, 0]}))', expected: "2.5"}
        - {call: 'average_paid(pd.read_csv("sales.csv"))', hidden: true}
  - id: review-leftovers
    title: What was left on the shelf
    outcome: data.dataframes
    exercise:
      prompt: |
        Write `leftovers(shelf)`. The DataFrame has the columns `item`, `baked` and `sold`. Return a DataFrame with
        just two columns: `item`, then `left`, the number baked but not sold.
      starterCode: |
        def leftovers(shelf):
            ...
      solution: |
        def leftovers(shelf):
            shelf["left"] = shelf["baked"] - shelf["sold"]
            return shelf[["item", "left"]]
      difficulty: medium
      hints:
        - Which of the two columns that you return does not exist yet?
        - Assigning to a new name adds a column, and a list of names picks several columns.
        - First add the new column as the difference of two others. Then return the table picked with a list of two names.
    check:
      type: cases
      cases:
        - call: 'leftovers(pd.DataFrame({"item": ["bun", "tart"], "baked": [40, 12], "sold": [31, 12]}))'
          expected: 'pd.DataFrame({"item": ["bun", "tart"], "left": [9, 0]})'
        - {call: 'leftovers(pd.DataFrame({"sold": [0, 7, 2], "item": ["rye", "pie", "roll"], "baked": [5, 8, 30]}))', hidden: true}
  - id: review-size-up
    title: Size up the sales file
    outcome: data.dataframes
    exercise:
      prompt: |
        Read `sales.csv`. Store the number of different values in its `day` column in `days_open`, and the median
        of its `sold` column in `typical_sold`.
      starterCode: |
        days_open = ...
        typical_sold = ...
      solution: |
        sales = pd.read_csv("sales.csv")
        days_open = sales["day"].nunique()
        typical_sold = sales["sold"].median()
      difficulty: easy
      hints:
        - What has to happen before you can pick a column?
        - A Series has one method that counts its different values and another that finds its middle value.
        - Add a line above the two that reads the file. Then pick one column for each variable and call the matching summary.
    check: {type: variable, name: [days_open, typical_sold]}
