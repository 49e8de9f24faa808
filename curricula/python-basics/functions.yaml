meta:
  id: functions
  title: Writing your own functions
  outcomes: [python.functions]
  prerequisites: [python.variables, python.conditions]
  keywords: [function, def, return, parameter, argument, call a function, return versus print, None, reuse code, helper function]
  level: beginner
  minutes: 35
intro:
  direction: A print shop works out the same prices all day. Write each calculation once, give it a name, and build bigger answers out of small ones.
  diagram:
    steps:
      - {label: Define, detail: Give some steps a name.}
      - {label: Call, detail: Run them with your values.}
      - {label: Return, detail: Hand the answer back.}
      - {label: Combine, detail: Let one function call another.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: define-and-call
    title: Define it, then call it
    subtitle: A calculation with a name
    goal: Write a whole function from its first line.
    why: What you write once, you only have to get right once.
    explanation: |
      `def poster_cost(count):` defines a **function**. The name in brackets is a **parameter**, a variable that is filled in
      each time the function is used. The indented lines are its body, and `return` hands back the answer.

      Defining runs nothing yet. `poster_cost(3)` **calls** the function: the body runs with `count` set to 3, and the call stands for whatever comes back.
    tips:
      - After you edit a function, run its cell again, or Python keeps using the old one.
    snippet: |
      def poster_cost(count):
          return count * 4


      print(poster_cost(3))
      print(poster_cost(10) + poster_cost(1))
    exercise:
      prompt: |
        Printing T-shirts costs 25 to set up the press, plus 9 for each shirt.
        Write a function named `shirt_cost` that takes the number of shirts, 1 or more, and returns the whole cost.
      starterCode: |
        # Define shirt_cost here.
      solution: |
        def shirt_cost(shirts):
            return 25 + shirts * 9
      difficulty: easy
      hints:
        - What is the one thing that differs from order to order?
        - That thing is the parameter. A definition has `def`, a name, the parameter in brackets and a colon, then an indented body.
        - Write the `def` line with the name from the task. Indented below it, return the set-up charge plus the cost of the shirts.
    check:
      type: cases
      cases:
        - {call: "shirt_cost(1)", expected: "34"}
        - {call: "shirt_cost(10)", expected: "115"}
      generate: |
        def generate(rng, size):
            return f"shirt_cost({rng.randint(1, 200)})"
  - id: several-parameters
    title: More than one input
    subtitle: Values arrive in order
    goal: Write a function with several parameters.
    why: Most answers depend on more than one thing.
    explanation: |
      Separate parameters with commas. The values in a call, its **arguments**, are matched by position:
      the first goes to the first parameter, the second to the second.

      The example calls one function twice. See what happens when the arguments change places.
    tips:
      - A `TypeError` about a missing argument means the call has fewer values than the `def` line has names.
    snippet: |
      def sheets_left(in_tray, used):
          return in_tray - used


      print(sheets_left(500, 120))
      print(sheets_left(120, 500))
    exercise:
      prompt: |
        A photo is printed with a white border of the same width on **all four sides**. Write `paper_area`, which takes the photo's
        width, its height and the border's width, in that order. It returns the area of the paper: its full width times its full height.
      starterCode: |
        # Define paper_area here.
      solution: |
        def paper_area(width, height, border):
            full_width = width + 2 * border
            full_height = height + 2 * border
            return full_width * full_height
      difficulty: medium
      hints:
        - Going from the left edge of the paper to the right, how many borders do you cross?
        - A body can have several lines. Keep the steps in variables, and return only the final answer.
        - List three parameters. Work out the paper's width and its height, each with two borders added, and return their product.
    check:
      type: cases
      cases:
        - {call: "paper_area(10, 15, 1)", expected: "204"}
        - {call: "paper_area(10, 15, 0)", expected: "150"}
      generate: |
        def generate(rng, size):
            return f"paper_area({rng.randint(5, 40)}, {rng.randint(5, 40)}, {rng.randint(0, 5)})"
  - id: return-or-print
    title: Return is not print
    subtitle: Who gets the answer?
    goal: Hand a value back so that other code can use it.
    why: In a notebook the two can look the same, until you try to calculate with the result.
    explanation: |
      `print` shows a value to the **person** at the screen. `return` gives a value to the **code** that called the function.

      The function in the example works out a price, and then its body just ends. What does `cost` get?
    tips:
      - Let a function return its answer. Whoever calls it can still print that.
    snippet: |
      def card_cost(count):
          price = count * 2


      cost = card_cost(50)
      print(cost)
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        A function that ends without `return` gives `None`, Python's word for "no value". Printing does not change that.

        `binding_cost(pages)` shows the right number, but a call such as `binding_cost(40) + 10` fails.
        Change it so that it **returns** the cost and prints nothing.
      starterCode: |
        def binding_cost(pages):
            if pages <= 100:
                print(3)
            else:
                print(5)


        binding_cost(40) + 10
      solution: |
        def binding_cost(pages):
            if pages <= 100:
                return 3
            else:
                return 5
      difficulty: easy
      hints:
        - Read the error. What is Python trying to add 10 to?
        - Showing a number does not hand it back. Every path through the function has to return its value.
        - In both branches, replace the printing with a statement that hands the same number back.
    check:
      type: cases
      cases:
        - {call: "binding_cost(40) + 10", expected: "13", prints: ""}
        - {call: "binding_cost(250)", expected: "5", prints: ""}
        - {call: "binding_cost(100)", expected: "3", hidden: true}
        - {call: "binding_cost(101)", expected: "5", hidden: true}
  - id: return-early
    title: Leave as soon as you know
    subtitle: Return ends the call
    goal: Deal with special cases first, one at a time.
    why: A row of short checks is easier to read than one tangled condition.
    explanation: |
      A function may have several `return` lines. Use them to settle the special cases at the top, and leave the ordinary case for last.

      In the example, this order is both urgent and large. Follow the call line by line.
    tips:
      - Make sure the last line returns something too, or the ordinary case gives `None`.
    snippet: |
      def days_needed(copies, urgent):
          if urgent:
              return 1
          if copies > 500:
              return 5
          return 2


      print(days_needed(800, True))
    exercise:
      predict: {prompt: "How many days will the example print?"}
      prompt: |
        The first `return` that is reached ends the call. Write `check_order(copies, paper, paid)`, which returns the first of these that applies:

        1. `"empty order"` if `copies` is less than 1
        2. `"not enough paper"` if `copies` is more than `paper`
        3. `"awaiting payment"` if `paid` is `False`
        4. `"ready"` otherwise
      starterCode: |
        # Define check_order here.
      solution: |
        def check_order(copies, paper, paid):
            if copies < 1:
                return "empty order"
            if copies > paper:
                return "not enough paper"
            if not paid:
                return "awaiting payment"
            return "ready"
      difficulty: medium
      hints:
        - If an order has two problems, which message should come back?
        - Lines after a `return` that ran are never reached, so each check can assume that the ones above it passed.
        - Write three separate `if` statements in the order of the list, each returning its message. End with the message for a good order.
    check:
      type: cases
      cases:
        - {call: "check_order(20, 500, True)", expected: '"ready"'}
        - {call: "check_order(600, 500, False)", expected: '"not enough paper"'}
        - {call: "check_order(0, 500, False)", expected: '"empty order"'}
        - {call: "check_order(20, 500, False)", hidden: true}
        - {call: "check_order(500, 500, True)", hidden: true}
        - {call: "check_order(501, 500, True)", hidden: true}
        - {call: "check_order(1, 500, True)", hidden: true}
        - {call: "check_order(-2, 0, True)", hidden: true}
  - id: build-with-functions
    title: Build with your own functions
    subtitle: Small pieces, bigger answers
    goal: Call one function from inside another.
    why: Large programs are made of small functions that each do one job.
    explanation: |
      Your functions can be used wherever a value can, including inside other functions. Python pauses the outer one,
      runs the inner one, and carries on with its answer.

      Below, the rule for ink lives in one place. If it changes, `ink_for_book` stays right without being touched.
    tips:
      - Try the small function by itself before you build on it.
    snippet: |
      def ink_for_page(in_colour):
          if in_colour:
              return 4
          return 1


      def ink_for_book(pages):
          cover = ink_for_page(True)
          return cover + pages * ink_for_page(False)


      print(ink_for_book(30))
    exercise:
      prompt: |
        Write two functions.

        - `unit_price(copies)` returns the price of **one** flyer: 3 for orders under 100 copies, and 2 from 100 up.
        - `quote(copies, delivery)` returns the price of all the copies plus the `delivery` charge. Have it call `unit_price`.
      starterCode: |
        # Define unit_price, then quote.
      solution: |
        def unit_price(copies):
            if copies < 100:
                return 3
            return 2


        def quote(copies, delivery):
            return copies * unit_price(copies) + delivery
      difficulty: medium
      hints:
        - Does `quote` need to know where the price drops, or can it ask?
        - A call stands for the value that it returns, so it can be part of a calculation.
        - Put the `if` in `unit_price` only. In `quote`, pass the number of copies to it, multiply its answer by the copies, and add the delivery.
    check:
      type: cases
      require: [unit_price]
      cases:
        - {call: "unit_price(40)", expected: "3"}
        - {call: "quote(40, 5)", expected: "125"}
        - {call: "quote(200, 0)", expected: "400"}
        - {call: "unit_price(99)", hidden: true}
        - {call: "unit_price(100)", hidden: true}
        - {call: "quote(100, 8)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"quote({rng.randint(1, 200)}, {rng.randint(0, 15)})"
review:
  - id: volume-limits
    title: Keep it within limits
    outcome: python.functions
    exercise:
      prompt: |
        A volume knob must stay within its limits. Write `clamp(value, low, high)`. It returns `low` if the value is below it,
        `high` if the value is above that, and otherwise the value itself. `low` is never more than `high`.
      starterCode: |
        # Define clamp here.
      solution: |
        def clamp(value, low, high):
            if value < low:
                return low
            if value > high:
                return high
            return value
      difficulty: easy
      hints:
        - Which are the two special cases, and which is the ordinary one?
        - A function can return early for each special case, and end with the ordinary answer.
        - After the `def` line, write one `if` for each limit that returns that limit. Finish by returning the value.
    check:
      type: cases
      cases:
        - {call: "clamp(14, 0, 10)", expected: "10"}
        - {call: "clamp(-3, 0, 10)", expected: "0"}
        - {call: "clamp(6, 0, 10)", expected: "6"}
      generate: |
        def generate(rng, size):
            return f"clamp({rng.randint(-20, 20)}, {rng.randint(-9, 3)}, {rng.randint(3, 12)})"
  - id: overtime-pay
    title: Pay with overtime
    outcome: python.functions
    exercise:
      prompt: |
        Write `weekly_pay(hours, rate)`, which returns a week's pay. The first 40 hours are paid at `rate` each,
        and every hour beyond those at twice that rate.
      starterCode: |
        # Define weekly_pay here.
      solution: |
        def weekly_pay(hours, rate):
            if hours <= 40:
                return hours * rate
            extra = hours - 40
            return 40 * rate + extra * rate * 2
      difficulty: medium
      hints:
        - In a week of 43 hours, how many are paid double?
        - There are two kinds of week, and the function has to return a number for both.
        - Return the plain pay early when there is no overtime. Below that, work out the extra hours and add their double pay to a full week's.
    check:
      type: cases
      cases:
        - {call: "weekly_pay(30, 10)", expected: "300"}
        - {call: "weekly_pay(43, 10)", expected: "460"}
        - {call: "weekly_pay(39, 12)", hidden: true}
        - {call: "weekly_pay(40, 12)", hidden: true}
        - {call: "weekly_pay(41, 12)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"weekly_pay({rng.randint(0, 60)}, {rng.randint(9, 30)})"
  - id: league-points
    title: Points from a match
    outcome: python.functions
    exercise:
      prompt: |
        Write `match_points(scored, conceded)`. It returns 3 if a team scored more goals than it conceded, 1 for a draw and 0 for a loss.
      starterCode: |
        # Define match_points here.
      solution: |
        def match_points(scored, conceded):
            if scored > conceded:
                return 3
            if scored == conceded:
                return 1
            return 0
      difficulty: easy
      hints:
        - What does your function hand back when the team loses?
        - Every path needs its own `return`. A path without one gives `None`, which is not zero.
        - Compare the two parameters once for a win and once for a draw, returning each time. End with the points for a loss.
    check:
      type: cases
      cases:
        - {call: "match_points(2, 1)", expected: "3"}
        - {call: "match_points(0, 0)", expected: "1"}
        - {call: "match_points(1, 4)", expected: "0"}
      generate: |
        def generate(rng, size):
            return f"match_points({rng.randint(0, 4)}, {rng.randint(0, 4)})"
