meta:
  id: weather-dashboard
  title: "Project: a year of weather on one page"
  outcomes: [viz.project]
  prerequisites: [viz.layout, data.grouping]
  packages: [matplotlib, pandas]
  keywords: [dashboard, matplotlib, pandas, visualization project, plot a dataframe, chart from csv, weather, temperature, rainfall, annotate, highlight, multi-panel figure, one-page report]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: A campsite wants one picture that tells its guests when to come. Build it panel by panel from a year of daily weather.
  benefits:
    - Go from a CSV file to a finished, saved dashboard.
    - Write chart functions that you can use again on other data.
  diagram:
    steps:
      - {label: Summarize, detail: Turn 365 days into 12 months.}
      - {label: Draw, detail: One function for each panel.}
      - {label: Point, detail: Mark what matters.}
      - {label: Assemble, detail: Lay out the page and save it.}
    runtime:
      - {label: Libraries, detail: matplotlib and pandas}
      - {label: Data, detail: "weather.csv (made up): each day's low and high in °C, rain in mm and sun in hours"}
      - {label: Order, detail: Each step uses your functions from the steps before it.}
setup: |
  import matplotlib.pyplot as plt
  import pandas as pd

  weather = pd.read_csv("weather.csv")
files:
  weather.csv: {path: data/weather.csv}
