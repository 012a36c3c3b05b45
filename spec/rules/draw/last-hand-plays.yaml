# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The hand that plays is the one held after the last draw
level: must
statement: >
  At the showdown a player has the cards that were kept and those that were drawn, and no others.
  A discarded card never plays, even if it would have made a better hand.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "271"}
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: Deuce-to-Seven Triple Draw}
  - {book: barge-2026, at: Badugi}
scenarios:
  - id: five-card-draw-improves
    title: A drawn card makes the winning flush in five-card draw
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Kh 9h 6h 2h 4c 3h}
        - {name: Bob, stack: 500, cards: As Ad Ac 7c 4d}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards 4c
      - Bob checks
      - Ann checks
      - expect:
          stacks: {Ann: 510, Bob: 490}
          hands: {Ann: {high: {category: flush, cards: K 9 6 3 2}}}

  - id: five-card-draw-breaks
    title: A pair that was split to draw does not play
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Kh 9h 6h 2h 4c}
        - {name: Bob, stack: 500, cards: 5s 5d Jc 7c 3d}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Ks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: single-draw-improves
    title: A drawn trey makes the best hand in single draw
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - expect: {stacks: {Ann: 530, Bob: 470}, hands: {Ann: {low: 7 5 4 3 2}}}

  - id: single-draw-breaks
    title: A nine that was broken loses to a pat ten in single draw
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c Kd}
        - {name: Bob, stack: 500, cards: Ts 9d 7c 5s 3d}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann discards 9s
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 520}}

  - id: triple-draw-improves
    title: The third draw's card wins in deuce-to-seven
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 2h Kd Qh Jc 3s}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards Qh
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards Jc
      - Bob checks
      - Ann checks
      - expect: {stacks: {Ann: 510, Bob: 490}, hands: {Ann: {low: 7 5 4 3 2}}}

  - id: triple-draw-breaks
    title: An eight held after the second draw is lost at the third
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 2h Kd 8h 7d}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards 8h
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: ace-to-five-improves
    title: Cards from all three draws make a wheel in ace-to-five
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5d 4c Kd Qh Jc 3s 2h As}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Kd
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards Qh
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards Jc
      - Bob checks
      - Ann checks
      - expect: {stacks: {Ann: 510, Bob: 490}, hands: {Ann: {low: 5 4 3 2 A}}}

  - id: ace-to-five-breaks
    title: A seven thrown at the first draw does not play in ace-to-five
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h Kd}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards 7s
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: badugi-improves
    title: The third draw's card makes a badugi
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c Kc 4s 9d 4h}
        - {name: Bob, stack: 500, cards: 7c 6d 5s 2h}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Kc
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards 4s
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards 9d
      - Bob checks
      - Ann checks
      - expect: {stacks: {Ann: 510, Bob: 490}, hands: {Ann: {low: 4 3 2 A}}}

  - id: badugi-breaks
    title: A badugi that was broken is a three-card hand
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 9h 4s}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann discards 9h
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: card-not-drawn
    title: The card that a pat hand would have drawn does not play
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Kh 9h 6h 2h 4c 3h}
        - {name: Bob, stack: 500, cards: 5s 5d Jc 7c 3d}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}
