meta:
  id: tidy-downloads
  title: 'Project: tidy a downloads folder'
  outcomes: [files.project]
  prerequisites: [files.paths]
  keywords: [organize files, tidy downloads folder, sort files by type, clean up my desktop, duplicate files, hash, zip, backup, archive, automate file chores]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: Build a tool that backs up a chaotic downloads folder, sets the duplicates aside and sorts the rest by type, and that never loses a file. The last step uses your earlier functions, so work from the top.
  diagram:
    steps:
      - {label: Classify, detail: Decide where each file belongs.}
      - {label: Compare, detail: Find files with the same content.}
      - {label: Back up, detail: Put everything in a zip first.}
      - {label: Move, detail: 'Sort the files, and overwrite none.'}
    runtime:
      - {label: Libraries, detail: 'Only pathlib, shutil, hashlib and zipfile, which come with Python.'}
      - {label: Files, detail: 'Everything happens in practice-downloads, whose sample folder is emptied for each example. Keep nothing of your own there.'}
setup: |
  import hashlib
  import shutil
  from pathlib import Path
  from zipfile import ZipFile

  from practice_folder import PracticeFolder, contents, listing

  practice = PracticeFolder("practice-downloads")
  KINDS = {".pdf": "documents", ".txt": "documents", ".jpg": "pictures", ".png": "pictures", ".mp3": "music"}
files:
  practice_folder.py: {path: data/practice_folder.py}
