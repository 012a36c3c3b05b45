# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Each player discards exactly one of the three cards
level: must
statement: >
  The discard is compulsory. It may be any of the three hole cards, and it is not replaced.
sources:
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
  - {book: barge-2026, at: "Crazy Pineapple High/Low"}
scenarios:
  - id: any-of-the-three
    title: The first, second or third card may go, and the other two stay
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - expect: {hole_cards: {Ann: As Kd 7c, Bob: Qs Qh 4d, Cy: Jc Tc 5h}}
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards Qs
      - Cy discards Tc
      - Ann discards 7c
      - expect: {hole_cards: {Ann: As Kd, Bob: Qh 4d, Cy: Jc 5h}}

  - id: no-standing-pat
    title: Nobody may keep all three
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob stands pat
      - Bob discards 4d
      - refuse: Ann stands pat
      - Ann discards 7c

  - id: not-two-or-three
    title: Nobody may discard two cards, or all three
    table:
      game: pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards Qh 4d
      - refuse: Bob discards Qs Qh 4d
      - Bob discards 4d
      - refuse: Ann discards Kd 7c
      - Ann discards 7c

  - id: no-second-discard
    title: A player who has discarded may not do so again
    table:
      game: pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 4d
      - refuse: Bob discards Qh
      - Ann discards 7c

  - id: own-card
    title: The discard is one of the player's own cards
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards Kd
      - refuse: Bob discards 9s
      - refuse: Bob discards 4c
      - Bob discards 4d

  - id: crazy-any-of-the-three
    title: In crazy pineapple, the first, second or third card may go, and the other two stay
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - expect: {hole_cards: {Ann: As Kd 7c, Bob: Qs Qh 4d, Cy: Jc Tc 5h}}
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob discards Qs
      - Cy discards Tc
      - Ann discards 7c
      - expect: {hole_cards: {Ann: As Kd, Bob: Qh 4d, Cy: Jc 5h}}

  - id: crazy-no-standing-pat
    title: In crazy pineapple, nobody may keep all three
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - refuse: Bob stands pat
      - Bob discards 4d
      - refuse: Ann stands pat
      - Ann discards 7c

  - id: crazy-not-two-or-three
    title: In crazy pineapple, nobody may discard two cards, or all three
    table:
      game: crazy-pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - refuse: Bob discards Qh 4d
      - refuse: Bob discards Qs Qh 4d
      - Bob discards 4d
      - refuse: Ann discards Kd 7c
      - Ann discards 7c

  - id: crazy-no-second-discard
    title: In crazy pineapple, a player who has discarded may not do so again
    table:
      game: crazy-pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 4d
      - refuse: Bob discards Qh
      - Ann discards 7c

  - id: crazy-own-card
    title: In crazy pineapple, the discard is one of the player's own cards
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - refuse: Bob discards Kd
      - refuse: Bob discards 9s
      - refuse: Bob discards 4c
      - Bob discards 4d
