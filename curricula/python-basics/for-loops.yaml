meta:
  id: for-loops
  title: For loops and running totals
  outcomes: [python.loops]
  keywords: [for loop, loops, repeat, iterate, iteration, range, running total, sum a list, accumulator, indentation]
  level: beginner
  minutes: 30
intro:
  direction: Write a step once and let Python repeat it, for three items or three million. You need no Python to start. Click a code cell and press Shift+Enter to run it.
  diagram:
    steps:
      - {label: Start, detail: Give the result its first value.}
      - {label: Take an item, detail: The loop hands you one at a time.}
      - {label: Update, detail: The indented lines run for that item.}
      - {label: Finish, detail: "When no items are left, the result is ready."}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: add-up
    title: Add up a list
    subtitle: One number that grows
    goal: Total a list of numbers with a `for` loop.
    why: A till adds up your shopping this way, one item at a time, however full the basket is.
    explanation: |
      Square brackets make a **list**: `[3, 5, 2]` holds the kilometres of three walks.
      `distance = 0` stores 0 under the name `distance`. Such a name is a **variable**.

      `for km in walks:` takes the items one by one. It calls the current one `km` and runs the
      **indented** lines below. There, `distance = distance + km` works out the right side
      and stores it as the new `distance`.

      Run the example and watch the total grow. `print` shows what is in its brackets.
    tips:
      - End the `for` line with a colon, and indent the lines it repeats by four more spaces.
      - "`distance += km` is short for `distance = distance + km`."
    snippet: |
      walks = [3, 5, 2]
      distance = 0
      for km in walks:
          distance = distance + km
          print("Walked", km, "km, so far", distance)
    exercise:
      prompt: |
        Finish `total(prices)` so that it adds up the prices in a shopping basket. An empty basket costs 0.
        Use a `for` loop, not Python's built-in `sum`.

        The frame is written for you. `def` gives the lines below it a name, so they can be run on any
        list of `prices`, and `return` hands back the answer. Replace the `...` with your loop.
      starterCode: |
        def total(prices):
            result = 0
            ...
            return result


        total([4, 10, 6])
      solution: |
        def total(prices):
            result = 0
            for price in prices:
                result = result + price
            return result
      difficulty: easy
      hints:
        - If you added up a receipt in your head, what would you do each time you read the next price?
        - A running total starts at zero. Each round of the loop replaces it with the old total plus the current item.
        - In place of the dots, start a loop over `prices`. Indented under it, add the current price to `result`. Leave the last line of the frame where it is.
    check:
      type: cases
      cases:
        - {call: "total([4, 10, 6])", expected: "20"}
        - {call: "total([7])", expected: "7"}
        - {call: "total([])", expected: "0"}
        - {call: "total([5, 5, 5])", expected: "15", hidden: true}
        - {call: "total([2.5, 0, 1.25])", expected: "3.75", hidden: true}
      generate: |
        def generate(rng, size):
            return f"total({[rng.randint(1, 30) for _ in range(size)]})"
      forbid: [sum]
      require: [for]
  - id: inside-or-outside
    title: Inside the loop, or outside?
    subtitle: Indentation decides what repeats
    goal: Put each line before, inside or after the loop.
    why: A line in the wrong place often raises no error. It quietly gives the wrong number.
    explanation: |
      A loop has three places for a line:

      - **Before** it: runs once, at the start.
      - **Inside** it, indented under `for`: runs again for every item.
      - **After** it, lined up with `for`: runs once, at the end.

      Someone wrote the example to count the pages they read. Follow it with your finger,
      one round at a time, before you run it.
    tips:
      - "`return` ends a function on the spot, even in the middle of a loop."
      - Tab moves the selected lines to the right, and Shift+Tab moves them back.
    snippet: |
      for pages in [10, 20, 5]:
          read = 0
          read = read + pages
      print(read)
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        `playlist_seconds(songs)` gets the length of each song in minutes. It should return the length of the
        whole playlist in seconds (`*` multiplies), and 0 if there are no songs.

        Every line is spelled correctly, but **two are in the wrong place**. Move them.
      starterCode: |
        def playlist_seconds(songs):
            for minutes in songs:
                seconds = 0
                seconds = seconds + minutes * 60
                return seconds


        playlist_seconds([3, 4])
      solution: |
        def playlist_seconds(songs):
            seconds = 0
            for minutes in songs:
                seconds = seconds + minutes * 60
            return seconds
      difficulty: easy
      hints:
        - Which of the three indented lines really has to happen for every song?
        - A total is set up once before the loop, and handed back once after the loop has seen every item.
        - Move the line that sets the total to zero above the loop. Line up both it and the last line of the function with the word `for`.
    check:
      type: cases
      cases:
        - {call: "playlist_seconds([3, 4])", expected: "420"}
        - {call: "playlist_seconds([])", expected: "0"}
        - {call: "playlist_seconds([2, 2, 5, 1])", expected: "600", hidden: true}
      generate: |
        def generate(rng, size):
            return f"playlist_seconds({[rng.randint(1, 9) for _ in range(size)]})"
  - id: count-with-range
    title: Count with range
    subtitle: Numbers without typing a list
    goal: Loop over a run of whole numbers.
    why: Nobody wants to type the numbers from 1 to 500.
    explanation: |
      `range(start, stop)` makes whole numbers for a loop, counting up from `start`. You put it where
      the list would go.

      Where exactly does it end? Make your guess, then run the example to find out.
    tips:
      - "`start` and `stop` can be variables or sums, such as `range(first, first + 7)`."
    snippet: |
      top = 0
      for floor in range(1, 5):
          top = floor
      print(top)
    exercise:
      predict: {prompt: "The example prints the last floor that the loop reached. Which is it?"}
      prompt: |
        As you saw, `range` ends just **before** `stop`.

        A shop stacks cans in a triangle: 1 can in the top row, 2 in the next, then 3, and so on.
        Finish `cans_needed(rows)` so that it returns the number of cans in a stack with that many rows.
        Use a `for` loop, without `sum`.
      starterCode: |
        def cans_needed(rows):
            cans = 0
            ...
            return cans


        cans_needed(4)
      solution: |
        def cans_needed(rows):
            cans = 0
            for row in range(1, rows + 1):
                cans = cans + row
            return cans
      difficulty: medium
      hints:
        - Which numbers would you add up for a stack of four rows?
        - A range leaves out its stop value. To include a number, the stop has to lie one past it.
        - In place of the dots, loop over a range from 1 that still includes `rows`, and add each row's number to `cans`.
    check:
      type: cases
      cases:
        - {call: "cans_needed(4)", expected: "10"}
        - {call: "cans_needed(1)", expected: "1"}
        - {call: "cans_needed(0)", expected: "0", hidden: true}
        - {call: "cans_needed(100)", expected: "5050", hidden: true}
      generate: |
        def generate(rng, size):
            return f"cans_needed({size + rng.randint(0, 3)})"
      forbid: [sum]
      require: [for]
  - id: repeat-n-times
    title: Repeat a set number of times
    subtitle: Each round builds on the last
    goal: Apply the same change again and again.
    why: Savings, populations and rumours all grow from wherever they stood the day before.
    explanation: |
      With a single number, `range(4)` counts 0, 1, 2, 3. That makes **four rounds**, which is handy
      when you only care how often something happens.

      The result need not start at zero, and the update need not be an addition. A sheet of paper starts
      as one layer, and each fold doubles it.
    tips:
      - "`range(0)` is empty, so the loop is skipped and the starting value stays."
    snippet: |
      layers = 1
      for fold in range(4):
          layers = layers * 2
          print("Layers:", layers)
    exercise:
      prompt: |
        A pond starts with `start` lily pads. Each week their number **triples**, and **then** the ducks eat 2.
        Finish `lily_pads(start, weeks)` so that it returns how many there are after that many weeks.
      starterCode: |
        def lily_pads(start, weeks):
            pads = ...
            ...
            return pads


        lily_pads(2, 3)
      solution: |
        def lily_pads(start, weeks):
            pads = start
            for week in range(weeks):
                pads = pads * 3 - 2
            return pads
      difficulty: medium
      hints:
        - Starting from 2 pads, how many are there after one week? Which number does the second week start from?
        - One round of the loop is one week. Each round works out the new count from the current count.
        - Give `pads` the starting number. Then loop once per week, and inside replace `pads` with three times as many, less two.
    check:
      type: cases
      cases:
        - {call: "lily_pads(2, 1)", expected: "4"}
        - {call: "lily_pads(2, 3)", expected: "28"}
        - {call: "lily_pads(5, 0)", expected: "5"}
        - {call: "lily_pads(1, 6)", expected: "1", hidden: true}
      generate: |
        def generate(rng, size):
            return f"lily_pads({rng.randint(2, 9)}, {min(size, 12)})"
  - id: loop-over-text
    title: Loop over text
    subtitle: The same pattern, with letters
    goal: Build a new piece of text one character at a time.
    why: Once you see start, update and finish, you can use them on far more than numbers.
    explanation: |
      Text goes in quotes, and a loop takes it one character at a time. `+` joins two pieces of text in the
      order you write them: `"sun" + "set"` is `"sunset"`.

      Where a total starts at `0`, text starts at `""`, two quotes with nothing between them.
    tips:
      - A space is a character too, so it gets its own round.
    snippet: |
      sign = ""
      for letter in "SALE":
          sign = sign + letter + "!"
          print(sign)
    exercise:
      prompt: |
        Finish `backwards(word)` so that it returns the text with its characters in reverse order.
        Build it with a `for` loop.
      starterCode: |
        def backwards(word):
            flipped = ...
            ...
            return flipped


        backwards("stressed")
      solution: |
        def backwards(word):
            flipped = ""
            for letter in word:
                flipped = letter + flipped
            return flipped
      difficulty: medium
      hints:
        - You have turned "ca" into "ac", and the next letter is "t". Where does it go?
        - Joining text has an order. A new piece can go in front of what you have, as well as behind it.
        - Start `flipped` as empty text. Loop over `word`, and in each round put the letter on the left of the plus sign and the text so far on the right.
    check:
      type: cases
      cases:
        - {call: 'backwards("stressed")', expected: '"desserts"'}
        - {call: 'backwards("on top")', expected: '"pot no"'}
        - {call: 'backwards("")', expected: '""', hidden: true}
      generate: |
        def generate(rng, size):
            return f"backwards({''.join(rng.choice('abcdeXY ') for _ in range(size))!r})"
      require: [for]
