# Domains and outcomes in teaching order, with the words that people use for them. docs/search.md has the format.
# English matches in any inflection. Korean matches with any particle or ending, so verbs are given by their stems.
domains:
  - id: python-basics
    label: {en: Python basics, ko: 파이썬 기초}
    words: |
      python basics, basic python, python fundamentals, python syntax, python grammar, programming basics, coding basics
      hello world, first program, first code, first line code, never programmed, never coded, never written code
      learn to code, learn to program, learn coding, learn programming, how to code, how to program, new to programming
      new to coding, start coding, start programming, core python, programming logic, think like programmer
      computational thinking, cs101, fizzbuzz, guessing game, guess number, rock paper scissors, tic tac toe, hangman
      text adventure, quiz game, intro cs, cs exam, cs course, cs class, intro programming, programming course
      programming class, programming exam, programming homework, coding homework, coding class, never touched code
      simple program, small program, simple script, first script, basic programming, basic coding, control structures
      storing values, how programs work, how code works, python homework, python exam, loops and ifs, know scratch
      after scratch, block coding, never written line, line code before, for and while, while and for, for vs while
      python worksheet
      파이썬 기초, 파이썬 기본, 파이썬 문법, 파이선 기초, 기초 문법, 기본 문법, 코딩 기초, 코딩 입문, 프로그래밍 기초
      프로그래밍 입문, 첫 프로그램, 코알못, 코린이, 컴퓨팅 사고, 숫자 맞추기, 숫자 맞히기, 가위바위보, 숫자 야구
      헬로 월드, 헬로월드, 개발 입문, 개발 처음, 개발 배우, 개발 배워, 개발 시작, 코딩 처음, 코딩 배우, 코딩 배워
      프로그래밍 처음, 프로그래밍 언어, 코딩 수업, 코딩 과제, 간단 프로그램, 값 담, 값 담아, 컴퓨터 일 시키, 짝지어
      짝수 홀수, 블록 코딩, 엔트리
    strongHints: |
      even or odd, odd or even, prime number, prime, fibonacci, factorial, palindrome, leap year, celsius, fahrenheit
      dice, coin flip, coin toss, countdown, count down, to do list, todo list, mad libs, bmi, calculator, very basics
      square one, syntax, indentation, storing things, repeating steps, repeat steps, first year, freshman, colons
      별 찍기, 별찍기, 소수 판별, 소수 구하, 피보나치, 팩토리얼, 윤년, 섭씨, 화씨, 주사위, 동전 던지, 로또 번호, 업다운
      끝말잇기, 홀짝, 계산기, 할 일 목록, 들여쓰기, 100 더하, 되풀이, 1학년, 새내기, 신입생
    hints: |
      data structure, collection, building blocks, simple game, little game, small game, tell computer, talk to computer
      computer science, developer, non major, logic, converter, temperature converter, values, math, maths, statements
      options, computer do, homework, shopping list
      문법, 자료구조, 자료 구조, 비전공, 문과, 개발자, 개발 공부, 간단 게임, 첫걸음, 걸음마, 컴퓨터 언어, 컴맹, 값, 담아
      담는, 꺼내, 시키, 명령, 과제, 출력
    topics: |
      pattern matching statement, match statement, match case, structural pattern matching, walrus operator
      turtle graphics, pygame, game development, virtual environment, venv, pip, conda, bitwise, bytes, complex numbers
      itertools, random module, random numbers, math module, deque, namedtuple
      파이게임, 게임 개발, 가상환경, 가상 환경, 비트 연산, 난수, 터틀

  - id: program-design
    label: {en: Program design, ko: 프로그램 설계}
    words: |
      program design, software design, code design, clean code, cleaner code, code quality, maintainable
      maintainability, readable code, refactor, refactoring, spaghetti code, messy code, messy script, organize code
      organise code, structure code, structure program, code structure, organize script, organise script, reusable code
      modular, software engineering, pythonic, robust code, professional code, better code, bigger program
      larger program, large program, code review, beyond basics, production code, code smell, technical debt, codebase
      duplicated code, repeating code, same code, tidy code, clean up code, split code, split script, giant script
      huge script, long script, giant function, huge function, same block, same logic, same lines, my own module
      multiple modules, into modules, separate files, well structured, well organized code, easier to maintain
      hard to maintain, easy to change, bigger projects, larger projects, large project, fall over, falls over
      code breaks, script breaks, script dies, script fails, program fails, program dies, code works, function works
      function is correct, code is correct, edge cases, data and behavior, data and behaviour, bad input, invalid input
      red error, read errors, understand errors, memory efficient, write tests, add tests, separation concerns
      proper objects, own objects, as objects, writing software, real software, repeating myself, repeat myself
      dry principle, still works, proper program, beyond scripts, throws error, throw exception
      프로그램 설계, 코드 설계, 소프트웨어 설계, 클린 코드, 클린코드, 리팩토링, 리팩터링, 유지보수, 유지 보수, 가독성
      스파게티 코드, 코드 구조, 코드 정리, 코드 품질, 코드 리뷰, 모듈화, 구조화, 좋은 코드, 깔끔 코드, 코드 깔끔
      중복 코드, 코드 중복, 재사용, 코드 복잡, 코드 지저분, 코드 엉망, 코드 관리, 코드 나누, 코드 나눠, 코드 개선
      코드 잘, 코드 검증, 같은 코드, 반복되는 코드, 큰 프로그램, 큰 프로젝트, 에러 뜨, 에러 뜨면, 에러 나, 에러 나면
      오류 나, 오류 나면, 에러 원인, 오류 원인, 오류 찾, 에러 잡, 오류 잡, 제대로 된 프로그램, 스크립트 수준
      클래스 만들, 클래스 설계, 실무 코드, 기존 기능
    strongHints: |
      objects, readable, unreadable, reusable, tangled, fragile, best practices, line script, lines long, lines code
      bug, spaghetti, 100 lines, 100 line, break something, break things, break anything, breaks something
      break existing, break old, something else breaks, code mess, copy pasting code, copy paste code, between scripts
      across scripts, trust code, trust own code, ugly code, code ugly, wrong output, wrong thing, wrong value
      wrong result, goes wrong, went wrong, real engineering, like engineer, like professional, like pro, next level
      past basics, level up, gracefully, handle nicely, crash, in memory, out memory, own state, maintain, teammates
      code others, logging, side effects, isn t there, doesn t exist, step through, function does, function behaves
      growing project, project grows, data and functions, into parts, into pieces, building bigger
      견고, 읽기 좋은, 읽기 쉬운, 망가, 스파게티, 천 줄, 수백 줄, 수천 줄, 100 줄, 코드 길, 어디서 틀, 어디 틀렸
      틀렸는지, 이상 값, 잘못 입력, 버티, 안 죽, 알아볼 수, 남이 봐, 남이 읽, 초보 탈출, 초보 티, 초보 벗어, 실행 시간
      기능 추가, 기능 덧, 기초 다음, 개발자처럼, 현업 코드, 함수 많아, 맞게 동작, 제대로 동작, 잘 동작, 잘 돌아가
      비슷한 코드, 코드 여기저기, 부품, 나중에 보, 실무 쓰는
    hints: |
      intermediate python, advanced python, structure, architecture, design, readability, robust, reliable, messy, mess
      elegant, professional, pieces, breaking, broke, grown, organize, organise, break, breaks, correct, correctness
      verify, memory, lazily, stream, timing, bundle, behavior, behaviour, repetition, duplication, reuse, extend
      scalable, cleaner, neater, quality, lost, unexpected, odd, weird, others, colleagues, bigger, dies, recover, retry
      safely, trust, confident, engineering, ugly, handle, represent, entities, trace
      파이썬 중급, 중급 파이썬, 파이썬 심화, 고급 파이썬, 파이썬 고급, 설계, 구조, 지저분, 엉망, 길어져, 길어지, 길어서
      복잡, 관리, 안정, 체계, 협업, 쪼개, 분리, 깔끔, 꼬여, 튼튼, 고장, 깨지, 깨져, 터져, 터지, 고칠, 수정, 이해되, 남이
      동료, 많아져, 커져, 커지, 메모리, 확장, 품질, 자꾸, 동작, 작동, 추적, 감당, 덧붙
    topics: |
      asyncio, async, await, asynchronous, coroutine, concurrency, concurrent, threading, multithreading
      multiprocessing, parallel processing, parallelism, metaclass, metaprogramming, descriptor, context manager
      type hints, type hinting, type annotations, mypy, pydantic, design patterns, solid principles
      dependency injection, abstract class, abstract base class, packaging, pypi, python package, python module
      python libraries, modules, logging module, argparse, command line interface, profiling, cython, numba, mocking
      pytest, unittest, tkinter, pyqt, gui, kivy, algorithms, linked list, binary tree, binary search
      dynamic programming, big o, leetcode, functional programming, enum
      비동기, 코루틴, 동시성, 스레드, 쓰레드, 멀티스레드, 멀티스레딩, 멀티프로세싱, 병렬 처리, 메타클래스
      메타프로그래밍, 컨텍스트 매니저, 타입 힌트, 디자인 패턴, 추상 클래스, 패키징, 모듈, 로깅, 프로파일링, 알고리즘
      코딩 테스트, 코딩테스트, 연결 리스트, 이진 탐색

  - id: text-processing
    label: {en: Text processing, ko: 텍스트 처리}
    words: |
      text processing, process text, text manipulation, manipulate text, text parsing, parse text, text mining
      text analysis, analyze text, analyse text, extract text, text data, raw text, free text, unstructured text
      work with text, search text, text pattern, word count, count words, word frequency, common words, frequent words
      often word, times word, chat log, chat export, chat history, ocr, html tags, remove tags, order numbers
      id numbers, invoice numbers, tracking numbers, serial numbers, reference numbers, dollar amounts, pull out dates
      find dates, dates mentioned, spelled differently, misspelled, clean up names, clean up addresses, clean names
      normalize names, normalise names, block text, wall text, lines text, piece text, out text, from text, in text
      plain text, string manipulation, string processing, parse strings, search and extract, extract keywords
      first and last name, count characters, lines containing, lines that contain, card numbers, personal information
      personal details, anonymize, anonymise, censor, swear words, profanity, split address, break address, title case
      extract urls, valid format, right format, encoding, utf 8, utf8, ascii, mojibake, cp949, euc kr
      accented characters, count which words, which words, words appear, words come up
      텍스트 처리, 텍스트 가공, 텍스트 분석, 텍스트 마이닝, 텍스트 데이터, 텍스트 추출, 문자열 처리, 문자열 가공
      문자열 추출, 단어 빈도, 단어 수, 단어 개수, 글자 수, 특정 단어, 대화 내용, 대화 내역, 채팅 기록, 단어 세
      단어 세기, 나오는 단어, 쓰인 단어, 쓰는 단어, 나온 단어, 단어 찾, 키워드 추출, 주문번호, 주문 번호, 송장번호
      숫자 추출, 숫자 남기, 날짜 추출, 문자 제거, 글자 바꾸, 문자열 바꾸, 문자열 다듬, 공백 없애, 태그 제거, 텍스트 다듬
      텍스트 찾, 긴 글, 긴 문서, 형식 통일, 표기 통일, 욕설, 비속어, 금칙어, 개인정보, 개인 정보, 주소 나누, 주소 분리
      인코딩, 글자 깨, 글자 깨져, 글자 깨지, 한글 깨져, 한글 깨지, 한글 깨짐
    strongHints: |
      sentence, paragraph, transcript, subtitles, manuscript, spelling, typos, wording, phrase, lowercase, garbled, word
      line break, newline, blank lines, citation, bibliography, parentheses, quotation marks, accents, initials, surname
      last name, first name, how many times, formatted differently, written differently, different ways
      different formats, lyrics, descriptions, free form, abbreviations, emoji
      텍스트, 단어, 문장, 문단, 낱말, 자막, 오타, 문구, 줄바꿈, 빈 줄, 괄호, 따옴표, 맞춤법, 표기, 참고문헌, 인용, 가사
      대본, 몇 번 나오, 초성, 이모티콘, 글자, 원고, 녹취
    hints: |
      text, keyword, document, novel, essay, emails, messages, tweets, notes, letters, characters, parse, parser
      extract, pull out, pick out, fish, mention, occurrence, names, addresses, chat, whatsapp, format, reformat, speech
      contract, snippet, lines, tags, normalize, normalise, typed, strings, digits, symbols, appear, contain, neat, book
      chapter, amounts, codes, dates, scrub, automatically, hide, street, urls, passwords, dialogue, clinical notes
      comments, spelled, spelt, city, remove, brackets
      키워드, 문서, 글, 소설, 회의록, 메일, 이메일, 메시지, 문자, 카톡, 카카오톡, 채팅, 파싱, 추출, 뽑아, 뽑기, 골라
      빈도, 주소, 형식, 본문, 계약서, 빼내, 걸러, 남기, 없애, 앞뒤, 기호, 태그, 번호, 특정, 등장, 포함, 문자열, 잘라
      자르, 나오는, 날짜, 자동, 가리, 쪼개, 별표, 민원, 판결문, 대사, 뽑아내
    topics: |
      natural language processing, nlp, spacy, nltk, konlpy, sentiment analysis, topic modeling, word cloud
      fuzzy matching, unicode, jinja, xml, lemmatization
      자연어 처리, 자연어, 형태소, 감성 분석, 감정 분석, 워드클라우드, 워드 클라우드, 유니코드

  - id: file-automation
    label: {en: File automation, ko: 파일 자동화}
    words: |
      file automation, automate files, file management, manage files, file system, filesystem, organize files
      organise files, file organization, file organisation, organize photos, organise photos, sort photos, sort files
      tidy files, clean up files, organize pictures, organize documents, organise documents, boring stuff, hard drive
      hard disk, disk space, shared drive, external drive, network drive, usb drive, usb stick, file chores
      computer chores, on drive, music collection, music library, photo collection, photo library, camera roll, sd card
      memory card, junk files, temp files, temporary files, duplicates on, two copies, safe copy, file clutter
      sort documents, sort pdfs, sort pictures, organize pdfs, organize invoices, organize music, organize videos
      list files, search files, dropbox, onedrive, google drive, lots files, hundreds files, thousands files
      free up space, on disk, consistent names, naming convention, naming scheme, file away, into albums, biggest files
      one folder, gather pdfs, collect pdfs
      파일 자동화, 파일 정리, 파일 관리, 파일 분류, 파일 자동, 파일 시스템, 사진 정리, 사진 분류, 문서 정리, 외장하드
      외장 하드, 하드디스크, 공유 드라이브, 디스크 용량, 저장 공간, 자료 정리, 컴퓨터 정리, 사진 날짜별, 파일 날짜별
      파일 일괄, 파일 지우, 파일 나누, 파일 목록, 파일 검색, 파일 복사, 파일 만들, 스캔 파일, 스캔 문서, 스캔본
      임시 파일, 용량 정리, 용량 차지, 엑셀 파일 이름, 강의 자료, 이름 뒤, 이름 앞, 이름 규칙, 사진 나누, 파일 모으
      파일 치우
    strongHints: |
      scanned, screenshots, mp3, disk, pdf, jpg, jpeg, png, mp4, heic, hwp, attachments, usb, nas, ebooks, epub, img
      dsc, raw files, from pc, from laptop, from computer, storage full, disk full, clear out, right place, clutter
      voice memos, snapshot, dated copy, front name, end name
      스캔, 스크린샷, 드라이브, 첨부, 용량, 녹음 파일, 최종본, 사본, 복사본, 전자책, 나눠 넣, 나눠 담, 이름 붙이
      날짜대로, 날짜순, 찍은 날짜, 보관, 작업물, 버전별
    hints: |
      file, photo, pictures, images, scans, videos, recordings, documents, invoices, receipts, drive, storage, laptop
      computer, pc, move, copy, delete, drag, tidy, organize, organise, cluttered, declutter, bulk, batch, prefix
      suffix, extension, automate, automation, automatically, repetitive, chores, hundreds, thousands, nightly, sync
      space, one go, junk, paperwork, sort, sorted, arrange, copies, place, scattered, pile, old, unused, naming
      by date, by year, by type, repetitive tasks, repetitive work, mirror, phone, camera uploads, dump, purge, versions
      파일, 사진, 이미지, 캡처, 영상, 동영상, 문서, 영수증, 컴퓨터, 옮기, 옮겨, 이동, 복사, 삭제, 지우, 지워, 정리, 일괄
      한꺼번에, 수백, 수천, 자동, 자동화, 반복 작업, 날짜별, 종류별, 오래된, 쌓인, 쌓여, 동기화, 분류, 과목별, 연도별
      흩어, 뒤죽박죽, 번호 붙이, 한번에, 한 번에, 이름, 반복 업무, 단순 반복, 단순 작업, 녹음, 폰, 최종
    topics: |
      cron, cron job, task scheduler, scheduling scripts, subprocess, watchdog, pyautogui, mouse and keyboard, rpa
      send emails, sending email, smtp, merge pdf, split pdf, pypdf, docx, word documents, powerpoint, pptx
      resize images, resize photos, image processing, pillow, ftp, ssh
      크론, 작업 스케줄러, 메일 발송, 메일 보내, 이메일 발송, 이메일 보내, pdf 병합, pdf 합치, 워드 문서, 파워포인트
      이미지 처리, 이미지 크기, 마우스 키보드

  - id: spreadsheets
    label: {en: Spreadsheets, ko: 스프레드시트}
    words: |
      excel, xlsx, xls, xlsm, spreadsheet, spread sheet, workbook, worksheet, openpyxl, excel file, excel sheet
      excel data, excel automation, automate excel, vlookup, xlookup, sumif, countif, vba, excel macro, timesheet
      office automation, libreoffice, sales sheet, expense sheet, excel chart, excel table, excel pivot, merge sheets
      combine sheets, same report, paste numbers, recurring report, status report, month end report, automate report
      report automation, automate reporting, pay slips, payslips, multiple tabs, retyping, same table, into tracker
      copying figures, copying numbers, copy numbers, copy figures
      엑셀, 액셀, 엑셀 파일, 엑셀 자동화, 엑셀 데이터, 스프레드시트, 스프레드 시트, 워크북, 워크시트, 통합 문서, 시트
      사무 자동화, 브이룩업, 엑셀 차트, 엑셀 작업, 엑셀 업무, 보고서 자동, 보고서 자동화, 실적표, 정산표, 집계표
      현황표, 재고표, 급여 명세서, 급여 대장, 표 합치, 표 하나로, 표 취합, 양식 채우, 기록표, 근무표, 출석부, 관리 대장
      장부 정리, 옮겨 적, 같은 양식
    strongHints: |
      sheet, tab, cell, macro, payroll, ledger, rota, roster, bookkeeping, expense report, month end, data entry
      household budget, accountant, bookkeeper, reconcile, reconciliation, price list, packing list, purchase order
      quotation, shift schedule, staff schedule, shift plan, stock list, stock count, stocktake, inventory list
      balance sheet, profit and loss, expense claims, mileage log, sign up sheet, gradebook, grade book, mark book
      attendance, sales summary, weekly summary, monthly summary, weekly numbers, monthly numbers, weekly figures
      monthly figures, add up, copy and paste, copy paste, same pivot, same cells, commission, finance team, report card
      셀, 탭, 매크로, 양식, 정산, 견적서, 명세서, 근태, 장부, 경리, 결산, 가계부, 발주서, 발주, 주문서, 거래명세, 명세표
      내역서, 청구서, 세금계산서, 품의서, 결의서, 대장, 현황, 명단, 명부, 일지, 일보, 시간표, 당직표, 단가표, 가격표
      성적표, 견적, 대조, 대사 작업, 납부, 미수금, 매입, 총무, 급여, 월급 계산, 복붙, 수강료, 회비, 입출고, 통지표, 예산
      집행, 표 옮기, 표 옮겨, 표 입력, 표 채우, 내역표, 보고 자료
    hints: |
      report, copying and pasting, by hand, manual, manually, tedious, template, budget, accounting, office, admin
      invoice, consolidate, columns, rows, totals, weekly, monthly, tracker, fill in, boss, paperwork, paste, branch
      friday, monday, retype, quarterly, reporting, manager, repetitive, update, tally, automatically, highlight, shade
      printable, hours worked, clerk, secretary, every month, every week, finance, pivot, rebuild
      보고서, 보고, 복사 붙여, 수작업, 노가다, 근무표, 출석부, 회계, 사무, 업무, 업무 자동화, 반복 업무, 부서, 거래처
      월말, 매주, 매달, 매월, 야근, 표, 재고, 지점, 지겨, 귀찮, 매번, 손으로, 일일이, 입력 작업, 붙여넣, 채우, 채워
      제출, 팀장, 상사, 하나로, 합치, 합쳐, 자동, 출퇴근, 칸, 색칠, 빈칸, 행, 열, 비품, 인사팀, 통장, 팀원, 한 장, 작성
      인쇄, 실적
    topics: |
      google sheets, gspread, xlwings, xlsxwriter, power query, conditional formatting
      구글 시트, 구글 스프레드시트, 파워 쿼리, 조건부 서식

  - id: web-data
    label: {en: Web data, ko: 웹 데이터}
    words: |
      web data, online data, from web, from internet, off internet, off web, from website, from site, from web page
      off website, data from online, download page, website data, web content, competitors charge, competitor website
      yahoo finance, yelp, tripadvisor, airbnb, craigslist, google maps, flight prices, ticket prices, job listings
      job postings, job ads, real estate listings, news articles, news headlines, from blog, from page, from amazon
      from wikipedia, from reddit, from twitter, from youtube, online store, online shop, web pages, live data
      weather data, stock data, open data, public data, check website, check site, currency rates, public service
      public api, online service, marketplace, on website, get alerted, new posts, search results, online directory
      business directory
      웹 데이터, 웹 수집, 웹 정보, 인터넷 정보, 인터넷 자료, 자동 수집, 데이터 수집, 정보 수집, 경쟁사 상품, 상품 정보
      매물 정보, 채용 공고, 채용 정보, 뉴스 기사, 날씨 정보, 환율 정보, 주가 정보, 주가 데이터, 기상청, 리뷰 수집
      댓글 수집, 웹페이지, 웹 페이지, 검색 결과, 새 글, 도착 정보, 중고나라, 당근마켓
    strongHints: |
      web, website, site, webpage, homepage, online, internet, blog, forum, headlines, listings, job board, wikipedia
      reddit, zillow, imdb, ebay, exchange rates, ads, classifieds, classified ads, pubmed, arxiv, google scholar
      strava, etsy, indeed, glassdoor, goodreads, steam, tiktok, on sale, go on sale, in stock, sold out, as they appear
      tell me when, let me know when, know when, notify me, alert me, match results, game results, football results
      live scores, league table, timetable online, keep refreshing, train times, bus times, live
      웹, 웹사이트, 사이트, 홈페이지, 인터넷, 온라인, 블로그, 게시판, 게시글, 네이버, 쿠팡, 포털, 매물, 나라장터, 입찰
      공고, 지마켓, 11번가, 스마트스토어, 무신사, 배민, 직방, 사람인, 잡코리아, 멜론, 유튜브, 인스타, 경기 결과, 받아오
      받아와, 싸지면, 올라오면, 뜨면 알, 품절, 새로고침, 들어가 보, 들어가서, 실시간, 시세, 환율, 실거래가
    hints: |
      web page, page, url, links, browser, fetch, collect, gather, grab, harvest, retrieve, download, news, articles
      reviews, comments, posts, postings, real time, latest, feed, amazon, twitter, youtube, instagram, linkedin
      spotify, github, stock prices, stock quotes, weather, weather forecast, scores, shop, portal, service, pull
      competitor, track, check, daily, every morning, flight, tickets, yahoo, google, facebook, social media, stock
      crypto, bitcoin, posted, published, new ones, updates, automatically, currency, rates, public, abstracts, arrivals
      watch for, watch page, watch site
      웹페이지, 페이지, 링크, 수집, 모으, 모아, 가져오, 가져와, 가져올, 불러오, 뉴스, 기사, 헤드라인, 커뮤니티, 리뷰
      후기, 댓글, 공지, 최신, 쇼핑몰, 트위터, 위키, 주가, 날씨, 순위, 검색 결과, 검색어, 경쟁사, 정보, 매일, 아침마다
      확인, 항공권, 부동산, 구글, 다음 카페, 당근, 코인, 비트코인, 새로 올라, 업데이트, 자동, 버스, 지하철, 미세먼지
      내려받, 항공편
    topics: |
      selenium, playwright, scrapy, browser automation, headless browser, flask, django, fastapi, web app
      web application, web server, web framework, websocket, graphql, oauth, webhook, aiohttp, httpx, rss, discord bot
      telegram bot, slack bot, socket programming
      셀레니움, 셀레늄, 브라우저 자동화, 플라스크, 장고, 웹 서버, 웹서버, 웹 앱, 웹소켓, 디스코드 봇, 텔레그램 봇
      슬랙 봇

  - id: data-analysis
    label: {en: Data analysis, ko: 데이터 분석}
    words: |
      data analysis, data analytics, analytics, data analyst, data science, data scientist, analyze data, analyse data
      explore data, data exploration, exploratory, eda, dataset, data set, tabular data, data wrangling, wrangle
      data manipulation, crunch, survey results, survey responses, survey data, sales data, customer data
      work with data, sense data, understand data, data driven, descriptive statistics, summary statistics
      business intelligence, cohort, kaggle, business questions, best customers, top customers, best selling, sell best
      sells best, sells most, big for excel, large for excel, million rows, large csv, big csv, csv file, big data
      sales figures, sales numbers, sales trends, spending habits, find trends, find patterns, spot trends
      find insights, raw data, dig into data, look at data, answer questions with data, questionnaire, break down by
      data literate, data literacy, typical value, key metrics, compare groups, affect sales, survey
      데이터 분석, 데이터분석, 자료 분석, 데이터 과학, 데이터 사이언스, 데이터셋, 데이터 세트, 데이터 처리, 데이터 가공
      데이터 탐색, 데이터 다루, 탐색적, 매출 분석, 판매 분석, 통계 분석, 설문 결과, 설문 응답, 설문조사, 매출 데이터
      판매 데이터, 기술 통계, 기초 통계, 빅데이터, 분석가, 코호트, 캐글, 잘 팔리, 잘 팔린, 많이 팔리, 많이 팔린
      소비 패턴, 구매 패턴, 매출 원인, 데이터 기반, 큰 데이터, 대용량 데이터, 평균 내, 평균 내기, 평균 구하, 통계 내
      통계 내고, csv 파일, 숫자 근거, 설문, 데이터 요약, 데이터 살펴, 데이터 비교, 데이터 리터러시, 이직률, 증감률
      데이터 해석
    strongHints: |
      statistics, statistical, stats, median, percentile, standard deviation, correlation, correlate, bank statement
      card statement, busiest, insight, conversion rate, retention, any difference, went up, went down, going up
      going down, stand out, do best, does best, perform best, on average, per capita, year over year, month over month
      significant, significance, listening history, purchase history, order history, watch history, patient records
      lab results, test scores, age group, make difference, made difference, actually work, explore, summarise
      summarize, breakdown, analyze, analyse, analysis, what separates, in common, what drives, understand who
      into answers, really slower, really better, drop off, funnel, related to, linked to
      통계, 중앙값, 표준편차, 상관관계, 재구매, 전환율, 인사이트, 카드 내역, 거래 내역, 피벗, 피봇, 분석, 연령대, 만족도
      의사결정, 의사 결정, 사용량, 증감, 전년 대비, 전월 대비, 유의미, 유의한, 경향, 요일별, 시간대별, 얼마나 늘
      얼마나 줄, 왜 줄, 왜 떨어, 관련 있, 관계 있, 상관 있, 공통점, 따져, 작년 올해, 퍼널, 얼마나 많이, 어디서 많이
    hints: |
      data, analyst, csv, trend, patterns, average, mean value, variance, summary, survey, questionnaire, responses
      sales, sell, revenue, profit, spending, expenses, transactions, purchases, orders, customers, products, region
      results, measurements, readings, experiment, figures, numbers, metrics, kpi, rows, columns, table, export, compare
      comparison, dig into, make sense, performance, campaign, top, highest, popular, census, grades, scores, dipped
      dropped, quarter, business, evidence, habits, lowest, rank, ranking, segment, demographics, usage, traffic
      tracker data, fitbit, total, count, affect, impact, relationship, drives, typical, returns, staff, rentals, visits
      delivery time, rate, differ, difference between groups, investigate, study results, increase, decrease, spend
      marks, bills, consumption, marketer, batting, find out why, work out why, donors, visitors, subscribers, shifts
      slower, till
      데이터, 자료, 추세, 트렌드, 패턴, 평균, 분산, 상관, 요약, 설문, 응답, 매출, 판매, 팔리, 팔린, 팔렸, 수익, 지출
      소비, 거래, 구매, 내역, 고객, 상품, 제품, 지역, 연령, 성별, 요일, 결과, 측정, 실험, 수치, 지표, 비교, 파악, 성과
      효과, 성적, 비율, 근거, 점수, 시험, 제일, 가장, 줄었, 늘었, 떨어졌, 이유, 영향, 관계, 분기별, 월별, 시간대, 방문자
      손님, 가게, 매장, 순위, 공공데이터, 공공 데이터, 인구, 살펴, 의미, 해석, 광고, 기록, 조사, 마케터, 줄까, 늘까
      타율, 승률, 숫자, 작년, 올해, 사용자, 기부
    topics: |
      polars, dask, spark, pyspark, scipy, statsmodels, hypothesis testing, t test, anova, chi square, p value
      a b test, ab test, bayesian, monte carlo, linear algebra, sympy, geopandas, parquet, etl, airflow, backtesting
      폴라스, 스파크, 가설 검정, 가설검정, 분산 분석, 카이제곱, 베이지안, 선형대수, 백테스트, 백테스팅

  - id: visualization
    label: {en: Visualization, ko: 시각화}
    words: |
      visualization, visualisation, visualize, visualise, data visualization, data visualisation, dataviz, data viz, viz
      chart, graph, plot, matplotlib, pyplot, infographic, visually, visuals, graphical, graphically, at glance
      plot data, plot pandas, plot dataframe, chart data, graph data, visualize data, visualise data
      publication quality, data storytelling, story with data, make figures, into picture, as picture, into pictures
      as bars, draw line, trend line, trendline, show growth, show trend, show change, showing growth, see trend
      picture data, colour coded, color coded, easy to grasp, present data, present results, show data, display data
      show results, wall numbers, jumps out, jump out, easier to see, easy to see, see pattern, eye catching
      시각화, 데이터 시각화, 시각적, 시각 자료, 차트, 그래프, 도표, 플롯, 맷플롯립, 매트플롯립, 맷플롯, 인포그래픽
      한눈에, 한 눈에, 그림 보여, 그림 표현, 그림 나타내, 넣을 그림, 들어갈 그림, 그림 보고, 그림 보, 그림 만들, 눈으로
      도식화, 그래픽, 막대, 시각, 그림 바꾸, 그림 바꿔, 그림 설명, 그림 정리
    strongHints: |
      axis, axes, legend, diagram, on map, map coloured, map colored, coloured by, colored by, on slide, slide deck
      for poster, look good, looks good, show how, show off, draw, pie, donut, timeline, ppt, picture where, picture how
      obvious, error bars, non technical
      범례, 보기 좋게, 보기 쉽게, 지도 표시, 지도 색, 색 표시, 색깔 구분, 성장세, 나타내, 그려, 보여줄, 보여주, 보이게
      장표, 발표 자료, 동그라미, 현황판, 상황판, 선 보, 점 찍, 점 찍어, 선 그
    hints: |
      visual, figure, graphics, picture, illustrate, display, present, presentation, slides, pretty, beautiful
      colourful, colorful, labels, curve, dots, bars, over time, trend, thesis, paper, poster, eye catching
      good looking, growth, grew, instantly, ugly, audience, executives, stakeholders, impress, colors, colours, shape
      map, image, board, investors, deck
      그림, 그리, 그릴, 그린, 표현, 예쁘, 예쁜, 발표, 프레젠테이션, 슬라이드, 논문, 축, 색상, 추이, 변화, 곡선, 눈에
      색깔, 임원, 직관, 이미지로, 모양, 선, 점, 넣을, 지도, 색, 표시, 투자자, 흐름
    topics: |
      seaborn, plotly, bokeh, altair, streamlit, folium, heatmap, heat map, choropleth, interactive chart
      interactive plot, interactive dashboard, 3d plot, animated chart, animated plot, violin plot, box plot, boxplot
      pie chart, sankey, treemap, network graph
      시본, 씨본, 플로틀리, 스트림릿, 히트맵, 지도 시각화, 인터랙티브, 박스플롯, 상자 그림, 파이 차트, 원그래프
      원 그래프

  - id: sql
    label: {en: SQL and databases, ko: SQL과 데이터베이스}
    words: |
      sql, sqlite, sqlite3, database, data base, db, dbms, rdbms, relational, query, mysql, postgres, postgresql
      mariadb, mssql, sql server, oracle database, data warehouse, sqld, sql query, query database, query data
      tables at work, company tables, orders table, customers table, users table, related tables, linked tables
      two tables, multiple tables, save app data, store app data, search and update, look up records
      structured storage, data storage, data modeling, erd, er diagram, normal form, data store, datastore
      tables relate, proper tables
      데이터베이스, 데이터 베이스, 디비, 쿼리, 쿼리문, 질의문, 관계형, 에스큐엘, 오라클, 데이터 웨어하우스, 주문 테이블
      고객 테이블, 회원 테이블, 여러 테이블, 테이블 연결, 데이터 저장, 데이터 조회, 데이터 모델링, 행 조회, 데이터 관리
    strongHints: |
      data request, data pull, dba, data team, dev team, engineering team, production data, warehouse, ms access
      microsoft access, access system, access database, metabase, redash, looker, dbeaver, redshift, athena
      between runs, after restart, own numbers, waiting on analysts, single source truth, look up, lookup, keep records
      store records, search them, searchable, persist, company data
      개발팀, 데이터팀, 데이터 추출, 추출 요청, 데이터 요청, 레코드, 조회, 리대시, 메타베이스, 액세스, 기록 쌓
      데이터 쌓, 데이터 남아, 꺼도, 껐다 켜도, 키 연결, 표 연결, 정보처리기사, 테이블, 사내 데이터, 회사 데이터
      데이터 꺼내, 데이터 뽑, 데이터 직접
    hints: |
      table, rows, store, store data, in tables, keep track, permanently, retrieve, inventory, backend, index, linked
      related, catalog, catalogue, engineer, still there, next time, entries, members, match, tables, records, remember
      저장, 검색, 회원, 재고 관리, 백엔드, 인덱스, 연결, 개발자, 영구, 쌓아, 꺼내, 관리 프로그램, 등록, 남아, 쌓기
    topics: |
      window functions, common table expression, cte, subquery, stored procedure, query optimization, sqlalchemy, orm
      mongodb, nosql, redis, bigquery, snowflake, duckdb
      윈도우 함수, 서브쿼리, 프로시저, 쿼리 튜닝, 쿼리 최적화, 몽고디비, 빅쿼리

  - id: machine-learning
    label: {en: Machine learning, ko: 머신러닝}
    words: |
      machine learning, ml, ai, artificial intelligence, scikit learn, scikit, sklearn, predict, prediction, predictive
      predictor, forecast, train model, training data, model training, build model, supervised learning, supervised
      learn from data, computer learns from examples, learn from past, computer learn, machine learn, teach computer
      train computer, teach machine, data mining, likely to, hidden groups, find groups, will convert, will pass
      will fail, will default, will sell, will stay, will click, going to leave, about to leave, at risk, based on past
      based on old, based on previous, based on historical, from past, from historical, recommend movies
      recommend products, product recommendations, netflix, computer recognize, computer recognise, computer guess
      computer decide, automatically categorize, automatically label, automatically tag, automatically detect
      into categories, credit scoring, credit risk, anomalies, positive and negative, positive or negative
      without labels, unlabeled, unlabelled, loan applications, loan applicants, are junk, is junk, customers into
      users into, real or fake, let computer, estimate price, estimate value, titanic, mnist, iris dataset
      kaggle competition, decision boundary, will churn, churn model
      머신러닝, 머신 러닝, 기계학습, 기계 학습, 인공지능, 인공 지능, 사이킷런, 싸이킷런, 예측, 예측 모델, 모델 학습
      모델 훈련, 모델 만들, 학습 모델, 학습시키, 학습시켜, 학습 데이터, 훈련 데이터, 지도학습, 지도 학습, 데이터 마이닝
      스스로 학습, 미리 알, 미리 알고, 미리 알아, 해지, 이탈 고객, 알아서 판단, 자동 판별, 자동 판단, 자동 예측
      수요 예상, 예상 매출, 예상 가격, 맞춤 추천, 상품 추천, 영화 추천 모델, 취향 추천, 불량품, 학습 시키, 학습 시켜
      과거 데이터, 긍정 부정, 자동 구분, 성향별, 발병, 질병 가능성, 내다보, 가능성 알아, 타이타닉, 붓꽃, 캐글 대회
      데이콘, 경진대회, 의사결정 나무, 의사결정 트리
    strongHints: |
      recognize, recognise, recognition, tell apart, kaggle, repay, applicant, species, from old examples, past examples
      by topic, fair price, how much worth, before happens, before breaks, before fails, early warning, tell whether
      tell if, likelihood, likely, in advance, anticipate, estimate, identify, detect, distinguish, will happen
      how many will, who will, which will, will they, similar ones, churn, natural types, types customers, types users
      kinds customers, will we need, will need, dodgy, suspicious
      인식, 판별, 캐글, 맞히, 맞혀, 알아맞, 적정 가격, 적정가, 사전에, 감지, 탐지, 구분, 구별, 가려내, 추정, 예상, 될지
      올지, 떨어질지, 팔릴지, 오를지, 유형별, 알아서 나누, 알아서 분류, 컴퓨터 알아서, 배우게, 성향, 연체, 그룹 나누
      부도
    hints: |
      model, train, guess, detection, spot, probability, chance, risk, future, past, historical, history, demand
      next month, next year, next quarter, worth, features, labelled, labeled, smart, intelligent, house prices
      will buy, will leave, will cancel, flag, tumor, diagnose, based on, whether, outcome, leads, cancel, default, pass
      categories, unusual, personalized, preferences, algorithm, automatically, earlier, previous, scoring, loan, warn
      모델, 모델링, 훈련, 맞추, 맞춰, 판단, 확률, 가능성, 미래, 과거, 수요, 앞으로, 여부, 집값, 다음 달, 내년, 위험
      살지, 떠날, 알아서, 스스로, 바탕으로, 기반으로, 취향, 합격, 진단, 의심, 자동, 환자, 질병, 긍정, 부정, 설비, 중고차
      미리
    topics: |
      neural network, neural net, deep learning, pytorch, torch, tensorflow, keras, jax, cnn, rnn, lstm, transformer
      llm, large language model, gpt, langchain, rag, hugging face, huggingface, fine tuning, generative ai, chatbot
      reinforcement learning, computer vision, opencv, image recognition, image classification, object detection
      face recognition, speech recognition, handwritten digits, xgboost, lightgbm, gradient boosting, random forest
      svm, support vector machine, naive bayes, pca, dimensionality reduction, recommender, recommendation system
      recommendation engine, anomaly detection, arima, mlops
      신경망, 인공신경망, 뉴럴 네트워크, 딥러닝, 딥 러닝, 파이토치, 텐서플로, 텐서플로우, 케라스, 트랜스포머, 언어 모델
      생성형, 파인튜닝, 챗봇, 강화학습, 강화 학습, 컴퓨터 비전, 이미지 인식, 이미지 분류, 객체 탐지, 얼굴 인식
      음성 인식, 손글씨 인식, 랜덤 포레스트, 랜덤포레스트, 부스팅, 주성분, 차원 축소, 추천 시스템, 추천 알고리즘
      이상 탐지