sections:
  - id: monthly-table
    title: Decide what to plot
    subtitle: The table behind the picture
    goal: Summarize the days into one row for each month.
    why: Guests choose a month, and 365 jagged points would bury the answer.
    explanation: |
      Most of the work in a chart happens before you draw. Each measurement needs the summary that makes sense for it:
      a month's rain adds up, but its temperatures do not.

      matplotlib accepts pandas columns wherever it accepts lists. After a `groupby`, the group names are in `.index`,
      ready to go along the bottom.
    tips:
      - Look at the summary table before you plot it. A wrong number is easier to spot than a wrong bar.
    snippet: |
      sunshine = weather.groupby("month")["sun"].mean()

      fig, ax = plt.subplots(figsize=(6, 3))
      ax.plot(sunshine.index, sunshine, marker="o")
      ax.set_ylabel("Hours of sun a day")
      weather.head(3)
    exercise:
      prompt: |
        Finish `by_month(days)`, for a table like `weather`. Return a DataFrame with the month numbers as its **index** and three
        columns, in this order: `low` (the mean low), `high` (the mean high) and `rain` (the total rain). Do not round.
      starterCode: |
        def by_month(days):
            ...
      solution: |
        def by_month(days):
            return days.groupby("month").agg(low=("low", "mean"), high=("high", "mean"), rain=("rain", "sum"))
      difficulty: easy
      hints:
        - Which columns need an average, and which needs a total?
        - Named summaries let each column have its own. Grouping already puts the months in the index.
        - Group `days` by month, and return an aggregation with three named pairs. Do not reset the index.
    check:
      type: cases
      arguments: unchanged
      cases:
        - {call: "by_month(weather).shape", expected: "(12, 3)"}
        - {call: 'by_month(weather).loc[6, "rain"]', expected: "18.1"}
        - {call: "by_month(weather)", hidden: true}
        - {call: "by_month(weather.tail(40))", hidden: true}

  - id: temperature-panel
    title: A panel as a function
    subtitle: Draw on whichever axes you are given
    goal: Write a function that draws the temperature panel.
    why: The same function can fill a whole figure today and one corner of the dashboard later.
    explanation: |
      A panel function takes the `ax` to draw on and the data to draw. It does not call `plt.subplots` or `plt.show`: the
      caller decides where the panel goes and when the figure is finished.

      `ax.set(title=..., xlabel=..., ylabel=...)` sets several labels in one call.
    tips:
      - Inside the function, use only its parameters. If it reaches for `weather`, it will draw the same year whatever you pass in.
    snippet: |
      def draw_highs(ax, days):
          ax.hist(days["high"], bins=range(0, 36, 3), edgecolor="white")
          ax.set(title="How warm it gets", xlabel="Daily high (°C)", ylabel="Days")


      fig, axes = plt.subplots(1, 2, figsize=(8, 3), sharey=True, layout="constrained")
      draw_highs(axes[0], weather[weather["month"] == 1])
      draw_highs(axes[1], weather[weather["month"] == 7])
      plt.show()
    exercise:
      prompt: |
        Finish `draw_temperature(ax, months)`, where `months` comes from `by_month`. Against the month numbers, draw the `high`
        column as a line named `Day`, then the `low` column as a line named `Night`. Add a legend and the title `Temperature`.
        Keep the last three lines, which try it out.
      starterCode: |
        def draw_temperature(ax, months):
            ...


        fig, ax = plt.subplots()
        draw_temperature(ax, by_month(weather))
        plt.show()
      solution: |
        def draw_temperature(ax, months):
            ax.plot(months.index, months["high"], label="Day")
            ax.plot(months.index, months["low"], label="Night")
            ax.legend()
            ax.set_title("Temperature")


        fig, ax = plt.subplots()
        draw_temperature(ax, by_month(weather))
        plt.show()
      difficulty: medium
      hints:
        - Where in `months` are the month numbers kept?
        - The index gives the x values and a column gives the y values. Each line needs its own label.
        - In the function, plot the two columns on `ax` in the order asked for, then add the legend and the title.
    check:
      type: asserts
      figure: true
      tests:
        - code: |
            fig, (left, right) = plt.subplots(1, 2)
            draw_temperature(left, pd.DataFrame({"month": [3, 4], "low": [2, 4], "high": [9, 13], "rain": [50, 30]}).set_index("month"))
            assert [line.get_xydata().tolist() for line in left.lines] == [[[3, 9], [4, 13]], [[3, 2], [4, 4]]]
            assert left.get_title() == "Temperature" and left.get_legend() is not None
          hidden: true
          message: Draw the table that is passed in, on the axes that are passed in.

  - id: rain-panel
    title: Point at what matters
    subtitle: One note saves the reader a search
    goal: Mark the most important value on a chart.
    why: A guest will give your picture five seconds. Tell them where to look.
    explanation: |
      `ax.text(x, y, "words")` writes on the chart at a position given in the units of your data. `ha="center"` centres the
      words over that point.

      Let the code find the position. `.idxmax()` and `.idxmin()` give the label of a Series' extreme, and `.max()` and
      `.min()` give its height, so the note still lands in the right place with next year's numbers.
    tips:
      - One note draws the eye. Five notes are clutter.
    snippet: |
      may = weather[weather["month"] == 5].groupby("day")["high"].max()

      fig, ax = plt.subplots(figsize=(6, 3))
      ax.plot(may.index, may)
      ax.text(may.idxmax(), may.max(), "Warmest day", ha="center", va="bottom")
      plt.show()
    exercise:
      prompt: |
        Finish `draw_rain(ax, months)`. With `ax.bar`, draw the `rain` column at the month numbers, with the title `Rain (mm)`.
        Write the word `Driest` at the top of the shortest bar: x is that month's number and y is its rain. Keep the last three lines.
      starterCode: |
        def draw_rain(ax, months):
            ...


        fig, ax = plt.subplots()
        draw_rain(ax, by_month(weather))
        plt.show()
      solution: |
        def draw_rain(ax, months):
            rain = months["rain"]
            ax.bar(months.index, rain)
            ax.set_title("Rain (mm)")
            ax.text(rain.idxmin(), rain.min(), "Driest", ha="center")


        fig, ax = plt.subplots()
        draw_rain(ax, by_month(weather))
        plt.show()
      difficulty: medium
      hints:
        - How can the code find the driest month, without you reading it off the chart?
        - The label of the smallest value is the x position, and the smallest value itself is the y position.
        - Draw the bars from the index and the rain column, set the title, and place the text with the two minimum methods.
    check:
      type: asserts
      figure: true
      code: assert [note.get_text() for note in ax.texts] == ["Driest"]
      tests:
        - code: |
            fig, (left, right) = plt.subplots(1, 2)
            draw_rain(left, pd.DataFrame({"month": [7, 8, 9], "low": 12, "high": 24, "rain": [40, 12, 75]}).set_index("month"))
            assert [(round(bar.get_center()[0], 1), bar.get_height()) for bar in left.patches] == [(7, 40), (8, 12), (9, 75)]
            assert left.get_title() == "Rain (mm)"
            assert [tuple(getattr(note, "xy", note.get_position())) for note in left.texts] == [(8, 12)]
          hidden: true
          message: The bars and the note should follow the table that is passed in, on the axes that are passed in.

  - id: good-days-panel
    title: Answer the real question
    subtitle: Count the days that a camper would enjoy
    goal: Chart a measure of your own making.
    why: Guests do not want millimetres. They want to know their chances of a warm, dry day.
    explanation: |
      Describe the kind of day with a mask, then count it for each month. There are two ways to count, and the example tries both.

      You can filter the rows and group what is left. Or you can group the mask itself, with
      `mask.groupby(weather["month"])`, and add up its `True` values.
    tips:
      - State your definition near the chart. Someone else's good day may be five degrees warmer than yours.
    snippet: |
      frost = weather["low"] < 0  # happens in 5 of the 12 months
      print(frost.groupby(weather["month"]).sum().tolist())
      len(weather[frost].groupby("month").size())
    exercise:
      predict: {prompt: "The last line filters first and groups afterwards. How many months will its result have?"}
      prompt: |
        Finish `draw_good_days(ax, days)`, for a table like `weather`. A good day has a `high` of at least 18 and `rain` below 1.
        With `ax.bar`, draw at the month numbers how many good days each month had. Every month in the table gets a bar, even
        one of height 0. Use the title `Good days`, and keep the last three lines.
      starterCode: |
        def draw_good_days(ax, days):
            ...


        fig, ax = plt.subplots()
        draw_good_days(ax, weather)
        plt.show()
      solution: |
        def draw_good_days(ax, days):
            good = (days["high"] >= 18) & (days["rain"] < 1)
            counts = good.groupby(days["month"]).sum()
            ax.bar(counts.index, counts)
            ax.set_title("Good days")


        fig, ax = plt.subplots()
        draw_good_days(ax, weather)
        plt.show()
      difficulty: hard
      hints:
        - Which way of counting keeps January, when January has no good days?
        - Join the two conditions into one mask, and add the mask up within each month.
        - Group the mask by the month column of `days` and sum it. Draw bars from that result and its index, and set the title.
    check:
      type: asserts
      figure: true
      tests:
        - code: |
            fig, (left, right) = plt.subplots(1, 2)
            draw_good_days(left, pd.DataFrame({
                "month": [4, 5, 5, 5, 6], "day": [1, 1, 2, 3, 1], "low": 9,
                "high": [17.9, 18, 25, 22, 30], "rain": [0, 0, 0.9, 1, 0], "sun": 5,
            }))
            assert [(round(bar.get_center()[0], 1), bar.get_height()) for bar in left.patches] == [(4, 0), (5, 2), (6, 1)]
            assert left.get_title() == "Good days"
          hidden: true
          message: Use the table and the axes that are passed in. Exactly 18 degrees is warm enough, and exactly 1 mm is too wet.

  - id: assemble
    title: Put the page together
    subtitle: Three panels and one heading
    goal: Lay out your panels in one figure and save it.
    why: This is the file that goes on the campsite's website.
    explanation: |
      All three panels have the months along the bottom. Stack them and share that axis, and a reader can run a finger down
      through June and get the whole story.

      The example prepares such a frame. With a shared axis, the month names only need setting once.
    tips:
      - A tall figure, such as `figsize=(7, 8)`, with `layout="constrained"` gives three stacked panels room to breathe.
    snippet: |
      fig, axes = plt.subplots(2, 1, figsize=(6, 3), sharex=True, layout="constrained")
      axes[1].set_xticks(range(1, 13), list("JFMAMJJASOND"))
      axes[1].set_xlim(0.5, 12.5)
      fig.suptitle("An empty frame")
      plt.show()
    exercise:
      prompt: |
        Make `fig` with three panels, one above the other, kept in `axes` and sharing their horizontal scale. From the top, fill them
        with your temperature, rain and good days panels for the whole year. Give the figure the overall title `When to visit`, and
        save it as `dashboard.png`.
      starterCode: |
        months = by_month(weather)

        # Make the figure, fill its panels and save it.
        plt.show()
      solution: |
        months = by_month(weather)

        fig, axes = plt.subplots(3, 1, sharex=True, layout="constrained")
        draw_temperature(axes[0], months)
        draw_rain(axes[1], months)
        draw_good_days(axes[2], weather)
        fig.suptitle("When to visit")
        fig.savefig("dashboard.png")
        plt.show()
      difficulty: medium
      hints:
        - Which of your functions take the monthly table, and which takes the daily one?
        - The drawing is already written. This cell only makes the panels and hands one to each function.
        - Ask for three rows and one column with x shared. Call the three functions, then put the title on the figure and save it.
    check:
      type: asserts
      figure: true
      writes: dashboard.png
      code: |
        assert fig.get_suptitle() == "When to visit"
        assert axes[0].get_gridspec().get_geometry() == (3, 1), "Stack the panels in one column."
        assert axes[0].get_xlim() == axes[1].get_xlim() == axes[2].get_xlim(), "Share the horizontal scale."
      tests:
        - code: |
            picture = plt.imread("dashboard.png")
            height, width = picture.shape[:2]
            middle = picture[height * 2 // 5 : height * 3 // 5, width // 4 : width * 3 // 4]
            assert (middle != middle[0, 0]).any()
          hidden: true
          message: The saved picture has no charts in it. Save it after you draw, and before `plt.show()`.
review:
  - id: review-sun-and-warmth
    title: Sun and warmth in July
    outcome: viz.project
    exercise:
      prompt: |
        From the table `weather`, take the rows whose `month` is 7. On `ax`, draw a scatter plot of those days with `sun` along the
        bottom and `high` up the side. Give it the title `July`.
      starterCode: |
        fig, ax = plt.subplots()
        # Pick the rows and draw them.
        plt.show()
      solution: |
        fig, ax = plt.subplots()
        july = weather[weather["month"] == 7]
        ax.scatter(july["sun"], july["high"])
        ax.set_title("July")
        plt.show()
      difficulty: easy
      hints:
        - Which step belongs to pandas, and which to matplotlib?
        - Filter the table once, so that both columns come from the same rows.
        - Keep July's rows in a variable, scatter its two columns with the sun first, and set the title.
    check: {type: asserts, figure: true, code: 'assert ax.get_title() == "July"'}
  - id: review-extremes
    title: The extremes of each month
    outcome: viz.project
    exercise:
      prompt: |
        From the table `weather`, make two panels side by side, kept in `axes`, that share their vertical scale. Each has one line against
        the `month` numbers. The left shows each month's lowest `low`, titled `Coldest`. The right shows its highest `high`, titled `Hottest`.
      starterCode: |
        # Summarize by month, then make fig and axes.
        plt.show()
      solution: |
        coldest = weather.groupby("month")["low"].min()
        hottest = weather.groupby("month")["high"].max()

        fig, axes = plt.subplots(1, 2, sharey=True)
        axes[0].plot(coldest.index, coldest)
        axes[0].set_title("Coldest")
        axes[1].plot(hottest.index, hottest)
        axes[1].set_title("Hottest")
        plt.show()
      difficulty: medium
      hints:
        - Which summary does each panel need?
        - Each grouped Series holds its x values in its index. Sharing is asked for when the panels are made.
        - Group by month for a minimum and for a maximum. Make one row of two with y shared, and give each panel its line and title.
    check:
      type: asserts
      figure: true
      code: |
        assert axes[0].get_gridspec().get_geometry() == (1, 2), "The panels should be side by side."
        assert axes[0].get_ylim() == axes[1].get_ylim(), "The panels should share their scale."
