meta:
  id: strings
  title: Working with text
  outcomes: [python.strings]
  prerequisites: [python.variables]
  keywords: [string, text, substring, index, slice, upper, lower, strip, replace, find, f-string, format, concatenate]
  level: beginner
  minutes: 30
intro:
  direction: You are on the front desk of a weekend festival. Make badges, tidy what people typed and write neat receipts, all with pieces of text, which Python calls strings.
  diagram:
    steps:
      - {label: Pick, detail: Take a character or a stretch of them.}
      - {label: Tidy, detail: "Trim, change case and replace."}
      - {label: Fill in, detail: Put values into a sentence.}
    runtime:
      - {label: Libraries, detail: None needed.}
sections:
  - id: pick-a-character
    title: Pick a character
    subtitle: Every letter has a position
    goal: Take single characters from a string and join them.
    why: Initials, seat rows and check digits are each one character of a longer text.
    explanation: |
      A **string** is a row of characters in quotes. Square brackets pick one by its **index**, which is how many steps
      it lies from the front. `stage[-1]` counts from the back and gives the last one.

      `+` joins strings, adding nothing between them, and `len(stage)` counts the characters.
    tips:
      - Single and double quotes make the same string. Just end with the kind you began with.
    snippet: |
      stage = "MEADOW"
      print(stage[1])
    exercise:
      predict: {prompt: "Which letter will the example print?"}
      prompt: |
        The first character has index 0. Set `letters` to the first letter of each name, with a full stop after each one.

        `def` and `return` are a frame that lets the check try your line with many names. Replace only the `...`.
      starterCode: |
        def initials(first, second):
            letters = ...
            return letters


        initials("Mina", "Rose")
      solution: |
        def initials(first, second):
            letters = first[0] + "." + second[0] + "."
            return letters
      difficulty: easy
      hints:
        - The answer has four characters. Where does each come from?
        - An index picks one character, and a plus sign joins strings. A full stop in quotes is a string too.
        - Join four pieces in order, the front character of `first`, a full stop, the front character of `second` and another full stop.
    check:
      type: cases
      cases:
        - {call: 'initials("Mina", "Rose")', expected: '"M.R."'}
        - {call: 'initials("Tom", "Eli")', expected: '"T.E."'}
        - {call: 'initials("J", "K")', hidden: true}
        - {call: 'initials("Priya", "Anne")', hidden: true}
  - id: slice-text
    title: Cut out a piece
    subtitle: From here, up to there
    goal: Take part of a string with a slice.
    why: Dates and ticket codes pack several facts into one string.
    explanation: |
      `date[5:7]` is a **slice**: the characters from index 5 up to, but not including, index 7.

      Leave out the first number to start at the front, or the second to run to the end. Negative numbers count from the back,
      so they work whatever the length.
    tips:
      - '`"-" * 3` repeats a string, giving `"---"`.'
    snippet: |
      date = "2026-07-18"
      print("Year:", date[:4])
      print("Month:", date[5:7])
      print("Day:", date[-2:])
    exercise:
      prompt: |
        A receipt must not show a whole card number. Set `masked` to `number` with every character but the **last four**
        replaced by a `*`. Numbers differ in length, and have at least four characters.
      starterCode: |
        def mask(number):
            masked = ...
            return masked


        mask("12345678")
      solution: |
        def mask(number):
            masked = "*" * (len(number) - 4) + number[-4:]
            return masked
      difficulty: medium
      hints:
        - For a number with ten characters, how many stars do you need?
        - Build the two parts separately. A string can be repeated by multiplying, and a slice can start from the back.
        - The number of stars is the length of `number` less four; keep that subtraction in brackets. Join the slice of the last four characters to it.
    check:
      type: cases
      cases:
        - {call: 'mask("12345678")', expected: '"****5678"'}
        - {call: 'mask("904417")', expected: '"**4417"'}
        - {call: 'mask("2580")', hidden: true}
        - {call: 'mask("1212121212")', hidden: true}
      generate: |
        def generate(rng, size):
            return f"mask({''.join(rng.choice('0123456789') for _ in range(size + 4))!r})"
  - id: string-methods
    title: Tidy what people type
    subtitle: Actions attached with a dot
    goal: Clean a string with its methods.
    why: People add stray spaces and capitals, and to Python each version is a different string.
    explanation: |
      A **method** is an action that you attach to a value with a dot.

      | Method | Gives |
      |---|---|
      | `text.upper()`, `text.lower()` | the text in capitals, or in small letters |
      | `text.strip()` | the text without spaces at its ends |
      | `text.replace("a", "b")` | the text with every `a` turned into `b` |

      The example tries to make a band's name louder.
    tips:
      - Methods can be chained. `text.strip().upper()` works from left to right.
    snippet: |
      band = "echo"
      band.upper()
      print(band)
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        A string never changes. A method hands back a **new** one, which is lost unless you store it.

        Set `tag` to a hashtag made from `title`: remove the spaces at its ends, use small letters, turn each remaining space
        into `_`, and put `#` in front.
      starterCode: |
        def hashtag(title):
            tag = ...
            return tag


        hashtag("  Late Night Jazz ")
      solution: |
        def hashtag(title):
            tag = "#" + title.strip().lower().replace(" ", "_")
            return tag
      difficulty: medium
      hints:
        - What would happen to the spaces at the ends if you replaced spaces first?
        - Each method works on the result of the one before, so their order matters.
        - Trim `title`, make it small, and replace its spaces, in that order. Join the hash sign to the front of the result.
    check:
      type: cases
      cases:
        - {call: 'hashtag("  Late Night Jazz ")', expected: '"#late_night_jazz"'}
        - {call: 'hashtag("FOLK")', expected: '"#folk"'}
        - {call: 'hashtag("Day 2 at the Lake   ")', hidden: true}
        - {call: 'hashtag(" open mic")', hidden: true}
  - id: find-and-cut
    title: Find it, then cut
    subtitle: When the position varies
    goal: Slice at a position that you look up first.
    why: In most real text, the part you want does not start at a fixed index.
    explanation: |
      `slot.find(":")` gives the index of the first `:` in `slot`. Keep it in a variable and you can use it in a slice,
      or add to it to step past the mark.

      Make the stage's name longer in the example. The code still works.
    tips:
      - '`find` gives `-1` when the text is not there. To ask only whether it is there, write `":" in slot`.'
    snippet: |
      slot = "Meadow: brass band"
      colon = slot.find(":")
      print("The colon is at", colon)
      print("Stage:", slot[:colon])
      print("Act:", slot[colon + 2:])
    exercise:
      prompt: |
        Each line of the guest list has a role in round brackets somewhere in it, and only one pair of brackets.
        Set `role` to the text between them, without the brackets.
      starterCode: |
        def role_of(line):
            role = ...
            return role


        role_of("Joon (sound crew) arrives Friday")
      solution: |
        def role_of(line):
            opening = line.find("(")
            closing = line.find(")")
            role = line[opening + 1:closing]
            return role
      difficulty: medium
      hints:
        - Which two positions do you need to know before you can cut?
        - A slice includes its start and leaves out its end, so only one of the two positions needs adjusting.
        - Add lines that find each bracket. Slice from one past the opening bracket up to the closing one.
    check:
      type: cases
      cases:
        - {call: 'role_of("Joon (sound crew) arrives Friday")', expected: '"sound crew"'}
        - {call: 'role_of("Priya (DJ)")', expected: '"DJ"'}
        - {call: 'role_of("(guest) Lea")', hidden: true}
        - {call: 'role_of("Tom and Ana(first aid), both days")', hidden: true}
  - id: f-strings
    title: Fill in the blanks
    subtitle: f-strings
    goal: Put values into a sentence, with tidy decimals.
    why: Joining many pieces with `+` gets messy, and it refuses numbers altogether.
    explanation: |
      Put `f` before the opening quote, and Python fills in anything in curly brackets: a variable or a whole calculation.

      After a colon you can say how to show it. `{hours:.1f}` shows one decimal place, and `.2f` would show two.
    tips:
      - If the curly brackets appear in your output, the `f` is missing.
    snippet: |
      name = "Lea"
      shifts = 3
      hours = 10
      print(f"{name} works {shifts} shifts.")
      print(f"That is {hours / shifts:.1f} hours each.")
    exercise:
      prompt: |
        Set `line` to a line of a receipt, such as `3 x lemonade = 7.50`. It shows the `count`, the `item`, and the count times
        the `price`, always with **two** decimal places.
      starterCode: |
        def receipt_line(count, item, price):
            line = ...
            return line


        receipt_line(3, "lemonade", 2.5)
      solution: |
        def receipt_line(count, item, price):
            line = f"{count} x {item} = {count * price:.2f}"
            return line
      difficulty: medium
      hints:
        - Which parts of the line are always the same, and which three are blanks?
        - Everything outside the curly brackets appears as written, spaces included. A blank can hold a calculation and a format.
        - Write an f-string with three blanks. In the last, multiply, then add a colon and the format for two decimal places.
    check:
      type: cases
      cases:
        - {call: 'receipt_line(3, "lemonade", 2.5)', expected: '"3 x lemonade = 7.50"'}
        - {call: 'receipt_line(2, "day pass", 40)', expected: '"2 x day pass = 80.00"'}
        - {call: 'receipt_line(3, "sticker", 1.1)', hidden: true}
        - {call: 'receipt_line(12, "cup", 0.25)', hidden: true}