outcomes:
  - id: python.print
    label: {en: Printing, ko: 출력}
    domain: python-basics
    hints: print, print statement, print function, 프린트
  - id: python.variables
    label: {en: Variables, ko: 변수}
    domain: python-basics
    words: variables, 변수
    hints: assignment, store value, 대입, 값 저장
  - id: python.numbers
    label: {en: Numbers and arithmetic, ko: 숫자와 계산}
    domain: python-basics
    prerequisites: [python.variables]
    words: |
      modulo, floor division, floating point, arithmetic operators
      사칙연산, 사칙 연산, 산술 연산, 연산자, 부동소수점
    hints: |
      numbers, arithmetic, operators, integers, floats, rounding, remainder
      숫자, 계산, 정수, 실수형, 반올림, 나머지
  - id: python.strings
    label: {en: Strings, ko: 문자열}
    domain: python-basics
    prerequisites: [python.variables]
    words: |
      f string, fstring, string formatting, string methods, string slicing
      문자열 포매팅, 문자열 슬라이싱, 문자열 메서드
    hints: string, slicing, substring, concatenate, 문자열, 스트링, 슬라이싱
  - id: python.input
    label: {en: Reading input, ko: 입력 받기}
    domain: python-basics
    prerequisites: [python.strings, python.numbers]
    words: user input, keyboard input, ask user, input function, 사용자 입력, 키보드 입력, 입력 받, 입력받
    hints: input, 입력
  - id: python.types
    label: {en: Types and conversion, ko: 자료형과 형 변환}
    domain: python-basics
    prerequisites: [python.strings, python.numbers]
    words: data types, datatype, type conversion, type casting, 자료형, 데이터 타입, 형변환, 형 변환
    hints: types, 타입
  - id: python.conditions
    label: {en: Conditions, ko: 조건문}
    domain: python-basics
    prerequisites: [python.variables]
    words: |
      if statement, if else, if and else, if then, elif, conditionals, conditional statement, boolean
      조건문, if 문, 분기문, 불리언, 비교 연산자, 논리 연산자
    hints: conditions, branching, decisions, true or false, control flow, 조건, 분기, 참 거짓, 제어문
  - id: python.loops
    label: {en: For loops, ko: for 반복문}
    domain: python-basics
    words: |
      for loop, for and while loop, for statement, range function, times table, multiplication table
      for 문, for 반복문, for 루프, 포문, 반복문, 구구단
    hints: loop, iterate, iteration, repeat, control flow, running total, one by one, 루프, 반복, 순회, 제어문
  - id: python.while
    label: {en: While loops, ko: while 반복문}
    domain: python-basics
    prerequisites: [python.loops, python.conditions]
    words: |
      while loop, for and while loop, while statement, break and continue, infinite loop
      while 문, while 반복문, while 루프, 반복문, 무한 루프, 무한루프
    hints: loop, control flow, 루프, 제어문
  - id: python.lists
    label: {en: Lists, ko: 리스트}
    domain: python-basics
    prerequisites: [python.loops]
    hints: list, append, slicing, items, sorting, 리스트, 슬라이싱
  - id: python.functions
    label: {en: Functions, ko: 함수}
    domain: python-basics
    prerequisites: [python.variables, python.conditions]
    words: def, return value, return statement, define function, 함수 정의, 함수 만들, 함수 만드, 반환값, 리턴
    hints: function, 함수
  - id: python.arguments
    label: {en: Function arguments, ko: 함수의 인자}
    domain: python-basics
    prerequisites: [python.functions, python.lists]
    words: keyword arguments, default arguments, function arguments, kwargs, args, lambda, 매개변수, 키워드 인자, 람다
    hints: arguments, parameters, 인자, 인수, 파라미터
  - id: python.scope
    label: {en: Variable scope, ko: 변수의 범위}
    domain: python-basics
    prerequisites: [python.functions]
    words: global variable, local variable, variable scope, 전역 변수, 전역변수, 지역 변수, 지역변수, 스코프
    hints: scope
  - id: python.dicts
    label: {en: Dictionaries, ko: 딕셔너리}
    domain: python-basics
    prerequisites: [python.lists, python.functions]
    words: dict, key value, hash map, 딕셔너리, 딕트, 사전 자료형, 키 값
    hints: dictionary
  - id: python.tuples
    label: {en: Tuples, ko: 튜플}
    domain: python-basics
    prerequisites: [python.lists]
    words: tuple, enumerate, zip function, 튜플, 언패킹
    hints: unpacking
  - id: python.sets
    label: {en: Sets, ko: 집합}
    domain: python-basics
    prerequisites: [python.lists]
    hints: sets, set operations, 집합, 세트
  - id: python.comprehensions
    label: {en: Comprehensions, ko: 컴프리헨션}
    domain: python-basics
    prerequisites: [python.lists, python.dicts]
    words: |
      list comprehension, dict comprehension, dictionary comprehension, nested loops
      컴프리헨션, 리스트 컴프리헨션, 리스트 내포, 중첩 반복문, 이중 반복문
    hints: comprehensions
  - id: python.project
    label: {en: A first whole program, ko: 첫 프로그램 완성}
    domain: python-basics
    prerequisites: [python.dicts, python.strings, python.functions]
    words: expense tracker, first project, beginner project
    hints: 가계부
  - id: design.exceptions
    label: {en: Exceptions, ko: 예외 처리}
    domain: program-design
    prerequisites: [python.functions]
    words: |
      exceptions, exception handling, error handling, handle errors, catch errors, try except, try and except
      try catch, raise error, program crash, script crash, code crash, from crashing, keeps crashing
      예외, 예외 처리, 예외처리, 에러 처리, 오류 처리, 에러 핸들링
    hints: |
      error, crash, fail, failure, bad input, invalid input, going wrong, goes wrong, blow up
      에러, 오류, 죽지, 죽게, 죽어, 죽는, 멈추, 멈춰, 꺼지, 튕기, 뻗어, 잘못된 입력
  - id: design.debugging
    label: {en: Debugging, ko: 디버깅}
    domain: program-design
    prerequisites: [python.functions, python.lists]
    words: |
      debug, debugger, traceback, stack trace, breakpoint, pdb, error messages, find bugs, fix bugs, track down bugs
      디버깅, 디버그, 디버거, 버그, 트레이스백, 에러 메시지, 오류 메시지
    hints: bug, buggy, wrong answer, wrong result, troubleshoot, broken, 원인, 틀린, 고치, 고쳐
  - id: design.testing
    label: {en: Writing tests, ko: 테스트 작성}
    domain: program-design
    prerequisites: [python.functions, python.lists]
    words: |
      unit test, write tests, automated tests, test code, test function, test program, test script, test suite
      test cases, test driven, tdd, assert, assertion, regression test
      단위 테스트, 유닛 테스트, 유닛테스트, 테스트 코드, 테스트 작성, 테스트 케이스, 자동 테스트, 테스트 자동화
      코드 테스트, 테스트 주도
    hints: test, 테스트, 검증
  - id: design.classes
    label: {en: Classes, ko: 클래스}
    domain: program-design
    prerequisites: [python.functions, python.dicts]
    words: |
      oop, object oriented, object orientation, classes and objects, own class, own objects, own types, write class
      constructor, dunder, magic methods, encapsulation, init
      객체, 객체지향, 객체 지향, 인스턴스, 생성자, 캡슐화
    hints: class, object, instance, methods, attributes, self, 클래스, 메서드, 메소드
  - id: design.generators
    label: {en: Generators, ko: 제너레이터}
    domain: program-design
    prerequisites: [python.functions, python.lists]
    words: iterator, generator expression, generator function, lazy evaluation, 제너레이터, 제네레이터, 이터레이터
    hints: generator, yield
  - id: design.recursion
    label: {en: Recursion, ko: 재귀}
    domain: program-design
    prerequisites: [python.functions, python.lists]
    words: recursion, recursive, calls itself, call themselves, 재귀, 재귀 함수, 재귀함수, 자신 호출
  - id: design.decorators
    label: {en: Decorators, ko: 데코레이터}
    domain: program-design
    prerequisites: [python.arguments]
    words: |
      functools, wrap function, higher order function, @, at sign
      데코레이터, 클로저, 고차 함수, 골뱅이
    hints: decorator, closure, wrapper, 장식자
  - id: design.inheritance
    label: {en: Inheritance, ko: 상속}
    domain: program-design
    prerequisites: [design.classes]
    words: dataclass, subclass, polymorphism, class inheritance, 데이터클래스, 다형성, 클래스 상속, 오버라이딩
    hints: inheritance, 상속
  - id: design.project
    label: {en: A small tested program, ko: 테스트를 갖춘 프로그램}
    domain: program-design
    prerequisites: [design.classes, design.exceptions]
  - id: text.cleaning
    label: {en: Cleaning text, ko: 텍스트 정리}
    domain: text-processing
    prerequisites: [python.strings, python.functions]
    words: |
      clean text, clean up text, messy text, text cleaning, tidy text, tidy up text, normalize text, clean strings
      clean up strings, messy strings, whitespace, extra spaces, stray spaces, punctuation, special characters
      capitalization, capitalisation, split names, full names
      텍스트 정리, 텍스트 정제, 텍스트 전처리, 문자열 정리, 특수문자, 특수 문자, 대소문자, 공백 제거, 문장 부호
      문장부호
    hints: |
      spaces, capitals, uppercase, lowercase, strip, trim, emoji, inconsistent, standardize, standardise, split
      messy names
      공백, 띄어쓰기, 대문자, 소문자, 이모지, 다듬, 통일, 제각각, 제거
  - id: text.regex
    label: {en: Regular expressions, ko: 정규 표현식}
    domain: text-processing
    prerequisites: [python.strings, python.functions]
    words: |
      regex, regexp, regular expression, re module, pattern matching, match patterns, find and replace
      search and replace, email addresses, phone numbers, postcodes, postal codes, zip codes, hashtags, validate email
      extract emails, extract dates, redact
      정규식, 정규 표현식, 정규표현식, 패턴 매칭, 찾아 바꾸, 찾아 바꿔, 찾아바꾸, 치환, 전화번호, 전화 번호
      휴대폰 번호, 이메일 주소, 메일 주소, 우편번호, 주민번호, 해시태그, 마스킹
    hints: pattern, replace, swap, validate, valid, wildcard, mask, 패턴, 유효성, 검사
  - id: text.dates
    label: {en: Dates and times, ko: 날짜와 시간}
    domain: text-processing
    prerequisites: [python.strings]
    words: |
      datetime, strptime, strftime, parse dates, timestamps, date format, dates and times
      날짜 형식, 날짜 파싱, 날짜 계산, 타임스탬프
    hints: dates, 날짜
  - id: text.project
    label: {en: A report from a log, ko: 로그 보고서}
    domain: text-processing
    prerequisites: [text.regex, python.dicts]
    words: |
      log file, logfile, server log, access log, error log, parse logs, log analysis, application logs
      로그 파일, 서버 로그, 로그 분석, 접속 로그, 에러 로그, 오류 로그
    hints: logs, 로그
  - id: files.io
    label: {en: Reading and writing files, ko: 파일 읽고 쓰기}
    domain: file-automation
    prerequisites: [python.strings, python.functions, python.loops]
    words: |
      read files, write files, open files, read and write files, file io, file i o, file handling, save to file
      write to file, read from file, read text file, write text file
      파일 입출력, 파일입출력, 파일 읽, 파일 읽고, 파일 읽기, 파일 읽어, 파일 쓰기, 파일 저장, 파일 열기
    hints: text file, txt, json file, 텍스트 파일
  - id: files.paths
    label: {en: Paths and folders, ko: 경로와 폴더}
    domain: file-automation
    prerequisites: [files.io]
    words: |
      folder, subfolder, directory, subdirectory, pathlib, shutil, glob, os module, file path, rename, file name
      filename, file extension, move files, copy files, delete files, find files, old files, large files, file type
      file size
      폴더, 디렉터리, 디렉토리, 파일 경로, 파일명, 파일 이름, 사진 이름, 이름 바꾸, 이름 바꿔, 이름 변경, 이름 일괄
      확장자, 파일 이동, 파일 복사, 파일 삭제, 파일 찾, 파일 찾기, 파일 옮기, 오래된 파일
    hints: 경로
  - id: files.project
    label: {en: Tidying a folder, ko: 폴더 정리}
    domain: file-automation
    prerequisites: [files.paths]
    words: |
      downloads folder, download folder, desktop, backup, back up, zip file, zip up, unzip, archive, compress
      duplicate files, duplicate photos, duplicate pictures, identical files
      다운로드 폴더, 바탕화면, 바탕 화면, 백업, 압축, 중복 파일, 중복 사진
    hints: zip, downloads, 다운로드
  - id: sheets.reading
    label: {en: Reading workbooks, ko: 엑셀 읽기}
    domain: spreadsheets
    prerequisites: [python.lists, python.functions]
    words: |
      read excel, open excel, read xlsx, read spreadsheet, read workbook
      엑셀 읽, 엑셀 읽기, 엑셀 읽어, 엑셀 파일 읽기, 엑셀 파일 읽어, 엑셀 불러오
  - id: sheets.writing
    label: {en: Writing workbooks, ko: 엑셀 쓰기}
    domain: spreadsheets
    prerequisites: [sheets.reading]
    words: |
      write excel, write to excel, export to excel, create excel, excel formula, format cells, cell formatting
      color cells, colour cells, highlight cells
      엑셀 쓰기, 엑셀 저장, 엑셀 수식, 엑셀 함수, 셀 서식, 셀 색
    hints: formula, formatting, borders, 수식, 서식, 테두리
  - id: sheets.project
    label: {en: A report from workbooks, ko: 엑셀 보고서}
    domain: spreadsheets
    prerequisites: [sheets.writing, python.dicts]
    words: |
      weekly report, monthly report, merge workbooks, combine workbooks, merge spreadsheets, combine spreadsheets
      merge excel, combine excel, excel report
      주간 보고서, 월간 보고서, 주간 보고, 엑셀 보고서, 엑셀 합치, 엑셀 취합
    hints: 취합
  - id: web.http
    label: {en: HTTP requests, ko: HTTP 요청}
    domain: web-data
    prerequisites: [python.dicts, python.functions]
    words: |
      api, rest api, restful, rest service, web service, http, endpoint, get request, post request, requests library
      status code
      에이피아이, 오픈 api, 엔드포인트, 리퀘스트, 공공데이터 포털
    hints: requests, server, 요청, 호출, 서버, 연동, 공공데이터, 공공 데이터
  - id: web.json
    label: {en: JSON from an API, ko: API의 JSON}
    domain: web-data
    prerequisites: [python.dicts]
    hints: json, 제이슨
  - id: web.scraping
    label: {en: Web scraping, ko: 웹 스크래핑}
    domain: web-data
    prerequisites: [web.http]
    words: |
      scrape, scraper, web scraping, webscraping, crawl, crawler, beautifulsoup, beautiful soup, bs4, parse html
      css selectors, html table
      크롤링, 크롤러, 스크래핑, 스크레이핑, 웹크롤링, 긁어, 긁기, 긁는, 긁고, 뷰티풀수프, 뷰티풀숲, html 파싱
    hints: html, 스크랩
  - id: web.project
    label: {en: Watching a web page, ko: 웹 페이지 감시}
    domain: web-data
    prerequisites: [web.scraping]
    words: |
      price drop, price tracker, price watcher, price alert, track prices, monitor prices, watch prices
      competitor prices, back in stock, monitor website, page changes, website changes
      최저가, 가격 변동, 가격 추적, 가격 모니터링, 가격 알림, 가격 비교, 재입고, 경쟁사 가격
    hints: |
      price, monitor, alert, notify, keep eye, on sale, cheaper, drops
      가격, 모니터링, 알림, 감시, 올라오, 떨어지, 바뀌면, 할인
  - id: data.arrays
    label: {en: NumPy arrays, ko: NumPy 배열}
    domain: data-analysis
    prerequisites: [python.lists]
    words: |
      numpy, ndarray, numerical computing, scientific computing, vectorization, numpy array
      넘파이, 수치 계산, 수치 연산, 벡터 연산, 배열 연산
    hints: array, vector, 배열, 벡터
  - id: data.broadcasting
    label: {en: Axes and broadcasting, ko: 축과 브로드캐스팅}
    domain: data-analysis
    prerequisites: [data.arrays]
    words: numpy, 2d array, matrix operations, 넘파이, 브로드캐스팅, 행렬 연산, 다차원 배열
    hints: broadcasting, matrix, matrices, 행렬
  - id: data.dataframes
    label: {en: DataFrames, ko: 데이터프레임}
    domain: data-analysis
    prerequisites: [python.lists]
    words: pandas, dataframe, data frame, read csv, load csv, 판다스, 데이터프레임, 데이터 프레임
  - id: data.filtering
    label: {en: Filtering and sorting rows, ko: 행 필터링과 정렬}
    domain: data-analysis
    prerequisites: [data.dataframes]
    words: pandas, filter rows, filter data, iloc, loc, sort data, 판다스, 행 필터링, 데이터 필터링
    hints: filter, 필터, 필터링
  - id: data.cleaning
    label: {en: Cleaning data, ko: 데이터 정제}
    domain: data-analysis
    prerequisites: [data.filtering]
    words: |
      pandas, data cleaning, clean data, clean up data, messy data, dirty data, missing values, missing data, nan
      outliers, duplicate rows
      판다스, 데이터 정제, 데이터 전처리, 데이터 클리닝, 데이터 정리, 결측, 결측치, 결측값, 이상치, 빈 값
    hints: clean, clean up, duplicates, blanks, 정제, 전처리, 중복, 누락
  - id: data.grouping
    label: {en: Grouping and summarizing, ko: 그룹별 집계}
    domain: data-analysis
    prerequisites: [data.filtering]
    words: |
      pandas, groupby, pivot table, crosstab
      판다스, 그룹바이
    hints: |
      group by, group, grouping, aggregate, aggregation, pivot, per, category
      집계, 그룹, 그룹화, 합계, 피벗, 피봇
  - id: data.joins
    label: {en: Joining DataFrames, ko: 데이터프레임 병합}
    domain: data-analysis
    prerequisites: [data.grouping]
    words: pandas, merge dataframes, join dataframes, merge datasets, 판다스
    hints: merge, join, combine, 병합, 합치, 합쳐, 조인
  - id: data.timeseries
    label: {en: Time series, ko: 시계열}
    domain: data-analysis
    prerequisites: [data.grouping]
    words: time series, timeseries, resample, moving average, rolling average, 시계열, 이동 평균, 이동평균
    hints: seasonal, seasonality, 계절
  - id: data.project
    label: {en: An analysis from start to end, ko: 분석 프로젝트}
    domain: data-analysis
    prerequisites: [data.cleaning, data.joins]
  - id: viz.charts
    label: {en: Line and bar charts, ko: 선 그래프와 막대그래프}
    domain: visualization
    prerequisites: [python.lists]
    words: |
      bar chart, bar graph, bar plot, line chart, line graph, line plot
      막대그래프, 막대 그래프, 막대 차트, 선 그래프, 선그래프, 꺾은선
    hints: 막대
  - id: viz.distributions
    label: {en: Histograms and scatter plots, ko: 히스토그램과 산점도}
    domain: visualization
    prerequisites: [viz.charts]
    words: histogram, scatter plot, scatterplot, scatter chart, 히스토그램, 산점도, 산포도
    hints: distribution, scatter, 분포
  - id: viz.layout
    label: {en: Figures with several panels, ko: 여러 그래프 배치}
    domain: visualization
    prerequisites: [viz.charts]
    words: subplot, multiple plots, multiple charts, 서브플롯, 여러 그래프
    hints: panels, side by side, 나란히
  - id: viz.project
    label: {en: A dashboard, ko: 대시보드}
    domain: visualization
    prerequisites: [viz.layout, data.grouping]
    words: dashboard, 대시보드, 대쉬보드
  - id: sql.select
    label: {en: Selecting rows, ko: SELECT 조회}
    domain: sql
    prerequisites: [python.strings]
    words: select statement, select query, where clause, select from, select where, select 문, where 절, 셀렉트
    hints: select, order by
  - id: sql.grouping
    label: {en: Grouping in SQL, ko: SQL 집계}
    domain: sql
    prerequisites: [sql.select]
    words: having clause, 집계 함수
    hints: group by, aggregate, grouping, 집계, 그룹, 그룹화
  - id: sql.joins
    label: {en: SQL joins, ko: SQL 조인}
    domain: sql
    prerequisites: [sql.select]
    words: |
      inner join, left join, outer join, join tables, join two tables, joins and group by, joins and aggregation
      테이블 조인
    hints: join, 조인
  - id: sql.writing
    label: {en: Creating and changing tables, ko: 테이블 생성과 변경}
    domain: sql
    prerequisites: [sql.joins, python.functions]
    words: |
      create table, primary key, foreign key, schema, crud, insert into, insert rows, update rows, design tables
      sql injection
      기본키, 기본 키, 외래키, 외래 키, 스키마, 트랜잭션, 테이블 생성, 테이블 설계
    hints: insert, update, transactions, 삽입
  - id: sql.project
    label: {en: A database of your own, ko: 나만의 데이터베이스}
    domain: sql
    prerequisites: [sql.joins, python.functions]
  - id: ml.regression
    label: {en: Regression, ko: 회귀}
    domain: machine-learning
    prerequisites: [data.dataframes]
    words: regression, linear regression, line best fit, 회귀, 선형 회귀, 선형회귀, 회귀 분석, 회귀분석
  - id: ml.classification
    label: {en: Classification, ko: 분류 모델}
    domain: machine-learning
    prerequisites: [ml.regression]
    words: |
      classifier, classification, classify, logistic regression, decision tree, knn, nearest neighbors, spam, fraud
      fraudulent
      분류기, 분류 모델, 로지스틱 회귀, 의사결정나무, 결정 트리, 스팸, 사기 거래, 부정 거래, 이상 거래
    hints: categorize, categorise, 분류, 불량
  - id: ml.evaluation
    label: {en: Evaluating a model, ko: 모델 평가}
    domain: machine-learning
    prerequisites: [ml.regression]
    words: |
      overfit, underfit, confusion matrix, precision and recall, model evaluation, evaluate model, model accuracy
      train test split, cross validation
      과적합, 오버피팅, 혼동 행렬, 정밀도, 재현율, 모델 평가, 모델 성능, 교차 검증, 교차검증
    hints: accuracy, accurate, 정확도
  - id: ml.clustering
    label: {en: Clustering, ko: 군집화}
    domain: machine-learning
    prerequisites: [ml.regression]
    words: |
      cluster, k means, kmeans, unsupervised, unsupervised learning, segmentation, segment customers, customer segments
      group similar, similar customers, natural groups
      군집, 군집화, 군집 분석, 클러스터링, 비지도, 고객 세분화, 비슷한 고객, 비슷한 끼리
    hints: segment, similar, alike, 세분화, 비슷한, 유사한, 묶고, 묶어, 묶기, 묶는, 유형
  - id: ml.preprocessing
    label: {en: Preparing features, ko: 특성 전처리}
    domain: machine-learning
    prerequisites: [ml.regression]
    words: feature scaling, feature engineering, one hot, standardscaler, 스케일링, 피처, 특성 공학, 원핫
    hints: preprocessing, scaling, 전처리, 표준화
  - id: ml.project
    label: {en: A model tested honestly, ko: 모델 만들기와 검증}
    domain: machine-learning
    prerequisites: [ml.evaluation, ml.preprocessing]
    words: |
      이탈
    hints: |
      churn

