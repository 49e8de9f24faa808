meta:
  id: classes
  title: Classes and objects
  outcomes: [design.classes]
  prerequisites: [python.functions, python.dicts]
  keywords: [classes, objects, object-oriented programming, OOP, self, __init__, methods, attributes, instance, constructor, __str__]
  level: intermediate
  minutes: 40
intro:
  direction: Build the parts of a small café's software. Each is an object that keeps its own data, together with the actions that belong to it.
  diagram:
    steps:
      - {label: Describe, detail: A class says what every object of its kind has.}
      - {label: Create, detail: Call the class to get an object.}
      - {label: Act, detail: Methods read and change that object.}
      - {label: Combine, detail: Objects can hold other objects.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: attributes
    title: Make your own kind of object
    subtitle: A class is a blueprint
    goal: Store data on an object with `__init__`.
    why: A drink's name and price belong together, so they should travel together.
    explanation: |
      `class Drink:` describes a new kind of value. Calling `Drink("latte", 4)` makes one **object** of that kind
      and runs the function `__init__` to fill it in.

      Python passes the new object as the first parameter, named `self`. `self.price = price` stores a value on it.
      Such a value is an **attribute**, and you read it with a dot.
    tips:
      - '`__init__` has two underscores on each side, and it returns nothing.'
    snippet: |
      class Drink:
          def __init__(self, name, price):
              self.name = name
              self.price = price


      latte = Drink("latte", 4)
      tea = Drink("tea", 3)
      print(latte.name, latte.price + tea.price)
    exercise:
      prompt: |
        Write a class `Table`, made with `Table(number, seats)`. It keeps both values as attributes of the same names.
        Every new table also has an attribute `guests`, which starts at 0.
      starterCode: |
        class Table:
            ...


        # Try it here, for example with Table(7, 4).seats
      solution: |
        class Table:
            def __init__(self, number, seats):
                self.number = number
                self.seats = seats
                self.guests = 0
      difficulty: easy
      hints:
        - Which three things must a table remember, and which of them does the caller supply?
        - An attribute need not come from a parameter. `__init__` can give it a fixed starting value.
        - Define `__init__` with `self` and two more parameters, and assign three attributes on `self`.
    check:
      type: cases
      cases:
        - {call: "Table(7, 4).seats", expected: "4"}
        - {call: "Table(7, 4).guests", expected: "0"}
        - call: |
            a = Table(1, 2)
            b = Table(9, 6)
            [a.number, b.number, b.seats]
          expected: "[1, 9, 6]"
  - id: methods
    title: Give it methods
    subtitle: Functions that know their object
    goal: Read and change an object's attributes from its methods.
    why: When the rules live beside the data, nobody can forget to apply them.
    explanation: |
      A function inside a class is a **method**. When you call `jar.add(2)`, Python passes `jar` as `self` and 2 as
      the next parameter.

      An ordinary variable disappears when the method ends. An attribute on `self` is still there at the next call.
    tips:
      - An error that says "takes 1 positional argument but 2 were given" usually means that `self` is missing from the `def` line.
    snippet: |
      class TipJar:
          def __init__(self):
              self.total = 0

          def add(self, coins):
              self.total += coins


      jar = TipJar()
      jar.add(2)
      jar.add(5)
      jar.total
    exercise:
      prompt: |
        Give `StampCard` two methods:

        - `stamp()` adds one to `stamps`.
        - `redeem()` pays for a free coffee. With 5 stamps or more, it takes 5 off and returns `True`. Otherwise it
          changes nothing and returns `False`.
      starterCode: |
        class StampCard:
            def __init__(self, stamps):
                self.stamps = stamps

            ...
      solution: |
        class StampCard:
            def __init__(self, stamps):
                self.stamps = stamps

            def stamp(self):
                self.stamps += 1

            def redeem(self):
                if self.stamps < 5:
                    return False
                self.stamps -= 5
                return True
      difficulty: medium
      hints:
        - A card has 7 stamps. How many should it have after a free coffee?
        - Both methods take only `self`, and reach the count through it.
        - In `redeem`, compare the count with five first. Subtract only on the path that answers yes.
    check:
      type: cases
      cases:
        - call: |
            card = StampCard(2)
            card.stamp()
            card.stamps
          expected: "3"
        - call: |
            card = StampCard(7)
            [card.redeem(), card.stamps]
          expected: "[True, 2]"
        - call: |
            card = StampCard(4)
            [card.redeem(), card.stamps]
          expected: "[False, 4]"
        - call: |
            card = StampCard(4)
            card.stamp()
            [card.redeem(), card.redeem(), card.stamps]
          expected: "[True, False, 0]"
          hidden: true
  - id: own-data
    title: Whose data is it?
    subtitle: The class, or the object
    goal: Give each object a list or dictionary of its own.
    why: Where you create a list decides who gets to see it.
    explanation: |
      A line written directly in the class body runs **once**, when the class is defined. A line in `__init__` runs
      **each time** an object is made.

      In the example two customers each take a tray. Count how many lists get created.
    tips:
      - The class body is a good place for a constant, such as a tax rate.
    snippet: |
      class Tray:
          items = []


      mine = Tray()
      yours = Tray()
      mine.items.append("scone")
      print(yours.items)
    exercise:
      predict: {prompt: "What is on your tray? Give the list that the example prints."}
      prompt: |
        Write a class `Pantry`, made with no arguments. Each pantry keeps its own stock, and starts empty.

        - `add(item, amount)` adds to whatever is already there.
        - `count(item)` returns the amount in stock, or 0 for an item that was never added.
      starterCode: |
        class Pantry:
            ...


        # Make two pantries here, and check that they stay separate.
      solution: |
        class Pantry:
            def __init__(self):
                self.stock = {}

            def add(self, item, amount):
                self.stock[item] = self.count(item) + amount

            def count(self, item):
                return self.stock.get(item, 0)
      difficulty: medium
      hints:
        - Which collection links a name to an amount, and when should a new one be made?
        - Anything created in the class body is shared by all objects. What `__init__` creates belongs to one.
        - Put an empty dictionary on `self` in `__init__`. In both methods, look the item up with a default of zero.
    check:
      type: cases
      cases:
        - call: |
            p = Pantry()
            p.add("milk", 2)
            p.add("milk", 3)
            p.count("milk")
          expected: "5"
        - call: |
            a = Pantry()
            b = Pantry()
            a.add("oats", 4)
            b.count("oats")
          expected: "0"
        - call: |
            p = Pantry()
            p.add("tea", 1)
            p.add("jam", 6)
            q = Pantry()
            [p.count("tea"), p.count("jam"), p.count("rye")]
          expected: "[1, 6, 0]"
          hidden: true
  - id: special-methods
    title: Fit in with Python
    subtitle: Teach print and == about your class
    goal: Define `__str__` and `__eq__`.
    why: Left alone, an object prints as a memory address and is equal only to itself.
    explanation: |
      Python calls methods with double underscores for you. `print(x)` and `str(x)` call `__str__`, which must
      **return** text. `a == b` calls `__eq__` on `a`, with `b` as the other parameter.

      In `f"{self.ml} ml"`, the `f` makes Python fill in whatever stands between the braces.
    tips:
      - A notebook shows a cell's last value with `__repr__`, which you can define in the same way.
    snippet: |
      class Cup:
          def __init__(self, ml):
              self.ml = ml

          def __str__(self):
              return f"{self.ml} ml cup"

          def __eq__(self, other):
              return self.ml == other.ml


      print(Cup(250), Cup(250) == Cup(250))
    exercise:
      prompt: |
        Finish `Shift`. `str(Shift(1, 30))` should be `"1h 30m"`: the two numbers as they were given, with no padding.
        Two shifts are equal if they last **equally long**, so `Shift(1, 30) == Shift(0, 90)`. Shifts are only ever
        compared with shifts.
      starterCode: |
        class Shift:
            def __init__(self, hours, minutes):
                self.hours = hours
                self.minutes = minutes

            ...


        print(Shift(1, 30))
      solution: |
        class Shift:
            def __init__(self, hours, minutes):
                self.hours = hours
                self.minutes = minutes

            def __str__(self):
                return f"{self.hours}h {self.minutes}m"

            def __eq__(self, other):
                return self.hours * 60 + self.minutes == other.hours * 60 + other.minutes
      difficulty: medium
      hints:
        - Which single number says how long a shift is?
        - You decide what equal means. Here it is a value worked out from both attributes.
        - Return an f-string from `__str__`. In `__eq__`, turn each of the two shifts into minutes and compare those.
    check:
      type: cases
      cases:
        - {call: "str(Shift(1, 30))", expected: '"1h 30m"'}
        - {call: "Shift(1, 30) == Shift(0, 90)", expected: "True"}
        - {call: "Shift(1, 30) == Shift(1, 31)", expected: "False"}
        - {call: "str(Shift(0, 90))", expected: '"0h 90m"', hidden: true}
        - {call: "Shift(0, 125) == Shift(2, 5)", expected: "True", hidden: true}
        - {call: "Shift(3, 5) == Shift(2, 5)", expected: "False", hidden: true}
  - id: composition
    title: Objects inside objects
    subtitle: Let each do its own job
    goal: Write a class that holds other objects and asks them for answers.
    why: Large programs are made of small objects that work together.
    explanation: |
      An attribute can be another object, or a list of them. The outer object should call their methods rather than
      repeat their arithmetic. Then each rule is written in just one place.

      Below, a `Rota` knows nothing about hourly rates. It asks each barista.
    tips:
      - A class that holds others works with any object that has the methods it calls.
    snippet: |
      class Barista:
          def __init__(self, rate):
              self.rate = rate

          def pay(self, hours):
              return self.rate * hours


      class Rota:
          def __init__(self, staff):
              self.staff = staff

          def show_pay(self, hours):
              for person in self.staff:
                  print(person.pay(hours))


      Rota([Barista(14), Barista(16)]).show_pay(4)
    exercise:
      prompt: |
        `Line` is one line on a bill. Write the class `Bill`, which starts empty:

        - `add(line)` puts a `Line` on the bill.
        - `total()` returns the cost of all its lines together.
        - `dearest()` returns the name of the line with the highest cost (the first, in a tie), or `None` for an empty
          bill.
      starterCode: |
        class Line:
            def __init__(self, name, price, quantity):
                self.name = name
                self.price = price
                self.quantity = quantity

            def cost(self):
                return self.price * self.quantity


        class Bill:
            ...
      solution: |
        class Line:
            def __init__(self, name, price, quantity):
                self.name = name
                self.price = price
                self.quantity = quantity

            def cost(self):
                return self.price * self.quantity


        class Bill:
            def __init__(self):
                self.lines = []

            def add(self, line):
                self.lines.append(line)

            def total(self):
                result = 0
                for line in self.lines:
                    result += line.cost()
                return result

            def dearest(self):
                best = None
                for line in self.lines:
                    if best is None or line.cost() > best.cost():
                        best = line
                if best is None:
                    return None
                return best.name
      difficulty: hard
      hints:
        - What does a bill have to remember, and what can it ask its lines?
        - Keep the line objects in a list on `self`. Both questions are then loops that call each line's `cost` method.
        - Make the list in `__init__`. In `dearest`, remember the best line so far, and replace it only for a strictly higher cost.
    check:
      type: cases
      cases:
        - call: |
            bill = Bill()
            bill.add(Line("cake", 5, 1))
            bill.add(Line("tea", 3, 2))
            [bill.total(), bill.dearest()]
          expected: '[11, "tea"]'
        - {call: "[Bill().total(), Bill().dearest()]", expected: "[0, None]"}
        - call: |
            bill = Bill()
            bill.add(Line("soup", 6, 1))
            bill.add(Line("tea", 3, 2))
            bill.add(Line("bun", 2, 1))
            [bill.total(), bill.total(), bill.dearest()]
          expected: '[14, 14, "soup"]'
          hidden: true
review:
  - id: battery
    title: A battery
    outcome: design.classes
    exercise:
      prompt: |
        Write a class `Battery`, made with no arguments, whose attribute `level` starts at 100. Its method
        `use(amount)` lowers the level by that amount, but never below 0.
      starterCode: |
        class Battery:
            ...
      solution: |
        class Battery:
            def __init__(self):
                self.level = 100

            def use(self, amount):
                self.level = max(0, self.level - amount)
      difficulty: easy
      hints:
        - What must a battery remember between one use and the next?
        - '`__init__` sets the starting state, and a method changes it through `self`.'
        - In `use`, subtract from the attribute, and store zero if the result would be negative.
    check:
      type: cases
      cases:
        - call: |
            b = Battery()
            b.use(30)
            b.use(20)
            b.level
          expected: "50"
        - call: |
            b = Battery()
            b.use(130)
            b.level
          expected: "0"
        - {call: "Battery().level", expected: "100", hidden: true}
  - id: poll
    title: A show of hands
    outcome: design.classes
    exercise:
      prompt: |
        Write a class `Poll`, made with `Poll(question)`. `vote(choice)` records one vote. `votes_for(choice)` returns
        how many that choice has, or 0. `str(poll)` is the question, a colon, a space and the number of all votes,
        such as `"Lunch?: 3"`. Polls must not share votes.
      starterCode: |
        class Poll:
            ...
      solution: |
        class Poll:
            def __init__(self, question):
                self.question = question
                self.votes = []

            def vote(self, choice):
                self.votes.append(choice)

            def votes_for(self, choice):
                return self.votes.count(choice)

            def __str__(self):
                return f"{self.question}: {len(self.votes)}"
      difficulty: medium
      hints:
        - Where do the votes have to be created so that each poll has its own?
        - A list or a dictionary on `self` can hold them, and `__str__` decides how the object reads as text.
        - Store the question and an empty collection in `__init__`. Add to it in `vote`, and count from it in the other two methods.
    check:
      type: cases
      cases:
        - call: |
            p = Poll("Lunch?")
            p.vote("soup")
            p.vote("rice")
            p.vote("soup")
            [p.votes_for("soup"), str(p)]
          expected: '[2, "Lunch?: 3"]'
        - {call: 'Poll("Film?").votes_for("soup")', expected: "0"}
        - {call: 'str(Poll("Film?"))', expected: '"Film?: 0"', hidden: true}
