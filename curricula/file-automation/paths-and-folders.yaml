meta:
  id: paths-and-folders
  title: Paths and folders
  outcomes: [files.paths]
  prerequisites: [files.io]
  keywords: [pathlib, paths, folders, directories, list files, glob, file extension, rename many files, batch rename, copy files, move files, shutil, mkdir]
  level: intermediate
  minutes: 40
intro:
  direction: You are back from a trip with hundreds of photos, notes and receipts. Find, copy and rename them with a few lines instead of a few hundred clicks.
  diagram:
    steps:
      - {label: Name, detail: 'A Path knows its folder, name and ending.'}
      - {label: Find, detail: A pattern picks out the files.}
      - {label: Check, detail: Is something already at the destination?}
      - {label: Act, detail: 'Copy, move or rename.'}
    runtime:
      - {label: Libraries, detail: 'Only pathlib and shutil, which come with Python.'}
      - {label: Files, detail: 'Everything happens in practice-paths/sample, which is emptied for each example. Keep nothing of your own there.'}
setup: |
  import shutil
  from pathlib import Path

  from practice_folder import PracticeFolder, contents, listing

  practice = PracticeFolder("practice-paths")
files:
  practice_folder.py: {path: data/practice_folder.py}
sections:
  - id: parts
    title: Take a path apart
    subtitle: More than a string
    goal: Build a new path from the parts of another.
    why: Paths that you glue together as text break on other computers, and on names with extra dots.
    explanation: |
      `Path("trip") / "beach.jpg"` joins a folder and a name, with the right separator for your computer. A path is
      only an address, so the file need not exist.

      For that path, `.parent` is the folder `trip`, `.name` is `"beach.jpg"`, `.stem` is `"beach"` and `.suffix` is
      `".jpg"`.
    tips:
      - '`path.with_suffix(".png")` gives the same path with another ending.'
    snippet: |
      photo = Path("trip") / "day.2.final.jpg"
      print(photo.stem)
    exercise:
      predict: {prompt: "This name has three dots. What will the example print?"}
      prompt: |
        Write `thumbnail_path(photo)`. It gets a `Path` and returns the `Path` for a small copy: in a folder `thumbs`
        beside the photo, with `-small` added before the ending. It creates no files.
      starterCode: |
        def thumbnail_path(photo):
            ...


        thumbnail_path(Path("trip/beach.jpg"))
      solution: |
        def thumbnail_path(photo):
            return photo.parent / "thumbs" / f"{photo.stem}-small{photo.suffix}"
      difficulty: easy
      hints:
        - Which three parts of the old path appear in the new one?
        - The slash joins folders and names. The file's name itself is ordinary text, made from the stem and the suffix.
        - Start from the photo's parent, join the new folder, then join an f-string for the name.
    check:
      type: cases
      cases:
        - {call: 'thumbnail_path(Path("trip/beach.jpg"))', expected: 'Path("trip/thumbs/beach-small.jpg")'}
        - {call: 'thumbnail_path(Path("map.v2.png"))', expected: 'Path("thumbs/map.v2-small.png")'}
        - {call: 'thumbnail_path(Path("a.jpg/b/scan"))', expected: 'Path("a.jpg/b/thumbs/scan-small")', hidden: true}
  - id: find
    title: Find files
    subtitle: Patterns with a star
    goal: Loop over the files that match a pattern.
    why: Whatever you can do to one file, a loop can do to all of them.
    explanation: |
      `folder.glob("*.jpg")` finds the paths in a folder whose names fit the pattern, where `*` stands for anything.
      `rglob` searches all the subfolders too. Both can find folders as well as files, and `path.is_file()` tells
      them apart.

      `path.stat().st_size` is a file's size in bytes. Here, `practice.folder([...])` makes a sample folder with the
      files you name.
    tips:
      - Files are found in no particular order. Put `sorted(...)` around the search when order matters.
    snippet: |
      trip = practice.folder(["beach.jpg", "notes.txt", "day2/market.jpg"])

      for path in sorted(trip.glob("*.jpg")):
          print("here:", path.name)
      for path in sorted(trip.rglob("*.jpg")):
          print("anywhere:", path.name, path.stat().st_size, "bytes")
    exercise:
      prompt: |
        What is filling the disk? Write `space_used(folder, ending)`, which returns the total bytes of the files with
        that suffix, in the folder and all its subfolders. `ending` is in small letters, such as `".jpg"`, but files
        named `.JPG` count too.
      starterCode: |
        def space_used(folder, ending):
            ...


        trip = practice.folder({"a.jpg": "12345", "day2/b.JPG": "123", "notes.txt": "hi"})
        space_used(trip, ".jpg")
      solution: |
        def space_used(folder, ending):
            total = 0
            for path in folder.rglob("*"):
                if path.is_file() and path.suffix.lower() == ending:
                    total += path.stat().st_size
            return total
      difficulty: medium
      hints:
        - Would a pattern in small letters find a camera's capital endings on every computer?
        - You can search for everything, and decide about each path with an `if`.
        - Loop over a deep search for a lone star. Add the size when the path is a file and its lowered suffix matches.
    check:
      type: cases
      cases:
        - call: |
            trip = practice.folder({"a.jpg": "12345", "day2/b.JPG": "123", "notes.txt": "hi"})
            space_used(trip, ".jpg")
          expected: "8"
        - {call: 'space_used(practice.folder(["notes.txt"]), ".jpg")', expected: "0"}
        - call: 'space_used(practice.folder({"old.mov/x/y/a.Mov": "1234", "b.mov.txt": "1", "c.mov": "12"}), ".mov")'
          expected: "6"
          hidden: true
          message: Search every level, and count only files. A folder can have a dot in its name too.
  - id: copy
    title: Make folders and copy
    subtitle: A spare before you edit
    goal: Create a folder and copy a file into it.
    why: A copy takes a moment, and an edit cannot always be undone.
    explanation: |
      `folder.mkdir(exist_ok=True)` creates a folder, and does not mind if it is there already. Add `parents=True`
      to create the folders above it too.

      `shutil.copy2(source, target)` copies a file with its dates. It **replaces** a file at the target without
      asking, so test `target.exists()` first when that matters.
    tips:
      - "`listing(folder)` and `contents(folder)` are this lesson's helpers for looking at the result."
    snippet: |
      trip = practice.folder(["ticket.pdf"])

      papers = trip / "papers" / "train"
      papers.mkdir(parents=True, exist_ok=True)
      shutil.copy2(trip / "ticket.pdf", papers / "outward.pdf")
      listing(trip)
    exercise:
      prompt: |
        Write `keep_original(photo)`. It copies the file, under the same name, into a folder `originals` beside it,
        and creates that folder if needed. If a copy is already there, leave it alone: it is older than your edits.
      starterCode: |
        def keep_original(photo):
            ...


        trip = practice.folder(["beach.jpg"])
        keep_original(trip / "beach.jpg")
        listing(trip)
      solution: |
        def keep_original(photo):
            target = photo.parent / "originals" / photo.name
            target.parent.mkdir(exist_ok=True)
            if not target.exists():
                shutil.copy2(photo, target)
      difficulty: medium
      hints:
        - What would a second call do to the saved copy after you had edited the photo?
        - Copying neither creates folders nor protects existing files. Both are your job.
        - Work out the target path first. Make its folder, and copy only if nothing exists at the target.
    check:
      type: cases
      cases:
        - call: |
            trip = practice.folder({"beach.jpg": "sand"})
            keep_original(trip / "beach.jpg")
            contents(trip)
          expected: '{"beach.jpg": "sand", "originals/beach.jpg": "sand"}'
        - call: |
            trip = practice.folder({"a.jpg": "edited", "originals/a.jpg": "untouched"})
            keep_original(trip / "a.jpg")
            contents(trip)
          expected: '{"a.jpg": "edited", "originals/a.jpg": "untouched"}'
        - call: |
            trip = practice.folder(["day2/b.png", "day2/originals/a.png"])
            keep_original(trip / "day2" / "b.png")
            contents(trip)
          hidden: true
  - id: move
    title: Move with care
    subtitle: When the name is taken
    goal: Move a file without destroying another.
    why: Python has no recycle bin and never asks whether you are sure.
    explanation: |
      `shutil.move(source, target)` moves a file to a new path, which may be in another folder.

      Two cameras have both made a file called `001.jpg`. The example moves one of them to the other's path. With
      curly braces, `practice.folder` also sets the text inside each sample file.
    tips:
      - Before you run a move on real files, run it once with `print(source, target)` in its place.
    snippet: |
      trip = practice.folder({"phone/001.jpg": "sunset", "album/001.jpg": "wedding"})

      shutil.move(trip / "phone" / "001.jpg", trip / "album" / "001.jpg")
      print(len(listing(trip)))
    exercise:
      predict: {prompt: "There were two files. How many does the example count afterwards, or does it raise an error?"}
      prompt: |
        Write `move_safely(file, folder)`, which moves the file into that folder under the same name and returns
        `True`. Create the folder, and any above it, if needed. If the name is taken there, move nothing and return
        `False`.
      starterCode: |
        def move_safely(file, folder):
            ...


        trip = practice.folder({"001.jpg": "sunset", "album/001.jpg": "wedding"})
        print(move_safely(trip / "001.jpg", trip / "album"), contents(trip))
      solution: |
        def move_safely(file, folder):
            target = folder / file.name
            if target.exists():
                return False
            folder.mkdir(parents=True, exist_ok=True)
            shutil.move(file, target)
            return True
      difficulty: medium
      hints:
        - Which exact path do you need to look at before you move anything?
        - The target is the folder joined with the file's name. A folder that is several levels deep needs its parents made too.
        - Build the target and leave early if it exists. Then make the folder, move the file and report success.
    check:
      type: cases
      cases:
        - call: |
            trip = practice.folder(["a.jpg"])
            [move_safely(trip / "a.jpg", trip / "best" / "sea"), listing(trip)]
          expected: '[True, ["best/sea/a.jpg"]]'
        - call: |
            trip = practice.folder({"a.jpg": "new", "album/a.jpg": "old"})
            [move_safely(trip / "a.jpg", trip / "album"), contents(trip)]
          expected: '[False, {"a.jpg": "new", "album/a.jpg": "old"}]'
        - call: |
            trip = practice.folder(["phone/b.jpg", "album/a.jpg"])
            [move_safely(trip / "phone" / "b.jpg", trip / "album"), contents(trip)]
          hidden: true
  - id: rename
    title: Rename a batch
    subtitle: One rule for every name
    goal: Rename many files in a loop.
    why: A folder of IMG_4071 and IMG_4072 tells you nothing a year from now.
    explanation: |
      `path.rename(target)` gives a file a new path. Build the target with `path.with_name(...)`, which keeps the
      folder. A bare name would move the file to wherever Python is running.

      `sorted(...)` finishes the search before the first rename, so the loop never meets a file twice.
    tips:
      - Like a move, a rename can replace a file that already has the new name.
    snippet: |
      trip = practice.folder(["hotel bill.pdf", "train to Porto.pdf"])

      for path in sorted(trip.glob("* *")):
          path.rename(path.with_name(path.name.replace(" ", "-")))
      listing(trip)
    exercise:
      prompt: |
        Write `label_photos(folder, place)`. Directly in the folder, rename each file whose name starts with `IMG_`,
        so that it starts with the place and a hyphen instead: `IMG_07.jpg` becomes `porto-07.jpg`. Skip a file if its
        new name is taken. Return the number of files renamed.
      starterCode: |
        def label_photos(folder, place):
            ...


        trip = practice.folder(["IMG_07.jpg", "IMG_08.mov", "notes.txt"])
        print(label_photos(trip, "porto"), listing(trip))
      solution: |
        def label_photos(folder, place):
            renamed = 0
            for path in list(folder.glob("IMG_*")):
                target = path.with_name(place + "-" + path.name.removeprefix("IMG_"))
                if not target.exists():
                    path.rename(target)
                    renamed += 1
            return renamed
      difficulty: hard
      hints:
        - Which part of the old name is kept, and what has to be true before you rename?
        - A pattern can fix the start of a name as well as its end. Each file then gets a target, a check and a rename.
        - Loop over the matches. Make the new name from the place and the old name without its first four characters, and count only the renames that happen.
    check:
      type: cases
      cases:
        - call: |
            trip = practice.folder(["IMG_07.jpg", "IMG_08.mov", "notes.txt"])
            [label_photos(trip, "porto"), listing(trip)]
          expected: '[2, ["notes.txt", "porto-07.jpg", "porto-08.mov"]]'
        - call: |
            trip = practice.folder({"IMG_1.jpg": "new", "rome-1.jpg": "old"})
            [label_photos(trip, "rome"), contents(trip)]
          expected: '[0, {"IMG_1.jpg": "new", "rome-1.jpg": "old"}]'
        - call: |
            trip = practice.folder(["IMG_1.jpg", "oslo-1.jpg", "IMG_2.jpg", "my_IMG_3.jpg", "day2/IMG_4.jpg"])
            [label_photos(trip, "oslo"), contents(trip)]
          hidden: true
