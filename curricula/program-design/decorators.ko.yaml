meta:
  title: 데코레이터
  keywords: [데코레이터, 장식자, 래퍼 함수, 클로저, 고차 함수, 함수 감싸기, 가변 인자, 캐싱, 메모이제이션, functools wraps]
