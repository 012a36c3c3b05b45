# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Players discard in turn, from the left of the button
level: must
statement: >
  At each draw the first live hand to the left of the button discards first, and the others follow
  clockwise, once each. Folded players are passed over. Heads-up, the big blind is first.
sources:
  - book: wsop-tournament-2024
    at: "Section IX, Draw Games"
    note: Every player discards or stands pat in turn.
  - book: pokerstars-single-draw
    at: Deuce to Seven Single Draw (Lowball)
    note: The draw goes clockwise.
  - {book: barge-2026, at: Deuce-to-Seven Triple Draw}
  - book: wsop-cash-2024
    at: Button and Blind Use
    note: After the first round of betting, turns start on the left of the button.
scenarios:
  - id: small-blind-first
    title: The small blind discards first, and the button last
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Dee, stack: 500, cards: Ts 9d 7c 5s 3d}
    steps:
      - Dee calls
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {to_act: Bob}
      - refuse: Dee discards 3d
      - refuse: Cy discards 2c
      - Bob discards 2d
      - expect: {to_act: Cy}
      - refuse: Ann stands pat
      - Cy discards 2c
      - expect: {to_act: Dee}
      - Dee discards 3d
      - expect: {to_act: Ann}
      - Ann discards 2h
      - expect: {to_act: Bob, phase: betting}

  - id: button-in-the-middle
    title: The discards go on from the last seat to the first
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee checks
      - expect: {to_act: Cy}
      - refuse: Ann stands pat
      - Cy stands pat
      - expect: {to_act: Dee}
      - Dee stands pat
      - expect: {to_act: Ann}
      - Ann stands pat
      - expect: {to_act: Bob}
      - Bob stands pat

  - id: button-in-the-last-seat
    title: With the button in the last seat, the first seat discards first
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Cy calls
      - Ann calls
      - Bob checks
      - expect: {to_act: Ann}
      - refuse: Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - Bob stands pat
      - expect: {to_act: Cy}

  - id: heads-up
    title: Heads-up, the big blind discards first at all three draws
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - expect: {to_act: Bob}
      - refuse: Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - refuse: Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - refuse: Ann stands pat
      - Bob stands pat
      - expect: {to_act: Ann}

  - id: heads-up-single-draw
    title: Heads-up in single draw, the button discards last
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Bob raises to 30
      - Ann calls
      - expect: {to_act: Ann}
      - refuse: Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}

  - id: blinds-have-folded
    title: With both blinds out, the next live hand discards first
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 500}
    steps:
      - Dee raises to 30
      - Eve folds
      - Ann calls
      - Bob folds
      - Cy folds
      - expect: {to_act: Dee}
      - refuse: Bob discards 8s
      - Dee stands pat
      - expect: {to_act: Ann}
      - refuse: Eve stands pat
      - Ann stands pat
      - expect: {to_act: Dee, phase: betting}

  - id: button-has-folded
    title: With the button out, the draw ends with the last live hand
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
      - Bob calls
      - Cy checks
      - expect: {to_act: Bob}
      - refuse: Cy stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Bob, phase: betting}
      - Bob bets 20

  - id: raiser-is-not-first
    title: The last raiser gets no earlier turn to discard
    table:
      game: deuce-to-seven-triple-draw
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
      - Cy raises to 40
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}
      - refuse: Cy stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann bets 50
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob}
      - Bob stands pat
      - expect: {to_act: Cy}

  - id: folds-between-draws
    title: A player who folds after one draw has no turn at the next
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
      - Bob calls
      - Cy checks
      - refuse: Cy stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Bob checks
      - Cy bets 10
      - Dee calls
      - Ann calls
      - Bob folds
      - expect: {to_act: Cy}
      - refuse: Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy bets 20
      - Dee folds
      - Ann calls
      - expect: {to_act: Cy}
      - Cy stands pat
      - expect: {to_act: Ann}

  - id: one-turn-each
    title: A player cannot discard twice in one draw
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Ann stands pat
      - Bob discards Kc
      - refuse: Bob discards Qd
      - expect: {to_act: Ann}

  - id: order-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, the draw goes round once from the left of the button
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee folds
      - expect: {to_act: Cy}
      - refuse: Ann stands pat
      - refuse: Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Dee stands pat
      - refuse: Cy stands pat
      - refuse: Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob}
      - Bob stands pat
      - expect: {to_act: Cy}

  - id: order-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, the draw goes round once from the left of the button
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob calls
      - Cy folds
      - expect: {to_act: Bob}
      - refuse: Dee stands pat
      - refuse: Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Cy stands pat
      - refuse: Bob stands pat
      - refuse: Ann stands pat
      - Dee stands pat
      - expect: {to_act: Ann}
      - Ann stands pat
      - expect: {to_act: Bob}

  - id: order-pot-limit-five-card-draw
    title: In pot-limit five-card draw, the draw goes round once from the left of the button
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20
      - Cy calls
      - Dee calls
      - Ann folds
      - expect: {to_act: Dee}
      - refuse: Bob stands pat
      - refuse: Cy stands pat
      - Dee stands pat
      - expect: {to_act: Bob}
      - refuse: Ann stands pat
      - refuse: Dee stands pat
      - refuse: Cy stands pat
      - Bob stands pat
      - expect: {to_act: Cy}
      - Cy stands pat
      - expect: {to_act: Dee}

  - id: order-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, the draw goes round once from the left of the button
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Cy raises to 20
      - Dee calls
      - Ann calls
      - Bob folds
      - expect: {to_act: Ann}
      - refuse: Cy stands pat
      - refuse: Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - refuse: Bob stands pat
      - refuse: Ann stands pat
      - refuse: Dee stands pat
      - Cy stands pat
      - expect: {to_act: Dee}
      - Dee stands pat
      - expect: {to_act: Ann}

  - id: order-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, the draw goes round once from the left of the button
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob calls
      - Cy folds
      - expect: {to_act: Bob}
      - refuse: Dee stands pat
      - refuse: Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Cy stands pat
      - refuse: Bob stands pat
      - refuse: Ann stands pat
      - Dee stands pat
      - expect: {to_act: Ann}
      - Ann stands pat
      - expect: {to_act: Bob}

  - id: order-pot-limit-badugi
    title: In pot-limit badugi, the draw goes round once from the left of the button
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - Bob raises to 20
      - Cy calls
      - Dee calls
      - Ann folds
      - expect: {to_act: Dee}
      - refuse: Bob stands pat
      - refuse: Cy stands pat
      - Dee stands pat
      - expect: {to_act: Bob}
      - refuse: Ann stands pat
      - refuse: Dee stands pat
      - refuse: Cy stands pat
      - Bob stands pat
      - expect: {to_act: Cy}
      - Cy stands pat
      - expect: {to_act: Dee}
