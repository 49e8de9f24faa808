"""From the words of a question to those of the manual, which is in English."""

from codaro_jupyter.search.terms import is_hangul, stem

_SCREEN = """
    screen view page tab panel pane sidebar window place for of in use used using work works see seeing look looking
    show shows shown showing mean means explain help tell now next supposed purpose get going happening current
    """
SCREEN_WORDS = frozenset(_SCREEN.split())
"""A question with no other words is about wherever the user is."""

# Each line is one idea: the English words for it, then the Korean ones.
_IDEAS = """
    screen 화면 페이지
    lesson 레슨 수업 강의
    exercise problem 문제 연습
    hint clue stuck 힌트 막혔 막히
    solution answer 정답 해답 풀이
    verdict result 판정 결과
    check 검사 확인 채점
    grade mark score 점수 성적
    gradebook 성적표
    submit submission hand 제출
    assignment homework 과제 숙제
    progress 진도 진행
    mastery 숙달 숙련
    review revise 복습
    plan path 계획
    schedule calendar timetable 일정 시간표 캘린더
    goal 목표
    search find 검색 찾
    library catalog 라이브러리 목록
    chat conversation 채팅
    conversation chat 대화
    notebook 노트북
    cell 셀
    markdown 마크다운
    asterisk star 별표
    number 숫자 번호
    forget disappear gone lost vanish 사라 날아 날라
    variable 변수
    connect 연결 연동
    free pay 무료 공짜 유료 돈
    kernel 커널
    package 패키지
    install setup 설치
    settings configure preferences options 설정
    key token 키
    model provider llm ai 모델 인공지능
    claude anthropic 클로드
    usage cost spend price 사용량 비용 요금
    limit budget cap 한도 제한 예산
    privacy private leave sent 개인정보 프라이버시 전송
    language korean english 언어 한국어 영어
    author write create 작성 저작 만들 만드
    import convert 가져오 변환
    export download 내보내
    verify prove validate 검증
    reset 초기화 리셋
    restart reopen 재시작 껐다
    undo revert accident 되돌리 되돌려 복구 살리 취소
    stop cancel interrupt 중지 멈추 멈춰 중단
    delete remove erase 삭제 지우 지웠 지워
    save store kept 저장
    data 데이터
    record 기록
    folder directory 폴더
    file 파일
    class classroom course 학급 클래스
    student learner pupil 학생 학습자
    teacher instructor 교사 선생 강사
    join enrol enroll 참여 가입
    error fail broken 오류 에러 실패
    timeout slow 초과 느려
    sandbox safe secure 샌드박스 안전 보안
    keyboard 키보드
    shortcut hotkey 단축키
    theme dark 테마 다크
    command cli terminal 명령 터미널
    task automation recipe 자동화 작업
    predict prediction 예측
    misconception mistake 오개념 실수
    offline internet 오프라인 인터넷
    add 추가
    change switch 변경 바꾸 바꿔
    open 열기 열어 여는
    run execute 실행
    start begin 시작
    """
_GROUPS = [line.split() for line in _IDEAS.strip().splitlines()]
_ENGLISH = {word: group[0] for group in _GROUPS for word in group if is_hangul(word)}
_ALIKE = {stem(word): [other for other in group if not is_hangul(other)] for group in _GROUPS for word in group}


def in_english(words: list[str]) -> list[str]:
    """Each Korean word as the English for what it starts with, or not at all."""
    english = []
    for word in words:
        starts = (word[:end] for end in range(min(len(word), 6), 0, -1))
        english += [_ENGLISH[start] for start in starts if start in _ENGLISH][:1] if is_hangul(word) else [word]
    return english


def synonyms(word: str) -> list[str]:
    return _ALIKE.get(stem(word), [])
