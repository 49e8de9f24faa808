"""What kind of request a message is, in English or Korean. No model is asked."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from codaro_jupyter.automation.timing import schedule_in
from codaro_jupyter.automation.wishes import kind_of

Kind = Literal["question", "learning", "cell", "automation"]
Topic = Literal[
    "solution",
    "hint",
    "check",
    "failure",
    "explain",
    "variable",
    "run",
    "edit",
    "next",
    "progress",
    "review",
    "placement",
    "guide",
    "greeting",
    "thanks",
    "okay",
    "goodbye",
    "teacher",
    "discouraged",
    "commission",
    "cancel",
    "other",
]


@dataclass(frozen=True)
class Intent:
    kind: Kind
    topic: Topic = "other"


def says(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


_HERE = r"\b(this|my|that|these|the (last|above|current|selected|first|next))\b"
CANCEL = (
    r"^\W*(cancel|never ?mind|forget (it|that|about it)|stop|no thanks?|not now)\b\W*(that|it|please)?\W*$|"
    r"^\W*(취소|그만|됐어|안 ?할래|관둘)"
)
GO_ON = (
    r"^\W*((ok(ay)?|yes|sure|fine|just|please|let'?s)\W+)*(go( on| ahead)?|proceed|continue|start|begin|ok(ay)?|yes|sure|"
    r"whatever|you (choose|decide|pick)|(it )?does ?n.t matter|up to you|anything|use the defaults?|"
    r"sounds good)( (now|please|with that|is fine))?\W*$|"
    r"^\W*(그냥|그대로|바로|네|응)?\W*(진행|시작|계속|알아서|아무거나|상관 ?없)[가-힣 ]{0,8}\W*$|^\W*(네|예|응|좋아요?)\W*$"
)
_LEARNING = (
    r"\b(teach|learn(ing)?|study|lessons?|tutorial|course|curriculum|practi[cs]e|master|brush up|get (started|better|good)|"
    r"introduc(e|tion)|getting started|new to|study plan|"
    r"learning path)\b|배우|배워|배울|가르[쳐치]|공부|학습|레슨|강의|수업|커리큘럼|입문|익히|연습하"
)
_AUTOMATION = (
    r"\b(automate|automatically|every (day|morning|night|week|hour|month|\d+ \w+|\w+day)|daily|hourly|on a schedule)\b|"
    r"자동화|자동으로|매일|매주|매시간"
)
_QUESTION = (
    r"^\W*((so|and|but|ok(ay)?|hey|hi|wait|um+)\W+)*"
    r"(what|why|how|when|where|which|who|is|are|does|do|can|could|should|explain|define)\b|difference between|"
    r"\bdon'?t (get|understand) \w|\w vs\.? \w|이해가? 안|"
    r"\?\s*$|뭐|무엇|"
    r"무슨|어떻게|왜|차이|나요|까요|인가|설명|뭔[가지데]|뭘|어디[서에]|[는은] ?법\W*$|려면\W*$"
)
_PRODUCT = (
    r"\b(this (screen|view|panel|tab|page|app|tool)|the manual|sidebar|codaro|(claude|anthropic|my) (api )?key|privacy|"
    r"claude|ollama|sandbox|nbgrader|otter|canvas|moodle|jupyter ?hub|the \w+ (button|view)|conversations?|verdicts?|"
    r"my (record|progress|class|tasks?)|(delete|erase) (all )?my data|join a class|which model (is|are|do) (used|you)|"
    r"(my|which|the) (students|learners)|"
    r"my (data|work|code|answers?) (be )?(stored|kept|saved|sent|leave|go)|"
    r"(my|study) schedule|study day|mastery|placement|gradebook|roster|submissions?|dry.run|misconceptions?)\b|"
    r"\b(offline|unchecked|unattempted|shortcuts?|hotkeys?|dark (mode|theme)|my level|mutants?|confirm cards?|"
    r"(to|in|speak) (korean|english)|(is|are) (this|it|you) free(?! of)|(does|will) (this|it) cost|have to pay)\b|"
    r"오프라인|인터넷 없|단축키|무료|유료|공짜|진도|(한국어|영어)로|(모델|클로드|AI).{0,3}(연결|연동|켜)|"
    r"이 ?화면|설명서|사이드바|사용량|개인 ?정보|코다로|샌드박스|대화|숙련도|"
    r"성적표|제출|오개념|명단|(내|제) (데이터|기록|코드)[은는가이] 어디"
)
_JUPYTER = (
    r"\b(kernels?|markdown|jupyter\w*)\b|\[\*\]|\bsave (my |the |this )?(work|notebook|progress)|\bauto-?save|"
    r"\b(run(ning|s)?|go(es|ing)) (on )?forever|\binstall(ing)? (a |an |new )*(packages?|librar)|"
    r"\b(an?|the|my|new) (new |answer )?(cells?|notebook)\b.*\b(back|accident|mistake|gone|disappeared)|"
    r"\b(run|stop|add|insert|delete|remove|move|next to|beside) (an?|the) (new )?cells?\b|"
    r"커널|마크다운|주피터|노트북.{0,8}(저장|껐|끄|닫|사라|날아)|^\W*(자동 ?)?저장|(패키지|라이브러리).{0,4}설치|"
    r"(?<![가-힣])셀[을이은]? ?(옆|앞|실행|추가|삭제|지[우웠]|복구|이동|옮기|멈)"
)
_OTHER_CELLS = r"excel|sheet|workbook|kernel density|엑셀|시트|커널 밀도"
_TROUBLE = r"\b(deleted|lost|gone|died|dead|disappeared|forever|won'?t|can'?t)\b|사라|없어[져졌]|날아|죽었|지웠|안 ?[돼되멈끝]|알려"
"""Says as much as a question does: "my kernel died"."""
_PRODUCT_OR_PYTHON = r"\b(settings?|usage|tokens?|providers?|keys?|model|\w+ view)\b|설정|토큰|모델|(?<![가-힣])키"
"""Counts only where the question names nothing that is taught."""
_PARTS = (
    r"\b(lessons?|exercises?|hints?|the solutions?|reviews?|answer cell|"
    r"the teacher|(put|paste|enter|add|set)\b.*\bapi key)\b|"
    r"레슨|힌트|정답|복습|채점|연습 ?문제|선생님|api ?키"
)
_HOW_IT_WORKS = (
    r"\b(how (do|does|can|are|is|many)|when|where|are there|can i (add|write|make|import))\b|어떻게|언제|어디"
)
"""With one of `_PARTS`: "How do I get a hint?" asks how, and "Can I get a hint?" asks for one."""

_COMMISSION = (
    r"^\W*(please |can you |could you )?(make|build|write|create|code) (me |us )?an? .{0,30}\b(game|app|website|program|script|bot)\b|"
    r"(게임|앱|사이트|프로그램|코드|봇).{0,6}(만들어|짜|작성해) ?[줘주]"
)
ERROR_MESSAGES = {
    "SyntaxError": "invalid syntax|was never closed|unterminated string",
    "IndentationError": "unexpected indent|expected an indented block",
    "IndexError": "index out of range",
    "NameError": "name '?\\w+'? is not defined",
    "ModuleNotFoundError": "No module named",
    "ZeroDivisionError": "division by zero",
    "TypeError": "can only concatenate|unsupported operand|object is not (callable|subscriptable|iterable)",
}
"""What people quote of an error when they leave out its name."""
_QUOTED_ERROR = "|".join([r"(?-i:[A-Z][A-Za-z]+Error)", *ERROR_MESSAGES.values()])

_CELL_TOPICS: list[tuple[Topic, str]] = [
    (
        "solution",
        r"\b(show|give|tell|reveal|see|want|need|what('s| is))\b.{0,20}\b(the|a|full|its) (full |whole |correct |"
        r"right |model )?(solution|answer)\b|"
        r"\b(solve|do|finish|write) (it|this|the exercise)( one| exercise)? for me\b|"
        r"^\W*solution\W*$|(정답|해답|모범 ?답안|(?<![가-힣])답).{0,6}(보여|알려|뭐|줘)|대신 ?풀어",
    ),
    (
        "hint",
        rf"\b((?<!type )hints?|clue|nudge|stuck)\b|\bhelp\b.*({_HERE} (exercise|one|task|problem|cell|code|answer)|"
        r"with this\W*$)|^\W*help( me)?( please)?\W*$|"
        r"\b(don'?t|do not) (get|understand)( (it|this|that|the (exercise|question|task)))?\W*$|\btoo (hard|difficult)\b|"
        r"^\W*(i'?m|i am) (so |totally )?(lost|confused)\W*$|\bwhat (am i|are we) (supposed|meant) to do|"
        r"\bdon'?t know (how|where|what) to (start|begin|do)|"
        r"힌트|막혔|도와 ?[줘주]|모르겠|^\W*(이거 |이 문제 )?(너무 |좀 |진짜 )?어[렵려]\w*\W*[ㅠㅜ]*$",
    ),
    (
        "failure",
        rf"\bwhy\b.*\b(fail|wrong|crash|break|broke|not work|n't work)|{_HERE} (error|traceback|exception|bug)|"
        r"\bwhat('s| is| went) wrong\b|"
        rf"\b(doesn'?t|does not|isn'?t|not|won'?t) ((this|it|that|my code) )?(work|run|pass)|\b(debug|fix) ({_HERE}|it)|"
        rf"\b(got|get|getting) (an? |this )?\w*error|\bwhat (did|am) i do(ing)? wrong|\bthe error\b|"
        r"\bred (text|box|message|stuff|writing)|\b(nothing|no output) (happens|prints|shows|comes|appears)|\bno output\b|"
        r"\bcheck (fails|failed|says)|빨간 ?(글|줄|메|창)|(아무것도|출력이|결과가) 안 ?(나|떠|뜨)|"
        r"왜.*(안 ?[돼되]|실패|틀|오류|에러)|(오류|에러)[가는를]? ?(나|났|떠|떴|뜨|발생|설명)|이 (오류|에러)|고쳐|뭐가 (틀|잘못|문제)",
    ),
    (
        "check",
        rf"\b(check|grade|mark|test|verify) ({_HERE}|it)|"
        rf"\b(is|was) ({_HERE}|it)( answer| code| solution)? (right|correct|ok|okay|good)\b|\bdid i (get|pass)|"
        r"^\W*check\W*$|"
        r"(답|코드|풀이|문제).{0,6}(확인|채점|검사|맞)|채점해|맞았|맞나요",
    ),
    (
        "variable",
        r"\bwhat('s| is| are)? (stored )?(in|inside)\b|\b(value|contents?|type|shape) of (`|the variable|my|this)|"
        r"\b(value|contents?) of \w+\W*$|\bwhat does \S+ (hold|contain)|"
        rf"\b(show|list|what)( me| are)? (my|the|all) variables|\bwhat variables\b|{_HERE} variable|"
        rf"변수.{{0,8}}(들어|값|목록|보여)|[A-Za-z_`]\w*`? ?(에|안에)는? ?(뭐|무엇|어떤)|[A-Za-z_]\w*`?의? 값",
    ),
    (
        "run",
        rf"^\W*(please |can you |could you )?(re-?)?(run|execute) ({_HERE}|it|the cell|cell)|"
        rf"(셀|코드|이거).{{0,12}}(실행해|돌려)|^\W*실행해",
    ),
    (
        "edit",
        r"\b(add|insert|write|put|delete|remove|change|rewrite|refactor|make|create|give me)\b.{0,30}\b(cells?|"
        r"quiz|card|(another|extra|more|an?) (exercise|example))\b|"
        r"(셀|퀴즈|카드|연습 ?문제).{0,10}(추가|넣어|삭제|지워|바꿔|만들어|내 ?줘)",
    ),
    (
        "explain",
        rf"\b(explain|understand|walk me through|what does|what is|how does)\b.*({_HERE} (cell|code|line|example|"
        r"snippet|function|exercise|loop)|\bthe (example|snippet)( above| below| do)?\W*$|\b(this|it)( do| mean| work)?\W*$)|"
        r"(이|위|내|제) ?(셀|코드|예제|줄|거|것).{0,12}(설명|무슨|뭐|이해|어떻게)|\bline by line\b|한 ?줄씩.{0,6}(설명|풀어|알려)",
    ),
]
_ASIDES: list[tuple[Topic, str]] = [
    ("cancel", CANCEL),
    (
        "review",
        r"^\W*((start|do|open|let'?s|time to) )?(my |today'?s |a )*reviews?( me| now| please| time)?\W*$|"
        r"\b(let'?s|can we|can i|want to) (review|revise|go over)\b.*\b(what|yesterday|last)|^\W*(오늘 ?)?복습[가-힣 ]{0,8}\W*$",
    ),
    (
        "placement",
        r"\b(take|start|give me|do) (a|the) placement|^\W*placement|\b(test|assess) my level|skip ahead|\btoo easy\b|"
        r"^\W*(quiz|test) me\W*$|(레벨|배치|실력) ?테스트|너무 (쉬[워운]|쉽)",
    ),
    (
        "greeting",
        r"^\W*((hi|hello|hey|yo|good (morning|afternoon|evening)|how are you( doing| today)?|there|teacher|"
        r"안녕(하세요|하십니까)?|하이|ㅎㅇ|반가\w+|반갑\w+|선생님)\W*)+$",
    ),
    (
        "thanks",
        r"^\W*(ok(ay)?\W+)?(thanks?( you)?( so much| a lot)?|thx|ty|great|cool|got it|고마워\w*|고맙\w*|감사\w*|ㄱㅅ)[\Wㅋㅎ]*$",
    ),
    ("okay", r"^\W*(ok(ay)?|k|i see|alright|makes sense|nice|ㅇㅋ|ㅇㅇ|넵|네|아하|알겠\w+|이해했\w+)[\Wㅋㅎ]*$"),
    (
        "goodbye",
        r"^\W*((good ?)?bye|see (you|ya)|good ?night)\b|\b(done|enough|all) for (today|now)\b|여기까지|안녕히|잘 ?있어|내일 (봐|할|하)",
    ),
    (
        "teacher",
        r"\b(who|what|how old) are you\W*$|\bwhat (else )?(can|do) you (do|help)|\byour name\b|"
        r"\bare you (an? )?(real|human|person|ai|bot|robot|chat ?gpt|gpt|llm)\b|"
        r"^\W*(너|넌|너는|당신은?)? ?(누구|정체)|^\W*(너|넌|너는) .{0,8}(뭐|사람|ai|gpt)|(뭘|뭐|무엇을) (도와|해 ?)?[줄할] 수 있",
    ),
    (
        "discouraged",
        r"\b(i give up|i quit|giving up|i'?m (so |too |just )*(stupid|dumb|bad at this|hopeless|frustrated|tired)|i hate (this|python)|"
        r"nothing works|i('ll| will) never|i can'?t do (this|it)|you('re| are) (so )?(useless|stupid|no help)|this sucks)\b|"
        r"^\W*(u+gh+|a+rgh+)\W*$|포기|짜증|못 ?하겠|못 ?해 ?먹|소질이? 없|바보|멍청|쓸모 ?없|하기 싫|^\W*(너무 )?힘들\w*\W*$",
    ),
    (
        "next",
        r"^\W*(continue|next|resume|keep going)( lesson| one)?\W*$|"
        r"\b(next lesson|what('s| is)? next|where i left off|should i (do|learn|study) (next|now))\b|"
        r"\b(now what|what now)\W*$|^\W*where (should|do) i (start|begin)\W*$|^\W*(뭐|어디서?)부터|^\W*다 (풀었|했|끝냈)|"
        r"^\W*(계속|다음|이어서)[가-힣 ]{0,6}\W*$|다음 (레슨|수업|단계)|다음에?는? 뭐",
    ),
    (
        "progress",
        r"\bhow am i doing\b|\b(show|see|check|what('s| is)|(how|where)('s| is))( me)? my (progress|mastery)\b|"
        r"\bwhat (do i know|have i learn)|\bmy weak|(진도|실력|약점).{0,6}(어때|보여|알려|뭐|어디|확인)|"
        r"\bhow (much|many \w+)( is| are| do i have)? left\b|\bhow long will (this|it) take|얼마나 (남았|했|걸려)",
    ),
]


def is_question(text: str) -> bool:
    return says(_QUESTION, text)


def _is_a_chore(text: str, *, asks: bool) -> bool:
    """ "Can you back up my notes?" asks for the work. "How do I back up a folder?" asks how."""
    politely = says(
        r"(^\W*|[,.] )(can|could|would|will) you (?!tell|show|explain)|^whenever\b|[줄주](래|실|시겠)", text
    )
    about_code = says(
        r"\b(learn(ing)?|study|tutorial|lessons? (on|about)|how to|exercise|hint|cell|my (code|answer))\b|"
        r"배우|배워|공부|방법|[는을] 법|셀(?<!엑셀)|힌트",
        text,
    )
    return (
        (politely or not asks) and not about_code and kind_of(text, surely_a_chore=bool(schedule_in(text))) is not None
    )


def _is_about_the_product(text: str, names_a_subject: bool, only_the_manual_has: Callable[[str], bool]) -> bool:
    """The one place where the manual is chosen over the lessons, for every provider."""
    asks = is_question(text)
    if (asks or says(_TROUBLE, text)) and says(_JUPYTER, text) and not says(_OTHER_CELLS, text):
        return not says(r"^\W*(can|could|will) you\b|해 ?[줘주]", text)
    if not (asks or says("알려", text)):
        return False
    if says(_PRODUCT, text):
        return True
    if says(_PRODUCT_OR_PYTHON, text) and not names_a_subject and not says(_HERE + " (cell|code|line|error)", text):
        return True
    about_this_work = says(r"\b(this|that) (one|exercise|lesson|hint)|\bsolve\b|이 (문제|연습|레슨)|풀어", text)
    if about_this_work or says(r"\blessons? (on|about|for)\b|\blearn\b|배[우워울]", text):
        return False
    if says(_PARTS, text) and says(_HOW_IT_WORKS, text):
        return True
    asks_for_help = says(_QUOTED_ERROR, text) or any(says(pattern, text) for _topic, pattern in _CELL_TOPICS)
    return not (asks_for_help or _is_a_chore(text, asks=asks)) and only_the_manual_has(text)


def classify(
    text: str, *, names_a_subject: bool, only_the_manual_has: Callable[[str], bool] = lambda _text: False
) -> Intent:
    """`names_a_subject` says that the text is about something in the library, which makes a bare wish a goal."""
    text = re.sub(r"```.*?```", " ", text, flags=re.DOTALL).replace("’", "'")[:2000]
    text = re.sub(r"(?i)\b(what|how|where|who)s\b", r"\1's", text)
    wants_teaching = says(
        r"\b(teach me|(want|like|love|need|help me|trying) (to )?(learn|study))\b|배우고|이해하고 ?싶|익히고|배울래|가르쳐|공부하고",
        text,
    )
    for topic, pattern in _ASIDES:
        # A longer complaint, like "I'm tired of pasting these sheets together", says what to learn.
        if says(pattern, text) and not (
            topic in ("discouraged", "goodbye") and (wants_teaching or (names_a_subject and len(text.split()) > 6))
        ):
            return Intent("question", topic)
    asks = is_question(text)
    if not wants_teaching and _is_about_the_product(text, names_a_subject, only_the_manual_has):
        return Intent("question", "guide")
    if _is_a_chore(text, asks=asks) and not wants_teaching:
        return Intent("automation")
    if says(_QUOTED_ERROR, text) and not wants_teaching and not says(r"\b(catch|raise|handle|except)\b|잡|처리", text):
        return Intent("cell", "failure")
    for topic, pattern in _CELL_TOPICS:
        if says(pattern, text) and not wants_teaching and not (topic == "edit" and says(_OTHER_CELLS, text)):
            return Intent("cell", topic)
    about_this_lesson = says(rf"{_HERE} (lesson|course)|\bmachine learning\b.*\?|이 레슨", text) and not wants_teaching
    if says(_LEARNING, text) and not about_this_lesson and not says(r"^\W*what (is|are|does)\b", text):
        return Intent("learning")
    if says(_AUTOMATION, text) and not says(r"^\W*(what|why)\b", text):
        return Intent("automation")
    if says(_COMMISSION, text) and (not names_a_subject or says(r"\b(game|app|website)\b|게임|앱|사이트", text)):
        return Intent("question", "commission")
    wishes = says(r"\b(want|need|wish|like to|tired of|sick of|every|less)\b|싶", text)
    points_at_something = not wishes and says(r"\b(this|it|that)\b|이거|(?<![가-힣])이 ", text)
    return Intent("learning" if names_a_subject and not asks and not points_at_something else "question")