review:
  - id: turn-the-date
    title: Turn a date around
    outcome: python.strings
    exercise:
      prompt: |
        `date` is a string in the form `"2026-07-18"`: year, month, day. Set `turned` to the same date in the form `"18/07/2026"`.
      starterCode: |
        def day_first(date):
            turned = ...
            return turned
      solution: |
        def day_first(date):
            turned = f"{date[8:]}/{date[5:7]}/{date[:4]}"
            return turned
      difficulty: easy
      hints:
        - At which index does each of the three parts start?
        - A slice stops just before its second number. The dashes take up positions too.
        - Cut out the day, the month and the year with three slices, and put them together in that order with slashes between.
    check:
      type: cases
      cases:
        - {call: 'day_first("2026-07-18")', expected: '"18/07/2026"'}
        - {call: 'day_first("1999-12-01")', expected: '"01/12/1999"'}
      generate: |
        def generate(rng, size):
            return f"day_first('{rng.randint(1950, 2040)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}')"
  - id: email-greeting
    title: A greeting from an address
    outcome: python.strings
    exercise:
      prompt: |
        `email` has one `@`, and may have stray spaces at its ends and capitals anywhere. Set `greeting` to `Hello, `, then the part
        before the `@` in small letters and without the stray spaces, then `!`.
      starterCode: |
        def greet(email):
            greeting = ...
            return greeting
      solution: |
        def greet(email):
            clean = email.strip().lower()
            at = clean.find("@")
            greeting = f"Hello, {clean[:at]}!"
            return greeting
      difficulty: medium
      hints:
        - If you trim the spaces after finding the position, is that position still right?
        - Methods return new strings. Tidy first, store the result, and then search and slice that same string.
        - Keep the trimmed, small-letter address in a variable. Find the at sign in it, slice up to there, and put that in the sentence.
    check:
      type: cases
      cases:
        - {call: 'greet(" Mina@example.com ")', expected: '"Hello, mina!"'}
        - {call: 'greet("front.desk@example.org")', expected: '"Hello, front.desk!"'}
        - {call: 'greet("   TOM7@EXAMPLE.NET")', hidden: true}
        - {call: 'greet("j@example.com")', hidden: true}
