meta:
  id: cleaning-text
  title: Cleaning up messy text
  outcomes: [text.cleaning]
  prerequisites: [python.strings, python.functions]
  keywords: [clean text, messy data, strip whitespace, extra spaces, split, join, replace, normalize names, accents, unicode, remove punctuation, tidy a contact list]
  level: beginner
  minutes: 35
intro:
  direction: Two hundred people filled in the sign-up form for a street festival, each in their own way. Write small functions that turn what they typed into text you can trust.
  diagram:
    steps:
      - {label: Reveal, detail: Make the invisible characters visible.}
      - {label: Trim, detail: Take off what does not belong.}
      - {label: Standardize, detail: Choose one spelling for each thing.}
      - {label: Compare, detail: Equal things now look equal.}
    runtime:
      - {label: Libraries, detail: 'Only unicodedata, which comes with Python.'}
setup: |
  import unicodedata
sections:
  - id: trim
    title: Trim and compare
    subtitle: The spaces you cannot see
    goal: Compare text regardless of case and surrounding spaces.
    why: To Python, one stray space turns the same address into a second person.
    explanation: |
      `repr(text)` shows text with its quotes, so you can see spaces, tabs (`\t`) and line breaks (`\n`). `strip()`
      takes those off both ends, and `lower()` makes every letter small.

      Text never changes in place. Each method gives you a **new** string, which you can keep, or pass straight to
      the next method.
    tips:
      - Clean both sides of a comparison in the same way.
    snippet: |
      answer = "  YES\n"
      print(repr(answer))
      print(repr(answer.strip()))
      print(repr(answer.strip().lower()))
    exercise:
      prompt: |
        Write `same_email(a, b)`. It returns `True` if the two addresses are the same apart from capitals and
        whitespace at either end, and `False` otherwise. A blank address matches nothing, not even another blank one.
      starterCode: |
        def same_email(a, b):
            ...


        same_email(" Mia@Example.org ", "mia@example.org")
      solution: |
        def same_email(a, b):
            a = a.strip().lower()
            b = b.strip().lower()
            return a == b and a != ""
      difficulty: easy
      hints:
        - What is left of an address that holds only spaces, once it is trimmed?
        - Bring both texts into one standard form first. After that, an ordinary comparison is enough.
        - Trim and lower each parameter, and keep the results. Then require that they are equal and not empty.
    check:
      type: cases
      cases:
        - {call: 'same_email(" Mia@Example.org ", "mia@example.org")', expected: "True"}
        - {call: 'same_email("mia@example.org", "mio@example.org")', expected: "False"}
        - {call: 'same_email(" ", "")', expected: "False"}
        - {call: 'same_email("tom@example.org", "\tTOM@example.org\n")', expected: "True", hidden: true}
        - {call: 'same_email("t om@example.org", "tom@example.org")', expected: "False", hidden: true}
  - id: spaces
    title: Even out the spaces
    subtitle: Split, then join
    goal: Reduce every run of whitespace to one separator.
    why: Pasted text is full of double spaces, tabs and line breaks, and `strip` reaches only the ends.
    explanation: |
      `text.split()` cuts text at every run of whitespace and gives a **list** of the words, such as
      `["face", "painting"]`. `" ".join(words)` does the opposite: it glues the words together, with the text before
      the dot between them.
    tips:
      - Leave the brackets of `split()` empty. `split(" ")` cuts at every single space and leaves empty pieces.
    snippet: |
      typed = "  face   painting\tfor kids "
      words = typed.split()
      print(words)
      print(" ".join(words))
    exercise:
      prompt: |
        Each stall gets a web address. Write `slug(name)`, which returns the name in small letters, with its words
        joined by single hyphens. Every `&` becomes the word `and`, even if it has no spaces around it.
      starterCode: |
        def slug(name):
            ...


        slug("  Hot   Waffles ")
      solution: |
        def slug(name):
            words = name.lower().replace("&", " and ").split()
            return "-".join(words)
      difficulty: easy
      hints:
        - For "Fish&Chips", what has to happen before you cut the text into words?
        - Extra spaces do no harm before a `split`, so a replacement can bring its own.
        - Lower the text and use `replace` to swap the sign for the word with a space on each side. Then split, and join with a hyphen.
    check:
      type: cases
      cases:
        - {call: 'slug("  Hot   Waffles ")', expected: '"hot-waffles"'}
        - {call: 'slug("Fish&Chips")', expected: '"fish-and-chips"'}
        - {call: 'slug("Tea &\tCake & Jam\n")', expected: '"tea-and-cake-and-jam"', hidden: true}
        - {call: 'slug("  ")', expected: '""', hidden: true}
  - id: prefixes
    title: Remove a beginning or an end
    subtitle: What strip really strips
    goal: Take off an exact prefix or suffix.
    why: The method that looks right for this job has a surprise in it.
    explanation: |
      `strip`, `lstrip` (left end) and `rstrip` (right end) accept a string of **characters** to remove.
      `removeprefix` and `removesuffix` remove one **exact piece** of text, if it is there.

      Someone wanted the name of a file without its ending, and chose `rstrip`.
    tips:
      - '`removeprefix` leaves the text alone if it starts differently, so you need no `if`.'
    snippet: |
      print("tickets.csv".rstrip(".csv"))
    exercise:
      predict: {prompt: "What will the example print?"}
      prompt: |
        Stallholders typed their websites in many forms. Write `site_name(address)`. Trim the whitespace and use small
        letters. Then remove a leading `https://` or `http://`, after that a leading `www.`, and finally one `/` at
        the end, wherever these are present.
      starterCode: |
        def site_name(address):
            ...


        site_name("https://www.waffles.example/")
      solution: |
        def site_name(address):
            address = address.strip().lower()
            address = address.removeprefix("https://").removeprefix("http://")
            return address.removeprefix("www.").removesuffix("/")
      difficulty: medium
      hints:
        - What would removing the characters w and dot do to "www.waffles.example"?
        - You want exact pieces removed, and only at the ends. The order matters, since one removal uncovers the next.
        - After trimming and lowering, call `removeprefix` once for each of the three beginnings, and `removesuffix` for the slash.
    check:
      type: cases
      cases:
        - {call: 'site_name("https://www.waffles.example/")', expected: '"waffles.example"'}
        - {call: 'site_name(" HTTP://Tea.example ")', expected: '"tea.example"'}
        - {call: 'site_name("shop.example/menu/")', expected: '"shop.example/menu"', hidden: true}
        - {call: 'site_name("www.wowww.example")', expected: '"wowww.example"', hidden: true}
        - {call: 'site_name("pots.example")', expected: '"pots.example"', hidden: true}
  - id: fields
    title: Take a line apart
    subtitle: Cut once, at the first separator
    goal: Split a label from its value with `partition`.
    why: 'Forms and emails are full of lines such as "Arrival: 10:30".'
    explanation: |
      `line.partition("=")` cuts at the **first** `=` only, and always gives three pieces: what came before, the
      separator, and the rest. Put three names on the left to catch them.

      If the separator is not there, the second and third pieces are empty.
    tips:
      - '`rpartition` cuts at the last separator instead.'
    snippet: |
      before, sign, after = "note = 2 tables = 4 metres".partition("=")
      print(repr(before))
      print(repr(after))
    exercise:
      prompt: |
        Write `value_of(line, label)` for lines such as `"Arrival: 10:30"`. If the text before the first colon is that
        label, return the rest with its ends trimmed. Ignore capitals and surrounding spaces in the line's label. The
        parameter `label` is already clean and in small letters.

        Return `None` if the line has another label, or no colon.
      starterCode: |
        def value_of(line, label):
            ...


        value_of(" Arrival : 10:30 ", "arrival")
      solution: |
        def value_of(line, label):
            name, colon, value = line.partition(":")
            if colon and name.strip().lower() == label:
                return value.strip()
            return None
      difficulty: medium
      hints:
        - Which of the three pieces tells you whether there was a colon at all?
        - Cut once, then clean each piece as it needs. The label is lowered, but the value keeps its capitals.
        - Partition at the colon. If the middle piece is not empty and the cleaned first piece matches, return the trimmed last piece.
    check:
      type: cases
      cases:
        - {call: 'value_of(" Arrival : 10:30 ", "arrival")', expected: '"10:30"'}
        - {call: 'value_of("Stall: Hot Waffles", "arrival")', expected: "None"}
        - {call: 'value_of("arrival", "arrival")', expected: "None"}
        - {call: 'value_of("STALL:Hot Waffles\n", "stall")', expected: '"Hot Waffles"', hidden: true}
        - {call: 'value_of("Notes:", "notes")', expected: '""', hidden: true}
        - {call: 'value_of("Stall size: 3", "stall")', expected: "None", hidden: true}
  - id: unicode
    title: Letters that only look alike
    subtitle: One spelling for every character
    goal: Normalize Unicode text before you compare it.
    why: A name copied from a PDF or a phone can look perfect and still not be found.
    explanation: |
      An `é` can be stored as one character, or as an `e` followed by an accent mark (`\u0301`). There are also wide
      letters, such as `Ａ`, and spaces that are not the usual space.

      `unicodedata.normalize("NFKC", text)` turns these into one standard form. `casefold()` is a more thorough
      `lower()` for comparing: it even turns `ß` into `ss`.

      Both words in the example appear on screen as café.
    tips:
      - Use the normalized text for searching, and keep what the person typed for display.
    snippet: |
      typed = "caf\u00e9"
      pasted = "cafe\u0301"
      print([len(typed), len(pasted), typed == pasted])
    exercise:
      predict: {prompt: "The example prints two lengths and a comparison, as a list. What is it?"}
      prompt: |
        Write `mentions(text, word)`. It returns `True` if `word` occurs anywhere in `text` once both have been
        normalized to NFKC and casefolded, and `False` otherwise.
      starterCode: |
        def mentions(text, word):
            ...


        mentions("Corner CAFE\u0301 stall", "café")
      solution: |
        def mentions(text, word):
            text = unicodedata.normalize("NFKC", text).casefold()
            word = unicodedata.normalize("NFKC", word).casefold()
            return word in text
      difficulty: medium
      hints:
        - Which of the two texts might have come from a PDF?
        - Either might, so both go through the same two steps. The operator `in` looks for one text inside another.
        - For each parameter, normalize first and casefold the result. Then test whether the word is in the text.
    check:
      type: cases
      cases:
        - {call: 'mentions("Corner CAFE\u0301 stall", "café")', expected: "True"}
        - {call: 'mentions("Corner stall", "café")', expected: "False"}
        - {call: 'mentions("Marktstraße 4", "STRASSE")', expected: "True"}
        - {call: 'mentions("bbq and grill", "ＢＢＱ")', expected: "True", hidden: true}
        - {call: 'mentions("Le café", "cafe\u0301")', expected: "True", hidden: true}
        - {call: 'mentions("HAUPTSTRASSE", "straße")', expected: "True", hidden: true}