sections:
  - id: classify
    title: Where does it belong?
    subtitle: Rules as data
    goal: Choose a folder name from a file's ending.
    why: With the rules in a table, a new kind of file means one more entry and no new code.
    explanation: |
      A **dictionary** pairs keys with values. `table.get(key, fallback)` looks up a key, and gives the fallback if
      it is not there.

      The first cell defines `KINDS`, a dictionary from endings to folder names.
    tips:
      - A function that only decides, and moves nothing, is safe to try as often as you like.
    snippet: |
      programs = {".csv": "spreadsheet", ".html": "browser"}
      print(programs.get(Path("prices.csv").suffix, "ask me"))
      print(programs.get(Path("PRICES.CSV").suffix, "ask me"))
    exercise:
      prompt: |
        Write `kind_of(path)`, which returns the folder name that `KINDS` gives for the path's ending, whatever its
        capitals. Any other file belongs in `"other"`.
      starterCode: |
        def kind_of(path):
            ...


        kind_of(Path("Scan.PDF"))
      solution: |
        def kind_of(path):
            return KINDS.get(path.suffix.lower(), "other")
      difficulty: easy
      hints:
        - Why did the second line of the example miss?
        - Keys have to match exactly, so bring the ending into the table's spelling before you look it up.
        - Lower the path's suffix and pass it to the table's `get`, with the fallback name.
    check:
      type: cases
      cases:
        - {call: 'kind_of(Path("Scan.PDF"))', expected: '"documents"'}
        - {call: 'kind_of(Path("setup.exe"))', expected: '"other"'}
        - {call: 'kind_of(Path("README"))', expected: '"other"', hidden: true}
        - {call: 'kind_of(Path("a.pdf/song.txt.mp3"))', expected: '"music"', hidden: true}
  - id: free-name
    title: Find a free name
    subtitle: Never overwrite
    goal: Number a file name until it is unused.
    why: Sooner or later, a second invoice.pdf turns up.
    explanation: |
      `while condition:` repeats its block for as long as the condition is true. That suits a search where you
      cannot know the number of tries: propose something, and while it is taken, propose the next.
    tips:
      - Something inside the loop has to change the condition, or the loop never ends.
    snippet: |
      shelf = practice.folder(["week1/a.txt", "week2/b.txt"])

      week = 1
      while (shelf / f"week{week}").exists():
          week += 1
      print("The next folder is for week", week)
    exercise:
      prompt: |
        Write `free_path(path)`. If nothing exists at `path`, return it. Otherwise return the first unused `Path` in
        the same folder from the series `bill-2.pdf`, `bill-3.pdf` and so on (for `bill.pdf`). Create no files.
      starterCode: |
        def free_path(path):
            ...


        free_path(practice.folder(["bill.pdf", "bill-2.pdf"]) / "bill.pdf")
      solution: |
        def free_path(path):
            candidate = path
            number = 2
            while candidate.exists():
                candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
                number += 1
            return candidate
      difficulty: medium
      hints:
        - If you add the number to your last attempt, what does the third name look like?
        - Keep the original path unchanged, and build each candidate from its stem and suffix.
        - Start with the path itself as the candidate and a counter at two. While the candidate exists, make the next one and raise the counter.
    check:
      type: cases
      cases:
        - {call: 'free_path(practice.folder(["bill.pdf", "bill-2.pdf"]) / "bill.pdf").name', expected: '"bill-3.pdf"'}
        - {call: 'free_path(practice.folder([]) / "bill.pdf").name', expected: '"bill.pdf"'}
        - call: |
            box = practice.folder(["x/a.b.txt", "x/a.b-3.txt"])
            free_path(box / "x" / "a.b.txt") == box / "x" / "a.b-2.txt"
          expected: "True"
          hidden: true
        - {call: 'free_path(practice.folder(["n", "n-2", "n-3", "n-4"]) / "n").name', expected: '"n-5"', hidden: true}
  - id: duplicates
    title: Spot the duplicates
    subtitle: Compare contents, not names
    goal: Recognize identical files by a fingerprint.
    why: The same ticket, downloaded three times, has three different names.
    explanation: |
      `hashlib.sha256(path.read_bytes()).hexdigest()` gives a short **fingerprint** of a file's content. In
      practice, two files have the same one only if every byte is the same.

      To remember what you have met, start an empty list with `seen = []`, add to it with `seen.append(x)`, and ask
      `x in seen`. `folder.iterdir()` gives everything that lies directly in a folder.
    tips:
      - Equal sizes prove nothing. Many different files are exactly as long as each other.
    snippet: |
      box = practice.folder({"a.txt": "Gate 4", "b.pdf": "Gate 4", "c.txt": "Gate 5"})

      prints = []
      for path in sorted(box.iterdir()):
          prints.append(hashlib.sha256(path.read_bytes()).hexdigest())
      print([prints[0] == prints[1], prints[0] == prints[2]])
    exercise:
      predict: {prompt: "The example compares a.txt with b.pdf, and then a.txt with c.txt. Which list does it print?"}
      prompt: |
        Write `duplicates(folder)`. Go through the files directly in the folder, in `sorted` order, and return a list
        of the **names** of those whose content matches an earlier file. Ignore subfolders.
      starterCode: |
        def duplicates(folder):
            ...


        duplicates(practice.folder({"a.pdf": "ticket", "b.pdf": "recipe", "c.pdf": "ticket"}))
      solution: |
        def duplicates(folder):
            seen = []
            copies = []
            for path in sorted(folder.iterdir()):
                if path.is_file():
                    fingerprint = hashlib.sha256(path.read_bytes()).hexdigest()
                    if fingerprint in seen:
                        copies.append(path.name)
                    else:
                        seen.append(fingerprint)
            return copies
      difficulty: medium
      hints:
        - When you reach a file, what do you need to know about the ones before it?
        - 'Keep two lists: the fingerprints that you have met, and the names to report.'
        - For each real file, work out its fingerprint. Report the name if you have met it before, and remember it if you have not.
    check:
      type: cases
      cases:
        - {call: 'duplicates(practice.folder({"a.pdf": "ticket", "b.pdf": "recipe", "c.pdf": "ticket"}))', expected: '["c.pdf"]'}
        - {call: 'duplicates(practice.folder({"a.txt": "hi", "old/a.txt": "hi"}))', expected: "[]"}
        - call: 'duplicates(practice.folder({"m": "1", "z": "1", "c": "1", "q": "2", "a": "2", "k": "1", "e": "", "f": ""}))'
          expected: '["f", "k", "m", "q", "z"]'
          hidden: true
  - id: backup
    title: Back up to a zip
    subtitle: A way back
    goal: Write a folder's files into a zip archive.
    why: A script moves a thousand files in a second, whether or not you meant it to.
    explanation: |
      `ZipFile(path, "w")` opens a new archive in a `with` block. `archive.write(file, name)` adds a file, stored
      under the name that you give.

      `file.relative_to(folder)` is a file's path as seen from that folder. It makes a good stored name, because it
      keeps the subfolders and drops everything above them.
    tips:
      - Keep the zip outside the folder that you are packing, or it will try to pack itself.
      - A new archive replaces an old one of the same name, so give each real backup its own.
    snippet: |
      box = practice.folder(["tax/2024/form.pdf"])
      form = box / "tax" / "2024" / "form.pdf"

      with ZipFile(box / "for-accountant.zip", "w") as archive:
          archive.write(form, form.relative_to(box / "tax"))
          print(archive.namelist())
    exercise:
      prompt: |
        Write `back_up(folder, zip_path)`. It creates a zip with every file in the folder and its subfolders, each
        stored under its path relative to `folder`. Add no entries for the folders themselves. `zip_path` lies outside
        the folder.
      starterCode: |
        def back_up(folder, zip_path):
            ...


        box = practice.folder(["in/a.txt", "in/old/b.txt"])
        back_up(box / "in", box / "backup.zip")
        listing(box)
      solution: |
        def back_up(folder, zip_path):
            with ZipFile(zip_path, "w") as archive:
                for path in folder.rglob("*"):
                    if path.is_file():
                        archive.write(path, path.relative_to(folder))
      difficulty: medium
      hints:
        - Should the archive be opened once, or once for each file?
        - Opening with "w" starts an empty archive, so the loop belongs inside the `with` block.
        - Inside the block, search all levels, and write each real file with its relative path as the second argument.
    check:
      type: cases
      cases:
        - call: |
            box = practice.folder(["in/a.txt", "in/old/b.txt"])
            back_up(box / "in", box / "backup.zip")
            with ZipFile(box / "backup.zip") as saved:
                names = sorted(saved.namelist())
            names
          expected: '["a.txt", "old/b.txt"]'
        - call: |
            box = practice.folder({"in/x/y/README": "keep me", "in/z.png": "pixels"})
            back_up(box / "in", box / "b.zip")
            shutil.unpack_archive(box / "b.zip", box / "out")
            contents(box / "out")
          hidden: true
  - id: tidy
    title: Tidy up
    subtitle: All the pieces, in a safe order
    goal: Combine your functions into one tool.
    why: The order of the steps is what makes the tool safe.
    explanation: |
      Do everything that only **looks** before anything that **changes**. A folder looks different after the first
      move, so a question asked halfway through gets a different answer.

      The example takes its list of files first, and acts afterwards.
    tips:
      - Set duplicates aside rather than deleting them. A person can empty that folder after a quick look.
    snippet: |
      box = practice.folder(["film.part", "song.mp3", "map.part"])

      unfinished = sorted(box.glob("*.part"))
      (box / "unfinished").mkdir()
      for path in unfinished:
          shutil.move(path, box / "unfinished" / path.name)
      listing(box)
    exercise:
      prompt: |
        Write `tidy(folder, zip_path)`. First back the folder up to `zip_path`. Then move every file that lies
        directly in the folder to a subfolder: `duplicates` if your `duplicates` function names it, and otherwise the
        one from `kind_of`.

        Go in `sorted` order, and use `free_path` so that nothing is overwritten. Files that are already in subfolders
        stay where they are.
      starterCode: |
        def tidy(folder, zip_path):
            ...


        box = practice.folder({"in/a.pdf": "ticket", "in/b.pdf": "ticket", "in/cat.JPG": "cat"})
        tidy(box / "in", box / "backup.zip")
        listing(box)
      solution: |
        def tidy(folder, zip_path):
            back_up(folder, zip_path)
            copies = duplicates(folder)
            for path in sorted(folder.iterdir()):
                if path.is_file():
                    home = folder / kind_of(path)
                    if path.name in copies:
                        home = folder / "duplicates"
                    home.mkdir(exist_ok=True)
                    shutil.move(path, free_path(home / path.name))
      difficulty: hard
      hints:
        - Would `duplicates` still recognize a copy after its original had been moved away?
        - Take the backup and the list of copies before the loop. Inside it, each file needs a folder and a free name.
        - For each real file, choose its subfolder, create that if it is missing, and move the file to the free path for its name there.
    check:
      type: cases
      cases:
        - call: |
            box = practice.folder({"in/a.pdf": "ticket", "in/b.pdf": "ticket", "in/cat.JPG": "cat"})
            tidy(box / "in", box / "backup.zip")
            listing(box)
          expected: '["backup.zip", "in/documents/a.pdf", "in/duplicates/b.pdf", "in/pictures/cat.JPG"]'
        - call: |
            box = practice.folder({"in/a.pdf": "new", "in/documents/a.pdf": "old"})
            tidy(box / "in", box / "backup.zip")
            contents(box / "in")
          expected: '{"documents/a.pdf": "old", "documents/a-2.pdf": "new"}'
        - call: |
            box = practice.folder(["in/x.exe", "in/y.mp3", "in/keep/z.txt"])
            tidy(box / "in", box / "b.zip")
            shutil.unpack_archive(box / "b.zip", box / "out")
            [contents(box / "in"), contents(box / "out")]
          hidden: true
          message: The backup must show the folder as it was before any file moved.
        - call: |
            box = practice.folder(["in/a.txt", "in/a-2.txt", "in/documents/a.txt"])
            tidy(box / "in", box / "b.zip")
            contents(box / "in")
          hidden: true
          message: Move the files in sorted order, each to a free path.
        - call: |
            box = practice.folder(["in/documents/a.txt", "in/a-2.txt", "in/a.txt"])
            tidy(box / "in", box / "b.zip")
            contents(box / "in")
          hidden: true
          message: Move the files in sorted order, each to a free path.
