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
        문자열은 바뀌지 않습니다. `upper`, `lower`, `replace`, `strip`, `split` 같은 메서드는 새
        값을 돌려줄 뿐입니다. 이 줄은 그 값을 저장하지 않아서 결과가 사라집니다.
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
          new: []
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

  - id: sorted-in-place
    title: sorted() or reversed() changes the list in place
    outcomes: [python.lists]
    explanation: >-
      `sorted(...)` and `reversed(...)` give you something new and leave the list they were given alone. This line
      throws the new value away, so the order is what it was before.
    ko:
      title: sorted()나 reversed()가 원래 리스트를 바꾼다
      explanation: '`sorted(...)`와 `reversed(...)`는 새 값을 돌려주고 원래 리스트는 그대로 둡니다. 이 줄은 새 값을 버리므로 순서가 바뀌지 않습니다.'
    detect:
      - pattern: sorted($x, $*rest)
        fix: $x = sorted($x, $*rest)
        place: statement
        weight: 7
      - pattern: reversed($x)
        fix: $x = $x[::-1]
        place: statement
        weight: 7
    contrast: |
      ages = [30, 10, 20]
      sorted(ages)
      print("thrown away:", ages)
      ages = sorted(ages)
      print("kept:", ages)
    repair:
      exercise:
        prompt: Make `cheapest_two` return the two lowest prices, lowest first.
        starterCode: |
          def cheapest_two(prices):
              sorted(prices)
              return prices[:2]
        solution: |
          def cheapest_two(prices):
              prices = sorted(prices)
              return prices[:2]
        hints:
          - Is `prices` any different after the second line?
          - '`sorted` returns a new list. Keep it.'
          - '`names = sorted(names)` keeps the sorted names.'
      check:
        type: cases
        cases:
          - call: cheapest_two([9, 2, 5])
            expected: '[2, 5]'
          - call: cheapest_two([4, 8, 1, 3])
            expected: '[1, 3]'
    examples:
      match:
        - |
          def cheapest_two(prices):
              reversed(prices)
              return prices[:2]
      noMatch:
        - |
          def cheapest_two(prices):
              prices.sort()
              return prices[:1]

  - id: list-method-returns-list
    title: list.sort(), append() or extend() returns the changed list
    outcomes: [python.lists]
    explanation: >-
      Methods that change a list, such as `sort`, `append`, `extend`, `insert` and `remove`, do it in place and
      return `None`. This line uses that `None` as if it were the list.
    ko:
      title: list.sort(), append(), extend()가 바뀐 리스트를 돌려준다
      explanation: >-
        `sort`, `append`, `extend`, `insert`, `remove`는 리스트를 직접 바꾸고 `None`을
        돌려줍니다. 이 줄은 그 `None`을 리스트처럼 쓰고 있습니다.
    detect:
      - pattern: $x.append($y)
        place: value
    contrast: |
      pets = ["cat"]
      print("append returns:", pets.append("dog"))
      print("the list itself:", pets)
    repair:
      exercise:
        prompt: Make `with_guest` return the list with the guest added at its end.
        starterCode: |
          def with_guest(names, guest):
              names = names.append(guest)
              return names
        solution: |
          def with_guest(names, guest):
              names.append(guest)
              return names
        hints:
          - What does `append` give back?
          - The list is already changed by the call, so there is nothing to assign.
          - '`scores.sort()` stands on a line by itself, and then `scores` is sorted.'
      check:
        type: cases
        cases:
          - call: with_guest(["Al"], "Bo")
            expected: "['Al', 'Bo']"
          - call: with_guest([], "Cy")
            expected: "['Cy']"
    examples:
      match:
        - |
          def with_guest(names, guest):
              return names.append(guest)
      noMatch:
        - |
          def with_guest(names, guest):
              names.append(names)
              return guest

  - id: print-instead-of-return
    title: print returns a value from a function
    outcomes: [python.functions]
    explanation: '`print` only shows a value. The caller gets what follows `return`.'
    ko:
      title: print가 함수의 값을 돌려준다
      explanation: '`print`는 값을 보여 줄 뿐입니다.'
    detect:
      - pattern: |
          def $f($*_):
              $*_
              print($x)
    contrast: print(print(1))
    repair:
      exercise:
        prompt: Make `double` return twice its number.
        starterCode: |
          def double(n):
              print(n * 2)
        solution: |
          def double(n):
              return n * 2
        hints:
          - What does the caller get?
          - Use `return`.
          - '`return n + 1`'
      check:
        type: cases
        cases:
          - call: double(2)
            expected: '4'
    examples:
      match:
        - |
          def double(n):
              print(n + n)
      noMatch:
        - |
          def double(n):
              return n
