meta:
  id: while-loops
  title: Repeating until you are done
  outcomes: [python.while]
  prerequisites: [python.loops, python.conditions]
  keywords: [while loop, while, repeat until, break, continue, infinite loop, while True, stop a loop, skip, loop condition]
  level: beginner
  minutes: 30
intro:
  direction: On a mountain trek you rarely know in advance how many days, steps or sips it will take. Write loops that find out, and that stop or skip when they should.
  diagram:
    steps:
      - {label: Check, detail: Is there still work to do?}
      - {label: Do, detail: Run the indented lines.}
      - {label: Change, detail: Move closer to the end.}
      - {label: Stop, detail: The answer turns False or you break out.}
    runtime:
      - {label: Libraries, detail: None needed.}
      - {label: Stuck cell, detail: The square stop button in the toolbar ends a loop that never finishes.}
sections:
  - id: keep-going
    title: Keep going while it is true
    subtitle: A loop with a question on top
    goal: Count how many rounds something takes.
    why: A `for` loop needs to know its items beforehand. Often the number of rounds is the very thing you want to find.
    explanation: |
      `while` is like an `if` that comes back. Python asks the question, runs the indented lines if it is true, and then **asks again**.
      The first time the answer is false, it moves on.

      Something inside the loop has to change the answer, or the loop never ends.
    tips:
      - If the question is false at the very start, the body does not run at all.
    snippet: |
      height = 1200
      while height < 3000:
          height = height + 600
          print("Camp at", height, "metres")
      print("Made it!")
    exercise:
      prompt: |
        You have `saved` some money for boots, and add `weekly` to it each week, always more than 0. Finish the function so that it returns
        how many weeks it takes until you have **at least** the `price`. Use a `while` loop.
      starterCode: |
        def weeks_to_save(saved, weekly, price):
            weeks = 0
            ...
            return weeks


        weeks_to_save(20, 15, 90)
      solution: |
        def weeks_to_save(saved, weekly, price):
            weeks = 0
            while saved < price:
                saved = saved + weekly
                weeks = weeks + 1
            return weeks
      difficulty: easy
      hints:
        - What is true for as long as you still have to save?
        - The question after `while` says when to carry on, not when to stop. Two things change in each round.
        - Loop while the savings are below the price. Inside, add one week's money to the savings and one to the count of weeks.
    check:
      type: cases
      require: [while]
      timeoutSeconds: 2
      cases:
        - {call: "weeks_to_save(20, 15, 90)", expected: "5"}
        - {call: "weeks_to_save(100, 10, 90)", expected: "0"}
        - {call: "weeks_to_save(0, 30, 90)", expected: "3", hidden: true}
        - {call: "weeks_to_save(90, 5, 90)", expected: "0", hidden: true}
      generate: |
        def generate(rng, size):
            return f"weeks_to_save({rng.randint(0, 60)}, {rng.randint(1, 25)}, {rng.randint(40, 150)})"
  - id: the-last-round
    title: Mind the last round
    subtitle: When is the question asked?
    goal: Stop a loop at exactly the right moment.
    why: Most mistakes in a loop are one round too many or one too few.
    explanation: |
      To test a loop, play out its **last** round by hand. What do the variables hold when the question is asked,
      and what do they hold when the body has finished?

      The flask in the example holds 10 mouthfuls, and each stop takes 4.
    tips:
      - A `print` inside the loop shows you every round. Take it out when you are done.
    snippet: |
      water = 10
      while water > 0:
          water = water - 4
      print(water)
    exercise:
      predict: {prompt: "How much water will the example say is left?"}
      prompt: |
        The question is only asked **between** rounds, so a round that starts will finish, even if it overshoots.

        A camp stove has `gas` grams left. The first meal burns 10 grams. As you climb, each meal burns 2 grams more than the one before.
        The function should count the meals you can cook **completely**, but it also counts one that runs out halfway. Mend it.
      starterCode: |
        def full_meals(gas):
            meals = 0
            needed = 10
            while gas > 0:
                gas = gas - needed
                needed = needed + 2
                meals = meals + 1
            return meals


        full_meals(25)
      solution: |
        def full_meals(gas):
            meals = 0
            needed = 10
            while gas >= needed:
                gas = gas - needed
                needed = needed + 2
                meals = meals + 1
            return meals
      difficulty: medium
      hints:
        - With 3 grams left, should another meal be started?
        - The question has to check that the coming round can be finished. Having exactly enough is fine.
        - Change only the `while` line. Compare the gas with what the next meal needs, instead of with zero.
    check:
      type: cases
      timeoutSeconds: 2
      cases:
        - {call: "full_meals(25)", expected: "2"}
        - {call: "full_meals(36)", expected: "3"}
        - {call: "full_meals(9)", hidden: true}
        - {call: "full_meals(10)", hidden: true}
        - {call: "full_meals(21)", hidden: true}
        - {call: "full_meals(0)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"full_meals({rng.randint(0, 230)})"
  - id: break-out
    title: Stop early with break
    subtitle: No need to see the rest
    goal: Leave a loop as soon as something happens.
    why: Once the path is blocked, it makes no sense to walk on.
    explanation: |
      `break` ends the loop at once, and Python carries on with the first line after it. It works in `for` loops and `while` loops alike,
      and nearly always sits under an `if`.

      The example goes through the wind speed for each hour. The calm last hour is never reached.
    tips:
      - Lines below `break` in the same round are skipped too, so it matters whether you check before or after you update.
    snippet: |
      for wind in [15, 30, 70, 10]:
          if wind > 60:
              print("Too windy. Turn back!")
              break
          print("Wind", wind, "and walking on")
    exercise:
      prompt: |
        You pack things in the order of the list `weights`. **Stop** at the first thing that would take the bag over `limit`,
        even if something later would fit. Return the weight of the packed bag. Exactly the limit is allowed.
      starterCode: |
        def packed_weight(weights, limit):
            bag = 0
            ...
            return bag


        packed_weight([4, 3, 5, 1], 10)
      solution: |
        def packed_weight(weights, limit):
            bag = 0
            for weight in weights:
                if bag + weight > limit:
                    break
                bag = bag + weight
            return bag
      difficulty: medium
      hints:
        - Do you find out that something is too heavy before you put it in, or after?
        - Check what the total would become, and leave the loop before changing it.
        - Loop over the weights. First, if the bag plus this weight is over the limit, leave the loop. Below that `if`, add the weight.
    check:
      type: cases
      timeoutSeconds: 2
      cases:
        - {call: "packed_weight([4, 3, 5, 1], 10)", expected: "7"}
        - {call: "packed_weight([6, 4], 10)", expected: "10"}
        - {call: "packed_weight([12, 1], 10)", hidden: true}
        - {call: "packed_weight([], 5)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"packed_weight({[rng.randint(1, 6) for _ in range(size)]}, {rng.randint(5, 20)})"
  - id: skip-a-round
    title: Skip one with continue
    subtitle: On to the next round
    goal: Pass over bad items and keep going.
    why: One faulty reading should not spoil all the others.
    explanation: |
      `continue` drops the rest of **this round** and goes back to the top of the loop. Put it under an `if` at the start of the body
      to turn away the items you do not want.

      The example adds up the climbs on a trail, where a negative number is a stretch downhill.
    tips:
      - In a `while` loop, update your counter before `continue`, or the same round repeats for ever.
    snippet: |
      climbed = 0
      for change in [300, -100, 200]:
          if change < 0:
              continue
          climbed = climbed + change
      print(climbed)
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        A thermometer records `-99` whenever it fails. Finish `frosty_nights(readings)` so that it returns how many **real**
        readings are below 0. Use `continue` to pass over the failed ones.
      starterCode: |
        def frosty_nights(readings):
            nights = 0
            ...
            return nights


        frosty_nights([3, -99, -2, 0, -5])
      solution: |
        def frosty_nights(readings):
            nights = 0
            for reading in readings:
                if reading == -99:
                    continue
                if reading < 0:
                    nights = nights + 1
            return nights
      difficulty: medium
      hints:
        - A failed reading is below zero too. How do you keep it from reaching the frost question?
        - Turn away unwanted items at the top of the body. The lines below then see only real readings.
        - In a loop over the readings, skip the round when the reading is the failure code. Then add one to `nights` if it is below zero.
    check:
      type: cases
      require: [continue]
      timeoutSeconds: 2
      cases:
        - {call: "frosty_nights([3, -99, -2, 0, -5])", expected: "2"}
        - {call: "frosty_nights([-99, -99])", expected: "0"}
        - {call: "frosty_nights([])", hidden: true}
        - {call: "frosty_nights([-1, 1, -0.5, -30])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"frosty_nights({[rng.choice([-99, rng.randint(-9, 9), rng.randint(-9, 9)]) for _ in range(size)]})"
  - id: exit-in-the-middle
    title: An exit in the middle
    subtitle: while True
    goal: Write a loop whose stopping point comes partway through a round.
    why: Sometimes you have to act first, and only then can you tell whether you are finished.
    explanation: |
      `while True:` asks a question that is always true, so the only way out is a `break` or a `return`. That lets you put the exit exactly where it belongs.

      These walkers rest after each stretch, except after the last one.
    tips:
      - Write the line with `break` before you run the cell for the first time.
    snippet: |
      to_go = 12
      while True:
          to_go = to_go - 4
          print("Walked 4 km")
          if to_go <= 0:
              break
          print("  Rest")
      print("At the hut")
    exercise:
      prompt: |
        A snail starts at the foot of a rock that is `height` cm high. Each day it climbs `up` cm, and each night it slides back `down` cm,
        which is less than `up`. Once it **reaches** the top, it stays there.

        Return the number of the day on which it gets there. The first day is day 1, and `height` is at least 1.
      starterCode: |
        def snail_days(height, up, down):
            position = 0
            day = 0
            ...
            return day


        snail_days(10, 3, 2)
      solution: |
        def snail_days(height, up, down):
            position = 0
            day = 0
            while True:
                day = day + 1
                position = position + up
                if position >= height:
                    break
                position = position - down
            return day
      difficulty: hard
      hints:
        - On its last day, does the snail slide back?
        - One round is a day and a night, and the exit lies between the two.
        - In an endless loop, count the day and climb. Leave if the top is reached or passed. Only below that check, slide back.
    check:
      type: cases
      timeoutSeconds: 2
      cases:
        - {call: "snail_days(10, 3, 2)", expected: "8"}
        - {call: "snail_days(4, 5, 1)", expected: "1"}
        - {call: "snail_days(5, 5, 4)", hidden: true}
        - {call: "snail_days(9, 3, 0)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"snail_days({rng.randint(1, 50)}, {rng.randint(4, 8)}, {rng.randint(0, 3)})"
review:
  - id: spreading-news
    title: News travels fast
    outcome: python.while
    exercise:
      prompt: |
        At first, `knowing` people have heard some news, at least one. Every hour that number doubles.
        Return how many hours it takes until at least `town` people know. Use a `while` loop.
      starterCode: |
        def hours_to_spread(knowing, town):
            ...
      solution: |
        def hours_to_spread(knowing, town):
            hours = 0
            while knowing < town:
                knowing = knowing * 2
                hours = hours + 1
            return hours
      difficulty: easy
      hints:
        - How many hours does it take if enough people know already?
        - Keep a counter beside the value that changes, and carry on while the goal is not yet reached.
        - Start the hours at zero. While too few people know, double them and count an hour. Return the hours after the loop.
    check:
      type: cases
      require: [while]
      timeoutSeconds: 2
      cases:
        - {call: "hours_to_spread(1, 100)", expected: "7"}
        - {call: "hours_to_spread(5, 20)", expected: "2"}
        - {call: "hours_to_spread(30, 30)", hidden: true}
      generate: |
        def generate(rng, size):
            return f"hours_to_spread({rng.randint(1, 9)}, {rng.randint(1, 5000)})"
  - id: dice-turn
    title: One turn of a dice game
    outcome: python.while
    exercise:
      prompt: |
        Go through the `rolls` in order and add them to a score. A 3 scores nothing, but the turn goes on.
        A 1 scores nothing and **ends** the turn, keeping the score so far. Return the score.
      starterCode: |
        def turn_score(rolls):
            ...
      solution: |
        def turn_score(rolls):
            score = 0
            for roll in rolls:
                if roll == 1:
                    break
                if roll == 3:
                    continue
                score = score + roll
            return score
      difficulty: medium
      hints:
        - Which roll ends one round, and which ends the whole loop?
        - "`continue` moves on to the next item, while `break` ignores all the remaining ones."
        - In a loop over the rolls, deal with the two special numbers first, and add the roll to the score below them.
    check:
      type: cases
      timeoutSeconds: 2
      cases:
        - {call: "turn_score([4, 3, 6, 1, 5])", expected: "10"}
        - {call: "turn_score([2, 2])", expected: "4"}
        - {call: "turn_score([1, 6])", hidden: true}
        - {call: "turn_score([])", hidden: true}
      generate: |
        def generate(rng, size):
            return f"turn_score({[rng.randint(1, 6) for _ in range(size)]})"
