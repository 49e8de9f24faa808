meta:
  id: web-apis
  title: Getting data from a web API
  outcomes: [web.http, web.json]
  prerequisites: [python.dicts, python.functions]
  packages: [requests]
  keywords: [web api, rest api, requests, http, get request, json, status code, query parameters, pagination, fetch data from the internet, download data]
  level: intermediate
  minutes: 45
intro:
  direction: A city's bike-share service publishes its data through an API, a website made for programs. Ask it where the bikes are, and cope when it says no.
  diagram:
    steps:
      - {label: Request, detail: Send a GET to an address.}
      - {label: Check, detail: The status code says how it went.}
      - {label: Decode, detail: JSON becomes dictionaries and lists.}
      - {label: Continue, detail: Ask for the next page until there is none.}
    runtime:
      - {label: Libraries, detail: requests}
      - {label: Server, detail: 'The first cell starts a practice site on this computer, at the address BASE. You need no internet.'}
setup: |
  import requests

  from practice_site import start_site

  BASE = start_site()
files:
  practice_site.py: {path: data/practice_site.py}
sections:
  - id: get
    title: Send a request
    subtitle: Ask, and get a response
    outcomes: [web.http]
    goal: Fetch an address and read its status code.
    why: Every app that shows live data starts with this one step.
    explanation: |
      `requests.get(url)` asks a server for what is at an address, and returns its **response**. `response.text` is
      the content. `response.status_code` says how it went: 200 means OK, 404 means nothing is there, and 500 or
      more means that the server has a problem.
    tips:
      - Always pass a `timeout` in seconds. Without one, a silent server keeps your program waiting for ever.
    snippet: |
      response = requests.get(BASE + "/api/status", timeout=5)
      print(response.status_code)
      print(response.text)
    exercise:
      prompt: |
        Each station has its own address, such as `BASE + "/api/stations/2"`. Write `station_state(number)`, which
        asks for that station and returns `"working"` for status 200, `"unknown"` for 404, and `"trouble"` for
        anything else.
      starterCode: |
        def station_state(number):
            ...


        station_state(2)
      solution: |
        def station_state(number):
            status = requests.get(f"{BASE}/api/stations/{number}", timeout=5).status_code
            if status == 200:
                return "working"
            if status == 404:
                return "unknown"
            return "trouble"
      difficulty: easy
      hints:
        - Which part of the address changes, and which part of the response do you need?
        - An f-string can put a number into an address. The status code is an ordinary integer.
        - Make one request and keep its status code. Compare that with the two known codes, and return the third word otherwise.
    check:
      type: cases
      cases:
        - {call: "station_state(2)", expected: '"working"'}
        - {call: "station_state(99)", expected: '"unknown"'}
        - {call: "station_state(13)", expected: '"trouble"'}
        - {call: "station_state(5)", expected: '"working"', hidden: true}
        - {call: "station_state(6)", expected: '"unknown"', hidden: true}
      require: [get|request]
  - id: json
    title: Read the JSON
    subtitle: From text to dictionaries
    outcomes: [web.json]
    goal: Pick values out of nested JSON.
    why: Nearly every API answers in this format.
    explanation: |
      **JSON** is text that looks much like Python's dictionaries and lists. `response.json()` turns it into real
      ones. Go down one level at a time, with a key for a dictionary and a position or a loop for a list.

      APIs often leave out a key rather than send a zero. Look closely at the second station below.
    tips:
      - JSON's `true`, `false` and `null` become `True`, `False` and `None`.
    snippet: |
      stations = requests.get(BASE + "/api/stations", timeout=5).json()
      print(stations[0])
      print(stations[1])
      print(stations[0]["bikes"]["classic"])
    exercise:
      prompt: |
        `/api/stations` gives a list of all the stations. Write `stations_with(kind, wanted)`, which returns the names
        of those with at least `wanted` bikes of that kind, in the API's order. A kind that a station does not list
        counts as 0.
      starterCode: |
        def stations_with(kind, wanted):
            ...


        stations_with("electric", 2)
      solution: |
        def stations_with(kind, wanted):
            names = []
            for station in requests.get(BASE + "/api/stations", timeout=5).json():
                if station["bikes"].get(kind, 0) >= wanted:
                    names.append(station["name"])
            return names
      difficulty: medium
      hints:
        - Which two keys lead from a station to its number of electric bikes? Does every station have both?
        - A dictionary's `get` supplies a default for a missing key.
        - Loop over the decoded list. Look the kind up in each station's bikes, with zero as the default, and collect the names that have enough.
    check:
      type: cases
      cases:
        - {call: 'stations_with("electric", 2)', expected: '["Harbour", "Campus"]'}
        - {call: 'stations_with("cargo", 1)', expected: "[]"}
        - {call: 'stations_with("classic", 3)', expected: '["Harbour", "Market", "Ferry"]', hidden: true}
        - {call: 'stations_with("electric", 0)', expected: '["Harbour", "Market", "Campus", "Zoo", "Ferry"]', hidden: true}
  - id: params
    title: Ask a narrower question
    subtitle: Query parameters
    outcomes: [web.http]
    goal: Send options with `params`.
    why: The server can filter for you, so you download only what you need.
    explanation: |
      Options go after a `?` in the address, as `name=value` pairs with `&` between them. Do not glue them on
      yourself, because a value may contain a space or an `&` of its own. Pass a dictionary as `params`, and
      requests encodes it properly.
    tips:
      - '`response.url` shows the address that was really asked for.'
    snippet: |
      response = requests.get(BASE + "/api/trips", params={"station": 1, "page": 2}, timeout=5)
      print(response.url)
      print(response.json())
    exercise:
      prompt: |
        `/api/stations` accepts the parameter `area`, and then lists only the stations there. Write `bikes_in(area)`,
        which returns the total number of bikes of all kinds in that area, or 0 if it has no stations.
      starterCode: |
        def bikes_in(area):
            ...


        bikes_in("Old Town")
      solution: |
        def bikes_in(area):
            response = requests.get(BASE + "/api/stations", params={"area": area}, timeout=5)
            total = 0
            for station in response.json():
                total += sum(station["bikes"].values())
            return total
      difficulty: medium
      hints:
        - What would the server make of the & in "Parks & Hills" if it went into the address as it is?
        - "`params` takes care of such characters. A dictionary's `values` gives its numbers, whatever the keys are."
        - Send the area in a one-entry dictionary. Then loop over the stations and add up the values of each one's bikes.
    check:
      type: cases
      cases:
        - {call: 'bikes_in("Old Town")', expected: "13"}
        - {call: 'bikes_in("Parks & Hills")', expected: "6"}
        - {call: 'bikes_in("Docks")', expected: "4", hidden: true}
        - {call: 'bikes_in("Airport")', expected: "0", hidden: true}
  - id: failures
    title: When the answer is no
    subtitle: Check before you trust
    outcomes: [web.http]
    goal: Tell a missing thing from a failed request.
    why: An error page that is mistaken for data causes confusing bugs much later.
    explanation: |
      `response.raise_for_status()` raises an `HTTPError` if the status is 400 or more, and does nothing otherwise.

      The example asks for a station that does not exist, and does not call that method.
    tips:
      - Handle the statuses that you expect yourself, and let `raise_for_status` stop the program for the rest.
    snippet: |
      response = requests.get(BASE + "/api/stations/99", timeout=5)
      print(response.status_code)
    exercise:
      predict: {prompt: "There is no station 99. What does the example print, or does it raise an error?"}
      prompt: |
        Write `station_name(number)`, which returns the `"name"` of the station at `/api/stations/` and that number.
        Return `None` if the status is 404. For any other failure, raise requests' `HTTPError`. Station 13 is out of
        order, so you can try that.
      starterCode: |
        def station_name(number):
            ...


        station_name(3)
      solution: |
        def station_name(number):
            response = requests.get(f"{BASE}/api/stations/{number}", timeout=5)
            if response.status_code == 404:
                return None
            response.raise_for_status()
            return response.json()["name"]
      difficulty: medium
      hints:
        - A 404 is also a status of 400 or more. Which check has to come first?
        - A failed request still has a response, often with JSON of a different shape. Read the data only after both checks.
        - Return early for the missing station. Then let the response raise for its status, and only then look up the name.
    check:
      type: cases
      cases:
        - {call: "station_name(3)", expected: '"Campus"'}
        - {call: "station_name(99)", expected: "None"}
        - {call: "station_name(13)", raises: HTTPError}
        - {call: "station_name(5)", expected: '"Ferry"', hidden: true}
  - id: pages
    title: Page after page
    subtitle: Follow the trail to its end
    outcomes: [web.json]
    goal: Collect a result that comes in several pages.
    why: If you read only the first page, your totals are wrong and nothing tells you.
    explanation: |
      Long results come in **pages**. This API gives three trips at a time, and `"next_page"` holds the number of
      the following page, or `None` on the last.

      You cannot know the number of pages beforehand. A `while` loop fits: `while page is not None:` repeats its
      block for as long as that is true.
    tips:
      - Real services limit how fast you may ask. Read their rules, and pause between requests.
    snippet: |
      for number in [1, 2]:
          answer = requests.get(BASE + "/api/trips", params={"station": 3, "page": number}, timeout=5).json()
          print(answer)
    exercise:
      prompt: |
        Write `all_trips(station)`, which returns one list with the minutes of every trip from that station, in order,
        across all the pages of `/api/trips`.
      starterCode: |
        def all_trips(station):
            ...


        # When it is ready, try: all_trips(1)
      solution: |
        def all_trips(station):
            minutes = []
            page = 1
            while page is not None:
                answer = requests.get(BASE + "/api/trips", params={"station": station, "page": page}, timeout=5).json()
                minutes += answer["minutes"]
                page = answer["next_page"]
            return minutes
      difficulty: hard
      hints:
        - 'Who knows whether there is another page: you, or the answer you have just received?'
        - Each round fetches one page, keeps its items, and takes the next page number from the answer.
        - Start with an empty list and page one. In the loop, extend the list before you replace the page number.
    check:
      type: cases
      cases:
        - {call: "all_trips(1)", expected: "[12, 7, 31, 18, 9, 22, 5]"}
        - {call: "all_trips(4)", expected: "[]"}
        - {call: "all_trips(2)", expected: "[14, 6, 25]", hidden: true}
        - {call: "all_trips(3)", expected: "[40, 8, 11, 16]", hidden: true}
