meta:
  id: decorators
  title: Decorators
  outcomes: [design.decorators]
  prerequisites: [python.arguments]
  keywords: [decorators, wrapper, closure, higher-order function, functools.wraps, args and kwargs, at sign, cache, memoize, function as a value]
  level: advanced
  minutes: 45
intro:
  direction: A shop has a dozen pricing functions, and all of them need the same rounding, limits and records. Write each rule once, and put it on any function with one line.
  diagram:
    steps:
      - {label: Take a function, detail: It is a value like any other.}
      - {label: Wrap it, detail: A new function does something around the call.}
      - {label: Hand it back, detail: The wrapper takes over the old name.}
    runtime:
      - {label: Libraries, detail: 'Only functools, which comes with Python.'}
setup: |
  from functools import cache, wraps
sections:
  - id: closures
    title: A function that makes functions
    subtitle: The inner one remembers
    goal: Return a function from a function.
    why: Every decorator is built on this one idea.
    explanation: |
      A `def` can stand inside another function, and the outer one can return the inner one. The inner function
      still sees the parameters of the call that made it. It is called a **closure**.

      The example calls the outer function twice before it uses either result.
    tips:
      - Return the inner function's name without brackets. With brackets you would call it.
    snippet: |
      def fee_adder(fee):
          def add_fee(price):
              return price + fee

          return add_fee


      by_post = fee_adder(3)
      by_courier = fee_adder(9)
      print(by_post(10))
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        Shops stack one price rule on another. Write `chain_rules(first, second)`. It gets two functions, and returns
        a new function of one price that applies `first`, then applies `second` to that result.
      starterCode: |
        def chain_rules(first, second):
            ...


        # Try it with two small functions, such as lambda price: price - 2
      solution: |
        def chain_rules(first, second):
            def both(price):
                return second(first(price))

            return both
      difficulty: easy
      hints:
        - Is there a price to work on yet when `chain_rules` is called?
        - The price arrives later, so it is the parameter of an inner function. That function remembers both rules.
        - Define a one-parameter function inside, have it feed one rule's result to the other, and return it uncalled.
    check:
      type: cases
      cases:
        - {call: "chain_rules(lambda p: p - 2, lambda p: p * 3)(10)", expected: "24"}
        - {call: "chain_rules(abs, str)(-4)", expected: '"4"'}
        - call: |
            a = chain_rules(abs, abs)
            b = chain_rules(str, len)
            [a(-70), b(-70)]
          expected: "[70, 3]"
          hidden: true
  - id: at-sign
    title: Your first decorator
    subtitle: What the @ line does
    goal: Write a decorator that changes a function's result.
    why: The rule is written once, and the functions it applies to stay short.
    explanation: |
      A **decorator** takes a function and returns a replacement, usually a closure named `wrapper` that calls the
      original.

      Writing `@rounded` above `def with_tax` is short for `with_tax = rounded(with_tax)`. From then on, that name
      means the wrapper.
    tips:
      - There are two returns. The wrapper returns a result, and the decorator returns the wrapper.
    snippet: |
      def rounded(func):
          def wrapper(price):
              return round(func(price), 2)

          return wrapper


      @rounded
      def with_tax(price):
          return price * 1.175


      with_tax(9.99)
    exercise:
      prompt: |
        A voucher must never make a price negative. Write a decorator `never_negative` for functions of one argument.
        The decorated function returns 0 where the original would return less than 0, and otherwise the same result.
      starterCode: |
        def never_negative(func):
            ...


        @never_negative
        def with_voucher(price):
            return price - 5


        # When it is ready, try: with_voucher(3)
      solution: |
        def never_negative(func):
            def wrapper(price):
                return max(0, func(price))

            return wrapper
      difficulty: medium
      hints:
        - Should the rule look at the price going in, or at the result coming out?
        - The wrapper calls the original, and may adjust the answer before passing it on.
        - Define an inner function that calls `func` and returns the larger of that result and zero. Then return the inner function.
    check:
      type: cases
      cases:
        - call: |
            @never_negative
            def sale(price):
                return price - 5
            [sale(3), sale(12)]
          expected: "[0, 7]"
        - {call: "never_negative(lambda p: p / 2)(1)", expected: "0.5", hidden: true}
        - {call: "never_negative(abs)(-4)", expected: "4", hidden: true}
  - id: any-arguments
    title: Wrap any function
    subtitle: Pass everything along
    goal: Use `*args`, `**kwargs` and `wraps` in a wrapper.
    why: A useful decorator cannot know which parameters the next function will have.
    explanation: |
      In a `def`, `*args` gathers all the positional arguments and `**kwargs` all the named ones. In a call, the
      same stars spread them out again.

      `@wraps(func)` copies the original's name and help text to the wrapper. Without it, every decorated function
      would be called `wrapper`.
    tips:
      - A function is an object, so you can store your own attributes on it, as in `wrapper.note = "hi"`.
    snippet: |
      def announced(func):
          @wraps(func)
          def wrapper(*args, **kwargs):
              print("calling", func.__name__, args, kwargs)
              return func(*args, **kwargs)

          return wrapper


      @announced
      def line_total(price, quantity=1):
          return price * quantity


      line_total(4, quantity=3)
    exercise:
      prompt: |
        Write a decorator `counted` that works on any function. The decorated function gives the same results and
        keeps its `__name__`. It also has an attribute `calls`, which starts at 0 and goes up by one with each call.
      starterCode: |
        def counted(func):
            ...


        # Decorate a function here, call it twice, and look at its calls attribute.
      solution: |
        def counted(func):
            @wraps(func)
            def wrapper(*args, **kwargs):
                wrapper.calls += 1
                return func(*args, **kwargs)

            wrapper.calls = 0
            return wrapper
      difficulty: medium
      hints:
        - Which lines run once, when a function is decorated, and which run at every call?
        - The count can live as an attribute of the wrapper. It is set up once and raised at each call.
        - Set the attribute to zero between defining the wrapper and returning it. Inside the wrapper, add one and pass all arguments on.
    check:
      type: cases
      cases:
        - call: |
            tidy = counted(round)
            [tidy(2.26, ndigits=1), tidy(7.9), tidy.calls]
          expected: "[2.3, 8, 2]"
        - {call: "counted(len).__name__", expected: '"len"'}
        - {call: "counted(len).calls", expected: "0"}
        - call: |
            a = counted(max)
            b = counted(min)
            [a(1, 5, 2), a.calls, b.calls]
          expected: "[5, 1, 0]"
          hidden: true
  - id: remember
    title: Remember the answers
    subtitle: A wrapper may skip the call
    goal: Keep data between calls in a decorator.
    why: Slow work, such as asking a courier for a quote, need not be done twice.
    explanation: |
      A wrapper does not have to call the original every time. Python's own `@cache` stores each result under the
      arguments that produced it, and gives it out again when they come back.

      To keep such data yourself, create a list in the decorator, above the wrapper. The closure holds on to it.
    tips:
      - Cache only functions whose answer depends on nothing but their arguments.
    snippet: |
      asked = []


      @cache
      def quote(kilos):
          asked.append(kilos)
          return 4 + 2 * kilos


      quote(2)
      quote(5)
      quote(2)
      print(asked)
    exercise:
      predict: {prompt: "Which list will the example print?"}
      prompt: |
        A double click must not charge a card twice. Write a decorator `once` for any function. The first call runs
        the original. Every later call, whatever its arguments, returns that first result without running it again,
        even if the result was `None`.
      starterCode: |
        def once(func):
            ...


        # Decorate a function that prints something, and call it twice.
      solution: |
        def once(func):
            results = []

            @wraps(func)
            def wrapper(*args, **kwargs):
                if not results:
                    results.append(func(*args, **kwargs))
                return results[0]

            return wrapper
      difficulty: medium
      hints:
        - How can the wrapper tell "not run yet" from "ran, and gave None"?
        - A list made in the decorator lasts between calls. Whether it is empty says whether the function has run.
        - Make an empty list above the wrapper. In the wrapper, add the result only while the list is empty, and always return its first item.
    check:
      type: cases
      cases:
        - call: |
            first = once(max)
            [first(3, 8), first(50, 60)]
          expected: "[8, 8]"
        - call: |
            charges = []
            charge = once(charges.append)
            charge(20)
            charge(20)
            charges
          expected: "[20]"
        - call: |
            a = once(round)
            b = once(abs)
            [a(1.26, ndigits=1), b(0), b(-3)]
          expected: "[1.3, 0, 0]"
          hidden: true
  - id: with-settings
    title: A decorator with settings
    subtitle: One more layer
    goal: Write a decorator that takes arguments.
    why: One rule with a setting replaces a whole family of nearly equal decorators.
    explanation: |
      In `@labelled("EUR")` the brackets mean that `labelled` is **called** first, and what it returns is the
      decorator. That makes three layers: the outer takes the setting, the middle takes the function, and the inner
      takes the call's arguments.
    tips:
      - With several `@` lines, the one nearest to the `def` wraps first.
    snippet: |
      def labelled(currency):
          def decorate(func):
              @wraps(func)
              def wrapper(*args, **kwargs):
                  return str(func(*args, **kwargs)) + " " + currency

              return wrapper

          return decorate


      @labelled("EUR")
      def gift_wrap(items):
          return 2 * items


      gift_wrap(3)
    exercise:
      prompt: |
        Write `limited(times, fallback)`, for use as `@limited(2, "used up")` on any function. The first `times` calls
        run the function and return its result. Later calls return `fallback` without running it. Each decorated
        function has its own count.
      starterCode: |
        def limited(times, fallback):
            ...


        # Decorate a coupon function with @limited(2, "used up"), and call it three times.
      solution: |
        def limited(times, fallback):
            def decorate(func):
                @wraps(func)
                def wrapper(*args, **kwargs):
                    if wrapper.used == times:
                        return fallback
                    wrapper.used += 1
                    return func(*args, **kwargs)

                wrapper.used = 0
                return wrapper

            return decorate
      difficulty: hard
      hints:
        - Which layer runs exactly once for each decorated function?
        - The settings belong to the outer layer, the count starts in the middle one, and the decision is made in the inner one.
        - In the wrapper, give the fallback if the count has reached `times`. Otherwise raise the count and call the function. Each outer layer returns the one inside it.
    check:
      type: cases
      cases:
        - call: |
            @limited(2, "used up")
            def coupon(price):
                return price - 5
            [coupon(20), coupon(price=9), coupon(30)]
          expected: '[15, 4, "used up"]'
        - {call: "limited(0, -1)(max)(3, 4)", expected: "-1"}
        - call: |
            rule = limited(1, "no")
            a = rule(abs)
            b = rule(abs)
            [a(-1), b(-2), a(-3), a(-4)]
          expected: '[1, 2, "no", "no"]'
          hidden: true
        - call: |
            seen = []
            note = limited(1, None)(seen.append)
            note(1)
            note(2)
            seen
          expected: "[1]"
          hidden: true
