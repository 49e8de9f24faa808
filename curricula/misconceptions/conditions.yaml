misconceptions:
  - id: or-distributes-comparison
    title: In `x == a or b`, the comparison applies to both a and b
    outcomes: [python.conditions]
    explanation: >-
      `or` and `and` join whole conditions. In `x == a or b`, `b` is not compared with `x`: it is a condition by
      itself, and counts as true unless it is zero or empty. Each side needs a comparison of its own.
    ko:
      title: '`x == a or b`는 x를 a와 b 모두와 비교한다'
      explanation: >-
        `or`와 `and`는 완전한 조건끼리 이어요. `x == a or b`에서 `b`는 `x`와 비교되지 않고 그 자체가
        조건이어서, 0이나 빈 값이 아니면 참이에요. 양쪽에 각각 비교를 써야 해요.
    detect:
      - detector: comparison-shared
        weight: 6.5
      - pattern: $x == ($a or $b)
        fix: $x in ($a, $b)
        weight: 6.5
    contrast: |
      day = "Mon"
      print("one comparison:", bool(day == "Sat" or "Sun"))
      print("two comparisons:", day == "Sat" or day == "Sun")
    repair:
      exercise:
        prompt: Make `is_yes` accept only `y` and `yes`.
        starterCode: |
          def is_yes(reply):
              if reply == "y" or "yes":
                  return True
              return False
        solution: |
          def is_yes(reply):
              if reply == "y" or reply == "yes":
                  return True
              return False
        hints:
          - Is `"yes"` by itself true or false?
          - Compare `reply` on both sides of `or`.
          - '`n == 1 or n == 2`, or shorter, `n in (1, 2)`.'
      check:
        type: cases
        cases:
          - call: is_yes("no")
            expected: 'False'
          - call: is_yes("yes")
            expected: 'True'
          - call: is_yes("y")
            expected: 'True'
    examples:
      match:
        - |
          def is_yes(reply):
              if reply == ("y" or "yes"):
                  return True
              return False
      noMatch:
        - |
          def is_yes(reply):
              if reply == "y" or reply.isupper():
                  return True
              return False

  - id: separate-ifs-exclusive
    title: Mutually exclusive cases are written as separate if statements, without elif
    outcomes: [python.conditions]
    explanation: >-
      Each `if` is tested by itself, whatever happened in the one before, so several can run and a later one can
      undo an earlier one. `elif` makes one chain, of which only the first true branch runs.
    ko:
      title: 서로 배타적인 경우도 elif 없이 각각의 if로 쓴다
      explanation: '`if`는 앞의 `if`와 상관없이 따로 검사되므로 여러 개가 실행되어 앞의 결과를 덮어쓸 수 있어요. `elif`로 이으면 처음 참인 갈래 하나만 실행돼요.'
    detect:
      - detector: separate-ifs
        proof: pass
        weight: 3
    contrast: |
      n = 50
      if n > 10: print("two ifs: big")
      if n > 1: print("two ifs: medium")
      if n > 10: print("elif: big")
      elif n > 1: print("elif: medium")
    repair:
      exercise:
        prompt: Make `medal` give gold from 90 points and silver from 70.
        starterCode: |
          def medal(points):
              prize = "none"
              if points >= 90:
                  prize = "gold"
              if points >= 70:
                  prize = "silver"
              return prize
        solution: |
          def medal(points):
              prize = "none"
              if points >= 90:
                  prize = "gold"
              elif points >= 70:
                  prize = "silver"
              return prize
        hints:
          - How many of the conditions are true for 95?
          - The second should be tested only if the first fails.
          - '`if t < 0: ...` and then `elif t < 20: ...` run one branch at most.'
      check:
        type: cases
        cases:
          - call: medal(95)
            expected: "'gold'"
          - call: medal(75)
            expected: "'silver'"
          - call: medal(5)
            expected: "'none'"
    examples:
      match:
        - |
          def medal(points):
              prize = "none"
              if points >= 90:
                  prize = "gold"
              if points >= 70:
                  prize = "silver"
              else:
                  prize = "none"
              return prize
      noMatch:
        - |
          def medal(points):
              prize = "none"
              if points >= 90:
                  prize = "gold"
              if points >= 70:
                  prize = "tin"
              return prize

  - id: if-repeats
    title: An if statement repeats its body while its condition holds
    outcomes: [python.while, python.conditions]
    explanation: >-
      `if` tests its condition once, runs its body at most once and moves on. Changing the variable in the body
      does not send Python back up. Repeating is the job of `while`.
    ko:
      title: if 문은 조건이 참인 동안 본문을 반복한다
      explanation: '`if`는 조건을 한 번 검사하고 본문을 많아야 한 번 실행해요. 본문에서 변수를 바꿔도 위로 돌아가지 않아요. 반복하려면 `while`을 써요.'
    detect:
      - detector: if-as-loop
        weight: 6
    contrast: |
      n = 0
      if n < 3:
          n += 1
      print("if:", n)
      n = 0
      while n < 3:
          n += 1
      print("while:", n)
    repair:
      exercise:
        prompt: Make `countdown` return the numbers from `n` down to 1.
        starterCode: |
          def countdown(n):
              numbers = []
              if n > 0:
                  numbers.append(n)
                  n -= 1
              return numbers
        solution: |
          def countdown(n):
              numbers = []
              while n > 0:
                  numbers.append(n)
                  n -= 1
              return numbers
        hints:
          - How many times does the body run?
          - One keyword goes back to test the condition again.
          - '`while fuel > 0:` keeps going until the fuel is gone.'
      check:
        type: cases
        cases:
          - call: countdown(3)
            expected: '[3, 2, 1]'
          - call: countdown(0)
            expected: '[]'
    examples:
      match:
        - |
          def countdown(n):
              numbers = []
              if n > 0:
                  numbers.append(n)
                  n = n - 1
              return numbers
      noMatch:
        - |
          def countdown(n):
              if n < 0:
                  n = -n
              return [n]

  - id: and-evaluates-both-sides
    title: The `and` operator always evaluates both operands
    outcomes: [python.conditions]
    explanation: >-
      When the left side of `and` is false, the answer is already known and Python skips the right side. The right
      side here does some work, and that work is skipped with it.
    ko:
      title: '`and`는 항상 양쪽을 모두 계산한다'
      explanation: '`and`의 왼쪽이 거짓이면 답이 정해지므로 파이썬은 오른쪽을 건너뛰어요. 이 줄의 오른쪽이 하는 일도 함께 건너뛰게 돼요.'
    detect:
      - detector: effect-after-and
        weight: 5.5
    contrast: |
      def right_side():
          print("  the right side ran")
          return True
      for left in (True, False):
          print(left, "and ...")
          left and right_side()
    repair:
      exercise:
        prompt: '`checked` must record every number, and count the positive ones.'
        starterCode: |
          def checked(numbers):
              seen, count = [], 0
              def record(n):
                  seen.append(n)
                  return True
              for n in numbers:
                  if n > 0 and record(n):
                      count += 1
              return seen, count
        solution: |
          def checked(numbers):
              seen, count = [], 0
              def record(n):
                  seen.append(n)
                  return True
              for n in numbers:
                  record(n)
                  if n > 0:
                      count += 1
              return seen, count
        hints:
          - Is `record` called for a negative number?
          - Work that must always happen belongs on a line of its own.
          - Write `saved = save()` first, and then `if ready and saved:`.
      check:
        type: cases
        cases:
          - call: checked([1, -1])
            expected: ([1, -1], 1)
          - call: checked([0])
            expected: ([0], 0)
    examples:
      match:
        - |
          def checked(numbers):
              seen, count = [], 0
              def record(n):
                  seen.append(n)
                  return True
              for n in numbers:
                  if n >= 1 and record(n):
                      count += 1
              return seen, count
      noMatch:
        - |
          def checked(numbers):
              seen, count = [], 0
              def record(n):
                  seen.append(n)
                  return True
              for n in numbers:
                  if record(n) and n > 1:
                      count += 1
              return seen, count

  - id: or-evaluates-both-sides
    title: The `or` operator always evaluates both operands
    outcomes: [python.conditions]
    explanation: >-
      When the left side of `or` is true, the answer is already known and Python skips the right side. The right
      side here does some work, and that work is skipped with it.
    ko:
      title: '`or`는 항상 양쪽을 모두 계산한다'
      explanation: '`or`의 왼쪽이 참이면 답이 정해지므로 파이썬은 오른쪽을 건너뛰어요. 이 줄의 오른쪽이 하는 일도 함께 건너뛰게 돼요.'
    detect:
      - detector: effect-after-or
        weight: 5.5
    contrast: |
      def right_side():
          print("  the right side ran")
          return True
      for left in (True, False):
          print(left, "or ...")
          left or right_side()
    repair:
      exercise:
        prompt: >-
          `serve` must always take the first person off the queue, and say whether anyone is a member: `member`, or
          that person.
        starterCode: |
          def serve(member, queue):
              found = member or queue.pop(0)
              return found, queue
        solution: |
          def serve(member, queue):
              first = queue.pop(0)
              found = member or first
              return found, queue
        hints:
          - Does `pop` run when `member` is true?
          - Take the item off before you combine the two.
          - Write `line = read()` first, and then `done or line`.
      check:
        type: cases
        cases:
          - call: serve(True, [False, True])
            expected: (True, [True])
          - call: serve(False, [False])
            expected: (False, [])
    examples:
      match:
        - |
          def serve(member, queue):
              found = member or queue.pop()
              return found, queue
      noMatch:
        - |
          def serve(member, queue):
              found = member or queue[0]
              return found, queue

  - id: is-compares-values
    title: '`is` compares values'
    outcomes: [python.conditions]
    explanation: >-
      `is` asks whether two things are the very same object. Two equal lists, texts or numbers can be different
      objects. Compare values with `==`, and keep `is` for `None`.
    ko:
      title: '`is`는 값을 비교한다'
      explanation: '`is`는 둘이 같은 객체인지 물어요. 값이 같아도 다른 객체일 수 있어요. 값은 `==`로 비교하고 `is`는 `None`에만 쓰세요.'
    detect:
      - pattern: $a is $b
        fix: $a == $b
        unless:
          b: [None, 'True', 'False']
        proof: progress
      - pattern: $a is not $b
        fix: $a != $b
        unless:
          b: [None, 'True', 'False']
        proof: progress
    contrast: |
      a, b = [1, 2], [1, 2]
      print("is:", a is b)
      print("==:", a == b)
    repair:
      exercise:
        prompt: Make `same_order` say whether the two lists hold the same items.
        starterCode: |
          def same_order(a, b):
              return a is b
        solution: |
          def same_order(a, b):
              return a == b
        hints:
          - Are two equal lists one list?
          - Use the operator that looks at contents.
          - '`name == "Ada"` compares the letters.'
      check:
        type: cases
        cases:
          - call: same_order([1], [1])
            expected: 'True'
          - call: same_order([1], [2])
            expected: 'False'
    examples:
      match:
        - |
          def same_order(a, b):
              return not a is not b
      noMatch:
        - |
          def same_order(a, b):
              return a is None

  - id: empty-things-are-equal
    title: An empty list equals an empty tuple
    outcomes: [python.conditions, python.tuples]
    explanation: >-
      A list never equals a tuple, even when both are empty, so this test misses one of them. `len(x) == 0` and
      `not x` work for every kind of collection.
    ko:
      title: 빈 리스트와 빈 튜플은 같다
      explanation: 리스트와 튜플은 둘 다 비어 있어도 같지 않아서 이 검사는 한쪽을 놓쳐요. `len(x) == 0`이나 `not x`는 어떤 모음에도 통해요.
    detect:
      - pattern: ['$x == []', $x == ()]
        fix: not $x
        proof: progress
        weight: 4
    contrast: |
      print("==:", () == [])
      print("len:", len(()) == 0)
    repair:
      exercise:
        prompt: Make `first` return `None` for an empty list or tuple.
        starterCode: |
          def first(items):
              if items == []:
                  return None
              return items[0]
        solution: |
          def first(items):
              if len(items) == 0:
                  return None
              return items[0]
        hints:
          - Is `() == []` true?
          - Test the length, not the kind.
          - '`if not name:` catches an empty string.'
      check:
        type: cases
        cases:
          - call: first(())
            expected: None
          - call: first([])
            expected: None
          - call: first([4])
            expected: '4'
    examples:
      match:
        - |
          def first(items):
              if items == ():
                  return None
              return items[0]
      noMatch:
        - |
          def first(items):
              if len(items) == 0:
                  return 0
              return items[0]
