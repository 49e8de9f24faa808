meta:
  id: tuples-and-sets
  title: Tuples and sets
  outcomes: [python.tuples, python.sets]
  prerequisites: [python.lists, python.functions]
  keywords: [tuple, set, unpacking, return several values, zip, enumerate, remove duplicates, unique values, intersection, union, difference]
  level: beginner
  minutes: 35
intro:
  direction: Sort out a weekend of bird watching. Tuples keep together the facts that belong together, and sets tell you what was seen, however many times.
  diagram:
    steps:
      - {label: Pack, detail: Keep a few values together and take them apart.}
      - {label: Pair, detail: Walk through lists side by side.}
      - {label: Keep one of each, detail: Let a set drop the repeats.}
      - {label: Compare, detail: Find what two groups share.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: pack-and-unpack
    title: Values that belong together
    subtitle: Packing and unpacking
    outcomes: [python.tuples]
    goal: Take a tuple apart, and return two values at once.
    why: A place on a map is two numbers, and neither is any use alone.
    explanation: |
      A **tuple** is a fixed group of values in round brackets, such as `("heron", 2)`. You can index it like a list, but you cannot change it.

      `bird, count = sighting` **unpacks** it, giving each part a name. And when a function returns several values with commas between them,
      they arrive as one tuple.
    tips:
      - Unpacking needs exactly as many names as there are values.
    snippet: |
      def one_more(sighting):
          bird, count = sighting
          return bird, count + 1


      print(one_more(("heron", 2)))
    exercise:
      prompt: |
        A place on the reserve's map is a tuple `(east, north)`. A ringed goose starts at `start` and makes each move in the list `moves`,
        which are tuples of how far east and north it flies. Return the place where it ends up, as a tuple.
      starterCode: |
        def final_place(start, moves):
            ...


        final_place((2, 1), [(3, 0), (-1, 4)])
      solution: |
        def final_place(start, moves):
            east, north = start
            for step_east, step_north in moves:
                east += step_east
                north += step_north
            return east, north
      difficulty: medium
      hints:
        - A tuple cannot be changed. Where can you keep the two numbers while they change?
        - Unpack into two variables and treat each as a running total. Adding two tuples would only join them into a longer one.
        - Unpack `start` before the loop. Unpack each move and add its parts to your two variables. Return both, with a comma between.
    check:
      type: cases
      cases:
        - {call: "final_place((2, 1), [(3, 0), (-1, 4)])", expected: "(4, 5)"}
        - {call: "final_place((7, 3), [])", expected: "(7, 3)"}
      generate: |
        def generate(rng, size):
            def pair():
                return rng.randint(-5, 9), rng.randint(-5, 9)
            return f"final_place({pair()}, {[pair() for _ in range(size)]})"
  - id: zip
    title: Two lists, side by side
    subtitle: zip
    outcomes: [python.tuples]
    goal: Loop over matching items of several lists.
    why: Data often comes as columns, with the names in one list and the numbers in another.
    explanation: |
      `zip(birds, counts)` pairs the first items, then the second items, and so on. Each pair is a tuple,
      which you can unpack right in the `for` line.

      In the example, somebody forgot to write down a count.
    tips:
      - "`zip` takes three or more lists as well. Use `list(zip(...))` to look at what it makes."
    snippet: |
      birds = ["wren", "robin", "swift"]
      counts = [4, 2]
      pairs = []
      for bird, count in zip(birds, counts):
          pairs.append((bird, count))
      print(len(pairs))
    exercise:
      predict: {prompt: "What will the example show: a number (which one?) or an error?"}
      prompt: |
        `zip` quietly stops at the end of the shortest list.

        The three lists here are equally long: the birds, their counts last year, and their counts this year. Return a list with a tuple
        `(bird, drop)` for each bird whose count **fell**, in the same order. `drop` is how many fewer there are.
      starterCode: |
        def declines(birds, last_year, this_year):
            ...


        declines(["wren", "robin", "swift"], [10, 6, 20], [7, 8, 11])
      solution: |
        def declines(birds, last_year, this_year):
            fewer = []
            for bird, before, now in zip(birds, last_year, this_year):
                if now < before:
                    fewer.append((bird, before - now))
            return fewer
      difficulty: medium
      hints:
        - Which three values do you need at the same moment to judge one bird?
        - Zipping three lists gives three values in each round. A tuple passed to `append` needs its own pair of brackets.
        - Loop over all three lists together with three names. When the new count is lower, append a tuple of the bird and the difference.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'declines(["wren", "robin", "swift"], [10, 6, 20], [7, 8, 11])', expected: '[("wren", 3), ("swift", 9)]'}
        - {call: 'declines(["owl"], [2], [2])', expected: "[]"}
      generate: |
        def generate(rng, size):
            birds = rng.sample(["wren", "robin", "swift", "owl", "crow", "gull"], min(size, 6))
            return f"declines({birds}, {[rng.randint(0, 9) for _ in birds]}, {[rng.randint(0, 9) for _ in birds]})"
  - id: enumerate
    title: Number the items
    subtitle: enumerate
    outcomes: [python.tuples]
    goal: Get each item's position along with the item.
    why: Often the question is on which day it happened, not only what happened.
    explanation: |
      `enumerate(route)` gives a tuple of a number and an item in each round, so you need no counter of your own.

      It counts from 0, like indexes. Add `start=1` to count as people do.
    tips:
      - The number comes first in each pair, then the item.
    snippet: |
      route = ["pond", "reed bed", "old oak"]
      for stop, place in enumerate(route, start=1):
          print("Stop", stop, "is the", place)
    exercise:
      prompt: |
        `counts` holds the number of swallows seen each day, starting with day 1, and has at least one item. Return a tuple `(day, count)`
        for the day with the most. If days tie, take the earliest.
      starterCode: |
        def busiest_day(counts):
            ...


        busiest_day([3, 12, 7, 12])
      solution: |
        def busiest_day(counts):
            best_day, most = 1, counts[0]
            for day, count in enumerate(counts, start=1):
                if count > most:
                    best_day, most = day, count
            return best_day, most
      difficulty: medium
      hints:
        - Before you have looked any further, which day is the best so far?
        - Remember the best day and its count, and replace them only when a later day is strictly better.
        - Begin with the first day as the best. Loop with numbers that start at one, update both variables on a higher count, and return the two.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "busiest_day([3, 12, 7, 12])", expected: "(2, 12)"}
        - {call: "busiest_day([5])", expected: "(1, 5)"}
        - {call: "busiest_day([0, 0, 0])", hidden: true}
        - {call: "busiest_day([1, 2, 9])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"busiest_day({[rng.randint(0, 15) for _ in range(size + 1)]})"
  - id: sets
    title: A set of things seen
    subtitle: In or out, and nothing more
    outcomes: [python.sets]
    goal: Keep track of what you have already met.
    why: A set can tell you at once whether it holds something, even with millions of items.
    explanation: |
      A **set** only knows whether something is in it. It has no order and no indexes.

      `set(a_list)` makes one from a list, and `set()` an empty one. `seen.add("owl")` puts something in, and `"owl" in seen` asks whether it is there.
    tips:
      - You can write a set as `{"owl", "wren"}`, but an empty one must be `set()`. Empty curly brackets make something else.
      - "`not in` asks the opposite of `in`."
    snippet: |
      seen = set(["wren", "crow", "wren"])
      seen.add("owl")
      seen.add("crow")
      print(len(seen))
    exercise:
      predict: {prompt: "How many items will the set hold?"}
      prompt: |
        A set keeps one of each. `log` lists every bird you noted, with repeats. Return a **list** of the different birds,
        in the order in which you **first** saw them.
      starterCode: |
        def first_sightings(log):
            ...


        first_sightings(["wren", "crow", "wren", "owl", "crow"])
      solution: |
        def first_sightings(log):
            seen = set()
            firsts = []
            for bird in log:
                if bird not in seen:
                    seen.add(bird)
                    firsts.append(bird)
            return firsts
      difficulty: medium
      hints:
        - Turning the log into a set removes the repeats. What else does it lose?
        - Let a set remember what you have met, and let a list keep the order.
        - Start with an empty set and an empty list. For each bird that is not in the set yet, put it in both.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'first_sightings(["wren", "crow", "wren", "owl", "crow"])', expected: '["wren", "crow", "owl"]'}
        - {call: "first_sightings([])", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"first_sightings({rng.choices(['wren', 'crow', 'owl', 'gull', 'jay', 'swift'], k=size + 2)})"
  - id: compare-sets
    title: Compare two groups
    subtitle: Both, either, only one
    outcomes: [python.sets]
    goal: Combine sets without writing a loop.
    why: Who came to both meetings, and what is still missing, are each a single line.
    explanation: |
      | Write | To get what is |
      |---|---|
      | `a & b` | in both |
      | <code>a &#124; b</code> | in either, or both |
      | `a - b` | in `a` but not in `b` |

      Each makes a new set. `sorted` turns a set into a list with a dependable order.
    tips:
      - These signs work on sets, so convert lists first. When you mix them, use brackets.
    snippet: |
      lake = {"heron", "duck", "wren"}
      wood = {"owl", "wren", "jay"}
      print("Both:", sorted(lake & wood))
      print("Either:", sorted(lake | wood))
      print("Only the lake:", sorted(lake - wood))
    exercise:
      prompt: |
        You have a `wishlist` of birds, and logs of what you saw on `saturday` and on `sunday`. All three are lists, and may have repeats.
        Return a **sorted list** of the wished-for birds that you saw on neither day, each named once.
      starterCode: |
        def still_to_see(wishlist, saturday, sunday):
            ...


        still_to_see(["owl", "kite", "jay", "crane"], ["jay", "duck"], ["owl"])
      solution: |
        def still_to_see(wishlist, saturday, sunday):
            seen = set(saturday) | set(sunday)
            return sorted(set(wishlist) - seen)
      difficulty: medium
      hints:
        - How would you get everything that you saw over the whole weekend?
        - One operation merges two sets, and another takes one set away from a second. For taking away, the order matters.
        - Make each list a set. Merge the two days, take the result away from the wishlist, and sort what is left.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'still_to_see(["owl", "kite", "jay", "crane"], ["jay", "duck"], ["owl"])', expected: '["crane", "kite"]'}
        - {call: 'still_to_see(["owl"], ["owl"], ["owl"])', expected: "[]"}
        - {call: 'still_to_see(["kite", "kite", "gull"], [], [])', hidden: true}
      generate: |
        def generate(rng, size):
            birds = ["owl", "kite", "jay", "crane", "duck", "gull", "wren", "swift"]
            return f"still_to_see({rng.choices(birds, k=size + 2)}, {rng.choices(birds, k=2)}, {rng.choices(birds, k=3)})"
