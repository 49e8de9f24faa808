meta:
  id: lists
  title: Working with lists
  outcomes: [python.lists]
  prerequisites: [python.loops]
  keywords: [list, array, index, slice, append, sort, sorted, copy a list, aliasing, len, IndexError]
  level: beginner
  minutes: 35
intro:
  direction: Keep the records of a running club. A list holds many values in order, and you will pick from it, add to it, sort it and copy it safely.
  diagram:
    steps:
      - {label: Pick, detail: Reach one item or a stretch of them.}
      - {label: Grow, detail: Add items to the end.}
      - {label: Sort, detail: Put them in order.}
      - {label: Copy, detail: Change a list and keep the original.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: pick-an-item
    title: Pick out an item
    subtitle: Positions start at zero
    goal: Read items from either end of a list.
    why: The first reading and the latest one are often the two you care about most.
    explanation: |
      Each item has a position, its **index**. Think of it as the number of steps from the front: the first item
      is no steps away, so it is `runners[0]`.

      Negative indexes count from the back. `runners[-1]` is the last item, however long the list is.
      `len(runners)` tells you how many items there are.
    tips:
      - An `IndexError` means there is no such position. In a list of four, the last index is 3.
    snippet: |
      runners = ["Ana", "Joon", "Priya", "Tom"]
      print(runners[2])
    exercise:
      predict: {prompt: "Whose name will the example print?"}
      prompt: |
        `times` holds a runner's race times in minutes, oldest first, and has at least one item.
        Finish `improvement(times)` so that it returns the first time minus the latest time.
      starterCode: |
        def improvement(times):
            return ...


        improvement([34, 33, 35, 29])
      solution: |
        def improvement(times):
            return times[0] - times[-1]
      difficulty: easy
      hints:
        - How can you reach the latest time when you do not know how long the list is?
        - Indexes count up from zero at the front, and down from minus one at the back.
        - After `return`, pick the front item of `times` and subtract the item at the very back.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "improvement([34, 33, 35, 29])", expected: "5"}
        - {call: "improvement([28, 30])", expected: "-2"}
        - {call: "improvement([31])", expected: "0", hidden: true}
      generate: |
        def generate(rng, size):
            return f"improvement({[rng.randint(20, 45) for _ in range(size + 1)]})"
  - id: slices
    title: Take a stretch
    subtitle: Slices make shorter lists
    goal: Cut a run of items out of a list.
    why: The top three and the last seven days are both slices.
    explanation: |
      `km[1:4]` is a **slice**: a new list from index 1 up to, but not including, index 4. It stops early in the same way as `range`.

      Leave out the first number to start at the front, or the second to go on to the end. Negative numbers work here too.
      `+` joins two lists into a new one.
    tips:
      - A slice that reaches past the end raises no error. You get whatever is there.
    snippet: |
      km = [5, 0, 8, 3, 0, 12, 6]
      print("Tuesday to Thursday:", km[1:4])
      print("Weekdays:", km[:5])
      print("Weekend:", km[-2:])
    exercise:
      prompt: |
        The club runs in single file. At the whistle, the **two** runners at the front drop to the back, keeping their order.
        Finish `after_whistle(line)` so that it returns the new order as a new list. There are always at least two runners.
      starterCode: |
        def after_whistle(line):
            return ...


        after_whistle(["Ana", "Joon", "Priya", "Tom", "Lea"])
      solution: |
        def after_whistle(line):
            return line[2:] + line[:2]
      difficulty: medium
      hints:
        - If you cut the line in one place, which two pieces would you have?
        - A slice with no end runs to the back, and a slice with no start begins at the front. Two lists can be joined with a plus sign.
        - Take the slice of everyone from the third runner on, and join the slice of the first two onto its end.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'after_whistle(["Ana", "Joon", "Priya", "Tom", "Lea"])', expected: '["Priya", "Tom", "Lea", "Ana", "Joon"]'}
        - {call: 'after_whistle(["Ana", "Joon", "Priya"])', expected: '["Priya", "Ana", "Joon"]'}
        - {call: 'after_whistle(["Tom", "Lea"])', hidden: true}
        - {call: 'after_whistle(["Bo", "Eli", "Ida", "Kim", "Max", "Noa", "Sam"])', hidden: true}
  - id: append
    title: Grow a list
    subtitle: Start empty, then append
    goal: Build a new list in a loop.
    why: Often you want a result for every item, not one total for all of them.
    explanation: |
      `metres.append(400)` adds 400 to the end of `metres`. An action that you attach to a value with a dot is called a **method**.

      The pattern is like a running total: start with the empty list `[]` before the loop, and append once in each round.
    tips:
      - "`append` changes the list itself. Write it on a line of its own, with no `=` in front."
    snippet: |
      metres = []
      for laps in [2, 5, 3]:
          metres.append(laps * 400)
          print(metres)
    exercise:
      prompt: |
        A watch records how many seconds each lap took. Finish `clock_times(laps)` so that it returns a new list with
        the time on the clock at the end of each lap, that is, the total so far.
      starterCode: |
        def clock_times(laps):
            ...


        clock_times([90, 95, 88])
      solution: |
        def clock_times(laps):
            times = []
            clock = 0
            for lap in laps:
                clock = clock + lap
                times.append(clock)
            return times
      difficulty: medium
      hints:
        - What two things do you need to remember as you go from lap to lap?
        - Keep a running total and a growing list side by side. Both start before the loop.
        - Inside the loop, first add the lap to the total, then append that total to the list. Return the list after the loop.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "clock_times([90, 95, 88])", expected: "[90, 185, 273]"}
        - {call: "clock_times([])", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"clock_times({[rng.randint(70, 120) for _ in range(size)]})"
  - id: sorting
    title: Put things in order
    subtitle: Two ways to sort
    goal: Sort a list without losing the original order.
    why: Once a list is sorted, the best and the worst are at its ends.
    explanation: |
      Python has two ways to sort, both from small to large:

      - `sorted(times)` makes a **new** list and leaves `times` as it was.
      - `times.sort()` rearranges `times` **itself**.

      Add `reverse=True` inside the brackets for large to small.
    tips:
      - Text sorts too, in alphabetical order, but capitals come before all small letters.
    snippet: |
      times = [31, 24, 28]
      print(sorted(times))
      print(sorted(times, reverse=True))
      print("Untouched so far:", times)
      times.sort()
      print("After sort:", times)
    exercise:
      prompt: |
        Finish `longest_three(runs)` so that it returns the three longest distances, longest first. With fewer than three runs,
        return all of them, longest first. `runs` is a training diary, so its own order must not change.
      starterCode: |
        def longest_three(runs):
            ...


        longest_three([5, 12, 8, 21, 3])
      solution: |
        def longest_three(runs):
            return sorted(runs, reverse=True)[:3]
      difficulty: medium
      hints:
        - If the runs were in order from longest to shortest, where would the three be?
        - Only one of the two ways to sort leaves the original alone. The other hands back `None`, which means "no value".
        - Make a new list sorted from large to small, then return a slice of its first three items.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "longest_three([5, 12, 8, 21, 3])", expected: "[21, 12, 8]"}
        - {call: "longest_three([4, 9])", expected: "[9, 4]"}
        - {call: "longest_three([])", hidden: true}
        - {call: "longest_three([10, 5, 10, 10, 7])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"longest_three({[rng.randint(2, 25) for _ in range(size)]})"
  - id: copies
    title: Two names, how many lists?
    subtitle: What the equals sign really does
    goal: Change a list while keeping the original safe.
    why: A list that changes when you never touched it is one of Python's most puzzling bugs.
    explanation: |
      You can replace an item by its index: `team[0] = "Lea"` puts Lea in the first place.

      Before changing the relay team, the coach tries to keep a backup. Count the lists in the example before you run it.
    tips:
      - "`a is b` tells you whether two names stand for the very same list."
    snippet: |
      team = ["Ana", "Joon"]
      backup = team
      team.append("Tom")
      print(len(backup))
    exercise:
      predict: {prompt: "How many names will be in backup?"}
      prompt: |
        There was only ever one list. `=` gave it a second name, an **alias**. For a separate list, use the method `.copy()` or the slice `[:]`.

        `race_week(plan, km)` should return a new plan in which the **first** day is a rest day, 0, and the **last** day is `km`.
        A plan has at least two days. The code below spoils the usual plan and forgets the last day. Mend both faults.
      starterCode: |
        def race_week(plan, km):
            changed = plan
            changed[0] = 0
            return changed


        usual = [5, 8, 5, 10]
        print("Race week:", race_week(usual, 21))
        print("Usual week:", usual)
      solution: |
        def race_week(plan, km):
            changed = plan.copy()
            changed[0] = 0
            changed[-1] = km
            return changed
      difficulty: medium
      hints:
        - Run the cell. Why does the usual week start with a zero too?
        - A change made through one name shows through every name of that list. Only a copy is independent.
        - On the function's first line, make `changed` a copy of the plan. Before returning, store `km` at its last position.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "race_week([5, 8, 5, 10], 21)", expected: "[0, 8, 5, 21]"}
        - {call: "race_week([3, 6], 10)", expected: "[0, 10]"}
      generate: |
        def generate(rng, size):
            return f"race_week({[rng.randint(1, 12) for _ in range(size + 2)]}, {rng.randint(13, 42)})"
review:
  - id: judges-scores
    title: Drop the highest and the lowest
    outcome: python.lists
    exercise:
      prompt: |
        In a diving contest, one highest and one lowest score do not count. Finish `counted(scores)` so that it returns
        the remaining scores from low to high. There are at least two scores. Leave `scores` unchanged.
      starterCode: |
        def counted(scores):
            ...
      solution: |
        def counted(scores):
            return sorted(scores)[1:-1]
      difficulty: medium
      hints:
        - Where do the highest and lowest scores end up after sorting?
        - A slice can start after the first item and stop before the last, whatever the length.
        - Make a sorted copy, and return its slice from the second item up to, but not including, the last.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "counted([7, 9, 4, 8, 6])", expected: "[6, 7, 8]"}
        - {call: "counted([5, 5, 5])", expected: "[5]"}
        - {call: "counted([8, 2])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"counted({[rng.randint(1, 10) for _ in range(size + 2)]})"
  - id: meter-readings
    title: From one reading to the next
    outcome: python.lists
    exercise:
      prompt: |
        An electricity meter is read every morning. Finish `daily_use(readings)` so that it returns a list of the differences
        between each reading and the one before it. There is at least one reading. Leave `readings` unchanged.
      starterCode: |
        def daily_use(readings):
            ...
      solution: |
        def daily_use(readings):
            used = []
            for day in range(1, len(readings)):
                used.append(readings[day] - readings[day - 1])
            return used
      difficulty: hard
      hints:
        - How many differences do four readings give? Which reading has none before it?
        - If you loop over indexes instead of items, you can reach both an item and its neighbour.
        - Start an empty list and loop over a range from 1 to the length. Append the reading at that index minus the one at the index before.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "daily_use([100, 108, 115, 127])", expected: "[8, 7, 12]"}
        - {call: "daily_use([40])", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"daily_use({sorted(rng.randint(100, 200) for _ in range(size + 1))})"
  - id: recent-songs
    title: Recently played
    outcome: python.lists
    exercise:
      prompt: |
        A music player remembers up to four songs, oldest first. Finish `remember(history, song)` so that it returns a new list
        with `song` added at the end and only the last four songs kept. Leave `history` unchanged.
      starterCode: |
        def remember(history, song):
            ...
      solution: |
        def remember(history, song):
            updated = history.copy()
            updated.append(song)
            return updated[-4:]
      difficulty: medium
      hints:
        - What would appending straight to `history` do to the original?
        - Work on a copy. A slice with a negative start keeps the end of a list, even a short one.
        - Copy the history, append the song to the copy, and return the slice that starts four from the back.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'remember(["Rain", "Echo"], "Blue")', expected: '["Rain", "Echo", "Blue"]'}
        - {call: 'remember(["Rain", "Echo", "Blue", "Dawn"], "Home")', expected: '["Echo", "Blue", "Dawn", "Home"]'}
        - {call: 'remember([], "Rain")', hidden: true}
        - {call: 'remember(["Rain", "Echo", "Blue"], "Rain")', hidden: true}
