# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The house says whether a player may limp in no-limit lowball
level: must
statement: >
  In no-limit deuce-to-seven single draw, some houses let the first player in call the big blind.
  In others that player folds or raises to at least two big blinds. Once the pot is raised,
  anybody may call.
sources:
  - {book: tda-2026, at: RP-17}
  - {book: tda-2024, at: RP-17}
  - {book: barge-2026, at: "Appendix A: Lowball Scales"}
  - book: wsop-cash-2024
    at: "Section X, Lowball"
    note: Either structure may be used.
scenarios:
  - id: allowed
    title: Where limping is allowed, everybody may come in for the big blind
    when: {draw_limping: allowed}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Dee calls 10
      - Ann calls 10
      - Bob calls 5
      - Cy checks
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 490, Cy: 490, Dee: 490}}

  - id: allowed-heads-up
    title: Where limping is allowed, the button may complete heads-up
    when: {draw_limping: allowed}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls 5
      - expect: {to_act: Bob}
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, raise_to: [10, 490]}

  - id: raise-or-fold
    title: Where nobody may limp, the first player opens for two big blinds or more
    when: {draw_limping: raise-or-fold}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - refuse: Dee calls
      - refuse: Dee raises to 19
      - Dee raises to 20
      - expect: {to_act: Ann, stacks: {Dee: 480}}

  - id: after-folds
    title: Where nobody may limp, folds leave the button to raise or fold
    when: {draw_limping: raise-or-fold}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 500}
    steps:
      - Dee folds
      - refuse: Eve calls
      - Eve folds
      - refuse: Ann calls
      - Ann raises to 25

  - id: with-an-ante
    title: Where nobody may limp, an ante does not open the pot
    when: {draw_limping: raise-or-fold}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      ante: 2
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - refuse: Ann calls
      - Ann raises to 20

  - id: blind-of-one-chip
    title: Where nobody may limp, a big blind of one chip may not be called either
    when: {draw_limping: raise-or-fold}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [1, 1]
      button: Ann
      players:
        - {name: Ann, stack: 50}
        - {name: Bob, stack: 50}
        - {name: Cy, stack: 50}
    steps:
      - refuse: Ann calls
      - Ann raises to 2

  - id: raise-may-be-called
    title: A raise may be called, and so may a bet after the draw
    when: {draw_limping: [allowed, raise-or-fold]}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Dee raises to 20
      - Ann calls 20
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob checks
      - Cy bets 20
      - Dee calls 20
      - expect: {to_act: Ann}

  - id: five-card-draw
    title: A player may limp in no-limit five-card draw
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls 10
      - expect: {to_act: Bob}

  - id: triple-draw
    title: A player may limp in fixed-limit triple draw
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls 10
      - expect: {to_act: Bob}
