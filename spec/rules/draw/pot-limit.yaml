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

  - id: to-the-chip-pot-limit-five-card-draw
    title: In pot-limit five-card draw, the pot may be wagered and not a chip more
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Cy raises to 41
      - Cy raises to 35
      - Ann calls
      - refuse: Bob raises to 141
      - Bob raises to 140
      - Cy calls
      - Ann folds
      - Bob stands pat
      - Cy stands pat
      - refuse: Bob bets 316
      - Bob bets 315
      - refuse: Cy raises to 1261
      - Cy raises to 1260
      - refuse: Bob raises to 4096
      - Bob raises to 4095

  - id: to-the-chip-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, the pot may be wagered and not a chip more
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Ann raises to 41
      - Ann raises to 35
      - Bob calls
      - refuse: Cy raises to 141
      - Cy raises to 140
      - Ann calls
      - Bob folds
      - Cy stands pat
      - Ann stands pat
      - refuse: Cy bets 316
      - Cy bets 315
      - refuse: Ann raises to 1261
      - Ann raises to 1260
      - refuse: Cy raises to 4096
      - Cy raises to 4095

  - id: to-the-chip-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, the pot may be wagered and not a chip more
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Bob raises to 41
      - Bob raises to 35
      - Cy calls
      - refuse: Ann raises to 141
      - Ann raises to 140
      - Bob calls
      - Cy folds
      - Ann stands pat
      - Bob stands pat
      - refuse: Ann bets 316
      - Ann bets 315
      - refuse: Bob raises to 1261
      - Bob raises to 1260
      - refuse: Ann raises to 4096
      - Ann raises to 4095

  - id: to-the-chip-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, the pot may be wagered and not a chip more
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Cy raises to 41
      - Cy raises to 35
      - Ann calls
      - refuse: Bob raises to 141
      - Bob raises to 140
      - Cy calls
      - Ann folds
      - Bob stands pat
      - Cy stands pat
      - refuse: Bob bets 316
      - Bob bets 315
      - refuse: Cy raises to 1261
      - Cy raises to 1260
      - refuse: Bob raises to 4096
      - Bob raises to 4095

  - id: to-the-chip-pot-limit-badugi
    title: In pot-limit badugi, the pot may be wagered and not a chip more
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Ann raises to 41
      - Ann raises to 35
      - Bob calls
      - refuse: Cy raises to 141
      - Cy raises to 140
      - Ann calls
      - Bob folds
      - Cy stands pat
      - Ann stands pat
      - refuse: Cy bets 316
      - Cy bets 315
      - refuse: Ann raises to 1261
      - Ann raises to 1260
      - refuse: Cy raises to 4096
      - Cy raises to 4095
