meta:
  id: first-charts
  title: Your first charts
  outcomes: [viz.charts]
  prerequisites: [python.lists]
  packages: [matplotlib]
  keywords: [matplotlib, pyplot, plot, graph, draw a chart, line chart, bar chart, title, axis labels, legend, savefig, save a chart as an image, data visualization]
  level: beginner
  minutes: 35
intro:
  direction: Draw the charts for a neighbourhood library's yearly report, starting from plain Python lists.
  benefits:
    - Choose between a line and bars.
    - Make a chart that explains itself, and save it as a picture.
  diagram:
    steps:
      - {label: Canvas, detail: Make a figure with one set of axes.}
      - {label: Draw, detail: Add lines or bars.}
      - {label: Label, detail: Say what the reader is looking at.}
      - {label: Save, detail: Write it to an image file.}
    runtime:
      - {label: Libraries, detail: matplotlib}
setup: |
  import matplotlib.pyplot as plt
sections:
  - id: a-line
    title: Draw a line
    subtitle: Change over time
    goal: Turn two lists into a line chart.
    why: A rise or a dip that hides in a row of numbers is plain to see in a line.
    explanation: |
      Every chart here starts with `fig, ax = plt.subplots()`. It gives you two things: `fig`, the whole picture, and
      `ax`, the area inside it where you draw, which matplotlib calls the **axes**.

      `ax.plot(x, y)` takes the positions along the bottom first, then the heights, and joins the points in the order given.
      `plt.show()` displays the result.
    tips:
      - Keep all the code for one chart in one cell. A notebook finishes the picture when the cell ends.
    snippet: |
      years = [2020, 2021, 2022, 2023, 2024]
      members = [840, 610, 790, 1020, 1180]

      fig, ax = plt.subplots()
      ax.plot(years, members)
      plt.show()
    exercise:
      prompt: |
        The door counter noted how many people had come in and gone out since opening time. On `ax`, draw one line
        that shows how many people were **inside** at each hour. Put the hours along the bottom.
      starterCode: |
        hours = [10, 12, 14, 16, 18]
        came_in = [14, 52, 80, 141, 170]
        went_out = [2, 31, 65, 98, 161]

        inside = []
        # Fill the list, one number for each hour.

        fig, ax = plt.subplots()
        # Draw the line.
        plt.show()
      solution: |
        hours = [10, 12, 14, 16, 18]
        came_in = [14, 52, 80, 141, 170]
        went_out = [2, 31, 65, 98, 161]

        inside = []
        for i in range(len(hours)):
            inside.append(came_in[i] - went_out[i])

        fig, ax = plt.subplots()
        ax.plot(hours, inside)
        plt.show()
      difficulty: easy
      hints:
        - By 12 o'clock, 52 people had come in and 31 had left. How many were inside?
        - A chart draws the numbers that it is given, so build the list of differences first. A loop over positions can read both lists.
        - Append one difference for each position. Then plot with the hours as the first argument and your new list as the second.
    check: {type: asserts, figure: true, code: "assert len(ax.lines) == 1"}

  - id: labels
    title: Say what it shows
    subtitle: A title and two labels
    goal: Make a chart readable by someone who has not seen your code.
    why: Charts get pasted into emails and slides, where nobody can ask you what the numbers are.
    explanation: |
      Three methods add the words: `ax.set_title`, `ax.set_xlabel` for the bottom and `ax.set_ylabel` for the side.
      A good title states the finding, and a good label includes the unit.

      matplotlib zooms in on your data, so the side of a line chart may not start at zero, and a small wobble can look like a
      collapse. `ax.set_ylim(low, high)` sets the range yourself.
    tips:
      - Add `marker="o"` to `plot` to show where the real measurements are.
    snippet: |
      fig, ax = plt.subplots()
      ax.plot([1, 2, 3, 4], [98, 97, 99, 96], marker="o")
      ax.set_title("Nearly all books come back on time")
      ax.set_xlabel("Week")
      ax.set_ylabel("Returned on time (%)")
      ax.get_ylim()[0] == 0
    exercise:
      predict: {prompt: "The last line asks whether the side of this chart starts at zero. Will it show True or False?"}
      prompt: |
        This chart makes a steady bill look wild. Give it the title `Heating costs are steady`, the bottom label `Month`
        and the side label `Cost (euros)`. Make the side run from 0 to 500.
      starterCode: |
        fig, ax = plt.subplots()
        ax.plot([1, 2, 3, 4], [412, 405, 416, 408])
        # Add the words and set the range.
        plt.show()
      solution: |
        fig, ax = plt.subplots()
        ax.plot([1, 2, 3, 4], [412, 405, 416, 408])
        ax.set_title("Heating costs are steady")
        ax.set_xlabel("Month")
        ax.set_ylabel("Cost (euros)")
        ax.set_ylim(0, 500)
        plt.show()
      difficulty: easy
      hints:
        - Which direction is x, and which is y?
        - Each piece of text has its own setter on `ax`. The range has one too, which takes two numbers.
        - In place of the comment, write three calls for the words and one for the y limits. Copy the wording exactly.
    check: {type: asserts, figure: true, code: "assert ax.get_ylim() == (0, 500)"}

  - id: bars
    title: Compare with bars
    subtitle: Separate things, side by side
    goal: Draw a bar chart, upright or sideways.
    why: A line suggests that something lies between its points, but there is nothing halfway between poetry and cookery.
    explanation: |
      Use bars for categories. `ax.bar(names, values)` draws one upright bar for each name.

      Long names collide along the bottom. `ax.barh(names, values)` takes the same arguments and lays the bars on their
      side, starting with the first name at the bottom. The numbers then run along the x axis.
    tips:
      - Leave a bar chart starting at zero. Readers compare the lengths, and a cut-off bar misleads them.
    snippet: |
      shelves = ["Crime", "Children", "Cookery", "Poetry"]
      loans = [3100, 2750, 940, 210]

      fig, ax = plt.subplots()
      ax.bar(shelves, loans)
      ax.set_ylabel("Loans")
      plt.show()
    exercise:
      prompt: |
        The events have long names. Draw them on `ax` as **sideways** bars, in the order given, and label the axis that shows the
        numbers `Visitors`.
      starterCode: |
        events = ["Local history talk", "Repair your own bicycle", "Homework club", "Saturday story time"]
        visitors = [45, 120, 310, 580]

        fig, ax = plt.subplots()
        # Draw and label the bars.
        plt.show()
      solution: |
        events = ["Local history talk", "Repair your own bicycle", "Homework club", "Saturday story time"]
        visitors = [45, 120, 310, 580]

        fig, ax = plt.subplots()
        ax.barh(events, visitors)
        ax.set_xlabel("Visitors")
        plt.show()
      difficulty: easy
      hints:
        - When the bars lie on their side, which axis do the numbers run along?
        - The horizontal version of the bar method still takes the names first. The label has to follow the numbers.
        - Call the horizontal bar method with the two lists, then set the label of the bottom axis.
    check: {type: asserts, figure: true, code: "assert len(ax.patches) == 4"}

  - id: legend
    title: Two lines and a legend
    subtitle: Tell them apart
    goal: Compare several series on one chart.
    why: The story is often in where two lines cross or drift apart.
    explanation: |
      Call `ax.plot` again and the new line joins the same chart, in a new colour. Give each line a name with
      `label="..."`, then call `ax.legend()` to show the key.

      The legend lists the lines that exist when you call it, so it goes after them.
    tips:
      - Not everyone can tell colours apart. `linestyle="--"` makes one of the lines dashed.
    snippet: |
      years = [2021, 2022, 2023, 2024]

      fig, ax = plt.subplots()
      ax.plot(years, [900, 720, 510, 330], label="DVDs")
      ax.plot(years, [150, 380, 640, 980], label="Audiobooks", linestyle="--")
      ax.legend()
      plt.show()
    exercise:
      prompt: |
        The library is raising money for a reading garden. On `ax`, against `weeks`, draw two lines in this order:

        1. The **running total** of the weekly `gifts`, named `Raised`.
        2. A level line at 1000, with one point for each week, named `Goal`.

        Show a legend.
      starterCode: |
        weeks = [1, 2, 3, 4, 5]
        gifts = [180, 240, 90, 310, 260]

        fig, ax = plt.subplots()
        # Draw both lines and the legend.
        plt.show()
      solution: |
        weeks = [1, 2, 3, 4, 5]
        gifts = [180, 240, 90, 310, 260]

        raised = []
        total = 0
        for gift in gifts:
            total += gift
            raised.append(total)

        fig, ax = plt.subplots()
        ax.plot(weeks, raised, label="Raised")
        ax.plot(weeks, [1000] * len(weeks), label="Goal")
        ax.legend()
        plt.show()
      difficulty: medium
      hints:
        - Which five heights does each of the lines need?
        - One list grows as a loop adds each gift to a total. The other is the same number five times.
        - Build the two lists, plot each against the weeks with its label, and ask for the legend after both.
    check: {type: asserts, figure: true, code: "assert len(ax.lines) == 2"}

  - id: save
    title: Save it as a picture
    subtitle: From the notebook to the report
    goal: Write a chart to an image file.
    why: A saved file is sharper than a screenshot, and one run renews it when the numbers change.
    explanation: |
      `fig.savefig("name.png")` writes the picture beside your notebook. It belongs to `fig`, the whole picture, and
      it saves what has been drawn so far, so call it after the labels.

      The ending of the name chooses the format: `.png` for slides and web pages, `.pdf` or `.svg` for print.
    tips:
      - If long labels are cut off in the file, add `bbox_inches="tight"`.
    snippet: |
      fig, ax = plt.subplots()
      ax.plot([2022, 2023, 2024], [12, 19, 31], marker="o")
      ax.set_title("More people volunteer every year")
      fig.savefig("volunteers.pdf")
      plt.show()
    exercise:
      prompt: |
        Readers were asked when the library should stay open late. On `ax`, draw upright bars with the number of votes for each
        of the `days`, in that order. Give the chart the title `Late opening votes`, and save it as `votes.png`.
        (`votes.count("Mon")` counts one day's votes.)
      starterCode: |
        days = ["Mon", "Wed", "Thu"]
        votes = ["Thu", "Mon", "Thu", "Wed", "Thu", "Wed", "Thu", "Thu", "Mon", "Wed"]

        fig, ax = plt.subplots()
        # Count, draw and save.
        plt.show()
      solution: |
        days = ["Mon", "Wed", "Thu"]
        votes = ["Thu", "Mon", "Thu", "Wed", "Thu", "Wed", "Thu", "Thu", "Mon", "Wed"]

        counts = []
        for day in days:
            counts.append(votes.count(day))

        fig, ax = plt.subplots()
        ax.bar(days, counts)
        ax.set_title("Late opening votes")
        fig.savefig("votes.png")
        plt.show()
      difficulty: medium
      hints:
        - The bar method needs one number for each day. Where will those come from?
        - Build a list of counts in the same order as the days. Saving comes once the chart is complete.
        - Loop over the days and append each count. Draw the bars, set the title, and save the figure before it is shown.
    check:
      type: asserts
      figure: true
      writes: votes.png
      code: assert len(ax.patches) == 3
      tests:
        - code: |
            picture = plt.imread("votes.png")
            height, width = picture.shape[:2]
            middle = picture[height // 5 : height * 17 // 20, width // 4 : width * 3 // 4]
            assert (middle != middle[0, 0]).any()
          hidden: true
          message: The saved picture has no bars in it. Save it after you draw, and before `plt.show()`.
review:
  - id: review-choose-a-chart
    title: Line or bars
    outcome: viz.charts
    exercise:
      prompt: |
        The lists show how four school classes did in a reading challenge. The classes are separate categories. On `ax`,
        draw the upright kind of chart that suits them, with the title `Reading challenge` and the side label `Books read`.
      starterCode: |
        classes = ["Otters", "Foxes", "Owls", "Hares"]
        books = [132, 118, 96, 71]

        fig, ax = plt.subplots()
        plt.show()
      solution: |
        classes = ["Otters", "Foxes", "Owls", "Hares"]
        books = [132, 118, 96, 71]

        fig, ax = plt.subplots()
        ax.bar(classes, books)
        ax.set_title("Reading challenge")
        ax.set_ylabel("Books read")
        plt.show()
      difficulty: easy
      hints:
        - Would a point halfway between two of the classes mean anything?
        - Lines are for things that flow, such as time. Separate things each get a bar.
        - Before the chart is shown, draw bars from the two lists, and set the title and the y label.
    check: {type: asserts, figure: true, code: 'assert ax.get_title() == "Reading challenge"'}
  - id: review-mend-a-chart
    title: Mend a chart
    outcome: viz.charts
    exercise:
      prompt: |
        This chart should have the years along the bottom and a legend that names the lines `Print` and `E-books`, in that
        order. Mend it.
      starterCode: |
        years = [2022, 2023, 2024]
        printed = [8200, 7900, 7700]
        ebooks = [1100, 2300, 3900]

        fig, ax = plt.subplots()
        ax.plot(printed, years)
        ax.plot(ebooks, years)
        plt.show()
      solution: |
        years = [2022, 2023, 2024]
        printed = [8200, 7900, 7700]
        ebooks = [1100, 2300, 3900]

        fig, ax = plt.subplots()
        ax.plot(years, printed, label="Print")
        ax.plot(years, ebooks, label="E-books")
        ax.legend()
        plt.show()
      difficulty: easy
      hints:
        - Which argument of the plot method goes along the bottom?
        - A legend needs a name on each line, and then a call of its own.
        - Swap the two lists in each plot call and add its label. Ask for the legend after both lines.
    check: {type: asserts, figure: true, code: "assert ax.get_legend() is not None"}
