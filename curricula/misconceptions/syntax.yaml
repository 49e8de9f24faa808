misconceptions:
  - id: equals-in-condition
    title: A single = compares two values in a condition
    outcomes: [python.conditions]
    explanation: >-
      One `=` stores a value under a name. Asking whether two values are equal takes two: `==`. A condition has to
      be a question, so Python cannot read this line.
    ko:
      title: 조건에서 = 하나로 두 값을 비교한다
      explanation: '`=` 하나는 값을 저장해요. 두 값이 같은지 물으려면 `==`를 써요. 조건은 질문이어야 하므로 파이썬이 이 줄을 읽지 못해요.'
    detect:
      - detector: equals-in-condition
        weight: 8
    contrast: |
      try:
          compile("if lives = 0: pass", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      lives = 0
      print("right:", lives == 0)
    repair:
      exercise:
        prompt: Make `is_empty` say whether the stock is zero.
        starterCode: |
          def is_empty(stock):
              if stock = 0:
                  return True
              return False
        solution: |
          def is_empty(stock):
              if stock == 0:
                  return True
              return False
        hints:
          - Should this line store something or ask something?
          - Comparing has an operator of its own.
          - '`if colour == "red":` asks whether the colour is red.'
      check:
        type: cases
        cases:
          - call: is_empty(0)
            expected: 'True'
          - call: is_empty(3)
            expected: 'False'
    examples:
      match:
        - |
          def is_empty(stock):
              if not (stock = 0 or stock = None):
                  return True
              return False
        - |
          def is_empty(stock):
              return stock = 0
      noMatch:
        - |
          def is_empty(stock):
              if round(stock, ndigits=0) == 0
                  return True

  - id: colon-assignment
    title: A colon assigns a value to a variable
    outcomes: [python.variables]
    explanation: >-
      Only `=` gives a name a value. A colon after a name is a note about its type, and stores nothing, so the
      name still has no value, or its old one.
    ko:
      title: 콜론(:)으로 변수에 값을 넣는다
      explanation: 이름에 값을 넣는 것은 `=`뿐이에요. 이름 뒤의 콜론은 타입을 적는 메모라서 아무것도 저장하지 않아요.
    detect:
      - detector: annotation-as-value
        weight: 8
      - detector: colon-for-equals
        weight: 6
    contrast: |
      score = 1
      score: 5
      print("after a colon:", score)
      score = 5
      print("after =:", score)
    repair:
      exercise:
        prompt: Make `with_fee` add a fee of 2 to the price.
        starterCode: |
          def with_fee(price):
              fee: 2
              return price + fee
        solution: |
          def with_fee(price):
              fee = 2
              return price + fee
        hints:
          - Does `fee` ever get a value?
          - A colon does not store anything.
          - '`width = 4` stores 4 under `width`.'
      check:
        type: cases
        cases:
          - call: with_fee(10)
            expected: '12'
          - call: with_fee(0)
            expected: '2'
    examples:
      match:
        - |
          def with_fee(price):
              fee, tax: 2, 0
              return price + fee
      noMatch:
        - |
          def with_fee(price):
              fee: int = 3
              return price + fee

  - id: missing-colon
    title: A block header needs no colon
    outcomes: [python.conditions, python.loops, python.functions]
    explanation: >-
      A line that opens a block, with `if`, `else`, `for`, `while`, `def` or `class`, ends in a colon. The colon
      tells Python that the indented lines below belong to it.
    ko:
      title: 블록을 여는 줄에 콜론이 필요 없다
      explanation: >-
        `if`, `else`, `for`, `while`, `def`, `class`로 블록을 여는 줄은 콜론으로 끝나요. 콜론이
        있어야 아래의 들여 쓴 줄이 그 블록에 속해요.
    detect:
      - detector: missing-colon
        weight: 7
    contrast: |
      try:
          compile("if 2 > 1\n    pass", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      if 2 > 1:
          print("right: the block runs")
    repair:
      exercise:
        prompt: Make `is_adult` run.
        starterCode: |
          def is_adult(age):
              if age >= 18
                  return True
              return False
        solution: |
          def is_adult(age):
              if age >= 18:
                  return True
              return False
        hints:
          - How does the first line end, and how does the second?
          - Each line that opens a block ends the same way.
          - '`while fuel > 0:` opens a block.'
      check:
        type: cases
        cases:
          - call: is_adult(18)
            expected: 'True'
          - call: is_adult(9)
            expected: 'False'
    examples:
      match:
        - |
          def is_adult(age)  # in years
              return age >= 18
      noMatch:
        - |
          def is_adult(age):
              if age >= 18: return (True

  - id: function-without-def
    title: A function can be defined without the def keyword
    outcomes: [python.functions]
    explanation: >-
      Without `def` in front, a name followed by brackets is a call, and a call cannot end in a colon. Every
      function definition starts with `def`.
    ko:
      title: def 없이 함수를 정의할 수 있다
      explanation: 앞에 `def`가 없으면 이름과 괄호는 호출로 읽히고, 호출은 콜론으로 끝날 수 없어요. 함수 정의는 항상 `def`로 시작해요.
    detect:
      - detector: missing-def
        weight: 8
    contrast: |
      try:
          compile("greet():\n    pass", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      def greet():
          return "hello"
      print("right:", greet())
    repair:
      exercise:
        prompt: Define `triple` so that it can be called.
        starterCode: |
          triple(n):
              return n * 3
        solution: |
          def triple(n):
              return n * 3
        hints:
          - How does Python tell a definition from a call?
          - One keyword is missing from the first line.
          - '`def half(n):` starts a function named `half`.'
      check:
        type: cases
        cases:
          - call: triple(2)
            expected: '6'
          - call: triple(0)
            expected: '0'
    examples:
      match:
        - |
          function triple(n: int) -> int:
              return n * 3
      noMatch:
        - |
          def triple(n):
              if (n):
                  return n *

  - id: keyword-as-variable
    title: A keyword such as class can be used as a variable name
    outcomes: [python.variables]
    explanation: >-
      Words such as `class`, `def`, `from`, `in` and `lambda` are part of the language, so they cannot name a
      variable or a parameter. Any other word will do.
    ko:
      title: class 같은 예약어를 변수 이름으로 쓸 수 있다
      explanation: '`class`, `def`, `from`, `in`, `lambda`는 언어의 일부라서 변수나 매개변수 이름이 될 수 없어요. 다른 단어를 고르세요.'
    detect:
      - detector: keyword-as-name
        weight: 8
    contrast: |
      try:
          compile("class = 3", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      class_size = 3
      print("right:", class_size)
    repair:
      exercise:
        prompt: 'Make `seats` run: it returns the number of pupils plus one for the teacher.'
        starterCode: |
          def seats(pupils):
              class = pupils + 1
              return class
        solution: |
          def seats(pupils):
              people = pupils + 1
              return people
        hints:
          - Which word does your editor colour differently?
          - Rename the variable everywhere it appears.
          - In place of `from = 1`, write `start = 1`.
      check:
        type: cases
        cases:
          - call: seats(20)
            expected: '21'
          - call: seats(0)
            expected: '1'
    examples:
      match:
        - |
          def seats(class):
              return class + 1
        - |
          def seats(n):
              for class in [n]:
                  if class > 0 and class:
                      return class + 1
      noMatch:
        - |
          class Room
              pass

  - id: else-with-condition
    title: else takes a condition, or "else if" is two words
    outcomes: [python.conditions]
    explanation: >-
      `else` means "in every other case", so it takes no condition. A further branch with its own condition starts
      with the single word `elif`.
    ko:
      title: else에 조건을 붙이거나 else if라고 쓴다
      explanation: '`else`는 나머지 모든 경우라서 조건을 받지 않아요. 조건이 있는 다음 갈래는 `elif` 한 단어로 시작해요.'
    detect:
      - detector: else-with-condition
        weight: 8
    contrast: |
      try:
          compile("if 1 > 2: pass\nelse 2 > 1: pass", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      if 1 > 2:
          pass
      elif 2 > 1:
          print("right: elif has a condition")
    repair:
      exercise:
        prompt: Make `sign` return 1, -1 or 0.
        starterCode: |
          def sign(n):
              if n > 0:
                  return 1
              else if n < 0:
                  return -1
              return 0
        solution: |
          def sign(n):
              if n > 0:
                  return 1
              elif n < 0:
                  return -1
              return 0
        hints:
          - Which line does Python stop at?
          - Python has one word for "else if".
          - '`elif speed < 30:` is a second branch.'
      check:
        type: cases
        cases:
          - call: sign(4)
            expected: '1'
          - call: sign(-4)
            expected: '-1'
          - call: sign(0)
            expected: '0'
    examples:
      match:
        - |
          def sign(n):
              if n > 0:
                  return 1
              else n < 0:
                  return -1
              return 0
      noMatch:
        - |
          def sign(n):
              if n > 0:
                  return 1
              else
                  return -1
              return 0

  - id: foreign-operator
    title: Python has the operators of other languages (&&, ||, !, ++)
    outcomes: [python.conditions, python.numbers]
    explanation: >-
      Python spells logic in words: `and`, `or`, `not`. It counts up with `+= 1`, and compares with `==`, `!=`,
      `<=` and `>=`. This line has an operator that Python does not know.
    ko:
      title: 다른 언어의 연산자(&&, ||, !, ++)를 파이썬에서도 쓴다
      explanation: >-
        파이썬의 논리 연산자는 `and`, `or`, `not`이고, 1을 더할 때는 `+= 1`, 비교할 때는 `==`, `!=`,
        `<=`, `>=`를 써요. 이 줄에는 파이썬에 없는 연산자가 있어요.
    detect:
      - detector: foreign-operator
        weight: 7
    contrast: |
      try:
          compile("True && False", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      print("right:", True and False)
    repair:
      exercise:
        prompt: Make `is_teen` say whether the age is from 13 to 19.
        starterCode: |
          def is_teen(age):
              return age >= 13 && age <= 19
        solution: |
          def is_teen(age):
              return age >= 13 and age <= 19
        hints:
          - How would you say this line aloud?
          - Python uses that very word.
          - '`sunny or warm` is true if either is.'
      check:
        type: cases
        cases:
          - call: is_teen(13)
            expected: 'True'
          - call: is_teen(20)
            expected: 'False'
          - call: is_teen(5)
            expected: 'False'
    examples:
      match:
        - |
          def is_teen(age):
              age++
              return age
      noMatch:
        - |
          def is_teen(age):
              return "&&" +

  - id: indentation-is-decoration
    title: Indentation is only for looks
    outcomes: [python.conditions, python.loops, python.functions]
    explanation: >-
      Indentation is how Python knows which lines belong to a block. The lines under a colon move in by the same
      amount, usually four spaces, and nothing else moves in.
    ko:
      title: 들여쓰기는 보기 좋으라고 하는 것이다
      explanation: 파이썬은 들여쓰기로 블록을 구분해요. 콜론 아래의 줄은 같은 폭(보통 네 칸)으로 들여 쓰고, 그 밖의 줄은 들여 쓰지 않아요.
    detect:
      - error: [IndentationError, TabError]
      - error: SyntaxError
        message: ["'return' outside function", "'break' outside loop"]
    contrast: |
      for n in [1, 2]:
          print("indented, so once per number:", n)
      print("not indented, so once in all")
    repair:
      exercise:
        prompt: Make `square` run.
        starterCode: |
          def square(n):
          return n * n
        solution: |
          def square(n):
              return n * n
        hints:
          - Which lines belong to the function?
          - A body stands four spaces in.
          - Under `if ready:`, the next line starts with four spaces.
      check:
        type: cases
        cases:
          - call: square(3)
            expected: '9'
          - call: square(5)
            expected: '25'
    examples:
      match:
        - |
          def square(n):
              result = n * n
          return result
      noMatch:
        - |
          def square(n):
              return n + n

  - id: assignment-as-equation
    title: Assignment is an equation that works in both directions
    outcomes: [python.variables]
    explanation: >-
      `=` works out what is on its right and stores it under the name on its left. The left side has to be a name
      or a place in a collection, never a calculation.
    ko:
      title: 대입은 양쪽을 바꿔 써도 되는 등식이다
      explanation: '`=`는 오른쪽을 계산해서 왼쪽 이름에 저장해요. 왼쪽에는 계산식이 아니라 이름이 와야 해요.'
    detect:
      - error: SyntaxError
        message: [cannot assign to expression, cannot assign to literal, cannot assign to function call]
        weight: 3
    contrast: |
      try:
          compile("2 + 3 = total", "example", "exec")
      except SyntaxError as error:
          print("wrong:", error.msg)
      total = 2 + 3
      print("right:", total)
    repair:
      exercise:
        prompt: Make `area` return width times height.
        starterCode: |
          def area(width, height):
              width * height = result
              return result
        solution: |
          def area(width, height):
              result = width * height
              return result
        hints:
          - Which side of `=` receives the value?
          - The name goes first.
          - '`speed = distance / hours` stores the quotient.'
      check:
        type: cases
        cases:
          - call: area(2, 3)
            expected: '6'
          - call: area(4, 4)
            expected: '16'
    examples:
      match:
        - |
          def area(width, height):
              6 = result
      noMatch:
        - |
          def area(width, height):
              return width + height
