misconceptions:
  - id: and-or-on-arrays
    title: and, or and not work item by item on arrays and Series
    outcomes: [data.broadcasting, data.filtering]
    packages: [numpy]
    explanation: >-
      `and`, `or`, `not` and `if` need one true or false, and a comparison on an array or a column gives one for
      each item. Combine masks with `&`, `|` and `~`, with brackets around each comparison.
    ko:
      title: and, or, not은 배열과 Series의 항목마다 적용된다
      explanation: >-
        `and`, `or`, `not`, `if`에는 참이나 거짓 하나가 필요한데, 배열이나 열을 비교하면 항목마다 하나씩
        나와요. 마스크는 각 비교를 괄호로 묶고 `&`, `|`, `~`로 결합하세요.
    detect:
      - pattern: $a and $b
        fix: $a & $b
        error: ValueError
        message: truth value of a
        weight: 6
      - pattern: $a or $b
        fix: $a | $b
        error: ValueError
        message: truth value of a
        weight: 6
      - error: ValueError
        message: truth value of a
        weight: 2
    contrast: |
      import numpy as np
      a = np.array([1, 5, 9])
      try:
          a > 2 and a < 8
      except ValueError as error:
          print("wrong:", error)
      print("right:", (a > 2) & (a < 8))
    repair:
      exercise:
        prompt: Make `mild` keep the temperatures above 10 and below 20.
        starterCode: |
          import numpy as np
          def mild(t):
              return t[t > 10 and t < 20]
        solution: |
          import numpy as np
          def mild(t):
              return t[(t > 10) & (t < 20)]
        hints:
          - How many answers does `t > 10` hold?
          - Use the operator that pairs them up.
          - '`a[(a < 0) | (a > 9)]` keeps both extremes.'
      check:
        type: cases
        cases:
          - call: mild(np.array([5, 15, 25])).tolist()
            expected: '[15]'
          - call: mild(np.array([10, 11, 19, 20])).tolist()
            expected: '[11, 19]'
    examples:
      match:
        - |
          import numpy as np
          def mild(t):
              return t[10 < t < 20]
      noMatch:
        - |
          import numpy as np
          def mild(t):
              return t[(t > 1) & (t < 20)]

  - id: mask-without-brackets
    title: Comparisons are worked out before & and |
    outcomes: [data.broadcasting, data.filtering]
    packages: [numpy]
    explanation: >-
      `&` and `|` bind more tightly than `>` or `==`, so without brackets they grab the values next to them. Put
      each comparison in its own brackets.
    ko:
      title: 비교가 &와 |보다 먼저 계산된다
      explanation: '`&`와 `|`는 `>`나 `==`보다 먼저 계산되어, 괄호가 없으면 바로 옆의 값끼리 묶여요. 비교마다 괄호를 치세요.'
    detect:
      - detector: mask-unbracketed
        weight: 7
    contrast: |
      import numpy as np
      a = np.array([1, 5, 9])
      try:
          a > 2 & a < 8
      except ValueError as error:
          print("wrong:", error)
      print("right:", (a > 2) & (a < 8))
    repair:
      exercise:
        prompt: Make `passing` keep the marks from 50 to 100.
        starterCode: |
          import numpy as np
          def passing(m):
              return m[m >= 50 & m <= 100]
        solution: |
          import numpy as np
          def passing(m):
              return m[(m >= 50) & (m <= 100)]
        hints:
          - What is worked out first, `m >= 50` or `50 & m`?
          - Brackets decide.
          - '`(x > 0) & (y > 0)` joins two masks.'
      check:
        type: cases
        cases:
          - call: passing(np.array([20, 70, 120])).tolist()
            expected: '[70]'
          - call: passing(np.array([49, 50, 100])).tolist()
            expected: '[50, 100]'
    examples:
      match:
        - |
          import numpy as np
          def passing(m):
              return m[m < 50 | m > 100]
      noMatch:
        - |
          import numpy as np
          def passing(m):
              return m[(m >= 5) & (m <= 100)]

  - id: list-arithmetic-like-array
    title: Arithmetic on a list works item by item, as on an array
    outcomes: [data.arrays, python.lists]
    packages: [numpy]
    explanation: >-
      A plain list does no arithmetic on its items: `*` repeats it and `+` joins it to another. Item-by-item
      arithmetic needs a NumPy array, or a loop.
    ko:
      title: 리스트의 산술 연산도 배열처럼 항목마다 적용된다
      explanation: 보통 리스트는 항목별 계산을 하지 않아요. `*`는 반복하고 `+`는 이어 붙여요. 항목마다 계산하려면 NumPy 배열이나 반복문이 필요해요.
    detect:
      - error: TypeError
        message:
          - "/: 'list' and 'int'"
          - "/: 'list' and 'float'"
          - "-: 'list' and 'int'"
          - "-: 'list' and 'float'"
          - "pow(): 'list' and"
        weight: 1
    contrast: |
      import numpy as np
      print("a list:", [1, 2] * 2)
      print("an array:", np.array([1, 2]) * 2)
    repair:
      exercise:
        prompt: '`in_metres` gets a list of centimetres. Make it return an array of metres.'
        starterCode: |
          import numpy as np
          def in_metres(cm):
              return cm / 100
        solution: |
          import numpy as np
          def in_metres(cm):
              return np.array(cm) / 100
        hints:
          - What type is `cm`?
          - Convert it before you divide.
          - '`np.array([1, 2]) + 10` adds to each item.'
      check:
        type: cases
        cases:
          - call: in_metres([150, 200]).tolist()
            expected: '[1.5, 2.0]'
          - call: in_metres([25]).tolist()
            expected: '[0.25]'
    examples:
      match:
        - |
          import numpy as np
          def in_metres(cm):
              return cm - 100
      noMatch:
        - |
          import numpy as np
          def in_metres(cm):
              return np.array(cm) / 10

  - id: star-is-matrix-product
    title: '* multiplies two arrays as matrices'
    outcomes: [data.broadcasting]
    packages: [numpy]
    explanation: >-
      `*` multiplies the items in matching places. The matrix product, rows times columns, is written `@`.
    ko:
      title: '*는 두 배열의 행렬 곱이다'
      explanation: '`*`는 같은 자리의 항목끼리 곱해요. 행과 열을 곱하는 행렬 곱은 `@`로 써요.'
    detect:
      - detector: star-between-arrays
        proof: pass
        weight: 2
    contrast: |
      import numpy as np
      a = np.array([[1, 2], [3, 4]])
      print("*:", (a * a).tolist())
      print("@:", (a @ a).tolist())
    repair:
      exercise:
        prompt: Make `twice` return the matrix product of `m` with itself.
        starterCode: |
          import numpy as np
          def twice(m):
              return m * m
        solution: |
          import numpy as np
          def twice(m):
              return m @ m
        hints:
          - Which numbers does `*` pair up?
          - The matrix product has its own operator.
          - '`weights @ inputs` is a matrix product.'
      check:
        type: cases
        cases:
          - call: twice(np.array([[1, 1], [0, 1]])).tolist()
            expected: '[[1, 2], [0, 1]]'
          - call: twice(np.array([[1, 2], [3, 4]])).tolist()
            expected: '[[7, 10], [15, 22]]'
    examples:
      match:
        - |
          import numpy as np
          def twice(m):
              return m.copy() * m
      noMatch:
        - |
          import numpy as np
          def twice(m):
              return m * 2

  - id: axis-names-what-remains
    title: axis=0 gives one result per row
    outcomes: [data.broadcasting, data.dataframes]
    packages: [numpy]
    explanation: >-
      `axis` names the direction that is used up. `axis=0` works down the rows and leaves one result for each
      column; `axis=1` works across and leaves one for each row.
    ko:
      title: axis=0은 행마다 결과를 하나씩 준다
      explanation: '`axis`는 계산하면서 없어지는 방향이에요. `axis=0`은 행을 따라 내려가며 열마다 하나를, `axis=1`은 가로질러 행마다 하나를 남겨요.'
    detect:
      - pattern: $f($*rest, axis=0)
        fix: $f($*rest, axis=1)
        proof: pass
        weight: 4
      - pattern: $f($*rest, axis=1)
        fix: $f($*rest, axis=0)
        proof: pass
        weight: 4
    contrast: |
      import numpy as np
      a = np.array([[1, 2, 3], [10, 20, 30]])
      print("axis=0:", a.sum(axis=0))
      print("axis=1:", a.sum(axis=1))
    repair:
      exercise:
        prompt: Make `row_peaks` return the largest number of each row.
        starterCode: |
          import numpy as np
          def row_peaks(table):
              return table.max(axis=0)
        solution: |
          import numpy as np
          def row_peaks(table):
              return table.max(axis=1)
        hints:
          - How many results do you get, and how many rows are there?
          - Name the axis that should disappear.
          - For shape `(4, 3)`, `mean(axis=0)` gives 3 numbers.
      check:
        type: cases
        cases:
          - call: row_peaks(np.array([[1, 9, 2], [7, 3, 4]])).tolist()
            expected: '[9, 7]'
          - call: row_peaks(np.array([[1], [5]])).tolist()
            expected: '[1, 5]'
    examples:
      match:
        - |
          import numpy as np
          def row_peaks(table):
              return np.max(table, axis=0)
      noMatch:
        - |
          import numpy as np
          def row_peaks(table):
              return table.min(axis=0)

  - id: numpy-function-in-place
    title: np.append, np.sort or reshape changes the array in place
    outcomes: [data.arrays]
    packages: [numpy]
    explanation: >-
      These return a new array and leave the old one as it was, unlike the methods of a list. This line does not
      keep the new array.
    ko:
      title: np.append, np.sort, reshape가 원래 배열을 바꾼다
      explanation: 이 함수들은 리스트 메서드와 달리 새 배열을 돌려주고 원래 배열은 그대로 둬요. 이 줄은 새 배열을 저장하지 않아요.
    detect:
      - pattern: $np.$f($a, $*rest)
        fix: $a = $np.$f($a, $*rest)
        where:
          np: [np, numpy]
          f: [append, sort, delete, insert, reshape, round, clip, flip]
          a: <name>
        place: statement
        weight: 7
      - pattern: $a.$f($*rest)
        fix: $a = $a.$f($*rest)
        where:
          f: [reshape, flatten, ravel, transpose]
        unless:
          a: [np, numpy]
        place: statement
        weight: 7
    contrast: |
      import numpy as np
      a = np.array([1])
      np.append(a, 2)
      print("thrown away:", a)
      a = np.append(a, 2)
      print("kept:", a)
    repair:
      exercise:
        prompt: Make `in_pairs` return the numbers in rows of two.
        starterCode: |
          import numpy as np
          def in_pairs(a):
              a.reshape(-1, 2)
              return a
        solution: |
          import numpy as np
          def in_pairs(a):
              a = a.reshape(-1, 2)
              return a
        hints:
          - Where does the reshaped array go?
          - Keep what the call returns.
          - '`a = np.sort(a)` keeps the sorted array.'
      check:
        type: cases
        cases:
          - call: in_pairs(np.arange(4)).tolist()
            expected: '[[0, 1], [2, 3]]'
          - call: in_pairs(np.arange(6)).shape
            expected: (3, 2)
    examples:
      match:
        - |
          import numpy as np
          def in_pairs(a):
              np.append(a, 1)
              return a
      noMatch:
        - |
          import numpy as np
          def in_pairs(a):
              a.sort()
              return a

  - id: array-slice-copies
    title: A slice of an array is a copy
    outcomes: [data.arrays]
    packages: [numpy]
    explanation: >-
      Unlike a slice of a list, a slice of an array is a view of the same numbers, so writing to it writes to the
      original. `.copy()` gives numbers of its own.
    ko:
      title: 배열의 슬라이스는 복사본이다
      explanation: 리스트와 달리 배열의 슬라이스는 같은 숫자를 보는 창이어서, 거기에 쓰면 원본도 바뀌어요. 따로 쓰려면 `.copy()`를 하세요.
    detect:
      - detector: slice-then-changed
        proof: pass
        weight: 3
    contrast: |
      import numpy as np
      a = np.array([1, 2, 3])
      a[:2].copy()[0] = 99
      print("after writing to a copy:", a)
      a[:2][0] = 99
      print("after writing to a slice:", a)
    repair:
      exercise:
        prompt: '`preview` returns the first two numbers with the first set to 0, and the untouched array.'
        starterCode: |
          import numpy as np
          def preview(a):
              part = a[:2]
              part[0] = 0
              return part.tolist(), a.tolist()
        solution: |
          import numpy as np
          def preview(a):
              part = a[:2].copy()
              part[0] = 0
              return part.tolist(), a.tolist()
        hints:
          - Why does `a` change?
          - Give `part` numbers of its own.
          - '`row = table[0].copy()` is safe to change.'
      check:
        type: cases
        cases:
          - call: preview(np.array([5, 6, 7]))
            expected: ([0, 6], [5, 6, 7])
          - call: preview(np.array([1, 2]))
            expected: ([0, 2], [1, 2])
    examples:
      match:
        - |
          import numpy as np
          def preview(a):
              part = a[:2]
              part[:1] = 0
              return part.tolist(), a.tolist()
      noMatch:
        - |
          import numpy as np
          def preview(a):
              part = a[:1].copy()
              part[0] = 0
              return part.tolist(), a.tolist()

  - id: array-from-separate-arguments
    title: np.array and np.zeros take their numbers as separate arguments
    outcomes: [data.arrays]
    packages: [numpy]
    explanation: >-
      `np.array` takes all its items as one list, and `np.zeros` and `np.ones` take the shape as one tuple. A
      second argument is read as the type of the items.
    ko:
      title: np.array와 np.zeros에는 숫자를 따로따로 넘긴다
      explanation: '`np.array`는 항목을 리스트 하나로, `np.zeros`와 `np.ones`는 모양을 튜플 하나로 받아요. 두 번째 인자는 항목의 타입으로 읽혀요.'
    detect:
      - pattern: $np.$f($a, $b, $*rest)
        fix: $np.$f([$a, $b, $*rest])
        where:
          np: [np, numpy]
          f: [array, zeros, ones, empty]
        error: TypeError
        message: [data type, positional argument, Field elements]
        weight: 6
    contrast: |
      import numpy as np
      try:
          np.zeros(2, 3)
      except TypeError as error:
          print("wrong:", error)
      print("right:", np.zeros((2, 3)).shape)
    repair:
      exercise:
        prompt: Make `blank` return a table of ones of the given size.
        starterCode: |
          import numpy as np
          def blank(rows, columns):
              return np.ones(rows, columns)
        solution: |
          import numpy as np
          def blank(rows, columns):
              return np.ones((rows, columns))
        hints:
          - How many arguments is a shape?
          - Wrap the two numbers together.
          - '`np.array([1, 2, 3])` has one argument.'
      check:
        type: cases
        cases:
          - call: blank(2, 3).shape
            expected: (2, 3)
          - call: blank(1, 2).tolist()
            expected: '[[1.0, 1.0]]'
    examples:
      match:
        - |
          import numpy as np
          def blank(rows, columns):
              return np.array(1, 2, 3)
      noMatch:
        - |
          import numpy as np
          def blank(rows, columns):
              return np.ones(rows, dtype=int)

  - id: nan-equals-nan
    title: Missing values can be found with == np.nan
    outcomes: [data.cleaning, data.arrays]
    packages: [numpy]
    explanation: >-
      `NaN` is not equal to anything, not even to itself, so this comparison gives the same answer for every item.
      Use `isna()` in pandas, or `np.isnan`.
    ko:
      title: == np.nan으로 결측값을 찾을 수 있다
      explanation: '`NaN`은 자기 자신과도 같지 않아서 이 비교는 모든 항목에 같은 답을 내요. pandas에서는 `isna()`, NumPy에서는 `np.isnan`을 쓰세요.'
    detect:
      - pattern: $x == $nan
        fix: $x != $x
        where:
          nan: [$_.nan, $_.NaN, float("nan")]
        weight: 7
      - pattern: $x != $nan
        fix: $x == $x
        where:
          nan: [$_.nan, $_.NaN, float("nan")]
        weight: 7
    contrast: |
      import numpy as np
      a = np.array([1.0, np.nan])
      print("==:", a == np.nan)
      print("isnan:", np.isnan(a))
    repair:
      exercise:
        prompt: Make `gaps` count the missing readings.
        starterCode: |
          import numpy as np
          def gaps(readings):
              return int((readings == np.nan).sum())
        solution: |
          import numpy as np
          def gaps(readings):
              return int(np.isnan(readings).sum())
        hints:
          - What is `np.nan == np.nan`?
          - There is a function for this test.
          - '`a[~np.isnan(a)]` drops the missing items.'
      check:
        type: cases
        cases:
          - call: gaps(np.array([1, np.nan, np.nan]))
            expected: '2'
          - call: gaps(np.array([1.0, 2.0]))
            expected: '0'
    examples:
      match:
        - |
          import numpy as np
          def gaps(readings):
              return int((readings != np.nan).sum())
      noMatch:
        - |
          import numpy as np
          def gaps(readings):
              return int((readings == 0).sum())

  - id: shape-is-method
    title: shape, size and columns are methods to call
    outcomes: [data.arrays, data.dataframes]
    packages: [numpy]
    explanation: >-
      `shape`, `size`, `dtype` and `columns` are facts that an array or a table carries, and not actions. They are
      read without brackets.
    ko:
      title: shape, size, columns는 호출하는 메서드다
      explanation: '`shape`, `size`, `dtype`, `columns`는 동작이 아니라 배열이나 표가 가진 정보예요. 괄호 없이 읽어요.'
    detect:
      - pattern: $x.$fact()
        fix: $x.$fact
        where:
          fact: [shape, size, ndim, dtype, dtypes, columns, index, values, T]
        error: TypeError
        message: not callable
        weight: 6
    contrast: |
      import numpy as np
      a = np.zeros((2, 3))
      try:
          a.shape()
      except TypeError as error:
          print("wrong:", error)
      print("right:", a.shape)
    repair:
      exercise:
        prompt: Make `row_count` return the number of rows.
        starterCode: |
          import numpy as np
          def row_count(table):
              return table.shape()[0]
        solution: |
          import numpy as np
          def row_count(table):
              return table.shape[0]
        hints:
          - What is being called, according to the error?
          - The shape is already a tuple.
          - '`a.ndim` is the number of axes.'
      check:
        type: cases
        cases:
          - call: row_count(np.zeros((4, 2)))
            expected: '4'
          - call: row_count(np.zeros((1, 5)))
            expected: '1'
    examples:
      match:
        - |
          import numpy as np
          def row_count(table):
              return table.size()
      noMatch:
        - |
          import numpy as np
          def row_count(table):
              return table.shape[1]
