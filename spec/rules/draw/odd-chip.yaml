# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The odd chip in a draw game goes to the first winner left of the button
level: must
statement: >
  Equal hands split the pot. Draw games have a button, so an odd chip goes by seat as in flop
  games, whatever the suits and whoever drew.
sources:
  - {book: wsop-tournament-2024, at: "73"}
  - {book: wsop-cash-2024, at: "149"}
  - {book: barge-2026, at: Ties & Odd Chips}
  - {book: roberts, at: "Section 3, Ties"}
scenarios:
  - id: single-draw
    title: The big blind gets the odd chip, although the button has the spade and stood pat
    when: {odd_chip_order: left-of-button}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2c}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 8c 6h 4d 2d Kd 3h}
    steps:
      - Ann raises to 30
      - Bob folds
      - Cy calls
      - Cy discards Kd
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: five-card-draw
    title: With the button in the last seat, the earlier of two winners gets the odd chip
    when: {odd_chip_order: left-of-button}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500, cards: Kc Jd 8h 6c 3d}
        - {name: Cy, stack: 500, cards: Ks Jh 8c 6s 3s}
    steps:
      - Cy calls
      - Ann folds
      - Bob checks
      - Bob stands pat
      - Cy stands pat
      - Bob checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 503, Cy: 502}}

  - id: badugi
    title: Equal three-card hands split, and the odd chip goes by seat
    when: {odd_chip_order: left-of-button}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4c}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: Ad 2h 3s Ks}
    steps:
      - Ann calls
      - Bob folds
      - Cy checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: first-seat-has-the-spade
    title: The odd chip goes by seat when the first winner has the highest suit too
    when: {odd_chip_order: left-of-button}
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7c 5h 4d 3h 2c}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 7s 5d 4c 3s 2h}
    steps:
      - Ann calls
      - Bob folds
      - Cy checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: two-odd-chips-one-each
    title: Two odd chips go to the first two of three winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 7c 5h 4d 3h 2c}
        - {name: Dee, stack: 500, cards: 7d 5s 4h 3c 2d}
    steps:
      - Dee raises to 30
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: two-odd-chips-to-the-first
    title: Where the first winner takes every odd chip, that player gets both
    when: {odd_chip_order: left-of-button, odd_chips: all-to-first}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 7c 5h 4d 3h 2c}
        - {name: Dee, stack: 500, cards: 7d 5s 4h 3c 2d}
    steps:
      - Dee raises to 30
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 503, Dee: 501}}

  - id: even-split
    title: Equal hands share an even pot equally
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 7c 5h 4d 3h 2c}
        - {name: Cy, stack: 500, cards: 8s 6d 4h 3c 2d}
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
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 505, Cy: 490}}

  # Where there is no `when`, the seat and the high card agree, so every house is tried.
  - id: split-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: three-ways-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, two odd chips go to the first two winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: split-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: three-ways-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, two odd chips go to the first two winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: split-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: three-ways-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, two odd chips go to the first two winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: split-fixed-limit-badugi
    title: In fixed-limit badugi, the first winner, who has the high card too, gets the odd chip
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: three-ways-fixed-limit-badugi
    title: In fixed-limit badugi, two odd chips go to the first two winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9c 8d 6s 5h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9h 8s 6c 5d}
        - {name: Dee, stack: 500, cards: 9s 8h 6d 5c}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: split-no-limit-five-card-draw
    title: In no-limit five-card draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: three-ways-no-limit-five-card-draw
    title: In no-limit five-card draw, two odd chips go to the first two winners
    when: {odd_chip_order: left-of-button, odd_chips: one-each}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9d 8c 6h 5c 2s}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5s 2h}
        - {name: Dee, stack: 500, cards: 9c 8s 6d 5h 2c}
    steps:
      - Dee raises to 20
      - Ann calls
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - Cy checks
      - Dee checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 501, Bob: 495, Cy: 502, Dee: 502}}

  - id: split-no-limit-single-draw
    title: In no-limit 2-7 single draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-no-limit-badugi
    title: In no-limit badugi, the first winner, who has the high card too, gets the odd chip
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-pot-limit-five-card-draw
    title: In pot-limit five-card draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, the first winner, who has the high card too, gets the odd chip
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c 2c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}

  - id: split-pot-limit-badugi
    title: In pot-limit badugi, the first winner, who has the high card too, gets the odd chip
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 9s 8d 6h 5c}
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - Cy stands pat
      - Ann stands pat
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 502, Bob: 495, Cy: 503}}
