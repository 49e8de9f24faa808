meta:
  id: distributions-and-panels
  title: Histograms, scatter plots and panels
  outcomes: [viz.distributions, viz.layout]
  prerequisites: [viz.charts]
  packages: [matplotlib]
  keywords: [matplotlib, histogram, bins, distribution, scatter plot, correlation, relationship, subplots, several charts side by side, shared axis, small multiples, figure layout]
  level: intermediate
  minutes: 40
intro:
  direction: Use a survey of journeys to work to see what an average hides, and set several charts side by side.
  benefits:
    - Show how values are spread, and whether two things move together.
    - Lay out panels that can be compared fairly.
  diagram:
    steps:
      - {label: Spread, detail: A histogram for one measurement.}
      - {label: Relate, detail: A scatter plot for two.}
      - {label: Arrange, detail: Several axes in one figure.}
      - {label: Align, detail: One scale for all of them.}
    runtime:
      - {label: Libraries, detail: matplotlib}
      - {label: Data, detail: Lists in the setup cell}
setup: |
  import matplotlib.pyplot as plt

  # The distance and the time of each person's journey, matched by position.
  bike_km = [2, 3, 3, 4, 5, 5, 6, 7, 8, 10, 11, 13]
  bike_minutes = [8, 11, 13, 15, 17, 21, 22, 24, 28, 34, 38, 45]
  bus_km = [2, 3, 4, 4, 5, 6, 6, 7, 9, 10, 12, 14]
  bus_minutes = [18, 26, 21, 33, 24, 29, 37, 27, 35, 52, 39, 58]

  # How late the number 7 bus was on twenty mornings, in minutes.
  delays = [0, 1, 1, 2, 0, 3, 2, 14, 1, 4, 2, 17, 0, 5, 1, 16, 3, 2, 19, 7]