review:
  - id: broken-links
    title: Which addresses fail?
    outcome: web.http
    exercise:
      prompt: |
        Write `failing(paths)`. For each path in the list, it requests `BASE + path`. It returns a dictionary from
        each path whose status is not 200 to that status.
      starterCode: |
        def failing(paths):
            ...
      solution: |
        def failing(paths):
            found = {}
            for path in paths:
                status = requests.get(BASE + path, timeout=5).status_code
                if status != 200:
                    found[path] = status
            return found
      difficulty: easy
      hints:
        - Does `requests.get` raise an error for a page that is not there?
        - A failed request still gives a response, and its status code tells you what happened.
        - Loop over the paths, fetch each, and store the code under the path when it is not the one for success.
    check:
      type: cases
      cases:
        - {call: 'failing(["/api/status", "/api/maps"])', expected: '{"/api/maps": 404}'}
        - {call: "failing([])", expected: "{}"}
        - {call: 'failing(["/api/stations/13", "/api/stations/1", "/api/trips?page=0"])', expected: '{"/api/stations/13": 503, "/api/trips?page=0": 400}', hidden: true}
  - id: stations-by-area
    title: Stations by area
    outcome: web.json
    exercise:
      prompt: |
        `BASE + "/api/stations"` gives a JSON list of stations, each with the keys `"id"`, `"name"` and `"area"`.
        Write `by_area(field)`, which returns a dictionary from each area to a list of that field's values for its
        stations, in the API's order.
      starterCode: |
        def by_area(field):
            ...
      solution: |
        def by_area(field):
            areas = {}
            for station in requests.get(BASE + "/api/stations", timeout=5).json():
                if station["area"] not in areas:
                    areas[station["area"]] = []
                areas[station["area"]].append(station[field])
            return areas
      difficulty: medium
      hints:
        - What kind of Python value do you have once the JSON is decoded?
        - It is an ordinary list of dictionaries, and you can group it like any other.
        - Loop over the stations. Start an empty list when you meet a new area, and append the wanted field to the area's list.
    check:
      type: cases
      cases:
        - {call: 'by_area("id")', expected: '{"Old Town": [1, 2], "Parks & Hills": [3, 4], "Docks": [5]}'}
        - {call: 'by_area("name")', hidden: true}
