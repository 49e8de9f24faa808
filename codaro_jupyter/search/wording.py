"""The words of English and Korean requests that name no subject: grammar, and talk of level, length and style."""

import re

from codaro_jupyter.curriculum.model import Level


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("""
    a an the my our your their his her its this that these those some any all every each several many much of
    """)

STOP_WORDS = DETERMINERS | _words("""
    i me we us you he she it they them am is are was were be been being do does did have has had can could would
    should will shall may might must to on at by about into so than then there here what which who whom whose why
    how when please just very really s t m d ll ve re don doesn didn isn want wanna
    """)

ASKING = _words("""
    learn learning learnt teach show explain study understand master practice practise review revise cover about
    intro introduction lesson tutorial course
    배우 배워 배울 배운 배웁 가르쳐 가르치 알려 공부 학습 설명 연습 복습 익히 익혀 이해 강의 수업 레슨 강좌 마스터
    """)

FILLER = _words("""
    and or but if as for from in with without not no nor yes ok okay hi hello hey thanks thank up out over off again
    also too only more most less least other another few lot lots bit little something anything
    one two three four five ten twenty hundred
    everything stuff thing things whatever new next now today tonight tomorrow first like love hope wish need needs
    try trying get getting got go going gonna let lets help give take make made use using used know knew knows start
    started starting begin work works way ways able interested curious keen look looking find see tell walk through
    where while because since after before already still yet never ever once maybe sure kind well good better
    best great nice cool fun useful interesting properly actually basically finally myself own
    beginner beginners novice newbie noob intermediate advanced expert experienced experience level complete
    completely total totally absolute absolutely zero basic basics fundamentals essentials ground
    short shorter quick quickly fast brief briefly long longer deep deeply depth thorough thoroughly detail detailed
    full whole entire slow slowly gentle gently easy simple simply hard harder difficult pace overview crash dive
    hands practical theory theoretical concept concepts conceptual example examples exercise exercises explanation
    explanations step steps mostly mainly heavy light balanced balance mix focus focused style doing reading
    minute minutes min mins hour hours half day days week weeks weekend time spare
    plan path roadmap curriculum guide topic topics subject skill skills recommend suggest pick choose surprise idea
    improve brush refresh refresher rusty comfortable familiar confused confusing stuck struggle struggling
    versus vs difference between mean means meaning open continue ahead ready yeah cant dont im ive id
    scratch bootcamp certification certificate together alone language tips tricks project projects
    notebook jupyter jupyterlab here local locally problem problems
    저 나 제 내 난 전 저희 우리 좀 잘 더 안 못 다 또 꼭 막 뭐 뭘 왜 수 것 거 게 걸 건 줄 때 등 및 와 과 이 그 법 번 분 중 개 한
    할 해 하 줘 요 네 응 주세요 주실 줄래 주라 싶어 싶다 싶은 싶습 싶고 싶네 싶거 싶음 하고 하는 하기 해서 해요 해줘 해주 해보
    해볼 해봐 해본 해야 하면 하려 하나요 하죠 하자 할래 할까 할지 합니다 했 있 없 있어 있는 있습 있을 있게 있고 있나 없어 없는
    없이 없습 되고 되는 되게 되나 됩니다 돼요 같아 같은 같이 보고 보여 볼래 봤어 입니다 이에요 예요 인데 그리고 그런데 근데
    그래서 하지만 그냥 일단 먼저 다시 아직 이미 이제 지금 오늘 내일 이번 다음 요즘 정말 진짜 너무 아주 많이 조금 약간 제대로
    완전 전혀 하나 한번 대해 대한 관해 관한 관련 위해 위한 위주 중심 통해 이용 사용 활용 사용법 활용법 쓰는 쓰고 써서 써본
    다루 다뤄 다룰 방법 어떻게 어떤 어디 무엇 뭔가 뭐든 뭐라도 뭔지 뭐야 뭐예요 뭔가요 무언가 아무거나 아무 언제 부탁 안녕 감사
    도와 도움 필요 궁금 알고 알아 아는 압니다 모르 몰라 헷갈 어려 시작 처음 초보 초보자 왕초보 입문 입문자 초급 초급자 중급
    중급자 고급 심화 수준 기초 기본 기본기 경험 짧게 짧은 짧고 길게 빠르게 빨리 간단 쉽게 쉬운 깊게 깊이 자세 천천히 차근차근
    꼼꼼 핵심 전체 전반 실습 실전 이론 개념 예제 예시 문제 직접 단계 균형 골고루 시간 하루 주말 동안 정도 안에 계획 로드맵
    독학 혼자 열심히 얼른 빠른 속성 언어 자격증 프로젝트 만들 만드 만든 싶어서 부터 까지 쪽
    커리큘럼 과정 추천 주제 내용 새로운 재미있 재밌 좋은 좋아 좋겠 좋을 실력 차이 진행 계속 노트북 주피터
    """)

