meta:
  id: conditions
  title: Making decisions with if
  outcomes: [python.conditions]
  prerequisites: [python.variables]
  keywords: [if, elif, else, if statement, condition, comparison, boolean, true or false, and or not, branching, decisions]
  level: beginner
  minutes: 30
intro:
  direction: Run the gate of a small amusement park. Your code will decide who may ride, what a ticket costs and when the big wheel has to stop.
  diagram:
    steps:
      - {label: Ask, detail: A comparison gives True or False.}
      - {label: Choose, detail: Only one branch runs.}
      - {label: Combine, detail: "Join questions with and, or and not."}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: compare
    title: Ask a yes-or-no question
    subtitle: True and False are values
    goal: Compare two values and keep the answer.
    why: Every decision that a program makes starts as a question with two possible answers.
    explanation: |
      A comparison gives `True` or `False`. These two values are called **booleans**, and you can store them like numbers.

      | Write | To ask |
      |---|---|
      | `a == b`, `a != b` | equal? different? |
      | `a < b`, `a > b` | less? greater? |
      | `a <= b`, `a >= b` | at most? at least? |
    tips:
      - One `=` stores a value. Two, `==`, ask whether values are equal.
    snippet: |
      seats = 24
      queue = 24
      everyone_fits = queue <= seats
      print("Everyone fits:", everyone_fits)
      print("A seat to spare:", queue < seats)
    exercise:
      prompt: |
        Riders on the roller coaster must be **at least** 120 cm tall. Make `allowed` be `True` if `height` is enough, and `False` if not.

        `def` and `return` are a frame that lets the check try your line with many heights. Replace only the `...`.
      starterCode: |
        def tall_enough(height):
            allowed = ...
            return allowed


        tall_enough(135)
      solution: |
        def tall_enough(height):
            allowed = height >= 120
            return allowed
      difficulty: easy
      hints:
        - May a child of exactly 120 cm ride?
        - A comparison is already `True` or `False`, so you can store it directly. "At least" includes the limit itself.
        - In place of the dots, compare `height` with the limit, using the table's sign for "at least".
    check:
      type: cases
      cases:
        - {call: "tall_enough(135)", expected: "True"}
        - {call: "tall_enough(98)", expected: "False"}
        - {call: "tall_enough(120)", expected: "True", hidden: true, message: "Think about a rider who is exactly at the limit."}
        - {call: "tall_enough(119)", expected: "False", hidden: true}
        - {call: "tall_enough(119.5)", expected: "False", hidden: true}
  - id: if-else
    title: Take one of two paths
    subtitle: if and else
    goal: Run different lines depending on a condition.
    why: The same till has to serve every visitor, and they do not all pay the same.
    explanation: |
      `if` is followed by a question and a colon. The **indented** lines under it run only when the answer is `True`.
      Otherwise, the lines under `else:` run.

      Where the indentation ends, the two paths meet again. Change `rain` to 0 in the example and see which lines change.
    tips:
      - Indent by four spaces, and line up `else` with its `if`.
      - You can leave out `else` when there is nothing to do otherwise.
    snippet: |
      rain = 6
      if rain > 0:
          print("The show is in the tent.")
      else:
          print("The show is on the lawn.")
      print("It starts at three.")
    exercise:
      prompt: |
        Tickets cost 15 each. In a group of **10 or more**, every ticket costs 12 instead.
        Set `cost` to what the whole group of `people` pays.
      starterCode: |
        def group_cost(people):
            ...
            return cost


        group_cost(4)
      solution: |
        def group_cost(people):
            if people >= 10:
                cost = people * 12
            else:
                cost = people * 15
            return cost
      difficulty: easy
      hints:
        - What single question tells you which price applies?
        - Both paths can store a value under the same name. Afterwards, the name holds the value from the path that ran.
        - Replace the dots with an `if` on the group's size and an `else`. Under each, set `cost` to the number of people times that path's price.
    check:
      type: cases
      cases:
        - {call: "group_cost(4)", expected: "60"}
        - {call: "group_cost(20)", expected: "240"}
        - {call: "group_cost(10)", expected: "120", hidden: true}
        - {call: "group_cost(9)", expected: "135", hidden: true}
      generate: |
        def generate(rng, size):
            return f"group_cost({rng.randint(1, 30)})"
  - id: elif
    title: Choose among many
    subtitle: A chain of questions
    goal: Sort a value into one of several bands.
    why: Fares, grades and tax rates all come in bands.
    explanation: |
      `elif` is short for "else if". Put as many as you need between `if` and `else`, each with its own question.

      The example picks a prize at the ring toss. This player scored 95. Read it as Python would, from the top.
    tips:
      - A final `else` catches everything that is left, so it needs no question.
    snippet: |
      score = 95
      if score >= 50:
          prize = "sticker"
      elif score >= 90:
          prize = "teddy"
      else:
          prize = "nothing"
      print(prize)
    exercise:
      predict: {prompt: "Which prize will the example print?"}
      prompt: |
        The **first** true question wins and the rest are skipped, so order matters. Now set `price` from a visitor's `age`:

        | Age | Price |
        |---|---|
        | under 3 | 0 |
        | 3 to 12 | 8 |
        | 13 to 64 | 15 |
        | 65 and over | 10 |
      starterCode: |
        def ticket_price(age):
            ...
            return price


        ticket_price(7)
      solution: |
        def ticket_price(age):
            if age < 3:
                price = 0
            elif age < 13:
                price = 8
            elif age < 65:
                price = 15
            else:
                price = 10
            return price
      difficulty: medium
      hints:
        - Once you know that a visitor is not under 3, what is left to ask for the next band?
        - An `elif` is only reached when all the questions above it were false. Going from youngest to oldest, each band needs just its upper limit.
        - Write an `if`, two `elif` branches and an `else` in the order of the table, each setting `price`. Then try the ages 3, 13 and 65.
    check:
      type: cases
      cases:
        - {call: "ticket_price(7)", expected: "8"}
        - {call: "ticket_price(30)", expected: "15"}
        - {call: "ticket_price(70)", expected: "10"}
        - {call: "ticket_price(0)", hidden: true}
        - {call: "ticket_price(2)", hidden: true}
        - {call: "ticket_price(3)", hidden: true}
        - {call: "ticket_price(12)", hidden: true}
        - {call: "ticket_price(13)", hidden: true}
        - {call: "ticket_price(64)", hidden: true}
        - {call: "ticket_price(65)", hidden: true}
  - id: and-or-not
    title: Combine questions
    subtitle: and, or, not
    goal: Turn a rule with several parts into one condition.
    why: Real rules come with an "unless" or an "as long as".
    explanation: |
      - `a and b` is true when **both** are.
      - `a or b` is true when **at least one** is.
      - `not a` turns `True` into `False`, and the other way round.

      When you mix them, use round brackets to say what belongs together.
    tips:
      - A variable that holds a boolean is already a condition. There is no need to add `== True`.
    snippet: |
      wind = 20
      lightning = False
      visitors = 0
      safe = wind < 40 and not lightning
      print("Safe to run the wheel:", safe)
      print("Time for a break:", visitors == 0 or not safe)
    exercise:
      prompt: |
        To drive a bumper car, a visitor must have a ticket. They must **also** be at least 10 years old **or** be with an adult.

        `has_ticket` and `with_adult` are each `True` or `False`. Set `allowed` to `True` or `False`.
      starterCode: |
        def may_drive(age, has_ticket, with_adult):
            allowed = ...
            return allowed


        may_drive(7, True, True)
      solution: |
        def may_drive(age, has_ticket, with_adult):
            allowed = has_ticket and (age >= 10 or with_adult)
            return allowed
      difficulty: medium
      hints:
        - Does bringing an adult help someone who has no ticket?
        - Python does `and` before `or`, just as it multiplies before it adds. Brackets change that.
        - Join the age question and `with_adult` inside brackets, where either will do. Then demand the ticket as well as that bracket.
    check:
      type: cases
      cases:
        - {call: "may_drive(7, True, True)", expected: "True"}
        - {call: "may_drive(7, True, False)", expected: "False"}
        - {call: "may_drive(7, False, True)", expected: "False"}
        - {call: "may_drive(10, True, False)", hidden: true}
        - {call: "may_drive(9, True, False)", hidden: true}
        - {call: "may_drive(30, False, False)", hidden: true}
        - {call: "may_drive(30, False, True)", hidden: true}
        - {call: "may_drive(30, True, True)", hidden: true}
        - {call: "may_drive(5, False, False)", hidden: true}
  - id: whole-questions
    title: It reads like English, but
    subtitle: A trap with or
    goal: Test one variable against several values.
    why: Nearly everyone writes this mistake once, and Python shows no error for it.
    explanation: |
      You can compare text as well as numbers: `day == "Sat"` is true only for exactly that text, capitals included.

      The park stays open late on Saturdays and Sundays. Today is Tuesday. What does the example decide?
    tips:
      - When a condition surprises you, print each part of it by itself.
    snippet: |
      day = "Tue"
      if day == "Sat" or "Sun":
          closing = "late"
      else:
          closing = "early"
      print(closing)
    exercise:
      predict: {prompt: "Will the example print late or early?"}
      prompt: |
        Python read that as two questions: `day == "Sat"`, and just `"Sun"`. Text on its own counts as true unless it is empty,
        so the second one always passes. Each side of `and` or `or` must be a **whole question**.

        Visitors with a `"gold"` or `"silver"` wristband take the `"fast"` lane, unless the ride is `"ghost train"`, which has none.
        Everyone else takes the `"normal"` lane. The code below has the same kind of mistake and forgets the ghost train. Mend it.
      starterCode: |
        def choose_lane(band, ride):
            if band == "gold" or "silver":
                lane = "fast"
            else:
                lane = "normal"
            return lane


        choose_lane("green", "big wheel")
      solution: |
        def choose_lane(band, ride):
            if (band == "gold" or band == "silver") and ride != "ghost train":
                lane = "fast"
            else:
                lane = "normal"
            return lane
      difficulty: medium
      hints:
        - On the right of `or`, what is the word "silver" being compared with?
        - Name the variable again in every comparison. An exception to a rule is one more thing that has to hold as well.
        - On the `if` line, make the silver part a full comparison and put brackets round both wristband questions. Then add that the ride must differ from the ghost train.
    check:
      type: cases
      cases:
        - {call: 'choose_lane("green", "big wheel")', expected: '"normal"'}
        - {call: 'choose_lane("silver", "big wheel")', expected: '"fast"'}
        - {call: 'choose_lane("gold", "ghost train")', expected: '"normal"'}
        - {call: 'choose_lane("gold", "carousel")', hidden: true}
        - {call: 'choose_lane("silver", "ghost train")', hidden: true}
        - {call: 'choose_lane("blue", "ghost train")', hidden: true}
        - {call: 'choose_lane("white", "carousel")', hidden: true}
