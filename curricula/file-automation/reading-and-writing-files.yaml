meta:
  id: reading-and-writing-files
  title: Reading and writing files
  outcomes: [files.io]
  prerequisites: [python.strings, python.functions, python.loops]
  keywords: [read a file, write a file, open, with, text file, append, line by line, csv, json, save data, load settings, encoding]
  level: beginner
  minutes: 40
intro:
  direction: Variables vanish when Python stops, but files stay. Keep the notes, harvests and settings of a community garden on disk, and read them back.
  diagram:
    steps:
      - {label: Open, detail: 'Say which file, and whether to read or write.'}
      - {label: Read or write, detail: 'All at once, or line by line.'}
      - {label: Close, detail: The with block does it for you.}
    runtime:
      - {label: Libraries, detail: 'Only csv and json, which come with Python.'}
      - {label: Files, detail: 'Everything happens in practice-files/sample, which is emptied for each example. Keep nothing of your own there.'}
setup: |
  import csv
  import json

  from practice_folder import PracticeFolder

  practice = PracticeFolder("practice-files")
files:
  practice_folder.py: {path: data/practice_folder.py}
sections:
  - id: read
    title: Read a whole file
    subtitle: Open, read, close
    goal: Get the text of a file with `open` and `with`.
    why: Most data reaches you as a file that someone else saved.
    explanation: |
      `with open(path, encoding="utf-8") as file:` opens a file for the indented lines, and closes it afterwards
      even if something goes wrong. `file.read()` gives all of it as one string, in which `\n` marks the end of each
      line.

      In this lesson, `practice.file(name, text)` makes a sample file and gives you its **path**, the address that
      `open` needs.
    tips:
      - Always name the encoding. Otherwise accents and Korean letters can come out garbled on another computer.
    snippet: |
      notice = practice.file("notice.txt", "Seed swap on Sunday.\nBring jars!\n")

      with open(notice, encoding="utf-8") as file:
          text = file.read()
      print(text.upper())
    exercise:
      prompt: |
        Write `times_mentioned(path, plant)`, which returns how often the text `plant` occurs in the file, whatever
        the capitals in either. The string method `count` does the counting.
      starterCode: |
        def times_mentioned(path, plant):
            ...


        diary = practice.file("diary.txt", "Kale is up.\nSlugs ate the kale.\n")
        times_mentioned(diary, "kale")
      solution: |
        def times_mentioned(path, plant):
            with open(path, encoding="utf-8") as file:
                return file.read().lower().count(plant.lower())
      difficulty: easy
      hints:
        - Is `path` the text of the diary, or only the place where it is kept?
        - Once you have read a file, its content is an ordinary string with all the usual methods.
        - Open the path and read it. Lower both the content and the plant's name, then count.
    check:
      type: cases
      cases:
        - call: |
            diary = practice.file("diary.txt", "Kale is up.\nSlugs ate the kale.\n")
            times_mentioned(diary, "kale")
          expected: "2"
        - {call: 'times_mentioned(practice.file("diary.txt", ""), "kale")', expected: "0"}
        - {call: 'times_mentioned(practice.file("a.txt", "mâche, MÂCHE\n상추\nMâche"), "Mâche")', expected: "3", hidden: true}
  - id: lines
    title: One line at a time
    subtitle: What comes with each line
    goal: Loop over the lines of a file.
    why: This way you can work through a file of any size, with only one line in memory.
    explanation: |
      `for line in file:` runs its indented block once for each line, from top to bottom. To add things up, start a
      variable before the loop and add to it inside.

      `file.readline()` fetches a single line in the same form as the loop does. The example measures the first one.
    tips:
      - '`line.strip()` removes the line break and any spaces. For a blank line, it leaves `""`.'
    snippet: |
      crops = practice.file("crops.txt", "kale\npeas\n")

      with open(crops, encoding="utf-8") as file:
          first = file.readline()
      print(len(first))
    exercise:
      predict: {prompt: "What number will the example print?"}
      prompt: |
        The rain gauge's file has one number on each line. Write `total_rain(path)`, which returns their sum.
        `float(text)` turns text into a number. Skip lines that are blank, or whose first visible character is `#`. A
        file with no numbers gives 0.
      starterCode: |
        def total_rain(path):
            ...


        rain = practice.file("rain.txt", "# May\n2.5\n\n4\n")
        total_rain(rain)
      solution: |
        def total_rain(path):
            total = 0
            with open(path, encoding="utf-8") as file:
                for line in file:
                    line = line.strip()
                    if line and not line.startswith("#"):
                        total += float(line)
            return total
      difficulty: medium
      hints:
        - What does a blank line really hold when the loop hands it to you?
        - Every line still has its line break, so trim it before you decide whether it is empty or a comment.
        - Start a total before the loop. Inside, strip the line, and add its value only if it passes both tests.
    check:
      type: cases
      cases:
        - call: |
            rain = practice.file("rain.txt", "# May\n2.5\n\n4\n")
            total_rain(rain)
          expected: "6.5"
        - {call: 'total_rain(practice.file("rain.txt", ""))', expected: "0"}
        - {call: 'total_rain(practice.file("rain.txt", "1\r\n  \r\n  # dry\r\n0.25\r\n10"))', expected: "11.25", hidden: true}
  - id: write
    title: Write and append
    subtitle: The mode matters
    goal: Save text without losing what was there.
    why: One letter in the call to `open` decides the fate of everything in the file.
    explanation: |
      A second argument to `open` sets the **mode**. `"w"` writes a file from the beginning, and `"a"` appends to
      its end. Both create the file if it is missing.

      `file.write(text)` writes exactly that text. Unlike `print`, it adds no line break.
    tips:
      - What you write may not reach the disk until the `with` block ends.
    snippet: |
      plan = practice.file("plan.txt", "dig ")

      with open(plan, "w", encoding="utf-8") as file:
          file.write("sow ")
      with open(plan, "a", encoding="utf-8") as file:
          file.write("water")
      with open(plan, encoding="utf-8") as file:
          print(file.read())
    exercise:
      predict: {prompt: "The file starts with the word dig. What does it hold at the end?"}
      prompt: |
        Write `log_job(path, name, job)`, which adds one line such as `Ada: weeding` to the end of the garden's
        logbook. The line ends in a line break, and earlier lines must stay.
      starterCode: |
        def log_job(path, name, job):
            ...


        book = practice.file("logbook.txt", "Ben: digging\n")
        log_job(book, "Ada", "weeding")
        print(book.read_text(encoding="utf-8"))
      solution: |
        def log_job(path, name, job):
            with open(path, "a", encoding="utf-8") as file:
                file.write(f"{name}: {job}\n")
      difficulty: medium
      hints:
        - Which mode leaves the earlier entries in place?
        - Writing from the beginning wipes a file as soon as it is opened. Appending does not. Neither adds a line break for you.
        - Open the path for appending, and write one f-string with the name, the colon, the job and the line ending.
    check:
      type: cases
      cases:
        - call: |
            book = practice.file("logbook.txt", "Ben: digging\n")
            log_job(book, "Ada", "weeding")
            book.read_text(encoding="utf-8")
          expected: '"Ben: digging\nAda: weeding\n"'
        - call: |
            book = practice.folder({}) / "new.txt"
            log_job(book, "Zoë", "물 주기")
            log_job(book, "Al", "mowing")
            book.read_text(encoding="utf-8")
          expected: '"Zoë: 물 주기\nAl: mowing\n"'
          hidden: true
  - id: csv
    title: Tables in CSV files
    subtitle: Let the csv module do the splitting
    goal: Read a table's rows by column name.
    why: Every spreadsheet program can save its data as CSV.
    explanation: |
      A CSV file has one row on each line, with commas between the values. A value may have a comma of its own,
      inside quotes, so do not split the lines yourself.

      `csv.DictReader(file)` takes the column names from the first line. Loop over it, and `row["plot"]` is that
      row's value in the column `plot`. Every value is **text**, even if it looks like a number.
    tips:
      - Excel may put an invisible mark at the start of a CSV file. `encoding="utf-8-sig"` reads files with or without it.
    snippet: |
      plots = practice.file("plots.csv", 'plot,metres\n"North, by the shed",12\nSouth,8\n')

      with open(plots, encoding="utf-8", newline="") as file:
          for row in csv.DictReader(file):
              print(row["plot"], "needs", int(row["metres"]) * 2, "posts")
    exercise:
      prompt: |
        A harvest file has the columns `crop` and `kilos`, in any order and perhaps among others. Write
        `harvested(path, crop)`, which returns the total kilos in the rows for exactly that crop, or 0 if there are
        none.
      starterCode: |
        def harvested(path, crop):
            ...


        harvest = practice.file("harvest.csv", "crop,kilos\npeas,1.5\nkale,2\npeas,3\n")
        harvested(harvest, "peas")
      solution: |
        def harvested(path, crop):
            total = 0
            with open(path, encoding="utf-8-sig", newline="") as file:
                for row in csv.DictReader(file):
                    if row["crop"] == crop:
                        total += float(row["kilos"])
            return total
      difficulty: medium
      hints:
        - What kind of value does a row hold under `kilos`?
        - Looking values up by column name works wherever the column stands. Numbers have to be converted first.
        - Loop over a `DictReader`. When the row's crop matches, add its kilos as a float to a running total.
    check:
      type: cases
      cases:
        - call: |
            harvest = practice.file("harvest.csv", "crop,kilos\npeas,1.5\nkale,2\npeas,3\n")
            harvested(harvest, "peas")
          expected: "4.5"
        - {call: 'harvested(practice.file("harvest.csv", "crop,kilos\n"), "peas")', expected: "0"}
        - {call: 'harvested(practice.file("h.csv", ''kilos,who,crop\n2,Al,"beans, red"\n5,Jo,beans\n1,Jo,"beans, red"\n''), "beans, red")', expected: "3.0", hidden: true}
  - id: json
    title: Save settings as JSON
    subtitle: Load, change, save
    goal: Update a value in a JSON file.
    why: JSON keeps names, numbers and text apart, so you get back just what you saved.
    explanation: |
      `{"minutes": 10, "bed": "north"}` is a **dictionary**: values stored under names. `timer["minutes"]` reads
      one, and `timer["minutes"] = 15` changes it.

      `json.dump(value, file)` saves such a value, and `json.load(file)` reads it back. Changing the loaded value
      does not change the file until you save it again.
    tips:
      - Finish reading before you open the same file with `"w"`, because that empties it.
    snippet: |
      saved = practice.file("timer.json", "")

      with open(saved, "w", encoding="utf-8") as file:
          json.dump({"minutes": 10, "bed": "north"}, file)
      with open(saved, encoding="utf-8") as file:
          timer = json.load(file)
      timer["minutes"] + 5
    exercise:
      prompt: |
        The seed cupboard is a JSON file such as `{"kale": 4, "peas": 1}`. Write `take_packet(path, seed)` for a seed
        that is listed there. If a packet is left, lower its count by one **in the file** and return `True`. Otherwise
        leave the counts as they are and return `False`.
      starterCode: |
        def take_packet(path, seed):
            ...


        cupboard = practice.file("seeds.json", '{"kale": 4, "peas": 1}')
        print(take_packet(cupboard, "peas"), cupboard.read_text(encoding="utf-8"))
      solution: |
        def take_packet(path, seed):
            with open(path, encoding="utf-8") as file:
                packets = json.load(file)
            if packets[seed] == 0:
                return False
            packets[seed] -= 1
            with open(path, "w", encoding="utf-8") as file:
                json.dump(packets, file)
            return True
      difficulty: hard
      hints:
        - After you change the count in Python, what does the file still say?
        - 'An update has three steps: load everything, change one value, and save everything.'
        - Use two `with` blocks. Between them, leave early if the count is zero, and otherwise subtract one.
    check:
      type: cases
      cases:
        - call: |
            cupboard = practice.file("seeds.json", '{"kale": 4, "peas": 1}')
            take_packet(cupboard, "kale")
            json.loads(cupboard.read_text(encoding="utf-8"))
          expected: '{"kale": 3, "peas": 1}'
        - call: |
            cupboard = practice.file("seeds.json", '{"peas": 1}')
            [take_packet(cupboard, "peas"), take_packet(cupboard, "peas")]
          expected: "[True, False]"
        - call: |
            cupboard = practice.file("s.json", '{"dill": 0, "leek": 2}')
            [take_packet(cupboard, "dill"), json.loads(cupboard.read_text(encoding="utf-8"))]
          expected: '[False, {"dill": 0, "leek": 2}]'
          hidden: true
