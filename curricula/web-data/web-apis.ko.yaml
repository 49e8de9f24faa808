meta:
  title: 웹 API로 데이터 가져오기
  keywords: [웹 API, API 호출, REST API, requests, HTTP 요청, JSON 파싱, 상태 코드, 쿼리 파라미터, 페이지네이션, 인터넷에서 데이터 가져오기, 오픈 API]
