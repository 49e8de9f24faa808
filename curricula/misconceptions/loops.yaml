misconceptions:
  - id: range-one-to-n
    title: range(n) counts from 1 to n, and range includes its stop value
    outcomes: [python.loops]
    explanation: >-
      `range(n)` starts at 0 and stops just before `n`, and `range(a, b)` stops just before `b`. This range does
      not hold the numbers that the code around it expects: list it to see its first and last.
    ko:
      title: range(n)은 1부터 n까지이고 끝 값을 포함한다
      explanation: >-
        `range(n)`은 0에서 시작해 `n` 직전에 멈추고, `range(a, b)`는 `b` 직전에 멈춰요. 이 범위는
        코드가 기대하는 수와 달라요. 리스트로 만들어 처음과 끝을 확인해 보세요.
    detect:
      - detector: range-from-one-to-n
        weight: 3.5
    contrast: |
      print("range(4):", list(range(4)))
      print("range(1, 4):", list(range(1, 4)))
      print("range(1, 5):", list(range(1, 5)))
    repair:
      exercise:
        prompt: Make `sum_to` add up the numbers from 1 to `n`.
        starterCode: |
          def sum_to(n):
              total = 0
              for i in range(n):
                  total += i
              return total
        solution: |
          def sum_to(n):
              total = 0
              for i in range(1, n + 1):
                  total += i
              return total
        hints:
          - Which numbers are in `range(3)`?
          - A range stops before its last argument.
          - '`range(5, 8)` holds 5, 6 and 7.'
      check:
        type: cases
        cases:
          - call: sum_to(3)
            expected: '6'
          - call: sum_to(1)
            expected: '1'
    examples:
      match:
        - |
          def sum_to(n):
              total = 0
              for i in range(1, n):
                  total += i
              return total
      noMatch:
        - |
          def sum_to(n):
              total = 0
              for i in range(n):
                  total += 2 * i
              return total

  - id: while-runs-once
    title: A while loop runs its body only once, like an if, so its condition need not change
    outcomes: [python.while]
    explanation: >-
      `while` goes back and runs its body again for as long as its condition is true. Nothing in this loop brings
      the condition to an end, so it repeats the same round.
    ko:
      title: while 문은 if처럼 본문을 한 번만 실행한다
      explanation: '`while`은 조건이 참인 동안 본문을 계속 되풀이해요. 이 반복문에는 조건을 거짓으로 만드는 것이 없어서 같은 일을 반복해요.'
    detect:
      - detector: while-never-updated
        weight: 6
    contrast: |
      n = 0
      while n < 3:
          print("the body runs, with n =", n)
          n += 1  # without this line it would never stop
    repair:
      exercise:
        prompt: Make `halvings` count how often `n` can be halved before it is 1 or less.
        starterCode: |
          def halvings(n):
              count = 0
              while n > 1:
                  count += 1
              return count
        solution: |
          def halvings(n):
              count = 0
              while n > 1:
                  n = n / 2
                  count += 1
              return count
        hints:
          - What would make `n > 1` false?
          - The body has to change `n`.
          - In `while left > 0:`, the line `left -= 1` brings the end nearer.
      check:
        type: cases
        cases:
          - call: halvings(8)
            expected: '3'
          - call: halvings(1)
            expected: '0'
        timeoutSeconds: 0.5
    examples:
      match:
        - |
          def halvings(n):
              count = 0
              while n > 1:
                  count = n
              return count
      noMatch:
        - |
          def halvings(n):
              count = 0
              while n > 1:
                  n -= 1
                  count += 1
              return count

  - id: return-inside-loop
    title: A loop carries on after a return inside it
    outcomes: [python.loops, python.functions]
    explanation: >-
      `return` ends the whole function at once, loop and all. Every path through this loop reaches a `return`, so
      only the first item is ever looked at. An answer about all the items has to wait until the loop is over.
    ko:
      title: 반복문 안에서 return을 해도 반복이 계속된다
      explanation: >-
        `return`은 반복문째로 함수를 바로 끝내요. 이 반복문은 어느 길로 가도 `return`을 만나므로 첫 항목만 봐요.
        모든 항목에 대한 답은 반복이 끝난 뒤에 돌려줘야 해요.
    detect:
      - detector: return-in-first-round
        weight: 4
    contrast: |
      def inside():
          for n in [1, 2, 3]:
              return n
      def after():
          for n in [1, 2, 3]:
              pass
          return n
      print("inside:", inside(), "after:", after())
    repair:
      exercise:
        prompt: Make `has_zero` say whether any number is zero.
        starterCode: |
          def has_zero(numbers):
              for n in numbers:
                  if n == 0:
                      return True
                  else:
                      return False
        solution: |
          def has_zero(numbers):
              for n in numbers:
                  if n == 0:
                      return True
              return False
        hints:
          - Does the loop ever see the second number?
          - '"No" is known only after every number has been seen.'
          - A search returns inside the loop when it finds, and below the loop when it does not.
      check:
        type: cases
        cases:
          - call: has_zero([3, 0])
            expected: 'True'
          - call: has_zero([3, 4])
            expected: 'False'
    examples:
      match:
        - |
          def has_zero(numbers):
              for n in numbers:
                  if n == 0:
                      return True
                  return False
      noMatch:
        - |
          def has_zero(numbers):
              for n in numbers:
                  if n == 0:
                      return True
              return None

  - id: loop-variable-steers-loop
    title: Changing the for loop variable in the body affects the next iteration
    outcomes: [python.loops]
    explanation: >-
      At the start of each round, `for` gives its variable the next value of the range, whatever the body did to
      it. Changing it skips nothing and repeats nothing. Use a step in `range`, or a `while` loop.
    ko:
      title: 본문에서 for 변수를 바꾸면 다음 반복에 영향을 준다
      explanation: '`for`는 본문이 무엇을 했든 매번 범위의 다음 값을 변수에 넣어요. 변수를 바꿔도 건너뛰거나 되풀이하지 않아요. `range`의 간격이나 `while`을 쓰세요.'
    detect:
      - detector: loop-counter-changed
    contrast: |
      for i in range(4):
          print("changed in the body:", i)
          i += 1
      for i in range(0, 4, 2):
          print("with a step:", i)
    repair:
      exercise:
        prompt: Make `every_other` return the first, third, fifth item and so on.
        starterCode: |
          def every_other(items):
              picked = []
              for i in range(len(items)):
                  picked.append(items[i])
                  i += 1
              return picked
        solution: |
          def every_other(items):
              picked = []
              for i in range(0, len(items), 2):
                  picked.append(items[i])
              return picked
        hints:
          - What is `i` at the start of the second round?
          - Let the range do the skipping.
          - '`range(0, 10, 5)` holds 0 and 5.'
      check:
        type: cases
        cases:
          - call: every_other([1, 2, 3])
            expected: '[1, 3]'
          - call: every_other([5, 6])
            expected: '[5]'
    examples:
      match:
        - |
          def every_other(items):
              picked = []
              for i in range(len(items)):
                  picked.append(items[i])
                  i = i + 2
              return picked
      noMatch:
        - |
          def every_other(items):
              picked = []
              for i in range(len(items)):
                  picked.append(items[i])
              return picked

  - id: loop-variable-writes-list
    title: Assigning to the loop variable changes the item in the list
    outcomes: [python.loops, python.lists]
    explanation: >-
      The loop variable is a second name for the item. Assigning to it moves that name and leaves the list as it
      was. Collect the new values in a list, or assign by index.
    ko:
      title: 반복 변수에 대입하면 리스트의 항목이 바뀐다
      explanation: 반복 변수는 항목의 또 다른 이름이에요. 거기에 대입하면 이름만 옮겨 가고 리스트는 그대로예요. 새 리스트에 모으거나 인덱스로 대입하세요.
    detect:
      - detector: loop-item-assigned
        proof: progress
    contrast: |
      sizes = [1, 2]
      for size in sizes:
          size = size * 10
      print("assigned to the name:", sizes)
      print("collected:", [size * 10 for size in sizes])
    repair:
      exercise:
        prompt: Make `raised` return each mark plus 5.
        starterCode: |
          def raised(marks):
              for mark in marks:
                  mark = mark + 5
              return marks
        solution: |
          def raised(marks):
              result = []
              for mark in marks:
                  result.append(mark + 5)
              return result
        hints:
          - Does anything write to the list?
          - Put each new value into a new list.
          - '`loud.append(word.upper())` collects changed words.'
      check:
        type: cases
        cases:
          - call: raised([1, 2])
            expected: '[6, 7]'
          - call: raised([])
            expected: '[]'
    examples:
      match:
        - |
          def raised(marks):
              for mark in marks:
                  mark += 5
              return marks
      noMatch:
        - |
          def raised(marks):
              for mark in marks:
                  print(mark)
              return marks

  - id: loop-variable-own-scope
    title: A for loop variable has its own scope and leaves an outer variable of the same name alone
    outcomes: [python.loops, python.scope]
    explanation: >-
      A `for` loop has no scope of its own. Its variable is an ordinary variable, so it overwrites any other of
      the same name, and the earlier value is gone. Give the loop a name of its own.
    ko:
      title: for 변수는 따로 범위가 있어서 같은 이름의 바깥 변수를 건드리지 않는다
      explanation: '`for`에는 자기만의 범위가 없어요. 반복 변수는 보통 변수여서 같은 이름의 변수를 덮어쓰고, 이전 값은 사라져요. 다른 이름을 쓰세요.'
    detect:
      - detector: loop-variable-reused
    contrast: |
      n = 100
      for n in range(3):
          pass
      print("the same name:", n)
      n = 100
      for i in range(3):
          pass
      print("another name:", n)
    repair:
      exercise:
        prompt: Make `plus_all` return `n` plus all the numbers.
        starterCode: |
          def plus_all(n, numbers):
              total = 0
              for n in numbers:
                  total += n
              return total + n
        solution: |
          def plus_all(n, numbers):
              total = 0
              for number in numbers:
                  total += number
              return total + n
        hints:
          - What is `n` after the loop?
          - Two different things share one name.
          - Nested loops use `for row in ...` and `for cell in row`.
      check:
        type: cases
        cases:
          - call: plus_all(10, [1, 2])
            expected: '13'
          - call: plus_all(1, [])
            expected: '1'
    examples:
      match:
        - |
          def plus_all(n, numbers):
              for i in numbers:
                  for i in range(i):
                      n += i
              return n
      noMatch:
        - |
          def plus_all(n, numbers):
              for i in numbers:
                  n += i
              for i in numbers:
                  n += i
              return n

  - id: accumulator-reset-in-loop
    title: A running total can be started inside the loop
    outcomes: [python.loops]
    explanation: >-
      Everything in a loop runs again in each round, this line too. It wipes out what the earlier rounds
      collected. A starting value is set once, above the loop.
    ko:
      title: 누적 변수를 반복문 안에서 시작해도 된다
      explanation: 반복문 안의 줄은 매번 다시 실행되므로 이 줄이 앞에서 모은 것을 지워 버려요. 시작 값은 반복문 위에서 한 번만 정해요.
    detect:
      - detector: reset-in-loop
    contrast: |
      for n in [1, 2, 3]:
          inside = 0
          inside += n
      above = 0
      for n in [1, 2, 3]:
          above += n
      print("started inside:", inside, "started above:", above)
    repair:
      exercise:
        prompt: Make `letters` count the letters of all the words.
        starterCode: |
          def letters(words):
              for word in words:
                  count = 0
                  count += len(word)
              return count
        solution: |
          def letters(words):
              count = 0
              for word in words:
                  count += len(word)
              return count
        hints:
          - What is `count` at the start of the second round?
          - One line should run only once.
          - '`found = []` stands above the loop that fills it.'
      check:
        type: cases
        cases:
          - call: letters(["ab", "c"])
            expected: '3'
          - call: letters(["x"])
            expected: '1'
    examples:
      match:
        - |
          def letters(words):
              for word in words:
                  count = 0
                  count = count + len(word)
              return count
      noMatch:
        - |
          def letters(words):
              total = 0
              for word in words:
                  count = 0
                  count += 1
                  total += count
              return total

  - id: assignment-accumulates
    title: = in a loop adds to the running total
    outcomes: [python.loops]
    explanation: >-
      `=` replaces the old value, so after the loop only the last round is left. To build on the earlier rounds,
      the old value has to be part of the new one.
    ko:
      title: 반복문에서 =를 쓰면 합계에 더해진다
      explanation: '`=`는 이전 값을 덮어쓰므로 마지막 반복의 값만 남아요. 누적하려면 새 값에 이전 값이 들어가야 해요.'
    detect:
      - detector: total-overwritten
        proof: pass
        weight: 4
    contrast: |
      last = total = 0
      for n in [1, 2, 3]:
          last = n
          total += n
      print("=:", last, "+=:", total)
    repair:
      exercise:
        prompt: Make `distance` add up all the legs of a trip.
        starterCode: |
          def distance(legs):
              km = 0
              for leg in legs:
                  km = leg
              return km
        solution: |
          def distance(legs):
              km = 0
              for leg in legs:
                  km += leg
              return km
        hints:
          - What happens to the first leg in the second round?
          - Keep the old value in the new one.
          - '`count += 1` is short for `count = count + 1`.'
      check:
        type: cases
        cases:
          - call: distance([2, 3])
            expected: '5'
          - call: distance([])
            expected: '0'
    examples:
      match:
        - |
          def distance(legs):
              km = 0
              for leg in legs:
                  km =+ leg
              return km
      noMatch:
        - |
          def distance(legs):
              km = 0
              for leg in legs:
                  km -= leg
              return km

  - id: remove-while-looping
    title: Items can be removed from a list while a loop walks over it
    outcomes: [python.loops, python.lists]
    explanation: >-
      A loop walks by position. When an item is removed, the later ones slide down, so the loop skips one or runs
      off the end. Loop over a copy, or collect what you want to keep.
    ko:
      title: 반복하는 도중에 리스트에서 항목을 지워도 된다
      explanation: 반복문은 위치를 따라 움직여요. 항목을 지우면 뒤의 항목이 당겨져서 하나를 건너뛰거나 끝을 넘어가요. 복사본을 돌거나 남길 것을 따로 모으세요.
    detect:
      - detector: changed-while-looping
        weight: 4.5
    contrast: |
      ones = [1, 1, 1, 1]
      for n in ones:
          ones.remove(n)
      print("removed in the loop:", ones)
      print("collected:", [n for n in [1, 1, 1, 1] if n != 1])
    repair:
      exercise:
        prompt: Make `without_zeros` return the numbers that are not zero.
        starterCode: |
          def without_zeros(numbers):
              for n in numbers:
                  if n == 0:
                      numbers.remove(n)
              return numbers
        solution: |
          def without_zeros(numbers):
              for n in list(numbers):
                  if n == 0:
                      numbers.remove(n)
              return numbers
        hints:
          - Which item does the loop see after the first removal?
          - Do not walk over the list that you are changing.
          - '`for name in list(names):` walks over a copy.'
      check:
        type: cases
        cases:
          - call: without_zeros([0, 0, 1])
            expected: '[1]'
          - call: without_zeros([2])
            expected: '[2]'
    examples:
      match:
        - |
          def without_zeros(numbers):
              for i in range(len(numbers)):
                  if numbers[i] == 0:
                      del numbers[i]
              return numbers
      noMatch:
        - |
          def without_zeros(numbers):
              for n in numbers[:]:
                  numbers.remove(n)
              return numbers

  - id: loop-gives-indices
    title: A for loop over a list gives positions, not items
    outcomes: [python.loops, python.lists]
    explanation: >-
      `for x in items` hands you each item itself. This line uses the item as a position in the same list. If you
      need positions too, `enumerate` gives both.
    ko:
      title: 리스트를 도는 for는 항목이 아니라 위치를 준다
      explanation: '`for x in items`는 항목 자체를 줘요. 이 줄은 그 항목을 같은 리스트의 위치로 쓰고 있어요. 위치도 필요하면 `enumerate`를 쓰세요.'
    detect:
      - detector: item-as-index
    contrast: |
      for x in [10, 20]:
          print("an item:", x)
      for i, x in enumerate([10, 20]):
          print("position", i, "holds", x)
    repair:
      exercise:
        prompt: Make `weight` add up the weights.
        starterCode: |
          def weight(parcels):
              total = 0
              for p in parcels:
                  total += parcels[p]
              return total
        solution: |
          def weight(parcels):
              total = 0
              for p in parcels:
                  total += p
              return total
        hints:
          - What is `p` in the first round?
          - You already have the item.
          - In `for name in names:`, `print(name)` shows each name.
      check:
        type: cases
        cases:
          - call: weight([5, 7])
            expected: '12'
          - call: weight([1, 1, 0])
            expected: '2'
    examples:
      match:
        - |
          def weight(parcels):
              total = 0
              for p in parcels:
                  total = total + parcels[p]
              return total
      noMatch:
        - |
          def weight(parcels):
              total = 0
              for p in parcels:
                  total += parcels[0]
              return total

  - id: loop-over-number
    title: A for loop can walk over a number
    outcomes: [python.loops]
    explanation: >-
      `for` needs a collection to take items from, and a number has no items. `range` turns a number into that
      many steps.
    ko:
      title: for는 숫자를 바로 돌 수 있다
      explanation: '`for`에는 항목을 꺼낼 모음이 필요한데 숫자에는 항목이 없어요. `range`가 숫자를 그만큼의 단계로 바꿔 줘요.'
    detect:
      - pattern: |
          for $i in $n:
              $*body
        fix: |
          for $i in range($n):
              $*body
        unless:
          n: range($*_)
        error: TypeError
        message: "'int' object is not iterable"
        proof: progress
    contrast: |
      try:
          for i in 3:
              pass
      except TypeError as error:
          print("wrong:", error)
      print("right:", [i for i in range(3)])
    repair:
      exercise:
        prompt: Make `stars` return `n` stars.
        starterCode: |
          def stars(n):
              line = ""
              for i in n:
                  line += "*"
              return line
        solution: |
          def stars(n):
              line = ""
              for i in range(n):
                  line += "*"
              return line
        hints:
          - What would the items of 3 be?
          - Make a sequence of that length.
          - '`for lap in range(4):` runs four times.'
      check:
        type: cases
        cases:
          - call: stars(3)
            expected: "'***'"
          - call: stars(0)
            expected: "''"
    examples:
      match:
        - |
          def stars(n):
              line = ""
              for i in len("*" * n):
                  line += "*"
              return line
      noMatch:
        - |
          def stars(n):
              line = ""
              for i in range(2):
                  line += "*"
              return line
