meta:
  id: numbers
  title: Calculating with numbers
  outcomes: [python.numbers]
  prerequisites: [python.variables]
  keywords: [arithmetic, math, calculator, operators, integer division, remainder, modulo, power, float, round, percent, decimal places]
  level: beginner
  minutes: 30
intro:
  direction: Plan a road trip with friends. Split the costs, work out when you arrive, and find out why a computer sometimes gets simple decimals slightly wrong.
  diagram:
    steps:
      - {label: Calculate, detail: Use brackets to set the order.}
      - {label: Divide, detail: Get the whole part and what is left over.}
      - {label: Round, detail: Tidy the answer at the very end.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: order-of-operations
    title: What happens first?
    subtitle: Brackets take control
    goal: Write a calculation that runs in the order you mean.
    why: A missing pair of brackets gives a wrong answer that looks perfectly believable.
    explanation: |
      `+`, `-`, `*` and `/` add, subtract, multiply and divide. As in maths, `*` and `/` come before `+` and `-`,
      and round brackets come before everything.

      Whole numbers such as `7` are called **integers**. Numbers with a decimal point are **floats**. `/` always gives a float, even for `8 / 2`.
    tips:
      - Write large numbers without commas. `12000` and `12_000` both work.
    snippet: |
      there = 180
      detour = 20
      print("Detour driven twice:", there + detour * 2)
      print("Everything driven twice:", (there + detour) * 2)
      print("Hours at 80 km/h:", (there + detour) / 80)
    exercise:
      prompt: |
        Some friends share the cost of a `cabin` and the `food` equally. The cabin comes with a `discount`, an amount taken off the bill.
        Set `share` to what each of the `people` pays. Do not round it.

        `def` and `return` are a frame that lets the check try your line with many numbers. Replace only the `...`.
      starterCode: |
        def cost_each(cabin, food, discount, people):
            share = ...
            return share


        cost_each(300, 120, 20, 4)
      solution: |
        def cost_each(cabin, food, discount, people):
            share = (cabin + food - discount) / people
            return share
      difficulty: easy
      hints:
        - What is the whole bill, before anybody splits it?
        - Division is done before adding and subtracting, unless brackets say otherwise.
        - Put the two costs less the discount inside one pair of brackets, and divide that by the number of people.
    check:
      type: cases
      cases:
        - {call: "cost_each(300, 120, 20, 4)", expected: "100.0"}
        - {call: "cost_each(90, 35, 0, 2)", expected: "62.5"}
      generate: |
        def generate(rng, size):
            return f"cost_each({rng.randint(90, 400)}, {rng.randint(20, 150)}, {rng.randint(0, 40)}, {rng.randint(1, 8)})"
  - id: whole-and-left-over
    title: Whole parts and leftovers
    subtitle: Two more ways to divide
    goal: Split an amount into full groups and a remainder.
    why: You cannot pack 3.8 boxes, and nobody says that a drive takes 2.25 hours.
    explanation: |
      `//` divides and gives a whole number. `%` gives the **remainder**, what is left over after the full groups.
      Despite the sign, it has nothing to do with percentages.

      The example packs 23 eggs in boxes of 6. `23 / 6` would be about 3.83.
    tips:
      - A remainder of 0 means that it divides exactly. Even numbers have a remainder of 0 when divided by 2.
    snippet: |
      eggs = 23
      print(eggs // 6, eggs % 6)
    exercise:
      predict: {prompt: "Which two numbers will the example print?"}
      prompt: |
        `//` always rounds **down**: it counts only full groups.

        A map gives the length of a drive as `total` minutes. Set `hours` to the full hours and `minutes` to the minutes left over.
      starterCode: |
        def hours_and_minutes(total):
            hours = ...
            minutes = ...
            return hours, minutes


        hours_and_minutes(135)
      solution: |
        def hours_and_minutes(total):
            hours = total // 60
            minutes = total % 60
            return hours, minutes
      difficulty: easy
      hints:
        - If minutes were eggs, how big would a box be?
        - One operator counts the full groups and the other gives what does not fit in them.
        - Divide `total` by the minutes in an hour on both lines, with whole-number division on the first and the remainder on the second.
    check:
      type: cases
      cases:
        - {call: "hours_and_minutes(135)", expected: "(2, 15)"}
        - {call: "hours_and_minutes(59)", expected: "(0, 59)"}
        - {call: "hours_and_minutes(120)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"hours_and_minutes({rng.randint(0, 900)})"
  - id: going-round
    title: Numbers that go round
    subtitle: Remainders make a circle
    goal: Make a count start again from zero.
    why: Clocks, weekdays and taking turns all come back to where they began.
    explanation: |
      Divide by 3, and the remainder can only be 0, 1 or 2. As the number grows, the remainder goes
      0, 1, 2, 0, 1, 2, round and round.

      Three friends, numbered 0 to 2, take turns to drive. The remainder tells you whose turn it is on any day.
    tips:
      - "`%` is done as early as `*` and `/`, so a sum in front of it needs brackets."
    snippet: |
      drivers = 3
      print("Day 2, driver", 2 % drivers)
      print("Day 3, driver", 3 % drivers)
      print("Day 4, driver", 4 % drivers)
      print("Day 100, driver", 100 % drivers)
    exercise:
      prompt: |
        A ferry leaves at the hour `start` on a 24-hour clock, and the crossing takes `hours` whole hours, perhaps several days.
        Set `arrival` to the hour on the clock when it arrives, from 0 to 23.
      starterCode: |
        def arrival_hour(start, hours):
            arrival = ...
            return arrival


        arrival_hour(22, 5)
      solution: |
        def arrival_hour(start, hours):
            arrival = (start + hours) % 24
            return arrival
      difficulty: medium
      hints:
        - Five hours after 22 would be 27. What does the clock show instead, and why?
        - Full days make no difference to a clock. Only the hours left over after them count.
        - Add the two numbers inside brackets, then take the remainder after dividing by the hours in a day.
    check:
      type: cases
      cases:
        - {call: "arrival_hour(22, 5)", expected: "3"}
        - {call: "arrival_hour(9, 4)", expected: "13"}
        - {call: "arrival_hour(20, 4)", expected: "0", hidden: true}
        - {call: "arrival_hour(6, 50)", expected: "8", hidden: true}
      generate: |
        def generate(rng, size):
            return f"arrival_hour({rng.randint(0, 23)}, {rng.randint(0, 80)})"
  - id: percent-and-powers
    title: Percentages and powers
    subtitle: Growth on top of growth
    goal: Apply a percentage change several times over.
    why: Interest and wear both work on last year's amount, not on the first year's.
    explanation: |
      Python has no percent button. 20 percent is `20 / 100`, so losing 20 percent means multiplying by `1 - 20 / 100`, which is 0.8.

      `**` raises to a power: `0.8 ** 3` is `0.8 * 0.8 * 0.8`. It is done before `*` and `/`.
      The camper van in the example loses a fifth of its value every year.
    tips:
      - "`^` is not a power in Python. It does something quite different, often without an error."
    snippet: |
      value = 10000
      kept = 1 - 20 / 100
      print("After one year:", value * kept)
      print("After four years:", value * kept ** 4)
    exercise:
      prompt: |
        You put an `amount` in a savings account for the next trip. Each year the balance **grows** by `percent` percent.
        Set `balance` to what is there after `years` years. Do not round it.
      starterCode: |
        def savings(amount, percent, years):
            balance = ...
            return balance


        savings(1000, 50, 2)
      solution: |
        def savings(amount, percent, years):
            balance = amount * (1 + percent / 100) ** years
            return balance
      difficulty: medium
      hints:
        - What do you multiply by to make something 5 percent bigger?
        - Growth multiplies by one plus the percentage as a fraction. Doing that every year is a power.
        - Work out one year's factor in brackets, raise it to the number of years, and multiply the amount by the result.
    check:
      type: cases
      cases:
        - {call: "savings(1000, 50, 2)", expected: "2250.0"}
        - {call: "savings(200, 5, 1)", expected: "210.0"}
        - {call: "savings(800, 3, 0)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"savings({rng.randint(1, 50) * 100}, {rng.randint(0, 9)}, {rng.randint(1, 10)})"
  - id: rounding
    title: Decimals and rounding
    subtitle: How exact is a float?
    goal: Round a result to a number of decimal places.
    why: Nobody wants to read fifteen digits after the point.
    explanation: |
      `round(7.268, 1)` gives `7.3`. The second number says how many decimal places to keep. Leave it out to get the nearest whole number.

      You might think that only division makes long decimals. The example adds two very short ones.
    tips:
      - Round once, at the end. Rounding along the way lets small errors pile up.
      - An exact half goes to the even neighbour, so `round(2.5)` is 2 and `round(3.5)` is 4.
    snippet: |
      print(0.1 + 0.2)
    exercise:
      predict: {prompt: "What exactly will the example print?"}
      prompt: |
        Floats are stored in binary, where 0.1 has no exact form, just as a third has none in decimals. The error is tiny, and rounding hides it.

        The van used `litres` of fuel to drive `km` kilometres. Set `use` to the litres it needs for **100 km**, rounded to **one** decimal place.
      starterCode: |
        def fuel_use(litres, km):
            use = ...
            return use


        fuel_use(42, 530)
      solution: |
        def fuel_use(litres, km):
            use = round(litres / km * 100, 1)
            return use
      difficulty: medium
      hints:
        - How much fuel does a single kilometre take?
        - Do the whole calculation first. `round` takes that result and the number of decimal places.
        - Divide the litres by the distance, multiply by a hundred, and put all of that inside `round` with one decimal place.
    check:
      type: cases
      cases:
        - {call: "fuel_use(42, 530)", expected: "7.9"}
        - {call: "fuel_use(30, 500)", expected: "6.0"}
      generate: |
        def generate(rng, size):
            return f"fuel_use({rng.randint(15, 60)}, {rng.choice([307, 353, 419, 467, 541, 613])})"
review:
  - id: enough-tents
    title: Enough tents for everyone
    outcome: python.numbers
    exercise:
      prompt: |
        Each tent sleeps `size` people, and nobody sleeps outside. Set `tents` to the smallest whole number of tents for `people` campers.
      starterCode: |
        def tents_needed(people, size):
            tents = ...
            return tents
      solution: |
        def tents_needed(people, size):
            tents = (people + size - 1) // size
            return tents
      difficulty: hard
      hints:
        - Whole-number division forgets the people who are left over. How many could that be, at most?
        - To round a division up, first add just enough that any leftover fills a group, while an exact fit gains none.
        - Add one less than the tent's size to the number of people, in brackets, then use whole-number division by the size.
    check:
      type: cases
      cases:
        - {call: "tents_needed(9, 4)", expected: "3"}
        - {call: "tents_needed(8, 4)", expected: "2"}
        - {call: "tents_needed(0, 3)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"tents_needed({rng.randint(1, 40)}, {rng.randint(1, 6)})"
  - id: oven-dial
    title: A recipe from abroad
    outcome: python.numbers
    exercise:
      prompt: |
        To turn Fahrenheit into Celsius, subtract 32, then multiply by 5 and divide by 9.
        Set `celsius` to the result, rounded to the nearest whole number.
      starterCode: |
        def to_celsius(fahrenheit):
            celsius = ...
            return celsius
      solution: |
        def to_celsius(fahrenheit):
            celsius = round((fahrenheit - 32) * 5 / 9)
            return celsius
      difficulty: easy
      hints:
        - Which step has to come first, and would Python do it first by itself?
        - Brackets move a subtraction ahead of a multiplication. Rounding to the nearest is not the same as rounding down.
        - Bracket the subtraction, multiply and divide, and put the whole calculation inside `round`.
    check:
      type: cases
      cases:
        - {call: "to_celsius(350)", expected: "177"}
        - {call: "to_celsius(32)", expected: "0"}
      generate: |
        def generate(rng, size):
            return f"to_celsius({rng.randint(-20, 480)})"
  - id: change-in-coins
    title: Change from the ticket machine
    outcome: python.numbers
    exercise:
      prompt: |
        A machine pays out a whole `amount` in coins of 10, 5 and 1, using as few coins as it can.
        Set `tens`, `fives` and `ones` to the number of each coin.
      starterCode: |
        def coins(amount):
            tens = ...
            fives = ...
            ones = ...
            return tens, fives, ones
      solution: |
        def coins(amount):
            tens = amount // 10
            fives = amount % 10 // 5
            ones = amount % 5
            return tens, fives, ones
      difficulty: medium
      hints:
        - After paying as many tens as possible, how much is still owed?
        - Whole-number division counts the coins, and the remainder is what the smaller coins must cover.
        - Count the tens in the amount. Count the fives in what the tens leave over. The ones are what the fives leave over.
    check:
      type: cases
      cases:
        - {call: "coins(38)", expected: "(3, 1, 3)"}
        - {call: "coins(4)", expected: "(0, 0, 4)"}
        - {call: "coins(25)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"coins({rng.randint(0, 99)})"
