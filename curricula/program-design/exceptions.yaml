meta:
  id: exceptions
  title: Handling errors with exceptions
  outcomes: [design.exceptions]
  prerequisites: [python.functions]
  keywords: [exceptions, try except, error handling, raise, finally, ValueError, custom exception, validate input, my program crashes, catch an error]
  level: intermediate
  minutes: 35
intro:
  direction: People type "two" where a ticket machine expects 2. Learn to recover when you can, and to stop with a clear reason when you cannot.
  diagram:
    steps:
      - {label: Try, detail: Run the line that might fail.}
      - {label: Raise, detail: Something reports that it cannot go on.}
      - {label: Catch, detail: A matching except block takes over.}
      - {label: Clean up, detail: Some lines must run either way.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: catch
    title: Catch an error
    subtitle: A plan B for one risky line
    goal: Recover from a `ValueError` with `try` and `except`.
    why: One mistyped number should not shut down the whole ticket machine.
    explanation: |
      `float("4.50")` turns text into a number, and `int("3")` does the same for whole numbers. Given text such as
      `"free"`, they **raise an exception** called `ValueError`, and your program stops.

      Put the risky line under `try:`. If it raises that exception, Python jumps to the `except ValueError:` block
      and carries on from there. If all goes well, that block is skipped.
    tips:
      - The last line of an error message names the exception. That is the name to put after `except`.
    snippet: |
      def show_price(text):
          try:
              print("Price:", float(text))
          except ValueError:
              print(text, "is not a price")


      show_price("4.50")
      show_price("free")
    exercise:
      prompt: |
        A booking form asks how many seats you want. Write `seats_wanted(text, usual)`, which returns the text as an
        `int`. If `int` cannot read the text, return `usual`, the number that this customer normally books.
      starterCode: |
        def seats_wanted(text, usual):
            ...


        seats_wanted("3", 2)
      solution: |
        def seats_wanted(text, usual):
            try:
                return int(text)
            except ValueError:
                return usual
      difficulty: easy
      hints:
        - Which step can fail, and what should the answer be when it does?
        - A `try` block holds the hopeful path. The `except` block holds the fallback, and either one can return.
        - Return the converted text inside `try`. Below it, catch the error that bad text causes and return the second parameter.
    check:
      type: cases
      cases:
        - {call: 'seats_wanted("3", 2)', expected: "3"}
        - {call: 'seats_wanted("three", 2)', expected: "2"}
        - {call: 'seats_wanted("", 1)', expected: "1"}
        - {call: 'seats_wanted("0", 4)', expected: "0", hidden: true}
        - {call: 'seats_wanted("2.5", 4)', expected: "4", hidden: true}
        - {call: 'seats_wanted(" 12 ", 4)', expected: "12", hidden: true}
  - id: which-error
    title: Different errors, different answers
    subtitle: Catch only what you expect
    goal: Give each kind of exception its own `except` block.
    why: A message that names the real problem tells people what to fix.
    explanation: |
      One `try` can have several `except` blocks. Python runs the first that matches. An exception that matches none
      of them travels on and stops the program, which is what you want for a mistake that you did not foresee.

      The example divides by zero in the middle of its `try` block. Think about which lines get to run.
    tips:
      - Avoid a bare `except:`. It also swallows your own typos, and makes them very hard to find.
    snippet: |
      steps = "A"
      try:
          share = 60 / 0
          steps = steps + "B"
      except ValueError:
          steps = steps + "C"
      except ZeroDivisionError:
          steps = steps + "D"
      print(steps)
    exercise:
      predict: {prompt: "Which letters will the example print?"}
      prompt: |
        Write `split_fare(fare_text, people_text)`. Read the fare with `float` and the number of people with `int`,
        then return the fare divided by the people, unrounded.

        - If either text cannot be read, return `"not a number"`.
        - If both can be read but there are zero people, return `"nobody to pay"`.
        - Let any other exception, such as a `TypeError`, pass through.
      starterCode: |
        def split_fare(fare_text, people_text):
            ...


        split_fare("15", "2")
      solution: |
        def split_fare(fare_text, people_text):
            try:
                return float(fare_text) / int(people_text)
            except ValueError:
                return "not a number"
            except ZeroDivisionError:
                return "nobody to pay"
      difficulty: medium
      hints:
        - In how many different ways can this calculation fail, and what is each exception called?
        - A `try` block stops at its first failure, and the type of the exception picks the `except` block.
        - Convert and divide inside one `try`. Follow it with two `except` blocks, one for unreadable text and one for division by zero.
    check:
      type: cases
      cases:
        - {call: 'split_fare("15", "2")', expected: "7.5"}
        - {call: 'split_fare("ten", "2")', expected: '"not a number"'}
        - {call: 'split_fare("15", "0")', expected: '"nobody to pay"'}
        - {call: 'split_fare(None, "2")', raises: TypeError}
        - {call: 'split_fare("7.5", "3")', expected: "2.5", hidden: true}
        - {call: 'split_fare("9", "1.5")', expected: '"not a number"', hidden: true}
        - {call: 'split_fare("x", "0")', expected: '"not a number"', hidden: true}
        - {call: 'split_fare("0", "4")', expected: "0.0", hidden: true}
  - id: raise
    title: Raise your own
    subtitle: Refuse nonsense early
    goal: Stop a function with `raise` when its input makes no sense.
    why: A wrong answer travels quietly through a program. An exception points at the place where things went wrong.
    explanation: |
      Python has no objection to a trip of minus five kilometres, but you should. `raise ValueError("...")` ends
      your function on the spot and hands the problem to whoever called it.

      The caller can write `except ValueError as error:` to get hold of the exception and show its message.
    tips:
      - Check first and calculate afterwards. The rest of the function can then trust its input.
    snippet: |
      def taxi_fare(km):
          if km < 0:
              raise ValueError("a distance cannot be negative")
          return 3 + 2 * km


      try:
          print(taxi_fare(-5))
      except ValueError as error:
          print("Refused:", error)
    exercise:
      prompt: |
        Write `top_up(balance, amount)`, which returns the new balance of a travel card. Raise a `ValueError`, with
        any helpful message, if `amount` is zero or less, or if the new balance would be more than 100.
      starterCode: |
        def top_up(balance, amount):
            ...


        top_up(20, 15)
      solution: |
        def top_up(balance, amount):
            if amount <= 0:
                raise ValueError("the amount must be more than zero")
            if balance + amount > 100:
                raise ValueError("a card holds at most 100")
            return balance + amount
      difficulty: medium
      hints:
        - Which two top-ups should the machine turn down? Is a card with exactly 100 on it allowed?
        - An exception is raised, not returned. Each rule becomes an `if` that raises when the rule is broken.
        - Start with one test of the amount and one of the sum. Return the sum on the last line.
    check:
      type: cases
      cases:
        - {call: "top_up(20, 15)", expected: "35"}
        - {call: "top_up(20, 0)", raises: ValueError}
        - {call: "top_up(95, 10)", raises: ValueError}
        - {call: "top_up(99, 1)", expected: "100", hidden: true}
        - {call: "top_up(100, 1)", raises: ValueError, hidden: true}
        - {call: "top_up(20, -5)", raises: ValueError, hidden: true}
        - {call: "top_up(0, 0.5)", expected: "0.5", hidden: true}
  - id: finally
    title: Clean up with finally
    subtitle: The lines that always run
    goal: Make a step happen whether or not the work succeeds.
    why: Doors, files and connections have to be closed even when something has gone wrong.
    explanation: |
      A `finally:` block goes at the end of a `try`. It runs when the `try` block is left, for **any** reason: it
      finished, it returned, or it raised.

      `finally` does not catch anything. After it has run, an exception carries on to the caller.
    tips:
      - A `try` may have a `finally` and no `except` at all.
    snippet: |
      def print_ticket():
          try:
              return "ticket"
          finally:
              print("card", end=" ")


      print(print_ticket())
    exercise:
      predict: {prompt: "Which words does the example print, and in which order? (The end argument keeps them on one line.)"}
      prompt: |
        In `use_gate(job)`, the parameter `job` is a function. The code opens the station gate, calls the job and
        closes the gate. But if the job raises, the gate stays open!

        Repair it so that `closed` is always printed after the job. The job's result must still be returned, and its
        exception must still reach the caller.
      starterCode: |
        def use_gate(job):
            print("open")
            result = job()
            print("closed")
            return result


        def scan_ticket():
            return "valid"


        use_gate(scan_ticket)
      solution: |
        def use_gate(job):
            print("open")
            try:
                return job()
            finally:
                print("closed")
      difficulty: medium
      hints:
        - If the job raises, which lines of the function are never reached?
        - You need a block that runs on the way out, without catching the exception.
        - Put the call of the job under `try`, and move the second print to a `finally` block.
    check:
      type: cases
      cases:
        - call: |
            def job():
                return "valid"
            use_gate(job)
          expected: '"valid"'
        - call: |
            def job():
                return 1 / 0
            use_gate(job)
          raises: ZeroDivisionError
        - call: |
            import contextlib, io
            with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.suppress(ValueError):
                use_gate(lambda: int("jam"))
            shown.getvalue().split()
          expected: '["open", "closed"]'
          hidden: true
          message: When the job raises, the gate must still print open and then closed.
        - call: |
            import contextlib, io
            with contextlib.redirect_stdout(io.StringIO()) as shown:
                use_gate(lambda: print("job"))
            shown.getvalue().split()
          expected: '["open", "job", "closed"]'
          hidden: true
          message: Print open, run the job once, then print closed.
  - id: own-exception
    title: An exception with your name for it
    subtitle: Say what went wrong in your own words
    goal: Define and raise a new kind of exception.
    why: Callers can then treat a full train differently from a mistyped number.
    explanation: |
      Two lines make a new kind of exception. `class PaperJam(Exception):` says that a `PaperJam` is a kind of
      `Exception`, and the indented text below describes it. You need to know nothing more about classes for now.

      You raise it and catch it like any built-in exception.
    tips:
      - Keep `ValueError` for input that never makes sense. Use your own exception for a fair request that cannot be met just now.
    snippet: |
      class PaperJam(Exception):
          """The printer cannot feed a ticket."""


      try:
          raise PaperJam("open the side door")
      except PaperJam as error:
          print("Call the staff:", error)
    exercise:
      prompt: |
        Define an exception called `SoldOut`. Then write `reserve(free, wanted)`, which returns the number of seats
        still free after a booking.

        Raise `ValueError` if `wanted` is less than 1. Raise `SoldOut` if more seats are wanted than are free.
      starterCode: |
        # Define SoldOut here.


        def reserve(free, wanted):
            ...


        reserve(10, 4)
      solution: |
        class SoldOut(Exception):
            """There are not enough free seats."""


        def reserve(free, wanted):
            if wanted < 1:
                raise ValueError("book at least one seat")
            if wanted > free:
                raise SoldOut("not enough seats")
            return free - wanted
      difficulty: medium
      hints:
        - Which request is nonsense, and which is only unlucky? May someone take the very last seat?
        - A new exception is a class based on `Exception`. It has to exist before anything raises it.
        - Replace the comment with the class. In the function, test the two rules one after the other, then subtract.
    check:
      type: cases
      cases:
        - {call: "reserve(10, 4)", expected: "6"}
        - {call: "reserve(3, 4)", raises: SoldOut}
        - {call: "reserve(3, 0)", raises: ValueError}
        - {call: "reserve(1, 1)", expected: "0", hidden: true}
        - {call: "reserve(0, 1)", raises: SoldOut, hidden: true}
        - {call: "reserve(5, -2)", raises: ValueError, hidden: true}
review:
  - id: thermostat
    title: A thermostat setting
    outcome: design.exceptions
    exercise:
      prompt: |
        Write `setting(text)`, which returns the text as a `float` if it is a number from 5 to 30, both included.
        Return `None` for any other number, and for text that `float` cannot read.
      starterCode: |
        def setting(text):
            ...
      solution: |
        def setting(text):
            try:
                degrees = float(text)
            except ValueError:
                return None
            if 5 <= degrees <= 30:
                return degrees
            return None
      difficulty: medium
      hints:
        - Which bad input makes Python raise, and which do you have to notice yourself?
        - Use `try` for the conversion and an ordinary `if` for the range.
        - Convert inside `try` and give up in the `except` block. Afterwards, compare the number with both limits.
    check:
      type: cases
      cases:
        - {call: 'setting("19.5")', expected: "19.5"}
        - {call: 'setting("warm")', expected: "None"}
        - {call: 'setting("31")', expected: "None"}
        - {call: 'setting("5")', expected: "5.0", hidden: true}
        - {call: 'setting("30")', expected: "30.0", hidden: true}
        - {call: 'setting("4.5")', expected: "None", hidden: true}
  - id: percent-score
    title: An impossible score
    outcome: design.exceptions
    exercise:
      prompt: |
        Write `percent(points, possible)`, which returns the points as a percentage of those possible, unrounded.
        Raise `ValueError` if `possible` is zero or less, or if `points` is not between 0 and `possible` (both are
        allowed).
      starterCode: |
        def percent(points, possible):
            ...
      solution: |
        def percent(points, possible):
            if possible <= 0 or points < 0 or points > possible:
                raise ValueError("that score is impossible")
            return 100 * points / possible
      difficulty: easy
      hints:
        - Which three things can be wrong with a score?
        - Check the input before you calculate, and use `raise` to refuse it.
        - Begin with an `if` that joins the three faults with `or`. After it, divide and scale to a hundred.
    check:
      type: cases
      cases:
        - {call: "percent(1, 8)", expected: "12.5"}
        - {call: "percent(0, 0)", raises: ValueError}
        - {call: "percent(9, 8)", raises: ValueError}
        - {call: "percent(0, 5)", expected: "0.0", hidden: true}
        - {call: "percent(1, 1)", expected: "100.0", hidden: true}
        - {call: "percent(-1, 5)", raises: ValueError, hidden: true}
  - id: second-chance
    title: A second chance
    outcome: design.exceptions
    exercise:
      prompt: |
        `fetch` is a function with no arguments that sometimes raises `TimeoutError`. Write `try_twice(fetch)`, which
        calls it and returns its result. After a `TimeoutError`, it calls it just once more. A second timeout, or any
        other exception, must reach the caller.
      starterCode: |
        def try_twice(fetch):
            ...
      solution: |
        def try_twice(fetch):
            try:
                return fetch()
            except TimeoutError:
                return fetch()
      difficulty: medium
      hints:
        - Should anything catch a failure of the second call?
        - An exception raised inside an `except` block is not caught by that same block. It travels on.
        - Return the first call's result under `try`. Catch only the timeout, and return a second call's result there.
    check:
      type: cases
      cases:
        - call: |
            def steady():
                return "sunny"
            try_twice(steady)
          expected: '"sunny"'
        - call: |
            def down():
                raise TimeoutError
            try_twice(down)
          raises: TimeoutError
        - call: |
            calls = []
            def slow_start():
                calls.append(1)
                if len(calls) == 1:
                    raise TimeoutError
                return len(calls)
            try_twice(slow_start)
          expected: "2"
          hidden: true
          message: After one timeout, return the result of the second call.
        - call: |
            texts = ["7", "x"]
            try_twice(lambda: int(texts.pop()))
          raises: ValueError
          hidden: true
          message: Only a timeout earns a second try.
        - {call: "try_twice([1, 2].pop)", expected: "2", hidden: true, message: 'If the first call works, there is no second call.'}
