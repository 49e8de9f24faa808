misconceptions:
  - id: init-returns-self
    title: __init__ must return self
    outcomes: [design.classes]
    explanation: >-
      `__init__` only fills in an object that Python has already made, and Python hands that object to the caller.
      Returning anything from `__init__`, even `self`, is an error.
    ko:
      title: __init__은 self를 돌려줘야 한다
      explanation: '`__init__`은 파이썬이 이미 만든 객체를 채울 뿐이고, 그 객체는 파이썬이 돌려줘요. `__init__`에서 무엇이든 돌려주면 `self`라도 오류예요.'
    detect:
      - detector: init-returns-self
        weight: 8
    contrast: |
      class Returning:
          def __init__(self):
              return self
      class Plain:
          def __init__(self):
              self.ready = True
      try:
          Returning()
      except TypeError as error:
          print("wrong:", error)
      print("right:", Plain().ready)
    repair:
      exercise:
        prompt: Make it possible to create a `Dog`.
        starterCode: |
          class Dog:
              def __init__(self, name):
                  self.name = name
                  return self
        solution: |
          class Dog:
              def __init__(self, name):
                  self.name = name
        hints:
          - What does the error say `__init__` should return?
          - Setting the attributes is all that it has to do.
          - An `__init__` can be the single line `self.size = size`.
      check:
        type: cases
        cases:
          - call: Dog("Rex").name
            expected: "'Rex'"
          - call: Dog("Fen").name
            expected: "'Fen'"
    examples:
      match:
        - |
          class Dog:
              def __init__(self, name):
                  self.name = name.title()
                  return self
      noMatch:
        - |
          class Dog:
              def __init__(self, name):
                  self.name = name[0]
              def itself(self):
                  return self

  - id: init-creates-object
    title: __init__ must create a new object and return it
    outcomes: [design.classes]
    explanation: >-
      By the time `__init__` runs, the new object exists: it is `self`. Put the attributes on `self`. There is no
      other object to make, and nothing to return.
    ko:
      title: __init__은 새 객체를 만들어 돌려줘야 한다
      explanation: '`__init__`이 실행될 때 새 객체는 이미 `self`로 존재해요. 속성은 `self`에 넣으세요. 따로 만들 객체도, 돌려줄 것도 없어요.'
    detect:
      - detector: init-returns-object
        weight: 8.2
    contrast: |
      class Making:
          def __init__(self):
              return {"size": 1}
      class Filling:
          def __init__(self):
              self.size = 1
      try:
          Making()
      except TypeError as error:
          print("wrong:", error)
      print("right:", Filling().size)
    repair:
      exercise:
        prompt: Make it possible to create a `Dog` with a name.
        starterCode: |
          class Dog:
              def __init__(self, name):
                  dog = object()
                  dog.name = name
                  return dog
        solution: |
          class Dog:
              def __init__(self, name):
                  self.name = name
        hints:
          - Which parameter is the new dog?
          - Store the name on that one, and return nothing.
          - '`self.colour = colour` gives the new object a colour.'
      check:
        type: cases
        cases:
          - call: Dog("Rex").name
            expected: "'Rex'"
          - call: Dog("Fen").name
            expected: "'Fen'"
    examples:
      match:
        - |
          class Dog:
              def __init__(self, name):
                  return Dog(name)
      noMatch:
        - |
          class Dog:
              def __init__(self, name):
                  self.name = name[0]
                  return

  - id: method-without-self
    title: A method needs no self parameter
    outcomes: [design.classes]
    explanation: >-
      When a method is called on an object, Python passes that object as the first argument. The definition needs
      a first parameter to receive it, called `self` by custom.
    ko:
      title: 메서드에는 self 매개변수가 필요 없다
      explanation: 객체의 메서드를 호출하면 파이썬은 그 객체를 첫 번째 인자로 넘겨요. 그것을 받을 첫 매개변수(관례상 `self`)가 필요해요.
    detect:
      - detector: method-without-self
        weight: 7
    contrast: |
      class Bell:
          def broken():
              return "ding"
          def ring(self):
              return "ding"
      try:
          Bell().broken()
      except TypeError as error:
          print("wrong:", error)
      print("right:", Bell().ring())
    repair:
      exercise:
        prompt: Make `speak` callable on a cat.
        starterCode: |
          class Cat:
              def speak():
                  return "meow"
        solution: |
          class Cat:
              def speak(self):
                  return "meow"
        hints:
          - Which argument was given, according to the error?
          - The method needs a place for the cat itself.
          - '`def area(self):` is a method with no other arguments.'
      check:
        type: cases
        cases:
          - call: Cat().speak()
            expected: "'meow'"
    examples:
      match:
        - |
          class Cat:
              def __init__():
                  pass
      noMatch:
        - |
          class Cat:
              @staticmethod
              def speak():
                  return "woof"

  - id: attribute-without-self
    title: Attributes can be set and read in a method without self.
    outcomes: [design.classes]
    explanation: >-
      In a method, a bare name is a local variable that is gone when the method ends. What belongs to the object
      is always reached through `self.`, to store it and to read it.
    ko:
      title: 메서드에서 self. 없이 속성을 읽고 쓸 수 있다
      explanation: 메서드 안에서 이름만 쓰면 메서드가 끝날 때 사라지는 지역 변수예요. 객체의 속성은 저장할 때도 읽을 때도 `self.`를 거쳐요.
    detect:
      - detector: attribute-without-self
        weight: 8.7
    contrast: |
      class Box:
          def __init__(self):
              lost = 1
              self.kept = 2
      print("the object has:", vars(Box()))
    repair:
      exercise:
        prompt: Make a `Book` remember its title.
        starterCode: |
          class Book:
              def __init__(self, text):
                  title = text
        solution: |
          class Book:
              def __init__(self, text):
                  self.title = text
        hints:
          - Where does `title` go when `__init__` ends?
          - Attach it to the object.
          - '`self.pages = pages` lasts as long as the object.'
      check:
        type: cases
        cases:
          - call: Book("Emma").title
            expected: "'Emma'"
          - call: Book("Kim").title
            expected: "'Kim'"
    examples:
      match:
        - |
          class Book:
              def __init__(self, text):
                  self.title = text
                  print(title)
      noMatch:
        - |
          class Book:
              def __init__(self, text):
                  self.title = text[0]

  - id: next-keeps-rest-of-list
    title: Assigning a new node to a node's next keeps the rest of the linked list
    outcomes: [design.classes]
    explanation: >-
      `next` holds one link. Assigning to it replaces the only link to the rest of the chain, and the new node
      does not take it over by itself. Point the new node at the rest first.
    ko:
      title: 노드의 next에 새 노드를 넣어도 연결 리스트의 나머지가 유지된다
      explanation: >-
        `next`에는 연결이 하나만 들어가요. 거기에 대입하면 나머지로 가는 유일한 연결이 사라지고, 새 노드가 저절로 이어받지
        않아요. 새 노드를 먼저 나머지에 연결하세요.
    detect:
      - detector: link-overwritten
    contrast: |
      from types import SimpleNamespace as Node
      first = Node(next="the rest")
      first.next = Node(next=None)
      print("overwritten:", first.next.next)
      first = Node(next="the rest")
      first.next = Node(next=first.next)
      print("handed over:", first.next.next)
    repair:
      exercise:
        prompt: Make `insert_after` keep the nodes that follow.
        starterCode: |
          class Node:
              def __init__(self, value, next=None):
                  self.value, self.next = value, next
          def insert_after(node, value):
              new = Node(value)
              node.next = new
              return node
        solution: |
          class Node:
              def __init__(self, value, next=None):
                  self.value, self.next = value, next
          def insert_after(node, value):
              new = Node(value)
              new.next = node.next
              node.next = new
              return node
        hints:
          - What points at the old second node afterwards?
          - Link the new node before you overwrite anything.
          - 'To push at the front: `new.next = head`, and then `head = new`.'
      check:
        type: cases
        cases:
          - call: insert_after(Node(1, Node(3)), 2).next.next.value
            expected: '3'
          - call: insert_after(Node(1), 2).next.value
            expected: '2'
    examples:
      match:
        - |
          class Node:
              def __init__(self, value, next=None):
                  self.value, self.next = value, next
          def insert_after(node, value):
              new = Node(value)
              node.next = new
              new.next = node.next
              return node
      noMatch:
        - |
          class Node:
              def __init__(self, value, next=None):
                  self.value, self.next = value, next
          def insert_after(node, value):
              new = Node(0)
              new.next = node.next
              new.next = None
              node.next = new
              return node
