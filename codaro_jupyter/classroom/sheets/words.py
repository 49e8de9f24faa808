"""The wordings that `phrases` knows, as patterns over lower-case text with single spaces."""

import re

_COUNTS = {
    word: number
    for number, words in enumerate(
        [
            "zero",
            "one a an 한 하나 첫 첫째 하루",
            "two 두 둘 둘째",
            "three 세 셋 셋째",
            "four 네 넷",
            "five 다섯",
            "six 여섯",
            "seven 일곱",
            "eight 여덟",
            "nine 아홉",
            "ten 열",
        ]
    )
    for word in words.split()
}
_COUNT = rf"(?:\d{{1,3}}|{'|'.join(sorted(_COUNTS, key=len, reverse=True))})"
_N = r"(?P<n>\d{1,3}(?:\.\d{1,4})?)"
PERCENT = r"(?:%|percent|per cent|퍼센트|프로(?!젝))"
_AMOUNT = rf"{_N} ?(?P<unit>{PERCENT}|points?|pts?|marks?|점)"
_SHARE = rf"{_N} ?{PERCENT}"
_JOSA = r"(?:은|는|이|가|을|를|도)?"
_DO = (
    r"(?: ?(?:으로|로))?(?: ?(?:반영|처리|적용|계산|설정))?"
    r"(?: ?(?:하고|하며|하되|해서|한다|합니다|하기|할게요|할래요|해|이고|이며|입니다|예요|이에요|바꿔|고|요|기))?"
    r"(?: ?(?:주세요|줘요?|주고))?"
)
ENDING = rf"(?:{_DO})(?: please)?(?:$| (?:and(?: then| also)?|with|then|plus|but|그리고) |(?<=[가-힣]) | (?=[가-힣]))"
"""What may follow a phrase. English needs a joining word, or “drop the lowest quiz 20%” would be two phrases."""
OPENING = (
    r"^(?:(?:and|also|then|but|now|please|with|use|using|i want|i'd like|let's|can you|could you|그리고|또|단)(?: |$)|"
    r"(?:make|create|build|set up) (?:me )?a (?:new )?(?:sheet|gradebook|grade sheet)(?: for| of| with|$) ?|"
    r"(?:thanks|thank you)$|(?:성적표|시트)를? ?만들어 ?(?:줘|주세요)$)+"
)

THROUGH = r"(?:to|through|thru|until|-|–|~|부터|에서)"
_LIST = r"\d{1,3}(?:(?: ?THROUGH ?(?:week )?|,? (?:and|&) (?:week )?|, ?)\d{1,3}(?![\d.]| ?%))*".replace(
    "THROUGH", THROUGH
)
_WEEKS = (
    rf"(?:(?:weeks?|wks?) ?{_LIST}|"
    rf"\d{{1,3}}(?:(?: ?주 ?차?)? ?(?:{THROUGH}|,|와|과|랑) ?\d{{1,3}})* ?주(?: ?차)?(?:까지)?)"
)
_WORK = r"(?:scores?|grades?|marks?|ones?|weeks?|assignments?|homeworks?|results?)"
_WORK_KO = r"(?:점수|성적|과제|주차|것|거)"
_WORTH = r"(?::| ?=| (?:is |are )?(?:worth|weighted(?: at)?|at)| is| are| counts?(?: for| as)?| weighs?| to)?"
_OF_TOTAL = r"(?: of the (?:final |overall )?(?:grade|total|mark))?"

