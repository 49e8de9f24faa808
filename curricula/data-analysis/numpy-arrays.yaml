meta:
  id: numpy-arrays
  title: NumPy arrays
  outcomes: [data.arrays]
  prerequisites: [python.lists]
  packages: [numpy]
  keywords: [numpy, array, ndarray, vector, vectorized, element-wise arithmetic, arange, dtype, slicing, argmax, cumsum, maths without loops, numerical computing]
  level: beginner
  minutes: 40
intro:
  direction: Crunch a running club's distances and lap times without writing a single loop.
  benefits:
    - Do arithmetic on thousands of numbers in one line.
    - Learn the building block under pandas and scikit-learn.
  diagram:
    steps:
      - {label: Build, detail: Make an array from a list or a range.}
      - {label: Calculate, detail: One operation reaches every item.}
      - {label: Slice, detail: Line up parts of an array.}
      - {label: Summarize, detail: Find totals and record holders.}
    runtime:
      - {label: Libraries, detail: numpy}
setup: |
  import numpy as np
sections:
  - id: list-to-array
    title: From a list to an array
    subtitle: A container made for numbers
    goal: Apply one calculation to every number at once.
    why: Array code is shorter than a loop, and on large data it is many times faster.
    explanation: |
      `np.array(a_list)` makes an **array**. It looks like a list, and you index it like one, but arithmetic
      on an array happens to each item: `np.array([3, 5]) + 1` holds 4 and 6.

      The result is a new array. The one you started with stays as it was.
    tips:
      - An array prints with spaces between its items, and a list prints with commas.
    snippet: |
      laps = [400, 800]
      print("array:", np.array(laps) * 2)
      laps * 2
    exercise:
      predict: {prompt: "The last line multiplies the plain list, not the array. What value will it show?"}
      prompt: |
        A visiting runner logs her distances in miles. Finish `to_km(miles)`, which takes a **list** of distances
        and returns an **array** of the same distances in kilometres. Count one mile as 1.6 km, and do not round.
      starterCode: |
        def to_km(miles):
            return ...
      solution: |
        def to_km(miles):
            return np.array(miles) * 1.6
      difficulty: easy
      hints:
        - Which kind of container applies a multiplication to each of its items?
        - The argument arrives as a list, so it has to become an array before the arithmetic.
        - After `return`, convert `miles`, close the bracket, and only then multiply by the length of a mile.
    check:
      type: cases
      cases:
        - {call: "to_km([5, 10])", expected: "np.array([8.0, 16.0])"}
        - {call: "to_km([2.5])", expected: "np.array([4.0])"}
        - {call: "to_km([0, 26.2, 3.1])", hidden: true}
        - {call: "to_km([])", hidden: true}

  - id: two-arrays
    title: Combine two arrays
    subtitle: First with first, second with second
    goal: Calculate with matching items from two arrays.
    why: Measurements come in pairs, such as distance and time, or price and quantity.
    explanation: |
      When both sides of `+`, `-`, `*` or `/` are arrays, NumPy pairs their items by position. The arrays need
      the same length.

      NumPy's functions also work item by item. `np.round(values, 1)` rounds each one to one decimal place, and
      `np.abs` and `np.sqrt` work the same way.
    tips:
      - The error "operands could not be broadcast together" usually means that the two lengths differ.
    snippet: |
      goal_km = np.array([20, 30, 15])
      run_km = np.array([23.5, 21.0, 15.2])
      percent_of_goal = run_km / goal_km * 100
      np.round(percent_of_goal, 1)
    exercise:
      prompt: |
        Finish `speeds(km, minutes)`. Both arguments are arrays with one item for each run, and no run took
        0 minutes. Return an array of speeds in kilometres per **hour**, rounded to 1 decimal place.
      starterCode: |
        def speeds(km, minutes):
            return ...
      solution: |
        def speeds(km, minutes):
            hours = minutes / 60
            return np.round(km / hours, 1)
      difficulty: easy
      hints:
        - If 5 km takes 30 minutes, what steps get you to 10 km per hour?
        - Speed is distance divided by time, and here the time has to be in hours.
        - Turn the minutes into hours first. Divide the distances by that array, and round as the very last step.
    check:
      type: cases
      cases:
        - {call: "speeds(np.array([5, 10]), np.array([30, 48]))", expected: "np.array([10.0, 12.5])"}
        - {call: "speeds(np.array([3.0]), np.array([17]))", expected: "np.array([10.6])"}
        - {call: "speeds(np.array([0, 42.2, 0.4]), np.array([5, 211, 1.1]))", hidden: true}

  - id: ranges
    title: Arrays from a rule
    subtitle: Let NumPy do the counting
    goal: Build evenly spaced numbers without typing them.
    why: Schedules, time steps and the axis of a chart are all evenly spaced numbers.
    explanation: |
      - `np.arange(4)` counts 0, 1, 2, 3, as `range` does. `np.arange(start, stop, step)` ends *before* `stop`.
      - `np.linspace(first, last, how_many)` spreads numbers evenly and *includes* the last.
      - `np.zeros(3)` makes three zeros.

      Each gives an ordinary array, so you can stretch it by multiplying and move it by adding.
    tips:
      - With a decimal step, rounding error can give `arange` one item too many. Count in whole numbers and multiply afterwards.
    snippet: |
      print("Water stations at km", np.linspace(0, 21, 4))
      print("Waves start at minute", np.arange(0, 20, 5))
      print("Lane widths add up to", np.arange(1, 5) * 1.22)
    exercise:
      prompt: |
        A training plan begins with a run of `first` km and adds `extra` km every week. Finish
        `plan(first, extra, weeks)` so that it returns an array with one distance for each week.
        `extra` may be a decimal, or 0.
      starterCode: |
        def plan(first, extra, weeks):
            return ...
      solution: |
        def plan(first, extra, weeks):
            return first + np.arange(weeks) * extra
      difficulty: medium
      hints:
        - How many times has `extra` been added in the first week? In the second? In the third?
        - Start from an array that counts 0, 1, 2 and so on, with one item for each week.
        - Build that counting array, stretch it by the weekly extra, and add the first distance to all of it.
    check:
      type: cases
      cases:
        - {call: "plan(5, 2, 4)", expected: "np.array([5, 7, 9, 11])"}
        - {call: "plan(3, 0.5, 3)", expected: "np.array([3.0, 3.5, 4.0])"}
        - {call: "plan(8, 0, 3)", hidden: true, message: "A plan may add nothing each week."}
        - {call: "plan(10, 3, 1)", hidden: true}
        - {call: "plan(1, 0.1, 3)", hidden: true}

  - id: slices
    title: Slice and compare
    subtitle: Two views of the same numbers
    goal: Use slices to line up different parts of one array.
    why: Asking how much something changed means comparing each value with an earlier one.
    explanation: |
      Arrays slice as lists do: `km[:3]` is the first three items, `km[3:]` is the rest, and `km[:-1]` is
      everything but the last.

      A slice is itself an array. So two slices of equal length can be subtracted, which compares one part of
      your data with another.
    tips:
      - A slice of an array shares its numbers with the original, so changing one changes both. Add `.copy()` to separate them.
    snippet: |
      km = np.array([5, 8, 12, 6, 8, 15])  # three runs a week, for two weeks
      week_one = km[:3]
      week_two = km[3:]
      week_two - week_one
    exercise:
      prompt: |
        A stopwatch is read at the start and then each time a runner crosses the line. It is never reset.
        Finish `lap_times(clock)`, which takes the array of readings and returns an array of how long each lap took.
      starterCode: |
        def lap_times(clock):
            return ...
      solution: |
        def lap_times(clock):
            return clock[1:] - clock[:-1]
      difficulty: medium
      hints:
        - Which readings mark the end of a lap, and which mark the start of one?
        - Every reading but the first ends a lap. Every reading but the last starts one.
        - Take those two slices of `clock`, and subtract the starts from the ends.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "lap_times(np.array([0, 92, 187, 277]))", expected: "np.array([92, 95, 90])"}
        - {call: "lap_times(np.array([10.0, 98.5]))", expected: "np.array([88.5])"}
        - {call: "lap_times(np.array([0]))", hidden: true}
      generate: |
        def generate(rng, size):
            return f"lap_times(np.array({sorted(rng.sample(range(5000), size + 2))}))"

  - id: one-type
    title: One type for every item
    subtitle: What dtype means
    goal: Choose the type that an array holds.
    why: The wrong type can change your numbers without any error message.
    explanation: |
      A list can mix types. An array has one type for all its items, its **dtype**, which is fixed when the
      array is made. Whole numbers give an integer dtype, and a single decimal among them gives a float dtype.

      `times.astype(float)` makes a new array with the same numbers as floats, and leaves `times` alone.
    tips:
      - Print `times.dtype` whenever a result looks suspiciously round.
    snippet: |
      times = np.array([62, 65, 61])
      times[0] = 59.9
      print(times[0])
    exercise:
      predict: {prompt: "The example stores 59.9 in an array that was made from whole numbers. What will it print?"}
      prompt: |
        `with_penalty(times, position, seconds)` should return a new array in which the time at index `position`
        has `seconds` added. It has two bugs: it loses half seconds, and it changes the official `times` that were
        passed in. Fix both.
      starterCode: |
        def with_penalty(times, position, seconds):
            result = times
            result[position] += seconds
            return result
      solution: |
        def with_penalty(times, position, seconds):
            result = times.astype(float)
            result[position] += seconds
            return result
      difficulty: medium
      hints:
        - After the first line of the function, how many arrays exist, and what is their dtype?
        - Assignment only gives the same array a second name. You need a separate array that can hold decimals.
        - Change the first line of the function so that `result` is a converted copy. One method does both jobs.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "with_penalty(np.array([62, 65, 61]), 1, 0.5)", expected: "np.array([62.0, 65.5, 61.0])"}
        - {call: "with_penalty(np.array([70.5, 68.0]), 0, 2)", expected: "np.array([72.5, 68.0])"}
        - {call: "with_penalty(np.array([90, 80]), -1, 1.25)", hidden: true}

  - id: summaries
    title: Totals and records
    subtitle: How much, and where
    goal: Summarize an array and locate its extremes.
    why: Often you need to know which item was the best, as well as how good it was.
    explanation: |
      `.sum()`, `.mean()`, `.min()` and `.max()` each boil an array down to one number. `.cumsum()` keeps a
      running total instead.

      `.argmax()` and `.argmin()` give the **index** of the largest and the smallest item. If there is a tie,
      they give the first.
    tips:
      - An index found in one array can look up the matching item in another, as the example does with the names.
    snippet: |
      names = ["Ines", "Tom", "Yuna"]
      km = np.array([31.5, 18.0, 44.5])
      print("Club total:", km.sum())
      print("Running total:", km.cumsum())
      print("Furthest:", names[km.argmax()])
    exercise:
      prompt: |
        A pacemaker tries to run each lap in `target` seconds. Finish `best_lap(times, target)`, which returns
        the number of the lap whose time was **closest** to the target, whether over or under. Laps are numbered
        from 1. In a tie, return the earlier lap. `times` is an array with at least one item.
      starterCode: |
        def best_lap(times, target):
            return ...
      solution: |
        def best_lap(times, target):
            misses = np.abs(times - target)
            return misses.argmin() + 1
      difficulty: hard
      hints:
        - By how much did each lap miss the target, and does the direction of the miss matter?
        - Absolute values make 2 seconds under as bad as 2 seconds over. Then you need a position, not a value.
        - Make an array of absolute differences, find the index of its smallest item, and allow for indexes starting at 0.
    check:
      type: cases
      cases:
        - {call: "best_lap(np.array([95, 91, 84]), 90)", expected: "2"}
        - {call: "best_lap(np.array([88, 97, 92]), 90)", expected: "1"}
        - {call: "best_lap(np.array([70]), 90)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"best_lap(np.array({[rng.randint(80, 100) for _ in range(size + 1)]}), {rng.randint(85, 95)})"
review:
  - id: review-still-to-go
    title: Kilometres still to go
    outcome: data.arrays
    exercise:
      prompt: |
        A relay is run in stages. Write `still_to_go(stages)`, which takes a **list** of stage lengths and returns
        an array of the distance that remains after each stage.
      starterCode: |
        def still_to_go(stages):
            ...
      solution: |
        def still_to_go(stages):
            km = np.array(stages)
            return km.sum() - km.cumsum()
      difficulty: medium
      hints:
        - How far has the team come after each stage, and how long is the whole race?
        - A running total gives the distance covered. Subtracting an array from one number works item by item.
        - Convert the list, then take its cumulative sum away from its total.
    check:
      type: cases
      cases:
        - {call: "still_to_go([5, 10, 7])", expected: "np.array([17, 7, 0])"}
        - {call: "still_to_go([4.5])", expected: "np.array([0.0])"}
      generate: |
        def generate(rng, size):
            return f"still_to_go({[rng.randint(1, 12) for _ in range(size + 1)]})"
  - id: review-rescale
    title: From lowest to highest
    outcome: data.arrays
    exercise:
      prompt: |
        Write `effort(pulse)`. It takes an array of heart rates, not all equal, and returns an array on a scale
        where the lowest rate is 0, the highest is 100 and the others lie in proportion between them. Do not round.
      starterCode: |
        def effort(pulse):
            ...
      solution: |
        def effort(pulse):
            above_lowest = pulse - pulse.min()
            return above_lowest / above_lowest.max() * 100
      difficulty: medium
      hints:
        - What could you subtract from every rate to make the lowest one 0?
        - After that shift, dividing by the largest value puts everything between 0 and 1.
        - Subtract the minimum, divide by the maximum of the shifted array, and scale up to a hundred.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "effort(np.array([60, 90, 180]))", expected: "np.array([0.0, 25.0, 100.0])"}
        - {call: "effort(np.array([150, 70]))", expected: "np.array([100.0, 0.0])"}
      generate: |
        def generate(rng, size):
            return f"effort(np.array({rng.sample(range(50, 200), min(size + 2, 30))}))"
