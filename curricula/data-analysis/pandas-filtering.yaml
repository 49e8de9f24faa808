meta:
  id: pandas-filtering
  title: Filter and sort rows
  outcomes: [data.filtering]
  prerequisites: [data.dataframes]
  packages: [pandas]
  keywords: [pandas, filter rows, select rows by condition, boolean mask, loc, iloc, isin, between, sort_values, top n, query a dataframe, subset]
  level: beginner
  minutes: 40
intro:
  direction: Hunt for a flat to rent by narrowing a table of listings down to the few worth a visit.
  benefits:
    - Turn a wish list into a filter.
    - Rank rows and read off the best.
  diagram:
    steps:
      - {label: Ask, detail: Compare a column to get True or False.}
      - {label: Keep, detail: Take the rows that said True.}
      - {label: Sort, detail: Put the best first.}
      - {label: Change, detail: Edit only the rows that match.}
    runtime:
      - {label: Libraries, detail: pandas}
      - {label: Data, detail: "flats.csv, with monthly rent and size in square metres"}
setup: |
  import pandas as pd

  flats = pd.read_csv("flats.csv")
files:
  flats.csv: |
    street,district,rooms,size,rent
    Mill Lane,Old Town,2,48,950
    Dock Road,Harbour,1,31,720
    Elm Walk,Parkside,3,74,1280
    Rope Street,Harbour,2,55,900
    College Row,Campus,1,24,540
    Abbey Close,Old Town,3,81,1490
    Pond View,Parkside,2,60,1010
    Library Way,Campus,2,45,780
    Crane Yard,Harbour,4,96,1350
