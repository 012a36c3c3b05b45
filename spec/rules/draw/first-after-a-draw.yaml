# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: After a draw, the betting starts on the left of the button
level: must
statement: >
  In a game with blinds, each round after a draw starts with the first player to the left of the
  button who has cards and chips. It does not matter who raised, or who drew how many. Heads-up,
  the big blind is first.
sources:
  - {book: wsop-cash-2024, at: Button and Blind Use}
  - {book: wsop-cash-2024, at: "Section XI, Badugi"}
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
scenarios:
  - id: small-blind
    title: The small blind acts first, and not the player who opened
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
      - Dee raises to 30
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - refuse: Dee bets 30
      - Bob checks
      - expect: {to_act: Cy}
      - Cy checks
      - expect: {to_act: Dee}
      - Dee checks
      - expect: {to_act: Ann}

  - id: five-card-draw
    title: A pat hand does not take the lead from a player who drew three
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4h 3c 2d
      - Cy discards 2c
      - Ann stands pat
      - expect: {to_act: Bob}

  - id: every-draw
    title: The same seat leads after each of three draws, whoever bet last
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Bob calls
      - Cy calls
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Cy}
      - Cy checks
      - Ann bets 10
      - Bob calls
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls
      - Ann calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Cy}

  - id: heads-up
    title: Heads-up, the big blind acts first after each draw
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - refuse: Ann bets 10
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}

  - id: heads-up-single-draw
    title: Heads-up in single draw, the button acts last after the draw
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Bob raises to 20
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Ann}

  - id: blind-against-blind
    title: When only the blinds are left, the small blind acts first
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann folds
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Bob}

  - id: leader-folds
    title: The lead passes on when the first player folds
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Dee calls
      - Ann calls
      - Bob folds
      - Cy checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - Cy checks
      - Dee bets 10
      - Ann calls
      - Cy folds
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Dee}

  - id: leader-is-all-in
    title: An all-in small blind draws first, and the next player bets first
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 10}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls 5 all-in
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
