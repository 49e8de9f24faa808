meta:
  id: price-watcher
  title: 'Project: a price watcher'
  outcomes: [web.project]
  prerequisites: [web.scraping]
  packages: [requests, beautifulsoup4]
  keywords: [price tracker, watch prices, price drop alert, monitor a website, scrape an online shop, compare prices, detect changes, scraping project, bargains]
  level: intermediate
  minutes: 60
  project: true
intro:
  direction: You are saving up for camping gear. Build a watcher that reads a shop's prices, remembers them, and tells you what got cheaper. Later steps use your earlier functions, so work from the top.
  diagram:
    steps:
      - {label: Read, detail: Turn price tags into numbers.}
      - {label: Collect, detail: Visit every page of the shop.}
      - {label: Compare, detail: Set today's prices against the last ones.}
      - {label: Remember, detail: Save them for the next run.}
    runtime:
      - {label: Libraries, detail: requests and beautifulsoup4}
      - {label: Server, detail: 'The first cell starts a practice shop on this computer, as it was on Monday and on Friday. You need no internet.'}
      - {label: Files, detail: Prices are saved in the folder practice-prices.}
setup: |
  import json
  from pathlib import Path
  from urllib.parse import urljoin

  import requests
  from bs4 import BeautifulSoup

  from practice_site import start_site

  BASE = start_site()
  MONDAY = BASE + "/shop/monday/1.html"
  FRIDAY = BASE + "/shop/friday/1.html"


  def new_history():
      """The path for the watcher's saved prices, with no file there yet."""
      path = Path("practice-prices") / "history.json"
      path.parent.mkdir(exist_ok=True)
      path.unlink(missing_ok=True)
      return path
files:
  practice_site.py: {path: data/practice_site.py}
sections:
  - id: price
    title: Read a price tag
    subtitle: From display text to a number
    goal: Convert the shop's price text to a number.
    why: As text, "$899.00" is greater than "$1,049.00".
    explanation: |
      Look at the real data before you write any code for it. The example prints the first page's price tags with
      `repr`, which shows the spaces too.

      `text.strip()` trims the ends, `text.replace(",", "")` deletes every comma, and `float` converts what is left.
    tips:
      - Use `None` for "no price". A zero would look like the bargain of the year.
    snippet: |
      soup = BeautifulSoup(requests.get(FRIDAY, timeout=5).text, "html.parser")
      for tag in soup.select(".price"):
          print(repr(tag.get_text()))
    exercise:
      prompt: |
        Write `read_price(text)`. If the trimmed text starts with `$`, return the amount as a `float`; it may have
        commas between the thousands. For any other text, return `None`.
      starterCode: |
        def read_price(text):
            ...


        read_price(" $1,049.00 ")
      solution: |
        def read_price(text):
            text = text.strip()
            if not text.startswith("$"):
                return None
            return float(text[1:].replace(",", ""))
      difficulty: easy
      hints:
        - What is the first character of the text, before and after trimming?
        - Decide whether it is a price at all, and then remove what `float` cannot read.
        - Trim, and leave early if the dollar sign is not at the start. Otherwise drop the sign and the commas, and convert.
    check:
      type: cases
      cases:
        - {call: 'read_price(" $1,049.00 ")', expected: "1049.0"}
        - {call: 'read_price(" Sold out ")', expected: "None"}
        - {call: 'read_price("$0.99")', expected: "0.99", hidden: true}
        - {call: 'read_price("")', expected: "None", hidden: true}
        - {call: 'read_price("Back in 3 days")', expected: "None", hidden: true}
  - id: page
    title: Read one page
    subtitle: Card by card
    goal: Pair each product's name with its price.
    why: A function that takes HTML, and not an address, can be tried without asking the shop each time.
    explanation: |
      Every product is a **card**: a tag with the class `product` that holds an `h2` and a price. Go through the
      cards and search inside each one. If you collected names and prices separately, one missing price would shift
      all the rest.
    tips:
      - '`prettify()` prints a tag with its nesting made visible.'
    snippet: |
      soup = BeautifulSoup(requests.get(MONDAY, timeout=5).text, "html.parser")
      print(soup.select_one(".product").prettify())
    exercise:
      prompt: |
        Write `page_prices(html)`, which returns a dictionary from each product's trimmed name to its price. Leave out
        a product if it has no `.price` tag, or if `read_price` gives `None` for it.
      starterCode: |
        def page_prices(html):
            ...


        page_prices(requests.get(FRIDAY, timeout=5).text)
      solution: |
        def page_prices(html):
            prices = {}
            for card in BeautifulSoup(html, "html.parser").select(".product"):
                tag = card.select_one(".price")
                if tag is None:
                    continue
                price = read_price(tag.get_text())
                if price is not None:
                    prices[card.select_one("h2").get_text().strip()] = price
            return prices
      difficulty: medium
      hints:
        - In which two ways can a card turn out to have no price? Is a price of zero one of them?
        - 'Test for `None` twice: once for the tag, and once for the number that you read from it.'
        - Loop over the cards and look for the price inside each. Store it under the heading's text only when both tests pass.
    check:
      type: cases
      cases:
        - {call: "page_prices(requests.get(FRIDAY, timeout=5).text)", expected: '{"Tent": 899.0, "Stove": 69.0}'}
        - {call: 'page_prices(''<div class="product"><h2>Map</h2></div>'')', expected: "{}"}
        - call: 'page_prices(''<div class="product"><h2>Map</h2></div><div class="product"><h2> Sticker </h2><b class="price">$0.00</b></div>'')'
          expected: '{"Sticker": 0.0}'
          hidden: true
          message: Keep going after a card with no price, trim the names, and remember that zero is a price.
  - id: shop
    title: Read the whole shop
    subtitle: Every page, or an error
    goal: Merge the prices from all the pages.
    why: An error page has no products. Unnoticed, it would look as if the shop had sold out.
    explanation: |
      Follow the `a.next` links as you did for the events. Call `raise_for_status()` on every response, so that a
      failed page stops the run.

      `first.update(second)` copies all the entries of one dictionary into another.
    tips:
      - A watcher needs to run only once or twice a day. Anything more is just load for the shop.
    snippet: |
      missing = requests.get(BASE + "/shop/sunday/1.html", timeout=5)
      print(len(BeautifulSoup(missing.text, "html.parser").select(".product")))
    exercise:
      predict: {prompt: "The shop has no page for Sunday. What does the example print, or does it raise an error?"}
      prompt: |
        Write `shop_prices(url)`, which returns one dictionary with the prices from that page and all the following
        ones. If a page fails, raise requests' `HTTPError`.
      starterCode: |
        def shop_prices(url):
            ...


        # When it is ready, try: shop_prices(MONDAY)
      solution: |
        def shop_prices(url):
            prices = {}
            while url is not None:
                response = requests.get(url, timeout=5)
                response.raise_for_status()
                prices.update(page_prices(response.text))
                link = BeautifulSoup(response.text, "html.parser").select_one("a.next")
                url = urljoin(url, link["href"]) if link else None
            return prices
      difficulty: medium
      hints:
        - Which part of the work does `page_prices` already do?
        - Each round fetches, checks, merges and looks for the next link, whose address is relative.
        - Start an empty dictionary. In a `while` loop, update it with each checked page, then move the address on or end the loop.
    check:
      type: cases
      cases:
        - {call: "shop_prices(MONDAY)", expected: '{"Tent": 1049.0, "Stove": 64.5, "Lantern": 22.0, "Backpack": 120.0, "Compass": 15.0}'}
        - {call: 'shop_prices(BASE + "/shop/sunday/1.html")', raises: HTTPError}
        - {call: "shop_prices(FRIDAY)", hidden: true}
  - id: compare
    title: Find the bargains
    subtitle: Old against new
    goal: Compare two sets of prices.
    why: You want to hear about a real drop, and not about every few cents.
    explanation: |
      Shops add and remove products, so a name may be in only one of the two dictionaries. Test with `in` before you
      look it up.

      A drop as a percentage is the difference, times 100, divided by the **old** price.
    tips:
      - This function needs no network, so you can try it on tiny dictionaries of your own.
    snippet: |
      last_week = {"Rope": 20.0, "Mug": 8.0}
      this_week = {"Rope": 23.0, "Torch": 12.0}

      for name, price in this_week.items():
          if name in last_week:
              print(name, "changed by", price - last_week[name])
          else:
              print(name, "is new")
    exercise:
      prompt: |
        Write `bargains(old, new, percent)`, which returns an alphabetical list of the products that are in both
        dictionaries and have fallen by **at least** that percentage. Old prices and `percent` are above zero.
      starterCode: |
        def bargains(old, new, percent):
            ...


        bargains({"Rope": 80, "Mug": 8}, {"Rope": 60, "Mug": 7}, 25)
      solution: |
        def bargains(old, new, percent):
            names = []
            for name, price in new.items():
                if name in old and (old[name] - price) * 100 / old[name] >= percent:
                    names.append(name)
            return sorted(names)
      difficulty: medium
      hints:
        - A price goes from 80 to 60. Is that a fall of 25 percent or of 33?
        - The fall is measured against the old price, and only products that have both prices can be compared.
        - Loop over the new prices, skip names that are not in the old ones, collect those that fell far enough, and sort.
    check:
      type: cases
      cases:
        - {call: 'bargains({"Rope": 80, "Mug": 8}, {"Rope": 60, "Mug": 7}, 25)', expected: '["Rope"]'}
        - {call: 'bargains({"Rope": 80}, {"Rope": 120, "Torch": 5}, 10)', expected: "[]"}
        - {call: 'bargains({"Z": 64, "A": 32, "Gone": 9}, {"Z": 32, "A": 8}, 50)', expected: '["A", "Z"]', hidden: true}
        - {call: 'bargains({"A": 1000}, {"A": 751}, 25)', expected: "[]", hidden: true}
        - {call: 'bargains({"A": 1000}, {"A": 872}, 12.5)', expected: '["A"]', hidden: true}
  - id: watch
    title: Remember between runs
    subtitle: The finished watcher
    goal: Load the last prices, compare, and save the new ones.
    why: The watcher stops after each run, so its memory has to be a file.
    explanation: |
      `json.dumps(value)` turns a dictionary into text, and `json.loads(text)` turns it back. A `Path` can save and
      load text with `write_text` and `read_text`, and `exists()` says whether the file is there.

      `new_history()` gives you a path with no file yet, as on the watcher's very first run.
    tips:
      - Fetch first and save last. Then a failed run cannot destroy the prices that you already have.
    snippet: |
      notes = new_history()
      print(notes.exists())
      notes.write_text(json.dumps({"Rope": 20.0}), encoding="utf-8")
      print(json.loads(notes.read_text(encoding="utf-8"))["Rope"])
    exercise:
      prompt: |
        Write `watch(url, history)`, where `history` is a `Path`. It reads the shop's prices, and returns a line such
        as `"Tent: 1049.00 -> 899.00"` for each product that has fallen by at least 10 percent since the saved prices,
        in an alphabetical list. `f"{price:.2f}"` gives the two decimals.

        It then leaves just the new prices in the file, as JSON. With no file yet, the list is empty. If the shop
        fails, let the error through and leave the file as it was.
      starterCode: |
        def watch(url, history):
            ...


        history = new_history()
        print(watch(MONDAY, history))
        print(watch(FRIDAY, history))
      solution: |
        def watch(url, history):
            new = shop_prices(url)
            old = {}
            if history.exists():
                old = json.loads(history.read_text(encoding="utf-8"))
            alerts = []
            for name in bargains(old, new, 10):
                alerts.append(f"{name}: {old[name]:.2f} -> {new[name]:.2f}")
            history.write_text(json.dumps(new), encoding="utf-8")
            return alerts
      difficulty: hard
      hints:
        - What can stand in for the old prices on the very first run?
        - An empty dictionary has no bargains, so the first run needs no special ending. The order is fetch, load, compare, save.
        - Get the new prices, and load the old ones if the file exists. Format a line for each bargain, and write the file just before you return.
    check:
      type: cases
      cases:
        - call: |
            history = new_history()
            [watch(MONDAY, history), watch(FRIDAY, history)]
          expected: '[[], ["Backpack: 120.00 -> 90.00", "Tent: 1049.00 -> 899.00"]]'
        - call: |
            history = new_history()
            history.write_text('{"Hammock": 50.01, "Kettle": 19.9, "Oar": 5}', encoding="utf-8")
            [watch(FRIDAY, history), json.loads(history.read_text(encoding="utf-8"))]
          hidden: true
          message: Report falls of 10 percent or more, and save only the new prices.
        - call: |
            history = new_history()
            history.write_text('{"Oar": 5}', encoding="utf-8")
            try:
                result = watch(BASE + "/shop/sunday/1.html", history)
            except requests.HTTPError:
                result = "raised"
            [result, json.loads(history.read_text(encoding="utf-8"))]
          expected: '["raised", {"Oar": 5}]'
          hidden: true
          message: When the shop fails, the error must get through and the saved prices must survive.
review:
  - id: sold-out
    title: What is sold out?
    outcome: web.project
    exercise:
      prompt: |
        On a shop's page, each `.product` holds an `h2` with its name and a `.price` tag. Write `sold_out(url)`, which
        fetches that one page and returns a list of the names whose trimmed price text is `Sold out`. Raise requests'
        `HTTPError` if the page fails.
      starterCode: |
        def sold_out(url):
            ...
      solution: |
        def sold_out(url):
            response = requests.get(url, timeout=5)
            response.raise_for_status()
            names = []
            for card in BeautifulSoup(response.text, "html.parser").select(".product"):
                if card.select_one(".price").get_text().strip() == "Sold out":
                    names.append(card.select_one("h2").get_text())
            return names
      difficulty: medium
      hints:
        - How would you tell "nothing is sold out" from "the page did not load"?
        - Check the status before you parse. Then search inside each card, so that the name and the price stay together.
        - After the check, loop over the cards, compare the trimmed price text, and collect the headings that go with it.
    check:
      type: cases
      cases:
        - {call: "sold_out(FRIDAY)", expected: '["Lantern"]'}
        - {call: 'sold_out(BASE + "/shop/sunday/1.html")', raises: HTTPError}
        - {call: "sold_out(MONDAY)", expected: "[]", hidden: true}
        - {call: 'sold_out(BASE + "/shop/monday/2.html")', expected: '["Kettle"]', hidden: true}
  - id: lowest-ever
    title: The lowest price so far
    outcome: web.project
    exercise:
      prompt: |
        A watcher has saved a list of snapshots, each a dictionary from product to price. Products come and go. Write
        `lowest(snapshots)`, which returns a dictionary with the lowest price ever seen for each product. Leave the
        snapshots as they are.
      starterCode: |
        def lowest(snapshots):
            ...
      solution: |
        def lowest(snapshots):
            best = {}
            for snapshot in snapshots:
                for name, price in snapshot.items():
                    best[name] = min(price, best.get(name, price))
            return best
      difficulty: medium
      hints:
        - What is the lowest price of a product that you are seeing for the first time?
        - Keep one dictionary of records, and improve it with every price in every snapshot.
        - Use two nested loops. Store a price if the name is new, or if the price beats the stored one.
    check:
      type: cases
      cases:
        - {call: 'lowest([{"Tent": 999, "Mug": 8}, {"Tent": 899}, {"Tent": 950}])', expected: '{"Tent": 899, "Mug": 8}'}
        - {call: "lowest([])", expected: "{}"}
      generate: |
        def generate(rng, size):
            return f"lowest({[{name: rng.randint(0, 20) for name in rng.sample('ABC', 2)} for _ in range(min(size, 5))]})"
      arguments: unchanged
