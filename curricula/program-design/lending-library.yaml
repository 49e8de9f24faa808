meta:
  id: lending-library
  title: 'Project: a lending library'
  outcomes: [design.inheritance, design.project]
  prerequisites: [design.classes, design.exceptions]
  keywords: [inheritance, subclass, super, override, polymorphism, dataclass, object-oriented design, class project, library system, structure a program]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: Your street is starting a library of books and tools. Write the program for its desk, from a single item to loans, late fees and a test. Later steps use your earlier classes, so work from the top.
  diagram:
    steps:
      - {label: Model, detail: A dataclass describes an item.}
      - {label: Specialize, detail: Subclasses change the rules for some items.}
      - {label: Coordinate, detail: A library object keeps track of loans.}
      - {label: Test, detail: A story told in asserts guards the rules.}
    runtime:
      - {label: Libraries, detail: 'Only dataclasses, which comes with Python.'}
setup: |
  from dataclasses import dataclass


  class LoanError(Exception):
      """The desk cannot do what was asked."""
sections:
  - id: item
    title: Describe an item
    subtitle: Less typing with dataclasses
    outcomes: [design.project]
    goal: Define a dataclass with a default and a method.
    why: Most classes start by storing a few values, and Python can write that part for you.
    explanation: |
      Put `@dataclass` above a class and list its **fields** as `name: type`. Python writes `__init__`, `==` and a
      readable display for you. Methods are added as usual.

      A field may have a default. Those that do come last.
    tips:
      - The types are notes for the reader. Python does not enforce them.
    snippet: |
      @dataclass
      class Member:
          name: str
          flat: int = 1

          def badge(self):
              return f"{self.name}, flat {self.flat}"


      print(Member("Noor"), Member("Ivo", 4).badge())
    exercise:
      prompt: |
        Write a dataclass `Item` with the fields `title` (text) and `loan_days` (a whole number, 14 by default). Its
        method `fee(days_kept)` returns the late fee: 1 for each day beyond `loan_days`, and 0 if it came back in
        time.
      starterCode: |
        @dataclass
        class Item:
            ...
      solution: |
        @dataclass
        class Item:
            title: str
            loan_days: int = 14

            def fee(self, days_kept):
                return max(0, days_kept - self.loan_days)
      difficulty: easy
      hints:
        - What would a plain subtraction charge for something that is returned early?
        - Fields are listed in the class body with their types. A method reads them through `self`.
        - List the two fields, the one with the default second. In `fee`, subtract the allowed days and do not go below zero.
    check:
      type: cases
      cases:
        - {call: 'Item("Atlas").fee(17)', expected: "3"}
        - {call: 'Item("Atlas", 7).fee(2)', expected: "0"}
        - {call: 'Item("Atlas") == Item(title="Atlas", loan_days=14)', expected: "True"}
        - {call: 'Item("Map", 3).fee(4)', expected: "1", hidden: true}
        - {call: 'Item("Map").title', expected: '"Map"', hidden: true}
  - id: subclass
    title: A special kind of item
    subtitle: Inherit, then override
    outcomes: [design.inheritance]
    goal: Make a subclass that replaces one method.
    why: You write only what is different, and the rest comes along.
    explanation: |
      `class Reminder(Notice):` makes a **subclass**. It **inherits** everything that `Notice` has. If it defines a
      method with the same name, its own version **overrides** the parent's.

      Below, `send` is written only in the parent, and it calls a method that both classes have.
    tips:
      - Inherit when you can say "is a". A reminder is a notice, but a library only *has* items.
    snippet: |
      class Notice:
          def opening(self):
              return "Hello"

          def send(self):
              return self.opening() + "!"


      class Reminder(Notice):
          def opening(self):
              return "Overdue"


      print(Reminder().send())
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        Children should not run up large debts. Write `PictureBook`, a subclass of your `Item`. Its `fee(days_kept)`
        is a flat 2 if the book is late at all, and 0 otherwise. Everything else is inherited.
      starterCode: |
        class PictureBook:
            ...
      solution: |
        class PictureBook(Item):
            def fee(self, days_kept):
                if days_kept > self.loan_days:
                    return 2
                return 0
      difficulty: medium
      hints:
        - What does a picture book do differently from any other item?
        - A subclass has its parent's fields without repeating them, and overrides a method by using the same name.
        - Name the parent in brackets on the class line. Define only `fee`, and compare the days with the inherited `loan_days`.
    check:
      type: cases
      cases:
        - {call: 'PictureBook("Owls").fee(40)', expected: "2"}
        - {call: 'PictureBook("Owls").fee(14)', expected: "0"}
        - {call: 'isinstance(PictureBook("Owls"), Item)', expected: "True"}
        - {call: 'PictureBook("Owls", 3).fee(4)', expected: "2", hidden: true}
        - {call: 'PictureBook("Owls", 3).fee(1)', expected: "0", hidden: true}
  - id: super
    title: Build on the parent
    subtitle: Extend with super()
    outcomes: [design.inheritance]
    goal: Call the parent's method from an override.
    why: If the basic rule changes one day, every subclass follows it.
    explanation: |
      Often you want the parent's answer, and then a little more. Inside a method, `super().price()` runs the
      **parent's** version of `price`.

      A subclass marked `@dataclass` can add fields, which come after the inherited ones. It can also list an
      inherited field again to change its default.
    tips:
      - Calling `self.price()` from inside `price` would call the same method again, without end.
    snippet: |
      @dataclass
      class Membership:
          months: int = 12

          def price(self):
              return 2 * self.months


      @dataclass
      class FamilyMembership(Membership):
          children: int = 0

          def price(self):
              return super().price() + 5 * self.children


      FamilyMembership(6, children=2).price()
    exercise:
      prompt: |
        Tools are in demand. Write a dataclass `Tool`, a subclass of `Item`. Its `loan_days` is 3 by default, and it
        has one more field, `rate`, which is 4 by default. Its `fee` is the ordinary item's fee times `rate`. Use
        `super()` to get the ordinary fee.
      starterCode: |
        @dataclass
        class Tool(Item):
            ...
      solution: |
        @dataclass
        class Tool(Item):
            loan_days: int = 3
            rate: int = 4

            def fee(self, days_kept):
                return super().fee(days_kept) * self.rate
      difficulty: medium
      hints:
        - Which part of a tool's fee does `Item` already know how to work out?
        - Listing a field again changes its default. An override can ask the parent for its result and adjust it.
        - List both fields with their types and defaults. In `fee`, pass the days to the parent's method and multiply.
    check:
      type: cases
      cases:
        - {call: 'Tool("Drill").fee(5)', expected: "8"}
        - {call: 'Tool("Ladder", 7, rate=2).fee(10)', expected: "6"}
        - {call: 'Tool("Drill").fee(1)', expected: "0", hidden: true}
        - {call: 'isinstance(Tool("Saw"), Item)', expected: "True", hidden: true}
      require: [super]
  - id: desk
    title: The lending desk
    subtitle: One object keeps the rules
    outcomes: [design.project]
    goal: Track loans, and refuse what is impossible.
    why: If every loan passes through two methods, the records cannot contradict each other.
    explanation: |
      The desk does not need to know what kind of item it holds. It calls `fee`, and each object answers by its own
      rule.

      Give each method the same shape: **check first, then change**. A refused request then leaves no trace. `pop`
      takes a key out of a dictionary and returns its value. `LoanError` was defined in the first cell.
    tips:
      - Days are plain numbers here (day 1, day 2), which makes the program easy to test.
    snippet: |
      class KeyBox:
          def __init__(self):
              self.keys = {"shed": "brass key"}

          def take(self, door):
              if door not in self.keys:
                  raise LoanError("that key is out")
              return self.keys.pop(door)


      box = KeyBox()
      print(box.take("shed"), box.keys)
    exercise:
      prompt: |
        Finish `Library`. It is made from a list of items with different titles.

        - `lend(title, day)` records that the item went out on that day. It raises `LoanError` if the title is unknown
          or already out.
        - `take_back(title, day)` ends the loan and returns the item's fee for the days it was kept. It raises
          `LoanError` if that title is not out.
      starterCode: |
        class Library:
            def __init__(self, items):
                self.items = {}
                for item in items:
                    self.items[item.title] = item
                self.lent_on = {}

            def lend(self, title, day):
                ...

            def take_back(self, title, day):
                ...
      solution: |
        class Library:
            def __init__(self, items):
                self.items = {}
                for item in items:
                    self.items[item.title] = item
                self.lent_on = {}

            def lend(self, title, day):
                if title not in self.items or title in self.lent_on:
                    raise LoanError(f"{title} is not on the shelf")
                self.lent_on[title] = day

            def take_back(self, title, day):
                if title not in self.lent_on:
                    raise LoanError(f"{title} is not out")
                days_kept = day - self.lent_on.pop(title)
                return self.items[title].fee(days_kept)
      difficulty: hard
      hints:
        - What must the desk write down at lending time to work out a fee later?
        - '`lent_on` can map each title that is out to the day it left. Being in that dictionary is what "out" means.'
        - Start each method with its refusal. In `take_back`, remove the entry, subtract its day from today, and ask the item for its fee.
    check:
      type: cases
      cases:
        - call: |
            desk = Library([Item("Atlas"), Tool("Drill")])
            desk.lend("Drill", 10)
            desk.take_back("Drill", 15)
          expected: "8"
        - call: |
            desk = Library([Item("Atlas")])
            desk.lend("Atlas", 1)
            desk.lend("Atlas", 2)
          raises: LoanError
        - {call: 'Library([Item("Atlas")]).take_back("Atlas", 3)', raises: LoanError}
        - {call: 'Library([]).lend("Kite", 1)', raises: LoanError}
        - call: |
            desk = Library([Item("Atlas"), PictureBook("Owls")])
            desk.lend("Atlas", 0)
            desk.lend("Owls", 1)
            fee = desk.take_back("Atlas", 20)
            desk.lend("Atlas", 21)
            [fee, desk.take_back("Atlas", 22), desk.take_back("Owls", 50)]
          expected: "[6, 0, 2]"
          hidden: true
          message: Several items can be out at once, and a returned item can be lent again.
  - id: story-test
    title: Guard it with a test
    subtitle: A day at the desk, in code
    outcomes: [design.project]
    goal: Test a sequence of actions, including one that must be refused.
    why: Bugs in objects often show only on the second or third call.
    explanation: |
      `assert something` raises `AssertionError` if the thing is false. To test that a call is **refused**, catch
      the exception you expect, and complain if none came. The `else` of a `try` runs only when nothing was raised.
    tips:
      - Make a fresh object in each test, so that no test depends on another.
    snippet: |
      try:
          int("a dozen")
      except ValueError:
          print("Refused, as it should be")
      else:
          raise AssertionError("this should have been refused")
    exercise:
      prompt: |
        Write `test_no_double_loan(desk)`. It gets a library in which `"Atlas"` is on the shelf. Lend the atlas on day
        1, then try to lend it again on day 2. The test ends quietly if the second loan raises `LoanError`, and raises
        `AssertionError` if it is allowed.

        If even the first loan is refused, let that `LoanError` through.
      starterCode: |
        def test_no_double_loan(desk):
            ...


        # When it is ready, try: test_no_double_loan(Library([Item("Atlas")]))
      solution: |
        def test_no_double_loan(desk):
            desk.lend("Atlas", 1)
            try:
                desk.lend("Atlas", 2)
            except LoanError:
                return
            raise AssertionError("the atlas was lent twice")
      difficulty: hard
      hints:
        - Which of the two loans is supposed to fail?
        - Only the call that should be refused goes inside `try`. Getting past it without an exception is the failure.
        - Lend once before the `try` and once inside it. Accept the desk's error in `except`, and raise your own in `else`.
    check:
      type: cases
      cases:
        - call: |
            test_no_double_loan(Library([Item("Atlas")]))
            "accepted"
          expected: '"accepted"'
        - call: |
            class Careless(Library):
                def lend(self, title, day):
                    pass
            test_no_double_loan(Careless([Item("Atlas")]))
          raises: AssertionError
        - {call: "test_no_double_loan(Library([]))", raises: LoanError}
        - call: |
            days = []
            class Watched(Library):
                def lend(self, title, day):
                    days.append(day)
                    super().lend(title, day)
            test_no_double_loan(Watched([Item("Atlas")]))
            days
          expected: "[1, 2]"
          hidden: true
          message: Lend on day 1, and try again on day 2.