review:
  - id: changed-files
    title: What changed since the copy?
    outcome: files.project
    exercise:
      prompt: |
        Write `needs_backup(folder, backup)`. It returns a sorted list of the names of the files directly in `folder`
        that are missing from the folder `backup`, or have different content there. Ignore subfolders.
      starterCode: |
        def needs_backup(folder, backup):
            ...
      solution: |
        def needs_backup(folder, backup):
            names = []
            for path in sorted(folder.iterdir()):
                copy = backup / path.name
                if path.is_file() and (not copy.exists() or copy.read_bytes() != path.read_bytes()):
                    names.append(path.name)
            return names
      difficulty: medium
      hints:
        - In which two ways can a file's copy be out of date?
        - Check that the copy exists before you read it. Then compare bytes or fingerprints, not sizes.
        - Loop over the sorted files, build each one's path in the backup, and collect the name if that is absent or differs.
    check:
      type: cases
      cases:
        - call: |
            box = practice.folder({"now/a": "1", "now/b": "2", "now/c": "3", "old/a": "1", "old/b": "9"})
            needs_backup(box / "now", box / "old")
          expected: '["b", "c"]'
        - call: |
            box = practice.folder(["now/m", "now/z", "now/a", "now/q", "now/d", "now/sub/e", "old/x"])
            needs_backup(box / "now", box / "old")
          expected: '["a", "d", "m", "q", "z"]'
          hidden: true
  - id: large-files
    title: Set the big ones aside
    outcome: files.project
    exercise:
      prompt: |
        Write `set_aside(folder, limit)`. It moves each file directly in the folder that has more than `limit` bytes
        into a subfolder `large`, which it creates if needed. If that name is taken there, the file stays where it is.
      starterCode: |
        def set_aside(folder, limit):
            ...
      solution: |
        def set_aside(folder, limit):
            large = folder / "large"
            large.mkdir(exist_ok=True)
            for path in list(folder.iterdir()):
                if path.is_file() and path.stat().st_size > limit and not (large / path.name).exists():
                    shutil.move(path, large / path.name)
      difficulty: medium
      hints:
        - Which three things must be true of a path before it may move?
        - A file's size is in its `stat()`, and a move replaces whatever is at its target.
        - Make the subfolder, then loop over the folder. Move each real file that is over the limit and whose target is free.
    check:
      type: cases
      cases:
        - call: |
            box = practice.folder({"film.mov": "123456", "note.txt": "12345"})
            set_aside(box, 5)
            listing(box)
          expected: '["large/film.mov", "note.txt"]'
        - call: |
            box = practice.folder({"a": "new one", "large/a": "old", "sub/b": "123456", "c": "123", "d": "1"})
            set_aside(box, 2)
            contents(box)
          expected: '{"a": "new one", "large/a": "old", "sub/b": "123456", "large/c": "123", "d": "1"}'
          hidden: true
