meta:
  id: regression
  title: Predict a number
  outcomes: [ml.regression]
  prerequisites: [data.dataframes]
  packages: [pandas, scikit-learn]
  keywords: [machine learning, scikit-learn, sklearn, linear regression, predict prices, forecast, fit and predict, features and target, train test split, mean absolute error, baseline, first model]
  level: intermediate
  minutes: 45
intro:
  direction: Teach a model to price used cars from past sales, and find out honestly how far off it is.
  benefits:
    - Learn the fit and predict routine that all scikit-learn models share.
    - Test a model on examples that it has never seen.
  diagram:
    steps:
      - {label: Choose, detail: Separate the clues from the answer.}
      - {label: Fit, detail: Let the model find the pattern.}
      - {label: Predict, detail: Ask about new cases.}
      - {label: Test, detail: Measure the error on held-back rows.}
    runtime:
      - {label: Libraries, detail: pandas and scikit-learn}
      - {label: Data, detail: "cars.csv (made up): age in years, km in thousands, power in horsepower, and price"}
setup: |
  import pandas as pd
  from sklearn.linear_model import LinearRegression
  from sklearn.metrics import mean_absolute_error
  from sklearn.model_selection import train_test_split

  cars = pd.read_csv("cars.csv")

  # A tiny table for the examples, small enough to check in your head.
  taxis = pd.DataFrame({"km": [1, 2, 4, 6, 10], "fare": [5, 7, 11, 15, 23]})
files:
  cars.csv: {path: data/cars.csv}
