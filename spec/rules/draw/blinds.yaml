# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Draw games open with two blinds
level: must
statement: >
  The two players to the left of the button post the blinds, which are live. The first round
  starts to the left of the big blind, who may raise if nobody else has. Heads-up, the button
  posts the small blind and acts first.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: Button and Blind Use}
  - {book: wsop-cash-2024, at: "150"}
  - {book: wsop-cash-2024, at: "152"}
  - {book: wsop-cash-2024, at: "153"}
  - {book: tda-2026, at: "36-C"}
  - {book: tda-2024, at: "34-B"}
scenarios:
  - id: under-the-gun
    title: The player to the left of the big blind acts first
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Dee, stacks: {Ann: 500, Bob: 495, Cy: 490, Dee: 500}}
      - refuse: Bob calls
      - Dee calls 10
      - Ann calls 10
      - Bob calls 5
      - expect: {to_act: Cy}

  - id: round-the-table
    title: The blinds go on from the last seat to the first
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 500, Eve: 495}}

  - id: three-players
    title: With three players the button acts first
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - expect: {to_act: Bob, call: 10, stacks: {Ann: 490, Bob: 500, Cy: 495}}

  - id: option
    title: The big blind may raise a pot that was only called
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy, call: 0}
      - Cy raises to 20
      - expect: {to_act: Ann, call: 10}

  - id: heads-up
    title: Heads-up, the button posts the small blind and acts first before the draw
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {to_act: Ann, stacks: {Ann: 495, Bob: 490}}
      - Ann calls 5
      - expect: {to_act: Bob}
      - Bob raises to 20

  - id: heads-up-second-seat
    title: Heads-up, a button in the second seat posts the small blind
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}

  - id: short-big-blind
    title: A short big blind does not lower the price of the draw
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 6}
    steps:
      - Ann calls 10
      - Bob calls 5
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 490, Cy: 0}}

  - id: short-big-blind-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, a big blind of 4 leaves the price at 10
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8d 6s 5h 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 4, cards: Jd Tc 8h 7c 4s}
        - {name: Dee, stack: 500, cards: Ts 9h 7d 5c 3h}
    steps:
      - expect: {to_act: Dee, call: 10}
      - Dee calls 10
      - expect: {stacks: {Cy: 0, Dee: 490}}
      - refuse: Ann raises to 14
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob folds
      - Dee calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 495, Cy: 16, Dee: 513}}

  - id: option-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, the big blind may raise the callers, who may raise again
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 30
      - Cy calls 20
      - Ann calls 10
      - expect: {stacks: {Ann: 470, Bob: 470, Cy: 470}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: short-big-blind-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, a big blind of 4 leaves the price at 10
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 4, cards: 7d 5c 4h 3c 2s}
    steps:
      - expect: {to_act: Ann, call: 10}
      - Ann calls 10
      - expect: {stacks: {Ann: 490, Dee: 0}}
      - refuse: Bob raises to 14
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy folds
      - Ann calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 513, Bob: 480, Cy: 495, Dee: 16}}

  - id: short-big-blind-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, a big blind of 4 leaves the price at 10
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 4, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, call: 10}
      - Bob calls 10
      - expect: {stacks: {Ann: 0, Bob: 490}}
      - refuse: Cy raises to 14
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Dee folds
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob checks
      - Cy checks
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob checks
      - Cy checks
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 16, Bob: 513, Cy: 480, Dee: 495}}

  - id: option-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, the big blind may raise the callers, who may raise again
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 30
      - Cy calls 20
      - Ann calls 10
      - expect: {stacks: {Ann: 470, Bob: 470, Cy: 470}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: short-big-blind-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a big blind of 4 leaves the price at 10
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 4, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Dee, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - expect: {to_act: Cy, call: 10}
      - Cy calls 10
      - expect: {stacks: {Bob: 0, Cy: 490}}
      - refuse: Dee raises to 14
      - refuse: Dee raises to 19
      - Dee raises to 20
      - Ann folds
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Cy checks
      - Dee checks
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Cy checks
      - Dee checks
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Cy checks
      - Dee checks
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 16, Cy: 513, Dee: 480}}

  - id: option-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, the big blind may raise the callers, who may raise again
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 30
      - Cy calls 20
      - Ann calls 10
      - expect: {stacks: {Ann: 470, Bob: 470, Cy: 470}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: short-big-blind-fixed-limit-badugi
    title: In fixed-limit badugi, a big blind of 4 leaves the price at 10
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6h 5c}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 4, cards: 7c 5d 4s 3h}
        - {name: Dee, stack: 500, cards: 8h 6s 4c 3d}
    steps:
      - expect: {to_act: Dee, call: 10}
      - Dee calls 10
      - expect: {stacks: {Cy: 0, Dee: 490}}
      - refuse: Ann raises to 14
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob folds
      - Dee calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 495, Cy: 16, Dee: 513}}

  - id: option-fixed-limit-badugi
    title: In fixed-limit badugi, the big blind may raise the callers, who may raise again
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 30
      - Cy calls 20
      - Ann calls 10
      - expect: {stacks: {Ann: 470, Bob: 470, Cy: 470}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: short-big-blind-no-limit-five-card-draw
    title: In no-limit five-card draw, a big blind of 4 leaves the price at 10
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500, cards: 9c 8d 6s 5h 2s}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 4, cards: Jd Tc 8h 7c 4s}
    steps:
      - expect: {to_act: Ann, call: 10}
      - Ann calls 10
      - expect: {stacks: {Ann: 490, Dee: 0}}
      - refuse: Bob raises to 14
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy folds
      - Ann calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 513, Bob: 480, Cy: 495, Dee: 16}}

  - id: option-no-limit-five-card-draw
    title: In no-limit five-card draw, the big blind may raise the callers, who may raise again
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 40
      - Cy calls 30
      - Ann calls 20
      - expect: {stacks: {Ann: 460, Bob: 460, Cy: 460}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: short-big-blind-no-limit-single-draw
    title: In no-limit 2-7 single draw, a big blind of 4 leaves the price at 10
    when: {draw_limping: allowed}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 4, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, call: 10}
      - Bob calls 10
      - expect: {stacks: {Ann: 0, Bob: 490}}
      - refuse: Cy raises to 14
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Dee folds
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 16, Bob: 513, Cy: 480, Dee: 495}}

  - id: option-no-limit-single-draw
    title: In no-limit 2-7 single draw, the big blind may raise the callers, who may raise again
    when: {draw_limping: allowed}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 500, Cy: 500, Dee: 495}}
      - Bob calls 10
      - Cy calls 10
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: Ann, call: 0}
      - Ann raises to 20
      - Bob raises to 40
      - Cy calls 30
      - Ann calls 20
      - expect: {stacks: {Ann: 460, Bob: 460, Cy: 460}}
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
