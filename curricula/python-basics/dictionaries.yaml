meta:
  id: dictionaries
  title: Looking things up with dictionaries
  outcomes: [python.dicts]
  prerequisites: [python.lists, python.functions]
  keywords: [dictionary, dict, key value, lookup, mapping, hash map, get, items, KeyError, count occurrences, frequency, group by key]
  level: beginner
  minutes: 35
intro:
  direction: Help run a community garden. Keep facts under names instead of positions, then use the same idea to count votes and sort plants into groups.
  diagram:
    steps:
      - {label: Look up, detail: A key leads to its value.}
      - {label: Store, detail: Add an entry or replace one.}
      - {label: Count, detail: Keep a number for each key.}
      - {label: Group, detail: Keep a list for each key.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: look-up
    title: Look it up by name
    subtitle: Keys and values
    goal: Read values from a dictionary.
    why: You want to ask how long carrots take, without remembering that they are item number 17.
    explanation: |
      A **dictionary** holds pairs in curly brackets. In `"radish": 25`, the **key** is `"radish"` and its **value** is 25.

      Put a key in square brackets to get its value. The key can come from a variable, and then it has no quotes.
    tips:
      - Keys must match exactly. `"Carrot"` and `"carrot"` are different keys.
    snippet: |
      days_to_harvest = {"radish": 25, "carrot": 70, "pumpkin": 110}
      print(days_to_harvest["carrot"])

      crop = "radish"
      print(crop, "takes", days_to_harvest[crop], "days")
    exercise:
      prompt: |
        `prices` maps each kind of seed to the price of a packet. `order` is a list of seed names, one for each packet, all of them in `prices`.
        Finish `order_cost(prices, order)` so that it returns the total.
      starterCode: |
        def order_cost(prices, order):
            ...


        order_cost({"bean": 3, "kale": 2, "pea": 4}, ["pea", "bean", "pea"])
      solution: |
        def order_cost(prices, order):
            total = 0
            for seed in order:
                total += prices[seed]
            return total
      difficulty: easy
      hints:
        - Which of the two do you walk through, and which do you only consult?
        - It is a running total in which each item is a key, and the amount to add is that key's value.
        - Start a total, loop over `order`, and add the price that you look up for each name. Return it after the loop.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'order_cost({"bean": 3, "kale": 2, "pea": 4}, ["pea", "bean", "pea"])', expected: "11"}
        - {call: 'order_cost({"bean": 3}, [])', expected: "0"}
      generate: |
        def generate(rng, size):
            prices = {seed: rng.randint(1, 9) for seed in ["leek", "beet", "corn", "dill"]}
            return f"order_cost({prices}, {rng.choices(list(prices), k=size)})"
  - id: missing-keys
    title: When the key is not there
    subtitle: in and get
    goal: Handle a missing key on purpose.
    why: Sooner or later someone asks for a thing that you never stored.
    explanation: |
      Two tools help when you are not sure that a key exists:

      - `"hoe" in shed` gives `True` or `False`.
      - `shed.get("hoe", 0)` gives the value if there is one, and otherwise the fallback, here 0.

      The example uses neither.
    tips:
      - "`in` looks only at the keys, never at the values."
      - With no fallback, `get` gives `None` for a missing key.
    snippet: |
      shed = {"spade": 3, "rake": 2}
      print(shed["hoe"])
    exercise:
      predict: {prompt: "What will happen when the example asks for a hoe?"}
      prompt: |
        Square brackets raise a `KeyError` for a missing key, and the program stops.

        `stock` maps tools to how many the garden owns, and a tool that it does not own is not listed.
        Finish `to_borrow(stock, tool, needed)` so that it returns how many must be borrowed, or 0 if there are enough.
      starterCode: |
        def to_borrow(stock, tool, needed):
            ...


        to_borrow({"spade": 3, "rake": 2}, "hoe", 4)
      solution: |
        def to_borrow(stock, tool, needed):
            owned = stock.get(tool, 0)
            if owned >= needed:
                return 0
            return needed - owned
      difficulty: easy
      hints:
        - How many does the garden own of a tool that is not listed?
        - A lookup with a fallback lets you treat listed and unlisted tools in the same way.
        - Get the number owned, with zero as the fallback. Return zero if that covers the need, and otherwise the difference.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'to_borrow({"spade": 3, "rake": 2}, "hoe", 4)', expected: "4"}
        - {call: 'to_borrow({"spade": 3, "rake": 2}, "spade", 5)', expected: "2"}
        - {call: 'to_borrow({"spade": 3, "rake": 2}, "rake", 1)', expected: "0"}
        - {call: 'to_borrow({}, "rake", 1)', hidden: true}
        - {call: 'to_borrow({"rake": 2}, "rake", 2)', hidden: true}
        - {call: 'to_borrow({"rake": 2}, "rake", 3)', hidden: true}
  - id: store-and-loop
    title: Store entries and loop over them
    subtitle: Assigning to a key
    goal: Build a new dictionary from an existing one.
    why: Most work with dictionaries is going through one and filling another.
    explanation: |
      `plots["Tom"] = 8` stores 8 under that key. `{}` is an empty dictionary, ready to be filled.

      `for name, size in plots.items():` hands you each key together with its value, in the order they were added.
      The example stores two values and then adds up all the plots.
    tips:
      - A loop over the dictionary itself gives only the keys. `.values()` gives only the values.
    snippet: |
      plots = {"Ana": 10, "Joon": 5}
      plots["Tom"] = 8
      plots["Ana"] = 2
      area = 0
      for name, size in plots.items():
          area += size
      print(area)
    exercise:
      predict: {prompt: "What total area will the example print?"}
      prompt: |
        A key appears only once, so storing under it again **replaces** its value.

        `given` maps each bed to the litres of water it got today. Every bed should get `target` litres. Return a **new** dictionary
        of just the beds that got less, each with the litres it still needs.
      starterCode: |
        def still_thirsty(given, target):
            ...


        still_thirsty({"herbs": 4, "beans": 12, "roses": 7}, 10)
      solution: |
        def still_thirsty(given, target):
            thirsty = {}
            for bed, litres in given.items():
                if litres < target:
                    thirsty[bed] = target - litres
            return thirsty
      difficulty: medium
      hints:
        - For one bed, what decides whether it belongs in the answer, and what is stored for it?
        - Start with an empty dictionary and store entries as you go, just as you would append to an empty list.
        - Loop over the items of `given`. When the litres are under the target, store the difference under that bed's name in your new dictionary.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'still_thirsty({"herbs": 4, "beans": 12, "roses": 7}, 10)', expected: '{"herbs": 6, "roses": 3}'}
        - {call: 'still_thirsty({"herbs": 5}, 5)', expected: "{}"}
        - {call: "still_thirsty({}, 3)", hidden: true}
      generate: |
        def generate(rng, size):
            given = {f"bed {n}": rng.randint(0, 12) for n in range(min(size, 9))}
            return f"still_thirsty({given}, {rng.randint(4, 10)})"
  - id: counting
    title: Count things
    subtitle: A running total for every key
    goal: Count how often each item appears.
    why: You can count anything this way, without knowing beforehand what will turn up.
    explanation: |
      To count with a dictionary, read the count so far, add one, and store it back.
      The first time you meet an item there is no count yet, and `get` with a fallback of 0 covers that.

      Watch the dictionary fill up as visitors to the flower bed are spotted.
    tips:
      - "`counts[key] += 1` only works once the key exists."
    snippet: |
      seen = {}
      for visitor in ["bee", "moth", "bee", "bee"]:
          seen[visitor] = seen.get(visitor, 0) + 1
          print(seen)
    exercise:
      prompt: |
        The gardeners vote on what to plant. Finish `tally(votes)` so that it returns a dictionary from each crop to its number of votes.
        An empty string, `""`, is a blank ballot. Count those under the key `"blank"`, which appears only if there are any.
      starterCode: |
        def tally(votes):
            ...


        tally(["kale", "", "corn", "kale"])
      solution: |
        def tally(votes):
            counts = {}
            for vote in votes:
                if vote == "":
                    vote = "blank"
                counts[vote] = counts.get(vote, 0) + 1
            return counts
      difficulty: medium
      hints:
        - For each ballot, which key should go up by one?
        - Settle on the key first. After that, every ballot is counted in the same way, starting from zero if the key is new.
        - In the loop, swap an empty vote for the word from the task. Then store one more than the count so far under that key.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'tally(["kale", "", "corn", "kale"])', expected: '{"kale": 2, "blank": 1, "corn": 1}'}
        - {call: 'tally(["pea"])', expected: '{"pea": 1}'}
        - {call: "tally([])", hidden: true}
        - {call: 'tally(["", "", ""])', hidden: true}
      generate: |
        def generate(rng, size):
            return f"tally({rng.choices(['kale', 'corn', 'pea', 'leek', ''], k=size)})"
  - id: grouping
    title: Sort things into groups
    subtitle: A list for every key
    goal: Collect items under the key that they share.
    why: A count tells you how many. A group tells you which ones.
    explanation: |
      A value can be a list. To group things, check with `not in` whether the key is new, and if so give it an empty list.
      Then append to that key's list.

      The example groups crops by the length of their names, to fit them on signs.
    tips:
      - "`groups[key] = item` would replace the whole group with the newest item."
    snippet: |
      by_length = {}
      for crop in ["pea", "kale", "leek", "fig", "onion"]:
          letters = len(crop)
          if letters not in by_length:
              by_length[letters] = []
          by_length[letters].append(crop)
      print(by_length)
    exercise:
      prompt: |
        `choices` maps each gardener to the day they will water. Turn it round: return a dictionary from each chosen day to the
        list of its gardeners, in the order they appear in `choices`.
      starterCode: |
        def rota(choices):
            ...


        rota({"Ana": "Mon", "Tom": "Thu", "Lea": "Mon"})
      solution: |
        def rota(choices):
            days = {}
            for name, day in choices.items():
                if day not in days:
                    days[day] = []
                days[day].append(name)
            return days
      difficulty: medium
      hints:
        - What are the keys of the answer, and what were they in `choices`?
        - Several people can share a day, so each day needs a list, made the first time that day turns up.
        - Loop over the names and days together. Give an unseen day an empty list, and then, outside that `if`, append the name to the day's list.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'rota({"Ana": "Mon", "Tom": "Thu", "Lea": "Mon"})', expected: '{"Mon": ["Ana", "Lea"], "Thu": ["Tom"]}'}
        - {call: "rota({})", expected: "{}"}
      generate: |
        def generate(rng, size):
            names = rng.sample(["Ana", "Tom", "Lea", "Bo", "Ida", "Max", "Joon"], min(size, 7))
            return f"rota({ {name: rng.choice(['Mon', 'Wed', 'Sat']) for name in names} })"