sections:
  - id: fit
    title: Learn from examples
    subtitle: Features, a target and fit
    goal: Train a model on a table.
    why: Nobody can write down the rule for a car's price, but a model can estimate it from past sales.
    explanation: |
      The column that you want to predict is the **target**, named `y` by custom. The columns that give clues to it are the
      **features**, named `X`. Predicting a number is called **regression**.

      `LinearRegression()` makes a model that knows nothing yet. `model.fit(X, y)` finds the straight line that passes closest
      to your examples. `X` must be a table, even if it has only one column, and `y` is a Series.
    tips:
      - An error that asks for a 2-dimensional container means that `X` is a Series. Pick it with a list of names.
    snippet: |
      X = taxis[["km"]]
      y = taxis["fare"]
      taxi_model = LinearRegression()
      taxi_model.fit(X, y)
      print("Learned: fare =", round(taxi_model.intercept_, 2), "+", round(taxi_model.coef_[0], 2), "for each km")
    exercise:
      prompt: |
        Fit a `LinearRegression`, named `car_model`, on all the rows of `cars`. It should predict `price` from the three
        features `age`, `km` and `power`. Pass them as a DataFrame, so that the model keeps their names.
      starterCode: |
        car_model = ...
      solution: |
        car_model = LinearRegression()
        car_model.fit(cars[["age", "km", "power"]], cars["price"])
      difficulty: easy
      hints:
        - Which columns would you know about a car before it is sold?
        - The features are picked with a list of names. The target must not be among them.
        - Make the model on one line. On the next, fit it with the three-column table first and the price column second.
    check:
      type: asserts
      code: assert sorted(car_model.feature_names_in_) == ["age", "km", "power"]
      tests:
        - code: |
            features = cars[list(car_model.feature_names_in_)]
            right = LinearRegression().fit(features, cars["price"]).predict(features)
            assert abs(car_model.predict(features).ravel() - right).max() < 0.01
          hidden: true
          message: Fit a plain `LinearRegression` on every row, with the price as its target.

  - id: predict
    title: Ask about new cases
    subtitle: A table in, predictions out
    goal: Use a fitted model on rows that it has not seen.
    why: The point of learning from sold cars is to price the ones that are still for sale.
    explanation: |
      `model.predict(table)` gives one prediction for each row, in an array that you can index like a list. The table needs the same
      feature columns, in the same order, as in `fit`.

      A model always answers, even far outside what it has seen. It simply extends its line.
    tips:
      - Even for one row, you get an array. Take `[0]` for the number itself.
    snippet: |
      candle = pd.DataFrame({"hours": [0, 1, 2, 3], "cm": [20, 18, 16, 14]})
      candle_model = LinearRegression().fit(candle[["hours"]], candle["cm"])

      later = pd.DataFrame({"hours": [15]})
      round(candle_model.predict(later)[0])
    exercise:
      predict: {prompt: "A 20 cm candle loses 2 cm an hour. What height will the model predict after 15 hours?"}
      prompt: |
        Finish `quote(sold, age, km)`. Fit a linear regression on the table `sold` that predicts `price` from `age` and `km` only.
        Return its prediction for one car with the given age and km, as a single number, not rounded.
      starterCode: |
        def quote(sold, age, km):
            ...
      solution: |
        def quote(sold, age, km):
            model = LinearRegression().fit(sold[["age", "km"]], sold["price"])
            car = pd.DataFrame({"age": [age], "km": [km]})
            return model.predict(car)[0]
      difficulty: medium
      hints:
        - What must the one new car look like before the model will accept it?
        - It has to be a table with a single row and the same two columns. Each column is a list of one value.
        - Fit on the two features, build the one-row DataFrame, predict, and return the first item of the result.
    check:
      type: cases
      cases:
        - {call: "round(quote(cars, 5, 60), -2)", expected: "17300.0"}
        - {call: "quote(cars, 11, 150)", hidden: true}
        - {call: "quote(cars.head(20), 2, 35)", hidden: true}

  - id: coefficients
    title: Read what it learned
    subtitle: One weight for each feature
    goal: Explain a linear model through its coefficients.
    why: A seller will ask why the quote is so low, and a linear model can tell you.
    explanation: |
      A linear model starts from `model.intercept_`, and adds each feature times its **coefficient**. `model.coef_` holds the
      coefficients in the order of the columns.

      A coefficient says how much the prediction changes when that feature goes up by 1 and the others stay the same.
      Wrapping them in a Series puts a name on each.
    tips:
      - A larger coefficient does not mean a more important feature. One more year is a far bigger step than one more horsepower.
    snippet: |
      pizzas = pd.DataFrame({"cm": [25, 25, 30, 35], "toppings": [1, 3, 2, 1], "price": [9, 12, 12.5, 13]})
      features = ["cm", "toppings"]
      pizza_model = LinearRegression().fit(pizzas[features], pizzas["price"])
      pd.Series(pizza_model.coef_, index=features).round(2)
    exercise:
      prompt: |
        Finish `price_change(sold, feature, amount)`. Fit a linear regression on `sold` that predicts `price` from `age`, `km` and `power`.
        Return how much the predicted price changes when the named feature goes up by `amount` and the others stay the same.
        A fall is negative. Do not round.
      starterCode: |
        def price_change(sold, feature, amount):
            ...
      solution: |
        def price_change(sold, feature, amount):
            features = ["age", "km", "power"]
            model = LinearRegression().fit(sold[features], sold["price"])
            return pd.Series(model.coef_, index=features)[feature] * amount
      difficulty: medium
      hints:
        - If one more year changes the price by some amount, what do three more years do?
        - You need one coefficient, looked up by its feature's name. The intercept plays no part in a change.
        - Fit on all three features, label the coefficients with a Series, pick the one asked for, and multiply it by the amount.
    check:
      type: cases
      cases:
        - {call: 'round(price_change(cars, "age", 3))', expected: "-2106"}
        - {call: 'round(price_change(cars, "power", 20))', expected: "1191"}
        - {call: 'price_change(cars.tail(30), "km", 10)', hidden: true}

  - id: error
    title: How wrong is it?
    subtitle: The mean absolute error, and something to beat
    goal: Measure the size of a typical mistake.
    why: An error of 700 means little until you know how well you could do with no model at all.
    explanation: |
      The **mean absolute error** (MAE) takes the size of each miss, whether too high or too low, and averages those sizes.
      It is in the same unit as the target. Call it as `mean_absolute_error(true_values, predictions)`.

      Always compare with a **baseline**, the laziest sensible guess. For regression, that is to ignore the features and predict
      the average of the known targets every time.
    tips:
      - "`[value] * n` makes a list of `n` copies of a value."
    snippet: |
      true_fares = [10, 20, 30]
      guesses = [13, 17, 30]  # 3 too high, 3 too low, and spot on
      print(mean_absolute_error(true_fares, guesses))
    exercise:
      predict: {prompt: "One guess is 3 too high, one is 3 too low and one is exact. What error will be printed?"}
      prompt: |
        Finish `baseline_error(known, new)`. Both arguments are Series of prices. Predict the mean of `known` for every car in `new`,
        and return the mean absolute error of those predictions.
      starterCode: |
        def baseline_error(known, new):
            ...
      solution: |
        def baseline_error(known, new):
            guesses = [known.mean()] * len(new)
            return mean_absolute_error(new, guesses)
      difficulty: medium
      hints:
        - Which Series does the guess come from, and which is it marked against?
        - The error function needs as many predictions as true values, even when they are all the same.
        - Repeat the mean of the known prices once for each new price, and compare that list with the new prices.
    check:
      type: cases
      cases:
        - {call: "baseline_error(pd.Series([100, 300]), pd.Series([150, 200, 300]))", expected: "50.0"}
        - {call: "baseline_error(pd.Series([10, 10, 40]), pd.Series([5]))", expected: "15.0"}
        - {call: 'baseline_error(cars["price"].head(60), cars["price"].tail(20))', hidden: true}

  - id: held-back
    title: Test on unseen rows
    subtitle: Hold some answers back
    goal: Split the data, train on one part and measure on the other.
    why: A model marked on the rows that it learned from is like a pupil who has seen the exam paper.
    explanation: |
      `train_test_split(X, y, test_size=0.25, random_state=0)` shuffles the rows and sets a quarter of them aside. It returns four
      pieces, always in the order that the example shows.

      Fit on the **training** rows only. Then predict the **test** rows, and compare with their true answers. `random_state` fixes
      the shuffle, so that you get the same split every time.
    tips:
      - A training error far below the test error is called overfitting. The model has memorized its examples.
    snippet: |
      X_train, X_test, y_train, y_test = train_test_split(taxis[["km"]], taxis["fare"], test_size=0.4, random_state=0)
      print("Learn from fares", y_train.tolist())
      print("Be tested on fares", y_test.tolist())
    exercise:
      prompt: |
        Finish `unseen_error(sold, features)`, where `features` is a list of column names. Split with `test_size=0.25` and
        `random_state=0`, fit a linear regression for `price` on the training rows, and return its mean absolute error on the
        test rows, not rounded. The checks show how much the extra features help.
      starterCode: |
        def unseen_error(sold, features):
            ...
      solution: |
        def unseen_error(sold, features):
            X_train, X_test, y_train, y_test = train_test_split(sold[features], sold["price"], test_size=0.25, random_state=0)
            model = LinearRegression().fit(X_train, y_train)
            return mean_absolute_error(y_test, model.predict(X_test))
      difficulty: hard
      hints:
        - Which two of the four pieces may the model see while it learns?
        - The training pair goes to `fit`. The test features go to `predict`, and the test targets are only used for marking.
        - Split the chosen columns and the price, fit on the training pair, and return the error between the test targets and the test predictions.
    check:
      type: cases
      cases:
        - {call: 'round(unseen_error(cars, ["age"]))', expected: "1899"}
        - {call: 'round(unseen_error(cars, ["age", "km", "power"]))', expected: "644"}
        - {call: 'unseen_error(cars.head(40), ["km", "power"])', hidden: true}
