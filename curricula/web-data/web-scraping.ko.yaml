meta:
  title: 웹 페이지 스크래핑
  keywords: [웹 스크래핑, 웹 크롤링, 크롤러, 뷰티풀수프, BeautifulSoup, HTML 파싱, CSS 선택자, 링크 추출, 표 가져오기, 웹사이트 데이터 수집]
