meta:
  title: 클래스와 객체
  keywords: [클래스, 객체, 객체지향 프로그래밍, 인스턴스, 메서드, 속성, 생성자, self, __init__, 클래스 만들기]