review:
  - id: express-parcel
    title: Express delivery
    outcome: design.inheritance
    exercise:
      prompt: |
        Write `Express`, a subclass of `Parcel`. Its `postage()` is twice the ordinary postage, plus 1. Use `super()`,
        and leave `Parcel` as it is.
      starterCode: |
        class Parcel:
            def __init__(self, kilos):
                self.kilos = kilos

            def postage(self):
                return 3 + self.kilos


        class Express:
            ...
      solution: |
        class Parcel:
            def __init__(self, kilos):
                self.kilos = kilos

            def postage(self):
                return 3 + self.kilos


        class Express(Parcel):
            def postage(self):
                return 2 * super().postage() + 1
      difficulty: medium
      hints:
        - Which methods can an express parcel take over unchanged?
        - An override can call the parent's version and build on its result.
        - Name the parent on the class line and define only `postage`, starting from what the parent's method gives.
    check:
      type: cases
      cases:
        - {call: "Express(2).postage()", expected: "11"}
        - {call: "isinstance(Express(1), Parcel)", expected: "True"}
        - {call: "Express(10).postage()", expected: "27", hidden: true}
      require: [super]
  - id: tool-locker
    title: A locker
    outcome: design.project
    exercise:
      prompt: |
        Write a dataclass `Locker` with the fields `number` and `holder` (text, empty by default). `rent(name)` makes
        that person the holder. If the locker already has one, it raises `LoanError`, which is defined for you, and
        changes nothing.
      starterCode: |
        @dataclass
        class Locker:
            ...
      solution: |
        @dataclass
        class Locker:
            number: int
            holder: str = ""

            def rent(self, name):
                if self.holder:
                    raise LoanError("this locker is taken")
                self.holder = name
      difficulty: medium
      hints:
        - How can a locker tell that it is taken?
        - Check first and change afterwards, so that a refusal leaves the object as it was.
        - List the two fields with their types. In `rent`, raise if the holder is not empty, and store the name below that.
    check:
      type: cases
      cases:
        - call: |
            locker = Locker(4)
            locker.rent("Noor")
            locker == Locker(4, "Noor")
          expected: "True"
        - {call: 'Locker(4, "Ivo").rent("Noor")', raises: LoanError}
        - {call: "[Locker(2).number, Locker(2).holder]", expected: '[2, ""]', hidden: true}
        - call: |
            locker = Locker(4, "Ivo")
            try:
                locker.rent("Noor")
            except LoanError:
                pass
            locker.holder
          expected: '"Ivo"'
          hidden: true
