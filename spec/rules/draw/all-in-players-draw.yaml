# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: An all-in player takes every draw
level: must
statement: >
  A player who is all-in is still in the hand, and discards in the usual turn. When no more
  betting is possible, the remaining draws are still made one by one before the showdown.
sources:
  - book: wsop-tournament-2024
    at: "Section IX, Draw Games"
    note: The draw is for all who remain in the pot. No book makes an exception of all-in players.
  - {book: wsop-cash-2024, at: "Section X, Lowball"}
  - {book: wsop-tournament-2024, at: "Glossary, All-In"}
scenarios:
  - id: both-all-in
    title: Two all-in players draw, and the draw decides the pot
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 100, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 100 all-in
      - Bob calls 90 all-in
      - expect: {to_act: Bob, street: first-draw, phase: discard}
      - Bob stands pat
      - expect: {to_act: Ann}
      - Ann discards Kd
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 0}}

  - id: caller-has-chips
    title: The only player with chips draws, and has no turn to bet
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: Qs Qd 7c 4d 3h Jc}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c 9h 9d}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - expect: {to_act: Bob}
      - Bob discards 5h 2c
      - expect: {to_act: Ann}
      - Ann discards 3h
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 600}}

  - id: three-draws-with-no-betting
    title: Three all-in players make all three draws in turn
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7s 5d 4c 2h Kd Qh Jc 3s}
        - {name: Bob, stack: 100, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 100, cards: 9s 8d 6c 5h 2c Ks}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob, street: first-draw}
      - Bob stands pat
      - Cy stands pat
      - Ann discards Kd
      - expect: {to_act: Bob, street: second-draw, phase: discard}
      - Bob stands pat
      - Cy stands pat
      - Ann discards Qh
      - expect: {to_act: Bob, street: third-draw, phase: discard}
      - Bob stands pat
      - Cy discards 9s
      - Ann discards Jc
      - expect: {to_act: null, stacks: {Ann: 300, Bob: 0, Cy: 0}}

  - id: all-pat-with-no-betting
    title: All-in players who have both stood pat still get the later draws
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7c 6d 5s 2h}
        - {name: Bob, stack: 100, cards: As 2d 3c Kh 4h}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - Bob discards Kh
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 200}}

  - id: all-in-after-the-first-draw
    title: An all-in after the first draw leaves two draws
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Bob, stack: 20, cards: 5d 4c 3s Kd Qh 2h As}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 10 all-in
      - Ann calls
      - expect: {to_act: Bob, street: second-draw}
      - Bob discards Kd
      - Ann stands pat
      - expect: {to_act: Bob, street: third-draw}
      - Bob discards Qh
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 40}}

  - id: all-in-after-the-second-draw
    title: An all-in after the second draw leaves one
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30, cards: As 2d 3c Kc 4h}
        - {name: Bob, stack: 500, cards: 7c 6d 5s 2h}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann calls 20 all-in
      - expect: {to_act: Bob, street: third-draw}
      - Bob stands pat
      - Ann discards Kc
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 470}}

  - id: all-in-after-the-last-draw
    title: An all-in after the last draw brings no further draw
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 100, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob bets 90 all-in
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 200}}

  - id: all-in-for-the-big-blind
    title: A player who is all-in for the big blind draws between the others
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 10, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob calls
      - Bob stands pat
      - expect: {to_act: Cy}
      - refuse: Ann stands pat
      - Cy discards 2c
      - Ann stands pat
      - Bob checks
      - expect: {to_act: Ann}

  - id: all-in-for-the-small-blind
    title: A player who is all-in for part of the small blind draws first
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 3, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Cy checks
      - expect: {to_act: Bob}
      - refuse: Cy stands pat
      - Bob discards 8s
      - Cy stands pat
      - Ann stands pat
      - expect: {to_act: Cy}

  - id: all-in-for-the-ante
    title: A button who is all-in for the ante draws last
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      ante: 2
      button: Ann
      players:
        - {name: Ann, stack: 2, cards: Kc Qd Js 5h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Bob bets 10
      - Ann discards Kc
      - expect: {to_act: Bob}

  - id: both-all-in-for-the-blinds
    title: When the blinds put both players all-in, the hand starts with the draw
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 5, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 5, cards: 9s 8d 6c 5h 2c}
    steps:
      - expect: {to_act: Bob, street: first-draw, phase: discard}
      - Bob stands pat
      - Ann discards Kd
      - expect: {to_act: null, stacks: {Ann: 10, Bob: 0}}

  - id: betting-goes-on
    title: An all-in player draws three times while the others bet
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Cy, stack: 10, cards: 7s 5d 4c 2h Kd Qh Jc 3s}
    steps:
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy discards Kd
      - Ann stands pat
      - Bob bets 10
      - expect: {to_act: Ann}
      - Ann calls
      - Bob stands pat
      - Cy discards Qh
      - Ann stands pat
      - Bob bets 20
      - Ann calls
      - Bob stands pat
      - Cy discards Jc
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 520, Bob: 460, Cy: 30}}

  - id: last-opponent-folds
    title: When a bet leaves one player against an all-in, both make the remaining draws
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 10, cards: 5d 4c 3s 2h Kd Qh As}
    steps:
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 30
      - Ann folds
      - expect: {to_act: Bob, street: second-draw}
      - Bob stands pat
      - Cy discards Kd
      - expect: {to_act: Bob, street: third-draw, phase: discard}
      - Bob stands pat
      - Cy discards Qh
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 490, Cy: 30}}