review:
  - id: match-record
    title: Wins, draws and losses
    outcome: python.tuples
    exercise:
      prompt: |
        `ours` and `theirs` are equally long lists of the goals in each match. Return a tuple `(wins, draws, losses)` for our team.
      starterCode: |
        def record(ours, theirs):
            ...
      solution: |
        def record(ours, theirs):
            wins, draws, losses = 0, 0, 0
            for scored, conceded in zip(ours, theirs):
                if scored > conceded:
                    wins += 1
                elif scored == conceded:
                    draws += 1
                else:
                    losses += 1
            return wins, draws, losses
      difficulty: medium
      hints:
        - How do you get both scores of the same match in one round?
        - "`zip` walks two lists together, and values returned with commas between them form a tuple."
        - Start three counters. Loop over the paired scores and raise one counter for each match, then return all three in the order asked.
    check:
      type: cases
      cases:
        - {call: "record([2, 0, 1, 3], [1, 0, 4, 0])", expected: "(2, 1, 1)"}
        - {call: "record([], [])", expected: "(0, 0, 0)"}
      generate: |
        def generate(rng, size):
            return f"record({[rng.randint(0, 3) for _ in range(size)]}, {[rng.randint(0, 3) for _ in range(size)]})"
  - id: meeting-days
    title: A day that suits everyone
    outcome: python.sets
    exercise:
      prompt: |
        `free` holds one list for each person, with the dates on which they are free. There is at least one person.
        Return a sorted list of the dates on which **everyone** is free, each date once.
      starterCode: |
        def common_dates(free):
            ...
      solution: |
        def common_dates(free):
            shared = set(free[0])
            for dates in free:
                shared = shared & set(dates)
            return sorted(shared)
      difficulty: medium
      hints:
        - After asking only the first person, which dates are still possible?
        - Each further person can only narrow the choice, to the dates that are in both sets.
        - Start with a set of the first person's dates. In a loop, keep only what it shares with each person's set, then sort it.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "common_dates([[3, 17, 9, 24], [24, 9, 5], [9, 12, 24]])", expected: "[9, 24]"}
        - {call: "common_dates([[1, 2], [3]])", expected: "[]"}
        - {call: "common_dates([[16, 8, 8, 1]])", hidden: true}
        - {call: "common_dates([[1], [2], [2]])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"common_dates({[rng.sample(range(5, 13), 6) for _ in range(size % 4 + 1)]})"
