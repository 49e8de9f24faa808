meta:
  id: clustering-and-scaling
  title: Find groups and prepare features
  outcomes: [ml.clustering, ml.preprocessing]
  prerequisites: [ml.regression]
  packages: [pandas, scikit-learn]
  keywords: [machine learning, scikit-learn, clustering, k-means, kmeans, unsupervised learning, customer segmentation, StandardScaler, normalize, feature scaling, one-hot encoding, preprocessing, silhouette, pipeline]
  level: intermediate
  minutes: 55
intro:
  direction: Discover what kinds of shopper a grocery has, with no labels to learn from, and get raw columns ready for any model.
  benefits:
    - Let k-means sort rows into groups of similar ones.
    - Stop one column of big numbers from drowning out the rest.
  diagram:
    steps:
      - {label: Cluster, detail: Group the rows that lie close together.}
      - {label: Scale, detail: Give every feature an equal voice.}
      - {label: Choose, detail: Decide how many groups there are.}
      - {label: Encode, detail: Turn words into numbers.}
    runtime:
      - {label: Libraries, detail: pandas and scikit-learn}
      - {label: Data, detail: "shoppers.csv (made up): visits a month and spending a year"}
setup: |
  import pandas as pd
  from sklearn.cluster import KMeans
  from sklearn.metrics import silhouette_score
  from sklearn.pipeline import make_pipeline
  from sklearn.preprocessing import OneHotEncoder, StandardScaler

  shoppers = pd.read_csv("shoppers.csv")

  # A tiny table for the examples: where six customers live, in km from the shop.
  homes = pd.DataFrame({"east": [1, 2, 1, 8, 9, 10], "north": [1, 1, 4, 7, 9, 8]})
files:
  shoppers.csv: {path: data/shoppers.csv}
