"""Words that mean the same in a lesson: English names and their Hangul spellings, everyday words and bookish ones."""

from collections import defaultdict
from functools import cache

from codaro_jupyter.search.terms import is_hangul, stem
from codaro_jupyter.search.wording import is_ending, is_verb_ending

# One idea between two commas. A Korean verb is given by its stems, and "_" stands for a space.
_NAMES = """
    pandas 판다스 팬더스, numpy 넘파이 넘피, polars 폴라스 폴라즈, duckdb 덕디비 덕db, sympy 심파이, scipy 사이파이 싸이파이
    matplotlib 맷플롯립 매트플롯립 맷플로립 맷플롯, seaborn 시본 씨본, plotly 플로틀리 플롯리, altair 알테어 알타이르
    folium 폴리움 폴리엄, sklearn scikit 사이킷런 싸이킷런, statsmodels 스탯츠모델 스탯모델, networkx 네트워크엑스
    pydantic 파이단틱 파이댄틱, playwright 플레이라이트, selenium 셀레니움 셀레늄, requests 리퀘스트, pytest 파이테스트
    beautifulsoup bs4 뷰티풀수프 뷰티풀숲, openpyxl 오픈파이엑셀, xlwings 엑셀윙스 엑셀윙즈, pillow pil 필로우
    opencv cv2 오픈시브이 오픈씨브이 오픈cv, pytorch torch torchvision 파이토치 토치, tensorflow 텐서플로, keras 케라스
    watchdog 워치독, pyautogui 파이오토, fastapi 패스트api, flask 플라스크, django 장고, pickle 피클, pathlib 패스립
    json 제이슨, csv 씨에스브이, pdf 피디에프, sql 에스큐엘, api 에이피아이, qr 큐알, cron 크론, git 깃
    github 깃허브 깃헙, excel xlsx 엑셀 액셀, docx 워드, claude anthropic 클로드, llm 언어모델 챗봇, vba 매크로 macro
    iris 붓꽃 아이리스, titanic 타이타닉, penguin 펭귄, ocr 문자인식 글자인식
    """
_LANGUAGE = """
    variable 변수, constant 상수, string str 문자열 스트링, integer int 정수, float 실수형 소수점 부동소수점, list 리스트
    boolean bool 불리언 불린 참거짓, tuple 튜플, set 집합 세트, dictionary dict 딕셔너리 딕트 사전, key 키
    len length 길이, array 배열 어레이, type 타입 자료형, operator 연산자, remainder modulo 나머지, index 인덱스 인덱싱
    slice 슬라이싱 잘라 자르
    if elif 조건문 분기문, loop 반복문 루프 포문, repeat 반복, function def 함수
    for 반복문, return 반환 리턴 돌려주
    argument parameter 인자 인수 매개변수 파라미터, lambda 람다, scope 스코프 유효범위, global 전역, closure 클로저
    comprehension 컴프리헨션 내포, module 모듈, import 임포트, package library 패키지 라이브러리, comment 주석
    print 출력 프린트 찍어, input 입력, indent indentation 들여쓰기, class 클래스, object instance 객체 인스턴스 오브젝트
    method 메서드 메소드, dunder 특수메서드 매직메서드 매직메소드 던더, attribute property 속성 프로퍼티, inheritance 상속
    dataclass 데이터클래스, metaclass 메타클래스, descriptor 디스크립터, abstract 추상, enum 열거형, decorator 데코레이터 장식자
    generator yield 제너레이터 제네레이터, iterator 이터레이터 반복자, recursion recursive 재귀, typing 타입힌트 타입힌팅
    error exception 에러 오류 예외, debug 디버깅 디버그 버그, test 테스트, unittest 단위테스트 유닛테스트, mock 모킹
    context_manager contextlib 컨텍스트매니저, async asyncio await 비동기, coroutine 코루틴, memory 메모리, cache 캐시 캐싱
    thread concurrency 스레드 쓰레드 동시성 병렬 동시에, algorithm 알고리즘, dynamic_programming 동적프로그래밍 동적계획법
    stack 스택, queue 큐, tree 트리, pattern 패턴, regex regular_expression 정규식 정규표현식, random 랜덤 난수 무작위
    math 수학, date datetime 날짜, time 시간 시각, log logging 로그 로깅, hash hashlib 해시 해쉬, encoding 인코딩
    serialize 직렬화, argparse 명령행 명령줄 커맨드라인, terminal shell 터미널 셸 쉘 콘솔, command 명령 커맨드
    process subprocess 프로세스, environment_variable 환경변수, timeout 타임아웃 시간초과 시간제한, commit 커밋, branch 브랜치
    """
