# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Side pots in draw games are won by the hands held at the end
level: must
statement: >
  An all-in player can win only the chips that were matched. What the others bet beyond that,
  before or after any draw, goes to the best hand among them.
sources:
  - {book: wsop-tournament-2024, at: "Glossary, Pot (Side Pot)"}
  - {book: wsop-tournament-2024, at: "74"}
  - {book: south-dakota, at: "20:18:16:21"}
  - book: wsop-cash-2024
    at: "Section X, Lowball"
    note: The rules of each betting structure apply.
scenarios:
  - id: short-stack-draws-out
    title: An all-in player draws the best hand, and wins the main pot alone
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 40, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 40 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann discards Kd
      - Bob bets 50
      - Cy calls
      - expect:
          stacks: {Ann: 120, Bob: 510, Cy: 410}
          pots: [{amount: 120, players: [Ann, Bob, Cy]}, {amount: 100, players: [Bob, Cy]}]

  - id: three-levels
    title: Three pots go to three lows, from the best down
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 70, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 120, cards: 9s 8d 6c 5h 2c}
        - {name: Dee, stack: 120, cards: Ts 9d 7c 5s 3d}
    steps:
      - Dee raises to 120 all-in
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 120, Bob: 120, Cy: 100, Dee: 0}}

  - id: all-ins-on-different-rounds
    title: All-ins before the first draw and after the second make two side pots
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Tc 9d 8s 3h}
        - {name: Bob, stack: 10, cards: As 2d 3c 4h}
        - {name: Cy, stack: 35, cards: 7c 6d 5s 2h}
        - {name: Dee, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - Dee calls
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy bets 10
      - Dee calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy bets 15 all-in
      - Dee calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Dee bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 485, Bob: 40, Cy: 75, Dee: 445}}

  - id: folded-chips
    title: A folded player's chips stay in both pots, and the folded hand wins neither
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 20, cards: Ks Kd 9h 7c 4d}
        - {name: Bob, stack: 500, cards: As Ad Ac 8s 3h}
        - {name: Cy, stack: 500, cards: Qs Qd Jc 6s 2h}
    steps:
      - Ann raises to 20 all-in
      - Bob raises to 50
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy bets 40
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 450, Cy: 510}}

  - id: big-stack-takes-all
    title: A player who covers the table and has the best hand wins both pots
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 70, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 30 all-in
      - Bob raises to 70 all-in
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 0, Cy: 600}}

  - id: big-table
    title: Pots of hundreds of millions are exact to the chip
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [500000, 1000000]
      button: Ann
      players:
        - {name: Ann, stack: 40000001, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 90000003, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 200000001, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 40000001 all-in
      - Bob raises to 90000003 all-in
      - Cy calls 89000003
      - Bob stands pat
      - Cy stands pat
      - Ann discards Kd
      - expect: {to_act: null, stacks: {Ann: 120000003, Bob: 100000004, Cy: 109999998}}
