# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Each discard is replaced by one new card
level: must
statement: >
  A player gets as many cards as were thrown away, and keeps the rest. A card that was drawn is
  held like any other, and may be thrown at a later draw.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "271"}
  - {book: barge-2026, at: Deuce-to-Seven Triple Draw}
scenarios:
  - id: one-card
    title: One card goes, and the other four stay
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d Kd 4c 2h 3s}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob stands pat
      - Ann discards Kd
      - expect: {hole_cards: {Ann: 7s 5d 4c 3s 2h, Bob: 9s 8d 6c 5h 2c}}

  - id: each-gets-their-own
    title: Three players draw three, one and two cards
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h Ah Ad}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d Kh Kd Ks}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c Qh}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4h 3c 2d
      - Cy discards 2c
      - Ann discards 3s 2h
      - expect: {hole_cards: {Ann: Ah Ad 7s 5d 4c, Bob: Kh Kd Ks 8s 6d, Cy: Qh 9s 8d 6c 5h}}

  - id: any-places
    title: The first, third and fifth cards are thrown, named in any order
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: Ks 6d Qh 2d Jc Ac 3c 4h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Jc Ks Qh
      - Ann stands pat
      - expect: {hole_cards: {Bob: 6d 4h 3c 2d Ac}}

  - id: one-of-a-pair
    title: Throwing one card of a pair keeps the other
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Bob, stack: 500, cards: 7s 7d 5d 4c 2h 3s}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 7d
      - Ann stands pat
      - expect: {hole_cards: {Bob: 7s 5d 4c 3s 2h}}

  - id: suit-decides
    title: The suit that is kept from a pair makes the flush
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Ad Ac 7c 4d}
        - {name: Bob, stack: 500, cards: Kh Ks 9h 6h 2h 3h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Ks
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: drawn-card-is-thrown
    title: A card drawn at one draw is thrown at the next
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Bob, stack: 500, cards: 7s 5d 4c 2h Kd Qh Jc 3s}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Kd
      - Ann stands pat
      - expect: {hole_cards: {Bob: Qh 7s 5d 4c 2h}}
      - Bob checks
      - Ann checks
      - Bob discards Qh
      - Ann stands pat
      - expect: {hole_cards: {Bob: Jc 7s 5d 4c 2h}}
      - Bob checks
      - Ann checks
      - Bob discards Jc
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: old-and-new-together
    title: A dealt card and a drawn card are thrown together
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Tc 9d 8s 3h}
        - {name: Bob, stack: 500, cards: As Kd Qd Jd 2d Ks 3c 4h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Kd Qd
      - Ann stands pat
      - expect: {hole_cards: {Bob: As Jd 2d Ks}}
      - Bob checks
      - Ann checks
      - Bob discards Jd Ks
      - Ann stands pat
      - expect: {hole_cards: {Bob: As 2d 3c 4h}}

  - id: past-a-folded-seat
    title: A fold does not change whose cards are replaced
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h Ah}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c Ad}
    steps:
      - Ann calls
      - Bob folds
      - Cy checks
      - Cy discards 9s
      - Ann discards 7s
      - expect: {hole_cards: {Ann: 5d 4c 3s 2h Ah, Cy: 8d 6c 5h 2c Ad}}