sections:
  - id: histogram
    title: See the spread
    subtitle: The histogram
    outcomes: [viz.distributions]
    goal: Show how often small, middling and large values occur.
    why: A bus that is always 5 minutes late and one that is sometimes 20 minutes late can have the same average.
    explanation: |
      A **histogram** cuts the range of your values into equal stretches, called **bins**, and draws a bar for how many
      values fall in each.

      `ax.hist(values, bins=4)` takes the raw values and does the counting for you. The measurement runs along the bottom, and
      the count goes up the side.
    tips:
      - Try a few numbers of bins. Too few hide the shape, and too many show only noise.
    snippet: |
      fig, ax = plt.subplots()
      ax.hist(delays, bins=8, edgecolor="white")
      ax.set_xlabel("Minutes late")
      ax.set_ylabel("Mornings")
      plt.show()
    exercise:
      prompt: |
        On `ax`, draw **one** histogram, with 5 bins, of all the journey times: `bike_minutes` and `bus_minutes` together.
        Label the bottom `Minutes` and the side `People`.
      starterCode: |
        fig, ax = plt.subplots()
        # Draw and label the histogram.
        plt.show()
      solution: |
        fig, ax = plt.subplots()
        ax.hist(bike_minutes + bus_minutes, bins=5)
        ax.set_xlabel("Minutes")
        ax.set_ylabel("People")
        plt.show()
      difficulty: easy
      hints:
        - How do you make one long list out of two?
        - Adding two lists joins them end to end. The histogram needs only that one list and a number of bins.
        - Pass the joined list to the histogram method with the number of bins, then set the two labels.
    check: {type: asserts, figure: true, code: "assert len(ax.patches) == 5"}

  - id: bin-edges
    title: Choose the edges
    subtitle: Bins that people can read
    outcomes: [viz.distributions]
    goal: Set exactly where each bin starts and ends.
    why: Nobody thinks in stretches of 2.375 minutes. Round edges also let you compare one histogram with another.
    explanation: |
      `bins` can be a list of **edges**. Each bin runs from one edge up to the next. A value that is exactly on an edge
      goes in the bin to its right, except at the very last edge, which belongs to the last bin.

      Values outside the edges are left out without a warning, so make sure that yours cover the data.
    tips:
      - "`range` can make the edges, but it stops before its end. Go one step further than the last edge you want."
    snippet: |
      fig, ax = plt.subplots()
      ax.hist(bike_minutes, bins=[0, 15, 30, 45], edgecolor="white")
      len(ax.patches)  # the number of bars
    exercise:
      predict: {prompt: "The list given as `bins` has four numbers. How many bars will there be?"}
      prompt: |
        The bus company reports lateness in bands of 5 minutes. On `ax`, draw a histogram of `delays` whose bins are
        5 minutes wide, starting at 0 and ending at 20. Give it the title `Number 7 delays`.
      starterCode: |
        fig, ax = plt.subplots()
        # Draw the histogram with your own edges.
        plt.show()
      solution: |
        fig, ax = plt.subplots()
        ax.hist(delays, bins=[0, 5, 10, 15, 20])
        ax.set_title("Number 7 delays")
        plt.show()
      difficulty: easy
      hints:
        - How many fence posts do four stretches of fence need?
        - A plain number of bins would spread them between the smallest and the largest delay. A list fixes the edges.
        - Give `bins` a list that counts in fives and includes both ends, then set the title.
    check:
      type: asserts
      figure: true
      code: |
        middles = [round(bar.get_x() + bar.get_width() / 2, 1) for bar in ax.patches]
        assert middles == [2.5, 7.5, 12.5, 17.5], "The bins should be 5 wide, from 0 to 20."

  - id: scatter
    title: Do two things move together?
    subtitle: The scatter plot
    outcomes: [viz.distributions]
    goal: Plot one measurement against another.
    why: One glance shows a trend, how reliable it is, and who does not fit it.
    explanation: |
      `ax.scatter(x, y)` draws a dot for each pair and does not join them, since one person's journey does not lead to
      the next person's. Put the likely cause along the bottom and the effect up the side.

      Dots that hug a line mean a strong relationship, and a loose cloud means a weak one. As with lines, a second call
      adds a second colour, and `label` names it for the legend.
    tips:
      - Where many dots overlap, `alpha=0.5` makes them see-through.
    snippet: |
      hours_slept = [5.5, 6, 6.5, 7, 7, 7.5, 8, 8.5]
      coffees = [5, 4, 4, 2, 3, 2, 1, 2]

      fig, ax = plt.subplots()
      ax.scatter(hours_slept, coffees)
      ax.set_xlabel("Hours slept")
      ax.set_ylabel("Cups of coffee")
      plt.show()
    exercise:
      prompt: |
        Which is more predictable, the bike or the bus? On `ax`, draw two sets of dots with the distance along the bottom and the time
        up the side: first the cyclists, named `Bike`, then the bus passengers, named `Bus`. Show a legend.
        The four lists are in the setup cell.
      starterCode: |
        fig, ax = plt.subplots()
        ax.set_xlabel("Distance (km)")
        ax.set_ylabel("Time (minutes)")
        # Add the dots and the legend.
        plt.show()
      solution: |
        fig, ax = plt.subplots()
        ax.set_xlabel("Distance (km)")
        ax.set_ylabel("Time (minutes)")
        ax.scatter(bike_km, bike_minutes, label="Bike")
        ax.scatter(bus_km, bus_minutes, label="Bus")
        ax.legend()
        plt.show()
      difficulty: medium
      hints:
        - Which two lists describe the same people?
        - Each group needs a call of its own, to get its own colour and name.
        - Scatter kilometres against minutes once for each group, with a label each time, and then ask for the legend.
    check: {type: asserts, figure: true, code: "assert ax.get_legend() is not None"}

  - id: panels
    title: Several panels in one figure
    subtitle: Rows and columns of axes
    outcomes: [viz.layout]
    goal: Make a figure with more than one chart in it.
    why: Related charts are easier to compare, and to share, as one picture.
    explanation: |
      `plt.subplots(rows, columns)` makes a grid of panels. In place of one `ax` you get a collection, usually named `axes`.
      With a single row or column, pick a panel as you would from a list: `axes[0]`, `axes[1]`. With several of both, give the row
      and then the column: `axes[1, 0]`.

      Each panel has all the methods that you already know.
    tips:
      - "`figsize=(width, height)` sets the size in inches, and `layout=\"constrained\"` stops labels from overlapping."
    snippet: |
      fig, axes = plt.subplots(1, 2, figsize=(8, 3), layout="constrained")
      axes[0].bar(["Bike", "Bus"], [len(bike_km), len(bus_km)])
      axes[0].set_title("Who answered")
      axes[1].hist(bike_km + bus_km, bins=[0, 5, 10, 15])
      axes[1].set_title("How far they travel (km)")
      plt.show()
    exercise:
      prompt: |
        Make a figure with two panels, one **above** the other, and keep them in `axes`.

        - The top one has the title `Day by day` and a line of `delays` against `mornings`.
        - The bottom one has the title `Spread` and a histogram of `delays` with 4 bins.
      starterCode: |
        mornings = range(1, 21)

        # Make fig and axes, then draw in each panel.
        plt.show()
      solution: |
        mornings = range(1, 21)

        fig, axes = plt.subplots(2, 1)
        axes[0].plot(mornings, delays)
        axes[0].set_title("Day by day")
        axes[1].hist(delays, bins=4)
        axes[1].set_title("Spread")
        plt.show()
      difficulty: medium
      hints:
        - How many rows and how many columns do two stacked panels make?
        - The rows come first in `subplots`. A single column is indexed like a list, from the top down.
        - Ask for two rows and one column. Draw the line and its title on the first panel, and the histogram and its title on the second.
    check:
      type: asserts
      figure: true
      code: |
        rows, columns = axes[0].get_gridspec().get_geometry()
        assert (rows, columns) == (2, 1), "One panel should be above the other."

  - id: shared-scale
    title: Share the scale
    subtitle: Panels that compare fairly
    outcomes: [viz.layout]
    goal: Draw the same chart for several groups, on one scale.
    why: Readers assume that two bars of the same height stand for the same number.
    explanation: |
      `sharey=True` in `plt.subplots` ties the panels to one vertical scale, and `sharex=True` does the same along the
      bottom. `fig.suptitle` puts one title over the whole figure.

      When every panel is the same kind of chart, let a loop draw them. The example does that, but does not ask for sharing.
    tips:
      - Share a scale only between panels that have the same unit.
    snippet: |
      towns = ["Village", "City"]
      travellers = [[12, 30], [1100, 2900]]

      fig, axes = plt.subplots(1, 2, figsize=(8, 3))
      for i in range(2):
          axes[i].bar(["Bike", "Bus"], travellers[i])
          axes[i].set_title(towns[i])
      axes[0].get_ylim() == axes[1].get_ylim()
    exercise:
      predict: {prompt: "The last line asks whether the two panels have the same vertical range. Will it show True or False?"}
      prompt: |
        Make three panels **side by side**, kept in `axes`, that share their vertical scale. From left to right, each shows one
        route's `passengers` as a line against `hours`, with the route's name as its title.
      starterCode: |
        hours = [6, 7, 8, 9, 10]
        routes = ["Route 3", "Route 7", "Route 12"]
        passengers = [[20, 85, 140, 70, 35], [60, 310, 520, 240, 110], [5, 18, 30, 22, 12]]

        # Make fig and axes, then draw in each panel.
        plt.show()
      solution: |
        hours = [6, 7, 8, 9, 10]
        routes = ["Route 3", "Route 7", "Route 12"]
        passengers = [[20, 85, 140, 70, 35], [60, 310, 520, 240, 110], [5, 18, 30, 22, 12]]

        fig, axes = plt.subplots(1, 3, sharey=True)
        for i in range(len(routes)):
            axes[i].plot(hours, passengers[i])
            axes[i].set_title(routes[i])
        plt.show()
      difficulty: medium
      hints:
        - If every panel chose its own scale, could you tell which route is the busiest?
        - Sharing is asked for when the panels are made. One index can pick the panel, its numbers and its name.
        - Make one row of three with the y axis shared. In a loop over the three positions, plot the line and set the title.
    check:
      type: asserts
      figure: true
      code: |
        assert axes[0].get_gridspec().get_geometry() == (1, 3), "The panels should be side by side."
        assert axes[0].get_ylim() == axes[1].get_ylim() == axes[2].get_ylim(), "The panels should share their scale."
