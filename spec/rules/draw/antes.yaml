# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: An ante in a draw game is dead money beside the blinds
level: must
statement: >
  A draw game may have an ante as well as blinds. It is posted once, goes to the pot, and counts
  toward no call or raise.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "Section X, Lowball"}
  - {book: wsop-tournament-2024, at: "Glossary, Ante"}
  - {book: barge-2026, at: No Limit}
  - {book: barge-2026, at: Big Blind Ante}
scenarios:
  - id: everybody-antes
    title: Everybody antes, and the price is still the big blind
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      ante: 2
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - expect: {to_act: Ann, call: 10, raise_to: [20, 498], stacks: {Ann: 498, Bob: 493, Cy: 488}}
      - Ann calls 10
      - Bob calls 5
      - expect: {to_act: Cy, call: 0}

  - id: once-a-hand
    title: The ante is not posted again at a draw, and goes to the winner
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      ante: 1
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {stacks: {Ann: 489, Bob: 489}}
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
      - expect: {to_act: null, stacks: {Ann: 511, Bob: 489}}

  - id: big-blind-ante
    title: A big-blind ante is no part of the big blind's call
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      big_blind_ante: 15
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - expect: {stacks: {Ann: 500, Bob: 495, Cy: 475}}
      - Ann raises to 30
      - Bob folds
      - Cy calls 20
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 550, Bob: 495, Cy: 455}}

  - id: part-of-an-ante
    title: A player with part of an ante draws, and wins that much of each ante
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      ante: 3
      button: Ann
      players:
        - {name: Ann, stack: 2, cards: Kh 9h 6h 2h 4c 3h}
        - {name: Bob, stack: 500, cards: As Ad Ac 7c 4d}
        - {name: Cy, stack: 500, cards: Qs Qd Jc 6s 2d}
    steps:
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann discards 4c
      - Bob checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 6, Bob: 509, Cy: 487}}

  - id: in-the-pot-limit-count
    title: Antes count in the pot after the draw
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      ante: 2
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 36]}