review:
  - id: review-ice-cream
    title: Ice cream for the weekend
    outcome: ml.regression
    exercise:
      prompt: |
        `history` has the columns `celsius` and `cones`. Write `expected_cones(history, forecast)`, where `forecast` is a list of temperatures.
        Fit a linear regression, and return the **total** number of cones that it predicts over those days, not rounded.
      starterCode: |
        def expected_cones(history, forecast):
            ...
      solution: |
        def expected_cones(history, forecast):
            model = LinearRegression().fit(history[["celsius"]], history["cones"])
            return model.predict(pd.DataFrame({"celsius": forecast})).sum()
      difficulty: medium
      hints:
        - Which column is the feature, and which is the target?
        - Both fitting and predicting need a table of features, even with a single column.
        - Fit on a one-column table, put the forecast in a DataFrame with the same column name, and add up the predictions.
    check:
      type: cases
      cases:
        - {call: 'expected_cones(pd.DataFrame({"celsius": [15, 20, 25], "cones": [50, 100, 150]}), [22, 30])', expected: "320.0"}
        - {call: 'expected_cones(pd.DataFrame({"cones": [31, 80, 64, 140], "celsius": [12, 19, 21, 28]}), [16, 17, 26])', hidden: true}
  - id: review-bargain
    title: Spot the bargain
    outcome: ml.regression
    exercise:
      prompt: |
        Both tables have the columns `age`, `km` and `price`. Write `best_bargain(sold, offers)`. Fit a linear regression on `sold` that predicts
        the price from age and km. Return the index label of the row in `offers` whose price is furthest **below** its predicted price.
      starterCode: |
        def best_bargain(sold, offers):
            ...
      solution: |
        def best_bargain(sold, offers):
            model = LinearRegression().fit(sold[["age", "km"]], sold["price"])
            saving = model.predict(offers[["age", "km"]]) - offers["price"]
            return saving.idxmax()
      difficulty: hard
      hints:
        - Is the cheapest car always the best bargain?
        - The saving on each offer is its predicted price minus its asking price. You want the label of the largest.
        - Fit on the sold cars, predict for the offers, subtract their price column, and return the label of the maximum.
    check:
      type: cases
      cases:
        - {call: 'best_bargain(cars, pd.DataFrame({"age": [12, 1], "km": [200, 10], "price": [9000, 14000]}))', expected: "1"}
        - {call: "best_bargain(cars.head(50), cars.tail(30).copy())", hidden: true}
        - {call: "best_bargain(cars.tail(40), cars.head(25).copy())", hidden: true}
