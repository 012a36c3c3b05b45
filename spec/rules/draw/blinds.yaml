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