sections:
  - id: one-condition
    title: Keep the rows that match
    subtitle: A question for every row
    goal: Filter a table with a comparison.
    why: Most questions are about some of the rows, not all of them.
    explanation: |
      Compare a column with a value and you get a **mask**: a Series with `True` or `False` for each row. The
      comparisons are `<`, `<=`, `>`, `>=`, `==` (equal) and `!=` (not equal).

      Put the mask in square brackets, and pandas gives you a new table of the `True` rows. The original keeps all its rows.
    tips:
      - "`mask.sum()` counts the matches, because `True` counts as 1."
    snippet: |
      by_the_water = flats["district"] == "Harbour"
      print(by_the_water.head(4))
      flats[by_the_water]
    exercise:
      prompt: |
        Finish `affordable(listings, budget)`. `listings` is a table like `flats`. Return the rows whose `rent` is
        no more than `budget`, with all their columns and in their original order.
      starterCode: |
        def affordable(listings, budget):
            return ...
      solution: |
        def affordable(listings, budget):
            return listings[listings["rent"] <= budget]
      difficulty: easy
      hints:
        - Can you afford a flat that costs exactly your budget?
        - A comparison only makes the mask. The mask then goes inside the table's square brackets.
        - Compare the rent column of `listings` with the budget, allowing equality, and use that to pick from `listings`.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'affordable(flats, 750)["street"].tolist()', expected: '["Dock Road", "College Row"]'}
        - {call: "len(affordable(flats, 900))", expected: "4"}
        - {call: "affordable(flats, 100)", hidden: true}
        - {call: "affordable(flats.tail(5), 1010)", hidden: true}

  - id: several-conditions
    title: Combine conditions
    subtitle: Both, either and not
    goal: Filter on several columns at once.
    why: A real wish list has more than one line.
    explanation: |
      Join masks with `&` (both must hold) or `|` (at least one must hold), and flip one with `~`. Each comparison
      needs its own round brackets.

      Two methods save typing. `.isin(a_list)` asks whether each value is in the list, and `.between(low, high)` asks
      whether it is in a range, with both ends included.
    tips:
      - If you see "The truth value of a Series is ambiguous", you wrote `and` or `or`, or left out the round brackets.
    snippet: |
      bargain = (flats["rent"] < 800) | (flats["size"] > 90)
      near_students = flats["district"].isin(["Campus"])
      flats[bargain & ~near_students]
    exercise:
      prompt: |
        Finish `shortlist(listings, districts, min_rooms)`. Return the rows that are in one of the `districts` (a list)
        and also have at least `min_rooms` rooms. Keep all the columns and the original order.
      starterCode: |
        def shortlist(listings, districts, min_rooms):
            ...
      solution: |
        def shortlist(listings, districts, min_rooms):
            right_place = listings["district"].isin(districts)
            big_enough = listings["rooms"] >= min_rooms
            return listings[right_place & big_enough]
      difficulty: medium
      hints:
        - Does a flat have to pass both tests, or is one enough?
        - Membership of a list has its own method. Giving each mask a name saves you from counting brackets.
        - Make one mask from the district column and one from the rooms column. Join them with the sign for both, and pick the rows.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'shortlist(flats, ["Harbour", "Campus"], 2)["street"].tolist()', expected: '["Rope Street", "Library Way", "Crane Yard"]'}
        - {call: 'len(shortlist(flats, ["Campus"], 3))', expected: "0"}
        - {call: "shortlist(flats, [], 1)", hidden: true}
        - {call: 'shortlist(flats.head(6), ["Parkside", "Old Town"], 3)', hidden: true}

  - id: sorting
    title: Put the best first
    subtitle: Sorting by one column or several
    goal: Sort a table and take its top rows.
    why: A ranking turns a pile of candidates into an order to try them in.
    explanation: |
      `flats.sort_values("rent")` gives a new table, from the lowest rent to the highest. Add `ascending=False` to
      reverse it.

      Give a list of columns, and each later one settles ties in those before it. `ascending` can then be a
      list too, with one `True` or `False` for each column. Follow a sort with `.head(n)` for a top `n`.
    tips:
      - Sorting does not change `flats`. Keep the result in a variable if you want it later.
    snippet: |
      flats.sort_values(["district", "size"], ascending=[True, False]).head(5)
    exercise:
      prompt: |
        A large family wants as many rooms as possible, and among flats with equally many rooms, the lowest rent.
        Finish `top_picks(listings, n)`, which returns the best `n` rows, best first, with all their columns.
      starterCode: |
        def top_picks(listings, n):
            ...
      solution: |
        def top_picks(listings, n):
            ranked = listings.sort_values(["rooms", "rent"], ascending=[False, True])
            return ranked.head(n)
      difficulty: medium
      hints:
        - Which column matters most, and which only breaks ties?
        - The two columns run in opposite directions, so each needs its own direction.
        - Sort by rooms going down and rent going up, and return the first `n` rows of the sorted table.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'top_picks(flats, 2)["street"].tolist()', expected: '["Crane Yard", "Elm Walk"]'}
        - {call: 'top_picks(flats, 5)["rent"].tolist()', expected: "[1350, 1280, 1490, 780, 900]"}
        - {call: "top_picks(flats.head(5), 20)", hidden: true}
        - {call: "top_picks(flats, 0)", hidden: true}

  - id: loc-and-iloc
    title: By label or by position
    subtitle: The difference between loc and iloc
    goal: Read one row or one cell from a table.
    why: Mixing up labels and positions gives you the wrong row, often with no error.
    explanation: |
      - `table.loc[label]` finds a row by its **label** in the index. `table.loc[label, "rent"]` reads one cell.
      - `table.iloc[position]` finds a row by its **position**, as a list does, so `-1` is the last.

      A single row comes back as a Series, and you can pick from it by column name. In a freshly loaded table, the
      labels happen to equal the positions.
    tips:
      - "`table.reset_index(drop=True)` gives a table whose rows are labelled 0, 1, 2 and so on."
    snippet: |
      # The file starts with Mill Lane. The cheapest flat is in College Row.
      cheapest_first = flats.sort_values("rent")
      cheapest_first.loc[0, "street"]
    exercise:
      predict: {prompt: "Which street will the example show?"}
      prompt: |
        Finish `largest_in(listings, district)`, which returns the `street` of the flat with the greatest `size` in
        that district, as a string. The district has at least one flat, and no two flats are the same size.
      starterCode: |
        def largest_in(listings, district):
            ...
      solution: |
        def largest_in(listings, district):
            local = listings[listings["district"] == district]
            return local.sort_values("size").iloc[-1]["street"]
      difficulty: medium
      hints:
        - After filtering and sorting, do you know the winning row's label, or its position?
        - Rows keep their old labels when they move, so reach for the winner by position.
        - Filter to the district, sort by size, take the row at the large end by position, and read its street.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'largest_in(flats, "Harbour")', expected: '"Crane Yard"'}
        - {call: 'largest_in(flats, "Parkside")', expected: '"Elm Walk"'}
        - {call: 'largest_in(flats.head(5), "Campus")', hidden: true}
        - call: 'largest_in(pd.DataFrame({"street": ["A", "B", "C"], "district": ["X", "X", "X"], "rooms": [3, 1, 2], "size": [40, 70, 50], "rent": [900, 600, 700]}), "X")'
          hidden: true

  - id: change-rows
    title: Change only some rows
    subtitle: A mask and a column in one loc
    goal: Update the cells that match a condition.
    why: Corrections and price changes nearly always apply to part of a table.
    explanation: |
      `.loc` also takes a mask. `table.loc[mask, "rent"]` is the rent of the matching rows, and you can assign
      to it, with `=` or with `+=`.

      This changes the table itself. To keep the original, work on `table.copy()`.
    tips:
      - Use one `.loc` for both the rows and the column. `table[mask]["rent"] = 0` changes a temporary table, and yours stays the same.
    snippet: |
      renamed = flats.copy()
      renamed.loc[renamed["district"] == "Campus", "district"] = "University"
      renamed.tail(5)
    exercise:
      prompt: |
        Landlords are cutting the rent of small flats. Finish `with_discount(listings, under, amount)`. Return a copy
        of the whole table in which every flat with a `size` below `under` has `amount` (a whole number) taken off
        its `rent`. The table that was passed in must not change.
      starterCode: |
        def with_discount(listings, under, amount):
            ...
      solution: |
        def with_discount(listings, under, amount):
            result = listings.copy()
            result.loc[result["size"] < under, "rent"] -= amount
            return result
      difficulty: hard
      hints:
        - Which column chooses the rows, and which column gets changed?
        - Work on a copy. One `loc` with a mask and a column name reaches exactly the cells to change.
        - Copy the table, subtract from the rent cells of the rows that are strictly smaller than the limit, and return the copy.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'with_discount(flats.head(3), 50, 40)["rent"].tolist()', expected: "[910, 680, 1280]"}
        - {call: 'with_discount(flats.head(2), 48, 100)["rent"].tolist()', expected: "[950, 620]"}
        - {call: "with_discount(flats, 60, 25)", hidden: true}
        - {call: "with_discount(flats, 10, 25)", hidden: true}
