meta:
  id: churn-model
  title: "Project: who will leave the gym?"
  outcomes: [ml.project]
  prerequisites: [ml.evaluation, ml.preprocessing]
  packages: [pandas, scikit-learn]
  keywords: [machine learning project, scikit-learn, customer churn, retention, predict who cancels, pipeline, ColumnTransformer, cross-validation, data leakage, imputation, model selection, test set, end to end]
  level: advanced
  minutes: 75
  project: true
intro:
  direction: A gym has time to phone only a few members each month. Build a model that says whom to call, and an honest figure for how well it works.
  benefits:
    - Take a table with words and gaps all the way to a working model.
    - Avoid the mistakes that make a model look better than it is.
  diagram:
    steps:
      - {label: Set aside, detail: Drop leaks and lock away the test rows.}
      - {label: Build, detail: One pipeline from raw rows to a prediction.}
      - {label: Compare, detail: Cross-validate on the training rows.}
      - {label: Deliver, detail: "Test once, then make the call list."}
    runtime:
      - {label: Libraries, detail: pandas and scikit-learn}
      - {label: Data, detail: "members.csv, made up for this project"}
      - {label: Order, detail: Each step uses your work from the steps before it.}
setup: |
  import pandas as pd
  from sklearn.compose import make_column_transformer
  from sklearn.impute import SimpleImputer
  from sklearn.linear_model import LogisticRegression
  from sklearn.metrics import precision_score, recall_score
  from sklearn.model_selection import cross_val_score, train_test_split
  from sklearn.pipeline import make_pipeline
  from sklearn.preprocessing import OneHotEncoder, StandardScaler
  from sklearn.tree import DecisionTreeClassifier

  members = pd.read_csv("members.csv")
files:
  members.csv: {path: data/members.csv}
