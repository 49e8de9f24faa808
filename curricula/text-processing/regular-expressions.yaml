meta:
  id: regular-expressions
  title: Finding patterns with regular expressions
  outcomes: [text.regex]
  prerequisites: [python.strings, python.functions]
  keywords: [regular expressions, regex, re module, pattern matching, findall, fullmatch, groups, search and replace, extract numbers from text, validate a format, mask phone numbers]
  level: intermediate
  minutes: 45
intro:
  direction: A help desk's inbox is full of order numbers, sizes and card numbers, buried in ordinary sentences. Describe what they look like, and let Python dig them out.
  diagram:
    steps:
      - {label: Describe, detail: Write the shape of the text as a pattern.}
      - {label: Search, detail: 'Find one match, or all of them.'}
      - {label: Capture, detail: Keep the parts that you need.}
      - {label: Replace, detail: Rewrite each match.}
    runtime:
      - {label: Libraries, detail: 'Only re, which comes with Python.'}
setup: |
  import re
sections:
  - id: findall
    title: Find every match
    subtitle: Search by shape
    goal: Pull pieces out of text with `re.findall`.
    why: You know what an order number looks like, even though you do not know which one is there.
    explanation: |
      In a **pattern**, most characters stand for themselves. A few mean more:

      | Pattern | Matches |
      |---|---|
      | `\d` | one digit |
      | `\w` | one letter, digit or underscore |
      | `\s` | one whitespace character |
      | `+` | one or more of the thing just before it |

      `re.findall(pattern, text)` gives a list of all the pieces that match, from left to right.
    tips:
      - Put an `r` before a pattern's quotes, so that Python leaves the backslashes alone.
    snippet: |
      message = "I ordered 12 mugs, but 3 arrived broken. Please tell @billing."
      print(re.findall(r"\d+", message))
      print(re.findall(r"@\w+", message))
    exercise:
      prompt: |
        An order number is `ORD-` followed by one or more digits. Write `order_numbers(message)`, which returns a list
        of all of them, in order, each with its `ORD-`.
      starterCode: |
        def order_numbers(message):
            ...


        order_numbers("ORD-17 came after 9 days, ORD-2048 never.")
      solution: |
        def order_numbers(message):
            return re.findall(r"ORD-\d+", message)
      difficulty: easy
      hints:
        - Which part of an order number is always the same, and which part varies?
        - Fixed text goes into a pattern as it is, and can be followed by a piece that repeats.
        - Give `findall` a pattern of the three letters, the hyphen and a run of digits, and return what it finds.
    check:
      type: cases
      cases:
        - {call: 'order_numbers("ORD-17 came after 9 days, ORD-2048 never.")', expected: '["ORD-17", "ORD-2048"]'}
        - {call: 'order_numbers("Where are my 2 mugs?")', expected: "[]"}
        - {call: 'order_numbers("(ORD-5),ORD-5; ORD- ORD-x INV-77 ord-3")', expected: '["ORD-5", "ORD-5"]', hidden: true}
  - id: fullmatch
    title: Check a format
    subtitle: Somewhere in it, or all of it
    goal: Validate a whole string with `re.fullmatch`.
    why: A form should reject a mistyped code before anyone tries to use it.
    explanation: |
      `[A-F]` matches one character from a set. `{3}` repeats the thing before it exactly three times, `{2,4}` two
      to four times, and `?` makes it optional.

      `re.search` looks for the pattern **anywhere** in the text. `re.fullmatch` needs it to cover the **whole**
      text. Both give a match object or `None`, and `bool(...)` turns that into `True` or `False`.
    tips:
      - A dot matches almost any character. For a real dot, write `\.` instead.
    snippet: |
      pin = "123456"
      print([bool(re.search(r"\d{4}", pin)), bool(re.fullmatch(r"\d{4}", pin))])
    exercise:
      predict: {prompt: "The example tests a six-digit text against a four-digit pattern in two ways. Which list does it print?"}
      prompt: |
        A voucher code is two to four capital letters (A to Z), an optional hyphen, and exactly three digits, with
        nothing before or after, not even a line break. Write `is_voucher(text)`, which returns `True` or `False`.
      starterCode: |
        def is_voucher(text):
            ...


        is_voucher("SALE-250")
      solution: |
        def is_voucher(text):
            return bool(re.fullmatch(r"[A-Z]{2,4}-?\d{3}", text))
      difficulty: medium
      hints:
        - What are the three parts of a code, and how often may each occur?
        - Each part is a character or a set, followed by its count. The match has to cover the whole text.
        - Write the set of capitals with a range count, the hyphen marked as optional, then digits with an exact count. Turn the result of `fullmatch` into a boolean.
    check:
      type: cases
      cases:
        - {call: 'is_voucher("SALE-250")', expected: "True"}
        - {call: 'is_voucher("XY100")', expected: "True"}
        - {call: 'is_voucher("SALE-2500")', expected: "False"}
        - {call: 'is_voucher("A-100")', expected: "False", hidden: true}
        - {call: 'is_voucher("SUPER-100")', expected: "False", hidden: true}
        - {call: 'is_voucher("ab-100")', expected: "False", hidden: true}
        - {call: 'is_voucher("AB--100")', expected: "False", hidden: true}
        - {call: 'is_voucher("AB-10")', expected: "False", hidden: true}
        - call: 'is_voucher("AB-100\n")'
          expected: "False"
          hidden: true
          message: A line break after the code must be refused. A `$` lets one through, but `re.fullmatch` does not.
  - id: groups
    title: Capture the parts
    subtitle: Brackets mark what to keep
    goal: Read parts of a match with groups.
    why: You rarely want the whole match. You want the numbers inside it.
    explanation: |
      Round brackets make a **group**. After `found = re.search(...)`, `found.group(1)` is the text that the first
      pair matched, and `found.group(2)` the second. Groups are always text, so convert them with `int` to
      calculate.

      `*` means zero or more, so `\s*` allows any spacing, or none.
    tips:
      - Test the result with `if` before you ask for a group. `None` has no groups.
    snippet: |
      found = re.search(r"(\d+) of (\d+)", "Only 2 of 5 boxes came.")
      if found:
          print("Missing:", int(found.group(2)) - int(found.group(1)))
    exercise:
      prompt: |
        Customers give rug sizes as `120x80` or `120 x 80`: two whole numbers around a small `x`, with any number of
        spaces on either side of it. Write `rug_area(message)`, which returns the two numbers of the first size
        multiplied together, or `None` if there is no size.
      starterCode: |
        def rug_area(message):
            ...


        rug_area("Do you have 2 rugs in 120x80?")
      solution: |
        def rug_area(message):
            found = re.search(r"(\d+)\s*x\s*(\d+)", message)
            if found is None:
                return None
            return int(found.group(1)) * int(found.group(2))
      difficulty: medium
      hints:
        - Which parts of a size do you need afterwards, and which only help to find it?
        - Put a group around each number, and allow optional whitespace between the parts.
        - Search once and leave early if nothing was found. Otherwise convert both groups and multiply.
    check:
      type: cases
      cases:
        - {call: 'rug_area("Do you have 2 rugs in 120x80?")', expected: "9600"}
        - {call: 'rug_area("60 x 90, or else 70 x 100")', expected: "5400"}
        - {call: 'rug_area("The box had 3 rugs")', expected: "None"}
        - {call: 'rug_area("5  x7")', expected: "35", hidden: true}
        - {call: 'rug_area("2 x large")', expected: "None", hidden: true}
  - id: greedy
    title: How far does a match reach?
    subtitle: Greedy and lazy
    goal: Match the text between two markers.
    why: Quotes and tags come in pairs, and a pattern has to know which closing one you mean.
    explanation: |
      `.` matches any character except a line break, so `.+` can match nearly anything. When there is a choice, `+`
      and `*` take as **much** as they can. With a question mark after them, as in `.+?`, they take as **little** as
      they can.

      If a pattern has one group, `findall` gives just the text of that group.
    tips:
      - Square and round brackets are special in patterns. To match real ones, put a backslash before each.
    snippet: |
      note = 'She wants "red" or "blue" today'
      print(re.findall(r'"(.+)"', note))
    exercise:
      predict: {prompt: "Which list will the example print?"}
      prompt: |
        Staff put labels in square brackets in a subject line. Write `labels(subject)`, which returns a list of the
        texts inside the brackets, in order and without the brackets. A label is never empty, and can hold any
        characters but square brackets and line breaks.
      starterCode: |
        def labels(subject):
            ...


        labels("[urgent] Broken mug [2nd try]")
      solution: |
        def labels(subject):
            return re.findall(r"\[(.+?)\]", subject)
      difficulty: medium
      hints:
        - With two labels on a line, at which closing bracket should the first match stop?
        - A lazy repeat stops at the first chance. Real square brackets have to be escaped.
        - Between an escaped opening and closing bracket, put a group that lazily matches any characters.
    check:
      type: cases
      cases:
        - {call: 'labels("[urgent] Broken mug [2nd try]")', expected: '["urgent", "2nd try"]'}
        - {call: 'labels("Thank you")', expected: "[]"}
        - {call: 'labels("[a][b-c!] (d) [open")', expected: '["a", "b-c!"]', hidden: true}
  - id: sub
    title: Rewrite the matches
    subtitle: Search and replace, with a memory
    goal: Replace matches with `re.sub`, reusing parts of them.
    why: One line can reformat every date, or hide every card number, in a thousand messages.
    explanation: |
      `re.sub(pattern, replacement, text)` returns the text with every match replaced. In the replacement, `\1`
      stands for the first group and `\2` for the second.

      `\b` matches the edge of a word or number. It keeps a pattern from matching in the middle of a longer one.
    tips:
      - The replacement has backslashes too, so it also needs the `r`.
    snippet: |
      re.sub(r"\b(\d{2})/(\d{2})/(\d{4})\b", r"\3-\2-\1", "Sent 03/11/2025, due 10/11/2025.")
    exercise:
      prompt: |
        Write `hide_cards(message)`. A card number is four blocks of exactly four digits, with one space or one hyphen
        between blocks. Replace each with `****` followed directly by its last block, and keep all other text.

        If the first or the last block has more than four digits, it is not a card number.
      starterCode: |
        def hide_cards(message):
            ...


        hide_cards("Charge 1111-2222-3333-4444, please.")
      solution: |
        def hide_cards(message):
            return re.sub(r"\b\d{4}[ -]\d{4}[ -]\d{4}[ -](\d{4})\b", r"****\1", message)
      difficulty: hard
      hints:
        - Which part of a card number has to survive?
        - A set can offer a choice of two separators, a group keeps the last block, and word edges rule out longer numbers.
        - Write the four blocks with a separator set between them and an edge at each end. Group only the last, and refer to it after the stars.
    check:
      type: cases
      cases:
        - {call: 'hide_cards("Charge 1111-2222-3333-4444, please.")', expected: '"Charge ****4444, please."'}
        - {call: 'hide_cards("Order 2048 of 2025")', expected: '"Order 2048 of 2025"'}
        - {call: 'hide_cards("1111 2222 3333 4444 or 5555-6666 7777-8888")', expected: '"****4444 or ****8888"', hidden: true}
        - {call: 'hide_cards("Parcel 91111-2222-3333-4444")', expected: '"Parcel 91111-2222-3333-4444"', hidden: true}
        - {call: 'hide_cards("1111-2222-3333-44449")', expected: '"1111-2222-3333-44449"', hidden: true}
        - {call: 'hide_cards("1111/2222/3333/4444")', expected: '"1111/2222/3333/4444"', hidden: true}
