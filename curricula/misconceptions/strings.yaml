misconceptions:
  - id: string-method-in-place
    title: String methods (upper, lower, replace, strip, split) change the string in place
    outcomes: [python.strings, text.cleaning]
    explanation: >-
      A string never changes. Methods such as `upper`, `lower`, `replace`, `strip` and `split` hand back a new
      value and leave the old string as it was. Nothing on this line keeps that new value, so it is lost.
    ko:
      title: 문자열 메서드(upper, lower, replace, strip, split)가 원래 문자열을 바꾼다
      explanation: >-
        문자열은 바뀌지 않아요. `upper`, `lower`, `replace`, `strip`, `split` 같은 메서드는 새
        값을 돌려줄 뿐이에요. 이 줄은 그 값을 저장하지 않아서 결과가 사라져요.
    detect:
      - pattern: $s.$method($*args)
        fix: $s = $s.$method($*args)
        where:
          method: [upper, lower, strip, lstrip, rstrip, split, splitlines, title, capitalize, swapcase, casefold,
                removeprefix, removesuffix, zfill]
        place: statement
        weight: 7
      - pattern: $s.replace($old, $new, $*rest)
        fix: $s = $s.replace($old, $new, $*rest)
        unless:
          s: [os]
        place: statement
        weight: 7
    contrast: |
      word = "quiet"
      word.upper()
      print("thrown away:", word)
      word = word.upper()
      print("kept:", word)
    repair:
      exercise:
        prompt: Make `shout` return its text in capitals.
        starterCode: |
          def shout(text):
              text.upper()
              return text
        solution: |
          def shout(text):
              text = text.upper()
              return text
        hints:
          - Where does the result of `text.upper()` go?
          - The method makes a new string, which needs a name.
          - To trim a name you would write `name = name.strip()`.
      check:
        type: cases
        cases:
          - call: shout("hey")
            expected: "'HEY'"
          - call: shout("Go on")
            expected: "'GO ON'"
    examples:
      match:
        - |
          def shout(text):
              text.strip()
              return text
      noMatch:
        - |
          def shout(text):
              return text.lower()

  - id: text-plus-number
    title: + joins text and a number
    outcomes: [python.strings, python.types]
    explanation: >-
      `+` joins two texts or adds two numbers, and will not guess with one of each. Turn the number into text with
      `str` or an f-string, or the text into a number with `int`.
    ko:
      title: +로 문자열과 숫자를 이을 수 있다
      explanation: '`+`는 문자열끼리 잇거나 숫자끼리 더할 뿐, 둘을 섞지 못해요. `str`이나 f-문자열로 숫자를 문자열로 바꾸거나, `int`로 문자열을 숫자로 바꾸세요.'
    detect:
      - error: TypeError
        message:
          - can only concatenate str (not "int")
          - can only concatenate str (not "float")
          - "+: 'int' and 'str'"
          - "+: 'float' and 'str'"
          - "+=: 'int' and 'str'"
        weight: 2
    contrast: |
      try:
          "Room " + 4
      except TypeError as error:
          print("wrong:", error)
      print("right:", "Room " + str(4))
    repair:
      exercise:
        prompt: Make `label` return text such as `Seat 12`.
        starterCode: |
          def label(number):
              return "Seat " + number
        solution: |
          def label(number):
              return "Seat " + str(number)
        hints:
          - What types stand on each side of `+`?
          - Both sides have to be text.
          - '`f"Page {page}"` puts a number into text.'
      check:
        type: cases
        cases:
          - call: label(12)
            expected: "'Seat 12'"
          - call: label(3)
            expected: "'Seat 3'"
    examples:
      match:
        - |
          def label(number):
              return number + " Seat"
      noMatch:
        - |
          def label(number):
              return "Seat" + str(number)

  - id: braces-without-f
    title: Braces fill in values in any string, without the f prefix
    outcomes: [python.strings]
    explanation: >-
      Braces are filled in only in an f-string, which has an `f` just before its opening quote. In other strings
      they are ordinary characters.
    ko:
      title: f가 없어도 중괄호에 값이 채워진다
      explanation: 중괄호는 따옴표 앞에 `f`가 붙은 f-문자열에서만 값으로 바뀌어요. 보통 문자열에서는 그냥 글자예요.
    detect:
      - detector: braces-without-f
        weight: 6
    contrast: |
      name = "Mina"
      print("Hi {name}")
      print(f"Hi {name}")
    repair:
      exercise:
        prompt: Make `welcome` put the name into its greeting.
        starterCode: |
          def welcome(name):
              return "Welcome, {name}!"
        solution: |
          def welcome(name):
              return f"Welcome, {name}!"
        hints:
          - What does the function return now?
          - One letter is missing before the quote.
          - '`f"{count} left"` fills in `count`.'
      check:
        type: cases
        cases:
          - call: welcome("Jo")
            expected: "'Welcome, Jo!'"
          - call: welcome("Li")
            expected: "'Welcome, Li!'"
    examples:
      match:
        - |
          def welcome(name):
              return "Hi {name}!"
      noMatch:
        - |
          def welcome(name):
              return "Hi {name}".format(name=name)

  - id: string-item-assignment
    title: One item of a string or tuple can be replaced by assignment
    outcomes: [python.strings, python.tuples]
    explanation: >-
      Strings and tuples cannot be changed once they are made. Build a new one from the pieces that you want, and
      give it the name.
    ko:
      title: 문자열이나 튜플의 한 항목을 대입으로 바꿀 수 있다
      explanation: 문자열과 튜플은 만든 뒤에 바꿀 수 없어요. 필요한 조각으로 새것을 만들어 이름에 넣으세요.
    detect:
      - error: TypeError
        message: ["'str' object does not support item", "'tuple' object does not support item"]
        weight: 4
      - error: AttributeError
        message:
          - "'tuple' object has no attribute 'append'"
          - "'tuple' object has no attribute 'remove'"
          - "'tuple' object has no attribute 'sort'"
          - "'str' object has no attribute 'append'"
        weight: 4
    contrast: |
      word = "cat"
      try:
          word[0] = "b"
      except TypeError as error:
          print("wrong:", error)
      print("right:", "b" + word[1:])
    repair:
      exercise:
        prompt: Make `masked` return the word with a star for its first letter.
        starterCode: |
          def masked(word):
              word[0] = "*"
              return word
        solution: |
          def masked(word):
              return "*" + word[1:]
        hints:
          - Can a string be changed?
          - Join a star to the rest of the word.
          - '`word[:-1] + "!"` swaps the last letter.'
      check:
        type: cases
        cases:
          - call: masked("key")
            expected: "'*ey'"
          - call: masked("a")
            expected: "'*'"
    examples:
      match:
        - |
          def masked(word):
              word.append("*")
              return word
      noMatch:
        - |
          def masked(word):
              letters = list(word)
              letters[0] = "*"
              return letters

  - id: chain-right-to-left
    title: Chained method calls run from right to left
    outcomes: [python.strings, text.cleaning]
    explanation: >-
      A chain of calls runs from left to right: each method works on what the one before it returned. Here a step
      comes too late to help the step on its left.
    ko:
      title: 이어 쓴 메서드 호출은 오른쪽에서 왼쪽으로 실행된다
      explanation: 이어 쓴 호출은 왼쪽부터 실행되고, 각 메서드는 바로 앞 메서드의 결과에 적용돼요. 여기서는 먼저 해야 할 단계가 뒤에 있어요.
    detect:
      - pattern: $x.$first($*a).$second($*b)
        fix: $x.$second($*b).$first($*a)
        proof: pass
        weight: 3
      - pattern: $x.$first($*a).$second($*b).$third($*c)
        fix: $x.$third($*c).$second($*b).$first($*a)
        proof: pass
        weight: 3
      - pattern: $x.$first($*a).$second($*b)
        fix: $x.$second($*b).$first($*a)
        where:
          first: [count, find, index, split, startswith, endswith, isdigit, isalpha]
          second: [lower, upper, strip, replace]
        error: AttributeError
        weight: 5
    contrast: |
      print("replace, then lower:", "A-a".replace("a", "o").lower())
      print("lower, then replace:", "A-a".lower().replace("a", "o"))
    repair:
      exercise:
        prompt: Make `censor` return the text in lower case, with every `x` or `X` turned into `*`.
        starterCode: |
          def censor(text):
              return text.replace("x", "*").lower()
        solution: |
          def censor(text):
              return text.lower().replace("x", "*")
        hints:
          - Which method sees the capital `X`?
          - The call nearest to `text` runs first.
          - '`line.strip().startswith("#")` trims before it looks.'
      check:
        type: cases
        cases:
          - call: censor("Xbox")
            expected: "'*bo*'"
          - call: censor("OK")
            expected: "'ok'"
    examples:
      match:
        - |
          def censor(text):
              return text.count("x").lower()
      noMatch:
        - |
          def censor(text):
              return text.lower().replace("x", "")