notTaught:
  subjects: |
    cook, cooking, bake, recipe, bread, cake, pasta, pizza, sushi, steak, soup, curry, dinner, lunch, breakfast, meal
    food, barbecue, grocery, kitchen, coffee, wine, beer, cocktail, eat, feed my, guitar, piano, violin, cello, ukulele
    drums, flute, saxophone, sing, song, music, chords, sheet music, dance, salsa, ballet, acting, paint, watercolor
    watercolour, sketch, portrait, pencil, calligraphy, pottery, origami, photography, camera, knit, crochet, sew
    woodworking, carpentry, plumbing, tap, faucet, sink, furniture, closet, wardrobe, garage, bedroom, living room
    laundry, garden, plant, tomato, flowers, lawn, tire, tyre, engine, oil change, driving, license, licence, yoga
    pilates, gym, workout, fitness, marathon, jogging, swim, muscle, weight loss, lose weight, diet, nutrition, sleep
    meditate, meditation, anxiety, stress, headache, pain, symptoms, medicine, pregnancy, baby, toddler, parenting
    dating, girlfriend, boyfriend, wedding, divorce, friends, dog, puppy, cat, kitten, pet, horse, snake, ball python
    pet python, burmese python, monty python, reptile, zoo, bamboo, giant panda, red panda, bird, fishing, camping
    hiking, skiing, surfing, golf, tennis, soccer, football, basketball, baseball, chess, poker, minecraft, lottery
    travel, trip, vacation, visa, hotel, spanish, french, german, italian, japanese, chinese, mandarin, english, latin
    foreign language, toefl, ielts, toeic, pronunciation, poem, poetry, write novel, short story, screenplay, story plot
    plot twist, novel plot, fiction, write essay, cover letter, resume, cv, job interview, salary, negotiate
    public speaking, leadership, joke, world war, roman, ancient, medieval, revolution, empire, philosophy, religion
    politics, election, psychology, law, lawyer, physics, quantum, chemistry, biology, anatomy, astronomy, geography
    calculus, algebra, geometry, trigonometry, equations, economics, tax, mortgage, retirement, invest, which stocks
    insurance, horoscope, astrology, tarot, birth chart, makeup, hair, skincare, fashion, outfit, clothes, interior
    logo, graphic design, video editing, edit videos, edit photos, photo editing, followers, wifi, printer, router
    virus, password, love life, excel at, party, birthday, money online, make money, rich, marketing, sign language
    anime, manga, juggle, magic tricks, 5k, 10k, half marathon, liver, heart, brain, vaccine, climate change, breakup
    type faster, touch typing, presentation skills, soft skills, time management, procrastinating, motivation
    business plan, start business, to buy, video game, board game, card tricks, skateboard, surf, boxing, karate
    cycling, bike repair, repair, fix car, house plants, declutter house, handwriting, grammar rules, vocabulary, sat
    gre, what to watch, tv show, write blog, start blog, sell online, side hustle, stock market, trading
    real estate investing, bar exam, hacking, cybersecurity, security, 3d printing, soldering, electronics, gaming pc
    build pc, accounting principles, learn accounting, weather today, pay raise, for raise, promotion, career advice
    dream, palm reading
    요리, 레시피, 베이킹, 빵, 케이크, 김치, 찌개, 파스타, 라면, 반찬, 음식, 저녁, 점심, 메뉴, 끓이, 굽는, 먹지, 먹을
    커피, 와인, 칵테일, 맛집, 기타, 피아노, 바이올린, 우쿨렐레, 드럼, 악기, 연주, 악보, 노래, 보컬, 작곡, 음악, 춤, 댄스
    연기, 수채화, 유화, 드로잉, 스케치, 초상화, 캐릭터, 웹툰, 만화, 캘리그라피, 도자기, 사진 찍, 찍는, 촬영, 카메라
    보정, 뜨개질, 바느질, 목공, 인테리어, 가구, 옷장, 냉장고, 청소, 빨래, 집안, 이사, 화분, 식물, 텃밭, 키우, 타이어
    운전, 면허, 주차, 요가, 필라테스, 헬스, 운동, 마라톤, 달리기, 수영, 근육, 다이어트, 식단, 살 빼, 건강, 수면, 불면
    잠, 명상, 우울, 스트레스, 두통, 통증, 허리, 감기, 병원, 임신, 육아, 연애, 소개팅, 결혼, 여자친구, 남자친구, 강아지
    고양이, 반려, 뱀, 비단뱀, 낚시, 캠핑, 등산, 스키, 골프, 테니스, 축구, 농구, 야구, 체스, 바둑, 로또, 여행, 비자, 호텔
    영어, 일본어, 중국어, 스페인어, 프랑스어, 독일어, 한국어, 외국어, 회화, 토익, 토플, 발음, 한자, 글쓰기, 소설 쓰는
    소설 쓰기, 소설 쓰고, 자기소개서, 자소서, 이력서, 면접, 연봉, 협상, 스피치, 말하기, 리더십, 농담, 역사, 한국사
    세계사, 조선, 철학, 종교, 정치, 심리학, 법률, 물리, 양자역학, 화학, 생물, 천문, 미적분, 미분, 적분, 방정식, 삼각함수
    이차함수, 수능, 국어, 경제학, 세금, 연말정산, 상속세, 대출, 청약, 재테크, 투자, 주식, 보험, 공인중개사, 공무원, 사주
    운세, 타로, 화장, 메이크업, 피부, 패션, 코디, 로고, 영상 편집, 구독자, 와이파이, 프린터, 바이러스, 비밀번호, 원데이
    발표 잘, 글씨, 부자, 돈 버는, 돈 벌, 마케팅, 시간 관리, 자기계발, 조립, 정리 정돈, 방 정리, 집 정리, 그림 그리는 법
    게임 잘, 생일, 파티, 수리, 수화, 마술, 복싱, 자전거, 인간관계, 이별, 창업, 타자, 자동차, 세차, 세탁, 수익 내, 부업
    경매, 해킹, 보안, 끊겨, 끊기, 외우, 암기, 뭐 살, 회계 원리, 날씨 어때, 드라마, 예능, 납땜, 전자공학, 취업 준비, 승진
    해몽, 관상, 궁합, 전세, 월세
  technologies: |
    java, javascript, js, typescript, node js, nodejs, react, angular, vue, svelte, next js, jquery, css, tailwind
    html and css, front end, frontend, web design, build website, make website, create website, design website
    build own website, personal website, portfolio website, wordpress, php, laravel, ruby, rails, perl, c++, cpp, c#
    csharp, c language, c programming, in c, learn c, dotnet, rust, golang, go language, go programming, learn go
    kotlin, swift, swiftui, objective c, scala, haskell, elixir, lua, dart, flutter, android, ios, iphone app
    mobile app, spring boot, unity, unreal, roblox, solidity, smart contract, assembly language, cobol, fortran, matlab
    r language, r programming, in r, learn r, rstudio, ggplot, ggplot2, spss, stata, tableau, power bi, powershell
    bash, shell script, docker, kubernetes, terraform, aws, azure, git, linux, arduino, photoshop, illustrator, figma
    blender, autocad, premiere, kubernetes cluster
    자바, 자바스크립트, 타입스크립트, 리액트, 앵귤러, 프론트엔드, 웹 디자인, 웹디자인, 홈페이지 만들, 홈페이지 제작
    웹사이트 만들, 웹사이트 제작, 워드프레스, 루비, c 언어, 씨언어, 씨샵, 러스트, go 언어, 고랭, 코틀린, 스위프트
    플러터, 안드로이드, 아이폰 앱, 모바일 앱, 앱 개발, 스프링, 유니티, 언리얼, 로블록스, 매트랩, r 언어, 태블로, 파워쉘
    쉘 스크립트, 도커, 쿠버네티스, 리눅스, 아두이노, 포토샵, 일러스트, 피그마, 블렌더, 캐드, 프리미어, 엑스코드