review:
  - id: review-above-average
    title: Dearer than average
    outcome: data.filtering
    exercise:
      prompt: |
        Write `dearer_than_average(listings)`. Return a DataFrame with only the columns `street` and `rent`, for the
        flats whose rent is strictly above the table's mean rent. Put the highest rent first.
      starterCode: |
        def dearer_than_average(listings):
            ...
      solution: |
        def dearer_than_average(listings):
            dear = listings[listings["rent"] > listings["rent"].mean()]
            return dear.sort_values("rent", ascending=False)[["street", "rent"]]
      difficulty: medium
      hints:
        - What single number does each rent have to be compared with?
        - The value in a comparison can be a summary of the same column. Filter, sort and pick columns one step at a time.
        - Keep the rows above the mean, sort them by rent going down, and pick the two columns with a list.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'dearer_than_average(flats)["rent"].tolist()', expected: "[1490, 1350, 1280, 1010]"}
        - call: 'dearer_than_average(pd.DataFrame({"street": ["A", "B", "C"], "rent": [500, 700, 900]}))'
          expected: 'pd.DataFrame({"street": ["C"], "rent": [900]})'
        - {call: "dearer_than_average(flats.tail(6))", hidden: true}
  - id: review-count-matches
    title: Count the candidates
    outcome: data.filtering
    exercise:
      prompt: |
        Write `count_candidates(listings, low, high, avoid)`. Return how many flats have a `size` from `low` to `high`,
        both included, and a `district` other than `avoid`.
      starterCode: |
        def count_candidates(listings, low, high, avoid):
            ...
      solution: |
        def count_candidates(listings, low, high, avoid):
            fits = listings["size"].between(low, high) & (listings["district"] != avoid)
            return fits.sum()
      difficulty: medium
      hints:
        - Do you need the rows themselves, or only how many there are?
        - A range test and a not-equal test can be joined into one mask, and a mask can be added up.
        - Build the two masks from the size and district columns, join them so that both must hold, and return the total.
    check:
      type: cases
      cases:
        - {call: 'count_candidates(flats, 45, 60, "Harbour")', expected: "3"}
        - {call: 'count_candidates(flats, 20, 30, "Campus")', expected: "0"}
      generate: |
        def generate(rng, size):
            low, high = sorted(rng.sample([24, 31, 45, 48, 55, 60, 74, 96], 2))
            avoid = rng.choice(["Harbour", "Campus", "Parkside", "Airport"])
            return f"count_candidates(flats.head({rng.randint(4, 9)}), {low}, {high}, {avoid!r})"
