# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Standing pat keeps the hand, for that draw alone
level: must
statement: >
  A player may stand pat and keep every card. That binds nobody at a later draw: a player who
  stood pat has a turn again, and may draw.
sources:
  - {book: wsop-tournament-2024, at: "Glossary, Pat"}
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
scenarios:
  - id: cards-stay
    title: A pat hand is unchanged, and still in the pot
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 9s 8d 6c 5h 2c Kd}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d Ks}
    steps:
      - Ann raises to 30
      - Bob calls
      - Bob stands pat
      - Ann discards 9s
      - expect: {to_act: Bob, hole_cards: {Bob: 8s 6d 4h 3c 2d}}
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 470, Bob: 530}}

  - id: then-draws
    title: A player who stood pat draws at the second draw
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 8s 6d 4h 3c 2d Kd}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c 3h}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards 8s
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob discards 9s
      - Ann stands pat
      - expect: {hole_cards: {Bob: 8d 6c 5h 3h 2c}}

  - id: breaks-at-the-last-draw
    title: After everybody has stood pat twice, a player draws and wins
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7c 6d 5s 2h}
        - {name: Bob, stack: 500, cards: As 2d 3c Kh 4h}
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
      - Ann checks
      - Bob discards Kh
      - Ann stands pat
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: draws-pat-draws
    title: A player draws, stands pat and draws again
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Ah 3h}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 9s
      - Ann stands pat
      - Bob checks
      - Ann checks
      - Bob stands pat
      - Ann stands pat
      - expect: {hole_cards: {Bob: 8d 6c 5h 2c Ah}}
      - Bob checks
      - Ann checks
      - Bob discards 8d
      - Ann stands pat
      - expect: {hole_cards: {Bob: 6c 5h 3h 2c Ah}}

  - id: everybody-pat
    title: There is betting after a draw at which everybody stood pat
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
      - expect: {to_act: Bob}
      - Bob bets 10
