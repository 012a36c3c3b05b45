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

  - id: either-side-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, under half a bet re-opens nothing, and half a bet does
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 24}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 54}
        - {name: Dee, stack: 500}
    steps:
      - Dee raises to 20
      - Ann raises to 24 all-in
      - Bob calls
      - Cy calls
      - expect: {to_act: Dee, call: 4, raise_to: null}
      - refuse: Dee raises to 30
      - refuse: Dee raises to 34
      - Dee calls 4
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 30 all-in
      - Dee calls
      - expect: {to_act: Bob}
      - Bob raises to 50
      - expect: {to_act: Dee, call: 20}

  - id: completed-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, a bet of under half is completed, and then raised
    table:
      game: five-card-draw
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
      - expect: {to_act: Cy, call: 9}
      - refuse: Cy raises to 29
      - Cy raises to 20
      - Ann raises to 40
      - expect: {to_act: Cy, call: 20}

  - id: either-side-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, under half a bet re-opens nothing, and half a bet does
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 24}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 54}
    steps:
      - Ann raises to 20
      - Bob raises to 24 all-in
      - Cy calls
      - Dee calls
      - expect: {to_act: Ann, call: 4, raise_to: null}
      - refuse: Ann raises to 30
      - refuse: Ann raises to 34
      - Ann calls 4
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Dee raises to 30 all-in
      - Ann calls
      - expect: {to_act: Cy}
      - Cy raises to 50
      - expect: {to_act: Ann, call: 20}

  - id: either-side-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, under half a bet re-opens nothing, and half a bet does
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 39}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 24}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20
      - Cy raises to 24 all-in
      - Dee calls
      - Ann calls
      - expect: {to_act: Bob, call: 4, raise_to: null}
      - refuse: Bob raises to 30
      - refuse: Bob raises to 34
      - Bob calls 4
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee bets 10
      - Ann raises to 15 all-in
      - Bob calls
      - expect: {to_act: Dee}
      - Dee raises to 25
      - expect: {to_act: Bob, call: 10}

  - id: completed-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, a bet of under half is completed, and then raised
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 24}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann bets 4 all-in
      - expect: {to_act: Bob, call: 4}
      - refuse: Bob raises to 14
      - Bob raises to 10
      - Cy raises to 20
      - expect: {to_act: Bob, call: 10}

  - id: either-side-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, under half a bet re-opens nothing, and half a bet does
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 39}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 24}
    steps:
      - Cy raises to 20
      - Dee raises to 24 all-in
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy, call: 4, raise_to: null}
      - refuse: Cy raises to 30
      - refuse: Cy raises to 34
      - Cy calls 4
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann bets 10
      - Bob raises to 15 all-in
      - Cy calls
      - expect: {to_act: Ann}
      - Ann raises to 25
      - expect: {to_act: Cy, call: 10}

  - id: completed-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a bet of under half is completed, and then raised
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
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 4 all-in
      - expect: {to_act: Cy, call: 4}
      - refuse: Cy raises to 14
      - Cy raises to 10
      - Ann raises to 20
      - expect: {to_act: Cy, call: 10}

  - id: either-side-fixed-limit-badugi
    title: In fixed-limit badugi, under half a bet re-opens nothing, and half a bet does
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 24}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 39}
        - {name: Dee, stack: 500}
    steps:
      - Dee raises to 20
      - Ann raises to 24 all-in
      - Bob calls
      - Cy calls
      - expect: {to_act: Dee, call: 4, raise_to: null}
      - refuse: Dee raises to 30
      - refuse: Dee raises to 34
      - Dee calls 4
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 15 all-in
      - Dee calls
      - expect: {to_act: Bob}
      - Bob raises to 25
      - expect: {to_act: Dee, call: 10}

  - id: completed-fixed-limit-badugi
    title: In fixed-limit badugi, a bet of under half is completed, and then raised
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 24}
    steps:
      - Bob raises to 20
      - Cy calls
      - Ann calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 4 all-in
      - expect: {to_act: Ann, call: 4}
      - refuse: Ann raises to 14
      - Ann raises to 10
      - Bob raises to 20
      - expect: {to_act: Ann, call: 10}
