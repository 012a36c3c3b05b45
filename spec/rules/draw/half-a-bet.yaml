# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The half-bet rule holds in fixed-limit draw games
level: must
statement: >
  An all-in for half a bet or more counts as a full bet or raise. A smaller one does not re-open
  the betting, and a smaller bet may be completed. The half is that of the round's own bet.
sources:
  - {book: tda-2026, at: "49-B"}
  - {book: tda-2024, at: "47-B"}
  - {book: wsop-cash-2024, at: "129"}
  - {book: barge-2026, at: Limit}
scenarios:
  - id: half-after-the-single-draw
    title: Half a big bet more re-opens the betting after a single draw
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 40}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 30 all-in
      - Ann calls
      - expect: {to_act: Bob, raise_to: [50, 50]}

  - id: under-half-after-the-single-draw
    title: One chip under half a big bet does not re-open it
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 39}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 29 all-in
      - Ann calls
      - expect: {to_act: Bob, call: 9, raise_to: null}
      - refuse: Bob raises to 40
      - refuse: Bob raises to 49

  - id: half-after-the-first-of-three
    title: Half a small bet more re-opens the betting after the first of three draws
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 25}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 15 all-in
      - Ann calls
      - expect: {to_act: Bob, raise_to: [25, 25]}

  - id: under-half-after-the-second
    title: After the second draw, half a small bet is too little
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 35}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 25 all-in
      - Ann calls
      - expect: {to_act: Bob, call: 5, raise_to: null}
      - refuse: Bob raises to 40
      - refuse: Bob raises to 45
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: [60, 60]}

  - id: under-half-before-the-draw
    title: Under half a small bet more does not re-open the first round
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 24}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 24 all-in
      - Cy calls
      - expect: {to_act: Ann, call: 4, raise_to: null}
      - refuse: Ann raises to 30
      - refuse: Ann raises to 34

  - id: completed
    title: An all-in bet of under half a bet is completed to one bet
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 29}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 9 all-in
      - expect: {to_act: Cy, call: 9, raise_to: [20, 20]}

  - id: raised
    title: An all-in bet of half a bet is raised by a whole one
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 30}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10 all-in
      - expect: {to_act: Cy, call: 10, raise_to: [30, 30]}
