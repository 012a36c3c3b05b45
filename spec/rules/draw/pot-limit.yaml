# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The largest wager in a pot-limit draw game is the pot
level: must
statement: >
  A player may bet what is in the pot, or call and then raise by what is in it. Everything put in
  before a draw still counts after it.
sources:
  - {book: wsop-cash-2024, at: "285"}
  - {book: wsop-cash-2024, at: "Section VII, No Limit and Pot-Limit"}
  - {book: barge-2026, at: Pot Limit}
scenarios:
  - id: before-the-draw
    title: The first raise is to at most three and a half big blinds
    when: {pot_limit_blinds: [full, as-posted]}
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - expect: {raise_to: [20, 35]}
      - Ann raises to 35
      - refuse: Bob raises to 116
      - Bob raises to 115

  - id: after-the-draw
    title: The largest bet after the draw is the pot, a folded blind included
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 30
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 65]}
      - Cy bets 65
      - expect: {raise_to: [130, 260]}

  - id: grows-with-each-draw
    title: The pot that limits a bet grows through three draws
    table:
      game: deuce-to-seven-triple-draw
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
      - expect: {raise_to: [10, 20]}
      - Bob bets 20
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 60]}
      - Bob bets 60
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 180]}

  - id: own-bet-counts
    title: A re-raiser's own bet is counted once
    table:
      game: ace-to-five-triple-draw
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
      - Bob bets 10
      - Ann raises to 30
      - refuse: Bob raises to 111
      - Bob raises to 110

  - id: main-pot-counts
    title: The main pot counts for the players who bet beside an all-in
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 20}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - expect: {to_act: Bob, raise_to: [10, 60]}
