meta:
  title: 예외 처리로 오류 다루기
  keywords: [예외 처리, 오류 처리, 에러 처리, try except, 예외 발생, raise, finally, 사용자 정의 예외, 입력값 검증, 프로그램이 멈춰요]
