# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The last round of a draw game decides who shows first
level: must
statement: >
  The last player to bet or raise after the last draw shows first, and the others follow
  clockwise. If that round was checked, or an all-in ended the betting earlier, the house's rule
  holds as in flop games. Who drew how many does not matter.
sources:
  - {book: tda-2026, at: "18-A"}
  - {book: tda-2024, at: "17-A"}
  - {book: wsop-tournament-2024, at: "72"}
  - {book: wsop-cash-2024, at: "145"}
  - {book: south-dakota, at: "20:18:16:31"}
scenarios:
  - id: bettor-after-the-draw
    title: The bettor after a single draw shows first, and the others clockwise
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: Ts 9d 7c 5s 3d}
        - {name: Cy, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy bets 20
      - Ann calls
      - Bob calls
      - expect: {show_order: [Cy, Ann, Bob]}

  - id: raiser-after-the-third-draw
    title: The last raiser after the third draw shows first
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 7s 5d 4c 3s 2h}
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
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy calls
      - Ann raises to 40
      - Bob calls
      - Cy calls
      - expect: {show_order: [Ann, Bob, Cy]}

  - id: checked-after-the-draw
    title: After a checked round the first seat shows first, although it drew and the raiser stood pat
    when: {checked_river: left-of-button}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Kd}
        - {name: Cy, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy calls
      - Bob discards 9s
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {show_order: [Bob, Cy, Ann]}

  - id: bet-before-the-last-draw
    title: A bet after the second draw does not count when the last round is checked
    when: {checked_river: left-of-button}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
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
      - Bob checks
      - Ann bets 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {show_order: [Bob, Ann]}

  - id: last-aggressor-of-the-hand
    title: Where the hand's last bettor shows first, draws do not clear that bet
    when: {checked_river: last-aggressor}
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann bets 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {show_order: [Ann, Bob]}

  - id: all-in-face-up
    title: Where all-ins are played face up, every live hand is shown
    when: {all_in_showdown: face-up}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: null, shown: [Ann, Bob]}

  - id: all-in-first-position
    title: After an all-in before the draw, some rooms start on the left of the button
    when: {all_in_showdown: first-position}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {show_order: [Bob, Ann]}

  - id: all-in-player-first
    title: After an all-in before the draw, others start with the player who moved in
    when: {all_in_showdown: all-in-player}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - expect: {show_order: [Ann, Bob]}

  - id: raiser-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, the last raiser shows first
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Dee, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee folds
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Ann raises to 40
      - Bob calls
      - Cy calls
      - expect: {show_order: [Ann, Bob, Cy]}

  - id: raiser-fixed-limit-badugi
    title: In fixed-limit badugi, the last raiser shows first
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 9c 8d 6s 5h}
        - {name: Bob, stack: 500, cards: 8h 6c 4s 3d}
        - {name: Cy, stack: 500, cards: 7s 5d 4h 3c}
        - {name: Dee, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee folds
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Ann raises to 40
      - Bob calls
      - Cy calls
      - expect: {show_order: [Ann, Bob, Cy]}

  - id: raiser-no-limit-single-draw
    title: In no-limit 2-7 single draw, the last raiser shows first
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Cy, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Dee, stack: 500}
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls
      - Dee folds
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Ann raises to 40
      - Bob calls
      - Cy calls
      - expect: {show_order: [Ann, Bob, Cy]}
