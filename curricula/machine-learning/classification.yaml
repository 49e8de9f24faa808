meta:
  id: classification
  title: Predict a category, and judge the result
  outcomes: [ml.classification, ml.evaluation]
  prerequisites: [ml.regression]
  packages: [pandas, scikit-learn]
  keywords: [machine learning, scikit-learn, classification, classifier, logistic regression, decision tree, accuracy, confusion matrix, precision, recall, overfitting, probability threshold, evaluate a model]
  level: intermediate
  minutes: 55
intro:
  direction: Build the model for a machine that picks bruised apples off a packing line, and work out which of its mistakes you can afford.
  benefits:
    - Train two kinds of classifier with the routine that you already know.
    - See through a high accuracy that means nothing.
  diagram:
    steps:
      - {label: Classify, detail: Predict a label for each row.}
      - {label: Weigh, detail: Look at the probability behind it.}
      - {label: Count mistakes, detail: Misses and false alarms are different.}
      - {label: Restrain, detail: Keep the model from memorizing.}
    runtime:
      - {label: Libraries, detail: pandas and scikit-learn}
      - {label: Data, detail: "apples.csv (made up): firmness, percent of dark skin, sugar, and bruised (1) or sound (0)"}
setup: |
  import pandas as pd
  from sklearn.linear_model import LogisticRegression
  from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
  from sklearn.model_selection import train_test_split
  from sklearn.tree import DecisionTreeClassifier

  apples = pd.read_csv("apples.csv")
  X = apples[["firmness", "dark", "sugar"]]
  y = apples["bruised"]

  # stratify=y gives both parts the same share of bruised apples.
  X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=0, stratify=y)

  # A tiny table for the examples: were the eggs hard (1) after boiling for so long?
  eggs = pd.DataFrame({"minutes": [3, 4, 5, 6, 7, 8, 9, 11], "hard": [0, 0, 0, 1, 0, 1, 1, 1]})
files:
  apples.csv: {path: data/apples.csv}