review:
  - id: fill-template
    title: Fill in a letter
    outcome: files.io
    exercise:
      prompt: |
        Write `fill_in(path, name)`, which replaces every `NAME` in the file with the given name, and saves the result
        in the same file. Nothing else in it changes.
      starterCode: |
        def fill_in(path, name):
            ...
      solution: |
        def fill_in(path, name):
            with open(path, encoding="utf-8") as file:
                text = file.read()
            with open(path, "w", encoding="utf-8") as file:
                file.write(text.replace("NAME", name))
      difficulty: medium
      hints:
        - What happens to a file at the moment you open it for writing?
        - Read all of it first, change the string, and only then write.
        - Use one `with` block to read the text and a second, in writing mode, to save the replaced text.
    check:
      type: cases
      cases:
        - call: |
            letter = practice.file("letter.txt", "Dear NAME,\nWelcome, NAME!\n")
            fill_in(letter, "Ada")
            letter.read_text(encoding="utf-8")
          expected: '"Dear Ada,\nWelcome, Ada!\n"'
        - call: |
            letter = practice.file("l.txt", "NAME, your name")
            fill_in(letter, "É")
            letter.read_text(encoding="utf-8")
          expected: '"É, your name"'
          hidden: true
  - id: unpaid
    title: Who has not paid?
    outcome: files.io
    exercise:
      prompt: |
        A CSV file has the columns `due` and `paid`, with whole numbers, perhaps among other columns. Write
        `count_unpaid(path)`, which returns the number of rows in which less was paid than was due.
      starterCode: |
        def count_unpaid(path):
            ...
      solution: |
        def count_unpaid(path):
            unpaid = 0
            with open(path, encoding="utf-8-sig", newline="") as file:
                for row in csv.DictReader(file):
                    if int(row["paid"]) < int(row["due"]):
                        unpaid += 1
            return unpaid
      difficulty: medium
      hints:
        - 'As text, which comes first: "5" or "20"?'
        - Values from a CSV file are text until you convert them.
        - Loop over a `DictReader`, compare the two columns as whole numbers, and count the rows that fall short.
    check:
      type: cases
      cases:
        - {call: 'count_unpaid(practice.file("fees.csv", "name,due,paid\nAda,20,5\nBen,20,20\n"))', expected: "1"}
        - {call: 'count_unpaid(practice.file("f.csv", ''paid,name,due\n0,"Al, Jo",9\n100,Ed,20\n19,Bo,20\n''))', expected: "2", hidden: true}
        - {call: 'count_unpaid(practice.file("f.csv", "due,paid\n"))', expected: "0", hidden: true}
  - id: high-score
    title: A new high score
    outcome: files.io
    exercise:
      prompt: |
        A game saves a JSON file such as `{"player": "Ada", "best": 40}`. Write `record(path, score)`. If the score is
        higher than `"best"`, it saves the score there and returns `True`. Otherwise it returns `False`. Everything
        else in the file is kept.
      starterCode: |
        def record(path, score):
            ...
      solution: |
        def record(path, score):
            with open(path, encoding="utf-8") as file:
                game = json.load(file)
            if score <= game["best"]:
                return False
            game["best"] = score
            with open(path, "w", encoding="utf-8") as file:
                json.dump(game, file)
            return True
      difficulty: medium
      hints:
        - If you saved only the new score, what would become of the player's name?
        - Load the whole dictionary, change one value, and save the whole dictionary.
        - Read the file in one `with` block and compare. For a higher score, update the value and write in a second block.
    check:
      type: cases
      cases:
        - call: |
            save = practice.file("game.json", '{"player": "Ada", "best": 40}')
            [record(save, 55), json.loads(save.read_text(encoding="utf-8"))]
          expected: '[True, {"player": "Ada", "best": 55}]'
        - {call: 'record(practice.file("game.json", ''{"best": 40}''), 40)', expected: "False"}
        - call: |
            save = practice.file("g.json", '{"best": 9, "level": 2}')
            [record(save, 3), json.loads(save.read_text(encoding="utf-8"))]
          expected: '[False, {"best": 9, "level": 2}]'
          hidden: true
