misconceptions:
  - id: print-instead-of-return
    title: print returns a value from a function
    outcomes: [python.functions]
    explanation: >-
      `print` shows a value on the screen and then it is gone. The code that called the function gets only what
      follows `return`, and gets `None` if there is nothing.
    ko:
      title: print가 함수의 값을 돌려준다
      explanation: '`print`는 값을 화면에 보여 줄 뿐이에요. 함수를 부른 코드는 `return` 뒤의 값만 받고, 그것이 없으면 `None`을 받아요.'
    detect:
      - detector: print-for-return
        weight: 6
    contrast: |
      def shows():
          print(5)
      def gives():
          return 5
      print("from print:", shows())
      print("from return:", gives())
    repair:
      exercise:
        prompt: Make `minutes` give its caller the number of minutes.
        starterCode: |
          def minutes(hours):
              print(hours * 60)
        solution: |
          def minutes(hours):
              return hours * 60
        hints:
          - What does the caller get back?
          - Hand the value over in place of showing it.
          - '`def half(n): return n / 2`'
      check:
        type: cases
        cases:
          - call: minutes(2)
            expected: '120'
          - call: minutes(1) + 5
            expected: '65'
    examples:
      match:
        - |
          def minutes(hours):
              return print("Minutes:", hours * 60)
      noMatch:
        - |
          def minutes(hours):
              print(hours)
              return hours * 6

  - id: value-returned-automatically
    title: A function gives back its last value without a return statement
    outcomes: [python.functions]
    explanation: >-
      A function does not hand over what it worked out unless `return` says so. This one ends without a `return`,
      so its caller gets `None`.
    ko:
      title: return이 없어도 함수가 마지막 값을 돌려준다
      explanation: '`return`이 없으면 함수는 계산한 값을 넘겨주지 않아요. 이 함수는 `return` 없이 끝나므로 부른 쪽은 `None`을 받아요.'
    detect:
      - detector: no-return
        proof: progress
        weight: 1
    contrast: |
      def silent():
          answer = 42
      def telling():
          answer = 42
          return answer
      print("without return:", silent())
      print("with return:", telling())
    repair:
      exercise:
        prompt: Make `perimeter` give back its result.
        starterCode: |
          def perimeter(side):
              length = side * 4
        solution: |
          def perimeter(side):
              length = side * 4
              return length
        hints:
          - What becomes of `length` when the function ends?
          - One more line hands it to the caller.
          - A function that works out `total` ends with `return total`.
      check:
        type: cases
        cases:
          - call: perimeter(2)
            expected: '8'
          - call: perimeter(5)
            expected: '20'
    examples:
      match:
        - |
          def perimeter(side):
              side * 4
      noMatch:
        - |
          def perimeter(side):
              return side * 3

  - id: code-after-return-runs
    title: Code after a return statement is still executed
    outcomes: [python.functions]
    explanation: >-
      `return` ends the function on the spot. The lines below it in the same block never run, so whatever they
      should do has to happen before it.
    ko:
      title: return 뒤의 코드도 실행된다
      explanation: '`return`은 그 자리에서 함수를 끝내요. 같은 블록의 아래 줄은 실행되지 않으므로, 필요한 일은 그 전에 해야 해요.'
    detect:
      - detector: code-after-return
        weight: 6
    contrast: |
      def demo():
          print("above return: runs")
          return
          print("below return: never runs")
      demo()
    repair:
      exercise:
        prompt: Make `with_tip` return the bill plus 5.
        starterCode: |
          def with_tip(bill):
              return bill
              bill += 5
        solution: |
          def with_tip(bill):
              bill += 5
              return bill
        hints:
          - Does the last line ever run?
          - '`return` comes last.'
          - First `name = name.strip()`, and then `return name`.
      check:
        type: cases
        cases:
          - call: with_tip(20)
            expected: '25'
          - call: with_tip(0)
            expected: '5'
    examples:
      match:
        - |
          def with_tip(bill):
              return bill
              print("done")
      noMatch:
        - |
          def with_tip(bill):
              return bill
              pass

  - id: return-waits-for-condition
    title: A return depends on a condition that is checked after it, in unreachable code
    outcomes: [python.functions, python.conditions]
    explanation: >-
      This `return` runs as soon as it is reached, so the `if` below it is never tested. A condition controls only
      the lines that are indented under it.
    ko:
      title: return은 그 뒤에 쓴 조건에 따라 실행된다
      explanation: 이 `return`은 도달하는 즉시 실행되므로 아래의 `if`는 검사되지 않아요. 조건은 그 아래에 들여 쓴 줄만 제어해요.
    detect:
      - detector: condition-after-return
        weight: 7
    contrast: |
      def too_late(n):
          return "big"
          if n > 9:
              pass
      def in_time(n):
          if n > 9:
              return "big"
          return "small"
      print(too_late(1), in_time(1))
    repair:
      exercise:
        prompt: Make `postage` return 0 for orders of 50 or more, and 4 otherwise.
        starterCode: |
          def postage(order):
              return 0
              if order >= 50:
                  pass
              return 4
        solution: |
          def postage(order):
              if order >= 50:
                  return 0
              return 4
        hints:
          - Is the `if` ever reached?
          - Ask first, and return under the question.
          - '`if not items:` with `return None` indented below it.'
      check:
        type: cases
        cases:
          - call: postage(10)
            expected: '4'
          - call: postage(50)
            expected: '0'
    examples:
      match:
        - |
          def postage(order):
              return 0
              if order >= 50:
                  print("free")
              return 4
      noMatch:
        - |
          def postage(order):
              if order > 50:
                  return 0
              if order:
                  return 4

  - id: result-stored-automatically
    title: A function's return value is stored automatically in a variable named result
    outcomes: [python.functions]
    explanation: >-
      A call does not put its value into any variable by itself. The call above this line stands alone, so its
      value was lost, and this name was never given one. Keep a value with `=`.
    ko:
      title: 함수의 반환값은 result라는 변수에 저절로 저장된다
      explanation: 호출은 값을 어떤 변수에도 저절로 넣지 않아요. 위의 호출은 혼자 있어서 값이 사라졌고, 이 이름에는 값이 없어요. `=`로 저장하세요.
    detect:
      - detector: result-never-stored
        weight: 9
    contrast: |
      def five():
          return 5
      five()
      print("after a bare call, is there a name kept_five?", "kept_five" in dir())
      kept_five = five()
      print("assigned:", kept_five)
    repair:
      exercise:
        prompt: Make `quadruple` work by doubling twice.
        starterCode: |
          def double(n):
              return n * 2
          def quadruple(n):
              double(n)
              return result * 2
        solution: |
          def double(n):
              return n * 2
          def quadruple(n):
              result = double(n)
              return result * 2
        hints:
          - Which line gives `result` a value?
          - Catch what `double` returns.
          - '`size = len(word)` keeps what `len` returns.'
      check:
        type: cases
        cases:
          - call: quadruple(1)
            expected: '4'
          - call: quadruple(3)
            expected: '12'
    examples:
      match:
        - |
          def quadruple(n):
              return n * 4
          quadruple(2)
          print(result)
      noMatch:
        - |
          def double(n):
              return n * 2
          def quadruple(n):
              print(n)
              return result * 2

  - id: return-propagates
    title: A value returned by an inner call is passed on automatically by the calling function
    outcomes: [python.functions, design.recursion]
    explanation: >-
      `return` hands a value back one step, to the line that made the call. This line does nothing with it, so it
      stops here. The calling function has to use the value or return it in turn.
    ko:
      title: 안쪽 호출의 반환값은 바깥 함수를 거쳐 저절로 전달된다
      explanation: '`return`은 값을 한 단계, 호출한 줄까지만 돌려줘요. 이 줄은 그 값으로 아무것도 하지 않아요. 부른 함수가 그 값을 쓰거나 다시 `return`해야 해요.'
    detect:
      - detector: result-not-passed-on
        weight: 5.5
    contrast: |
      def inner():
          return 7
      def drops():
          inner()
      def passes_on():
          return inner()
      print("dropped:", drops())
      print("passed on:", passes_on())
    repair:
      exercise:
        prompt: Make `tile_area` give back the area of a square tile.
        starterCode: |
          def area(w, h):
              return w * h
          def tile_area(side):
              area(side, side)
        solution: |
          def area(w, h):
              return w * h
          def tile_area(side):
              return area(side, side)
        hints:
          - Who receives what `area` returns?
          - Each function needs a `return` of its own.
          - '`def shout(s): return louder(s)`'
      check:
        type: cases
        cases:
          - call: tile_area(3)
            expected: '9'
          - call: tile_area(2)
            expected: '4'
    examples:
      match:
        - |
          def tile_area(side, done=False):
              if done:
                  return side
              tile_area(side * side, True)
      noMatch:
        - |
          def area(w, h):
              return w * h
          def tile_area(side):
              return area(side, 2)

  - id: local-visible-outside
    title: Variables defined inside a function are accessible outside it
    outcomes: [python.scope, python.functions]
    explanation: >-
      A variable made inside a function exists only there, and only during the call. This line is outside that
      function. To get a value out, return it and store what the call gives.
    ko:
      title: 함수 안에서 만든 변수를 함수 밖에서도 쓸 수 있다
      explanation: 함수 안에서 만든 변수는 그 함수 안에서, 호출되는 동안만 존재해요. 이 줄은 그 함수 밖에 있어요. 값을 꺼내려면 `return`하고 호출 결과를 저장하세요.
    detect:
      - detector: local-used-outside
        weight: 8.5
    contrast: |
      def make():
          only_inside = 3
          return only_inside
      kept = make()
      try:
          print(only_inside)
      except NameError as error:
          print("wrong:", error)
      print("right:", kept)
    repair:
      exercise:
        prompt: Make `gross` return the price plus its tax.
        starterCode: |
          def work_out_tax(price):
              tax = price // 10
          def gross(price):
              work_out_tax(price)
              return price + tax
        solution: |
          def work_out_tax(price):
              return price // 10
          def gross(price):
              tax = work_out_tax(price)
              return price + tax
        hints:
          - In which function does `tax` live?
          - Return it from one, and store it in the other.
          - '`n = count_words(text)` brings a value out of a function.'
      check:
        type: cases
        cases:
          - call: gross(100)
            expected: '110'
          - call: gross(20)
            expected: '22'
    examples:
      match:
        - |
          def gross(price):
              total = price * 1.1
          gross(5)
          print(total)
      noMatch:
        - |
          def gross(price):
              return price + tax

  - id: assignment-reaches-outer-variable
    title: Assigning inside a function changes the outer variable of the same name
    outcomes: [python.scope]
    explanation: >-
      Assigning to a name in a function makes a new local variable, and hides the outer one in the whole function.
      Pass the value in and return the new one, or declare the name `global` or `nonlocal`.
    ko:
      title: 함수 안에서 대입하면 같은 이름의 바깥 변수가 바뀐다
      explanation: 함수 안에서 대입하면 새 지역 변수가 생겨 바깥 변수를 가려요. 값을 인자로 받아 새 값을 돌려주거나, `global` 또는 `nonlocal`로 선언하세요.
    detect:
      - detector: assigns-outer-name
    contrast: |
      level = 1
      def sets_local():
          level = 2
      def returns_new():
          return 2
      sets_local()
      print("assigned inside:", level)
      level = returns_new()
      print("returned:", level)
    repair:
      exercise:
        prompt: Make `visit` count its calls in `visits`, and return the count.
        starterCode: |
          visits = 0
          def visit():
              visits += 1
              return visits
        solution: |
          visits = 0
          def visit():
              global visits
              visits += 1
              return visits
        hints:
          - Which `visits` does the function see?
          - Tell Python that you mean the outer one.
          - '`global score` on the first line of a function lets it assign `score`.'
      check:
        type: cases
        cases:
          - call: visit()
            expected: '1'
          - call: visit()
            expected: '2'
    examples:
      match:
        - |
          visits = 0
          def visit():
              visits = visits + 1
              return visits
      noMatch:
        - |
          visits = 0
          def visit():
              return visits

  - id: parameter-must-be-reassigned
    title: A parameter must be given a value inside the function (reassigned or read with input) before use
    outcomes: [python.functions]
    explanation: >-
      A parameter already holds the value that the caller passed. This line replaces it before it has been used,
      so the function ignores what it was given.
    ko:
      title: 매개변수는 함수 안에서 다시 값을 넣어야 쓸 수 있다
      explanation: 매개변수에는 호출할 때 넘긴 값이 이미 들어 있어요. 이 줄은 그 값을 쓰기도 전에 덮어써서, 함수가 받은 값을 무시하게 돼요.
    detect:
      - detector: parameter-overwritten
        weight: 7
    contrast: |
      def overwrites(n):
          n = 1
          return n * 2
      def uses(n):
          return n * 2
      print("overwritten:", overwrites(50))
      print("used:", uses(50))
    repair:
      exercise:
        prompt: Make `days` work for any number of weeks.
        starterCode: |
          def days(weeks):
              weeks = 2
              return weeks * 7
        solution: |
          def days(weeks):
              return weeks * 7
        hints:
          - What is `weeks` just before the second line?
          - The call has already filled it in.
          - In `def greet(name):`, `name` is ready to use on the first line.
      check:
        type: cases
        cases:
          - call: days(3)
            expected: '21'
          - call: days(2)
            expected: '14'
    examples:
      match:
        - |
          def days(weeks):
              weeks = int(input())
              return weeks * 7
      noMatch:
        - |
          def days(weeks):
              weeks = weeks + 1
              return weeks * 7

  - id: call-without-parentheses
    title: A function is called without parentheses
    outcomes: [python.functions]
    explanation: >-
      The name of a function, alone, is the function itself, and nothing runs. Round brackets make the call, with
      the arguments inside them, or empty if there are none.
    ko:
      title: 괄호 없이도 함수가 호출된다
      explanation: 함수 이름만 쓰면 함수 자체를 가리킬 뿐 실행되지 않아요. 소괄호를 붙여야 호출되고, 인자는 그 안에 넣어요. 인자가 없어도 빈 괄호가 필요해요.
    detect:
      - detector: function-not-called
        weight: 6
      - detector: call-by-juxtaposition
        weight: 6
    contrast: |
      print("without brackets:", "hi".upper)
      print("with brackets:", "hi".upper())
    repair:
      exercise:
        prompt: Make `tidy` return the text without spaces at its ends.
        starterCode: |
          def tidy(text):
              return text.strip
        solution: |
          def tidy(text):
              return text.strip()
        hints:
          - Does the function return text or a method?
          - Something has to make `strip` run.
          - '`name.title()` calls the method.'
      check:
        type: cases
        cases:
          - call: tidy(" a ")
            expected: "'a'"
          - call: tidy("b ")
            expected: "'b'"
    examples:
      match:
        - |
          def tidy(text):
              return text[:len text]
      noMatch:
        - |
          def tidy(text):
              return sorted(text, key=len)

  - id: call-with-square-brackets
    title: A function is called with square brackets, like indexing a list
    outcomes: [python.functions]
    explanation: >-
      Square brackets take an item out of a collection, and a function has no items. A call puts its arguments in
      round brackets.
    ko:
      title: 함수를 리스트 인덱싱처럼 대괄호로 호출한다
      explanation: 대괄호는 모음에서 항목을 꺼낼 때 쓰는데 함수에는 항목이 없어요. 호출할 때는 인자를 소괄호에 넣어요.
    detect:
      - detector: call-with-brackets
        weight: 8
    contrast: |
      try:
          len["abc"]
      except TypeError as error:
          print("wrong:", error)
      print("right:", len("abc"))
    repair:
      exercise:
        prompt: Make `oldest` return the highest age.
        starterCode: |
          def oldest(ages):
              return max[ages]
        solution: |
          def oldest(ages):
              return max(ages)
        hints:
          - Is `max` a list?
          - Calls use other brackets.
          - '`sum(prices)` calls `sum`.'
      check:
        type: cases
        cases:
          - call: oldest([3, 9])
            expected: '9'
          - call: oldest([4])
            expected: '4'
    examples:
      match:
        - |
          def oldest(ages):
              ages.append[0]
              return ages
      noMatch:
        - |
          def oldest(ages: list[int]):
              return ages[0]

  - id: default-made-each-call
    title: A default list or dictionary is made afresh for each call
    outcomes: [python.arguments]
    explanation: >-
      A default value is made once, when the function is defined. Every call that relies on it gets the same
      object, with whatever earlier calls put in. Use `None` as the default and make the new one inside.
    ko:
      title: 기본값 리스트나 딕셔너리는 호출할 때마다 새로 만들어진다
      explanation: 기본값은 함수를 정의할 때 한 번만 만들어져서, 이전 호출이 넣은 내용이 그대로 남아요. 기본값을 `None`으로 두고 함수 안에서 새로 만드세요.
    detect:
      - detector: shared-default
        proof: progress
    contrast: |
      def shared(x, bag=[]):
          bag.append(x)
          return bag
      def fresh(x, bag=None):
          return (bag or []) + [x]
      shared(1), fresh(1)
      print("second call:", shared(2), fresh(2))
    repair:
      exercise:
        prompt: Make `order` start from an empty basket when none is given.
        starterCode: |
          def order(item, basket=[]):
              basket.append(item)
              return basket
        solution: |
          def order(item, basket=None):
              if basket is None:
                  basket = []
              basket.append(item)
              return basket
        hints:
          - What is in the basket at the second call?
          - Make the list inside the function.
          - 'With `seen=None`, start with `if seen is None: seen = set()`.'
      check:
        type: cases
        cases:
          - call: order("tea")
            expected: "['tea']"
          - call: order("jam")
            expected: "['jam']"
    examples:
      match:
        - |
          def order(item, basket=[]):
              basket += [item]
              return basket
      noMatch:
        - |
          def order(item, basket=[]):
              return basket + [item, item]

  - id: recursion-changes-arguments
    title: Parameters change by themselves in a recursive call
    outcomes: [design.recursion]
    explanation: >-
      A recursive call gets exactly the arguments that you write. This one passes on the same values that decide
      when to stop, so it never gets nearer to the end. Each call needs a smaller problem.
    ko:
      title: 재귀 호출에서는 매개변수가 저절로 바뀐다
      explanation: 재귀 호출은 적어 준 인자를 그대로 받아요. 이 호출은 멈춤을 결정하는 값을 그대로 넘기므로 끝에 가까워지지 않아요. 호출마다 더 작은 문제를 넘겨야 해요.
    detect:
      - detector: recursion-stands-still
        weight: 8
    contrast: |
      def stuck(n):
          return 0 if n == 0 else stuck(n)
      def moving(n):
          return 0 if n == 0 else moving(n - 1)
      try:
          stuck(3)
      except RecursionError as error:
          print("wrong:", error)
      print("right:", moving(3))
    repair:
      exercise:
        prompt: Make `power_of_two` return 2 to the power `n`.
        starterCode: |
          def power_of_two(n):
              if n == 0:
                  return 1
              return 2 * power_of_two(n)
        solution: |
          def power_of_two(n):
              if n == 0:
                  return 1
              return 2 * power_of_two(n - 1)
        hints:
          - What is `n` in the second call?
          - Move it one step towards the base case.
          - '`length(items[1:])` passes a shorter list.'
      check:
        type: cases
        cases:
          - call: power_of_two(3)
            expected: '8'
          - call: power_of_two(0)
            expected: '1'
    examples:
      match:
        - |
          def power_of_two(n, value=1):
              if n == 0:
                  return value
              return power_of_two(n, value * 2)
      noMatch:
        - |
          def power_of_two(n):
              if n == 0:
                  return 1
              return 3 * power_of_two(n - 1)

  - id: recursion-stops-itself
    title: Recursion stops by itself, without a base case
    outcomes: [design.recursion]
    explanation: >-
      This function calls itself on every path, so no call can ever finish. It needs a smallest case that it
      answers directly.
    ko:
      title: 재귀는 종료 조건이 없어도 저절로 멈춘다
      explanation: 이 함수는 언제나 자기 자신을 호출하므로 어떤 호출도 끝나지 못해요. 바로 답할 수 있는 가장 작은 경우가 필요해요.
    detect:
      - detector: no-base-case
        weight: 7
    contrast: |
      def endless(n):
          return endless(n - 1)
      def ending(n):
          return "done" if n == 0 else ending(n - 1)
      try:
          endless(3)
      except RecursionError as error:
          print("wrong:", error)
      print("right:", ending(3))
    repair:
      exercise:
        prompt: Make `triangle` return 1 + 2 + ... + `n`.
        starterCode: |
          def triangle(n):
              return n + triangle(n - 1)
        solution: |
          def triangle(n):
              if n == 0:
                  return 0
              return n + triangle(n - 1)
        hints:
          - What happens when `n` reaches 0?
          - Answer that case without another call.
          - '`if not items: return 0` ends a recursion over a list.'
      check:
        type: cases
        cases:
          - call: triangle(3)
            expected: '6'
          - call: triangle(0)
            expected: '0'
    examples:
      match:
        - |
          def triangle(n):
              return triangle(n - 1) + n
      noMatch:
        - |
          def triangle(n):
              return n and triangle(n - 1)
