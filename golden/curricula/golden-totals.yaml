# For the golden cases, which must not change when the library's lessons do.
meta: {id: golden-totals, title: Till receipts}
sections:
  - id: till
    title: Ring it up
    explanation: Keep one number, and let it grow.
    snippet: |
      count = 0
      for letter in "abc":
          count += 1
      count
    exercise:
      prompt: Write `total(prices)` without `sum`.
      starterCode: |
        def total(prices):
            ...
      solution: |
        def total(prices):
            takings = 0
            for price in prices:
                takings += price
            return takings
      hints: [What is the total of no prices?, One variable grows in each round., Update it inside the loop.]
    check:
      type: cases
      cases:
        - {call: "total([2, 3])", expected: "5"}
        - {call: "total([471190263847, 815])", hidden: true}
      forbid: [sum]
