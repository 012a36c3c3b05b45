# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The smallest bet and raise in draw games are those of no limit
level: must
statement: >
  In no limit and pot limit, the smallest bet after every draw is one big blind. A raise adds at
  least the last full bet or raise of that round, and an all-in for less does not re-open the
  betting.
sources:
  - {book: wsop-cash-2024, at: "285"}
  - {book: wsop-cash-2024, at: "128"}
  - {book: barge-2026, at: No Limit}
  - {book: tda-2026, at: "45-A"}
  - {book: tda-2024, at: "43-A"}
  - {book: tda-2026, at: "49-A"}
  - {book: tda-2024, at: "47-A"}
scenarios:
  - id: before-the-draw
    title: A re-raise before the draw adds at least the first raise
    when: {min_raise: last-increment}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - expect: {raise_to: [20, 500]}
      - Ann raises to 35
      - expect: {raise_to: [60, 500]}

  - id: double-the-bet
    title: Where a raise must double the bet, it must after a draw too
    when: {min_raise: double-the-bet}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 50
      - expect: {raise_to: [100, 490]}

  - id: after-the-draw
    title: A re-raise after the draw adds at least the last raise
    when: {min_raise: last-increment}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - expect: {raise_to: [40, 490]}
      - Cy raises to 50
      - expect: {raise_to: [80, 490]}

  - id: one-big-blind-after-each-draw
    title: The smallest bet is one big blind after each of three draws, whatever was bet before
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 50
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 450]}
      - Bob bets 60
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 390]}
      - Bob bets 70
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - expect: {raise_to: [10, 320]}
      - Bob bets 10
      - expect: {raise_to: [20, 320]}

  - id: pot-limit
    title: The smallest bet does not double after the second draw in pot limit
    table:
      game: badugi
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
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20

  - id: short-all-in
    title: An all-in one chip short of a raise does not re-open the betting
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 109}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 40
      - Cy raises to 79 all-in
      - Ann calls
      - expect: {to_act: Bob, call: 39, raise_to: null}
      - refuse: Bob raises to 200

  - id: full-all-in
    title: An all-in of exactly a raise re-opens the betting
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 110}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 40
      - Cy raises to 80 all-in
      - Ann calls
      - expect: {to_act: Bob}
      - Bob raises to 200

  - id: too-little-no-limit-five-card-draw
    title: In no-limit five-card draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 139, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500, cards: 9c 8d 6s 5h 2s}
        - {name: Cy, stack: 500, cards: Jd Tc 8h 7c 4s}
    steps:
      - refuse: Bob raises to 19
      - Bob raises to 30
      - refuse: Cy raises to 49
      - Cy raises to 60
      - Ann calls
      - refuse: Bob raises to 89
      - Bob calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 40
      - refuse: Ann raises to 78
      - Ann raises to 79 all-in
      - refuse: Bob raises to 118
      - Bob calls
      - expect: {to_act: Cy, call: 39, raise_to: null}
      - refuse: Cy raises to 200
      - refuse: Cy raises to 440
      - Cy calls 39

  - id: no-cap-no-limit-five-card-draw
    title: In no-limit five-card draw, raises of any size go on up to the whole stack
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 3000}
        - {name: Bob, stack: 5000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Bob raises to 5001
      - Bob raises to 23
      - Cy raises to 47
      - Ann raises to 94
      - Bob raises to 188
      - Cy raises to 376
      - Ann raises to 752
      - Bob calls
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 21
      - Ann raises to 42
      - Bob raises to 84
      - Cy raises to 168
      - Ann raises to 336
      - Bob raises to 672
      - refuse: Cy raises to 4249
      - Cy raises to 4248 all-in
      - expect: {to_act: Ann, call: 1912}

  - id: checker-no-limit-five-card-draw
    title: In no-limit five-card draw, a full all-in over a short one lets a checker raise
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 60}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 29}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy checks
      - Dee bets 9 all-in
      - Ann raises to 40 all-in
      - Bob calls
      - expect: {to_act: Cy}
      - refuse: Cy raises to 70
      - Cy raises to 80
      - expect: {to_act: Bob}

  - id: add-up-no-limit-five-card-draw
    title: In no-limit five-card draw, short all-ins that add up to a raise re-open the betting
    when: {short_all_ins: add-up}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 75}
        - {name: Eve, stack: 100}
    steps:
      - Eve raises to 20
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 40
      - Dee raises to 55 all-in
      - Eve raises to 80 all-in
      - Ann calls
      - Bob folds
      - expect: {to_act: Cy}
      - refuse: Cy raises to 119
      - Cy raises to 160

  - id: too-little-no-limit-single-draw
    title: In no-limit 2-7 single draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 139, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - refuse: Cy raises to 19
      - Cy raises to 30
      - refuse: Ann raises to 49
      - Ann raises to 60
      - Bob calls
      - refuse: Cy raises to 89
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 40
      - refuse: Bob raises to 78
      - Bob raises to 79 all-in
      - refuse: Cy raises to 118
      - Cy calls
      - expect: {to_act: Ann, call: 39, raise_to: null}
      - refuse: Ann raises to 200
      - refuse: Ann raises to 440
      - Ann calls 39

  - id: no-cap-no-limit-single-draw
    title: In no-limit 2-7 single draw, raises of any size go on up to the whole stack
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 5000}
        - {name: Bob, stack: 3000}
        - {name: Cy, stack: 5000}
    steps:
      - refuse: Cy raises to 5001
      - Cy raises to 23
      - Ann raises to 47
      - Bob raises to 94
      - Cy raises to 188
      - Ann raises to 376
      - Bob raises to 752
      - Cy calls
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann bets 21
      - Bob raises to 42
      - Cy raises to 84
      - Ann raises to 168
      - Bob raises to 336
      - Cy raises to 672
      - refuse: Ann raises to 4249
      - Ann raises to 4248 all-in
      - expect: {to_act: Bob, call: 1912}

  - id: checker-no-limit-single-draw
    title: In no-limit 2-7 single draw, a full all-in over a short one lets a checker raise
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 29}
        - {name: Bob, stack: 60}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee checks
      - Ann bets 9 all-in
      - Bob raises to 40 all-in
      - Cy calls
      - expect: {to_act: Dee}
      - refuse: Dee raises to 70
      - Dee raises to 80
      - expect: {to_act: Cy}

  - id: add-up-no-limit-single-draw
    title: In no-limit 2-7 single draw, short all-ins that add up to a raise re-open the betting
    when: {short_all_ins: add-up}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 100}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 75}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee calls
      - Eve calls
      - Dee stands pat
      - Eve stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee bets 40
      - Eve raises to 55 all-in
      - Ann raises to 80 all-in
      - Bob calls
      - Cy folds
      - expect: {to_act: Dee}
      - refuse: Dee raises to 119
      - Dee raises to 160

  - id: too-little-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 139, cards: 8h 6c 4s 3d 2d}
    steps:
      - refuse: Ann raises to 19
      - Ann raises to 30
      - refuse: Bob raises to 49
      - Bob raises to 60
      - Cy calls
      - refuse: Ann raises to 89
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 40
      - refuse: Cy raises to 78
      - Cy raises to 79 all-in
      - refuse: Ann raises to 118
      - Ann calls
      - expect: {to_act: Bob, call: 39, raise_to: null}
      - refuse: Bob raises to 200
      - refuse: Bob raises to 440
      - Bob calls 39
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob calls

  - id: too-little-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 139, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - refuse: Bob raises to 19
      - Bob raises to 30
      - refuse: Cy raises to 49
      - Cy raises to 60
      - Ann calls
      - refuse: Bob raises to 89
      - Bob calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 40
      - refuse: Ann raises to 78
      - Ann raises to 79 all-in
      - refuse: Bob raises to 118
      - Bob calls
      - expect: {to_act: Cy, call: 39, raise_to: null}
      - refuse: Cy raises to 200
      - refuse: Cy raises to 440
      - Cy calls 39
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 10
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 10
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy calls

  - id: too-little-no-limit-badugi
    title: In no-limit badugi, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Bob, stack: 139, cards: 8h 6s 4c 3d}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c}
    steps:
      - refuse: Cy raises to 19
      - Cy raises to 30
      - refuse: Ann raises to 49
      - Ann raises to 60
      - Bob calls
      - refuse: Cy raises to 89
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 40
      - refuse: Bob raises to 78
      - Bob raises to 79 all-in
      - refuse: Cy raises to 118
      - Cy calls
      - expect: {to_act: Ann, call: 39, raise_to: null}
      - refuse: Ann raises to 200
      - refuse: Ann raises to 440
      - Ann calls 39
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 10
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 10
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Ann calls

  - id: too-little-pot-limit-five-card-draw
    title: In pot-limit five-card draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500, cards: Jd Tc 8h 7c 4s}
        - {name: Bob, stack: 139, cards: Ts 9h 7d 5c 3h}
        - {name: Cy, stack: 500, cards: 9c 8d 6s 5h 2s}
    steps:
      - refuse: Cy raises to 19
      - Cy raises to 30
      - refuse: Ann raises to 49
      - Ann raises to 60
      - Bob calls
      - refuse: Cy raises to 89
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 40
      - refuse: Bob raises to 78
      - Bob raises to 79 all-in
      - refuse: Cy raises to 118
      - Cy calls
      - expect: {to_act: Ann, call: 39, raise_to: null}
      - refuse: Ann raises to 200
      - refuse: Ann raises to 440
      - Ann calls 39

  - id: too-little-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Cy, stack: 139, cards: 8h 6c 4s 3d 2d}
    steps:
      - refuse: Ann raises to 19
      - Ann raises to 30
      - refuse: Bob raises to 49
      - Bob raises to 60
      - Cy calls
      - refuse: Ann raises to 89
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 40
      - refuse: Cy raises to 78
      - Cy raises to 79 all-in
      - refuse: Ann raises to 118
      - Ann calls
      - expect: {to_act: Bob, call: 39, raise_to: null}
      - refuse: Bob raises to 200
      - refuse: Bob raises to 440
      - Bob calls 39

  - id: too-little-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 139, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 9c 8s 6d 5h 2c}
        - {name: Cy, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - refuse: Bob raises to 19
      - Bob raises to 30
      - refuse: Cy raises to 49
      - Cy raises to 60
      - Ann calls
      - refuse: Bob raises to 89
      - Bob calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 40
      - refuse: Ann raises to 78
      - Ann raises to 79 all-in
      - refuse: Bob raises to 118
      - Bob calls
      - expect: {to_act: Cy, call: 39, raise_to: null}
      - refuse: Cy raises to 200
      - refuse: Cy raises to 440
      - Cy calls 39
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 10
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - refuse: Cy bets 9
      - Cy bets 10
      - refuse: Bob raises to 19
      - Bob raises to 20
      - Cy calls

  - id: too-little-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500, cards: 7d 5c 4h 3c 2s}
        - {name: Bob, stack: 139, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - refuse: Cy raises to 19
      - Cy raises to 30
      - refuse: Ann raises to 49
      - Ann raises to 60
      - Bob calls
      - refuse: Cy raises to 89
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 40
      - refuse: Bob raises to 78
      - Bob raises to 79 all-in
      - refuse: Cy raises to 118
      - Cy calls
      - expect: {to_act: Ann, call: 39, raise_to: null}
      - refuse: Ann raises to 200
      - refuse: Ann raises to 440
      - Ann calls 39
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 10
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - refuse: Ann bets 9
      - Ann bets 10
      - refuse: Cy raises to 19
      - Cy raises to 20
      - Ann calls

  - id: too-little-pot-limit-badugi
    title: In pot-limit badugi, a wager under the minimum is refused, or is an all-in that re-opens nothing
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6h 5c}
        - {name: Bob, stack: 500, cards: 7c 5d 4s 3h}
        - {name: Cy, stack: 139, cards: 8h 6s 4c 3d}
    steps:
      - refuse: Ann raises to 19
      - Ann raises to 30
      - refuse: Bob raises to 49
      - Bob raises to 60
      - Cy calls
      - refuse: Ann raises to 89
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 40
      - refuse: Cy raises to 78
      - Cy raises to 79 all-in
      - refuse: Ann raises to 118
      - Ann calls
      - expect: {to_act: Bob, call: 39, raise_to: null}
      - refuse: Bob raises to 200
      - refuse: Bob raises to 440
      - Bob calls 39
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - refuse: Bob bets 9
      - Bob bets 10
      - refuse: Ann raises to 19
      - Ann raises to 20
      - Bob calls
