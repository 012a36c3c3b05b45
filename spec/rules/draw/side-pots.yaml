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

  - id: two-all-ins-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, two all-ins win the folded chips that each has matched
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 15, cards: 9s 7h 5c 3s 2c Td}
        - {name: Bob, stack: 500, cards: Jd Tc 8h 7c 4s}
        - {name: Cy, stack: 43, cards: 9h 8c 6h 5s 2d}
        - {name: Dee, stack: 500, cards: 8d 6s 4d 3c 2h}
    steps:
      - Dee raises to 20
      - Ann calls 15 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann discards 2c
      - Bob bets 20
      - Cy calls
      - Dee raises to 40
      - Bob folds
      - Cy calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 460, Cy: 81, Dee: 457}}

  - id: short-small-blind-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 3, cards: Jd Tc 8h 7c 4s}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Cy folds
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 504, Bob: 9, Cy: 490}}

  - id: four-pots-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, four pots are paid one by one, and one is split
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 13, cards: 9d 8c 6d 5h 2s}
        - {name: Bob, stack: 12, cards: Td 9h 7c 5s 3d}
        - {name: Cy, stack: 500, cards: 7d 5c 4h 3s 2d}
        - {name: Dee, stack: 500, cards: 8s 6s 4d 3c 2h}
        - {name: Eve, stack: 13, cards: 9s 8h 6c 5d 2c}
        - {name: Fay, stack: 9, cards: Js Tc 8d 7h 4c}
    steps:
      - Dee raises to 20
      - Eve calls 13 all-in
      - Fay calls 9 all-in
      - Ann calls 13 all-in
      - Bob calls 7 all-in
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - expect: {to_act: null, stacks: {Ann: 2, Bob: 15, Cy: 480, Dee: 494, Eve: 2, Fay: 54}}

  - id: two-all-ins-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Bob, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Cy, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Dee, stack: 43, cards: 9h 8c 6d 5s 2d}
    steps:
      - Ann raises to 20
      - Bob calls 15 all-in
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob discards Ks
      - Cy bets 20
      - Dee calls
      - Ann raises to 40
      - Cy folds
      - Dee calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 457, Bob: 60, Cy: 460, Dee: 81}}

  - id: two-all-ins-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 33, cards: 9h 8c 6d 5s 2d}
        - {name: Bob, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Cy, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Dee, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Cy calls 15 all-in
      - Dee calls
      - Ann calls
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee bets 10
      - Ann calls
      - Bob raises to 20
      - Dee folds
      - Ann calls 3 all-in
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy discards Ks
      - expect: {to_act: null, stacks: {Ann: 51, Bob: 467, Cy: 60, Dee: 470}}

  - id: short-small-blind-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 3, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 8h 6c 4s 3d 2d}
    steps:
      - Cy raises to 20
      - Bob folds
      - Ann stands pat
      - Cy stands pat
      - Ann stands pat
      - Cy stands pat
      - Ann stands pat
      - Cy stands pat
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 490, Cy: 504}}

  - id: four-pots-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, four pots are paid one by one, and one is split
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 13, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 9, cards: 7s 5h 4c 3d 2d}
        - {name: Cy, stack: 13, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 12, cards: 8h 6d 4s 3c 2c}
        - {name: Eve, stack: 500, cards: Jd Th 8s 7c 4d}
        - {name: Fay, stack: 500, cards: Tc 9h 7h 5d 3s}
    steps:
      - Fay raises to 20
      - Ann calls 13 all-in
      - Bob calls 9 all-in
      - Cy calls 13 all-in
      - Dee calls 7 all-in
      - Eve calls
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Eve checks
      - Fay checks
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Eve checks
      - Fay checks
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Eve checks
      - Fay checks
      - expect: {to_act: null, stacks: {Ann: 2, Bob: 54, Cy: 2, Dee: 15, Eve: 480, Fay: 494}}

  - id: two-all-ins-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 33, cards: 9h 8c 6d 5s 2d}
        - {name: Cy, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Dee, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Cy raises to 20
      - Dee calls 15 all-in
      - Ann calls
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann bets 10
      - Bob calls
      - Cy raises to 20
      - Ann folds
      - Bob calls 3 all-in
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee discards Ks
      - expect: {to_act: null, stacks: {Ann: 470, Bob: 51, Cy: 467, Dee: 60}}

  - id: short-small-blind-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 3, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Cy folds
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: null, stacks: {Ann: 504, Bob: 9, Cy: 490}}

  - id: four-pots-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, four pots are paid one by one, and one is split
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500, cards: Tc 9h 7h 5d 3s}
        - {name: Bob, stack: 13, cards: 9d 8c 6h 5c 2s}
        - {name: Cy, stack: 9, cards: 7s 5h 4c 3d 2d}
        - {name: Dee, stack: 13, cards: 9s 8d 6c 5s 2h}
        - {name: Eve, stack: 12, cards: 8h 6d 4s 3c 2c}
        - {name: Fay, stack: 500, cards: Jd Th 8s 7c 4d}
    steps:
      - Ann raises to 20
      - Bob calls 13 all-in
      - Cy calls 9 all-in
      - Dee calls 13 all-in
      - Eve calls 7 all-in
      - Fay calls
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Fay checks
      - Ann checks
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Fay checks
      - Ann checks
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Fay checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 494, Bob: 2, Cy: 54, Dee: 2, Eve: 15, Fay: 480}}

  - id: two-all-ins-fixed-limit-badugi
    title: In fixed-limit badugi, two all-ins win the folded chips that each has matched
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 15, cards: 6s 4h 3c Ks 8d}
        - {name: Bob, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Cy, stack: 33, cards: 9c 8h 6d 5s}
        - {name: Dee, stack: 500, cards: Ts 9d 7h 5c}
    steps:
      - Dee raises to 20
      - Ann calls 15 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy calls
      - Dee raises to 20
      - Bob folds
      - Cy calls 3 all-in
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 470, Cy: 51, Dee: 467}}

  - id: short-small-blind-fixed-limit-badugi
    title: In fixed-limit badugi, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500, cards: 8h 6s 4c 3d}
        - {name: Cy, stack: 3, cards: 7c 5d 4s 3h}
    steps:
      - Bob raises to 20
      - Ann folds
      - Cy stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob stands pat
      - Cy stands pat
      - Bob stands pat
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 504, Cy: 9}}

  - id: four-pots-fixed-limit-badugi
    title: In fixed-limit badugi, four pots are paid one by one, and one is split
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Eve
      players:
        - {name: Ann, stack: 500, cards: Js Tc 8h 7d}
        - {name: Bob, stack: 500, cards: Th 9d 7c 5s}
        - {name: Cy, stack: 13, cards: 9c 8d 6s 5h}
        - {name: Dee, stack: 9, cards: 7s 5c 4h 3d}
        - {name: Eve, stack: 13, cards: 9h 8s 6c 5d}
        - {name: Fay, stack: 12, cards: 8c 6h 4d 3s}
    steps:
      - Bob raises to 20
      - Cy calls 13 all-in
      - Dee calls 9 all-in
      - Eve calls 13 all-in
      - Fay calls 7 all-in
      - Ann calls
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Ann checks
      - Bob checks
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Ann checks
      - Bob checks
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 494, Cy: 2, Dee: 54, Eve: 2, Fay: 15}}

  - id: two-all-ins-no-limit-five-card-draw
    title: In no-limit five-card draw, two all-ins win the folded chips that each has matched
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8d 6s 4d 3c 2h}
        - {name: Bob, stack: 15, cards: 9s 7h 5c 3s 2c Td}
        - {name: Cy, stack: 500, cards: Jd Tc 8h 7c 4s}
        - {name: Dee, stack: 43, cards: 9h 8c 6h 5s 2d}
    steps:
      - Ann raises to 20
      - Bob calls 15 all-in
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob discards 2c
      - Cy bets 20
      - Dee calls
      - Ann raises to 40
      - Cy folds
      - Dee calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 457, Bob: 60, Cy: 460, Dee: 81}}

  - id: short-small-blind-no-limit-five-card-draw
    title: In no-limit five-card draw, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500, cards: Ts 9h 7d 5c 3h}
        - {name: Cy, stack: 3, cards: Jd Tc 8h 7c 4s}
    steps:
      - Bob raises to 20
      - Ann folds
      - Cy stands pat
      - Bob stands pat
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 504, Cy: 9}}

  - id: four-pots-no-limit-five-card-draw
    title: In no-limit five-card draw, four pots are paid one by one, and one is split
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 9, cards: Js Tc 8d 7h 4c}
        - {name: Bob, stack: 13, cards: 9d 8c 6d 5h 2s}
        - {name: Cy, stack: 12, cards: Td 9h 7c 5s 3d}
        - {name: Dee, stack: 500, cards: 7d 5c 4h 3s 2d}
        - {name: Eve, stack: 500, cards: 8s 6s 4d 3c 2h}
        - {name: Fay, stack: 13, cards: 9s 8h 6c 5d 2c}
    steps:
      - Eve raises to 20
      - Fay calls 13 all-in
      - Ann calls 9 all-in
      - Bob calls 13 all-in
      - Cy calls 7 all-in
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Dee checks
      - Eve checks
      - expect: {to_act: null, stacks: {Ann: 54, Bob: 2, Cy: 15, Dee: 480, Eve: 494, Fay: 2}}

  - id: two-all-ins-no-limit-single-draw
    title: In no-limit 2-7 single draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 43, cards: 9h 8c 6d 5s 2d}
        - {name: Bob, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Cy, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Dee, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob raises to 20
      - Cy calls 15 all-in
      - Dee calls
      - Ann calls
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy discards Ks
      - Dee bets 20
      - Ann calls
      - Bob raises to 40
      - Dee folds
      - Ann calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 81, Bob: 457, Cy: 60, Dee: 460}}

  - id: short-small-blind-no-limit-single-draw
    title: In no-limit 2-7 single draw, a small blind of 3 wins 3 from each player, and the raiser the rest
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 3, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 8h 6c 4s 3d 2d}
    steps:
      - Cy raises to 20
      - Bob folds
      - Ann stands pat
      - Cy stands pat
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 490, Cy: 504}}

  - id: four-pots-no-limit-single-draw
    title: In no-limit 2-7 single draw, four pots are paid one by one, and one is split
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 13, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 9, cards: 7s 5h 4c 3d 2d}
        - {name: Cy, stack: 13, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 12, cards: 8h 6d 4s 3c 2c}
        - {name: Eve, stack: 500, cards: Jd Th 8s 7c 4d}
        - {name: Fay, stack: 500, cards: Tc 9h 7h 5d 3s}
    steps:
      - Fay raises to 20
      - Ann calls 13 all-in
      - Bob calls 9 all-in
      - Cy calls 13 all-in
      - Dee calls 7 all-in
      - Eve calls
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Eve checks
      - Fay checks
      - expect: {to_act: null, stacks: {Ann: 2, Bob: 54, Cy: 2, Dee: 15, Eve: 480, Fay: 494}}

  - id: two-all-ins-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 43, cards: 9h 8c 6d 5s 2d}
        - {name: Cy, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Dee, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Cy raises to 20
      - Dee calls 15 all-in
      - Ann calls
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann bets 20
      - Bob calls
      - Cy raises to 40
      - Ann folds
      - Bob calls 3 all-in
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee discards Ks
      - expect: {to_act: null, stacks: {Ann: 460, Bob: 81, Cy: 457, Dee: 60}}

  - id: two-all-ins-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 43, cards: 9h 8c 6d 5s 2d}
        - {name: Dee, stack: 500, cards: Th 9s 7c 5h 3d}
    steps:
      - Dee raises to 20
      - Ann calls 15 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy calls
      - Dee raises to 40
      - Bob folds
      - Cy calls 3 all-in
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 460, Cy: 81, Dee: 457}}

  - id: two-all-ins-no-limit-badugi
    title: In no-limit badugi, two all-ins win the folded chips that each has matched
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Ts 9d 7h 5c}
        - {name: Bob, stack: 15, cards: 6s 4h 3c Ks 8d}
        - {name: Cy, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Dee, stack: 43, cards: 9c 8h 6d 5s}
    steps:
      - Ann raises to 20
      - Bob calls 15 all-in
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Dee calls
      - Ann raises to 40
      - Cy folds
      - Dee calls 3 all-in
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob discards Ks
      - expect: {to_act: null, stacks: {Ann: 457, Bob: 60, Cy: 460, Dee: 81}}

  - id: two-all-ins-pot-limit-five-card-draw
    title: In pot-limit five-card draw, two all-ins win the folded chips that each has matched
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 43, cards: 9h 8c 6h 5s 2d}
        - {name: Bob, stack: 500, cards: 8d 6s 4d 3c 2h}
        - {name: Cy, stack: 15, cards: 9s 7h 5c 3s 2c Td}
        - {name: Dee, stack: 500, cards: Jd Tc 8h 7c 4s}
    steps:
      - Bob raises to 20
      - Cy calls 15 all-in
      - Dee calls
      - Ann calls
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy discards 2c
      - Dee bets 20
      - Ann calls
      - Bob raises to 40
      - Dee folds
      - Ann calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 81, Bob: 457, Cy: 60, Dee: 460}}

  - id: two-all-ins-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 43, cards: 9h 8c 6d 5s 2d}
        - {name: Cy, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Dee, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
    steps:
      - Cy raises to 20
      - Dee calls 15 all-in
      - Ann calls
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee discards Ks
      - Ann bets 20
      - Bob calls
      - Cy raises to 40
      - Ann folds
      - Bob calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 460, Bob: 81, Cy: 457, Dee: 60}}

  - id: two-all-ins-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 43, cards: 9h 8c 6d 5s 2d}
        - {name: Dee, stack: 500, cards: Th 9s 7c 5h 3d}
    steps:
      - Dee raises to 20
      - Ann calls 15 all-in
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy calls
      - Dee raises to 40
      - Bob folds
      - Cy calls 3 all-in
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 60, Bob: 460, Cy: 81, Dee: 457}}

  - id: two-all-ins-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, two all-ins win the folded chips that each has matched
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Th 9s 7c 5h 3d}
        - {name: Bob, stack: 15, cards: 6h 4s 3s 2c Ks 8d}
        - {name: Cy, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Dee, stack: 43, cards: 9h 8c 6d 5s 2d}
    steps:
      - Ann raises to 20
      - Bob calls 15 all-in
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Dee calls
      - Ann raises to 40
      - Cy folds
      - Dee calls 3 all-in
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob discards Ks
      - expect: {to_act: null, stacks: {Ann: 457, Bob: 60, Cy: 460, Dee: 81}}

  - id: two-all-ins-pot-limit-badugi
    title: In pot-limit badugi, two all-ins win the folded chips that each has matched
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 43, cards: 9c 8h 6d 5s}
        - {name: Bob, stack: 500, cards: Ts 9d 7h 5c}
        - {name: Cy, stack: 15, cards: 6s 4h 3c Ks 8d}
        - {name: Dee, stack: 500, cards: 7c 5d 4s 3h}
    steps:
      - Bob raises to 20
      - Cy calls 15 all-in
      - Dee calls
      - Ann calls
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee bets 20
      - Ann calls
      - Bob raises to 40
      - Dee folds
      - Ann calls 3 all-in
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy discards Ks
      - expect: {to_act: null, stacks: {Ann: 81, Bob: 457, Cy: 60, Dee: 460}}
