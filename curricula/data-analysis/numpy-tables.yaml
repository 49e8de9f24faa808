meta:
  id: numpy-tables
  title: Tables of numbers in NumPy
  outcomes: [data.broadcasting]
  prerequisites: [data.arrays]
  packages: [numpy]
  keywords: [numpy, 2d array, matrix, axis, shape, reshape, broadcasting, boolean mask, where, keepdims, standard deviation, row and column totals, statistics]
  level: intermediate
  minutes: 45
intro:
  direction: Look after a nursery's greenhouses with grids of readings, one row for each greenhouse.
  benefits:
    - Know which axis to ask for, without guessing.
    - Combine arrays of different shapes.
  diagram:
    steps:
      - {label: Index, detail: "Rows first, then columns."}
      - {label: Summarize, detail: Collapse one axis.}
      - {label: Mask, detail: Ask a question of every cell.}
      - {label: Broadcast, detail: Stretch a row or a column over the grid.}
    runtime:
      - {label: Libraries, detail: numpy}
setup: |
  import numpy as np

  # Three greenhouses (rows), each measured at 0, 6, 12 and 18 o'clock (columns).
  temps = np.array([
      [14, 12, 26, 20],
      [18, 17, 31, 26],
      [7, 4, 19, 14],
  ])
sections:
  - id: rows-and-columns
    title: Rows and columns
    subtitle: Two indexes in one pair of brackets
    goal: Pick cells, rows, columns and blocks from a grid.
    why: Sensor logs, score sheets and even photographs are grids of numbers.
    explanation: |
      A list of equally long lists makes a two-dimensional array. Its `.shape` is `(rows, columns)`.

      Index it as `grid[row, column]`. Either part can be a slice, and a lone `:` means all of them. So
      `temps[0, :]` is the first row and `temps[:, 0]` is the first column.
    tips:
      - "`np.arange(6).reshape(2, 3)` folds six numbers into 2 rows of 3, which is a quick way to get a grid to experiment on."
    snippet: |
      print("Shape:", temps.shape)
      print("Second greenhouse at noon:", temps[1, 2])
      print("Every greenhouse at noon:", temps[:, 2])
      temps[:2, -2:]
    exercise:
      prompt: |
        Seedlings on the edge of a tray dry out, so a trial leaves them out. Finish `inner(tray)`, which takes a
        2-D array of heights and returns it without its first and last row and its first and last column.
        A tray is at least 3 by 3.
      starterCode: |
        def inner(tray):
            return ...
      solution: |
        def inner(tray):
            return tray[1:-1, 1:-1]
      difficulty: easy
      hints:
        - How would you drop the first and last item of an ordinary list?
        - A negative stop counts from the end, so it suits any size. A grid takes one slice for each direction.
        - Inside one pair of square brackets, write the slice for the rows, a comma, and the same slice for the columns.
    check:
      type: cases
      cases:
        - {call: "inner(np.array([[1, 2, 1, 2], [3, 8, 9, 2], [1, 1, 2, 1]]))", expected: "np.array([[8, 9]])"}
        - {call: "inner(np.arange(9).reshape(3, 3))", expected: "np.array([[4]])"}
        - {call: "inner(np.arange(35).reshape(7, 5))", hidden: true}

  - id: axes
    title: Summarize along an axis
    subtitle: One answer for each row, or for each column
    goal: Use `axis` to summarize in the direction that you mean.
    why: The average of a whole grid hides which greenhouse, or which hour, is the odd one out.
    explanation: |
      `temps.mean()` averages every cell. Give it an `axis` and it works in one direction only. Axis 0 is the first
      number of the shape, and axis 1 is the second.

      The axis that you name is the one that gets **collapsed**: it disappears from the shape. `sum`, `min`,
      `max`, `argmax` and `std` (the standard deviation, a measure of spread) all take `axis` too.
    tips:
      - When in doubt, count the answers. Is there one for each greenhouse, or one for each hour?
    snippet: |
      # temps has the shape (3, 4).
      averages = temps.mean(axis=0)
      print(averages)
      averages.shape
    exercise:
      predict: {prompt: "What shape will `averages` have?"}
      prompt: |
        Plants dislike big swings. Finish `swings(grid)`, which returns an array with one number for each
        greenhouse (each **row**): its highest reading minus its lowest.
      starterCode: |
        def swings(grid):
            return ...
      solution: |
        def swings(grid):
            return grid.max(axis=1) - grid.min(axis=1)
      difficulty: medium
      hints:
        - If each row is to end up as one number, do the rows disappear, or the columns?
        - The columns are the second number in the shape, so that is the axis to collapse.
        - Take the maximum along that axis and the minimum along the same axis, and subtract one array from the other.
    check:
      type: cases
      cases:
        - {call: "swings(np.array([[14, 26, 20], [7, 4, 9]]))", expected: "np.array([12, 5])"}
        - {call: "swings(np.array([[-3, 5]]))", expected: "np.array([8])"}
        - {call: "swings(np.array([[4], [9]]))", hidden: true}
      generate: |
        def generate(rng, size):
            return f"swings(np.array({[[rng.randint(-5, 35) for _ in range(4)] for _ in range(size + 1)]}))"

  - id: masks
    title: Ask every cell a question
    subtitle: Arrays of True and False
    goal: Count, pick and replace the cells that meet a condition.
    why: Alarms and quality checks all come down to finding the readings that cross a line.
    explanation: |
      A comparison (`<`, `<=`, `>`, `>=`, `==`) on an array gives a **mask**: an array of the same shape that holds
      `True` or `False` for each cell.

      - `temps[mask]` picks the values where it is `True`.
      - `mask.sum()` counts them, because `True` counts as 1. It takes an `axis` too.
      - `np.where(mask, a, b)` takes `a` where the mask is `True` and `b` elsewhere.

      Join masks with `&` (both) or `|` (either), with round brackets around each comparison.
    tips:
      - The words `and` and `or` do not work on arrays. They raise an error about an ambiguous truth value.
    snippet: |
      alarm = (temps < 5) | (temps > 30)
      print("Alarms:", alarm.sum())
      print("Their readings:", temps[alarm])
      np.where(alarm, "!", ".")
    exercise:
      prompt: |
        Finish `comfortable(grid, low, high)`. For each row, count the readings from `low` to `high`, with both
        ends included. Return the counts as an array.
      starterCode: |
        def comfortable(grid, low, high):
            ...
      solution: |
        def comfortable(grid, low, high):
            in_range = (grid >= low) & (grid <= high)
            return in_range.sum(axis=1)
      difficulty: medium
      hints:
        - Which two things must both be true of a comfortable reading?
        - Join two masks so that both must hold. Adding up a mask counts its True cells.
        - Make the mask with two bracketed comparisons that allow equality, then return its sum along the axis that leaves one number for each row.
    check:
      type: cases
      cases:
        - {call: "comfortable(np.array([[14, 26, 20], [7, 4, 9]]), 10, 25)", expected: "np.array([2, 0])"}
        - {call: "comfortable(np.array([[15, 20, 25, 26]]), 15, 25)", expected: "np.array([3])"}
      generate: |
        def generate(rng, size):
            grid = [[rng.randint(10, 20) for _ in range(5)] for _ in range(size + 1)]
            return f"comfortable(np.array({grid}), {rng.randint(11, 15)}, {rng.randint(15, 19)})"

  - id: broadcasting
    title: Broadcast a row
    subtitle: One short array, used again for every row
    goal: Combine a grid with one value for each column.
    why: Prices, targets and corrections usually come as one short list that applies to a whole table.
    explanation: |
      `temps - 2` uses the 2 again for every cell. NumPy does the same with a whole row: subtract 4 numbers from a
      grid of shape `(3, 4)`, and those 4 numbers are used again for each of the 3 rows.

      This stretching is called **broadcasting**. The result has the shape of the grid.
    tips:
      - Broadcasting does not copy the short array, so it stays fast on a very large grid.
    snippet: |
      target = np.array([15, 15, 25, 20])  # one for each time of day
      temps - target
    exercise:
      prompt: |
        `harvest` has a row for each greenhouse and a column for each crop, in kg. `prices` has the price of one kg
        of each crop. Finish `earnings(harvest, prices)`, which returns an array with the total that each greenhouse earned.
      starterCode: |
        def earnings(harvest, prices):
            return ...
      solution: |
        def earnings(harvest, prices):
            return (harvest * prices).sum(axis=1)
      difficulty: medium
      hints:
        - What is a single cell of the harvest worth?
        - Multiplying the grid by the prices gives a grid of money. Each of its rows then has to become one number.
        - Put the multiplication in round brackets, and add up the result across the columns.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "earnings(np.array([[10, 0, 2], [1, 5, 0]]), np.array([3, 2, 8]))", expected: "np.array([46, 13])"}
        - {call: "earnings(np.array([[4, 2], [0, 0]]), np.array([1.5, 4.0]))", expected: "np.array([14.0, 0.0])"}
      generate: |
        def generate(rng, size):
            harvest = [[rng.randint(0, 40) for _ in range(3)] for _ in range(size + 1)]
            return f"earnings(np.array({harvest}), np.array({rng.sample(range(1, 10), 3)}))"

  - id: broadcast-a-column
    title: Broadcast a column
    subtitle: When the shapes need a little help
    goal: Combine a grid with one value for each row.
    why: Comparing each row with its own total or average is common, and it is where most shape mistakes happen.
    explanation: |
      NumPy lines up two shapes from the **right**. Each pair of sizes must be equal, or one of them must be 1.

      An array of shape `(3, 1)` is a column, and it stretches sideways over a `(3, 4)` grid. There are two ways to get one:

      - `values.reshape(-1, 1)` stands a flat array upright. The `-1` means as many rows as it takes.
      - `temps.mean(axis=1, keepdims=True)` keeps the collapsed axis, with a size of 1.
    tips:
      - Test on a grid that is not square. On a square one, the wrong direction gives wrong numbers and no error.
    snippet: |
      own_average = temps.mean(axis=1)
      print(temps - own_average.reshape(-1, 1))
      (temps - own_average).shape
    exercise:
      predict: {prompt: "The last line subtracts the 3 averages without standing them upright. Will it show a shape, or raise an error? Say which."}
      prompt: |
        Finish `crop_shares(harvest)`. Return a grid of the same shape in which each cell is a percentage of **its own
        row's** total, without rounding. Every row has a total above 0.
      starterCode: |
        def crop_shares(harvest):
            totals = ...
            return ...
      solution: |
        def crop_shares(harvest):
            totals = harvest.sum(axis=1, keepdims=True)
            return harvest / totals * 100
      difficulty: hard
      hints:
        - What shape must the totals have, so that each one stretches along its own row?
        - They need to be a column, with as many rows as the grid and a width of 1.
        - Sum across the columns while keeping that dimension. Then divide the grid by the totals and scale up to percentages.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "crop_shares(np.array([[1, 1, 2], [0, 5, 0]]))", expected: "np.array([[25.0, 25.0, 50.0], [0.0, 100.0, 0.0]])"}
        - {call: "crop_shares(np.array([[1, 3], [8, 2]]))", expected: "np.array([[25.0, 75.0], [80.0, 20.0]])"}
      generate: |
        def generate(rng, size):
            return f"crop_shares(np.array({[[rng.randint(1, 40) for _ in range(3)] for _ in range(size + 1)]}))"
