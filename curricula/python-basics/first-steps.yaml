meta:
  id: first-steps
  title: First steps with print and variables
  outcomes: [python.print, python.variables]
  keywords: [first program, hello world, start coding, absolute beginner, print, variable, assignment, comment, swap values, NameError]
  level: beginner
  minutes: 25
intro:
  direction: Write your first lines of Python while you help out at a small bakery. Click a code cell and press Shift+Enter to run it. Start with the cell just below, and work downwards. Mistakes break nothing.
  diagram:
    steps:
      - {label: Show, detail: Put words and numbers on the screen.}
      - {label: Name, detail: Keep a value in a variable.}
      - {label: Change, detail: Give a variable a new value.}
    runtime:
      - {label: Libraries, detail: None needed.}
setup: |
  # Today at the bakery. Run this cell first: the exercises use these names.
  customer = "Mina"
  loaves = 3
  loaf_price = 7
  buns = 12
  bun_price = 2
  trays = 14
  rolls_sold = 27
  rolls_baked = 48
sections:
  - id: say-something
    title: Make Python say something
    subtitle: Your first instruction
    outcomes: [python.print]
    goal: Show lines of text with `print`.
    why: A program works in silence unless you ask it to show you something.
    explanation: |
      A program is a list of instructions that Python follows from top to bottom.

      `print` shows whatever is in its round brackets, then moves to a new line. Put text in **quotes**,
      so Python knows that these are words to show and not more instructions.

      Run the example, change the words, and run it again.
    tips:
      - Capitals matter. Python knows `print`, but not `Print`.
      - Python skips a comment, which starts with `#`. Comments are notes for people.
    snippet: |
      print("Good morning!")
      print("The oven is on.")  # This note is not shown.
    exercise:
      prompt: |
        The shop door needs a sign. Print exactly these three lines:

        ```text
        Corner Bakery
        Open from 7
        Come on in!
        ```
      starterCode: |
        # Write your three lines below.
      solution: |
        print("Corner Bakery")
        print("Open from 7")
        print("Come on in!")
      difficulty: easy
      hints:
        - How many lines did each instruction in the example show?
        - Each `print` shows one line. The text needs a quote at both ends, and brackets around that.
        - Under the comment, write one `print` for each line of the sign. Copy the capitals and the exclamation mark exactly.
    check:
      type: output
  - id: text-and-numbers
    title: Text and numbers
    subtitle: Quotes change the meaning
    outcomes: [python.print]
    goal: Print a label and a calculation on one line.
    why: A bare 336 tells nobody anything. With a label, it is an answer.
    explanation: |
      Python is a calculator too: `+` adds, `-` subtracts and `*` multiplies. `print(6 * 7)` shows `42`.

      Commas let you print several things on one line, with a space between them.
      `print("Cakes:", 6 * 7)` shows `Cakes: 42`.

      Now look closely at the example before you run it.
    tips:
      - The comma adds the space for you, so do not put another inside the quotes.
    snippet: |
      print("2 + 3")
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        Anything in quotes is shown as it is written. Only what is outside them gets worked out.

        The baker made 17 boxes of 24 cookies. The line below should print `Cookies:`, a space, and the
        number of cookies, but it shows the calculation instead. Mend it, and let Python do the multiplying.
      starterCode: |
        print("Cookies: 17 * 24")
      solution: |
        print("Cookies:", 17 * 24)
      difficulty: easy
      hints:
        - Which part of the line is words to show, and which part is a calculation?
        - Python only calculates outside quotes. A comma separates one thing to print from the next.
        - Move the closing quote to just after the colon, and put a comma between the label and the calculation.
    check:
      type: output
      require: ["*"]
  - id: name-a-value
    title: Give a value a name
    subtitle: Variables remember for you
    outcomes: [python.variables]
    goal: Store a result in a variable, and calculate with names.
    why: When a price changes, you mend one line and every calculation that uses its name is right on the next run.
    explanation: |
      `bags = 4` makes a **variable**: the name `bags` now stands for 4. Read `=` as "gets".
      Python works out the right side, and the name on the left gets the result.

      Write a name **without quotes** to use its value. Names cannot hold spaces, so join words with `_`.
    tips:
      - A `NameError` means Python has not met that name. Check the spelling, and run the cell that makes it.
      - As in maths, multiplying happens before adding.
    snippet: |
      bags = 4
      kilos_per_bag = 25
      flour = bags * kilos_per_bag
      print("Kilos of flour:", flour)
    exercise:
      prompt: |
        The cell at the top of this notebook holds an order: `loaves` at `loaf_price` each, and `buns` at `bun_price` each.

        Store the cost of the whole order in `bill`. Use those four names, not their numbers. Your calculation goes in place of the `...`.
      starterCode: |
        bill = ...
        print("To pay:", bill)
      solution: |
        bill = loaves * loaf_price + buns * bun_price
      difficulty: easy
      hints:
        - What do the loaves cost by themselves? And the buns?
        - A name can stand anywhere a number can. Each part of the order costs its count times its price.
        - Replace the dots with two multiplications, one for loaves and one for buns, and add them together.
    check:
      type: variable
      name: bill
      require: [loaves, loaf_price, buns, bun_price]
  - id: change-a-value
    title: Change a variable
    subtitle: The new value can come from the old
    outcomes: [python.variables]
    goal: Update a variable as things happen.
    why: Scores, stock and bank balances are all one name whose value keeps changing.
    explanation: |
      `eggs = eggs - 4` would be nonsense in maths. In Python it is two steps: work out `eggs - 4`
      with the value that `eggs` has **now**, then let `eggs` get the result.

      The old value is gone. A variable holds one value at a time.
    tips:
      - "`eggs - 4` on its own works out a number and changes nothing. Only with `=` is it stored."
    snippet: |
      eggs = 30
      eggs = eggs - 4
      print("After the cake:", eggs)
      eggs = eggs + 12
      print("After the delivery:", eggs)
    exercise:
      prompt: |
        The day starts with 40 rolls on the shelf. Customers buy `rolls_sold` of them, and then a fresh batch of
        `rolls_baked` comes out of the oven. Both names are set in the cell at the top.

        Use them to update `on_shelf`, so that it ends as the number of rolls on the shelf.
      starterCode: |
        on_shelf = 40
        # Update on_shelf here.

        print("On the shelf:", on_shelf)
      solution: |
        on_shelf = 40
        on_shelf = on_shelf - rolls_sold
        on_shelf = on_shelf + rolls_baked
      difficulty: easy
      hints:
        - Which event makes the number smaller, and which makes it bigger?
        - To update a variable, put its name on both sides of the equals sign. The right side uses the old value.
        - Under the comment, write one line that stores the shelf count less the rolls sold, and another that adds the fresh batch.
    check:
      type: variable
      name: on_shelf
      require: [rolls_sold, rolls_baked]
  - id: one-line-at-a-time
    title: One line at a time
    subtitle: The order of lines matters
    outcomes: [python.variables]
    goal: Follow what each variable holds after each line.
    why: Playing the computer, line by line, is how programmers find their mistakes.
    explanation: |
      Python finishes one line before it looks at the next. To read a program, jot down each name
      and its value, and cross a value out whenever that name gets a new one.

      Try it on the example. The price goes up on the third line.
    tips:
      - You can make a new variable at any time, even just to hold something for a moment.
    snippet: |
      price = 3
      cost = price * 2
      price = 10
      print(cost)
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        A variable keeps the value it got. It does not follow later changes, as a spreadsheet formula would.

        The baker wants to swap what is in the `window` with what is on the `counter`. The two middle lines try,
        but one treat goes missing. Mend them so that the two variables really trade values.

        `def` and `return` are a frame that lets the check try your lines with different treats.
        Leave those two lines alone, and keep yours indented between them.
      starterCode: |
        def swap(window, counter):
            window = counter
            counter = window
            return window, counter


        swap("tarts", "bagels")
      solution: |
        def swap(window, counter):
            spare = window
            window = counter
            counter = spare
            return window, counter
      difficulty: medium
      hints:
        - After the first of the two lines, does any variable still hold the tarts?
        - To swap the drinks in two glasses you need a third glass. Variables are the same.
        - Before `window` is overwritten, save its value under a new name. Then give `counter` that saved value.
    check:
      type: cases
      cases:
        - {call: 'swap("tarts", "bagels")', expected: '("bagels", "tarts")'}
        - {call: 'swap("pies", "scones")', expected: '("scones", "pies")'}
        - {call: 'swap("rye", "muffins")', hidden: true}
