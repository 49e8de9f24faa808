misconceptions:
  - id: double-equals-assigns
    title: == stores a value
    outcomes: [python.variables]
    explanation: >-
      `==` only asks whether two values are equal. On a line by itself the answer is thrown away and nothing
      changes. Storing takes a single `=`.
    ko:
      title: ==로 값을 저장한다
      explanation: '`==`는 두 값이 같은지 물을 뿐이에요. 한 줄에 혼자 있으면 답이 버려지고 아무것도 바뀌지 않아요. 저장할 때는 `=` 하나를 써요.'
    detect:
      - pattern: $x == $value
        fix: $x = $value
        where:
          x: [<name>, '$_[$_]', $_.$_]
        place: statement
        weight: 6
    contrast: |
      level = 1
      level == 2
      print("after ==:", level)
      level = 2
      print("after =:", level)
    repair:
      exercise:
        prompt: Make `capped` return 100 for anything above 100.
        starterCode: |
          def capped(n):
              if n > 100:
                  n == 100
              return n
        solution: |
          def capped(n):
              if n > 100:
                  n = 100
              return n
        hints:
          - Does the third line change `n`?
          - It asks a question that nobody reads.
          - '`lives = 3` stores 3.'
      check:
        type: cases
        cases:
          - call: capped(250)
            expected: '100'
          - call: capped(7)
            expected: '7'
    examples:
      match:
        - |
          def capped(n):
              top == 100
              return min(n, top)
      noMatch:
        - |
          def capped(n):
              return n == 100

  - id: quoted-variable-name
    title: A variable name in quotes (a string literal) stands for the variable's value
    outcomes: [python.variables, python.strings]
    explanation: >-
      Whatever is in quotes is just those letters, even when a variable has the same name. Python looks a value up
      only for a name without quotes.
    ko:
      title: 따옴표 안의 변수 이름도 변수의 값으로 바뀐다
      explanation: 따옴표 안의 글자는 같은 이름의 변수가 있어도 그냥 글자예요. 파이썬은 따옴표가 없는 이름만 값으로 바꿔요.
    detect:
      - detector: quoted-variable
        weight: 6
      - detector: assigns-to-text
        weight: 6
    contrast: |
      city = "Oslo"
      print("in quotes:", "city")
      print("without:", city)
    repair:
      exercise:
        prompt: Make `doubled` return twice its number.
        starterCode: |
          def doubled(n):
              answer = n * 2
              return "answer"
        solution: |
          def doubled(n):
              answer = n * 2
              return answer
        hints:
          - Is the function returning a number or a word?
          - Quotes turn a name into plain text.
          - With `age = 9`, `age` is 9 and `"age"` is three letters.
      check:
        type: cases
        cases:
          - call: doubled(4)
            expected: '8'
          - call: doubled(1)
            expected: '2'
    examples:
      match:
        - |
          def doubled(n):
              return "n" * 2
        - |
          def doubled(n):
              "n" *= 2
              return n
      noMatch:
        - |
          def doubled(n):
              print("n", n)
              return n * 3

  - id: variable-updates-itself
    title: A variable assigned from an expression updates itself when the variables in it change
    outcomes: [python.variables]
    explanation: >-
      An assignment is worked out once, with the values of that moment. It is not a spreadsheet formula: when a
      variable on its right changes later, the stored result stays as it was.
    ko:
      title: 식으로 만든 변수는 식 안의 변수가 바뀌면 저절로 갱신된다
      explanation: 대입은 그 순간의 값으로 한 번만 계산돼요. 스프레드시트 수식과 달리, 오른쪽 변수가 나중에 바뀌어도 저장된 결과는 그대로예요.
    detect:
      - detector: stale-formula
        weight: 5.5
    contrast: |
      side = 2
      area = side * side
      side = 5
      print("not worked out again:", area)
      area = side * side
      print("worked out again:", area)
    repair:
      exercise:
        prompt: Make `bill` return the cost of all items at 3 each, with the extra ones included.
        starterCode: |
          def bill(count, extra):
              cost = count * 3
              count = count + extra
              return cost
        solution: |
          def bill(count, extra):
              count = count + extra
              cost = count * 3
              return cost
        hints:
          - What is `count` when `cost` is worked out?
          - The order of the lines matters.
          - Set `hours` first, and then `pay = hours * 12`.
      check:
        type: cases
        cases:
          - call: bill(2, 1)
            expected: '9'
          - call: bill(1, 4)
            expected: '15'
    examples:
      match:
        - |
          def bill(count, extra):
              i = 0
              step = i * 3
              for i in range(count):
                  extra += step
              return extra
      noMatch:
        - |
          def bill(count, extra):
              old = count
              count = extra
              extra = old
              return count - extra

  - id: conversion-in-place
    title: int(), float() or str() converts its argument in place
    outcomes: [python.types]
    explanation: >-
      `int(x)`, `float(x)`, `str(x)` and their kin return a new value. `x` itself keeps its value and its type.
      This line does not keep what comes back.
    ko:
      title: int(), float(), str()가 인자 자체를 바꾼다
      explanation: '`int(x)`, `float(x)`, `str(x)`는 새 값을 돌려줄 뿐 `x`의 값과 타입은 그대로예요. 이 줄은 돌려받은 값을 저장하지 않아요.'
    detect:
      - detector: conversion-dropped
        weight: 7
    contrast: |
      age = "7"
      int(age)
      print("thrown away:", age * 2)
      age = int(age)
      print("kept:", age * 2)
    repair:
      exercise:
        prompt: '`next_year` gets a year as text. Make it return the next year as a number.'
        starterCode: |
          def next_year(year):
              int(year)
              return year + 1
        solution: |
          def next_year(year):
              year = int(year)
              return year + 1
        hints:
          - What type is `year` on the last line?
          - The converted value needs a name.
          - '`price = float(price)` keeps the number.'
      check:
        type: cases
        cases:
          - call: next_year("1999")
            expected: '2000'
          - call: next_year("7")
            expected: '8'
    examples:
      match:
        - |
          def next_year(year):
              float(year)
              return year + 1
      noMatch:
        - |
          def next_year(year):
              try:
                  int(year)
              except ValueError:
                  return None
              return 0

  - id: delete-after-use
    title: Variables must be deleted with del after use to free memory
    outcomes: [python.variables, python.scope]
    explanation: >-
      Python frees values by itself when nothing needs them, so there is no need for `del` to tidy up. `del`
      removes the name at once, and here it was needed again or was not there to remove.
    ko:
      title: 메모리를 아끼려면 다 쓴 변수를 del로 지워야 한다
      explanation: 파이썬은 쓰지 않는 값을 스스로 정리하므로 `del`로 치울 필요가 없어요. `del`은 이름을 바로 없애는데, 여기서는 그 이름이 다시 필요했거나 이미 없었어요.
    detect:
      - detector: deleted-name
        weight: 8
    contrast: |
      rate = 2
      del rate
      try:
          print(rate)
      except NameError as error:
          print("wrong:", error)
      rate = 2
      print("right, with no del:", rate)
    repair:
      exercise:
        prompt: Make `scaled` multiply each number by the factor.
        starterCode: |
          def scaled(numbers, factor):
              result = []
              for n in numbers:
                  result.append(n * factor)
                  del factor
              return result
        solution: |
          def scaled(numbers, factor):
              result = []
              for n in numbers:
                  result.append(n * factor)
              return result
        hints:
          - Does `factor` exist in the second round?
          - Nothing here has to be deleted.
          - The variables of a function vanish by themselves when it returns.
      check:
        type: cases
        cases:
          - call: scaled([1, 2], 3)
            expected: '[3, 6]'
          - call: scaled([], 2)
            expected: '[]'
    examples:
      match:
        - |
          def scaled(numbers, factor):
              del numbers
              return numbers
      noMatch:
        - |
          def scaled(numbers, factor):
              del numbers[0]
              return numbers

  - id: name-decides-type
    title: The letters of a variable's name (such as its vowels) decide which type it can hold
    outcomes: [python.variables, python.types]
    explanation: >-
      A name is only a label: any name can hold any type. This line keeps a number as text, which it has no need
      to do, and text does not behave like a number.
    ko:
      title: 변수 이름의 글자(모음 등)가 담을 수 있는 타입을 정한다
      explanation: 이름은 꼬리표일 뿐이라 어떤 이름에든 어떤 타입이든 담을 수 있어요. 이 줄은 숫자를 굳이 문자열로 저장하는데, 문자열은 숫자처럼 동작하지 않아요.
    detect:
      - detector: type-follows-name
        proof: progress
        weight: 2
    contrast: |
      amount = "4"
      print("as text:", amount * 2)
      amount = 4
      print("the same name, as a number:", amount * 2)
    repair:
      exercise:
        prompt: Make `add` return the sum as a number.
        starterCode: |
          def add(x, y):
              ttl = x + y
              answer = str(ttl)
              return answer
        solution: |
          def add(x, y):
              ttl = x + y
              answer = ttl
              return answer
        hints:
          - What type does the caller get?
          - '`answer` may hold a number as well as any other name.'
          - '`age = 30` and `n = "Ada"` are both fine.'
      check:
        type: cases
        cases:
          - call: add(1, 2)
            expected: '3'
          - call: add(5, 5)
            expected: '10'
    examples:
      match:
        - |
          def add(x, y):
              extra = "0"
              ttl = x + y
              return ttl + extra
      noMatch:
        - |
          def add(x, y):
              total = x + y
              answer = str(total)
              return answer

  - id: builtin-name-reused
    title: A variable can share its name with a built-in function that is still needed
    outcomes: [python.variables]
    explanation: >-
      A name means one thing at a time. Once a variable is called `sum`, `list` or `max`, the built-in function of
      that name is hidden, and this line tries to call the variable.
    ko:
      title: 내장 함수와 같은 이름의 변수를 만들어도 그 함수를 쓸 수 있다
      explanation: 이름은 한 번에 한 가지만 가리켜요. 변수 이름을 `sum`, `list`, `max`로 지으면 같은 이름의 내장 함수가 가려져서, 이 줄은 변수를 호출하게 돼요.
    detect:
      - detector: builtin-hidden
        error: TypeError
        message: not callable
        weight: 7
    contrast: |
      def hidden():
          max = 9
          return max(1, 2)
      try:
          hidden()
      except TypeError as error:
          print("wrong:", error)
      print("right:", max(1, 2))
    repair:
      exercise:
        prompt: Make `both_totals` return the sum of each list.
        starterCode: |
          def both_totals(a, b):
              sum = 0
              for n in a:
                  sum += n
              return sum, sum(b)
        solution: |
          def both_totals(a, b):
              return sum(a), sum(b)
        hints:
          - What is `sum` on the last line?
          - Give the variable another name.
          - '`longest = max(lengths)` leaves `max` usable.'
      check:
        type: cases
        cases:
          - call: both_totals([1, 2], [5])
            expected: (3, 5)
          - call: both_totals([], [1, 1])
            expected: (0, 2)
    examples:
      match:
        - |
          def both_totals(list, b):
              return list(b)
      noMatch:
        - |
          def both_totals(a, b):
              sum = 0
              return sum, 0

  - id: addition-before-multiplication
    title: 'Operator precedence: + and - are worked out before * and /'
    outcomes: [python.numbers]
    explanation: >-
      Python multiplies and divides before it adds and subtracts, wherever they stand in the line. A sum or a
      difference that should come first needs brackets around it.
    ko:
      title: '연산자 우선순위: +와 -가 *와 /보다 먼저 계산된다'
      explanation: 파이썬은 위치와 상관없이 곱셈과 나눗셈을 덧셈과 뺄셈보다 먼저 계산해요. 먼저 더하거나 빼려면 괄호로 묶어야 해요.
    detect:
      - detector: sum-before-product
        weight: 4
    contrast: |
      print("no brackets:", 10 + 20 / 2)
      print("brackets:", (10 + 20) / 2)
    repair:
      exercise:
        prompt: Make `midpoint` return the number halfway between the two.
        starterCode: |
          def midpoint(a, b):
              return a + b / 2
        solution: |
          def midpoint(a, b):
              return (a + b) / 2
        hints:
          - Which number gets divided?
          - The addition has to happen first.
          - '`(end - start) * 60` subtracts before it multiplies.'
      check:
        type: cases
        cases:
          - call: midpoint(2, 8)
            expected: '5.0'
          - call: midpoint(10, 20)
            expected: '15.0'
    examples:
      match:
        - |
          def midpoint(a, b):
              return a + (b - a / 2)
      noMatch:
        - |
          def midpoint(a, b):
              return (a + b) / 3

  - id: caret-is-power
    title: ^ raises to a power
    outcomes: [python.numbers]
    explanation: In Python `^` compares the bits of two whole numbers. A power is written with two stars, `**`.
    ko:
      title: ^는 거듭제곱이다
      explanation: 파이썬에서 `^`는 두 정수의 비트를 비교하는 연산이에요. 거듭제곱은 별 두 개, `**`로 써요.
    detect:
      - pattern: $a ^ $b
        fix: $a ** $b
        proof: progress
      - pattern: $a ^ $b
        error: TypeError
        message: "^: 'float'"
    contrast: |
      print("3 ^ 2 is", 3 ^ 2)
      print("3 ** 2 is", 3 ** 2)
    repair:
      exercise:
        prompt: Make `cube` return the third power.
        starterCode: |
          def cube(n):
              return n ^ 3
        solution: |
          def cube(n):
              return n ** 3
        hints:
          - What does `2 ^ 3` give in a cell?
          - The power operator is two characters long.
          - '`5 ** 2` is 25.'
      check:
        type: cases
        cases:
          - call: cube(2)
            expected: '8'
          - call: cube(3)
            expected: '27'
    examples:
      match:
        - |
          def cube(n):
              return (n / 1) ^ 3
      noMatch:
        - |
          def cube(n):
              return n * 3

  - id: division-gives-integer
    title: / gives a whole number when it divides whole numbers
    outcomes: [python.numbers]
    explanation: >-
      `/` always gives a float, even for `4 / 2`. Positions and counts have to be whole numbers, and `//` divides
      to a whole number.
    ko:
      title: 정수끼리 /로 나누면 정수가 나온다
      explanation: '`/`는 `4 / 2`에서도 항상 실수를 돌려줘요. 위치나 개수는 정수여야 하고, 정수 몫은 `//`로 구해요.'
    detect:
      - pattern: $a / $b
        fix: $a // $b
        error: TypeError
        message: [not float, "'float' object cannot be interpreted", slice indices must be]
        weight: 6
      - pattern: $a / $b
        fix: $a // $b
        proof: pass
        weight: 2
    contrast: |
      print("7 / 2 is", 7 / 2)
      print("7 // 2 is", 7 // 2)
    repair:
      exercise:
        prompt: Make `middle` return the middle item.
        starterCode: |
          def middle(items):
              return items[len(items) / 2]
        solution: |
          def middle(items):
              return items[len(items) // 2]
        hints:
          - What is `3 / 2`, and is there such a position?
          - Use the division that drops the fraction.
          - '`9 // 4` is 2.'
      check:
        type: cases
        cases:
          - call: middle([1, 2, 3])
            expected: '2'
          - call: middle([9])
            expected: '9'
    examples:
      match:
        - |
          def middle(items):
              at = len(items) / 2
              return items[at]
      noMatch:
        - |
          def middle(items):
              return sum(items) / 2

  - id: floor-division-keeps-fraction
    title: // divides exactly
    outcomes: [python.numbers]
    explanation: '`//` rounds down and drops the fraction. To keep it, divide with a single `/`.'
    ko:
      title: //는 소수점까지 나눈다
      explanation: '`//`는 내림을 해서 소수 부분을 버려요. 소수 부분이 필요하면 `/` 하나로 나눠요.'
    detect:
      - pattern: $a // $b
        fix: $a / $b
        proof: pass
        weight: 2
    contrast: |
      print("5 // 2 is", 5 // 2)
      print("5 / 2 is", 5 / 2)
    repair:
      exercise:
        prompt: Make `each_pays` return the exact share.
        starterCode: |
          def each_pays(total, people):
              return total // people
        solution: |
          def each_pays(total, people):
              return total / people
        hints:
          - Where did the half go?
          - Python has two divisions.
          - '`1 / 4` is 0.25.'
      check:
        type: cases
        cases:
          - call: each_pays(5, 2)
            expected: '2.5'
          - call: each_pays(9, 4)
            expected: '2.25'
    examples:
      match:
        - |
          def each_pays(total, people):
              share = total // people
              return share
      noMatch:
        - |
          def each_pays(total, people):
              return people // total

  - id: floats-are-exact
    title: Calculations with floats are exact, so == is safe
    outcomes: [python.numbers]
    explanation: >-
      Floats are stored in binary, so most decimals are a tiny bit off, and the errors add up. Ask whether two
      floats are close, with `math.isclose`, and not whether they are equal.
    ko:
      title: 실수 계산은 정확하므로 ==로 비교해도 된다
      explanation: 실수는 이진수로 저장되어 아주 작은 오차가 생겨요. 같은지 묻지 말고 `math.isclose`로 가까운지 물어보세요.
    detect:
      - pattern: $a == $b
        fix: abs($a - $b) < 1e-9
        where:
          a: [$_ + $_, $_ * $_, $_ / $_, $_ - $_, sum($_), <float>]
        proof: pass
        weight: 1
    contrast: |
      import math
      print("==:", 0.1 + 0.2 == 0.3)
      print("isclose:", math.isclose(0.1 + 0.2, 0.3))
    repair:
      exercise:
        prompt: Make `adds_up` say whether the two parts make the whole.
        starterCode: |
          import math
          def adds_up(a, b, whole):
              return a + b == whole
        solution: |
          import math
          def adds_up(a, b, whole):
              return math.isclose(a + b, whole)
        hints:
          - What does `0.1 + 0.2` show?
          - Allow for a tiny difference.
          - '`math.isclose(1.1 * 3, 3.3)` is true.'
      check:
        type: cases
        cases:
          - call: adds_up(0.1, 0.2, 0.3)
            expected: 'True'
          - call: adds_up(0.1, 0.2, 0.4)
            expected: 'False'
    examples:
      match:
        - |
          import math
          def adds_up(a, b, whole):
              return sum([a, b]) == whole
      noMatch:
        - |
          import math
          def adds_up(a, b, whole):
              return a - b == whole

  - id: input-gives-number
    title: input() gives a number when a number is typed
    outcomes: [python.input, python.types]
    explanation: >-
      `input()` always returns text, even if it is all digits. Text cannot be calculated with until `int` or
      `float` has turned it into a number.
    ko:
      title: 숫자를 입력하면 input()이 숫자를 돌려준다
      explanation: '`input()`은 숫자만 입력해도 항상 문자열을 돌려줘요. 계산하려면 먼저 `int`나 `float`로 바꿔야 해요.'
    detect:
      - detector: input-not-converted
        weight: 6
    contrast: |
      typed = "12"  # what input() returns
      print("as text:", typed + typed)
      print("as a number:", int(typed) + int(typed))
    repair:
      exercise:
        prompt: Read a whole number and print the next one.
        starterCode: |
          n = input()
          print(n + 1)
        solution: |
          n = int(input())
          print(n + 1)
        hints:
          - What type is `n`?
          - Convert it before you add.
          - '`height = float(input())` reads a decimal number.'
      check:
        type: output
        stdin:
          - '41'
        expected: '42'
    examples:
      match:
        - |
          n = input()
          print(n * 1 + 1)
      noMatch:
        - |
          n = int(input())
          print(n - 1)