review:
  - id: fridge-alarm
    title: The fridge alarm
    outcome: python.conditions
    exercise:
      prompt: |
        A fridge should stay from 2 to 5 degrees, both included. Set `status` to `"too cold"` below that range,
        `"too warm"` above it, and `"ok"` within it. The temperature may have decimals.
      starterCode: |
        def fridge_status(degrees):
            ...
            return status
      solution: |
        def fridge_status(degrees):
            if degrees < 2:
                status = "too cold"
            elif degrees > 5:
                status = "too warm"
            else:
                status = "ok"
            return status
      difficulty: easy
      hints:
        - How many different outcomes are there, and how many questions does it take to tell them apart?
        - Three outcomes fit an `if`, an `elif` and an `else`. The limits themselves are fine temperatures.
        - Ask first whether it is below the lower limit, then whether it is above the upper one. Set `status` in all three branches.
    check:
      type: cases
      cases:
        - {call: "fridge_status(4)", expected: '"ok"'}
        - {call: "fridge_status(-1)", expected: '"too cold"'}
        - {call: "fridge_status(8)", expected: '"too warm"'}
        - {call: "fridge_status(2)", hidden: true}
        - {call: "fridge_status(5)", hidden: true}
        - {call: "fridge_status(1.9)", hidden: true}
        - {call: "fridge_status(5.1)", hidden: true}
  - id: delivery-fee
    title: Free delivery
    outcome: python.conditions
    exercise:
      prompt: |
        Delivery costs 6. It is free for members, and for orders of 50 or more, but never when the parcel is heavy.
        `member` and `heavy` are `True` or `False`. Set `fee` to 0 or 6.
      starterCode: |
        def delivery_fee(order, member, heavy):
            ...
            return fee
      solution: |
        def delivery_fee(order, member, heavy):
            if (member or order >= 50) and not heavy:
                fee = 0
            else:
                fee = 6
            return fee
      difficulty: medium
      hints:
        - There are two ways to earn free delivery. What cancels both?
        - "`or` joins alternatives, `and` adds a further demand, and `not` flips a boolean."
        - In an `if`, bracket the two ways to earn it and also demand that the parcel is not heavy. Set `fee` there and under `else`.
    check:
      type: cases
      cases:
        - {call: "delivery_fee(20, True, False)", expected: "0"}
        - {call: "delivery_fee(80, False, True)", expected: "6"}
        - {call: "delivery_fee(50, False, False)", hidden: true}
        - {call: "delivery_fee(49.5, False, False)", hidden: true}
        - {call: "delivery_fee(20, True, True)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"delivery_fee({rng.randint(5, 95)}, {rng.random() < 0.5}, {rng.random() < 0.5})"
  - id: parking-cap
    title: Parking with a daily cap
    outcome: python.conditions
    exercise:
      prompt: |
        A car park charges 3 for each hour, but nobody pays more than 20. Set `fee` for a stay of `hours` whole hours.
      starterCode: |
        def parking_fee(hours):
            ...
            return fee
      solution: |
        def parking_fee(hours):
            fee = hours * 3
            if fee > 20:
                fee = 20
            return fee
      difficulty: easy
      hints:
        - What would the stay cost if there were no cap?
        - You can work out a value first, and use an `if` with no `else` to correct it only when needed.
        - Store the plain hourly cost in `fee`. Then, if it is over the cap, store the cap instead.
    check:
      type: cases
      cases:
        - {call: "parking_fee(2)", expected: "6"}
        - {call: "parking_fee(11)", expected: "20"}
        - {call: "parking_fee(0)", hidden: true}
        - {call: "parking_fee(6)", hidden: true}
        - {call: "parking_fee(7)", hidden: true}
