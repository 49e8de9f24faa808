meta:
  title: SQL 그룹과 조인
  keywords: [SQL 조인, 테이블 합치기, JOIN, LEFT JOIN, GROUP BY, HAVING, 집계 함수, 그룹별 합계, 개수 세기, 외래 키]
