meta:
  id: function-arguments
  title: Arguments, defaults and scope
  outcomes: [python.arguments, python.scope]
  prerequisites: [python.functions, python.lists]
  keywords: [default argument, keyword argument, optional parameter, scope, local variable, global variable, UnboundLocalError, mutable default, lambda, sort key]
  level: intermediate
  minutes: 40
intro:
  direction: Write the ordering code for a café. Make functions that are easy to call, learn which variables they can see, and hand one function to another.
  diagram:
    steps:
      - {label: Default, detail: Let callers leave out the usual values.}
      - {label: Name, detail: Say which argument is which.}
      - {label: Contain, detail: Keep a function's variables to itself.}
      - {label: Pass, detail: Use a function as an argument.}
    runtime:
      - {label: Libraries, detail: None needed.}
setup: |
  # The café's price rule. Run this cell first.
  def drink_price(base, shots=1, large=False, oat_milk=False, own_cup=False):
      price = base + (shots - 1) * 4
      if large:
          price += 3
      if oat_milk:
          price += 1
      if own_cup:
          price -= 2
      return price
sections:
  - id: defaults
    title: The usual, please
    subtitle: Default values
    outcomes: [python.arguments]
    goal: Make a parameter optional.
    why: The common call stays short, and the unusual one is still possible.
    explanation: |
      Write `cups=1` in the `def` line and the parameter has a **default**. A call that leaves it out gets 1, and a call that gives a value gets its own.

      Parameters with defaults come after those without.
    tips:
      - Choose the value that most callers want as the default.
    snippet: |
      def beans_needed(grams_per_cup, cups=1):
          return grams_per_cup * cups


      print(beans_needed(18))
      print(beans_needed(18, 4))
    exercise:
      prompt: |
        Write `final_bill(amount, tip, voucher)`, which returns the amount plus the tip, minus the voucher.
        `tip` is 2 unless it is given, and `voucher` is 0 unless it is given.
      starterCode: |
        # Define final_bill here.
      solution: |
        def final_bill(amount, tip=2, voucher=0):
            return amount + tip - voucher
      difficulty: easy
      hints:
        - Which of the three values must every call supply?
        - A default belongs in the `def` line. The body uses the parameter without knowing where its value came from.
        - Give the second and third parameters their usual values with an equals sign, then return the calculation.
    check:
      type: cases
      cases:
        - {call: "final_bill(20)", expected: "22"}
        - {call: "final_bill(20, 5)", expected: "25"}
        - {call: "final_bill(20, 0, 8)", expected: "12"}
        - {call: "final_bill(31, voucher=10)", hidden: true}
        - {call: "final_bill(amount=14, tip=0)", hidden: true}
  - id: keywords
    title: Say which is which
    subtitle: Keyword arguments
    outcomes: [python.arguments]
    goal: Pass arguments by name, and skip the ones you do not need.
    why: Nobody can tell what `drink_price(8, 1, False, True)` orders.
    explanation: |
      In a **call**, `oat_milk=True` is a **keyword argument**: it goes to the parameter of that name, wherever that stands.
      The parameters you skip keep their defaults.

      The example calls `drink_price` from the cell at the top. Its first two calls order the same drink.
    tips:
      - Arguments without a name come first. After the first keyword, all the rest need one too.
    snippet: |
      print(drink_price(8, 1, False, True))
      print(drink_price(8, oat_milk=True))
      print(drink_price(8, large=True, shots=2))
    exercise:
      prompt: |
        The commuter special is a drink with **2 shots** in the customer's **own cup**. Finish `commuter_price` so that it returns
        what `drink_price` charges for that, passing on the `base` price and the choice of `oat_milk`.
      starterCode: |
        def commuter_price(base, oat_milk=False):
            return ...


        commuter_price(8)
      solution: |
        def commuter_price(base, oat_milk=False):
            return drink_price(base, shots=2, oat_milk=oat_milk, own_cup=True)
      difficulty: medium
      hints:
        - Look at the `def` line of `drink_price`. Which parameters do you need to set, and which can you skip?
        - In a keyword argument, the left side names their parameter and the right side is your value. The two may be spelled the same.
        - Call `drink_price` with the base first, then name the shots, the cup and the milk. For the milk, pass on your own parameter.
    check:
      type: cases
      require: [drink_price]
      cases:
        - {call: "commuter_price(8)", expected: "10"}
        - {call: "commuter_price(8, oat_milk=True)", expected: "11"}
        - {call: "commuter_price(5, True)", hidden: true}
        - {call: "commuter_price(11)", hidden: true}
  - id: local-names
    title: Whose variable is it?
    subtitle: Local and global names
    outcomes: [python.scope]
    goal: Get values into a function and out again without relying on outside variables.
    why: A function that depends only on its arguments works the same wherever you use it.
    explanation: |
      A variable made outside any function is **global**. A function's parameters, and the variables it assigns, are **local**.
      Where a name can be seen is called its **scope**.

      In the example, the name `guests` is assigned in two places.
    tips:
      - A function can read a global variable, as long as it assigns nothing to that name.
    snippet: |
      guests = 12


      def close_up():
          guests = 0


      close_up()
      print(guests)
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        Assigning inside a function makes a separate local variable, which vanishes when the call ends. That is also why the code below fails:
        it reads its local `stamps` before that has a value.

        Rewrite it as `add_stamps(stamps, drinks)`, which takes the stamps on a loyalty card and **returns** the new number.
        Each drink earns one stamp, but a card holds at most 10. Do not use the `global` keyword, and update the call at the bottom to match.
      starterCode: |
        stamps = 4


        def add_stamps(drinks):
            stamps = stamps + drinks


        add_stamps(3)
        print(stamps)
      solution: |
        def add_stamps(stamps, drinks):
            if stamps + drinks > 10:
                return 10
            return stamps + drinks
      difficulty: medium
      hints:
        - What is a function's way in for a value, and what is its way out?
        - Values go in as arguments and come out with `return`. The caller then decides where to store the result.
        - Add `stamps` as the first parameter and return the new count, or the limit if it would be more. In the call below, pass both values and store the result.
    check:
      type: cases
      forbid: [global]
      cases:
        - {call: "add_stamps(4, 3)", expected: "7"}
        - {call: "add_stamps(8, 5)", expected: "10"}
        - {call: "add_stamps(9, 1)", hidden: true}
        - {call: "add_stamps(9, 2)", hidden: true}
        - {call: "add_stamps(0, 0)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"add_stamps({rng.randint(0, 10)}, {rng.randint(0, 6)})"
  - id: list-as-default
    title: A list as a default
    subtitle: How long does a default live?
    outcomes: [python.arguments, python.scope]
    goal: Give an optional list parameter a safe default.
    why: This trap catches experienced programmers too.
    explanation: |
      An empty list looks like the natural default for a tray. In the example, two different customers each start an order without passing one.

      You will also need `None`, Python's "no value". You test for it with `if tray is None:`.
    tips:
      - Numbers, strings, booleans and `None` are always safe as defaults, because they cannot be changed in place.
    snippet: |
      def put_on_tray(item, tray=[]):
          tray.append(item)
          return tray


      put_on_tray("tea")
      print(put_on_tray("scone"))
    exercise:
      predict: {prompt: "What will be on the second customer's tray?"}
      prompt: |
        A default is made **once**, when `def` runs, so every call shared one list. The cure is to make the default `None` and create the list inside the function.

        Mend `join_queue`. Given a `queue`, even an empty one, it adds the name to **that** list and returns it.
        Given none, it starts a fresh queue each time.
      starterCode: |
        def join_queue(name, queue=[]):
            queue.append(name)
            return queue


        print(join_queue("Ana"))
        print(join_queue("Tom"))
      solution: |
        def join_queue(name, queue=None):
            if queue is None:
                queue = []
            queue.append(name)
            return queue
      difficulty: medium
      hints:
        - Which part of a function runs again on every call, the `def` line or the body?
        - A list made in the body is new each time. The default only has to signal that no list was given.
        - Change the default to the "no value" value. At the top of the body, test for it and give `queue` a new empty list in that case only.
    check:
      type: cases
      arguments: asSolution
      cases:
        - {call: '[join_queue("Ana"), join_queue("Tom")]', expected: '[["Ana"], ["Tom"]]'}
        - {call: 'join_queue("Lea", ["Joon"])', expected: '["Joon", "Lea"]'}
        - {call: "waiting = []\njoin_queue('Bo', waiting)\nwaiting", expected: '["Bo"]', hidden: true, message: "A queue that is passed in must get the name, even when it is empty."}
        - {call: 'join_queue("Sam", queue=["Ida", "Max"])', hidden: true}
  - id: key-and-lambda
    title: Pass a function
    subtitle: key and lambda
    outcomes: [python.arguments]
    goal: Sort or choose by a rule of your own.
    why: The shortest, the cheapest and the nearest are all the same search with a different measure.
    explanation: |
      A function is a value too. `sorted`, `min` and `max` accept one as `key`, call it on each item, and compare the results.
      You still get the items themselves back.

      For a tiny rule, `lambda` makes a function on the spot: `lambda item: item[1]` takes an item and returns `item[1]`.
    tips:
      - Write `key=len`, not `key=len()`. You hand the function over, and `sorted` does the calling.
      - Items that tie keep the order they had.
    snippet: |
      print(sorted(["espresso", "tea", "mocha"], key=len))

      menu = [["mocha", 9], ["tea", 5], ["espresso", 6]]
      print(min(menu, key=lambda item: item[1]))
    exercise:
      prompt: |
        Each bag of beans is a list of its name, its price and its weight in grams. Write `best_value_first(bags)`, which returns a
        new list of the bags, ordered by **price per gram** from low to high. (`/` divides.) Bags that tie keep their order.
      starterCode: |
        def best_value_first(bags):
            return ...


        best_value_first([["house", 10, 250], ["bulk", 30, 1000], ["rare", 9, 100]])
      solution: |
        def best_value_first(bags):
            return sorted(bags, key=lambda bag: bag[1] / bag[2])
      difficulty: medium
      hints:
        - Given just one bag, how would you work out the number to compare it by?
        - The key function receives one item and returns its measure. The sorting is done for you.
        - Return the bags through `sorted`, with a key that divides a bag's second item by its third.
    check:
      type: cases
      arguments: unchanged
      cases:
        - call: 'best_value_first([["house", 10, 250], ["bulk", 30, 1000], ["rare", 9, 100]])'
          expected: '[["bulk", 30, 1000], ["house", 10, 250], ["rare", 9, 100]]'
        - {call: "best_value_first([])", expected: "[]"}
        - {call: 'best_value_first([["mild", 16, 512], ["dark", 8, 256], ["decaf", 5, 250]])', hidden: true}
      generate: |
        def generate(rng, size):
            bags = [[f"blend {n}", rng.randint(5, 40), rng.choice([101, 251, 503, 997])] for n in range(min(size, 8))]
            return f"best_value_first({bags})"
review:
  - id: top-scores
    title: A leaderboard with options
    outcome: python.arguments
    exercise:
      prompt: |
        Write `leaders(scores, count, lowest_wins)`, which returns a new list of the best `count` scores, best first.
        `count` is 3 unless given. High scores are best, unless `lowest_wins` is `True`; it is `False` unless given. Leave `scores` unchanged.
      starterCode: |
        # Define leaders here.
      solution: |
        def leaders(scores, count=3, lowest_wins=False):
            return sorted(scores, reverse=not lowest_wins)[:count]
      difficulty: medium
      hints:
        - What should a call with nothing but the scores do?
        - Optional parameters get their defaults in the `def` line, and can be passed on to other functions.
        - Give two parameters defaults. Sort a copy in the direction that `lowest_wins` asks for, and slice off the first `count`.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "leaders([70, 95, 82, 64])", expected: "[95, 82, 70]"}
        - {call: "leaders([70, 95, 82, 64], lowest_wins=True)", expected: "[64, 70, 82]"}
        - {call: "leaders([70, 95, 82, 64], count=1)", expected: "[95]"}
        - {call: "leaders([5, 3, 9], 2, True)", hidden: true}
        - {call: "leaders([4])", hidden: true}
  - id: leaking-total
    title: A total that remembers too much
    outcome: python.scope
    exercise:
      prompt: |
        `day_takings(sales)` should return the total of one day's sales. It is right the first time, and too high after that.
        Mend it without the `global` keyword, so that no call affects the next.
      starterCode: |
        takings = 0


        def day_takings(sales):
            global takings
            for sale in sales:
                takings = takings + sale
            return takings
      solution: |
        def day_takings(sales):
            takings = 0
            for sale in sales:
                takings = takings + sale
            return takings
      difficulty: easy
      hints:
        - How many times is the total set to zero?
        - "`global` makes all calls share one outside variable. A local variable starts afresh in every call."
        - Remove the `global` line, and move the line that starts the total into the function, above the loop.
    check:
      type: cases
      forbid: [global]
      cases:
        - {call: "[day_takings([5, 8]), day_takings([4])]", expected: "[13, 4]"}
        - {call: "day_takings([])", expected: "0"}
      generate: |
        def generate(rng, size):
            return f"day_takings({[rng.randint(2, 20) for _ in range(size)]})"
  - id: nearest-stop
    title: The nearest stop
    outcome: python.arguments
    exercise:
      prompt: |
        `stops` lists the kilometre marks of the bus stops along a road, and has at least one. Write `nearest(stops, home)`,
        which returns the stop closest to `home`, or the earlier one in the list if two tie. `home` is 0 unless given.

        `abs(number)` gives a number without its minus sign.
      starterCode: |
        # Define nearest here.
      solution: |
        def nearest(stops, home=0):
            return min(stops, key=lambda stop: abs(stop - home))
      difficulty: medium
      hints:
        - How far is one stop from home, whichever side it is on?
        - "`min` with a key returns the item whose measure is smallest. A `lambda` can read the parameters of the function around it."
        - Give `home` its default, and take the minimum of the stops with a key that gives the distance from home without a sign.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "nearest([2, 9, 15], home=11)", expected: "9"}
        - {call: "nearest([-4, 3, 8])", expected: "3"}
        - {call: "nearest([8, 4], 6)", hidden: true}
        - {call: "nearest([-1, 1, 0])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"nearest({[rng.randint(-20, 20) for _ in range(size + 1)]}, {rng.randint(-20, 20)})"
