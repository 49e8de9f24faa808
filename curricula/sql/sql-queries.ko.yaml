meta:
  title: SQL로 데이터 조회하기
  keywords: [SQL, SQL 기초, 데이터베이스, SQLite, 쿼리, 데이터 조회, SELECT 문, WHERE 조건, 정렬, 중복 제거, NULL 처리]