review:
  - id: phrase-book
    title: A pocket phrase book
    outcome: python.dicts
    exercise:
      prompt: |
        Finish `translate(words, book)` so that it returns a new list with each word replaced by its entry in the dictionary `book`.
        A word that is not in the book stays as it is.
      starterCode: |
        def translate(words, book):
            ...
      solution: |
        def translate(words, book):
            translated = []
            for word in words:
                translated.append(book.get(word, word))
            return translated
      difficulty: easy
      hints:
        - What should a lookup give when the word is missing?
        - The fallback of `get` can be any value, including a variable.
        - Build a list in a loop. For each word, append its lookup in the book, with the word itself as the fallback.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'translate(["hola", "Ana"], {"hola": "hello", "sol": "sun"})', expected: '["hello", "Ana"]'}
        - {call: 'translate([], {"sol": "sun"})', expected: "[]"}
        - {call: 'translate(["sol", "y", "sol", "mar"], {"mar": "sea", "sol": "sun"})', hidden: true}
        - {call: 'translate(["pan"], {})', hidden: true}
  - id: merge-pantries
    title: Two pantries become one
    outcome: python.dicts
    exercise:
      prompt: |
        `mine` and `yours` each map foods to a number of tins. Return a **new** dictionary with every food from either,
        adding the numbers where both have it. Leave the two originals unchanged.
      starterCode: |
        def combine(mine, yours):
            ...
      solution: |
        def combine(mine, yours):
            both = mine.copy()
            for food, tins in yours.items():
                both[food] = both.get(food, 0) + tins
            return both
      difficulty: medium
      hints:
        - What would the answer be if `yours` were empty?
        - Dictionaries have a `copy` method, as lists do. Adding to an entry that may be missing is the counting pattern.
        - Start from a copy of one pantry. Loop over the other's items and add each number to what is stored so far, or to zero.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'combine({"beans": 2, "soup": 1}, {"beans": 3, "corn": 4})', expected: '{"beans": 5, "soup": 1, "corn": 4}'}
        - {call: 'combine({}, {"soup": 2})', expected: '{"soup": 2}'}
      generate: |
        def generate(rng, size):
            def pantry():
                return {food: rng.randint(1, 6) for food in rng.sample(["beans", "soup", "corn", "tuna", "peas"], min(size, 3))}
            return f"combine({pantry()}, {pantry()})"
  - id: best-seller
    title: The best seller
    outcome: python.dicts
    exercise:
      prompt: |
        `sold` maps products to how many were sold, always at least 1. Return the name of the product that sold most,
        the earlier one if there is a tie, or `None` if the dictionary is empty.
      starterCode: |
        def best_seller(sold):
            ...
      solution: |
        def best_seller(sold):
            best = None
            most = 0
            for product, count in sold.items():
                if count > most:
                    best = product
                    most = count
            return best
      difficulty: medium
      hints:
        - Reading down a sales sheet, which two things would you keep in your head?
        - Remember the best name and its count so far, and replace both only when an entry beats them.
        - Start with no name and a count of zero. Loop over the items, update both when the count is strictly higher, and return the name.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'best_seller({"jam": 4, "honey": 9, "eggs": 6})', expected: '"honey"'}
        - {call: "best_seller({})", expected: "None"}
        - {call: 'best_seller({"jam": 5, "eggs": 5, "plums": 5})', hidden: true}
        - {call: 'best_seller({"jam": 1})', hidden: true}
      generate: |
        def generate(rng, size):
            names = rng.sample(["jam", "honey", "eggs", "plums", "mint", "figs"], min(size, 6))
            return f"best_seller({ {name: rng.randint(1, 9) for name in names} })"