review:
  - id: clean-price
    title: A typed price
    outcome: text.cleaning
    exercise:
      prompt: |
        Write `clean_price(text)`, which turns a price such as `" $1,250.50 "` into a `float`. There may be whitespace
        at the ends, a dollar sign in front and commas between the thousands. The word `free`, in any capitals, is
        `0.0`.
      starterCode: |
        def clean_price(text):
            ...
      solution: |
        def clean_price(text):
            text = text.strip().lower()
            if text == "free":
                return 0.0
            return float(text.removeprefix("$").replace(",", ""))
      difficulty: medium
      hints:
        - Which characters would `float` stumble over?
        - Replacing something with empty text deletes it everywhere.
        - Trim and lower first, and deal with the special word. Then remove the sign and the commas, and convert.
    check:
      type: cases
      cases:
        - {call: 'clean_price(" $1,250.50 ")', expected: "1250.5"}
        - {call: 'clean_price(" Free ")', expected: "0.0"}
        - {call: 'clean_price("12")', expected: "12.0", hidden: true}
        - {call: 'clean_price("$1,000,000\n")', expected: "1000000.0", hidden: true}
  - id: place-label
    title: Town and country
    outcome: text.cleaning
    exercise:
      prompt: |
        Write `place_label(text)`. The text holds a town, one comma and a country code, with any spacing and capitals.
        Return the town in title case (`title()`) with single spaces, then the code in capitals within brackets.
      starterCode: |
        def place_label(text):
            ...
      solution: |
        def place_label(text):
            town, comma, country = text.partition(",")
            town = " ".join(town.split()).title()
            return f"{town} ({country.strip().upper()})"
      difficulty: medium
      hints:
        - Do the two halves need the same cleaning?
        - Take the text apart first, clean each piece by its own rule, and put them together again.
        - Cut at the comma. Split and rejoin the town's words, trim the code, and build the result with an f-string.
    check:
      type: cases
      cases:
        - {call: 'place_label("  cape   TOWN , za ")', expected: '"Cape Town (ZA)"'}
        - {call: 'place_label("busan,kr")', expected: '"Busan (KR)"'}
        - {call: 'place_label("new\tdelhi,\tIn\n")', expected: '"New Delhi (IN)"', hidden: true}