DESK_WORK = _words("""
    data file text csv pdf json log record row column sheet tab cell report document email invoice receipt scan drive
    output string variable loop error bug app user customer client competitor employee branch department product
    sales revenue order transaction ticket survey review listing website site numbers totals average trend pattern
    automate automatic automatically automation manually bulk batch hundreds thousands millions extract parse export
    analyze analyse analysis statistics stats fetch download collect detect merge consolidate filter duplicate paste
    statement blog archive dataset measurement readings entries spreadsheet database busiest percentage correlate
    historical metrics kpi grades scores measurements results prices growth categories inventory format memory
    keyword sentence transcript usb folder listing posting tally dashboard query reconcile applicant
    기록 목록 명단 현황 대장 양식 수치 비율 분류 예측 판별 정산 공고 게시판 받아오 가져오 뽑아 대조
    데이터 자료 파일 텍스트 문자열 문서 로그 보고서 메일 이메일 스캔 표 셀 테이블 에러 오류 값 숫자 단어 공백 사용자 고객 회원
    거래처 경쟁사 직원 지점 부서 상품 제품 매출 판매 팔리 팔린 주문 거래 내역 설문 리뷰 댓글 사이트 웹사이트 웹 평균 합계 통계
    추이 추세 패턴 자동 자동화 일괄 한꺼번에 수작업 수백 수천 추출 분석 수집 집계 취합 중복 복붙 점수 실적 재고 조회 결과 업무
    """)
"""Words of work that a program can do. They make a goal ours when one hint would not: "train" alone may be about dogs."""

CIRCUMSTANCES = _words("""
    boss manager office weekly monthly quarterly daily friday monday tedious repetitive manual manually automatically
    automate automation hundreds thousands morning sales customer product order staff region number figure per price
    old check thesis
    매출 고객 상품 제품 지역 손님 가게 매장 자료 결과 관리 이름 확인 정보
    팀장 상사 부서 업무 매일 매주 매달 매월 매번 지겨 귀찮 일일이 손으로 수작업 야근 자동 자동화 한꺼번에 한번에 수백 수천 정리 자꾸
    """)
"""What a chore is about, for whom, how often and how dull it is. Every domain's chores are told with these, so they count for less."""

HOMONYMS = {
    "plot": "novel story fiction fantasy screenplay twist villain garden land",
    "chart": "astrology natal horoscope billboard",
    "pandas": "bamboo zoo eat animal bear cub habitat endangered",
    "excel": "speaking sport career",
    "crawl": "baby swim pub",
    "scrape": "paint knee ice wallpaper",
    "forecast": "tomorrow weekend horoscope",
    "cluster": "headache star galaxy",
    "desktop": "gaming gpu motherboard",
    "dashboard": "car warning",
    "table": "dining wood wooden oak coffee tennis manners periodic",
    "class": "yoga dance cooking pottery fitness spin",
    "model": "fashion runway airplane railway",
    "테이블": "원목 식탁 가구 매너 세팅",
    "클래스": "원데이 요가 요리 공방",
    "모델": "패션 피팅",
    "시트": "자동차 침대 가죽 청소 세탁 마스크",
    "막대": "사탕 아이스크림",
    "압축": "이불 팩",
    "코드": "기타 피아노 우쿨렐레 반주 화음",
    "프로그램": "운동 헬스 다이어트 예능 방송",
}
"""A word of ours, and the company in which it means something else."""

IDIOMS = (
    "visual learner",
    "visual studio",
    "crash course",
    "by example",
    "real world",
    "figure out",
    "sort out",
    "all sorts",
)
"""Phrases that hold a subject's word without being about it."""

KEYWORDS = _words("if for while")
"""Python's words that are also the grammar of any English sentence."""

PYTHON = _words("python python3 py 파이썬 파이선 파이쏜 파이톤")

PROGRAMMING = _words("""
    code coding coder program programming programmer programmatically script scripting 코드 코딩 프로그래밍 프로그램 스크립트
    """)

_PARTICLE = """
    에서는 에서도 에서의 으로는 으로도 으로서 으로써 에서 에게 한테 으로 부터 까지 처럼 보다 마다 이랑 이나 이란 이라는 라는
    에는 에도 과의 와의 로는 별로 끼리 은 는 을 를 이 가 의 에 와 과 도 만 로 랑 란
    """
_DOING = "하는 하고 하기 하면 하려면 하려고 해서 하나요 합니다 해요 하여 되는 된 할 한"
_TRAILING = re.compile(f"(.+?)들?(?:{'|'.join((_PARTICLE + _DOING).split())})")
_ENDING = re.compile(
    f"들?(?:(?:{'|'.join(_PARTICLE.split())}|별|요|야|나|서|고|지|게|면|데|어|다|좀|만)*|[하해했할한합함되된돼됐인입].*)"
)


_CONJUGATION = re.compile(
    "(..+?)(?:(?:하|해|했|할|합|되|돼|됐|시키|시켜)(?:[는고기면려서나지죠요다니게여야줘주보봐볼었었던더도까래자].*)?"
    "|(?:으?려[면고는]|[았었]|습니|입니|이?에요|예요|인[가데지]|이?라[는고면]|거나|는[데지]|나요|까요|[아어]요|[아어]서|[아어]야).*)"
)


