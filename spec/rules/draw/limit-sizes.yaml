# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In fixed limit, the bet doubles for the later half of the rounds
level: must
statement: >
  With one draw, bets and raises are one small bet before it and one big bet after it. With three
  draws they are small before and after the first, and big after the second and the third.
sources:
  - {book: barge-2026, at: Limit}
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: Deuce-to-Seven Lowball}
  - {book: barge-2026, at: Deuce-to-Seven Triple Draw}
  - {book: barge-2026, at: Ace-to-5 Triple Draw}
  - {book: barge-2026, at: Badugi}
  - book: wsop-cash-2024
    at: "Section X, Lowball"
    note: The usual structure doubles the limit after the draw.
scenarios:
  - id: five-card-draw
    title: Five-card draw has the big bet after its one draw
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann raises to 20
      - expect: {raise_to: [30, 30]}
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 10
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - refuse: Ann raises to 30
      - Ann raises to 40
      - expect: {stacks: {Ann: 440, Bob: 460}}

  - id: single-draw
    title: Deuce-to-seven single draw has the big bet after its one draw
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann raises to 20
      - expect: {raise_to: [30, 30]}
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 10
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - refuse: Ann raises to 30
      - Ann raises to 40
      - expect: {stacks: {Ann: 440, Bob: 460}}

  - id: triple-draw
    title: Deuce-to-seven triple draw is bet small, small, big, big
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 10]}
      - refuse: Bob bets 20
      - Bob bets 10
      - expect: {raise_to: [20, 20]}
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 10
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 40
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - expect: {stacks: {Ann: 390, Bob: 410}}

  - id: ace-to-five
    title: Ace-to-five triple draw is bet small, small, big, big
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 10]}
      - refuse: Bob bets 20
      - Bob bets 10
      - expect: {raise_to: [20, 20]}
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 10
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 40
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - expect: {stacks: {Ann: 390, Bob: 410}}

  - id: badugi
    title: Badugi is bet small, small, big, big
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 10]}
      - refuse: Bob bets 20
      - Bob bets 10
      - expect: {raise_to: [20, 20]}
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 10
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [20, 20]}
      - refuse: Bob bets 40
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
      - Ann raises to 40
      - expect: {stacks: {Ann: 390, Bob: 410}}

  - id: unbet-rounds
    title: The bet doubles after the second draw, although nobody has bet
    table:
      game: badugi
      betting: fixed-limit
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
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - refuse: Bob bets 10
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - refuse: Bob bets 10
      - Bob bets 20

  - id: posted-limits
    title: The big bet is the table's, although it is not twice the small one
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      limits: [10, 25]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 10
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [25, 25]}
      - Bob bets 25
      - expect: {raise_to: [50, 50]}

  - id: big-table
    title: Bets of tens of millions are exact to the chip
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [8500000, 17000001]
      limits: [17000001, 34000002]
      button: Ann
      players:
        - {name: Ann, stack: 200000000}
        - {name: Bob, stack: 200000000}
    steps:
      - expect: {raise_to: [34000002, 34000002]}
      - Ann calls 8500001
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [34000002, 34000002]}
      - Bob bets 34000002
      - expect: {stacks: {Ann: 182999999, Bob: 148999997}}
