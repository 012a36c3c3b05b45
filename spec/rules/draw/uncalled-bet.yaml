# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: An uncalled bet goes back in draw games
level: must
statement: >
  The part of a bet that nobody matched goes back to its owner, win or lose, although there are
  draws still to come.
sources:
  - {book: south-dakota, at: "20:18:16:21"}
  - book: tda-2026
    at: "67-A"
    note: Said of a killed hand. A live hand is owed no less.
  - book: tda-2024
    at: "65-A"
    note: Said of a killed hand. A live hand is owed no less.
scenarios:
  - id: excess-over-an-all-in
    title: A player who is outdrawn gets back what the caller could not match
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 80, cards: 7s 5d 4c 2h Kd 3s}
    steps:
      - Ann raises to 500 all-in
      - Bob calls 70 all-in
      - Bob discards Kd
      - Ann stands pat
      - expect:
          to_act: null
          stacks: {Ann: 420, Bob: 160}
          returned: {Ann: 420}
          won: {Ann: 0, Bob: 160}

  - id: once-in-three-draws
    title: The excess goes back once, with three draws to come
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Kc Qd Js 5h}
        - {name: Bob, stack: 80, cards: As 2d 3c 4h}
    steps:
      - Ann raises to 200
      - Bob calls 70 all-in
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 420, Bob: 160}}

  - id: part-of-a-limit-bet
    title: The part of a big bet that a short caller cannot match goes back
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 17, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann calls 7 all-in
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 34, Bob: 483}}

  - id: raise-after-the-draw
    title: A raise that is not called after the draw is no part of the winnings
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann raises to 70
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 530, Bob: 470}, returned: {Ann: 50}, won: {Ann: 60}}

  - id: beside-an-all-in
    title: A bet that only drives out the third player cannot be won by the all-in
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 10, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 60
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 490, Cy: 30}}

  - id: one-chip-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, an all-in who loses both pots gets back the one chip not matched
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 12, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 19, cards: Jd Tc 8h 7c 4s}
        - {name: Dee, stack: 20, cards: 9c 8d 6s 5h 2s}
    steps:
      - Dee raises to 20 all-in
      - Ann calls 12 all-in
      - Bob folds
      - Cy calls 9 all-in
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 495, Cy: 55, Dee: 1}}

  - id: one-chip-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, an all-in who loses both pots gets back the one chip not matched
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 19, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 20, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 12, cards: 8h 6c 4s 3d 2d}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20 all-in
      - Cy calls 12 all-in
      - Dee folds
      - Ann calls 9 all-in
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: null, stacks: {Ann: 55, Bob: 1, Cy: 0, Dee: 495}}

  - id: one-chip-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, an all-in who loses both pots gets back the one chip not matched
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 19, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 20, cards: 9c 8s 6d 5h 2c}
        - {name: Dee, stack: 12, cards: 8h 6c 4s 3d 2d}
    steps:
      - Cy raises to 20 all-in
      - Dee calls 12 all-in
      - Ann folds
      - Bob calls 9 all-in
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 55, Cy: 1, Dee: 0}}

  - id: one-chip-fixed-limit-badugi
    title: In fixed-limit badugi, an all-in who loses both pots gets back the one chip not matched
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 12, cards: 8h 6s 4c 3d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 19, cards: 7c 5d 4s 3h}
        - {name: Dee, stack: 20, cards: 9s 8d 6h 5c}
    steps:
      - Dee raises to 20 all-in
      - Ann calls 12 all-in
      - Bob folds
      - Cy calls 9 all-in
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 495, Cy: 55, Dee: 1}}

  - id: one-chip-no-limit-five-card-draw
    title: In no-limit five-card draw, an all-in who loses both pots gets back the one chip not matched
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 20, cards: 9c 8d 6s 5h 2s}
        - {name: Bob, stack: 12, cards: Ts 9h 7d 5c 3h}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 19, cards: Jd Tc 8h 7c 4s}
    steps:
      - Ann raises to 20 all-in
      - Bob calls 12 all-in
      - Cy folds
      - Dee calls 9 all-in
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: null, stacks: {Ann: 1, Bob: 0, Cy: 495, Dee: 55}}

  - id: one-chip-no-limit-single-draw
    title: In no-limit 2-7 single draw, an all-in who loses both pots gets back the one chip not matched
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 19, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 20, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 12, cards: 8h 6c 4s 3d 2d}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20 all-in
      - Cy calls 12 all-in
      - Dee folds
      - Ann calls 9 all-in
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: null, stacks: {Ann: 55, Bob: 1, Cy: 0, Dee: 495}}