CHOOSE_WEEKS = (
    rf"(?:(?:the )?(?:average|mean)(?: of)? |grade |only |just |from )?(?P<weeks>{_WEEKS})(?: only)?"
    rf"(?: (?:except|without|but not) (?P<but>{_WEEKS}))?(?: ?(?:과제|점수|성적))?(?:만|의)?{_JOSA}(?: ?평균(?:을? ?내)?)?"
    rf"(?:{_WORTH} ?{_SHARE}{_OF_TOTAL}(?= and |$| ?[가-힣]))?",
)
FIRST_WEEKS = (
    rf"(?:(?:the )?average(?: of)? )?(?:the )?first (?P<n>{_COUNT}) weeks",
    rf"(?:처음|첫) (?P<n>{_COUNT}) ?주",
)
ADD_WEEKS = (
    rf"(?:add|include) (?P<weeks>{_WEEKS})(?: too| as well)?",
    rf"(?P<weeks>{_WEEKS}) (?:too|as well)",
    rf"(?P<weeks>{_WEEKS}){_JOSA} ?(?:추가|포함|넣어|넣고)",
)
REMOVE_WEEKS = (
    rf"(?:drop|remove|skip|exclude|leave out|without|ignore) (?P<weeks>{_WEEKS})",
    rf"(?P<weeks>{_WEEKS}){_JOSA} ?(?:제외|빼)",
)
EVERYTHING = (
    r"(?:(?:the )?(?:average|mean)(?: of)? )?(?:(?:all(?: of)?(?: the)?|every) (?:weeks?|assignments?|homework)|everything)",
    rf"(?:전체|모든) ?(?:과제|주차){_JOSA}(?: ?평균(?:을? ?내)?)?",
)
DROP = (
    rf"(?:drop(?:ping)?|ignore|discard|throw out|leave out|remove|exclude) (?:the |their |each (?:student|learner)'s )?"
    rf"(?:(?P<n>{_COUNT}) )?(?:lowest|worst)(?: (?P<m>{_COUNT}))?(?: {_WORK})?",
    rf"(?:the )?(?:(?P<n>{_COUNT}) )?(?:lowest|worst)(?: (?P<m>{_COUNT}))?(?: {_WORK})? (?:is |are |gets? )?dropped",
    rf"(?:(?:가장|제일) ?낮은|최저|최하위?|하위|낮은) ?(?:{_WORK_KO}|점)?{_JOSA}(?: ?(?P<n>{_COUNT}) ?(?:개|회|번)?)?"
    rf"(?: ?{_WORK_KO})?{_JOSA} ?(?:제외|빼|버리|버려|삭제)",
)
DROP_NONE = (
    rf"(?:don't|do not|never) drop (?:the (?:lowest|worst)|any(?:thing)?)(?: {_WORK})?|drop (?:nothing|none)|no drops?|"
    rf"keep (?:all|every)(?: the)? {_WORK}",
    rf"(?:최저|(?:가장|제일) ?낮은) ?(?:{_WORK_KO}|점)?{_JOSA} ?(?:빼지|제외하지|버리지) ?(?:마세요|마|말고|않음)",
)
BEST = (
    rf"(?:(?:keep|count|take|average) )?(?:only )?(?:the )?(?:best|top|highest) (?P<n>{_COUNT})"
    rf"(?: (?:out )?of (?:the )?(?P<of>{_COUNT}))?(?: {_WORK})?(?: counts?)?",
    rf"(?:(?P<of>{_COUNT}) ?개 중에?서? )?(?:상위|(?:가장 |제일 )?높은)(?: ?{_WORK_KO})? ?(?P<n>{_COUNT}) ?개만?",
)

_DAILY = r"(?: (?:per|a|each|every|for each|for every) |/)(?:late )?day(?: late| overdue| it is late| it's late)?"
_DAILY_KO = r"(?:하루|1일|매일|일)(?:에|당|마다| 늦을 때마다| 늦으면| 지각(?:할 때마다|당| 시|마다)?)?"
_LATE_KO = r"(?:지각|지연|늦은|늦게 (?:내면|제출하면)|늦으면)(?: ?(?:제출|과제|감점|하면|시))*"
LATE = (
    r"(?:(?:late|overdue)(?: work| submissions?| homework| assignments?| penalty)?(?: of| is|:| =| loses?| gets?| costs?)? |"
    r"(?:a )?(?:late )?penalty(?: of|:)? |(?:deduct|take off|take|subtract|lose|dock|minus) )?"
    rf"(?:an? )?-?{_AMOUNT}(?: off| (?:late )?penalty| deducted)?{_DAILY}(?: late penalty| (?:if|when) late| for late work)?",
    rf"(?:{_LATE_KO}{_JOSA} ?)?{_DAILY_KO} ?{_AMOUNT}씩?(?: ?(?:감점|차감|깎아|깎))?",
)
ABOUT_LATENESS = r"late|overdue|off|penalty|deduct|dock|지각|지연|늦|감점|차감|깎"
CAP = (
    rf"(?:up to|at most|capped at|no more than|(?:up )?to a max(?:imum)? of|max(?:imum)?(?: of)?) {_AMOUNT}(?: off)?",
    rf"최대 ?{_AMOUNT}(?:까지만?)?(?: ?감점)?",
)
GRACE = (
    rf"(?:after )?(?:an? )?(?P<n>{_COUNT})[ -](?P<unit>hour|day)s?'?(?: of)? grace(?: period)?",
    rf"(?:a )?grace(?: period)?(?: of|:| is)? (?P<n>{_COUNT}) (?P<unit>hour|day)s?",
    rf"유예(?: ?(?:기간|시간))?{_JOSA} ?(?P<n>{_COUNT}) ?(?P<unit>시간|일)",
    rf"(?P<n>{_COUNT}) ?(?P<unit>시간|일){_JOSA} ?유예",
)
NO_LATE = (
    r"(?:no|remove the|without(?: a| the)?|drop the) late penalt(?:y|ies)|no penalty for late work",
    rf"(?:지각 ?)?감점{_JOSA} ?(?:없이|없음|없애|없어요|빼)",
)

