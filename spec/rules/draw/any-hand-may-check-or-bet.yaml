# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Any hand may open, check or check-raise
level: must
statement: >
  No pair of jacks is needed to open five-card draw with blinds. A player may check and then
  raise. In no-limit and pot-limit lowball, a player who checks the best hand still wins every
  bet.
sources:
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: No Limit}
  - {book: wsop-cash-2024, at: "287"}
  - {book: wsop-cash-2024, at: "288"}
  - {book: wsop-cash-2024, at: "299"}
scenarios:
  - id: opens-with-nothing
    title: Seven high opens five-card draw, and bets after the draw
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann bets 20
      - expect: {to_act: Cy, stacks: {Ann: 460}}

  - id: checked-seven
    title: A seven that is checked wins the bet that it calls
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann bets 50
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 420, Bob: 580}}

  - id: check-raise-in-single-draw
    title: A player checks and raises after the draw in no-limit lowball
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann bets 40
      - Bob raises to 120
      - expect: {to_act: Ann, call: 80}

  - id: check-raise-in-ace-to-five
    title: A player checks and raises in pot-limit ace-to-five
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
      - Bob checks
      - Ann bets 10
      - Bob raises to 30
      - expect: {to_act: Ann, call: 20}

  - id: check-raise-in-badugi
    title: A player checks and raises in fixed-limit badugi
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
      - Ann bets 10
      - Bob raises to 20
      - expect: {to_act: Ann, call: 10}
