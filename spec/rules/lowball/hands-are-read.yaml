# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A shown low is read as the cards that play
level: must
statement: >
  In a game played for low alone, the lowest hand takes the whole pot. It is read as five cards,
  paired or not, and in badugi as the one to four cards that play.
sources:
  - {book: barge-2026, at: "Appendix A"}
  - {book: barge-2026, at: "Razz"}
  - {book: barge-2026, at: "Badugi"}
  - {book: wsop-cash-2026, at: "279"}
  - {book: wsop-cash-2026, at: "298"}
scenarios:
  - id: razz-five-of-seven
    title: In razz, seven cards are read as their lowest five ranks
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Kd 2c 4h 2s 9d Ac 6s}
        - {name: Bob, stack: 11, cards: 3c 5d Qh Js Tc 7h 8d}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 22, Bob: 0}, hands: {Ann: {low: 9 6 4 2 A}}}

  - id: razz-pair
    title: In razz, four ranks are read with the lowest pair
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8c 3d 3h 8s Jd Jc 5s}
        - {name: Bob, stack: 11, cards: 4c 4d Qh Qs 6c 6h 7d}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 22, Bob: 0}, hands: {Ann: {low: 3 3 J 8 5}}}

  - id: ace-to-five-drawn-card
    title: In A-5 triple draw, a hand is read with the card that it drew
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Kd 5c 4h 2s Ad 3c}
        - {name: Bob, stack: 500, cards: 6d 4c 3h 2d As}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: 5 4 3 2 A}}}

  - id: ace-to-five-pair
    title: In A-5 triple draw, a pair of aces is read with its three other cards
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 2c 2d 5h 4s 3c}
        - {name: Bob, stack: 500, cards: As Ad 9c 7h 6s}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}, hands: {Bob: {low: A A 9 7 6}}}

  - id: single-draw-drawn-card
    title: In 2-7 single draw, a hand is read with the card that it drew
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 4h 2d}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: 7 5 4 3 2}}}

  - id: single-draw-straight
    title: In 2-7 single draw, a straight that beats a flush is read as its five cards
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7h 5h 4h 3h 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 7c 6h 5d}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}, hands: {Bob: {low: 9 8 7 6 5}}}

  - id: single-draw-pair
    title: In 2-7 single draw, a pair of deuces is read with its three other cards
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 2c 2d Ah Ks 9c}
        - {name: Bob, stack: 500, cards: 3s 3d 6c 5h 4s}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: 2 2 A K 9}}}

  - id: triple-draw-drawn-card
    title: In 2-7 triple draw, a hand is read with the card that it drew
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4c 2h Ad 3s}
        - {name: Bob, stack: 500, cards: 9s 7d 5c 4h 2d}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann discards Ad
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: 8 6 4 3 2}}}

  - id: triple-draw-pair
    title: In 2-7 triple draw, a pair of fours is read with its three other cards
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Ad 5c 3h 2s}
        - {name: Bob, stack: 500, cards: 4c 4d Kh Qs 9c}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}, hands: {Bob: {low: 4 4 K Q 9}}}

  - id: badugi-four-cards
    title: In badugi, a hand that draws its fourth suit is read as four cards
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ac 4d 7h 9h Js}
        - {name: Bob, stack: 500, cards: 2c 3d 5s 6s}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann discards 9h
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: J 7 4 A}}}

  - id: badugi-three-cards
    title: In badugi, a hand with two hearts is read without the higher
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8c 4d 2s 9s}
        - {name: Bob, stack: 500, cards: Kh 6h 3c Ad}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}, hands: {Bob: {low: 6 3 A}}}

  - id: badugi-two-cards
    title: In badugi, a hand of two suits is read as two cards
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5c 2d 9c Jd}
        - {name: Bob, stack: 500, cards: 6h As 7h 8s}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 480}, hands: {Ann: {low: 5 2}}}

  - id: badugi-one-card
    title: In badugi, a hand of one suit is read as one card
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 4c 6c 8c Tc}
        - {name: Bob, stack: 500, cards: Kh 9h 3h Jh}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}, hands: {Bob: {low: 3}}}