review:
  - id: order-label
    title: A label for the bag
    outcome: python.print
    exercise:
      prompt: |
        The variables `customer` and `buns` are already set. Use them to print these two lines:

        ```text
        For Mina
        12 buns
        ```
      starterCode: |
        # Print the two lines of the label.
      solution: |
        print("For", customer)
        print(buns, "buns")
      difficulty: easy
      hints:
        - Which words are the same on every label, and which come from a variable?
        - Fixed words go in quotes and variable names do not. A comma between them prints as a space.
        - Write two `print` lines. The first has a word and then a variable, the second a variable and then a word.
    check:
      type: output
      require: [customer, buns]
  - id: rolls-on-trays
    title: Rolls for the market
    outcome: python.variables
    exercise:
      prompt: |
        The variable `trays` is already set, and each tray holds 18 rolls. Store the number of rolls in `rolls`.
        The bakery keeps 30 of them and sends the rest to market. Store that number in `for_market`.
      starterCode: |
        rolls = ...
        for_market = ...
      solution: |
        rolls = trays * 18
        for_market = rolls - 30
      difficulty: easy
      hints:
        - Which number do you need before you can work out the other?
        - A variable made on one line can be used on any line after it.
        - On the first line multiply the trays by what one holds. On the second, take what the bakery keeps away from that result.
    check:
      type: variable
      name: [rolls, for_market]
      require: [trays]
