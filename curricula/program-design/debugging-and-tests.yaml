meta:
  id: debugging-and-tests
  title: Finding bugs and writing tests
  outcomes: [design.debugging, design.testing]
  prerequisites: [python.functions, python.lists]
  keywords: [debugging, find a bug, traceback, error message, IndexError, print debugging, assert, unit tests, testing, edge cases, pytest, wrong answer]
  level: intermediate
  minutes: 40
intro:
  direction: You have inherited a running club's code, and it has bugs. Track them down step by step, then write tests that keep them from coming back.
  diagram:
    steps:
      - {label: Reproduce, detail: Find a small input that goes wrong.}
      - {label: Look, detail: 'Read the traceback, or print the values.'}
      - {label: Fix, detail: 'Change one thing, and run it again.'}
      - {label: Test, detail: Keep that input as an assert.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: traceback
    title: Read the traceback
    subtitle: Start at the bottom
    outcomes: [design.debugging]
    goal: Use an error message to find the faulty line.
    why: A traceback looks like a scolding, but it is a map to the bug.
    explanation: |
      When code crashes, Python shows a **traceback**. Its last line says **what** went wrong. Just above, an arrow
      shows **where**, and higher up are the calls that led there.

      Three names turn up often: `NameError` for an unknown name, `TypeError` for the wrong kind of value, and
      `IndexError` for a position that a list does not have.
    tips:
      - The marked line is where Python noticed the trouble. The cause may be a line or two earlier.
    snippet: |
      laps = [62, 65, 61]
      laps[len(laps)]
    exercise:
      predict: {prompt: "Does the example show a number or raise an error? Which one?"}
      prompt: |
        `changes(laps)` should return a list of how much slower each lap was than the one before it. Fewer than two
        laps give an empty list.

        Run it, read the traceback, and fix the cause. There are **two** bugs, and the second shows only once the
        first is gone.
      starterCode: |
        def changes(laps):
            result = []
            for i in range(len(laps)):
                result.append(laps[i + 1] - laps[i])
            return results


        changes([62, 65, 61])
      solution: |
        def changes(laps):
            result = []
            for i in range(len(laps) - 1):
                result.append(laps[i + 1] - laps[i])
            return result
      difficulty: easy
      hints:
        - In the last round of the loop, which positions does the marked line ask for?
        - Three laps have only two gaps between them. And a `NameError` is often a spelling mistake.
        - Make the range one shorter. Then compare the name on the last line with the one at the top.
    check:
      type: cases
      cases:
        - {call: "changes([62, 65, 61])", expected: "[3, -4]"}
        - {call: "changes([60])", expected: "[]"}
        - {call: "changes([])", expected: "[]", hidden: true}
      generate: |
        def generate(rng, size):
            return f"changes({[rng.randint(55, 70) for _ in range(size)]})"
  - id: look-inside
    title: Print what is happening
    subtitle: When nothing crashes
    outcomes: [design.debugging]
    goal: Trace a loop to find the first moment that it goes wrong.
    why: The worst bugs give a believable answer and no error.
    explanation: |
      Work out a small case by hand. Then put a `print` inside the loop, and compare each round with what you
      expected. The bug is at the **first** place where they differ.

      The example should find the fastest lap, 61. Its trace shows that `best` never moves: no lap can beat a
      starting value of 0.
    tips:
      - Label what you print, and take the prints out when you are done.
    snippet: |
      best = 0
      for lap in [62, 65, 61]:
          if lap < best:
              best = lap
          print("lap:", lap, "best:", best)
    exercise:
      prompt: |
        `longest_streak(days)` gets the kilometres run each day, with 0 for a rest day. It should return the largest
        number of running days **in a row**. It gives 4 for the example, where the answer is 3. Trace `streak`, then
        fix the function.
      starterCode: |
        def longest_streak(days):
            best = 0
            streak = 0
            for km in days:
                if km > 0:
                    streak += 1
                best = max(best, streak)
            return best


        longest_streak([5, 0, 3, 4, 2])
      solution: |
        def longest_streak(days):
            best = 0
            streak = 0
            for km in days:
                if km > 0:
                    streak += 1
                else:
                    streak = 0
                best = max(best, streak)
            return best
      difficulty: medium
      hints:
        - Print `km` and `streak` in each round. On which day do you first disagree with the code?
        - A counter of things in a row has to start over when the row is broken.
        - Give the `if` a second branch for rest days, and reset the counter there.
    check:
      type: cases
      cases:
        - {call: "longest_streak([5, 0, 3, 4, 2])", expected: "3"}
        - {call: "longest_streak([0, 0])", expected: "0"}
        - {call: "longest_streak([])", expected: "0", hidden: true}
      generate: |
        def generate(rng, size):
            return f"longest_streak({[rng.choice([0, 0, 1, 4, 8]) for _ in range(size)]})"
  - id: shrink
    title: Shrink the failing case
    subtitle: The smallest input tells the most
    outcomes: [design.debugging]
    goal: Cut an input down until the cause of a bug is plain.
    why: Nobody can trace a thousand readings. Anyone can trace three.
    explanation: |
      When a function fails on a long list, take items out for as long as it still fails. What remains is the
      pattern that sets off the bug.

      A stopwatch sometimes records a false lap of 0 seconds. The code below cleans a season's laps well, nearly
      always. Here it is on one of the shortest lists that it gets wrong.
    tips:
      - A `for` loop walks a list by position. Ask what happens to the positions when an item is removed.
    snippet: |
      times = [0, 0, 64]
      for lap in times:
          if lap == 0:
              times.remove(lap)
      print(times)
    exercise:
      predict: {prompt: "Which list will the example print?"}
      prompt: |
        `finishers(times, limit)` should return a new list of the times that are at most `limit`, in their order, and
        leave the original list alone. It works on the first call below and fails on the second. Shrink that input to
        see why, then repair the function.
      starterCode: |
        def finishers(times, limit):
            for time in times:
                if time > limit:
                    times.remove(time)
            return times


        print(finishers([48, 71, 55], 60))
        print(finishers([48, 52, 71, 66, 55, 59], 60))
      solution: |
        def finishers(times, limit):
            kept = []
            for time in times:
                if time <= limit:
                    kept.append(time)
            return kept
      difficulty: medium
      hints:
        - Which slow time survives, and what stood just before it?
        - Removing an item slides the next one into its place, so the loop steps over it. Collecting what you want avoids this.
        - Start an empty list before the loop, append each time within the limit, and return that list.
    check:
      type: cases
      cases:
        - {call: "finishers([48, 71, 66, 55], 60)", expected: "[48, 55]"}
        - {call: "finishers([60, 61], 60)", expected: "[60]"}
        - {call: "finishers([], 60)", expected: "[]", hidden: true}
      generate: |
        def generate(rng, size):
            return f"finishers({[rng.randint(47, 53) for _ in range(size)]}, {rng.randint(48, 52)})"
      arguments: unchanged
  - id: assert
    title: Write a test
    subtitle: Let Python do the checking
    outcomes: [design.testing]
    goal: State the right answer with `assert`.
    why: A test takes a minute to write and checks your code again after every change.
    explanation: |
      `assert something` does nothing if it is true, and raises `AssertionError` if it is false. A **test** is a
      function of such lines. Each compares a call with an answer that **you** worked out.

      A good test stays silent for right code and fails for wrong code. To try that out, our tests take the function
      to be tested as a parameter.
    tips:
      - In a project, the tool pytest finds functions whose names start with `test_` and runs them for you.
    snippet: |
      def laps_to_metres(laps):
          return laps * 400


      def test_metres(convert):
          assert convert(1) == 400
          assert convert(3) == 1200


      test_metres(laps_to_metres)
      print("Passed")
    exercise:
      prompt: |
        `pace(minutes, km)` should give the minutes per kilometre, unrounded. Write `test_pace(pace)` with `assert`
        lines that accept a right version, and catch these two wrong ones:

        - one divides the wrong way round;
        - one throws away the fraction, by using `//`.
      starterCode: |
        def test_pace(pace):
            ...


        def right_pace(minutes, km):
            return minutes / km


        test_pace(right_pace)
      solution: |
        def test_pace(pace):
            assert pace(11, 2) == 5.5
      difficulty: medium
      hints:
        - Would 30 minutes over 5 km show any difference between `/` and `//`?
        - A test catches a bug only with an input for which the right and the wrong code disagree.
        - Choose minutes and kilometres that divide to something and a half, and assert that the call equals that number.
    check:
      type: cases
      cases:
        - call: |
            def right(minutes, km):
                return minutes / km
            test_pace(right)
            "accepted"
          expected: '"accepted"'
        - call: |
            def upside_down(minutes, km):
                return km / minutes
            test_pace(upside_down)
          raises: AssertionError
        - call: |
            def no_fraction(minutes, km):
                return minutes // km
            test_pace(no_fraction)
          raises: AssertionError
  - id: boundaries
    title: Test the edges
    subtitle: Where bugs like to live
    outcomes: [design.testing]
    goal: Choose inputs on both sides of every boundary.
    why: Mixing up `<` and `<=` changes the result for just one value.
    explanation: |
      Wherever a rule changes, test the last value on one side and the first on the other. For lists, the edges are
      no items, one item and ties.

      A medal is for **10 km or more**. The function below is wrong, yet the comfortable inputs 3 and 20 do not show
      it.
    tips:
      - When you fix a bug, keep the input that revealed it as a test.
    snippet: |
      def earns_medal(km):
          return km > 10


      for km in [3, 20, 9, 10]:
          print(km, earns_medal(km))
    exercise:
      prompt: |
        The race fee is 5 for runners under 18, 12 for ages 18 to 64, and 8 from 65 on. Ages are whole numbers.

        Write `test_fee(fee)`. It must accept a right `fee(age)`, and raise `AssertionError` for any version in which
        one of the boundaries is a year too early or too late.
      starterCode: |
        def test_fee(fee):
            assert fee(30) == 12
      solution: |
        def test_fee(fee):
            assert fee(17) == 5
            assert fee(18) == 12
            assert fee(64) == 12
            assert fee(65) == 8
      difficulty: medium
      hints:
        - On which birthdays does the fee change?
        - 'Each boundary needs two checks: the last age at the old price and the first at the new one.'
        - Write four asserts, two around the step from child to adult and two around the step from adult to senior.
    check:
      type: cases
      cases:
        - call: |
            def right(age):
                return 5 if age < 18 else 12 if age < 65 else 8
            test_fee(right)
            "accepted"
          expected: '"accepted"'
        - call: |
            def late_adult(age):
                return 5 if age <= 18 else 12 if age < 65 else 8
            test_fee(late_adult)
          raises: AssertionError
        - call: "test_fee(lambda age: 5 if age < 17 else 12 if age < 65 else 8)"
          raises: AssertionError
          hidden: true
          message: A version that charges the adult fee a year early got through.
        - call: "test_fee(lambda age: 5 if age < 18 else 12 if age < 64 else 8)"
          raises: AssertionError
          hidden: true
          message: A version that charges the senior fee a year early got through.
        - call: "test_fee(lambda age: 5 if age < 18 else 12 if age < 66 else 8)"
          raises: AssertionError
          hidden: true
          message: A version that charges the senior fee a year late got through.
review:
  - id: warmest-night
    title: The warmest night
    outcome: design.debugging
    exercise:
      prompt: |
        `warmest(nights)` should return the highest temperature in a list that has at least one. It worked all summer,
        and in January it went wrong. Find an input that shows the bug, and fix it without `max`.
      starterCode: |
        def warmest(nights):
            best = 0
            for degrees in nights:
                if degrees > best:
                    best = degrees
            return best
      solution: |
        def warmest(nights):
            best = nights[0]
            for degrees in nights:
                if degrees > best:
                    best = degrees
            return best
      difficulty: easy
      hints:
        - What is different about the numbers in January?
        - A search for the largest has to start from a value that cannot beat the real answer.
        - Change the starting value of `best` to one of the temperatures in the list.
    check:
      type: cases
      cases:
        - {call: "warmest([12, 15, 9])", expected: "15"}
        - {call: "warmest([-4])", expected: "-4"}
      generate: |
        def generate(rng, size):
            return f"warmest({[rng.randint(-12, 3) for _ in range(size + 1)]})"
      forbid: [max]
  - id: test-free-shipping
    title: Test free shipping
    outcome: design.testing
    exercise:
      prompt: |
        Shipping costs 4, and is free (0) for orders of 50 or more. Totals are whole numbers. Write
        `test_shipping(shipping)` with asserts that accept a right `shipping(total)`, and fail if free shipping starts
        at any other total.
      starterCode: |
        def test_shipping(shipping):
            ...
      solution: |
        def test_shipping(shipping):
            assert shipping(49) == 4
            assert shipping(50) == 0
      difficulty: easy
      hints:
        - What is the largest order that still pays for shipping?
        - A boundary is pinned down by the two values that touch it.
        - Write one assert for the total just under the limit, and one for the limit itself.
    check:
      type: cases
      cases:
        - call: |
            def right(total):
                return 0 if total >= 50 else 4
            test_shipping(right)
            "accepted"
          expected: '"accepted"'
        - call: |
            def too_late(total):
                return 0 if total > 50 else 4
            test_shipping(too_late)
          raises: AssertionError
        - {call: "test_shipping(lambda total: 0 if total >= 49 else 4)", raises: AssertionError, hidden: true, message: A version that is free a little too early got through.}
  - id: everyone-passed
    title: Did everyone pass?
    outcome: design.debugging
    exercise:
      prompt: |
        `all_passed(scores)` should return `True` if every score is 50 or more (or there are none), and `False`
        otherwise. It gives the wrong answer for `[80, 20]`. Find out why, and repair it.
      starterCode: |
        def all_passed(scores):
            for score in scores:
                if score < 50:
                    return False
                return True
      solution: |
        def all_passed(scores):
            for score in scores:
                if score < 50:
                    return False
            return True
      difficulty: medium
      hints:
        - Print each score inside the loop. How many does the function look at?
        - One failure settles the question at once, but success is known only after the last item.
        - Change the indentation of the last line, so that it runs after the loop.
    check:
      type: cases
      cases:
        - {call: "all_passed([80, 20])", expected: "False"}
        - {call: "all_passed([50, 90])", expected: "True"}
        - {call: "all_passed([])", expected: "True", hidden: true}
      generate: |
        def generate(rng, size):
            return f"all_passed({[rng.choice([49, 50, 50, 70, 95]) for _ in range(size)]})"