review:
  - id: review-top-up
    title: Top up the water
    outcome: data.broadcasting
    exercise:
      prompt: |
        `water` is a grid of litres given, with a row for each bed and a column for each day. `needs` is a flat
        array with the litres that each **bed** needs a day. Write `shortfall(water, needs)`, which returns a grid of how
        many litres each cell fell short, with 0 where the bed got enough.
      starterCode: |
        def shortfall(water, needs):
            ...
      solution: |
        def shortfall(water, needs):
            gap = needs.reshape(-1, 1) - water
            return np.maximum(gap, 0)
      difficulty: hard
      hints:
        - Does each number in `needs` belong to a row or to a column?
        - One value for each row has to stand upright before it can broadcast. A mask can then find the negative gaps.
        - Reshape the needs into a column, subtract the water from it, and replace whatever is below zero with zero.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "shortfall(np.array([[5, 2, 9], [1, 3, 0]]), np.array([5, 2]))", expected: "np.array([[0, 3, 0], [1, 0, 2]])"}
        - {call: "shortfall(np.array([[1.5, 4.0], [6.0, 2.0]]), np.array([2, 7]))", hidden: true}
        - {call: "shortfall(np.array([[8, 9]]), np.array([3]))", hidden: true}
  - id: review-steadiest
    title: The steadiest hour
    outcome: data.broadcasting
    exercise:
      prompt: |
        Write `steadiest(grid)`, which returns the index of the **column** whose readings have the smallest standard
        deviation. There is always one clear winner.
      starterCode: |
        def steadiest(grid):
            ...
      solution: |
        def steadiest(grid):
            return grid.std(axis=0).argmin()
      difficulty: medium
      hints:
        - To get one number for each column, which axis has to disappear?
        - First find the spread of each column. Then you need the position of the smallest, not its size.
        - Take the standard deviation down the rows, and ask the result for the index of its minimum.
    check:
      type: cases
      cases:
        - {call: "steadiest(np.array([[10, 20, 30], [18, 25, 31]]))", expected: "2"}
        - {call: "steadiest(np.array([[9, 1], [9, 5], [9, 3]]))", expected: "0"}
        - {call: "steadiest(np.array([[0, 50, 0], [0, 55, 9], [9, 55, 20], [9, 60, 4]]))", hidden: true}
