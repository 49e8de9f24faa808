meta:
  title: '프로젝트: 서버 로그 보고서'
  keywords: [로그 분석, 로그 파싱, 서버 로그, 날짜 처리, 시간 계산, 날짜 형식 변환, datetime, 빈도 세기, Counter, 오류 집계, 보고서 만들기]
