# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A player discards only cards that are in the hand
level: must
statement: >
  A discard is made of cards that the player holds at that moment. Another player's card, a card
  not yet dealt and a card already thrown away cannot be discarded.
sources:
  - book: wsop-tournament-2024
    at: "Section IX, Draw Games"
    note: Players replace cards in their hands.
  - {book: barge-2026, at: Five-card Draw}
scenarios:
  - id: opponents-card
    title: An opponent's card cannot be discarded
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards 7s
      - Bob discards 2c
      - refuse: Ann discards 9s
      - Ann discards 7s

  - id: wrong-suit
    title: A card of the right rank and the wrong suit is not held
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards Kh
      - Bob discards Kc

  - id: one-of-several
    title: One card that is not held spoils the whole discard
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 30
      - Bob calls
      - refuse: Bob discards 9s 7s
      - refuse: Bob discards 7s 9s
      - Bob discards 9s 8d

  - id: card-still-to-come
    title: The card that a player is about to draw cannot be discarded yet
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Kd 3h}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards Kd
      - refuse: Bob discards 9s Kd
      - Bob discards 9s

  - id: already-thrown
    title: A card thrown at an earlier draw cannot be thrown again
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Kd Qh}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 9s
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards 9s
      - Bob discards 8d
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards 9s
      - refuse: Bob discards 8d
      - Bob discards Kd

  - id: same-card-twice
    title: Naming one card twice does not draw two
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards 2c 2c
      - Bob discards 2c