review:
  - id: colour-code
    title: A colour code
    outcome: text.regex
    exercise:
      prompt: |
        A colour code is `#` followed by exactly six characters, each a digit or a letter from a to f, small or
        capital. Write `is_colour(text)`, which returns `True` if the whole text is one, and `False` otherwise.
      starterCode: |
        def is_colour(text):
            ...
      solution: |
        def is_colour(text):
            return bool(re.fullmatch(r"#[0-9a-fA-F]{6}", text))
      difficulty: easy
      hints:
        - Which characters are allowed after the sign, and how many?
        - One set can hold several ranges, and a count in braces repeats it.
        - Use `fullmatch` with the sign, a set of three ranges and a count, and convert the result to a boolean.
    check:
      type: cases
      cases:
        - {call: 'is_colour("#1a2B3c")', expected: "True"}
        - {call: 'is_colour("#12345g")', expected: "False"}
        - {call: 'is_colour("#1234567")', expected: "False", hidden: true}
        - {call: 'is_colour("#fff")', expected: "False", hidden: true}
        - {call: 'is_colour("123456")', expected: "False", hidden: true}
        - {call: 'is_colour("#FF0099")', expected: "True", hidden: true}
  - id: film-length
    title: How long is the film?
    outcome: text.regex
    exercise:
      prompt: |
        Write `film_minutes(text)`. It finds the first length written like `2h 15m` or `2h15m` (the space is optional)
        and returns it in minutes, or `None` if there is none. Both parts must be there.
      starterCode: |
        def film_minutes(text):
            ...
      solution: |
        def film_minutes(text):
            found = re.search(r"(\d+)h ?(\d+)m", text)
            if found is None:
                return None
            return int(found.group(1)) * 60 + int(found.group(2))
      difficulty: medium
      hints:
        - Which two pieces of the match do you need as numbers?
        - Groups capture them as text, and `search` gives `None` when nothing fits.
        - Put each run of digits in a group before its letter, with an optional space between. Check the result before converting.
    check:
      type: cases
      cases:
        - {call: 'film_minutes("Screen 4, 2h 15m")', expected: "135"}
        - {call: 'film_minutes("Starts at 8h")', expected: "None"}
        - {call: 'film_minutes("10h5m or 1h 1m")', expected: "605", hidden: true}
  - id: calm-down
    title: Fewer exclamation marks
    outcome: text.regex
    exercise:
      prompt: |
        Write `calm(text)`, which replaces every run of exclamation marks with a single one, and removes any spaces
        directly before that run.
      starterCode: |
        def calm(text):
            ...
      solution: |
        def calm(text):
            return re.sub(r" *!+", "!", text)
      difficulty: easy
      hints:
        - What exactly is the piece of text that should be swapped for one mark?
        - One repeat means zero or more, and another means one or more.
        - Call `re.sub` with a pattern of optional spaces followed by at least one mark.
    check:
      type: cases
      cases:
        - {call: 'calm("Help !!! It broke!!")', expected: '"Help! It broke!"'}
        - {call: 'calm("All  fine.")', expected: '"All  fine."'}
        - {call: 'calm("Now   ! Why??")', expected: '"Now! Why??"', hidden: true}