review:
  - id: review-speeds
    title: How fast the cyclists go
    outcome: viz.distributions
    exercise:
      prompt: |
        Work out each cyclist's speed in km per hour, from the lists `bike_km` and `bike_minutes`. On `ax`, draw a histogram of the speeds with
        the bin edges 12.5, 14.5, 16.5 and 18.5. Label the bottom `Speed (km/h)`.
      starterCode: |
        fig, ax = plt.subplots()
        # Work out the speeds and draw them.
        plt.show()
      solution: |
        speeds = []
        for i in range(len(bike_km)):
            speeds.append(bike_km[i] / bike_minutes[i] * 60)

        fig, ax = plt.subplots()
        ax.hist(speeds, bins=[12.5, 14.5, 16.5, 18.5])
        ax.set_xlabel("Speed (km/h)")
        plt.show()
      difficulty: medium
      hints:
        - Dividing kilometres by minutes gives the distance in one minute. How far is that in an hour?
        - Build a list with one speed for each person. The histogram does the counting.
        - Loop over the positions and append each speed. Pass that list and the list of edges to the histogram, and set the x label.
    check:
      type: asserts
      figure: true
      code: |
        middles = [round(bar.get_x() + bar.get_width() / 2, 1) for bar in ax.patches]
        assert middles == [13.5, 15.5, 17.5], "Use the four edges as the bins."
  - id: review-stacked-histograms
    title: Two histograms, lined up
    outcome: viz.layout
    exercise:
      prompt: |
        Make two panels, one above the other, kept in `axes`, that share their **horizontal** scale. The top one is a histogram of the list
        `bike_minutes`, titled `Bike`. The bottom one is a histogram of `bus_minutes`, titled `Bus`. Give each 4 bins.
      starterCode: |
        # Make fig and axes, then draw in each panel.
        plt.show()
      solution: |
        fig, axes = plt.subplots(2, 1, sharex=True)
        axes[0].hist(bike_minutes, bins=4)
        axes[0].set_title("Bike")
        axes[1].hist(bus_minutes, bins=4)
        axes[1].set_title("Bus")
        plt.show()
      difficulty: medium
      hints:
        - In a histogram, which axis carries the minutes?
        - Sharing that axis puts 30 minutes at the same spot in both panels.
        - Ask for two rows and one column with the x axis shared, and draw one histogram and one title on each.
    check:
      type: asserts
      figure: true
      code: |
        assert axes[0].get_gridspec().get_geometry() == (2, 1), "One panel should be above the other."
        assert axes[0].get_xlim() == axes[1].get_xlim(), "The panels should share their horizontal scale."