_SAME_PARTS = (
    "project|프로젝트",
    "final project|기말 ?프로젝트",
    "(?:group|team) project|팀 ?프로젝트|팀플",
    "midterm(?: exam)?|mid-term|중간 ?(?:고사|시험)|중간",
    "final(?: exam)?|기말 ?(?:고사|시험)|기말",
    "exams?|시험",
    "tests?",
    "quiz(?:zes)?|퀴즈",
    "attendance|출석|출결",
    "(?:class )?participation|참여도?|태도",
    "presentations?|발표",
    "essays?|에세이",
    "reports?|보고서|레포트|리포트",
    "labs?|실습",
    "portfolio|포트폴리오",
    "수행 ?평가",
)
PARTS = "|".join(_SAME_PARTS)
"""Only these and the assignments' titles take a weight, or “curve 5%” would become a part of the total."""
AVERAGED = r"homework|assignments|weekly (?:work|assignments)|weeks|average|rest|(?:주간 ?)?과제|숙제|나머지"
WEIGHT = (
    rf"(?:give |add )?(?:an? )?{_SHARE}{_OF_TOTAL}(?: (?:for|to|on|from|goes to))? (?:the |an? )?NAME",
    rf"(?:(?:make|weight|count|set|change|add) )?(?:the |an? )?NAME{_WORTH} {_SHARE}{_OF_TOTAL}",
    rf"(?:the |an? )?NAME \({_SHARE}\)",
    rf"NAME(?: ?(?:점수|비중|비율))?{_JOSA} ?{_SHARE}",
    r"(?:no|remove(?: the)?|drop the|without(?: the| a)?) NAME",
    rf"NAME{_JOSA} ?(?:제외|빼|없이|삭제)",
)

_MISSING = rf"(?:missing|unsubmitted|blank|empty)(?: (?:work|submissions?|{_WORK}))?"
_MISSING_KO = rf"(?:미제출|누락|안 ?낸|빈 ?칸|제출하지 않은)(?: ?(?:{_WORK_KO}|자|시))?{_JOSA}"
_NOUGHT = r"(?:an? )?(?:zeroe?s?|0)"
ZERO = (
    rf"(?:(?:count|treat) )?{_MISSING}(?: (?:counts? as|is|are|as|gets?|scores?|=)|:)? {_NOUGHT}",
    rf"{_NOUGHT} for {_MISSING}",
    rf"{_MISSING_KO} ?(?:0|영|빵)점",
)
BLANK = (
    rf"(?:ignore|skip|leave out|(?:don't|do not) count) {_MISSING}(?: as {_NOUGHT})?",
    rf"{_MISSING} (?:(?:is not|isn't|are not|aren't) {_NOUGHT}|(?:is|are) (?:ignored|left out)|(?:doesn't|does not) count)",
    rf"{_MISSING_KO} ?(?:제외|빼|무시)",
)

LETTERS = (
    r"(?:(?:add|give|show|include) )?(?:an? )?(?:letter grades?|letters)(?: too)?",
    rf"(?:학점|등급){_JOSA}(?: ?(?:추가|표시|포함|매겨|부여|넣어))?",
)
NO_LETTERS = (r"(?:no|without|remove(?: the)?) (?:letter grades?|letters)", rf"(?:학점|등급){_JOSA} ?(?:없이|빼|제외)")
_LETTER = r"(?P<letter>[a-f][+-]?)"
BAND = (
    rf"(?:an? )?{_LETTER}(?: (?:from|at|is|starts at|for)|:| ?>?=|는|은)? ?{_N}"
    r"(?: ?%|\+| (?:and up|or (?:more|above))|점? ?(?:이상|부터))?",
    rf"{_N}(?: ?%)?(?:\+| and (?:up|above)| or (?:more|above))? (?:is|gets|for) (?:an? )?{_LETTER}",
    rf"{_N}점? ?(?:이상|부터)(?:은|이면)? ?{_LETTER}",
    rf"(?:otherwise|else|나머지는?) {_LETTER}",
)
_ROUND = r"round(?:ed)?(?: the total)? to "
DECIMALS = (
    rf"(?:{_ROUND})?(?P<n>{_COUNT}) (?:decimal(?: place)?s?|dp)",
    rf"{_ROUND}(?:the nearest |an? )?(?:whole(?: numbers?)?|integers?)|no decimals",
    rf"소수점?(?: ?아래)? ?(?P<n>{_COUNT}) ?(?:째 ?)?자리까지(?: ?(?:반올림|표시))?",
    r"정수로(?: ?반올림)?",
)

_BREAK = re.compile(
    # A comma inside a list of weeks is no break, and nor is a decimal point or comma.
    r"[;\n!]|\.(?!\d)|(?<!\d),|,(?!\d| \d{1,3}(?:$|[,.;](?!\d)|-|~| and | & | to | ?주)| and \d{1,3}(?:$|[,.;](?!\d)))"
)


def clauses(text: str) -> list[str]:
    return [clause for part in _BREAK.split(text) if (clause := part.strip().rstrip("?").strip())]


def count(word: str) -> int:
    return _COUNTS[word] if word in _COUNTS else int(word)


def part_name(name: str) -> str:
    return name[0].upper() + name[1:]


def same_part(one: str, other: str) -> bool:
    """Whatever the language, so that a new weight never makes a second column beside the typed-in scores."""
    one, other = one.casefold(), other.casefold()
    return one == other or any(re.fullmatch(names, one) and re.fullmatch(names, other) for names in _SAME_PARTS)
