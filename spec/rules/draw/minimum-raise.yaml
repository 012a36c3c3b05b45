# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The smallest bet and raise in draw games are those of no limit
level: must
statement: >
  In no limit and pot limit, the smallest bet after every draw is one big blind. A raise adds at
  least the last full bet or raise of that round, and an all-in for less does not re-open the
  betting.
sources:
  - {book: wsop-cash-2024, at: "285"}
  - {book: wsop-cash-2024, at: "128"}
  - {book: barge-2026, at: No Limit}
  - {book: tda-2026, at: "45-A"}
  - {book: tda-2024, at: "43-A"}
  - {book: tda-2026, at: "49-A"}
  - {book: tda-2024, at: "47-A"}
scenarios:
  - id: before-the-draw
    title: A re-raise before the draw adds at least the first raise
    when: {min_raise: last-increment}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - expect: {raise_to: [20, 500]}
      - Ann raises to 35
      - expect: {raise_to: [60, 500]}

  - id: double-the-bet
    title: Where a raise must double the bet, it must after a draw too
    when: {min_raise: double-the-bet}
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 50
      - expect: {raise_to: [100, 490]}

  - id: after-the-draw
    title: A re-raise after the draw adds at least the last raise
    when: {min_raise: last-increment}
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - expect: {raise_to: [40, 490]}
      - Cy raises to 50
      - expect: {raise_to: [80, 490]}

  - id: one-big-blind-after-each-draw
    title: The smallest bet is one big blind after each of three draws, whatever was bet before
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 50
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 450]}
      - Bob bets 60
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 390]}
      - Bob bets 70
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 320]}
      - Bob bets 10
      - expect: {raise_to: [20, 320]}

  - id: pot-limit
    title: The smallest bet does not double after the second draw in pot limit
    table:
      game: badugi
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
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20

  - id: short-all-in
    title: An all-in one chip short of a raise does not re-open the betting
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 109}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 40
      - Cy raises to 79 all-in
      - Ann calls
      - expect: {to_act: Bob, call: 39, raise_to: null}
      - refuse: Bob raises to 200

  - id: full-all-in
    title: An all-in of exactly a raise re-opens the betting
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 110}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 40
      - Cy raises to 80 all-in
      - Ann calls
      - expect: {to_act: Bob}
      - Bob raises to 200