review:
  - id: missing-captions
    title: Photos without a caption
    outcome: files.paths
    exercise:
      prompt: |
        The caption for `beach.jpg` is in `beach.txt`, beside it. Write `without_caption(folder)`, which returns how
        many `.jpg` files have no caption file, in the folder and all its subfolders.
      starterCode: |
        def without_caption(folder):
            ...
      solution: |
        def without_caption(folder):
            missing = 0
            for photo in folder.rglob("*.jpg"):
                if not photo.with_suffix(".txt").exists():
                    missing += 1
            return missing
      difficulty: medium
      hints:
        - Given a photo's path, what would the path of its caption be?
        - You can build a path with another ending, and ask whether anything is there.
        - Search all levels for photos. For each, swap the suffix, and count it if that path does not exist.
    check:
      type: cases
      cases:
        - {call: 'without_caption(practice.folder(["a.jpg", "a.txt", "b.jpg"]))', expected: "1"}
        - {call: 'without_caption(practice.folder(["a.txt", "x/a.jpg", "x/b.2.jpg", "x/b.2.txt", "c.jpg", "d.png"]))', expected: "2", hidden: true}
        - {call: "without_caption(practice.folder([]))", expected: "0", hidden: true}
  - id: file-by-year
    title: Receipts by year
    outcome: files.paths
    exercise:
      prompt: |
        Receipts are named like `2024-hotel.pdf`, with the year first. Write `file_by_year(folder)`, which moves each
        `.pdf` that lies directly in the folder into a subfolder named after its year. Create the subfolders as
        needed. No name is taken there.
      starterCode: |
        def file_by_year(folder):
            ...
      solution: |
        def file_by_year(folder):
            for receipt in list(folder.glob("*.pdf")):
                year = folder / receipt.name[:4]
                year.mkdir(exist_ok=True)
                shutil.move(receipt, year / receipt.name)
      difficulty: medium
      hints:
        - Where in a receipt's name is the name of its new folder?
        - A folder has to exist before a file can move into it, and two receipts may need the same one.
        - For each match, slice the year from the name, make that folder if it is missing, and move the file there.
    check:
      type: cases
      cases:
        - call: |
            box = practice.folder(["2024-hotel.pdf", "2025-bus.pdf", "todo.txt"])
            file_by_year(box)
            listing(box)
          expected: '["2024/2024-hotel.pdf", "2025/2025-bus.pdf", "todo.txt"]'
        - call: |
            box = practice.folder(["2024-a.pdf", "2024-b.pdf", "2023/2023-c.pdf"])
            file_by_year(box)
            contents(box)
          hidden: true