_THINGS = """
    file 파일, folder directory 폴더 디렉터리 디렉토리, path 경로, temporary tempfile 임시, backup 백업, zip zipfile 압축
    text 텍스트 글자, word 단어 낱말, number 숫자, name 이름, value 값, size 크기 용량 사이즈, format 형식 포맷 서식
    table 표 테이블, row 행, column 열 컬럼 칼럼, cell 셀 칸, sheet 시트, workbook 워크북 통합문서, formula 수식
    dataframe 데이터프레임, missing nan 결측 누락 빈값, outlier 이상치, duplicate 중복 똑같, pivot 피벗 피봇
    query 쿼리 질의, subquery 서브쿼리, window 윈도우 윈도, database db 데이터베이스 디비, schema 스키마, field 필드
    chart plot graph 차트 그래프 플롯 시각화 도표, bar 막대, scatter 산점도 산포도, histogram 히스토그램, heatmap 히트맵
    boxplot 박스플롯 상자그림, axis 축, legend 범례, dashboard 대시보드 대쉬보드, interactive 인터랙티브 상호작용 대화형
    map 지도, marker 마커 핀, shape polygon 도형 다각형, layer 레이어, color colour 색 색상 색깔 컬러, font 폰트 글꼴
    mean average 평균, sum total 합계 총합, distribution 분포, correlation 상관, statistics 통계, probability 확률
    time_series 시계열, trend 추세 추이 흐름, matrix 행렬, equation 방정식, derivative 미분 도함수, integral 적분
    regression 회귀, classification 분류, cluster 군집 클러스터 세분화, overfit 과적합 오버피팅, accuracy 정확도, model 모델
    machine_learning ml 머신러닝 기계학습, deep_learning 딥러닝 신경망, transfer_learning 전이학습, embedding 임베딩
    pipeline 파이프라인, network 네트워크, node 노드, edge 에지 엣지 간선, community 커뮤니티, centrality 중심성
    image photo picture 이미지 사진 그림, video 비디오 영상 동영상, pixel 픽셀 화소, contour 컨투어 윤곽 외곽선
    grayscale 흑백 그레이스케일, blur 블러 흐리 흐릿, threshold 이진화 임계값, brightness 밝기 밝게 어두, noise 잡음 노이즈
    segmentation 세그멘테이션, pose 포즈 자세, face 얼굴, 객체 물체 사물, watermark 워터마크, thumbnail 썸네일 섬네일
    screenshot capture 스크린샷 캡처 캡쳐, screen 화면, mouse 마우스, keyboard 키보드 타이핑, clipboard 클립보드
    browser 브라우저, form 폼 양식, login 로그인, password 비밀번호 암호, credential 자격증명, url link 링크 하이퍼링크
    request 요청, response 응답 답변, email mail 이메일 메일, attachment 첨부, recipient 수신자 받는사람, template 템플릿
    report 보고서 리포트 레포트, document 문서, header 머리말 머리글 헤더, footer 꼬리말 바닥글, invoice 청구서 인보이스
    prompt 프롬프트, token 토큰, stream 스트리밍 스트림, tool 도구 툴, cost 비용 요금, config settings 설정
    price 가격, 집값 주택가격 부동산, 주가 주식, sales 매출 판매, customer 고객 손님, 기온 온도, weather 날씨 기상
    국가 나라, 체중 몸무게, 레스토랑 식당 음식점, 항공 비행기, 평점 별점, 전화번호 휴대폰 핸드폰 연락처, 공휴일 휴일
    """
