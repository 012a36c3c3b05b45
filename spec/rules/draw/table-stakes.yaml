# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Draw games are played for table stakes
level: must
statement: >
  A player can wager no more than the chips held when the hand began, before and after the draws
  together. A player who is short of a call, a bet or a raise may go all-in for less.
sources:
  - {book: wsop-cash-2024, at: "60"}
  - {book: wsop-tournament-2024, at: "Glossary, All-In"}
scenarios:
  - id: short-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, a short stack wagers what it has and no more
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8d 6s 5h 2s}
        - {name: Bob, stack: 27, cards: Jd Tc 8h 7c 4s}
        - {name: Cy, stack: 59, cards: Ts 9h 7d 5c 3h}
    steps:
      - Ann raises to 20
      - refuse: Bob raises to 30
      - refuse: Bob raises to 28
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 20
      - refuse: Bob bets 8
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 7 all-in
      - refuse: Cy raises to 40
      - Cy raises to 39 all-in
      - expect: {to_act: Ann, call: 19, stacks: {Ann: 460, Bob: 0, Cy: 0}}
      - Ann calls 19
      - expect: {to_act: null}

  - id: short-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 59, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 27, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - refuse: Cy raises to 30
      - refuse: Cy raises to 28
      - Cy calls 15
      - Ann calls 10
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 20
      - refuse: Cy bets 8
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls 7 all-in
      - refuse: Ann raises to 40
      - Ann raises to 39 all-in
      - expect: {to_act: Bob, call: 19, stacks: {Ann: 0, Bob: 460, Cy: 0}}
      - Bob calls 19
      - expect: {to_act: null}

  - id: short-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 39, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Cy raises to 20
      - refuse: Ann raises to 30
      - refuse: Ann raises to 28
      - Ann calls 15
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 10
      - refuse: Ann bets 8
      - Ann checks
      - Bob checks
      - Cy bets 10
      - Ann calls 7 all-in
      - refuse: Bob raises to 20
      - Bob raises to 19 all-in
      - expect: {to_act: Cy, call: 9, stacks: {Ann: 0, Bob: 0, Cy: 470}}
      - Cy calls 9
      - expect: {to_act: Ann}

  - id: short-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a short stack wagers what it has and no more
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Bob, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 39, cards: 8h 6c 4s 3d 2d}
    steps:
      - Ann raises to 20
      - refuse: Bob raises to 30
      - refuse: Bob raises to 28
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 10
      - refuse: Bob bets 8
      - Bob checks
      - Cy checks
      - Ann bets 10
      - Bob calls 7 all-in
      - refuse: Cy raises to 20
      - Cy raises to 19 all-in
      - expect: {to_act: Ann, call: 9, stacks: {Ann: 470, Bob: 0, Cy: 0}}
      - Ann calls 9
      - expect: {to_act: Bob}

  - id: short-fixed-limit-badugi
    title: In fixed-limit badugi, a short stack wagers what it has and no more
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 39, cards: 8h 6s 4c 3d}
        - {name: Bob, stack: 500, cards: 9s 8d 6h 5c}
        - {name: Cy, stack: 27, cards: 7c 5d 4s 3h}
    steps:
      - Bob raises to 20
      - refuse: Cy raises to 30
      - refuse: Cy raises to 28
      - Cy calls 15
      - Ann calls 10
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 10
      - refuse: Cy bets 8
      - Cy checks
      - Ann checks
      - Bob bets 10
      - Cy calls 7 all-in
      - refuse: Ann raises to 20
      - Ann raises to 19 all-in
      - expect: {to_act: Bob, call: 9, stacks: {Ann: 0, Bob: 470, Cy: 0}}
      - Bob calls 9
      - expect: {to_act: Cy}

  - id: short-no-limit-five-card-draw
    title: In no-limit five-card draw, a short stack wagers what it has and no more
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 59, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500, cards: 9c 8d 6s 5h 2s}
        - {name: Cy, stack: 27, cards: Jd Tc 8h 7c 4s}
    steps:
      - Bob raises to 20
      - refuse: Cy raises to 40
      - refuse: Cy raises to 28
      - Cy calls 15
      - Ann calls 10
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 20
      - refuse: Cy bets 8
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls 7 all-in
      - refuse: Ann raises to 40
      - Ann raises to 39 all-in
      - expect: {to_act: Bob, call: 19, stacks: {Ann: 0, Bob: 460, Cy: 0}}
      - Bob calls 19
      - expect: {to_act: null}

  - id: short-no-limit-single-draw
    title: In no-limit 2-7 single draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 59, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Cy raises to 20
      - refuse: Ann raises to 40
      - refuse: Ann raises to 28
      - Ann calls 15
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 20
      - refuse: Ann bets 8
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Ann calls 7 all-in
      - refuse: Bob raises to 40
      - Bob raises to 39 all-in
      - expect: {to_act: Cy, call: 19, stacks: {Ann: 0, Bob: 0, Cy: 460}}
      - Cy calls 19
      - expect: {to_act: null}

  - id: short-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Bob, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 59, cards: 8h 6c 4s 3d 2d}
    steps:
      - Ann raises to 20
      - refuse: Bob raises to 40
      - refuse: Bob raises to 28
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 20
      - refuse: Bob bets 8
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 7 all-in
      - refuse: Cy raises to 40
      - Cy raises to 39 all-in
      - expect: {to_act: Ann, call: 19, stacks: {Ann: 460, Bob: 0, Cy: 0}}
      - Ann calls 19
      - expect: {to_act: Bob}

  - id: short-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, a short stack wagers what it has and no more
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 59, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 27, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - refuse: Cy raises to 40
      - refuse: Cy raises to 28
      - Cy calls 15
      - Ann calls 10
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 20
      - refuse: Cy bets 8
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls 7 all-in
      - refuse: Ann raises to 40
      - Ann raises to 39 all-in
      - expect: {to_act: Bob, call: 19, stacks: {Ann: 0, Bob: 460, Cy: 0}}
      - Bob calls 19
      - expect: {to_act: Cy}

  - id: short-no-limit-badugi
    title: In no-limit badugi, a short stack wagers what it has and no more
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 27, cards: 7c 5d 4s 3h}
        - {name: Bob, stack: 59, cards: 8h 6s 4c 3d}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c}
    steps:
      - Cy raises to 20
      - refuse: Ann raises to 40
      - refuse: Ann raises to 28
      - Ann calls 15
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 20
      - refuse: Ann bets 8
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Ann calls 7 all-in
      - refuse: Bob raises to 40
      - Bob raises to 39 all-in
      - expect: {to_act: Cy, call: 19, stacks: {Ann: 0, Bob: 0, Cy: 460}}
      - Cy calls 19
      - expect: {to_act: Ann}

  - id: short-pot-limit-five-card-draw
    title: In pot-limit five-card draw, a short stack wagers what it has and no more
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 27, cards: Jd Tc 8h 7c 4s}
        - {name: Bob, stack: 59, cards: Ts 9h 7d 5c 3h}
        - {name: Cy, stack: 500, cards: 9c 8d 6s 5h 2s}
    steps:
      - Cy raises to 20
      - refuse: Ann raises to 40
      - refuse: Ann raises to 28
      - Ann calls 15
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 20
      - refuse: Ann bets 8
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Ann calls 7 all-in
      - refuse: Bob raises to 40
      - Bob raises to 39 all-in
      - expect: {to_act: Cy, call: 19, stacks: {Ann: 0, Bob: 0, Cy: 460}}
      - Cy calls 19
      - expect: {to_act: null}

  - id: short-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Bob, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 59, cards: 8h 6c 4s 3d 2d}
    steps:
      - Ann raises to 20
      - refuse: Bob raises to 40
      - refuse: Bob raises to 28
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 20
      - refuse: Bob bets 8
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 7 all-in
      - refuse: Cy raises to 40
      - Cy raises to 39 all-in
      - expect: {to_act: Ann, call: 19, stacks: {Ann: 460, Bob: 0, Cy: 0}}
      - Ann calls 19
      - expect: {to_act: null}

  - id: short-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, a short stack wagers what it has and no more
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 59, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 27, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - refuse: Cy raises to 40
      - refuse: Cy raises to 28
      - Cy calls 15
      - Ann calls 10
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 20
      - refuse: Cy bets 8
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls 7 all-in
      - refuse: Ann raises to 40
      - Ann raises to 39 all-in
      - expect: {to_act: Bob, call: 19, stacks: {Ann: 0, Bob: 460, Cy: 0}}
      - Bob calls 19
      - expect: {to_act: Cy}

  - id: short-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, a short stack wagers what it has and no more
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 27, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 59, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Cy raises to 20
      - refuse: Ann raises to 40
      - refuse: Ann raises to 28
      - Ann calls 15
      - Bob calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 20
      - refuse: Ann bets 8
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Ann calls 7 all-in
      - refuse: Bob raises to 40
      - Bob raises to 39 all-in
      - expect: {to_act: Cy, call: 19, stacks: {Ann: 0, Bob: 0, Cy: 460}}
      - Cy calls 19
      - expect: {to_act: Ann}

  - id: short-pot-limit-badugi
    title: In pot-limit badugi, a short stack wagers what it has and no more
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6h 5c}
        - {name: Bob, stack: 27, cards: 7c 5d 4s 3h}
        - {name: Cy, stack: 59, cards: 8h 6s 4c 3d}
    steps:
      - Ann raises to 20
      - refuse: Bob raises to 40
      - refuse: Bob raises to 28
      - Bob calls 15
      - Cy calls 10
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 20
      - refuse: Bob bets 8
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 7 all-in
      - refuse: Cy raises to 40
      - Cy raises to 39 all-in
      - expect: {to_act: Ann, call: 19, stacks: {Ann: 460, Bob: 0, Cy: 0}}
      - Ann calls 19
      - expect: {to_act: Bob}