sections:
  - id: first-classifier
    title: A yes or no answer
    subtitle: The same fit and predict
    outcomes: [ml.classification]
    goal: Train a model that predicts a label.
    why: Spam or not, faulty or fine, stay or leave. Many useful predictions are a choice, not an amount.
    explanation: |
      When the target is a category, the task is **classification**, and each possible answer is a **class**. With two
      classes, 1 usually stands for the thing that you are looking for.

      `LogisticRegression` is, despite its name, a classifier. It has the same `fit` and `predict` as a regression model, but
      each prediction is one of the classes.
    tips:
      - With labels of 0 and 1, `.sum()` counts the ones.
    snippet: |
      egg_model = LogisticRegression().fit(eggs[["minutes"]], eggs["hard"])
      egg_model.predict(pd.DataFrame({"minutes": [2, 5, 10]}))
    exercise:
      prompt: |
        The setup cell has split the apples. Fit a `LogisticRegression` with its default settings on the **training** rows. Store its predictions
        for the **test** rows in `flags`, just as `predict` returns them, and the number of apples that it flags as bruised in `rejected`.
      starterCode: |
        flags = ...
        rejected = ...
      solution: |
        sorter = LogisticRegression().fit(X_train, y_train)
        flags = sorter.predict(X_test)
        rejected = flags.sum()
      difficulty: easy
      hints:
        - Which of the four pieces from the split does each step need?
        - Fitting takes features and answers. Predicting takes features alone, and gives a 0 or a 1 for each row.
        - Add a line that fits on the training pair. Predict from the test features, and add up the result.
    check: {type: variable, name: [flags, rejected]}

  - id: probabilities
    title: How sure is it?
    subtitle: Choose your own threshold
    outcomes: [ml.classification]
    goal: Read predicted probabilities and act on them.
    why: For a gift box you would reject an apple at the first doubt. For juice you would not.
    explanation: |
      `model.predict_proba(table)` gives a row for each case and a column for each class: first the probability of 0, then of 1.
      `[:, 1]` takes the second column of every row.

      Plain `predict` says 1 when that probability is above 0.5. To draw the line somewhere else, compare the probabilities with
      your own **threshold**. That gives `True` and `False`, and `.astype(int)` turns those into 1 and 0.
    tips:
      - Lowering the threshold catches more real cases and raises more false alarms.
    snippet: |
      egg_model = LogisticRegression().fit(eggs[["minutes"]], eggs["hard"])
      chances = egg_model.predict_proba(pd.DataFrame({"minutes": [4, 6, 9]}))
      print(chances.round(2))
      print("At least 80% sure of a hard egg:", chances[:, 1] >= 0.8)
    exercise:
      prompt: |
        Finish `flag(model, table, threshold)`. The model is already fitted. Return an array with 1 for each row whose probability of
        class 1 is at least `threshold`, and 0 for the others.
      starterCode: |
        def flag(model, table, threshold):
            ...
      solution: |
        def flag(model, table, threshold):
            chances = model.predict_proba(table)[:, 1]
            return (chances >= threshold).astype(int)
      difficulty: medium
      hints:
        - Which column of the probabilities belongs to a bruised apple?
        - Comparing that column with a number answers for every row at once. The answers then have to become whole numbers.
        - Take the second column of the probabilities, compare it with the threshold inside round brackets, and convert the result to integers.
    check:
      type: cases
      cases:
        - call: "flag(LogisticRegression().fit(X_train, y_train), X_test, 0.5).sum()"
          expected: "9"
        - call: "flag(LogisticRegression().fit(X_train, y_train), X_test.head(6), 0.1).tolist()"
          expected: "[0, 1, 0, 0, 1, 1]"
        - call: 'flag(DecisionTreeClassifier().fit([[0], [0], [0], [0], [1], [2]], [1, 0, 0, 0, 0, 1]), [[0], [1], [2]], 0.25)'
          hidden: true
          message: A probability that equals the threshold is flagged too.

  - id: accuracy
    title: When 90% is no good
    subtitle: Accuracy needs a baseline
    outcomes: [ml.evaluation]
    goal: Measure accuracy and compare it with always giving the commonest answer.
    why: When one class is rare, a high score can be had without finding any of it.
    explanation: |
      **Accuracy** is the fraction of predictions that are right: `accuracy_score(true_labels, predictions)`.

      The baseline for classification is a model that ignores the features and always names the commonest class. Your model is only
      worth what it adds on top of that.
    tips:
      - "`labels.value_counts(normalize=True)` shows each class's share of a Series."
    snippet: |
      truth = [0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
      broken_machine = [0] * 10  # never finds a bruise
      print(accuracy_score(truth, broken_machine))
    exercise:
      predict: {prompt: "This machine is broken and lets every apple through. What accuracy will it get?"}
      prompt: |
        Finish `gain(truth, predictions)`. `truth` is a Series of labels. Return the accuracy of the predictions minus the accuracy of
        always answering with the commonest label in `truth`. The result may be negative. Do not round.
      starterCode: |
        def gain(truth, predictions):
            ...
      solution: |
        def gain(truth, predictions):
            baseline = truth.value_counts().max() / len(truth)
            return accuracy_score(truth, predictions) - baseline
      difficulty: medium
      hints:
        - If you always gave the commonest label, how many times would you be right?
        - The baseline accuracy is the commonest label's share of the rows. That label is not always 0.
        - Divide the largest value count by the number of labels, and subtract that from the accuracy score.
    check:
      type: cases
      cases:
        - {call: "gain(pd.Series([0, 0, 0, 1]), [0, 0, 0, 1])", expected: "0.25"}
        - {call: "gain(pd.Series([1, 1, 1, 1, 0]), [1, 0, 0, 1, 0])", expected: "-0.2"}
      generate: |
        def generate(rng, size):
            truth, predictions = ([rng.randint(0, 1) for _ in range(min(size, 12) + 2)] for _ in range(2))
            return f"gain(pd.Series({truth}), {predictions})"

  - id: two-mistakes
    title: Two kinds of mistake
    subtitle: The confusion matrix, precision and recall
    outcomes: [ml.evaluation]
    goal: Count misses and false alarms separately.
    why: A bruised apple in the box loses a customer. A sound one in the juice bin loses a few cents.
    explanation: |
      `confusion_matrix(truth, predictions)` counts the four outcomes. Pick one with `matrix[row, column]`.

      | | Predicted 0 | Predicted 1 |
      |---|---|---|
      | **Truly 0** | rightly passed | false alarm |
      | **Truly 1** | miss | rightly caught |

      Two scores sum it up. **Recall** asks: of the truly bruised apples, what fraction did we catch? **Precision** asks: of the apples
      that we flagged, what fraction were bruised?
    tips:
      - The truth always goes first. Swapping the arguments swaps misses with false alarms.
      - Add `labels=[0, 1]` to get a 2 by 2 matrix even when one class never turns up.
    snippet: |
      truth = [1, 1, 1, 1, 0, 0, 0, 0]
      flagged = [1, 0, 0, 1, 0, 1, 0, 0]
      print(confusion_matrix(truth, flagged))
      print("Recall:", recall_score(truth, flagged))
      print("Precision:", round(precision_score(truth, flagged), 2))
    exercise:
      prompt: |
        Finish `mistake_cost(truth, predictions, miss, false_alarm)`. The first two arguments are lists of 0 and 1, and `truth` holds both.
        The last two are what one mistake of that kind costs. Return the total cost of all the mistakes.
      starterCode: |
        def mistake_cost(truth, predictions, miss, false_alarm):
            ...
      solution: |
        def mistake_cost(truth, predictions, miss, false_alarm):
            matrix = confusion_matrix(truth, predictions)
            return matrix[1, 0] * miss + matrix[0, 1] * false_alarm
      difficulty: medium
      hints:
        - For a miss, what was the truth and what was the prediction?
        - The row of the matrix is the truth and the column is the prediction. The two mistakes are the cells where those differ.
        - Build the matrix, multiply each of the two mistake cells by its own cost, and add them.
    check:
      type: cases
      cases:
        - {call: "mistake_cost([1, 1, 1, 0, 0], [0, 0, 1, 1, 0], 50, 3)", expected: "103"}
        - {call: "mistake_cost([1, 0], [1, 0], 50, 3)", expected: "0"}
        - {call: "mistake_cost([0, 0, 0, 1], [1, 1, 1, 1], 20, 0.5)", hidden: true}
        - {call: "mistake_cost([0, 1, 1, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0, 0], 7, 2)", hidden: true}

  - id: overfitting
    title: A model that memorizes
    subtitle: Decision trees and overfitting
    outcomes: [ml.classification, ml.evaluation]
    goal: Spot overfitting by comparing training and test accuracy.
    why: The model that does best on its own examples is often not the one that does best tomorrow.
    explanation: |
      A `DecisionTreeClassifier` learns a chain of questions, such as "is the firmness below 6.2?". Left alone, it keeps adding questions
      for as long as they help on the training rows. `max_depth` limits how many it may ask in a row.

      `model.score(X, y)` predicts and gives the accuracy in one step. A training score well above the test score means **overfitting**:
      the model has learned the accidents of its examples.
    tips:
      - Trees break ties at random, so give them a `random_state` to get the same tree every time.
    snippet: |
      # These labels just alternate. They have nothing to do with the apples.
      nonsense = [0, 1] * 80
      tree = DecisionTreeClassifier(random_state=0).fit(X, nonsense)
      print(tree.score(X, nonsense))
    exercise:
      predict: {prompt: "The labels are nonsense, and the tree is scored on the rows that it learned from. What accuracy will be printed?"}
      prompt: |
        Finish `tree_scores(depth)`. Fit a `DecisionTreeClassifier` with that `max_depth` and `random_state=0` on `X_train` and `y_train`.
        Return a list of two numbers, not rounded: its accuracy on the training rows, then on the test rows. Try a few depths afterwards,
        and watch the gap between them.
      starterCode: |
        def tree_scores(depth):
            ...
      solution: |
        def tree_scores(depth):
            tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X_train, y_train)
            return [tree.score(X_train, y_train), tree.score(X_test, y_test)]
      difficulty: medium
      hints:
        - How many times do you fit, and how many times do you score?
        - Settings go in the brackets when the model is made. One fitted tree is scored on two different sets of rows.
        - Make the tree with both settings and fit it on the training pair. Return a list of its score on that pair and on the test pair.
    check:
      type: cases
      cases:
        - {call: "tree_scores(20)[0]", expected: "1.0"}
        - {call: "tree_scores(1)"}
        - {call: "tree_scores(3)", hidden: true}
        - {call: "tree_scores(8)", hidden: true}