_FRAME = re.compile(
    "(?:뭐|뭔|뭘|무슨|무엇|어떻|어떤|어디|언제|달라|다른|다르|차이|뜻|의미|기호|궁금|알려|싶|쓰[나죠]|써[요야]|거[예야에죠]|건[가데지]|하[나는면죠]|구[하해]|[되돼]).*"
    "|문[은는이을에]?|이?랑|[은는이가을를]|whats|hows|exactly|purpose|point|sign|symbol|called|happens?|supposed|pls|plz"
)


def frames_a_question(word: str) -> bool:
    """Whether it only does the asking, like 뭔가요 and "purpose", or is the 문 of "for문"."""
    return _FRAME.fullmatch(word) is not None


def without_grammar(word: str) -> str:
    """A Korean word of a question, without its particle or its conjugation: 병합하려면 is 병합, and 합치려면 합치."""
    found = _CONJUGATION.fullmatch(word)
    bare = without_particle(found[1] if found else word)
    # 경로 and 결과 only look as if they had a particle.
    return (
        bare
        if len(bare) > 1 or word[1:] in ("을", "를", "은", "는", "에", "에서", "으로")
        else found[1]
        if found
        else word
    )


def without_particle(word: str) -> str:
    found = _TRAILING.fullmatch(word)
    return found[1] if found else word


def is_ending(rest: str) -> bool:
    """Whether what follows a Korean word, with no space between, is only grammar."""
    return _ENDING.fullmatch(rest) is not None


def is_verb_ending(rest: str) -> bool:
    return len(rest) < 2 or rest[-1] in "요다까죠니지고서면데게어아줘래는려야"


_BACKGROUND = re.compile(
    r"""\b(?: i(?:'ve|\ have)?\ (?:already\ |only\ )?(?:know|learned|learnt|finished|done|studied|used|understand)
            | i(?:'m|\ am)\ (?:already\ )?(?:familiar\ with|comfortable\ with|fine\ with|good\ at)
            | (?:coming|switch(?:ing)?|mov(?:e|ing)(?:\ away)?|migrat(?:e|ing))\ from | instead\ of | rather\ than | background\ in
        )\b (?!\ (?:nothing|little|no|very|almost)\b) .*?
        (?= [,.;!?] | \b(?:but|now|so|for|to(?=\ py)|want|need|teach|show|how|and\ (?:i|would))\b | $)
      | \b\S+\ (?:developer|programmer)\b
      | (?:^|(?<=[,.!?])) [^,.!?]*? (?<![안못]\ )(?<![안못])
        (?:아는데|알아요|알지만|알고\ 있|압니다|배웠|해\ ?봤|써\ ?봤|끝냈|말고|대신|개발자(?:인데|입니다))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MINUTES = re.compile(
    r"(?<![\d.])(\d{1,4}(?:\.\d+)?|\bhalf an|\ban|\bone|\btwo|\bthree|한|두|세)[ -]?(min(?:ute)?s?\b|hours?\b|분|시간)"
)
_AMOUNTS = {"half an": 0.5, "an": 1, "one": 1, "two": 2, "three": 3, "한": 1, "두": 2, "세": 3}
_BUDGET = re.compile(r"\b(?:have|got|in|within|only|under)\b[a-z ]{0,10}$")
_BUDGET_AFTER = re.compile(r" ?(?:안에|내로|내에|이내|만에|동안|밖에|정도|짜리|있)| (?:lesson|session|course|plan)")
_RATE = re.compile(r" (?:a|per|each|every) ")
_LEVELS: dict[Level, str] = {
    "beginner": "beginner|novice|초보|입문|초급",
    "advanced": "advanced|expert|고급|심화",
    "intermediate": "intermediate|experienced|중급",
}


def background_spans(text: str) -> list[range]:
    """Where a goal says what the learner knows already or does not want, as in "I know Java" and "엑셀 말고"."""
    return [range(*found.span()) for found in _BACKGROUND.finditer(text)]


def replaces_a_tool(text: str) -> bool:
    """Whether the same job is to be done in another way, as in "Python instead of VLOOKUP"."""
    return (
        re.search(r"(?i)(python|code|script)\b.* (instead of|rather than)|(대신|말고)에? (파이|코[드딩]|다른 방)", text)
        is not None
    )


def stated_minutes(text: str) -> int | None:
    """The time that a goal allows. "It takes 2 hours" and "20 minutes a day" allow none in particular."""
    text = text.lower()
    for found in _MINUTES.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        is_rate = _RATE.match(after) or re.search("(?:하루|매일)에? $", before)
        if (_BUDGET.search(before) or _BUDGET_AFTER.match(after)) and not is_rate:
            amount = _AMOUNTS.get(found[1]) or float(found[1])
            return round(amount * (60 if found[2].startswith(("hour", "시간")) else 1))
    return None


def stated_level(text: str) -> Level | None:
    return next((level for level, words in _LEVELS.items() if re.search(words, text, re.IGNORECASE)), None)