review:
  - id: tile-area
    title: Square tiles
    outcome: python.loops
    exercise:
      prompt: |
        `sides` lists the side length of each square tile. A square's area is its side times itself.
        Finish `total_area(sides)` so that it returns the area of all the tiles together. Use a `for` loop, without `sum`.
      starterCode: |
        def total_area(sides):
            ...
      solution: |
        def total_area(sides):
            area = 0
            for side in sides:
                area = area + side * side
            return area
      difficulty: easy
      hints:
        - How much does a single tile add to the total?
        - Start a total before the loop, update it inside, and hand it back afterwards.
        - Set a variable to zero, loop over `sides` adding each side multiplied by itself, and return the variable after the loop.
    check:
      type: cases
      cases:
        - {call: "total_area([2, 3])", expected: "13"}
        - {call: "total_area([])", expected: "0"}
      generate: |
        def generate(rng, size):
            return f"total_area({[rng.randint(1, 12) for _ in range(size)]})"
      forbid: [sum]
      require: [for]
  - id: shelf-orders
    title: Books on a shelf
    outcome: python.loops
    exercise:
      prompt: |
        Four books can stand on a shelf in 1 × 2 × 3 × 4 = 24 different orders. Finish `orders(books)` so that it
        returns the number of orders for any number of books from 1 up. Use a `for` loop.
      starterCode: |
        def orders(books):
            ...
      solution: |
        def orders(books):
            ways = 1
            for number in range(1, books + 1):
                ways = ways * number
            return ways
      difficulty: medium
      hints:
        - What happens to a result that starts at zero and is then multiplied?
        - A running product starts at one, and a range ends just before its stop value.
        - Start a variable at one, multiply it by each number from 1 up to and including `books`, and return it after the loop.
    check:
      type: cases
      cases:
        - {call: "orders(4)", expected: "24"}
        - {call: "orders(1)", expected: "1"}
        - {call: "orders(2)", expected: "2", hidden: true}
        - {call: "orders(10)", expected: "3628800", hidden: true}
      require: [for]
  - id: gift-card
    title: What is left on the gift card
    outcome: python.loops
    exercise:
      prompt: |
        A gift card starts with `balance` on it. Each purchase in the list `purchases` takes off its price and a fee of 1.
        Finish `left_on_card(balance, purchases)` so that it returns what is left. The card always has enough.
      starterCode: |
        def left_on_card(balance, purchases):
            ...
      solution: |
        def left_on_card(balance, purchases):
            for price in purchases:
                balance = balance - price - 1
            return balance
      difficulty: easy
      hints:
        - What is on the card before the first purchase, and what is on it just after?
        - A running value can start at any number, and it can shrink as well as grow.
        - Loop over `purchases`, take both the price and the fee off the balance inside the loop, and return the balance after it.
    check:
      type: cases
      cases:
        - {call: "left_on_card(50, [10, 5])", expected: "33"}
        - {call: "left_on_card(20, [])", expected: "20"}
      generate: |
        def generate(rng, size):
            return f"left_on_card({10 * size + rng.randint(0, 30)}, {[rng.randint(1, 9) for _ in range(size)]})"
