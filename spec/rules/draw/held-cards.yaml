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

  - id: not-held-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, only a held card is thrown
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Jd Tc 8h 7c 4s}
        - {name: Bob, stack: 500, cards: 9s 7h 5c 3s 2c Td}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards Jd
      - refuse: Bob discards Td
      - refuse: Bob discards 2c Jd
      - Bob discards 2c
      - Ann stands pat

  - id: not-held-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, only a held card is thrown
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7d
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7d
      - Ann discards Ks
      - Bob stands pat

  - id: not-held-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, only a held card is thrown
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards 7d
      - refuse: Bob discards 8d
      - refuse: Bob discards Ks 7d
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards Ks
      - Bob discards 8d

  - id: not-held-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, only a held card is thrown
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7d
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7d
      - Ann discards Ks
      - Bob stands pat
      - Ann checks
      - Bob checks
      - refuse: Ann discards Ks
      - Ann discards 8d

  - id: not-held-fixed-limit-badugi
    title: In fixed-limit badugi, only a held card is thrown
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Bob, stack: 500, cards: 6s 4h 3c Ks 8d}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards 7c
      - refuse: Bob discards 8d
      - refuse: Bob discards Ks 7c
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards Ks
      - Bob discards 8d

  - id: not-held-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, only a held card is thrown
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7d
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7d
      - Ann discards Ks
      - Bob stands pat
      - Ann checks
      - Bob checks
      - refuse: Ann discards Ks
      - Ann discards 8d

  - id: not-held-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, only a held card is thrown
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards 7d
      - refuse: Bob discards 8d
      - refuse: Bob discards Ks 7d
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards Ks
      - Bob discards 8d

  - id: not-held-no-limit-badugi
    title: In no-limit badugi, only a held card is thrown
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6s 4h 3c Ks 8d}
        - {name: Bob, stack: 500, cards: 7c 5d 4s 3h}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7c
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7c
      - Ann discards Ks
      - Bob stands pat
      - Ann checks
      - Bob checks
      - refuse: Ann discards Ks
      - Ann discards 8d

  - id: not-held-pot-limit-five-card-draw
    title: In pot-limit five-card draw, only a held card is thrown
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Jd Tc 8h 7c 4s}
        - {name: Bob, stack: 500, cards: 9s 7h 5c 3s 2c Td}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards Jd
      - refuse: Bob discards Td
      - refuse: Bob discards 2c Jd
      - Bob discards 2c
      - Ann stands pat

  - id: not-held-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, only a held card is thrown
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7d
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7d
      - Ann discards Ks
      - Bob stands pat

  - id: not-held-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, only a held card is thrown
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards 7d
      - refuse: Bob discards 8d
      - refuse: Bob discards Ks 7d
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards Ks
      - Bob discards 8d

  - id: not-held-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, only a held card is thrown
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Ann calls
      - refuse: Ann discards 7d
      - refuse: Ann discards 8d
      - refuse: Ann discards Ks 7d
      - Ann discards Ks
      - Bob stands pat
      - Ann checks
      - Bob checks
      - refuse: Ann discards Ks
      - Ann discards 8d

  - id: not-held-pot-limit-badugi
    title: In pot-limit badugi, only a held card is thrown
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Bob, stack: 500, cards: 6s 4h 3c Ks 8d}
    steps:
      - Ann raises to 20
      - Bob calls
      - refuse: Bob discards 7c
      - refuse: Bob discards 8d
      - refuse: Bob discards Ks 7c
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob discards Ks
      - Bob discards 8d