sections:
  - id: set-aside
    title: Too good to be true
    subtitle: Remove the leak and lock away the test
    goal: Choose honest features and split the data.
    why: A model that relies on something you only learn afterwards is useless on the day that you need it.
    explanation: |
      Each row is a member at the start of last month, with two later facts added:

      | Column | Meaning |
      |---|---|
      | `member_id` | a number given out at random |
      | `plan` | monthly, yearly or student |
      | `months` | how long they had been a member |
      | `visits` | their visits in the month before |
      | `distance` | km from home, sometimes blank |
      | `exit_survey` | 1 if they filled in the form shown on cancelling |
      | `left` | 1 if they cancelled during the month (the target) |

      Ask of each column: *would I know this at the moment of predicting?* If not, it is a **leak**. The example shows how impressive
      a leak can look.
    tips:
      - When a first attempt scores almost perfectly, look for a leak before you celebrate.
    snippet: |
      cheat = LogisticRegression().fit(members[["exit_survey"]], members["left"])
      print("Accuracy from one column:", round(cheat.score(members[["exit_survey"]], members["left"]), 2))
      members.head()
    exercise:
      prompt: |
        Make `X` from the four columns that are fair and meaningful clues, in the table's own order, and `y` from the target. Split them into
        `X_train`, `X_test`, `y_train` and `y_test` with `test_size=0.25`, `random_state=0` and `stratify=y`.
      starterCode: |
        X = ...
        y = ...
        # Split them here.
      solution: |
        X = members[["plan", "months", "visits", "distance"]]
        y = members["left"]
        X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0, stratify=y)
      difficulty: easy
      hints:
        - Which column is the answer, which gives the answer away, and which says nothing about the person?
        - Leave out those three. Stratifying keeps the share of leavers the same in both parts.
        - Pick the remaining four columns with a list. Pass `X`, `y` and the three settings to the split, and unpack its four results.
    check: {type: variable, name: [X_train, X_test, y_train, y_test]}

  - id: build
    title: One pipeline for everything
    subtitle: Different treatment for different columns
    goal: Build a model that accepts raw rows, with their words and gaps.
    why: When the preparation is inside the model, it learns from the training rows only, and is never forgotten on new ones.
    explanation: |
      `SimpleImputer(strategy="median")` fills each gap with the median that it learned for that column.

      `make_column_transformer` takes pairs of `(step, list of columns)`. It sends each list of columns through its own step and
      sets the results side by side. A step may itself be a pipeline, and the whole transformer can be the first step of another.
    tips:
      - Columns that no pair names are dropped.
    snippet: |
      classes = pd.DataFrame({"kind": ["yoga", "spin", "yoga"], "booked": [10, None, 20]})
      prepare = make_column_transformer(
          (SimpleImputer(strategy="median"), ["booked"]),
          (OneHotEncoder(), ["kind"]),
      )
      print(prepare.fit_transform(classes))
      prepare.transform(classes).shape
    exercise:
      predict: {prompt: "The table has 3 rows and 2 columns, and one gap. What shape will it have once prepared?"}
      prompt: |
        Finish `build(classifier)`, which returns a pipeline that has not been fitted yet:

        - `months`, `visits` and `distance` have their gaps filled with the median, and are then standardized.
        - `plan` is one-hot encoded, and an unknown plan is ignored.
        - The prepared columns go to `classifier`.
      starterCode: |
        def build(classifier):
            numbers = ...
            prepare = ...
            return ...
      solution: |
        def build(classifier):
            numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
            prepare = make_column_transformer(
                (numbers, ["months", "visits", "distance"]),
                (OneHotEncoder(handle_unknown="ignore"), ["plan"]),
            )
            return make_pipeline(prepare, classifier)
      difficulty: hard
      hints:
        - The number columns need two steps in a row. What turns two steps into one?
        - There are three layers. A small pipeline for numbers sits in a column transformer, which sits in the final pipeline.
        - Chain the imputer and the scaler in `numbers`. In `prepare`, pair that with its three columns and the encoder with the plan. Return a pipeline of `prepare` and the classifier.
    check:
      type: cases
      tolerance: 0.001
      cases:
        - call: "build(LogisticRegression()).fit(X_train, y_train).predict(X_train).shape"
          expected: "(225,)"
        - call: |
            stranger = pd.DataFrame({"plan": ["family"], "months": [2], "visits": [1], "distance": [float("nan")]})
            build(LogisticRegression()).fit(X_train, y_train).predict(stranger).tolist()
          expected: "[1]"
        - call: "build(LogisticRegression(C=0.05)).fit(X_train, y_train).predict_proba(X_train)[:, 1]"
          hidden: true
          message: Fill with the median, then standardize all three number columns, and end with the classifier that is passed in.

  - id: cross-validate
    title: Compare without peeking
    subtitle: Cross-validation
    goal: Choose between models using only the training rows.
    why: If the test rows help you pick the winner, its test score is no longer a fair one.
    explanation: |
      **Cross-validation** cuts the training rows into parts, called folds. Each fold takes a turn as the exam while a fresh copy of the model
      learns from the others. `cross_val_score(model, X, y, cv=5)` does all the fitting and returns the scores.

      Most members stay, so accuracy would flatter any model. `scoring="roc_auc"` measures ranking instead: how often a leaver is given a higher
      probability than a stayer. Guessing gets 0.5 and perfection gets 1.
    tips:
      - If two models differ by less than their folds do, call it a draw and keep the simpler one.
    snippet: |
      practice = members.head(100)
      scores = cross_val_score(LogisticRegression(), practice[["visits"]], practice["left"], cv=4, scoring="roc_auc")
      print(scores.round(2))
      len(scores)
    exercise:
      prompt: |
        Finish `cv_auc(classifier)`. Put the classifier in your pipeline with `build`, cross-validate it on the **training** rows with `cv=5` and
        `scoring="roc_auc"`, and return the mean score, not rounded. Then use it to compare a logistic regression with a tree of depth 2.
      starterCode: |
        def cv_auc(classifier):
            ...
      solution: |
        def cv_auc(classifier):
            return cross_val_score(build(classifier), X_train, y_train, cv=5, scoring="roc_auc").mean()
      difficulty: medium
      hints:
        - Which rows must stay out of this comparison?
        - Hand over the whole pipeline, unfitted, so that each fold learns its own medians and scales.
        - Call the cross-validation function with the built pipeline, the training pair and the two settings, and average what it returns.
    check:
      type: cases
      cases:
        - {call: "round(cv_auc(LogisticRegression()), 2)", expected: "0.9"}
        - {call: "cv_auc(DecisionTreeClassifier(max_depth=2, random_state=0))"}

  - id: final-test
    title: Open the envelope
    subtitle: One test, at the very end
    goal: Train the chosen model and measure it on the test rows.
    why: This is the figure that you tell the manager, so nothing may have been tuned to it.
    explanation: |
      The logistic regression ranked members better. Now fit it on all the training rows, and let it meet the test rows for the first time.

      A phone call is cheap and a lost member is not, so the manager has decided beforehand to call anyone with a risk of 30% or more. Report
      the two things that matter to her: how many of the leavers get a call (recall), and how many of the calls reach a leaver (precision).
    tips:
      - If you go back and change the model after seeing this result, say so. The test rows have then become part of your tuning.
    snippet: |
      left = [1, 1, 1, 0, 0, 0]
      risk = pd.Series([0.9, 0.6, 0.35, 0.4, 0.32, 0.1])
      for threshold in [0.5, 0.3]:
          called = (risk >= threshold).astype(int)
          print(threshold, "recall", round(recall_score(left, called), 2), "precision", precision_score(left, called))
    exercise:
      prompt: |
        Fit your pipeline with a default `LogisticRegression` on the training rows, and name it `final_model`. Flag each **test** member whose
        probability of leaving is at least 0.3. Store the recall and the precision of those flags in `recall` and `precision`, not rounded.
      starterCode: |
        final_model = ...
        recall = ...
        precision = ...
      solution: |
        final_model = build(LogisticRegression()).fit(X_train, y_train)
        flagged = (final_model.predict_proba(X_test)[:, 1] >= 0.3).astype(int)
        recall = recall_score(y_test, flagged)
        precision = precision_score(y_test, flagged)
      difficulty: medium
      hints:
        - Which threshold would plain `predict` use?
        - A pipeline has `predict_proba` too. Its second column is the chance of leaving.
        - Build and fit on the training pair. Compare the test probabilities with the threshold, and give both score functions the test answers and your flags.
    check:
      type: cases
      cases:
        - {call: "recall"}
        - {call: "precision"}
        - {call: "final_model.predict_proba(X_test.head(5))", hidden: true, message: "Fit `final_model` on the training rows only."}

  - id: call-list
    title: Make the call list
    subtitle: From probabilities to something to do
    goal: Rank members by their risk of leaving.
    why: The front desk needs a few member numbers, not a model.
    explanation: |
      Probabilities come back in the same order as the rows that you passed in, so you can label them with any column of those rows. On a
      Series, `.nlargest(n)` keeps the `n` highest values, highest first, and `.index.tolist()` gives their labels.

      The model says who is likely to leave. It does not say that a call will change their mind. To learn that, phone half of the list and
      compare the two halves next month.
    tips:
      - Habits change. Measure the model again on each new month, and retrain it when it slips.
    snippet: |
      waiting = pd.Series([4, 11, 0, 7], index=["yoga", "spin", "boxing", "swim"])
      print(waiting.nlargest(2))
    exercise:
      prompt: |
        Finish `call_list(model, current, n)`. `model` is a fitted pipeline, and `current` has a `member_id` column as well as the four features.
        Return a list of the ids of the `n` members most likely to leave, with the highest risk first.
      starterCode: |
        def call_list(model, current, n):
            ...
      solution: |
        def call_list(model, current, n):
            risk = model.predict_proba(current[["plan", "months", "visits", "distance"]])[:, 1]
            return pd.Series(risk, index=current["member_id"]).nlargest(n).index.tolist()
      difficulty: medium
      hints:
        - Could you rank people with predictions that are only 0 or 1?
        - Label each probability with its member's id. After ranking, the answer is in the labels.
        - Predict probabilities from the four feature columns and take the second column. Make a Series indexed by the ids, keep its largest, and return the index as a list.
    check:
      type: cases
      cases:
        - {call: "call_list(final_model, members.head(10).copy(), 3)", expected: "[2151, 2296, 2238]"}
        - {call: "call_list(final_model, members.tail(40).copy(), 6)", hidden: true}
        - {call: "call_list(final_model, members.tail(2).copy(), 5)", hidden: true}
        - call: 'call_list(build(LogisticRegression()).fit(X_train, 1 - y_train), members.head(10).copy(), 2)'
          hidden: true
          message: Use the model that is passed in.