_DOINGS = """
    merge join concat 병합 결합 조인 합치 합쳐 합칠 합친 취합, split 분할 분리 나누 나눠 나눌 나뉜 쪼개
    delete remove 삭제 제거 지우 지워 지울 없애, add append insert 추가 삽입 넣 넣기, copy 복사 복제, move 이동 옮기 옮겨 옮길 움직
    convert change 변환 변경 바꾸 바꿔 바꿀 바뀌, replace 치환, edit update 수정 편집 고치 고쳐, rename 이름변경
    extract 추출 뽑 뽑기 꺼내 빼내, find search 검색 탐색 찾 찾기 뒤져, detect 검출 탐지 감지, recognize 인식 알아보
    create 생성 만들 만드, read load 읽 읽기 불러오 불러와 로드 로딩, write 쓰기 작성, save 저장, open 열기 여는 열어
    sort 정렬 순서대로, filter 필터 걸러 거르 골라, group groupby 그룹 집계 묶, count 개수 세기 빈도, compare 비교
    calculate 계산 연산 구하, reverse 뒤집 거꾸로 역순, round 반올림, clean 정제 정리 전처리 치우, validate 검증 검사 유효성
    predict forecast 예측 예상 전망, optimize 최적화 빠르게 속도, interpolate 보간, fit 피팅, draw 그리기 그리 그려 그릴
    send 발송 전송 보내 보낼, receive 수신 받기 받은 받아, download 다운로드 내려받, call 호출 부르, notify alert 알림
    scrape crawl 크롤링 스크래핑 긁, parse 파싱, click 클릭 누르 눌러, wait 대기 기다리 기다려 기다림, retry 재시도 다시시도
    schedule 스케줄 스케쥴 예약 주기 정기, watch monitor 감시 모니터링 지켜보, track 추적 트래커 트래킹, sync 동기화
    run execute 실행 돌리 돌려, kill terminate 종료 죽이 끝내, resume 재개 이어서, install 설치 깔, encrypt 암호화 비밀번호
    mask 마스킹 모자이크 가리 가려 숨기, rotate 회전, resize 리사이즈 크기조절, adjust 조절 조정, similar 유사 비슷 닮은
    intro 소개 입문 기초 기본 처음, advanced 고급 심화 깊이 깊게, 다중 다수 여러, 대용량 큰, 월간 월별 매달 매월 달마다, 주간 매주
    """
_LONGEST = 10


def _key(word: str) -> str:
    return word if is_hangul(word[-1]) else stem(word)


@cache
def _alike() -> dict[str, list[str]]:
    alike: dict[str, list[str]] = defaultdict(list)
    for idea in ",".join([_NAMES, _LANGUAGE, _THINGS, _DOINGS]).replace("\n", ",").split(","):
        for word in idea.split():
            alike[_key(word.replace("_", ""))] += [other.replace("_", " ") for other in idea.split()]
    return dict(alike)


def same_as(word: str) -> list[str]:
    """The other words for this one, or for the parts of a Korean one."""
    alike = _alike()
    if not is_hangul(word[-1]):
        return alike.get(_key(word), [])
    found, at = [], 0
    while at < len(word):
        size = next(
            (size for size in range(_LONGEST, 1, -1) if len(word) >= at + size and word[at : at + size] in alike), 0
        )
        found += alike.get(word[at : at + size], [])
        # What starts at the second syllable is part of another word: 블로그 is no 로그.
        at += size or (1 if at else 2)
    is_one_syllable = is_ending(word[1:]) or is_verb_ending(word[1:])
    return found or (alike.get(word[0], []) if is_one_syllable else [])


def same_as_both(first: str, second: str) -> list[str]:
    """The same for two words that are one name, however it is spaced: "타입 힌트", "machine learning"."""
    both = _key(first + second)
    ends = range(len(both), len(first), -1) if is_hangul(both[-1]) else [len(both)]
    return next((_alike()[both[:end]] for end in ends if both[:end] in _alike()), [])
