misconceptions:
  - id: index-starts-at-one
    title: 'Indexing starts at 1: the first item of a list or character of a string is at index 1'
    outcomes: [python.lists, python.strings]
    explanation: >-
      Positions in lists and strings start at 0. Index 1 is the second item, and the last is at one less than the
      length. Counting from 1 misses the first item and can run past the end.
    ko:
      title: 리스트와 문자열의 인덱스는 1부터 시작한다
      explanation: >-
        리스트와 문자열의 위치는 0부터 시작해요. 인덱스 1은 두 번째 항목이고, 마지막 항목은 길이보다 하나 작은 위치에 있어요.
        1부터 세면 첫 항목을 놓치고 끝을 넘어갈 수 있어요.
    detect:
      - detector: index-from-one
        weight: 4.5
      - pattern: $x[len($x)]
        fix: $x[-1]
        weight: 6
    contrast: |
      days = ["Mon", "Tue", "Wed"]
      print("index 1:", days[1])
      print("index 0:", days[0])
      print("the last:", days[len(days) - 1])
    repair:
      exercise:
        prompt: Make `initial` return the first letter of a name.
        starterCode: |
          def initial(name):
              return name[1]
        solution: |
          def initial(name):
              return name[0]
        hints:
          - Which letter comes back now?
          - An index says how far from the start an item is.
          - In `"sun"`, index 2 is `"n"`.
      check:
        type: cases
        cases:
          - call: initial("Ada")
            expected: "'A'"
          - call: initial("Bo")
            expected: "'B'"
    examples:
      match:
        - |
          def initial(name):
              for i in range(1, len(name) + 1):
                  last = name[i]
              return last
        - |
          def initial(name):
              return name[len(name)]
      noMatch:
        - |
          def initial(name):
              for i in range(1, len(name)):
                  last = name[i - 1] + name[i]
              return last

  - id: index-starts-at-minus-one
    title: 'Indexing starts at -1: the first item of a list is at index -1'
    outcomes: [python.lists, python.strings]
    explanation: >-
      The first item is at index 0. Negative indices count from the other end, so -1 is the last item. Starting
      there takes the last item first.
    ko:
      title: 인덱스는 -1부터 시작한다
      explanation: 첫 항목의 인덱스는 0이에요. 음수 인덱스는 끝에서부터 세므로 -1은 마지막 항목이에요.
    detect:
      - detector: index-from-minus-one
        weight: 4.5
    contrast: |
      queue = ["first", "second", "last"]
      print("index -1:", queue[-1])
      print("index 0:", queue[0])
    repair:
      exercise:
        prompt: Make `winner` return the first name of the ranking.
        starterCode: |
          def winner(ranking):
              return ranking[-1]
        solution: |
          def winner(ranking):
              return ranking[0]
        hints:
          - Which end does -1 point at?
          - Counting from the front uses no minus sign.
          - In `[7, 8, 9]`, index 1 is 8 and index -1 is 9.
      check:
        type: cases
        cases:
          - call: winner(["Al", "Bo"])
            expected: "'Al'"
          - call: winner(["Cy", "Di", "Ed"])
            expected: "'Cy'"
    examples:
      match:
        - |
          def winner(ranking):
              for i in range(-1, len(ranking) - 1):
                  print(ranking[i])
              return ""
      noMatch:
        - |
          def winner(ranking):
              return ranking[-1][:1]

  - id: slice-includes-end
    title: A slice includes its end index
    outcomes: [python.lists, python.strings]
    explanation: >-
      A slice stops just before its second index, so `x[1:3]` holds the items at 1 and 2. This slice is one item
      short.
    ko:
      title: 슬라이스는 끝 인덱스를 포함한다
      explanation: 슬라이스는 두 번째 인덱스 직전에 멈추므로 `x[1:3]`에는 1번과 2번 항목만 있어요. 이 슬라이스는 하나가 모자라요.
    detect:
      - pattern: $x[$a:$b]
        fix: $x[$a:$b + 1]
        unless:
          b: $_ + 1
        proof: pass
        weight: 2
      - pattern: $x[:$b]
        fix: $x[:$b + 1]
        unless:
          b: $_ + 1
        proof: pass
        weight: 2
    contrast: |
      word = "planet"
      print("[0:3]:", word[0:3])
      print("[0:4]:", word[0:4])
    repair:
      exercise:
        prompt: Make `year` return the first four characters of a date.
        starterCode: |
          def year(date):
              return date[0:3]
        solution: |
          def year(date):
              return date[0:4]
        hints:
          - How many characters come back?
          - The end index is the first one left out.
          - '`"python"[0:2]` is `"py"`.'
      check:
        type: cases
        cases:
          - call: year("2031-05-09")
            expected: "'2031'"
          - call: year("1984-01-01")
            expected: "'1984'"
    examples:
      match:
        - |
          def year(date):
              return date[:3]
      noMatch:
        - |
          def year(date):
              return date[5:7]

  - id: sorted-in-place
    title: sorted() or reversed() changes the list in place
    outcomes: [python.lists]
    explanation: >-
      `sorted(...)` and `reversed(...)` give you something new and leave the list they were given alone. This line
      throws the new value away, so the order is what it was before.
    ko:
      title: sorted()나 reversed()가 원래 리스트를 바꾼다
      explanation: '`sorted(...)`와 `reversed(...)`는 새 값을 돌려주고 원래 리스트는 그대로 둬요. 이 줄은 새 값을 버리므로 순서가 바뀌지 않아요.'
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
        돌려줘요. 이 줄은 그 `None`을 리스트처럼 쓰고 있어요.
    detect:
      - detector: none-method-used
        weight: 7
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

  - id: reverse-returns-list
    title: list.reverse() returns the reversed list
    outcomes: [python.lists]
    explanation: >-
      `reverse()` turns the list round in place and returns `None`. This line uses that `None`. For a reversed
      copy there is the slice `[::-1]`.
    ko:
      title: list.reverse()가 뒤집힌 리스트를 돌려준다
      explanation: '`reverse()`는 리스트를 직접 뒤집고 `None`을 돌려줘요. 이 줄은 그 `None`을 쓰고 있어요. 뒤집힌 복사본은 `[::-1]`로 만들어요.'
    detect:
      - pattern: $x.reverse()
        fix: $x[::-1]
        place: value
        weight: 7
    contrast: |
      steps = [1, 2, 3]
      print("reverse returns:", steps.reverse())
      print("the list itself:", steps)
    repair:
      exercise:
        prompt: Make `way_back` return the stops in the opposite order.
        starterCode: |
          def way_back(stops):
              return stops.reverse()
        solution: |
          def way_back(stops):
              stops.reverse()
              return stops
        hints:
          - What does the function return now?
          - Reverse on one line, and return the list on the next.
          - After `cards.reverse()`, `cards` is in the new order.
      check:
        type: cases
        cases:
          - call: way_back([1, 2, 3])
            expected: '[3, 2, 1]'
          - call: way_back([])
            expected: '[]'
    examples:
      match:
        - |
          def way_back(stops):
              back = stops.reverse()
              return back[:]
      noMatch:
        - |
          def way_back(stops):
              stops.reverse()
              return stops[1:]

  - id: assignment-copies
    title: Assigning a list or other object to a new variable makes an independent copy
    outcomes: [python.lists]
    explanation: >-
      `b = a` copies nothing: it gives the same object a second name, and a change made through either name shows
      under both. A copy has to be asked for, for example with `.copy()`.
    ko:
      title: 리스트나 객체를 새 변수에 대입하면 독립된 복사본이 생긴다
      explanation: '`b = a`는 복사하지 않고 같은 객체에 이름을 하나 더 붙여요. 어느 이름으로 바꾸든 양쪽에 다 보여요. 복사하려면 `.copy()`처럼 직접 요청해야 해요.'
    detect:
      - detector: alias-as-copy
    contrast: |
      a = [1]
      same, copy = a, a.copy()
      a.append(2)
      print("a second name:", same)
      print("a copy:", copy)
    repair:
      exercise:
        prompt: Make `before_and_after` return the list as it was, and with the item added.
        starterCode: |
          def before_and_after(items, item):
              after = items
              after.append(item)
              return items, after
        solution: |
          def before_and_after(items, item):
              after = items.copy()
              after.append(item)
              return items, after
        hints:
          - How many lists are there?
          - Make a real copy before you change it.
          - '`spare = keys.copy()` is a list of its own.'
      check:
        type: cases
        cases:
          - call: before_and_after([1], 2)
            expected: ([1], [1, 2])
          - call: before_and_after([], 5)
            expected: ([], [5])
    examples:
      match:
        - |
          def before_and_after(items, item):
              after = items
              after += [item]
              return items, after
      noMatch:
        - |
          def before_and_after(items, item):
              after = items[1:]
              after.append(item)
              return items, after

  - id: multiplied-rows-independent
    title: Multiplying a nested list makes independent copies of the inner list
    outcomes: [python.lists]
    explanation: >-
      `[row] * n` repeats the same row `n` times and copies nothing, so a change to one row shows in all of them.
      A comprehension makes a fresh row each time.
    ko:
      title: 중첩 리스트를 곱하면 안쪽 리스트가 각각 복사된다
      explanation: '`[row] * n`은 같은 행을 `n`번 가리킬 뿐 복사하지 않아서, 한 행을 바꾸면 모든 행이 바뀌어요. 컴프리헨션은 매번 새 행을 만들어요.'
    detect:
      - pattern: ['[$row] * $n', '$n * [$row]']
        fix: '[$row.copy() for _ in range($n)]'
        where:
          row: [<list>, <dict>, <set>]
        weight: 6.5
    contrast: |
      shared = [[0, 0]] * 2
      fresh = [[0, 0] for _ in range(2)]
      shared[0][0] = fresh[0][0] = 9
      print("multiplied:", shared)
      print("comprehension:", fresh)
    repair:
      exercise:
        prompt: Make `board` return a square of zeros with a single 1 in the top left corner.
        starterCode: |
          def board(size):
              rows = [[0] * size] * size
              rows[0][0] = 1
              return rows
        solution: |
          def board(size):
              rows = [[0] * size for _ in range(size)]
              rows[0][0] = 1
              return rows
        hints:
          - How many different rows are there?
          - Each row has to be made anew.
          - '`[[] for _ in range(3)]` is three separate lists.'
      check:
        type: cases
        cases:
          - call: board(2)
            expected: '[[1, 0], [0, 0]]'
          - call: board(1)
            expected: '[[1]]'
    examples:
      match:
        - |
          def board(size):
              row = [0] * size
              rows = [row] * size
              rows[0][0] = 1
              return rows
      noMatch:
        - |
          def board(size):
              return [0] * size

  - id: pop-takes-value
    title: list.pop() takes the value to delete
    outcomes: [python.lists]
    explanation: >-
      `pop` takes a position, and removes whatever is there. This line gives it a value from the list. The method
      that removes by value is `remove`.
    ko:
      title: list.pop()은 지울 값을 받는다
      explanation: '`pop`은 위치를 받아 그 자리의 항목을 지워요. 이 줄은 위치 대신 값을 넘기고 있어요. 값으로 지우는 메서드는 `remove`예요.'
    detect:
      - detector: pop-by-value
        weight: 6
    contrast: |
      a, b = [2, 0, 1], [2, 0, 1]
      a.pop(2)
      b.remove(2)
      print("pop(2):", a)
      print("remove(2):", b)
    repair:
      exercise:
        prompt: Make `drop_lowest` return the marks without the lowest one.
        starterCode: |
          def drop_lowest(marks):
              marks.pop(min(marks))
              return marks
        solution: |
          def drop_lowest(marks):
              marks.remove(min(marks))
              return marks
        hints:
          - Is `min(marks)` a position?
          - Another method looks for a value.
          - '`pets.remove("cat")` takes out the first `"cat"`.'
      check:
        type: cases
        cases:
          - call: drop_lowest([7, 4, 9])
            expected: '[7, 9]'
          - call: drop_lowest([1, 5])
            expected: '[5]'
    examples:
      match:
        - |
          def drop_lowest(marks):
              low = min(marks)
              marks.pop(low)
              return marks
      noMatch:
        - |
          def drop_lowest(marks):
              marks.pop(len(marks) - 1)
              return marks

  - id: remove-takes-index
    title: list.remove() takes the position to delete
    outcomes: [python.lists]
    explanation: >-
      `remove` looks for a value and takes out the first item equal to it. This line gives it a position. `pop`
      and `del` remove by position.
    ko:
      title: list.remove()는 지울 위치를 받는다
      explanation: '`remove`는 값을 찾아 처음 나오는 항목을 지워요. 이 줄은 값 대신 위치를 넘기고 있어요. 위치로 지울 때는 `pop`이나 `del`을 써요.'
    detect:
      - pattern: $x.remove($i)
        fix: $x.pop($i)
        proof: pass
        weight: 2
    contrast: |
      a, b = [5, 0, 7], [5, 0, 7]
      a.remove(0)
      b.pop(0)
      print("remove(0):", a)
      print("pop(0):", b)
    repair:
      exercise:
        prompt: Make `skip` return the songs without the one at the given position.
        starterCode: |
          def skip(songs, position):
              songs.remove(position)
              return songs
        solution: |
          def skip(songs, position):
              songs.pop(position)
              return songs
        hints:
          - Is the number 0 in the list?
          - Another method goes by position.
          - '`queue.pop(0)` takes out the first item.'
      check:
        type: cases
        cases:
          - call: skip(["a", "b"], 0)
            expected: "['b']"
          - call: skip(["a", "b"], 1)
            expected: "['a']"
    examples:
      match:
        - |
          def skip(songs, position):
              songs.remove(int(position))
              return songs
      noMatch:
        - |
          def skip(songs, position):
              songs.remove(songs[0])
              return songs

  - id: append-adds-each-item
    title: append adds each item of a list
    outcomes: [python.lists]
    explanation: >-
      `append` adds exactly one item, so a list that you append ends up nested inside. `extend` adds its items one
      by one.
    ko:
      title: append는 리스트의 항목을 하나씩 넣는다
      explanation: '`append`는 항목을 딱 하나 넣으므로 리스트를 넣으면 통째로 중첩돼요. 항목을 하나씩 넣는 것은 `extend`예요.'
    detect:
      - detector: list-appended
        proof: pass
        weight: 2
    contrast: |
      a, b = [1], [1]
      a.append([2, 3])
      b.extend([2, 3])
      print("append:", a)
      print("extend:", b)
    repair:
      exercise:
        prompt: Make `merged` return one flat list.
        starterCode: |
          def merged(first, second):
              first.append(second)
              return first
        solution: |
          def merged(first, second):
              first.extend(second)
              return first
        hints:
          - How many items does `append` add?
          - Another method unpacks the second list.
          - '`letters.extend(["x", "y"])` adds two items.'
      check:
        type: cases
        cases:
          - call: merged([1], [2, 3])
            expected: '[1, 2, 3]'
          - call: merged([], [4])
            expected: '[4]'
    examples:
      match:
        - |
          def merged(first, second):
              first.append(second[:])
              return first
      noMatch:
        - |
          def merged(first, second):
              first.append(second[0])
              return first

  - id: plus-adds-item
    title: + adds a single item to a list or tuple
    outcomes: [python.lists, python.tuples]
    explanation: >-
      `+` and `+=` join two collections of the same kind. A single item has to be wrapped first: `[item]` for a
      list, and `(item,)`, with its comma, for a tuple.
    ko:
      title: +로 리스트나 튜플에 항목 하나를 더한다
      explanation: '`+`와 `+=`는 같은 종류의 모음끼리 이어요. 항목 하나는 먼저 감싸야 해요. 리스트는 `[item]`, 튜플은 쉼표를 넣은 `(item,)`이에요.'
    detect:
      - pattern: $x += $item
        fix: $x += [$item]
        where:
          x: <list>
        error: TypeError
        message: ["'int' object is not iterable", "'float' object is not iterable"]
      - error: TypeError
        message:
          - can only concatenate list (not "int")
          - can only concatenate list (not "str")
          - can only concatenate tuple (not "int")
          - can only concatenate tuple (not "str")
        weight: 3
    contrast: |
      try:
          [1, 2] + 3
      except TypeError as error:
          print("wrong:", error)
      print("right:", [1, 2] + [3])
    repair:
      exercise:
        prompt: Make `longer` return a new list with the number at its end.
        starterCode: |
          def longer(numbers, n):
              return numbers + n
        solution: |
          def longer(numbers, n):
              return numbers + [n]
        hints:
          - What stands on each side of `+`?
          - Both sides have to be lists.
          - '`["start"] + steps` puts one item in front.'
      check:
        type: cases
        cases:
          - call: longer([1], 2)
            expected: '[1, 2]'
          - call: longer([], 7)
            expected: '[7]'
    examples:
      match:
        - |
          def longer(numbers, n):
              result = list(numbers)
              result += n
              return result
      noMatch:
        - |
          def longer(numbers, n):
              return [n] + numbers

  - id: index-with-parentheses
    title: Round brackets take an item out of a list or dictionary
    outcomes: [python.lists, python.dicts]
    explanation: Round brackets after a name call it as a function. An item is looked up with square brackets.
    ko:
      title: 소괄호로 리스트나 딕셔너리의 항목을 꺼낸다
      explanation: 이름 뒤의 소괄호는 함수 호출이에요. 항목은 대괄호로 꺼내요.
    detect:
      - pattern: $x($i)
        fix: $x[$i]
        where:
          x: [<variable>, '$_[$_]']
        error: TypeError
        message:
          - "'list' object is not callable"
          - "'dict' object is not callable"
          - "'str' object is not callable"
          - "'tuple' object is not callable"
          - "'DataFrame' object is not callable"
          - "'numpy.ndarray' object is not callable"
    contrast: |
      sizes = ["S", "M"]
      try:
          sizes(0)
      except TypeError as error:
          print("wrong:", error)
      print("right:", sizes[0])
    repair:
      exercise:
        prompt: Make `price_of` look up a price.
        starterCode: |
          def price_of(prices, item):
              return prices(item)
        solution: |
          def price_of(prices, item):
              return prices[item]
        hints:
          - Is `prices` a function?
          - Looking up uses other brackets.
          - '`ages["Ada"]` is the value for that key.'
      check:
        type: cases
        cases:
          - call: 'price_of({"tea": 2}, "tea")'
            expected: '2'
          - call: 'price_of({"a": 1, "b": 5}, "b")'
            expected: '5'
    examples:
      match:
        - |
          def price_of(prices, item):
              return prices("tea")
      noMatch:
        - |
          def price_of(prices, item):
              return len(item)

  - id: missing-key-is-zero
    title: A dictionary key that is not there yet counts as zero or empty
    outcomes: [python.dicts]
    explanation: >-
      Updating a value starts by reading the old one, and a key that is not in the dictionary has none. Give new
      keys a starting value, for example with `get` or `setdefault`.
    ko:
      title: 아직 없는 딕셔너리 키는 0이나 빈 값으로 친다
      explanation: 값을 갱신하려면 먼저 이전 값을 읽는데, 없는 키에는 이전 값이 없어요. `get`이나 `setdefault`로 새 키의 시작 값을 정하세요.
    detect:
      - pattern: ['$d[$k] += $n', '$d[$k] = $d[$k] + $n']
        fix: $d[$k] = $d.get($k, 0) + $n
        error: KeyError
        proof: progress
      - pattern: $d[$k].append($x)
        fix: $d.setdefault($k, []).append($x)
        error: KeyError
        proof: progress
    contrast: |
      votes = {}
      try:
          votes["tea"] += 1
      except KeyError as error:
          print("wrong:", error)
      votes["tea"] = votes.get("tea", 0) + 1
      print("right:", votes)
    repair:
      exercise:
        prompt: Make `tally` count each colour.
        starterCode: |
          def tally(colours):
              counts = {}
              for c in colours:
                  counts[c] += 1
              return counts
        solution: |
          def tally(colours):
              counts = {}
              for c in colours:
                  counts[c] = counts.get(c, 0) + 1
              return counts
        hints:
          - What is the count of a colour the first time it is seen?
          - Supply 0 when the key is missing.
          - '`stock.get("pen", 0)` is 0 if there are no pens.'
      check:
        type: cases
        cases:
          - call: tally(["red", "red"])
            expected: "{'red': 2}"
          - call: tally([])
            expected: '{}'
    examples:
      match:
        - |
          def tally(colours):
              counts = {}
              for c in colours:
                  counts[c] = counts[c] + 1
              return counts
      noMatch:
        - |
          def tally(colours):
              counts = {}
              for c in colours:
                  counts[c] = 1
              return counts

  - id: dict-loop-gives-pairs
    title: Looping over a dictionary gives keys and values
    outcomes: [python.dicts]
    explanation: >-
      A loop over a dictionary gives only its keys. `.items()` gives each key with its value, and `.values()` the
      values alone.
    ko:
      title: 딕셔너리를 돌면 키와 값이 함께 나온다
      explanation: 딕셔너리를 그냥 돌면 키만 나와요. 키와 값은 `.items()`로, 값만은 `.values()`로 얻어요.
    detect:
      - pattern: |
          for $k, $v in $d:
              $*body
        fix: |
          for $k, $v in $d.items():
              $*body
        where:
          d: <name>
        error: [ValueError, TypeError]
        message: unpack
        proof: progress
      - pattern: sum($d)
        fix: sum($d.values())
        error: TypeError
        message: "'int' and 'str'"
        proof: progress
    contrast: |
      ages = {"Ada": 36}
      print("the dictionary:", list(ages))
      print("its items:", list(ages.items()))
    repair:
      exercise:
        prompt: Make `in_stock` list the names whose count is above zero.
        starterCode: |
          def in_stock(stock):
              names = []
              for name, count in stock:
                  if count > 0:
                      names.append(name)
              return names
        solution: |
          def in_stock(stock):
              names = []
              for name, count in stock.items():
                  if count > 0:
                      names.append(name)
              return names
        hints:
          - What does the loop get in each round?
          - Ask the dictionary for pairs.
          - '`for city, size in cities.items():` unpacks each pair.'
      check:
        type: cases
        cases:
          - call: 'in_stock({"pen": 2, "ink": 0})'
            expected: "['pen']"
          - call: in_stock({})
            expected: '[]'
    examples:
      match:
        - |
          def in_stock(stock):
              names = []
              for name, count in stock:
                  if count:
                      names.append(name)
              return names
      noMatch:
        - |
          def in_stock(stock):
              names = []
              for count, name in enumerate(stock):
                  if count > 0:
                      names.append(name)
              return names

  - id: set-keeps-order
    title: A set keeps its items in order
    outcomes: [python.sets]
    explanation: >-
      A set remembers which items it has, and not the order in which they came. A list made from it can come out
      in any order. The keys of a dictionary do keep their order.
    ko:
      title: 집합은 항목의 순서를 기억한다
      explanation: 집합은 어떤 항목이 있는지만 기억하고 들어온 순서는 기억하지 않아요. 집합으로 만든 리스트는 순서가 뒤섞일 수 있어요. 딕셔너리의 키는 순서를 지켜요.
    detect:
      - pattern: set($x)
        fix: dict.fromkeys($x)
        proof: pass
        weight: 3
    contrast: |
      numbers = [3, 1, 3, 2]
      print("through a set:", list(set(numbers)))
      print("through a dict:", list(dict.fromkeys(numbers)))
    repair:
      exercise:
        prompt: Make `floors` list each floor once, in the order of the first visits.
        starterCode: |
          def floors(visits):
              return list(set(visits))
        solution: |
          def floors(visits):
              return list(dict.fromkeys(visits))
        hints:
          - In what order do the floors come back?
          - Use something that remembers order.
          - Append each item to a list `if item not in` that list.
      check:
        type: cases
        cases:
          - call: floors([3, 1, 3, 2])
            expected: '[3, 1, 2]'
          - call: floors([5, 5])
            expected: '[5]'
    examples:
      match:
        - |
          def floors(visits):
              return [v for v in set(visits)]
      noMatch:
        - |
          def floors(visits):
              return len(set(visits))

  - id: braces-make-empty-set
    title: '{} is an empty set'
    outcomes: [python.sets]
    explanation: '`{}` is an empty dictionary, which has no `add`. An empty set is written `set()`.'
    ko:
      title: '{}는 빈 집합이다'
      explanation: '`{}`는 빈 딕셔너리여서 `add`가 없어요. 빈 집합은 `set()`으로 만들어요.'
    detect:
      - error: AttributeError
        message: "'dict' object has no attribute 'add'"
    contrast: |
      print("{} is a", type({}).__name__)
      print("set() is a", type(set()).__name__)
    repair:
      exercise:
        prompt: Make `initials` return the set of first letters.
        starterCode: |
          def initials(names):
              found = {}
              for name in names:
                  found.add(name[0])
              return found
        solution: |
          def initials(names):
              found = set()
              for name in names:
                  found.add(name[0])
              return found
        hints:
          - What type is `found`?
          - Braces with nothing inside make something else.
          - '`seen = set()` starts with no items.'
      check:
        type: cases
        cases:
          - call: initials(["Al", "Amy"])
            expected: "{'A'}"
          - call: initials(["Bo", "Cy"])
            expected: "{'B', 'C'}"
    examples:
      match:
        - |
          def initials(names):
              found = {}
              for name in names:
                  found.add(name)
              return found
      noMatch:
        - |
          def initials(names):
              return {name for name in names}
