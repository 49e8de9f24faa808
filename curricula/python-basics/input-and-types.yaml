meta:
  id: input-and-types
  title: Input and types
  outcomes: [python.input, python.types]
  prerequisites: [python.strings, python.numbers]
  keywords: [input, user input, keyboard, ask the user, data types, type conversion, casting, int, float, str, TypeError, ValueError]
  level: beginner
  minutes: 30
intro:
  direction: Build the self-service kiosk of a swimming pool. It asks questions, turns the typed answers into numbers, and replies.
  diagram:
    steps:
      - {label: Ask, detail: Wait for someone to type.}
      - {label: Convert, detail: Turn their text into a number.}
      - {label: Reply, detail: Calculate and put the answer into words.}
    runtime:
      - {label: Libraries, detail: None needed.}
      - {label: Keyboard, detail: "When a box appears under a cell, type in it and press Enter."}
sections:
  - id: text-or-number
    title: Text or number?
    subtitle: Every value has a type
    outcomes: [python.types]
    goal: Turn digits in a string into a number.
    why: Whatever comes from a form or a file arrives as text, even when it looks like a number.
    explanation: |
      A value's **type** decides what you can do with it. `12` is an `int`, a whole number. `1.5` is a `float`.
      `"12"` is a `str`, a string that happens to hold digits. `type(value)` tells you which you have.

      `int("12")` **converts** the string and gives the number 12. The example, which counts swimmers, does not use it.
    tips:
      - '`int("twelve")` raises a `ValueError`, because that text does not spell a number in digits.'
    snippet: |
      morning = "20"
      evening = "15"
      print(morning + evening)
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        On strings, `+` joins and `*` repeats. A booking form gives the numbers of `adults` and `children` as **strings**.
        Adults pay 6 and children 4. Mend the middle line so that `cost` is the right **number**.

        `def` and `return` are a frame that lets the check try your line with many bookings.
      starterCode: |
        def booking_cost(adults, children):
            cost = adults * 6 + children * 4
            return cost


        booking_cost("2", "3")
      solution: |
        def booking_cost(adults, children):
            cost = int(adults) * 6 + int(children) * 4
            return cost
      difficulty: easy
      hints:
        - Run the cell. Why are there six twos in the answer?
        - Convert before you calculate. Converting the finished result is too late.
        - On the middle line, turn each of the two strings into a whole number before it is multiplied.
    check:
      type: cases
      cases:
        - {call: 'booking_cost("2", "3")', expected: "24"}
        - {call: 'booking_cost("1", "0")', expected: "6"}
      generate: |
        def generate(rng, size):
            return f"booking_cost('{rng.randint(0, 15)}', '{rng.randint(0, 30)}')"
  - id: back-to-text
    title: Floats, and back to text
    subtitle: Conversion goes every way
    outcomes: [python.types]
    goal: Move between `str`, `float` and `int`.
    why: You calculate with numbers, but signs and labels are made of text.
    explanation: |
      `float("27.5")` reads a number with a decimal point. `str(27.5)` goes the other way, which you need before joining with `+`,
      because `"Water: " + 27.5` raises a `TypeError`. An f-string does that step for you.

      `int` also accepts a float. See what it does with this water temperature.
    tips:
      - '`int("27.5")` raises a `ValueError`. Text with a decimal point has to go through `float`.'
    snippet: |
      water = float("27.9")
      print("Water: " + str(int(water)))
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        `int` cuts off the decimals. It does not round.

        A sensor sends the pool's depth in metres as a string such as `"1.25"`. Set `sign` to a string with the depth in
        centimetres, rounded to the **nearest** whole number and followed by ` cm`.
      starterCode: |
        def depth_sign(reading):
            sign = ...
            return sign


        depth_sign("1.25")
      solution: |
        def depth_sign(reading):
            centimetres = round(float(reading) * 100)
            sign = str(centimetres) + " cm"
            return sign
      difficulty: medium
      hints:
        - Which type do you have at the start, which do you need for multiplying, and which at the end?
        - Go from text to a float, calculate, and go back to text. Floats are slightly inexact, so cutting off decimals can lose a centimetre.
        - Convert the reading to a float, multiply by a hundred and use `round`. Then make that a string with the unit after it.
    check:
      type: cases
      cases:
        - {call: 'depth_sign("1.25")', expected: '"125 cm"'}
        - {call: 'depth_sign("2")', expected: '"200 cm"'}
        - {call: 'depth_sign("1.15")', expected: '"115 cm"'}
        - {call: 'depth_sign("0.908")', hidden: true}
        - {call: 'depth_sign("1.802")', hidden: true}
  - id: ask-a-question
    title: Ask a question
    subtitle: The program waits for you
    outcomes: [python.input]
    goal: Read what someone types and use it.
    why: With input, people can use your program without ever seeing its code.
    explanation: |
      `input("Your stroke? ")` shows the question, waits until someone types a line and presses Enter, and hands back that line.
      Store it in a variable, or it is lost.

      The example uses a ready-made answer so that it runs straight away. Remove the `#` and the space at the start of its second line to be asked for real.
    tips:
      - A cell that shows `[*]` may be waiting for you. No other cell can run until you answer in its box.
    snippet: |
      stroke = "butterfly"
      # stroke = input("Your stroke? ")
      print(f"Lane 2 is free for {stroke}.")
    exercise:
      prompt: |
        Ask for the swimmer's name with `input`, once, in any words you like. Set `label` to `Locker of ` and then the name in
        capitals, without spaces at its ends. If they type `mina`, the label is `"Locker of MINA"`.

        When you run the cell, you type the answer. The check types its own.
      starterCode: |
        def locker_label():
            name = ...
            label = ...
            return label


        locker_label()
      solution: |
        def locker_label():
            name = input("Your name? ")
            label = "Locker of " + name.strip().upper()
            return label
      difficulty: easy
      hints:
        - The frame's brackets are empty this time. Where will the name come from?
        - What `input` hands back is an ordinary string, so all the string methods work on it.
        - On the first line, store the answer to your question. On the second, trim it, put it in capitals and join it to the fixed words.
    check:
      type: cases
      stdin: [mina]
      cases:
        - {call: "locker_label()", stdin: [mina], expected: '"Locker of MINA"'}
        - {call: "locker_label()", stdin: ["  Tom "], hidden: true, message: "People sometimes type spaces around their name."}
        - {call: "locker_label()", stdin: ["Ana Lea"], hidden: true}
  - id: ask-for-a-number
    title: Ask for a number
    subtitle: Input is always text
    outcomes: [python.input, python.types]
    goal: Calculate with typed answers.
    why: Forgetting to convert is the most common mistake in programs that ask questions.
    explanation: |
      `input` gives a **string** even when someone types digits, so convert it before you calculate: `int` for things you count,
      `float` for things you measure.

      You can do both steps on one line, as in `int(input("Lengths? "))`. The inner brackets run first.
    tips:
      - Each `input` reads one line. For two answers, ask twice.
    snippet: |
      typed = "30"
      # typed = input("How many lengths? ")
      print(type(typed))
      lengths = int(typed)
      print(type(lengths))
      print(f"You swam {lengths * 25} metres.")
    exercise:
      prompt: |
        Ask two questions, in this order: the price of one ticket, which may have decimals, and then the number of tickets.
        Set `total` to their cost, as a number. Typing `4.5` and then `3` gives `13.5`.
      starterCode: |
        def ticket_total():
            ...
            total = ...
            return total


        ticket_total()
      solution: |
        def ticket_total():
            price = float(input("Price of a ticket? "))
            tickets = int(input("How many? "))
            total = price * tickets
            return total
      difficulty: medium
      hints:
        - Which of the two answers might have a decimal point?
        - Each answer needs its own `input` and its own conversion.
        - Read the price and convert it to a float, then read the count and convert it to a whole number. Multiply the two for `total`.
    check:
      type: cases
      stdin: ["4.5", "3"]
      cases:
        - {call: "ticket_total()", stdin: ["4.5", "3"], expected: "13.5"}
        - {call: "ticket_total()", stdin: ["6", "12"], hidden: true}
        - {call: "ticket_total()", stdin: ["3.25", "2"], hidden: true}
  - id: one-answer-two-numbers
    title: One answer, two numbers
    subtitle: Cut first, then convert
    outcomes: [python.input, python.types]
    goal: Get numbers out of an answer that holds more than digits.
    why: People write times and sizes their own way, with marks and units in them.
    explanation: |
      `int("25x10")` fails, because of the `x`. Use your string tools first: find the mark, slice out each side,
      and convert the pieces one by one.
    tips:
      - '`int` does not mind a zero in front or spaces around the digits. `int(" 05")` is 5.'
    snippet: |
      size = "25x10"
      # size = input("Size of the pool? ")
      mark = size.find("x")
      length = int(size[:mark])
      width = int(size[mark + 1:])
      print(f"{length * width} square metres of water")
    exercise:
      prompt: |
        The pool closes at 21:00. Ask once for the time now, which is typed like `9:05` or `19:30` and is never after closing.
        Set `left` to the number of minutes until closing. Typing `19:30` gives `90`.
      starterCode: |
        def minutes_left():
            ...
            left = ...
            return left


        minutes_left()
      solution: |
        def minutes_left():
            time = input("What time is it? ")
            colon = time.find(":")
            now = int(time[:colon]) * 60 + int(time[colon + 1:])
            left = 21 * 60 - now
            return left
      difficulty: hard
      hints:
        - How many minutes after midnight is 19:30? And 21:00?
        - Times are easy to subtract once both are in minutes. The hour may have one digit or two, so look for the colon.
        - Read the answer, find the colon, and convert the slices on each side. Turn them into minutes since midnight and subtract that from closing time in minutes.
    check:
      type: cases
      stdin: ["19:30"]
      cases:
        - {call: "minutes_left()", stdin: ["19:30"], expected: "90"}
        - {call: "minutes_left()", stdin: ["9:05"], hidden: true, message: "The hour may have just one digit."}
        - {call: "minutes_left()", stdin: ["21:00"], hidden: true}
        - {call: "minutes_left()", stdin: ["20:47"], hidden: true}