review:
  - id: skip-none
    title: Let None pass
    outcome: design.decorators
    exercise:
      prompt: |
        Write a decorator `skip_none` for functions of one argument. If the argument is `None`, the decorated function
        returns `None` without calling the original. Otherwise it returns the original's result. It keeps the
        original's `__name__`.
      starterCode: |
        def skip_none(func):
            ...
      solution: |
        def skip_none(func):
            @wraps(func)
            def wrapper(value):
                if value is None:
                    return None
                return func(value)

            return wrapper
      difficulty: medium
      hints:
        - Does the decision come before or after the original is called?
        - A wrapper can inspect the argument and answer by itself. `wraps` keeps the name.
        - In an inner function, test for `None` with `is`, so that zero and empty text still get through. Return the inner function.
    check:
      type: cases
      cases:
        - {call: 'skip_none(len)("abc")', expected: "3"}
        - {call: "skip_none(len)(None)", expected: "None"}
        - {call: "skip_none(len).__name__", expected: '"len"'}
        - {call: 'skip_none(len)("")', expected: "0", hidden: true}
  - id: capped
    title: A ceiling on results
    outcome: design.decorators
    exercise:
      prompt: |
        Write `capped(limit)`, for use as `@capped(100)` on any function that returns a number. The decorated function
        returns the original's result, or `limit` if the result is above it.
      starterCode: |
        def capped(limit):
            ...
      solution: |
        def capped(limit):
            def decorate(func):
                def wrapper(*args, **kwargs):
                    return min(limit, func(*args, **kwargs))

                return wrapper

            return decorate
      difficulty: medium
      hints:
        - What does `capped(100)` itself have to return for the @ line to work?
        - 'A decorator with a setting has three layers: setting, function, call.'
        - In the innermost function, pass on all the arguments and take the smaller of the result and the limit.
    check:
      type: cases
      cases:
        - call: |
            @capped(100)
            def bonus(sales, rate=2):
                return sales * rate
            [bonus(30), bonus(30, rate=5)]
          expected: "[60, 100]"
        - {call: "capped(5)(max)(1, 9, 3)", expected: "5", hidden: true}
