meta:
  id: comprehensions
  title: Comprehensions and nested loops
  outcomes: [python.comprehensions]
  prerequisites: [python.lists, python.dicts]
  keywords: [list comprehension, dict comprehension, one-line loop, filter a list, transform a list, nested loops, flatten, list of lists, grid, 2D list]
  level: intermediate
  minutes: 35
intro:
  direction: Run the box office of a small cinema. You already build lists with a loop and append. Now say the same in one readable line, and take on rows of seats.
  diagram:
    steps:
      - {label: Transform, detail: Make a new item from each old one.}
      - {label: Filter, detail: Keep only some of them.}
      - {label: Map, detail: Build a dictionary the same way.}
      - {label: Nest, detail: Work through rows and their items.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: transform
    title: A loop in one line
    subtitle: List comprehensions
    goal: Make a new list by doing the same to every item.
    why: It is such a common job that Python has a short form for it, and you will meet it in everyone's code.
    explanation: |
      `[minutes + 20 for minutes in films]` is a **list comprehension**. Read it as "minutes plus 20, for each of the films".

      What you would have appended comes first, then the `for` part with no colon. Both halves of the example add time for the trailers.
    tips:
      - A comprehension makes a new list and leaves the old one alone.
    snippet: |
      films = [95, 120, 88]

      slots = []
      for minutes in films:
          slots.append(minutes + 20)
      print(slots)

      print([minutes + 20 for minutes in films])
    exercise:
      prompt: |
        `sold` lists the tickets sold for each showing in a hall with `seats` seats. Use a comprehension to return a list of
        the number of empty seats at each showing.
      starterCode: |
        def empty_seats(sold, seats):
            return ...


        empty_seats([42, 80, 15], 80)
      solution: |
        def empty_seats(sold, seats):
            return [seats - tickets for tickets in sold]
      difficulty: easy
      hints:
        - For a single showing, how do you work out the empty seats?
        - That calculation goes first inside the square brackets. The `for` part after it names each item.
        - Inside square brackets, subtract one showing's tickets from the seats, and follow that with a loop over `sold`.
    check:
      type: cases
      require: [comprehension]
      arguments: unchanged
      cases:
        - {call: "empty_seats([42, 80, 15], 80)", expected: "[38, 0, 65]"}
        - {call: "empty_seats([], 50)", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"empty_seats({[rng.randint(0, 60) for _ in range(size)]}, {rng.randint(60, 120)})"
  - id: filter
    title: Keep only some
    subtitle: An if at the end
    goal: Filter and transform in one step.
    why: You seldom want every item, only the ones that fit.
    explanation: |
      Add `if` and a question at the end, and only the items that pass get into the new list.

      The example both doubles and filters. Think about which happens first. Writing it out as an ordinary loop may help.
    tips:
      - To filter without changing anything, put just the loop variable at the front.
    snippet: |
      prices = [4, 6, 12]
      print([price * 2 for price in prices if price < 10])
    exercise:
      predict: {prompt: "Which list will the example print?"}
      prompt: |
        The `if` tests the **original** item, and the front part runs only for those that pass.

        Each film is a dictionary with a `"title"` and a minimum `"age"`. Use a comprehension to return the **titles** of the films
        that someone of the given `age` may see, in their original order.
      starterCode: |
        def may_watch(films, age):
            return ...


        may_watch([{"title": "Moon Pond", "age": 0}, {"title": "The Cellar", "age": 16}], 12)
      solution: |
        def may_watch(films, age):
            return [film["title"] for film in films if film["age"] <= age]
      difficulty: medium
      hints:
        - Which part of a film do you test, and which part do you keep?
        - The front of a comprehension and its `if` can look at different parts of the same item.
        - Put the film's title at the front, loop over the films, and end with a test that its minimum age is no more than the viewer's.
    check:
      type: cases
      require: [comprehension]
      arguments: unchanged
      cases:
        - {call: 'may_watch([{"title": "Moon Pond", "age": 0}, {"title": "The Cellar", "age": 16}], 12)', expected: '["Moon Pond"]'}
        - {call: 'may_watch([{"title": "Fast Tide", "age": 12}], 12)', expected: '["Fast Tide"]'}
        - {call: "may_watch([], 30)", hidden: true}
      generate: |
        def generate(rng, size):
            titles = rng.sample(["Moon Pond", "The Cellar", "Fast Tide", "Paper Kites", "Iron Orchard"], min(size, 5))
            films = [{"title": title, "age": rng.choice([0, 6, 12, 16, 18])} for title in titles]
            return f"may_watch({films}, {rng.randint(5, 19)})"
  - id: dict-comprehension
    title: Build a dictionary
    subtitle: Curly brackets and a colon
    goal: Make a dictionary with a comprehension.
    why: Price lists and lookup tables are usually made from other data.
    explanation: |
      Use curly brackets and put `key: value` at the front, and the comprehension builds a dictionary.

      To start from another dictionary, loop over its `.items()`. An `if` at the end works just as before.
    tips:
      - If the same key comes up twice, the later value wins.
    snippet: |
      print({people: people * 9 for people in range(1, 4)})

      stock = {"popcorn": 40, "nachos": 0, "juice": 12}
      print({snack: left for snack, left in stock.items() if left > 0})
    exercise:
      prompt: |
        On Tuesdays, every snack that costs **5 or more** is 2 cheaper. `menu` maps snacks to prices. Use a comprehension to return a dictionary
        of only the snacks on offer, with their Tuesday prices.
      starterCode: |
        def tuesday_offers(menu):
            return ...


        tuesday_offers({"popcorn": 7, "water": 2, "nachos": 5})
      solution: |
        def tuesday_offers(menu):
            return {snack: price - 2 for snack, price in menu.items() if price >= 5}
      difficulty: medium
      hints:
        - For a snack on offer, what is its key in the answer, and what is its value?
        - The value after the colon can be a calculation, while the `if` still sees the old price.
        - In curly brackets, pair the snack with its reduced price, loop over the menu's items, and end with the test on the price.
    check:
      type: cases
      require: [comprehension]
      arguments: unchanged
      cases:
        - {call: 'tuesday_offers({"popcorn": 7, "water": 2, "nachos": 5})', expected: '{"popcorn": 5, "nachos": 3}'}
        - {call: 'tuesday_offers({"mints": 4})', expected: "{}"}
      generate: |
        def generate(rng, size):
            snacks = rng.sample(["popcorn", "water", "nachos", "mints", "juice", "pretzel"], min(size, 6))
            return f"tuesday_offers({ {snack: rng.randint(1, 9) for snack in snacks} })"
  - id: nested-loops
    title: A loop inside a loop
    subtitle: Rows, then seats
    goal: Visit every item in a list of lists.
    why: Seating plans, game boards and tables all have two directions.
    explanation: |
      A loop's body can hold another loop. The inner one runs from start to finish in **every** round of the outer one.

      A comprehension can do the same with two `for` parts, written in the same order as the loops: `[... for row in rows for seat in seats]`.
    tips:
      - With a list of lists, the inner loop goes over the outer loop's variable.
    snippet: |
      labels = []
      for row in ["A", "B"]:
          for seat in ["1", "2"]:
              labels.append(row + seat)
      print(labels)
    exercise:
      predict: {prompt: "Which labels will the example print, and in what order?"}
      prompt: |
        `bookings` is a list of groups, and each group is a list of ages. Return one flat list of the ages of all the children,
        those **under 13**, in the order they appear. Use nested loops or a comprehension, whichever you find clearer.
      starterCode: |
        def children(bookings):
            ...


        children([[38, 9, 6], [25], [12, 13, 44]])
      solution: |
        def children(bookings):
            return [age for group in bookings for age in group if age < 13]
      difficulty: medium
      hints:
        - When you loop over `bookings`, is each item an age?
        - The outer loop gives you a group, and the inner loop gives the ages in that group. All of them feed one list.
        - Loop over the groups, then over the ages of the current group, and collect each age that is below the limit.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "children([[38, 9, 6], [25], [12, 13, 44]])", expected: "[9, 6, 12]"}
        - {call: "children([[30, 31]])", expected: "[]"}
        - {call: "children([])", hidden: true}
        - {call: "children([[], [7, 7]])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"children({[[rng.randint(3, 25) for _ in range(rng.randint(1, 4))] for _ in range(min(size, 8))]})"
  - id: build-a-grid
    title: Build a grid
    subtitle: A comprehension inside a comprehension
    goal: Make a list of lists in which every row is its own list.
    why: Sometimes you want to keep the rows instead of flattening them.
    explanation: |
      The front of a comprehension can be another comprehension. The outer one then makes the rows, and the inner one fills each row.

      In the example, seats cost more towards the back. `grid[1][2]` means row 1, then seat 2 of that row, both counted from 0.
    tips:
      - Avoid `[[0] * 3] * 2`. It repeats the very same row, so changing one seat changes it in every row.
      - When a comprehension gets hard to read, go back to ordinary loops.
    snippet: |
      grid = [[8 + row for seat in range(4)] for row in range(3)]
      for prices in grid:
          print(prices)
      print("Row 1, seat 2:", grid[1][2])
    exercise:
      prompt: |
        Return the seat numbers of a hall with `rows` rows of `width` seats, as a list of rows. The numbers start at 1 and
        carry on from one row to the next. Both arguments are at least 1.
      starterCode: |
        def seat_numbers(rows, width):
            ...


        seat_numbers(2, 3)
      solution: |
        def seat_numbers(rows, width):
            return [[row * width + seat + 1 for seat in range(width)] for row in range(rows)]
      difficulty: hard
      hints:
        - Counting rows from 0, how many seats come before the first seat of a given row?
        - A seat's number is all the seats in earlier rows, plus its place in its own row.
        - Let the outer part run over the rows and the inner part over the places. For each, multiply the row by the width, add the place, and add one.
    check:
      type: cases
      cases:
        - {call: "seat_numbers(2, 3)", expected: "[[1, 2, 3], [4, 5, 6]]"}
        - {call: "seat_numbers(3, 1)", expected: "[[1], [2], [3]]"}
      generate: |
        def generate(rng, size):
            return f"seat_numbers({rng.randint(1, 5)}, {rng.randint(1, 6)})"
review:
  - id: long-calls
    title: Minutes over the allowance
    outcome: python.comprehensions
    exercise:
      prompt: |
        The first `free` minutes of each phone call cost nothing. Use a comprehension to return, for each call that lasted
        **longer** than that, how many minutes it went over. Keep their order.
      starterCode: |
        def minutes_over(calls, free):
            return ...
      solution: |
        def minutes_over(calls, free):
            return [minutes - free for minutes in calls if minutes > free]
      difficulty: easy
      hints:
        - Which calls appear in the answer, and what is shown for each?
        - The calculation goes at the front of a comprehension, and the test at the end.
        - Put a call's length less the free minutes at the front, loop over the calls, and keep only the longer ones.
    check:
      type: cases
      require: [comprehension]
      arguments: unchanged
      cases:
        - {call: "minutes_over([3, 25, 10, 11], 10)", expected: "[15, 1]"}
        - {call: "minutes_over([], 5)", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"minutes_over({[rng.randint(1, 20) for _ in range(size)]}, {rng.randint(0, 12)})"
  - id: which-shelf
    title: Which shelf is it on?
    outcome: python.comprehensions
    exercise:
      prompt: |
        `shelves` maps each shelf to a list of the things on it, and nothing is on two shelves.
        Use a comprehension to return a dictionary from each thing to its shelf.
      starterCode: |
        def where_is(shelves):
            return ...
      solution: |
        def where_is(shelves):
            return {thing: shelf for shelf, things in shelves.items() for thing in things}
      difficulty: hard
      hints:
        - How would you write this with two ordinary loops?
        - A dictionary comprehension can have two `for` parts, in the same order as those loops.
        - Pair the thing with the shelf at the front. Loop first over the items of `shelves`, then over each shelf's list.
    check:
      type: cases
      require: [comprehension]
      arguments: unchanged
      cases:
        - {call: 'where_is({"top": ["rice", "tea"], "low": ["oil"]})', expected: '{"rice": "top", "tea": "top", "oil": "low"}'}
        - {call: 'where_is({"top": []})', expected: "{}"}
        - {call: 'where_is({"door": ["milk"], "back": [], "box": ["figs", "nuts", "salt"]})', hidden: true}
