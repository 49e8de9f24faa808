meta:
  id: generators-and-recursion
  title: Generators and recursion
  outcomes: [design.generators, design.recursion]
  prerequisites: [python.functions, python.lists]
  keywords: [generators, yield, iterator, next, lazy evaluation, infinite sequence, recursion, recursive function, base case, nested lists, flatten]
  level: intermediate
  minutes: 45
intro:
  direction: A parcel depot has a conveyor that never stops, and boxes packed inside boxes. Generators handle the first, one item at a time. Recursion handles the second.
  diagram:
    steps:
      - {label: Yield, detail: 'Hand over one value, and pause.'}
      - {label: Resume, detail: Carry on when the next is wanted.}
      - {label: Find the base case, detail: Answer the smallest problem directly.}
      - {label: Recurse, detail: Let the function solve the smaller parts.}
    runtime:
      - {label: Libraries, detail: 'Only itertools, which comes with Python.'}
setup: |
  from itertools import count, islice
sections:
  - id: yield
    title: Hand out values one by one
    subtitle: A function that can pause
    outcomes: [design.generators]
    goal: Write a generator with `yield`.
    why: The first result is ready at once, and the rest need not fit in memory.
    explanation: |
      `return` ends a function. `yield` hands out a value and **pauses** it, with all its variables intact. A
      function that contains `yield` gives back a **generator** when you call it.

      A `for` loop wakes the generator for each value. `list(...)` collects them all.
    tips:
      - If you see `<generator object ...>`, nothing is wrong. Put `list(...)` around it to see the values.
    snippet: |
      def shelf_numbers(shelves):
          for n in range(1, shelves + 1):
              print("making", n)
              yield n * 100


      for label in shelf_numbers(3):
          print("got", label)
    exercise:
      prompt: |
        Parcels are loaded on a van one after another. Write a generator `load_so_far(weights)` that yields the total
        weight on the van after each parcel.
      starterCode: |
        def load_so_far(weights):
            ...


        # When it yields, try: list(load_so_far([4, 1, 7]))
      solution: |
        def load_so_far(weights):
            total = 0
            for weight in weights:
                total += weight
                yield total
      difficulty: easy
      hints:
        - What does the function have to remember while it is paused?
        - Variables keep their values across a `yield`, so a running total works as usual.
        - Start a total before the loop. Inside, add the weight first and yield afterwards.
    check:
      type: cases
      cases:
        - {call: "list(load_so_far([4, 1, 7]))", expected: "[4, 5, 12]"}
        - {call: "next(load_so_far([9, 2]))", expected: "9"}
        - {call: "list(load_so_far([]))", expected: "[]"}
      generate: |
        def generate(rng, size):
            return f"list(load_so_far({[rng.randint(1, 9) for _ in range(size)]}))"
      require: [yield]
  - id: one-pass
    title: A conveyor, not a shelf
    subtitle: Where a generator stands
    outcomes: [design.generators]
    goal: Group a stream of values in a single pass.
    why: Code that reads its input just once works on lists, files and generators alike.
    explanation: |
      A generator stores no values. It only remembers where it paused, so it has no `len` and no `[0]`. `next(belt)`
      asks it for one more value.

      The example adds up the same generator twice.
    tips:
      - A generator can have lines after its loop. They run when the input has ended.
    snippet: |
      def conveyor():
          yield 2
          yield 3


      belt = conveyor()
      print([sum(belt), sum(belt)])
    exercise:
      predict: {prompt: "Which list of two numbers will the example print?"}
      prompt: |
        Write a generator `pallets(parcels, size)` that yields lists of `size` parcels, in order. The last list may be
        shorter, but is never empty. `size` is at least 1.

        `parcels` may itself be a generator, so go through it only once.
      starterCode: |
        def pallets(parcels, size):
            ...


        # When it yields, try: list(pallets([1, 2, 3, 4, 5], 2))
      solution: |
        def pallets(parcels, size):
            pallet = []
            for parcel in parcels:
                pallet.append(parcel)
                if len(pallet) == size:
                    yield pallet
                    pallet = []
            if pallet:
                yield pallet
      difficulty: medium
      hints:
        - When is a pallet ready to leave, and what about the one that is half full at the end?
        - Collect items in a list. Once you have yielded a list it belongs to the caller, so start a new one rather than emptying it.
        - In the loop, append, and yield when the length reaches `size`. After the loop, yield what is left if there is anything.
    check:
      type: cases
      cases:
        - {call: "list(pallets([1, 2, 3, 4, 5], 2))", expected: "[[1, 2], [3, 4], [5]]"}
        - {call: "list(pallets(iter([1, 2, 3]), 3))", expected: "[[1, 2, 3]]"}
        - {call: "list(pallets([], 2))", expected: "[]", hidden: true}
      generate: |
        def generate(rng, size):
            return f"list(pallets(iter({list(range(size))}), {rng.randint(1, 4)}))"
      require: [yield]
  - id: endless
    title: Sequences without an end
    subtitle: Take only what you need
    outcomes: [design.generators]
    goal: Write a generator that could go on for ever.
    why: The generator describes the sequence, and the caller decides how much of it to use.
    explanation: |
      `count()` yields 0, 1, 2 and so on without end, so a loop over it never finishes. Inside a generator that is
      harmless, because the loop pauses at each `yield`.

      `islice(values, 4)` passes on the first four values and then stops asking.
    tips:
      - Never call `list` on an endless generator without `islice`. If you do, press the stop button in the toolbar.
    snippet: |
      def van_departures(first, gap):
          for trip in count():
              yield first + trip * gap


      list(islice(van_departures(10, 25), 4))
    exercise:
      prompt: |
        When a scanner loses its connection, it waits longer before each new try. Write an endless generator
        `waits(first, longest)`. It yields `first`, and then each value is double the one before, but never more than
        `longest`. `first` is at most `longest`.
      starterCode: |
        def waits(first, longest):
            ...


        # When it yields, try: list(islice(waits(1, 10), 6))
      solution: |
        def waits(first, longest):
            wait = first
            for attempt in count():
                yield wait
                wait = min(wait * 2, longest)
      difficulty: medium
      hints:
        - What comes after 8 when the longest wait is 10? And after that?
        - Keep the current wait in a variable, and update it after each pause. `min` picks the smaller of two numbers.
        - In an endless loop, yield the current wait. Then replace it with its double or the limit, whichever is smaller.
    check:
      type: cases
      cases:
        - {call: "list(islice(waits(1, 10), 6))", expected: "[1, 2, 4, 8, 10, 10]"}
        - {call: "list(islice(waits(5, 5), 3))", expected: "[5, 5, 5]"}
        - {call: "list(islice(waits(3, 100), 2000))[-1]", expected: "100", hidden: true}
        - {call: "list(islice(waits(3, 100), 7))", expected: "[3, 6, 12, 24, 48, 96, 100]", hidden: true}
      require: [yield]
  - id: base-case
    title: A function that calls itself
    subtitle: One step, and a smaller problem
    outcomes: [design.recursion]
    goal: Write a recursive function with a base case.
    why: Some problems contain a smaller copy of themselves.
    explanation: |
      A **recursive** function has two parts. The **base case** answers the smallest problem directly. Every other
      case calls the function on something smaller, and builds on that answer.

      Each call has its own variables, and waits while the call that it made is running.
    tips:
      - A `RecursionError` means that the base case is missing or never reached.
    snippet: |
      def unwrap(layers):
          if layers == 0:
              return []
          return unwrap(layers - 1) + [layers]


      print(unwrap(3))
    exercise:
      predict: {prompt: "Which list will the example print?"}
      prompt: |
        A tracking number is checked by adding its digits. Write a recursive `digit_sum(number)` for whole numbers
        from 0 up, with no loop.

        `472 % 10` is the last digit, 2, and `472 // 10` is the rest, 47.
      starterCode: |
        def digit_sum(number):
            ...


        digit_sum(472)
      solution: |
        def digit_sum(number):
            if number == 0:
                return 0
            return number % 10 + digit_sum(number // 10)
      difficulty: medium
      hints:
        - If someone told you the digit sum of 47, how would you get that of 472?
        - Each call deals with one digit and passes on the rest, until nothing is left.
        - First answer directly for zero. Otherwise return the last digit plus the function's result for the number without that digit.
    check:
      type: cases
      cases:
        - {call: "digit_sum(472)", expected: "13"}
        - {call: "digit_sum(0)", expected: "0"}
        - {call: "digit_sum(1000)", expected: "1", hidden: true}
      generate: |
        def generate(rng, size):
            return f"digit_sum({rng.randint(0, 10 ** size)})"
      forbid: [loop]
      require: [recursion]
  - id: nested
    title: Boxes inside boxes
    subtitle: Recursion follows the shape of the data
    outcomes: [design.recursion]
    goal: Process lists that are nested to any depth.
    why: Folders, menus and comment threads all nest, and you cannot know how deep.
    explanation: |
      In `[2, [1, [4]], 3]` each number is an item's weight and each list is a box. `isinstance(thing, list)` tells
      you which you are holding.

      An item is the base case. For a box, call the function on everything in it and combine the answers.
    tips:
      - Trust the inner call to be right, and think only about one level.
    snippet: |
      def weigh(thing):
          if not isinstance(thing, list):
              return thing
          total = 0
          for inner in thing:
              total += weigh(inner)
          return total


      weigh([2, [1, [4]], 3])
    exercise:
      prompt: |
        Write `depth(thing)`, which returns how many boxes deep the packing goes. A bare number has depth 0. A box has
        depth 1 more than the deepest thing in it, and an empty box has depth 1.
      starterCode: |
        def depth(thing):
            ...


        depth([2, [1, [4]], 3])
      solution: |
        def depth(thing):
            if not isinstance(thing, list):
                return 0
            deepest = 0
            for inner in thing:
                deepest = max(deepest, depth(inner))
            return deepest + 1
      difficulty: hard
      hints:
        - Two boxes lie side by side in a third. Do their depths add up?
        - The inner answers are combined by taking the largest, and the box itself adds one level.
        - Answer at once for a non-list. Otherwise loop over the contents, keep the greatest depth, and add one after the loop.
    check:
      type: cases
      cases:
        - {call: "depth([2, [1, [4]], 3])", expected: "3"}
        - {call: "depth(5)", expected: "0"}
        - {call: "depth([])", expected: "1"}
        - {call: "depth([[1], [2], [3]])", expected: "2", hidden: true}
        - {call: "depth([[[[[]]]], 1])", expected: "5", hidden: true}
        - {call: "depth([1, [2]])", expected: "2", hidden: true}
review:
  - id: no-repeats
    title: Skip the repeats
    outcome: design.generators
    exercise:
      prompt: |
        A sensor sends the same number many times. Write a generator `changed(readings)` that yields the first
        reading, and then each one that differs from the reading just before it. `readings` may be endless.
      starterCode: |
        def changed(readings):
            ...
      solution: |
        def changed(readings):
            previous = None
            for reading in readings:
                if reading != previous:
                    yield reading
                previous = reading
      difficulty: medium
      hints:
        - What do you need to remember to know that a reading is new?
        - A generator does not have to yield in every round, and its variables last between rounds.
        - Start a variable at `None`. In the loop, yield when the reading differs from it, and then store the reading in it.
    check:
      type: cases
      cases:
        - {call: "list(changed([3, 3, 4, 4, 3]))", expected: "[3, 4, 3]"}
        - {call: "list(islice(changed(count()), 3))", expected: "[0, 1, 2]"}
      generate: |
        def generate(rng, size):
            return f"list(changed({[rng.randint(0, 2) for _ in range(size)]}))"
      require: [yield]
  - id: flatten
    title: Unpack everything
    outcome: design.recursion
    exercise:
      prompt: |
        Write `flatten(box)`. It gets a list of numbers and further lists, nested to any depth, and returns one flat
        list of the numbers from left to right.
      starterCode: |
        def flatten(box):
            ...
      solution: |
        def flatten(box):
            flat = []
            for thing in box:
                if isinstance(thing, list):
                    flat += flatten(thing)
                else:
                    flat.append(thing)
            return flat
      difficulty: medium
      hints:
        - What should happen when an item turns out to be another list?
        - An inner list is the same problem, only smaller. Its flat version can be joined to yours.
        - Loop over `box`. Append a number as it is, and for a list add everything that the recursive call returns.
    check:
      type: cases
      cases:
        - {call: "flatten([1, [2, [3]], 4])", expected: "[1, 2, 3, 4]"}
        - {call: "flatten([[], [[]]])", expected: "[]"}
        - {call: "flatten([[[[[5, 0]]]], [6], 5])", expected: "[5, 0, 6, 5]", hidden: true}