sections:
  - id: k-means
    title: Groups without labels
    subtitle: How k-means works
    outcomes: [ml.clustering]
    goal: Split rows into clusters and count their members.
    why: Often nobody has told you the right answers, and you want to know what kinds of thing you have.
    explanation: |
      **K-means** places `n_clusters` centres among your rows. It gives each row to its nearest centre, moves each centre to the middle
      of its rows, and repeats until nothing changes.

      There is no target, so `fit` takes only the features. Afterwards, `.labels_` holds each row's cluster number and
      `.cluster_centers_` holds the centres. The start is random: `n_init=10` keeps the best of ten tries, and `random_state` makes
      that repeatable.
    tips:
      - The numbers are only names. Cluster 0 is not smaller or better than cluster 1.
    snippet: |
      areas = KMeans(n_clusters=2, n_init=10, random_state=0).fit(homes)
      print("Cluster of each home:", areas.labels_)
      print("Good spots for two parcel lockers:")
      print(areas.cluster_centers_.round(1))
    exercise:
      prompt: |
        Finish `cluster_sizes(table, k)`. Fit k-means with `k` clusters, `n_init=10` and `random_state=0` on all the columns of `table`.
        Return a list of how many rows each cluster has, largest first.
      starterCode: |
        def cluster_sizes(table, k):
            ...
      solution: |
        def cluster_sizes(table, k):
            model = KMeans(n_clusters=k, n_init=10, random_state=0).fit(table)
            return pd.Series(model.labels_).value_counts().tolist()
      difficulty: medium
      hints:
        - Where does a fitted model keep the cluster of each row?
        - Wrapped in a Series, the labels can be counted, and the counts come out largest first.
        - Fit the model, make a Series of its labels, count the values, and turn the counts into a list with `.tolist()`.
    check:
      type: cases
      cases:
        - {call: 'cluster_sizes(pd.DataFrame({"kg": [1, 2, 3, 50, 52]}), 2)', expected: "[3, 2]"}
        - {call: 'cluster_sizes(pd.DataFrame({"kg": [90, 1, 2, 3, 2, 50, 52]}), 3)', expected: "[4, 2, 1]"}
        - {call: "cluster_sizes(homes, 1)", hidden: true}
        - {call: "cluster_sizes(shoppers, 11)", hidden: true, message: "With many clusters the start matters, so use both of the settings given."}

  - id: scaling
    title: Put features on one scale
    subtitle: Fit once, transform many times
    outcomes: [ml.preprocessing]
    goal: Standardize columns with `StandardScaler`.
    why: To k-means, spending 100 more is a far bigger difference than visiting 12 more times, only because the number is bigger.
    explanation: |
      `StandardScaler` measures every value by how far it is from its column's mean, in units of that column's usual spread (the
      standard deviation). Above average is positive, and below average is negative.

      `.fit(table)` learns each column's mean and spread. `.transform(table)` applies them and returns an array. New rows must be
      transformed with the scaler that was fitted on the **old** rows, or the same value would mean different things in each.
    tips:
      - "`.fit_transform(table)` does both steps at once. Use it on training data only."
    snippet: |
      baskets = pd.DataFrame({"items": [2, 4, 6], "cents": [1000, 5000, 9000]})
      scaler = StandardScaler().fit(baskets)
      scaled = scaler.transform(baskets)
      print(scaled.round(2))
      print(scaled[1, 1])  # what 5000 cents became
    exercise:
      predict: {prompt: "What will the last line print for the basket of 5000 cents?"}
      prompt: |
        Finish `scale_like(old, new)`. Both tables have the same columns. Return `new` as an array, standardized with the means and
        spreads of `old`.
      starterCode: |
        def scale_like(old, new):
            ...
      solution: |
        def scale_like(old, new):
            return StandardScaler().fit(old).transform(new)
      difficulty: easy
      hints:
        - Which table should the scaler learn from?
        - Learning and applying are two separate methods, and they can be given different tables.
        - Fit a scaler on the old table, and return what it makes of the new one.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: 'scale_like(pd.DataFrame({"visits": [2, 6]}), pd.DataFrame({"visits": [4, 10]})).tolist()', expected: "[[0.0], [3.0]]"}
        - {call: "scale_like(shoppers.head(40), shoppers.tail(3))", hidden: true}
        - {call: "scale_like(homes, homes.head(1))", hidden: true}

  - id: pipeline
    title: Scale, then cluster
    subtitle: Two steps as one model
    outcomes: [ml.clustering, ml.preprocessing]
    goal: Chain a scaler and a model in a pipeline.
    why: With a pipeline you cannot forget to scale a new row, or scale it in the wrong way.
    explanation: |
      `make_pipeline(first_step, last_step)` joins steps into one model. Its `fit` fits the scaler, scales the rows and fits the last
      step on the result. Its `predict` sends new rows through the same scaler first.

      For k-means, `predict` gives the number of the nearest cluster. Two rows belong together when their numbers are equal.
    tips:
      - To name a cluster, look at its members in their original units, not their scaled ones.
    snippet: |
      # Three young customers, then three old ones. Both groups have a spread of incomes.
      people = pd.DataFrame({"age": [20, 22, 21, 70, 72, 71], "income": [24000, 30000, 36000, 25000, 32000, 37000]})
      plain = KMeans(n_clusters=2, n_init=10, random_state=0)
      balanced = make_pipeline(StandardScaler(), KMeans(n_clusters=2, n_init=10, random_state=0))
      print("Unscaled:", plain.fit(people).predict(people))
      print("Scaled:  ", balanced.fit(people).predict(people))
    exercise:
      prompt: |
        Finish `lookalikes(table, newcomer, k)`. `newcomer` is a one-row table with the same columns as `table`. Standardize and cluster
        `table` (`k` clusters, `n_init=10`, `random_state=0`), and return how many of its rows are in the cluster that the newcomer falls into.
      starterCode: |
        def lookalikes(table, newcomer, k):
            ...
      solution: |
        def lookalikes(table, newcomer, k):
            model = make_pipeline(StandardScaler(), KMeans(n_clusters=k, n_init=10, random_state=0)).fit(table)
            cluster = model.predict(newcomer)[0]
            return (model.predict(table) == cluster).sum()
      difficulty: hard
      hints:
        - Which two things do you need cluster numbers for?
        - One fitted pipeline can predict for the newcomer and for the whole table. Comparing an array with a number marks the matches.
        - Fit the pipeline on the table and take the newcomer's one label. Compare the table's labels with it using `==`, and add up the matches.
    check:
      type: cases
      cases:
        - call: 'lookalikes(shoppers, pd.DataFrame({"visits": [15], "spend": [1500]}), 3)'
          expected: "20"
        - call: 'lookalikes(shoppers.head(30), pd.DataFrame({"visits": [3], "spend": [2200]}), 3)'
          expected: "7"
        - {call: 'lookalikes(shoppers.tail(25), pd.DataFrame({"visits": [16], "spend": [2900]}), 3)', hidden: true}
        - {call: 'lookalikes(homes.head(5), pd.DataFrame({"east": [9], "north": [9]}), 2)', hidden: true}

  - id: how-many
    title: How many clusters?
    subtitle: Let the silhouette advise you
    outcomes: [ml.clustering]
    goal: Compare different numbers of clusters with a score.
    why: K-means gives you as many groups as you ask for, whether or not they exist.
    explanation: |
      `silhouette_score(rows, labels)` asks how much closer each row is to its own cluster than to the next nearest. Near 1, the clusters
      are tight and well apart. Near 0, they run into each other. It needs at least two clusters.

      Try several values of `k` and prefer the highest score. Measure it on the same numbers that you clustered.
    tips:
      - The score is advice. If the shop can only run three campaigns, seven clusters are no use to it.
    snippet: |
      print("Two real neighbourhoods:", round(silhouette_score(homes, [0, 0, 0, 1, 1, 1]), 2))
      print("Every other home:       ", round(silhouette_score(homes, [0, 1, 0, 1, 0, 1]), 2))
    exercise:
      prompt: |
        Finish `best_k(table, choices)`. Standardize the table. For each `k` in the list `choices`, fit k-means (`n_init=10`, `random_state=0`)
        on the scaled rows and find their silhouette score. Return the `k` with the highest score.
      starterCode: |
        def best_k(table, choices):
            ...
      solution: |
        def best_k(table, choices):
            scaled = StandardScaler().fit_transform(table)
            scores = []
            for k in choices:
                labels = KMeans(n_clusters=k, n_init=10, random_state=0).fit(scaled).labels_
                scores.append(silhouette_score(scaled, labels))
            return pd.Series(scores, index=choices).idxmax()
      difficulty: hard
      hints:
        - Which step happens once, and which steps happen for every `k`?
        - Collect one score for each choice. The answer is the choice that goes with the best score, not the score itself.
        - Scale before the loop. Inside it, fit and append the score. Afterwards, label the scores with the choices and take the label of the maximum.
    check:
      type: cases
      cases:
        - {call: "best_k(shoppers, [2, 3, 4])", expected: "3"}
        - {call: "best_k(homes, [3, 2])", expected: "2"}
        - call: 'best_k(pd.DataFrame({"a": [0, 0, 0, 0, 1, 1, 1, 1], "b": [0, 10, 900, 910, 0, 10, 900, 910]}), [2, 4])'
          hidden: true
          message: Cluster and score the scaled rows, not the original ones.

  - id: one-hot
    title: Turn words into numbers
    subtitle: One column for each category
    outcomes: [ml.preprocessing]
    goal: Encode a text column so that a model can use it.
    why: Models only do arithmetic, and much of what you know about a shopper is words.
    explanation: |
      Numbering the ways to pay 1, 2 and 3 would tell a model that one of them is three times another. **One-hot encoding** instead gives
      each category a column of its own, in alphabetical order, holding 1 where it applies and 0 elsewhere.

      `OneHotEncoder` has `fit` and `transform`, as the scaler does. `sparse_output=False` asks for an ordinary array. A category that it
      did not meet in `fit` raises an error, unless you set `handle_unknown="ignore"`, which gives it all zeros.
    tips:
      - "`encoder.get_feature_names_out()` tells you which column is which."
    snippet: |
      payments = pd.DataFrame({"paid_by": ["card", "cash", "card", "app", "card"]})
      encoded = OneHotEncoder(sparse_output=False).fit_transform(payments)
      print(encoded)
      encoded.shape
    exercise:
      predict: {prompt: "The table has 5 rows and 1 column. What shape will it have once encoded?"}
      prompt: |
        Finish `encode_like(old, new)`. Both tables have the same text columns. Learn the categories from `old`, and return `new` one-hot
        encoded as an ordinary array. A category that `old` does not have must become all zeros, not an error.
      starterCode: |
        def encode_like(old, new):
            ...
      solution: |
        def encode_like(old, new):
            encoder = OneHotEncoder(sparse_output=False, handle_unknown="ignore")
            return encoder.fit(old).transform(new)
      difficulty: medium
      hints:
        - If the encoder learned from the new table, would its columns still mean what they meant before?
        - The old table fixes the columns. One setting gives a plain array, and another deals with strangers.
        - Make the encoder with both settings, fit it on the old table, and transform the new one.
    check:
      type: cases
      cases:
        - call: 'encode_like(pd.DataFrame({"paid_by": ["cash", "app", "card"]}), pd.DataFrame({"paid_by": ["card", "voucher"]})).tolist()'
          expected: "[[0, 1, 0], [0, 0, 0]]"
        - call: 'encode_like(pd.DataFrame({"day": ["Sat", "Mon"], "bag": ["own", "paper"]}), pd.DataFrame({"day": ["Sat"], "bag": ["own"]}))'
          hidden: true
