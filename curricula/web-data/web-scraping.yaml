meta:
  id: web-scraping
  title: Scraping web pages
  outcomes: [web.scraping]
  prerequisites: [web.http]
  packages: [requests, beautifulsoup4]
  keywords: [web scraping, scrape a website, beautifulsoup, bs4, html, css selectors, extract links, html table, crawl pages, collect data from a site]
  level: intermediate
  minutes: 45
intro:
  direction: The town lists its events on a website, with no API. Read the pages the way a browser does, and pick out the parts you want.
  diagram:
    steps:
      - {label: Fetch, detail: Get the page's HTML.}
      - {label: Parse, detail: Turn the text into a tree of tags.}
      - {label: Select, detail: Find tags by name and class.}
      - {label: Extract, detail: Keep their text and their links.}
    runtime:
      - {label: Libraries, detail: requests and beautifulsoup4}
      - {label: Server, detail: 'The first cell starts a practice site on this computer, at the address BASE. You need no internet.'}
setup: |
  from urllib.parse import urljoin

  import requests
  from bs4 import BeautifulSoup

  from practice_site import start_site

  BASE = start_site()
files:
  practice_site.py: {path: data/practice_site.py}
sections:
  - id: parse
    title: From HTML to text
    subtitle: Tags inside tags
    goal: Find one tag and read its text.
    why: A page's words are wrapped in markup that is meant for browsers.
    explanation: |
      A web page is written in **HTML**. Tags come in pairs around their content, as in `<h1>Hello</h1>`, and they
      nest.

      `BeautifulSoup(html, "html.parser")` reads that text into a tree. `soup.select_one("h2")` finds the first `h2`
      tag, or gives `None`. A tag's `get_text()` is all the text inside it, without the markup.
    tips:
      - Before you scrape a real site, read its terms and its `robots.txt`, and see whether it offers an API.
    snippet: |
      page = requests.get(BASE + "/events/1.html", timeout=5).text
      print(page)

      soup = BeautifulSoup(page, "html.parser")
      soup.select_one("h2").get_text()
    exercise:
      prompt: |
        Write `headline(html)`, which returns the text of the first `h1` tag, without whitespace at its ends. The
        heading may have other tags inside it. Return `None` if there is no such tag.
      starterCode: |
        def headline(html):
            ...


        headline("<h1> Summer fair </h1><p>All welcome</p>")
      solution: |
        def headline(html):
            tag = BeautifulSoup(html, "html.parser").select_one("h1")
            if tag is None:
                return None
            return tag.get_text().strip()
      difficulty: easy
      hints:
        - What do you get from a search that finds nothing, and does that have any text?
        - Keep the result of the search, and test it before you use it.
        - Parse the text and select the heading. Leave early if it is missing, and otherwise trim its text.
    check:
      type: cases
      cases:
        - {call: 'headline("<h1> Summer fair </h1><p>All welcome</p>")', expected: '"Summer fair"'}
        - {call: 'headline("<p>Coming soon</p>")', expected: "None"}
        - call: 'headline(''<h1 class="big">\nFish &amp; <b>chips</b> night\n</h1><h1>Other</h1>'')'
          expected: '"Fish & chips night"'
          hidden: true
          message: Take all the text of the first heading, and trim only its two ends. `get_text(strip=True)` also removes the spaces around inner tags.
  - id: select
    title: Select by class
    subtitle: Say exactly which tags
    goal: Find all the tags that match a selector.
    why: A page has hundreds of tags, and classes are the labels that tell them apart.
    explanation: |
      `soup.select(...)` gives a list of **all** the tags that match a **selector**:

      | Selector | Finds |
      |---|---|
      | `li` | every `li` tag |
      | `.sale` | every tag with the class `sale` |
      | `.menu li` | every `li` somewhere inside a tag with the class `menu` |

      The `class` of a tag may hold several names, with spaces between them.
    tips:
      - In a browser, right-click something and choose Inspect to see its tag and classes.
    snippet: |
      menu = '<li class="hot">Tea</li><li class="hot drink">Cocoa</li><li class="hotdog">Classic</li>'
      print(len(BeautifulSoup(menu, "html.parser").select(".hot")))
    exercise:
      predict: {prompt: "How many tags does the selector find?"}
      prompt: |
        On the events pages, each event is a `div` with the class `event` and a class for its kind, such as `music`.
        Its title is the `h2` inside it. Write `titles(html, kind)`, which returns a list of the trimmed titles of
        that kind, in order. Only events have these classes.
      starterCode: |
        def titles(html, kind):
            ...


        titles(requests.get(BASE + "/events/1.html", timeout=5).text, "music")
      solution: |
        def titles(html, kind):
            found = []
            for heading in BeautifulSoup(html, "html.parser").select(f".{kind} h2"):
                found.append(heading.get_text().strip())
            return found
      difficulty: medium
      hints:
        - Does the class sit on the heading itself, or on a tag around it?
        - A space in a selector means "inside". A selector is ordinary text, so an f-string can build it.
        - Select the headings inside the wanted class, and collect the trimmed text of each.
    check:
      type: cases
      cases:
        - {call: 'titles(requests.get(BASE + "/events/1.html", timeout=5).text, "music")', expected: '["Jazz by the river"]'}
        - {call: 'titles("<h2>Contact us</h2>", "food")', expected: "[]"}
        - call: 'titles(''<div class="event food"><h2> Pies </h2><p>Hot</p></div><h2>Ad</h2><div class="food event"><h2>Soup</h2></div>'', "food")'
          expected: '["Pies", "Soup"]'
          hidden: true
  - id: links
    title: Collect the links
    subtitle: Attributes and addresses
    goal: Read an attribute, and make a link's address complete.
    why: Links are how a scraper gets from one page to the next.
    explanation: |
      In `<a href="2.html">`, `href` is an **attribute**. Read it as you would from a dictionary: `tag["href"]`, or
      `tag.get("href")` if it may be missing.

      Many addresses are **relative** to the page that they are on. `urljoin(page_url, href)` completes them just as
      a browser does, and leaves complete ones alone.
    tips:
      - Pictures work the same way, with the tag `img` and the attribute `src`.
    snippet: |
      print(urljoin("https://town.example/events/1.html", "/map.html"))
    exercise:
      predict: {prompt: "Which address will the example print?"}
      prompt: |
        Write `pdf_links(html, page_url)`, which returns a list of the complete addresses of all the links whose
        `href` ends in `.pdf`, in order. Some `a` tags have no `href`.
      starterCode: |
        def pdf_links(html, page_url):
            ...


        pdf_links('<a href="map.pdf">Map</a> <a href="2.html">More</a>', "https://town.example/events/1.html")
      solution: |
        def pdf_links(html, page_url):
            found = []
            for link in BeautifulSoup(html, "html.parser").select("a"):
                href = link.get("href", "")
                if href.endswith(".pdf"):
                    found.append(urljoin(page_url, href))
            return found
      difficulty: medium
      hints:
        - Where in a link tag is the address, and what if it is not there?
        - "`get` with empty text as the default lets you treat every link alike. `urljoin` needs the page's address first."
        - Loop over the link tags, test the ending of each address, and join those that pass with the page's address.
    check:
      type: cases
      cases:
        - call: 'pdf_links(''<a href="map.pdf">Map</a> <a href="2.html">More</a>'', "https://town.example/events/1.html")'
          expected: '["https://town.example/events/map.pdf"]'
        - {call: 'pdf_links("<a>Top</a>", "https://town.example/")', expected: "[]"}
        - call: 'pdf_links(''<a href="/a.pdf">A</a><a href="b.pdf.html">B</a><a href="https://bus.example/c.pdf">C</a>'', "https://town.example/x/y.html")'
          expected: '["https://town.example/a.pdf", "https://bus.example/c.pdf"]'
          hidden: true
  - id: tables
    title: Read a table
    subtitle: Search inside a tag
    goal: Turn the rows of an HTML table into data.
    why: Timetables, prices and results are usually published this way.
    explanation: |
      A table is made of rows, `tr`. Each row holds data cells, `td`, or heading cells, `th`.

      You can call `select` on any tag, and it then searches only **inside** that tag. So select the rows first, and
      then the cells of each. That keeps together what belongs together.
    tips:
      - Everything that you scrape is text. Convert numbers yourself.
    snippet: |
      hours = "<table><tr><th>Day</th><th>Opens</th></tr><tr><td>Sat</td><td>9</td></tr></table>"

      for row in BeautifulSoup(hours, "html.parser").select("tr"):
          print(row.select("td"))
    exercise:
      prompt: |
        A page has one table, whose data rows hold an event's name and its number of free seats. Write
        `seats_left(html)`, which returns a dictionary from each trimmed name to the seats as an `int`. Skip rows that
        have no `td` cells.
      starterCode: |
        def seats_left(html):
            ...


        seats_left("<table><tr><th>Event</th><th>Seats</th></tr><tr><td>Choir</td><td>12</td></tr></table>")
      solution: |
        def seats_left(html):
            seats = {}
            for row in BeautifulSoup(html, "html.parser").select("tr"):
                cells = row.select("td")
                if cells:
                    seats[cells[0].get_text().strip()] = int(cells[1].get_text())
            return seats
      difficulty: medium
      hints:
        - What did the example print for the row of headings?
        - A row's cells come as a list, so you can test whether it is empty and pick cells by position.
        - For each row, select its data cells. If there are any, use the first one's text as the key and the second, converted, as the value.
    check:
      type: cases
      cases:
        - {call: 'seats_left("<table><tr><th>Event</th><th>Seats</th></tr><tr><td>Choir</td><td>12</td></tr></table>")', expected: '{"Choir": 12}'}
        - {call: 'seats_left("<table></table>")', expected: "{}"}
        - call: 'seats_left("<table><tr><td> <b>Jazz</b> </td><td> 0 </td></tr><tr><td>Quiz</td><td>140</td></tr></table>")'
          expected: '{"Jazz": 0, "Quiz": 140}'
          hidden: true
  - id: crawl
    title: Follow the next link
    subtitle: From one page to all of them
    goal: Scrape every page of a listing.
    why: The event that you want is always on page three.
    explanation: |
      Do what a reader does: read the page, look for the link to the next one, and stop when there is none.
      `while url is not None:` repeats its block until you set `url` to `None`.

      On this site, that link has the class `next`.
    tips:
      - On a real site, wait a second or so between pages, with `time.sleep(1)`.
    snippet: |
      for address in [BASE + "/events/2.html", BASE + "/events/3.html"]:
          soup = BeautifulSoup(requests.get(address, timeout=5).text, "html.parser")
          print(soup.select_one("a.next"))
    exercise:
      prompt: |
        Write `events_at(url, place)`. Starting at `url` and following the `next` links, it returns a list of the
        titles of all the events at that place, in order. Each `.event` has its title in an `h2`, and its place in a
        tag with the class `place`.
      starterCode: |
        def events_at(url, place):
            ...


        # When it is ready, try: events_at(BASE + "/events/1.html", "Town hall")
      solution: |
        def events_at(url, place):
            found = []
            while url is not None:
                soup = BeautifulSoup(requests.get(url, timeout=5).text, "html.parser")
                for event in soup.select(".event"):
                    if event.select_one(".place").get_text() == place:
                        found.append(event.select_one("h2").get_text())
                link = soup.select_one("a.next")
                url = urljoin(url, link["href"]) if link else None
            return found
      difficulty: hard
      hints:
        - Which two jobs have to be done on every page?
        - An inner loop reads the page's events, searching inside each. After it, the next link decides the new address.
        - In the `while` loop, fetch and parse, collect the matching titles, then join the link's address with the current one, or stop if there is no link.
    check:
      type: cases
      cases:
        - {call: 'events_at(BASE + "/events/1.html", "Town hall")', expected: '["Bread for beginners", "Choir & friends"]'}
        - {call: 'events_at(BASE + "/events/1.html", "Library")', expected: '["Repair café"]'}
        - {call: 'events_at(BASE + "/events/2.html", "Bandstand")', expected: "[]", hidden: true}
review:
  - id: missing-alt
    title: Pictures without a description
    outcome: web.scraping
    exercise:
      prompt: |
        A picture's `alt` attribute describes it for people who cannot see it. Write `undescribed(html)`, which
        returns a list of the `src` of every `img` tag whose `alt` is missing or empty, in order.
      starterCode: |
        def undescribed(html):
            ...
      solution: |
        def undescribed(html):
            found = []
            for picture in BeautifulSoup(html, "html.parser").select("img"):
                if not picture.get("alt"):
                    found.append(picture["src"])
            return found
      difficulty: medium
      hints:
        - How do you read an attribute that may not be there?
        - A tag's `get` gives `None` for a missing attribute, and both that and empty text count as false.
        - Loop over the picture tags, and collect the source of each one that has no description.
    check:
      type: cases
      cases:
        - {call: 'undescribed(''<img src="a.png" alt="A map"><img src="b.png">'')', expected: '["b.png"]'}
        - {call: 'undescribed(''<img src="a.png" alt=""><p><img src="c.png"></p><script src="x.js"></script>'')', expected: '["a.png", "c.png"]', hidden: true}
  - id: recipe-times
    title: Quick recipes
    outcome: web.scraping
    exercise:
      prompt: |
        Each tag with the class `recipe` holds an `h3` with a name, and may hold a tag with the class `minutes` that
        has a whole number. Write `quick(html, limit)`, which returns a list of the trimmed names of the recipes that
        take at most `limit` minutes, in order. Skip those with no time.
      starterCode: |
        def quick(html, limit):
            ...
      solution: |
        def quick(html, limit):
            names = []
            for recipe in BeautifulSoup(html, "html.parser").select(".recipe"):
                minutes = recipe.select_one(".minutes")
                if minutes and int(minutes.get_text()) <= limit:
                    names.append(recipe.select_one("h3").get_text().strip())
            return names
      difficulty: medium
      hints:
        - If you collected all the names and all the times separately, would the two lists line up?
        - Select the containers first, and search inside each for its own parts.
        - For each recipe, look for its time tag. If there is one and its number is within the limit, collect the heading's text.
    check:
      type: cases
      cases:
        - {call: 'quick(''<div class="recipe"><h3>Toast</h3><i class="minutes">5</i></div>'', 5)', expected: '["Toast"]'}
        - call: 'quick(''<li class="recipe"><h3>Stew</h3></li><li class="recipe"><h3> Eggs </h3><b class="minutes">9</b></li><li class="recipe"><h3>Pie</h3><b class="minutes">100</b></li>'', 20)'
          expected: '["Eggs"]'
          hidden: true
