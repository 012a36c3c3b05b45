# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A hand won by folds has no more draws
level: must
statement: >
  When all but one player have folded, that player takes the pot at once, with no draw and
  whatever the cards.
sources:
  - {book: wsop-cash-2024, at: "139"}
  - book: wsop-tournament-2024
    at: "Section IX, Draw Games"
    note: The draw is for the players who remain in the pot.
scenarios:
  - id: walk
    title: The big blind wins without a draw when everybody folds
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann folds
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 495, Cy: 505}}
      - refuse: Cy discards 9s

  - id: raise-takes-it
    title: A raise before the draw wins with the worst hand
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Ad Ac Ks Kd}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Cy, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann raises to 30
      - Bob folds
      - Cy folds
      - expect: {to_act: null, street: predraw, stacks: {Ann: 515, Bob: 495, Cy: 490}}

  - id: all-in-not-called
    title: An all-in that nobody calls gets no draw
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 100 all-in
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 110, Bob: 490}}

  - id: after-the-first-draw
    title: A fold after the first draw ends the hand with two draws unmade
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 10
      - Ann folds
      - expect: {to_act: null, street: first-draw, stacks: {Ann: 490, Bob: 510}}

  - id: after-the-second-draw
    title: A fold after the second draw ends the hand with one draw unmade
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
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann bets 20
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: walk-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, a walk wins the small blind
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann folds
      - expect: {to_act: Bob}
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 495, Cy: 505}}

  - id: walk-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a walk wins the small blind
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann folds
      - expect: {to_act: Bob}
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 495, Cy: 505}}

  - id: walk-fixed-limit-badugi
    title: In fixed-limit badugi, a walk wins the small blind
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Bob folds
      - expect: {to_act: Cy}
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 500, Cy: 495}}

  - id: walk-no-limit-five-card-draw
    title: In no-limit five-card draw, a walk wins the small blind
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Bob folds
      - expect: {to_act: Cy}
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 500, Cy: 495}}

  - id: walk-no-limit-single-draw
    title: In no-limit 2-7 single draw, a walk wins the small blind
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Cy folds
      - expect: {to_act: Ann}
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 505, Cy: 500}}