review:
  - id: next-birthday
    title: Next birthday
    outcome: python.input
    exercise:
      prompt: |
        Ask for a name, and then for an age in whole years. Set `message` to a sentence like `"Joon will be 13 next year."`,
        which is the answer when someone types `Joon` and then `12`.
      starterCode: |
        def birthday_message():
            ...
            message = ...
            return message
      solution: |
        def birthday_message():
            name = input("Name? ")
            age = int(input("Age? "))
            message = f"{name} will be {age + 1} next year."
            return message
      difficulty: easy
      hints:
        - Which of the two answers do you have to calculate with?
        - Both answers arrive as strings. An f-string can hold text and numbers together.
        - Read the name, then read and convert the age. Build the sentence with the name and the age plus one.
    check:
      type: cases
      stdin: [Joon, "12"]
      cases:
        - {call: "birthday_message()", stdin: [Joon, "12"], expected: '"Joon will be 13 next year."'}
        - {call: "birthday_message()", stdin: [Priya, "99"], hidden: true}
        - {call: "birthday_message()", stdin: [Bo, "0"], hidden: true}
  - id: next-ticket
    title: The next ticket in the queue
    outcome: python.types
    exercise:
      prompt: |
        A queue ticket is a string of one letter and then a number, such as `"B41"`. Set `following` to the next ticket:
        the same letter, with the number one higher.
      starterCode: |
        def next_ticket(ticket):
            following = ...
            return following
      solution: |
        def next_ticket(ticket):
            following = ticket[0] + str(int(ticket[1:]) + 1)
            return following
      difficulty: medium
      hints:
        - Which part of the ticket do you need as a number, and only for a moment?
        - You can only add to a number, and only join strings, so one piece has to be converted there and back.
        - Slice off everything after the letter, convert it and add one. Turn that into a string and join it to the letter.
    check:
      type: cases
      cases:
        - {call: 'next_ticket("B41")', expected: '"B42"'}
        - {call: 'next_ticket("A9")', expected: '"A10"'}
      generate: |
        def generate(rng, size):
            return f"next_ticket('{rng.choice('ABCD')}{rng.randint(1, 300)}')"
  - id: parcel-weight
    title: A weight with its unit
    outcome: python.types
    exercise:
      prompt: |
        A scale shows a string such as `"2,5 kg"`, with a comma for the decimal point, or `"3 kg"`.
        Set `weight` to the number of kilograms, as a float.
      starterCode: |
        def kilograms(shown):
            weight = ...
            return weight
      solution: |
        def kilograms(shown):
            weight = float(shown.replace("kg", "").replace(",", "."))
            return weight
      difficulty: medium
      hints:
        - Which characters would stop Python from reading this as a number?
        - "`float` wants digits and a full stop. Replacing something with an empty string removes it."
        - Remove the unit and turn the comma into a full stop, then convert what remains.
    check:
      type: cases
      cases:
        - {call: 'kilograms("2,5 kg")', expected: "2.5"}
        - {call: 'kilograms("3 kg")', expected: "3.0"}
        - {call: 'kilograms("12,75 kg")', hidden: true}
        - {call: 'kilograms("0,125 kg")', hidden: true}