review:
  - id: review-name-the-fruit
    title: More than two classes
    outcome: ml.classification
    exercise:
      prompt: |
        `known` has the columns `grams`, `cm` and `fruit` (a name). Write `identify(known, grams, cm)`. Fit a `DecisionTreeClassifier` with
        `random_state=0` on the two measurements, and return the name that it predicts for one new fruit, as a string.
      starterCode: |
        def identify(known, grams, cm):
            ...
      solution: |
        def identify(known, grams, cm):
            tree = DecisionTreeClassifier(random_state=0).fit(known[["grams", "cm"]], known["fruit"])
            return tree.predict(pd.DataFrame({"grams": [grams], "cm": [cm]}))[0]
      difficulty: medium
      hints:
        - Does anything about fitting change when the classes are words?
        - It does not. The new fruit has to be a table with one row, and the answer comes back in an array.
        - Fit on the two measurement columns and the name column, predict for a one-row DataFrame, and return the first item.
    check:
      type: cases
      cases:
        - call: 'identify(pd.DataFrame({"grams": [8, 60, 170], "cm": [2, 5, 8], "fruit": ["cherry", "plum", "apple"]}), 55, 5)'
          expected: '"plum"'
        - call: 'identify(pd.DataFrame({"grams": [120, 120, 120, 120], "cm": [7, 8, 18, 20], "fruit": ["pear", "pear", "banana", "banana"]}), 120, 19)'
          hidden: true
        - call: 'identify(pd.DataFrame({"grams": [900, 20, 25], "cm": [9, 9, 9], "fruit": ["melon", "date", "date"]}), 800, 9)'
          hidden: true
  - id: review-smoke-alarm
    title: Which score answers the question
    outcome: ml.evaluation
    exercise:
      prompt: |
        A smoke alarm was tested. In both lists, 1 means fire, and each list has at least one 1. Write `alarm_report(truth, rang)`, which returns
        a list of two fractions: first, of the times that it rang, how many were real fires; second, of the real fires, how many it rang for.
      starterCode: |
        def alarm_report(truth, rang):
            ...
      solution: |
        def alarm_report(truth, rang):
            return [precision_score(truth, rang), recall_score(truth, rang)]
      difficulty: easy
      hints:
        - Which fraction starts from the predictions, and which from the truth?
        - Precision is about the cases that were flagged. Recall is about the cases that were real.
        - Return a list with those two scores in that order, giving each function the truth first.
    check:
      type: cases
      cases:
        - {call: "alarm_report([1, 0, 0, 0, 1], [1, 1, 1, 1, 0])", expected: "[0.25, 0.5]"}
        - {call: "alarm_report([1, 1, 1, 1, 0], [1, 0, 0, 0, 0])", expected: "[1.0, 0.25]"}
        - {call: "alarm_report([1, 0, 0], [0, 1, 0])", hidden: true}
