# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Only players who are still in the hand discard
level: must
statement: >
  A player who has folded has no discard to make, and a hand that all but one have folded ends
  without any.
sources:
  - {book: barge-2026, at: "Crazy Pineapple High/Low"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
scenarios:
  - id: small-blind-folded
    title: A small blind who has folded is passed over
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
      - Ann calls
      - Bob folds
      - Cy checks
      - refuse: Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {phase: betting, to_act: Cy}
      - Cy checks

  - id: middle-and-last-folded
    title: The deal goes on when the last live hand has discarded
    table:
      game: pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
        - {name: Dee, stack: 500, cards: 8s 8h 2c}
      board: Ah 9s 6d 3c 2h
    steps:
      - Dee calls
      - Ann folds
      - Bob raises to 20
      - Cy folds
      - Dee calls
      - Bob discards 4d
      - Dee discards 2c
      - expect: {phase: betting, to_act: Bob}
      - Bob checks

  - id: all-fold
    title: A player who wins before the flop does not discard
    table:
      game: pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann raises to 30
      - Bob folds
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 515, Bob: 495, Cy: 490}}

  - id: crazy-small-blind-folded
    title: In crazy pineapple, a small blind who has folded is passed over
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
      - Ann calls
      - Bob folds
      - Cy checks
      - Cy checks
      - Ann checks
      - refuse: Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {phase: betting, to_act: Cy}
      - Cy checks

  - id: crazy-middle-and-last-folded
    title: In crazy pineapple, the deal goes on when the last live hand has discarded
    table:
      game: crazy-pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
        - {name: Dee, stack: 500, cards: 8s 8h 2c}
      board: Ah 9s 6d 3c 2h
    steps:
      - Dee calls
      - Ann folds
      - Bob raises to 20
      - Cy folds
      - Dee calls
      - Bob checks
      - Dee checks
      - Bob discards 4d
      - Dee discards 2c
      - expect: {phase: betting, to_act: Bob}
      - Bob checks

  - id: crazy-all-fold
    title: In crazy pineapple, a player who wins before the flop does not discard
    table:
      game: crazy-pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann raises to 30
      - Bob folds
      - Cy folds
      - expect: {to_act: null, board: "", stacks: {Ann: 515, Bob: 495, Cy: 490}}

  - id: crazy-folded-on-the-flop
    title: In crazy pineapple, a player who folds on the flop is passed over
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob bets 20
      - Cy folds
      - Ann calls
      - Bob discards 4d
      - refuse: Cy discards 5h
      - Ann discards 7c
      - expect: {phase: betting, to_act: Bob}
      - Bob checks

  - id: crazy-all-fold-on-the-flop
    title: In crazy pineapple, a player who wins on the flop does not discard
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob bets 20
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 520, Cy: 490}}
