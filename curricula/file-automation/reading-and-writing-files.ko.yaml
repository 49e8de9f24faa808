meta:
  title: 파일 읽고 쓰기
  keywords: [파일 읽기, 파일 쓰기, 파일 입출력, 텍스트 파일, 파일에 저장하기, 한 줄씩 읽기, 이어 쓰기, CSV 파일, JSON 파일, 인코딩, with open]
