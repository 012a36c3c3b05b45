# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A player may draw any number of cards, up to a whole hand
level: must
statement: >
  At each draw a player may replace from none of the cards to all of them, whatever they are. Some
  houses allow at most four in five-card draw.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "270"}
  - {book: wsop-cash-2024, at: "296"}
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: Badugi}
scenarios:
  - id: one-to-four
    title: One, two, three and four cards may be drawn, with no ace kept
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
      - Bob discards 2d
      - Cy discards 5h 2c
      - Dee discards 7c 5s 3d
      - Ann discards 5d 4c 3s 2h
      - expect: {to_act: Bob}
      - Bob bets 10

  - id: five-in-five-card-draw
    title: A whole new hand is drawn in five-card draw, and wins
    when: {draw_limit: [whole-hand, fifth-card-last]}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Qs Qd 7c 4d 3h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Ks Kd Jh 6s 4s}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 9s 8d 6c 5h 2c
      - Ann stands pat
      - expect: {hole_cards: {Bob: Ks Kd Jh 6s 4s}}
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: five-for-the-last-player
    title: The last player to draw may take five cards too
    when: {draw_limit: [whole-hand, fifth-card-last]}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards 9s 8d 6c 5h 2c
      - expect: {to_act: Bob}
      - Bob bets 20

  - id: at-most-four
    title: Where four is the most, five cards are refused and four are drawn
    when: {draw_limit: four}
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards 9s 8d 6c 5h 2c
      - Bob discards 8d 6c 5h 2c
      - expect: {to_act: Ann}

  - id: at-most-four-all-in
    title: Where four is the most, it binds an all-in player in fixed limit too
    when: {draw_limit: four}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 10, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - refuse: Bob discards 9s 8d 6c 5h 2c
      - Bob discards 8d 6c 5h 2c
      - expect: {to_act: Ann}

  - id: five-in-single-draw
    title: A whole new hand is drawn in deuce-to-seven single draw, and wins
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Bob, stack: 500, cards: Ks Kd Qh Jc Jd 7s 5d 4c 3s 2h}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob discards Ks Kd Qh Jc Jd
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 470, Bob: 530}}

  - id: five-three-times
    title: Five cards may be drawn at each of three draws
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Bob, stack: 500, cards: Ks Kd Kh Qs Qd Js Jd Jh Ts Td As Ad Ah 9s 9d 7s 5d 4c 3s 2h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Ks Kd Kh Qs Qd
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob discards Js Jd Jh Ts Td
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob discards As Ad Ah 9s 9d
      - Ann stands pat
      - expect: {hole_cards: {Bob: 7s 5d 4c 3s 2h}}
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: five-in-ace-to-five
    title: Both players draw five in ace-to-five
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ts 9d 7c 5s 3d 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c 8s 6d 4h 3c 2d}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 9s 8d 6c 5h 2c
      - Ann discards Ts 9d 7c 5s 3d
      - expect: {to_act: Bob, hole_cards: {Ann: 7s 5d 4c 3s 2h, Bob: 8s 6d 4h 3c 2d}}

  - id: four-in-badugi
    title: All four cards may be drawn in badugi
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Tc 9d 8s 3h}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h As 2d 3c 4h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Kc Qd Js 5h
      - Ann stands pat
      - expect: {to_act: Bob, hole_cards: {Bob: As 2d 3c 4h}}

  - id: more-than-before
    title: A player may draw more cards than at the draw before
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Tc 9d 8s 3h}
        - {name: Bob, stack: 500, cards: Kc Qd Js 5h As 2d 3c 4h 7c 6d 5s 2h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Kc
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob discards Qd Js
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob discards 5h As 2d 3c
      - Ann stands pat
      - expect: {hole_cards: {Bob: 4h 7c 6d 5s}}

  - id: whole-hand-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, a whole new hand is drawn
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 9h 8c 6s 5d 2d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - Bob calls
      - Ann checks
      - Ann discards 9h 8c 6s 5d 2d
      - Bob discards 7d 5c 4h 3c
      - expect: {to_act: Ann}
      - Ann bets 10
