misconceptions:
  - id: dataframe-method-in-place
    title: pandas methods such as dropna, sort_values and rename change the table in place
    outcomes: [data.cleaning, data.filtering]
    packages: [pandas]
    explanation: >-
      Most pandas methods return a new table or column and leave the old one as it was. This line does not keep
      what comes back.
    ko:
      title: dropna, sort_values, rename 같은 pandas 메서드가 원래 표를 바꾼다
      explanation: 대부분의 pandas 메서드는 새 표나 열을 돌려주고 원래 것은 그대로 둬요. 이 줄은 돌려받은 것을 저장하지 않아요.
    detect:
      - detector: table-method-dropped
        weight: 7.2
    contrast: |
      import pandas as pd
      s = pd.Series([1, None])
      s.dropna()
      print("thrown away:", s.tolist())
      s = s.dropna()
      print("kept:", s.tolist())
    repair:
      exercise:
        prompt: Make `by_a` return the table sorted by column `a`.
        starterCode: |
          import pandas as pd
          def by_a(df):
              df.sort_values("a")
              return df
        solution: |
          import pandas as pd
          def by_a(df):
              df = df.sort_values("a")
              return df
        hints:
          - Where does the sorted table go?
          - Give it a name, or return it.
          - '`df = df.drop_duplicates()` keeps the result.'
      check:
        type: cases
        cases:
          - call: 'by_a(pd.DataFrame({"a": [3, 1], "b": [5, 6]}))["a"].tolist()'
            expected: '[1, 3]'
          - call: 'by_a(pd.DataFrame({"a": [9, 0, 4], "b": [1, 2, 3]}))["b"].tolist()'
            expected: '[2, 3, 1]'
    examples:
      match:
        - |
          import pandas as pd
          def by_a(df):
              df["a"].fillna(0)
              return df
      noMatch:
        - |
          import pandas as pd
          def by_a(df):
              df.sort_values("b", inplace=True)
              return df

  - id: inplace-returns-table
    title: A pandas method with inplace=True also returns the table
    outcomes: [data.cleaning]
    packages: [pandas]
    explanation: >-
      With `inplace=True`, this method changes the table and returns `None`, and this line uses that `None`.
      Either keep the result or use `inplace`, never both.
    ko:
      title: inplace=True를 줘도 메서드가 표를 돌려준다
      explanation: >-
        `inplace=True`를 주면 이 메서드는 표를 직접 바꾸고 `None`을 돌려주는데, 이 줄은 그 `None`을 쓰고
        있어요. 결과를 저장하거나 `inplace`를 쓰거나 둘 중 하나만 하세요.
    detect:
      - pattern: $f($*rest, inplace=True)
        fix: $f($*rest)
        place: value
        proof: progress
        weight: 7
    contrast: |
      import pandas as pd
      s = pd.Series([2, 1])
      print("without inplace:", s.sort_values().tolist())
      print("with inplace:", s.sort_values(inplace=True))
    repair:
      exercise:
        prompt: Make `without_b` return the table without column `b`.
        starterCode: |
          import pandas as pd
          def without_b(df):
              df = df.drop(columns="b", inplace=True)
              return df
        solution: |
          import pandas as pd
          def without_b(df):
              df = df.drop(columns="b")
              return df
        hints:
          - What is `df` after the second line?
          - Choose one of the two ways.
          - '`df = df.dropna()` needs no `inplace`.'
      check:
        type: cases
        cases:
          - call: 'list(without_b(pd.DataFrame({"a": [3, 1], "b": [5, 6]})))'
            expected: "['a']"
          - call: 'without_b(pd.DataFrame({"a": [9, 0, 4], "b": [1, 2, 3]}))["a"].tolist()'
            expected: '[9, 0, 4]'
    examples:
      match:
        - |
          def without_b(df):
              return df.drop(columns="b", inplace=True)
          import pandas as pd
      noMatch:
        - |
          import pandas as pd
          def without_b(df):
              df.drop(columns="a", inplace=True)
              return df

  - id: chained-assignment
    title: Assigning through two pairs of brackets changes the table
    outcomes: [data.filtering, data.cleaning]
    packages: [pandas]
    explanation: >-
      The first pair of brackets makes a temporary table, and the assignment goes to that one. `loc` takes the
      rows and the column in one step, and writes to the table itself.
    ko:
      title: 대괄호를 두 번 거쳐 대입해도 표가 바뀐다
      explanation: 첫 번째 대괄호가 임시 표를 만들고 대입은 그 임시 표에 들어가요. `loc`은 행과 열을 한 번에 받아 원래 표에 써요.
    detect:
      - pattern: ['$df[$rows][$column] = $value', '$df[$column][$rows] = $value', '$df.loc[$rows][$column] = $value']
        fix: $df.loc[$rows, $column] = $value
        where:
          column: <str>
          rows: [<comparison>, <name>, $_ & $_, $_ | $_, $_.isna()]
        proof: progress
        weight: 6
    contrast: |
      import pandas as pd
      df = pd.DataFrame({"a": [3, 1], "b": [5, 6]})
      part = df[df["a"] > 2].copy()  # what the first brackets make
      part["b"] = 0
      print("written to the part:", df["b"].tolist())
      df.loc[df["a"] > 2, "b"] = 0
      print("written with loc:", df["b"].tolist())
    repair:
      exercise:
        prompt: Make `cleared` set `b` to 0 in the rows where `a` is above 2.
        starterCode: |
          import pandas as pd
          def cleared(df):
              df[df["a"] > 2]["b"] = 0
              return df
        solution: |
          import pandas as pd
          def cleared(df):
              df.loc[df["a"] > 2, "b"] = 0
              return df
        hints:
          - Which table receives the 0?
          - Name the rows and the column together.
          - '`df.loc[df["age"] < 0, "age"] = None`'
      check:
        type: cases
        cases:
          - call: 'cleared(pd.DataFrame({"a": [3, 1], "b": [5, 6]}))["b"].tolist()'
            expected: '[0, 6]'
          - call: 'cleared(pd.DataFrame({"a": [9, 0, 4], "b": [1, 2, 3]}))["b"].tolist()'
            expected: '[0, 2, 0]'
    examples:
      match:
        - |
          import pandas as pd
          def cleared(df):
              df.loc[df["a"] > 2]["b"] = 0
              return df
      noMatch:
        - |
          import pandas as pd
          def cleared(df):
              df["b"] = 0
              return df

  - id: columns-without-list
    title: Several columns are selected with one pair of brackets
    outcomes: [data.dataframes]
    packages: [pandas]
    explanation: >-
      `df["a", "b"]` looks for one column whose name is that pair. Several columns are asked for with a list,
      which makes two pairs of brackets.
    ko:
      title: 대괄호 한 쌍으로 여러 열을 고른다
      explanation: '`df["a", "b"]`는 그 쌍을 이름으로 가진 열 하나를 찾아요. 여러 열은 리스트로 요청하므로 대괄호가 두 겹이 돼요.'
    detect:
      - pattern: $df[$a, $b, $*rest]
        fix: $df[[$a, $b, $*rest]]
        where:
          a: <str>
          b: <str>
        unless:
          df: [$_.loc, $_.at, <dict>]
        error: [KeyError, ValueError]
        weight: 6
    contrast: |
      import pandas as pd
      df = pd.DataFrame({"a": [3, 1], "b": [5, 6]})
      try:
          df["a", "b"]
      except KeyError as error:
          print("wrong:", error)
      print("right:", df[["a", "b"]].shape)
    repair:
      exercise:
        prompt: Make `swapped` return the columns `b` and `a`, in that order.
        starterCode: |
          import pandas as pd
          def swapped(df):
              return df["b", "a"]
        solution: |
          import pandas as pd
          def swapped(df):
              return df[["b", "a"]]
        hints:
          - Which key does the error name?
          - Pass a list of names.
          - '`people[["name", "age"]]` is a table of two columns.'
      check:
        type: cases
        cases:
          - call: 'list(swapped(pd.DataFrame({"a": [3, 1], "b": [5, 6]})))'
            expected: "['b', 'a']"
          - call: 'swapped(pd.DataFrame({"a": [9, 0, 4], "b": [1, 2, 3]})).iloc[0].tolist()'
            expected: '[1, 9]'
    examples:
      match:
        - |
          import pandas as pd
          def swapped(df):
              return df["a", "b"]
      noMatch:
        - |
          import pandas as pd
          def swapped(df):
              return df[["a", "b"]]

  - id: loc-is-position
    title: 'loc and iloc are interchangeable: labels are positions'
    outcomes: [data.filtering]
    packages: [pandas]
    explanation: >-
      `loc` goes by the labels of the index, and `iloc` by position from 0. After sorting or filtering the two no
      longer agree, and a `loc` slice includes its end while an `iloc` slice does not.
    ko:
      title: 'loc과 iloc은 같다: 라벨이 곧 위치다'
      explanation: >-
        `loc`은 인덱스의 라벨로, `iloc`은 0부터 센 위치로 찾아요. 정렬하거나 거른 뒤에는 둘이 달라지고, `loc`
        슬라이스는 끝을 포함하지만 `iloc`은 포함하지 않아요.
    detect:
      - pattern: $df.loc
        fix: $df.iloc
        proof: pass
        weight: 3
      - pattern: $df.iloc
        fix: $df.loc
        proof: pass
        weight: 3
    contrast: |
      import pandas as pd
      s = pd.Series([30, 10]).sort_values()
      print("loc[0]:", s.loc[0])
      print("iloc[0]:", s.iloc[0])
    repair:
      exercise:
        prompt: Make `smallest` return the first value after sorting.
        starterCode: |
          import pandas as pd
          def smallest(s):
              return int(s.sort_values().loc[0])
        solution: |
          import pandas as pd
          def smallest(s):
              return int(s.sort_values().iloc[0])
        hints:
          - Do the labels move with their values when you sort?
          - Ask by position.
          - '`s.iloc[-1]` is the last value, whatever its label.'
      check:
        type: cases
        cases:
          - call: smallest(pd.Series([8, 2, 5]))
            expected: '2'
          - call: smallest(pd.Series([4, 9, 1]))
            expected: '1'
    examples:
      match:
        - |
          import pandas as pd
          def smallest(s):
              return int(s.nsmallest(1).loc[0])
      noMatch:
        - |
          import pandas as pd
          def smallest(s):
              return int(s.sort_values().iloc[1])

  - id: string-method-on-column
    title: String methods can be called directly on a column
    outcomes: [data.cleaning]
    packages: [pandas]
    explanation: >-
      A column is a Series, not a string, so it has no string methods of its own. They are under `.str`, which
      applies one to every value.
    ko:
      title: 문자열 메서드를 열에 바로 쓸 수 있다
      explanation: 열은 문자열이 아니라 Series여서 문자열 메서드가 없어요. `.str`을 거치면 모든 값에 적용돼요.
    detect:
      - pattern: $s.$method($*args)
        fix: $s.str.$method($*args)
        where:
          method: [lower, upper, strip, title, split, startswith, endswith, contains, capitalize, len]
        unless:
          s: $_.str
        error: AttributeError
        message: "'Series' object"
        weight: 6
    contrast: |
      import pandas as pd
      s = pd.Series(["a", "b"])
      try:
          s.upper()
      except AttributeError as error:
          print("wrong:", error)
      print("right:", s.str.upper().tolist())
    repair:
      exercise:
        prompt: Make `trimmed` remove the spaces around each name.
        starterCode: |
          import pandas as pd
          def trimmed(names):
              return names.strip()
        solution: |
          import pandas as pd
          def trimmed(names):
              return names.str.strip()
        hints:
          - Is `names` one string?
          - Go through the accessor for text.
          - '`cities.str.lower()` lowers every city.'
      check:
        type: cases
        cases:
          - call: trimmed(pd.Series([" Al ", "Bo "])).tolist()
            expected: "['Al', 'Bo']"
          - call: trimmed(pd.Series(["  Cy Lu"])).tolist()
            expected: "['Cy Lu']"
    examples:
      match:
        - |
          import pandas as pd
          def trimmed(names):
              return names.str.strip().lower()
      noMatch:
        - |
          import pandas as pd
          def trimmed(names):
              return names.str.lstrip()

  - id: in-searches-series-values
    title: '`in` searches the values of a Series'
    outcomes: [data.filtering, data.dataframes]
    packages: [pandas]
    explanation: >-
      `in` looks at the labels of a Series, as it looks at the keys of a dictionary. To search the values, use
      `.values` or `isin`.
    ko:
      title: '`in`은 Series의 값을 찾는다'
      explanation: '`in`은 딕셔너리의 키를 보듯 Series의 라벨을 봐요. 값을 찾으려면 `.values`나 `isin`을 쓰세요.'
    detect:
      - pattern: $x in $df[$column]
        fix: $x in $df[$column].values
        where:
          column: <str>
        proof: pass
        weight: 3
    contrast: |
      import pandas as pd
      s = pd.Series(["tea", "jam"])
      print("in the Series:", "tea" in s)
      print("in its values:", "tea" in s.values)
    repair:
      exercise:
        prompt: Make `has` say whether column `b` holds the number.
        starterCode: |
          import pandas as pd
          def has(df, n):
              return n in df["b"]
        solution: |
          import pandas as pd
          def has(df, n):
              return n in df["b"].values
        hints:
          - Why is 0 found and 5 not?
          - Search the values, not the index.
          - '`"Oslo" in cities.values`'
      check:
        type: cases
        cases:
          - call: 'has(pd.DataFrame({"a": [3, 1], "b": [5, 6]}), 5)'
            expected: 'True'
          - call: 'has(pd.DataFrame({"a": [3, 1], "b": [5, 6]}), 0)'
            expected: 'False'
    examples:
      match:
        - |
          import pandas as pd
          def has(df, n):
              return bool(n in df["b"])
      noMatch:
        - |
          import pandas as pd
          def has(df, n):
              return n in df["a"].values