review:
  - id: review-box-sizes
    title: Choose the box sizes
    outcome: ml.clustering
    exercise:
      prompt: |
        A shop wants `k` sizes of delivery box. `orders` is a table with one column, `litres`. Write `box_sizes(orders, k)`. Fit k-means
        (`n_init=10`, `random_state=0`) without scaling, and return the centres as a flat list of numbers, smallest first and not rounded.
      starterCode: |
        def box_sizes(orders, k):
            ...
      solution: |
        def box_sizes(orders, k):
            model = KMeans(n_clusters=k, n_init=10, random_state=0).fit(orders)
            sizes = []
            for centre in model.cluster_centers_:
                sizes.append(centre[0])
            return sorted(sizes)
      difficulty: medium
      hints:
        - Do the clusters come out in any particular order?
        - Each centre is a row with one number for each feature, so here it holds a single number.
        - Fit the model, collect the first item of each of its centres, and return them sorted.
    check:
      type: cases
      cases:
        - {call: 'box_sizes(pd.DataFrame({"litres": [30, 4, 6, 34]}), 2)', expected: "[5.0, 32.0]"}
        - {call: 'box_sizes(pd.DataFrame({"litres": [2, 80, 21, 3, 90, 20, 25]}), 3)', hidden: true}
        - {call: 'box_sizes(pd.DataFrame({"litres": [200, 1, 50, 120, 2, 51]}), 4)', hidden: true}
  - id: review-unusual
    title: What stands out
    outcome: ml.preprocessing
    exercise:
      prompt: |
        Write `stands_out(usual, today)`. `today` is a one-row table with the same number columns as `usual`. Standardize it with the means and
        spreads of `usual`, and return the name of the column whose scaled value is the highest.
      starterCode: |
        def stands_out(usual, today):
            ...
      solution: |
        def stands_out(usual, today):
            scaled = StandardScaler().fit(usual).transform(today)
            return pd.Series(scaled[0], index=today.columns).idxmax()
      difficulty: medium
      hints:
        - Why can you not simply take the largest of today's raw numbers?
        - Scaled values can be compared across columns. The scaler returns a plain array, so the names need putting back.
        - Fit on the usual rows and transform today's. Label the first row of the result with the column names, and take the label of its maximum.
    check:
      type: cases
      cases:
        - {call: 'stands_out(shoppers, pd.DataFrame({"visits": [25], "spend": [4000]}))', expected: '"visits"'}
        - {call: 'stands_out(shoppers, pd.DataFrame({"visits": [8], "spend": [6000]}))', expected: '"spend"'}
        - {call: 'stands_out(pd.DataFrame({"a": [0, 100], "b": [1, 2], "c": [5, 9]}), pd.DataFrame({"a": [120], "b": [3], "c": [-40]}))', hidden: true}