review:
  - id: review-mend-the-test
    title: Mend a dishonest test
    outcome: ml.project
    exercise:
      prompt: |
        `honest_accuracy(table, features)` lets its scaler and its model see the test rows while they learn. Mend it, so that both learn from the
        training rows only and the accuracy is measured on the test rows. Keep the split and the classifier's settings as they are.
      starterCode: |
        def honest_accuracy(table, features):
            X, y = table[features], table["left"]
            X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
            model = make_pipeline(StandardScaler(), DecisionTreeClassifier(random_state=0))
            model.fit(X, y)
            return model.score(X, y)
      solution: |
        def honest_accuracy(table, features):
            X, y = table[features], table["left"]
            X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
            model = make_pipeline(StandardScaler(), DecisionTreeClassifier(random_state=0))
            model.fit(X_train, y_train)
            return model.score(X_test, y_test)
      difficulty: easy
      hints:
        - The function makes four pieces. Where does it use them?
        - A pipeline's steps all learn from whatever is given to its `fit`.
        - Change the arguments on the last two lines, to the training pair for one and the test pair for the other.
    check:
      type: cases
      cases:
        - {call: 'honest_accuracy(members, ["months", "visits"])'}
        - {call: 'honest_accuracy(members.head(150), ["member_id", "months", "visits"])', hidden: true}
  - id: review-gaps-in-folds
    title: Cross-validate with gaps
    outcome: ml.project
    exercise:
      prompt: |
        Write `worst_fold(table, features)`, for number columns that may have gaps. Make a pipeline that fills gaps with the median, standardizes,
        and ends in a default `LogisticRegression`. Cross-validate it against the column `left` with `cv=4` and `scoring="roc_auc"`, and return
        the **lowest** of the scores, not rounded.
      starterCode: |
        def worst_fold(table, features):
            ...
      solution: |
        def worst_fold(table, features):
            model = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), LogisticRegression())
            return cross_val_score(model, table[features], table["left"], cv=4, scoring="roc_auc").min()
      difficulty: medium
      hints:
        - Why should the gaps be filled inside the pipeline, and not beforehand?
        - Each fold must learn its median from its own training rows. With only number columns, no column transformer is needed.
        - Chain the imputer, the scaler and the classifier. Cross-validate that on the chosen columns, and take the minimum.
    check:
      type: cases
      cases:
        - {call: 'worst_fold(members, ["visits", "distance"])'}
        - {call: 'worst_fold(members.tail(120), ["distance", "months"])', hidden: true}
