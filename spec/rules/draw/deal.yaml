# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Each player is dealt five cards face down, or four in badugi
level: must
statement: >
  A hand of draw poker is five cards, and a hand of badugi four. All are dealt face down before
  the first round of betting.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "Section X, Lowball"}
  - {book: wsop-cash-2024, at: "Section XI, Badugi"}
scenarios:
  - id: five-card-draw
    title: Seven players get five cards each in five-card draw
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Eve, stack: 500}
        - {name: Fay, stack: 500}
        - {name: Gus, stack: 500, cards: Ts 9d 7c 5s 3d}
    steps:
      - expect:
          street: predraw
          hole_cards:
            Ann: 7s 5d 4c 3s 2h
            Bob: 8s 6d 4h 3c 2d
            Dee: 9s 8d 6c 5h 2c
            Gus: Ts 9d 7c 5s 3d
      - Fay calls
      - Gus calls
      - Ann folds
      - Bob folds
      - Cy folds
      - Dee calls
      - Eve checks
      - Dee discards 2c
      - Eve stands pat
      - Fay stands pat
      - Gus discards 3d
      - expect: {to_act: Dee}

  - id: single-draw
    title: Five cards are dealt in deuce-to-seven single draw, and none of those to be drawn
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h Kd}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c Ks Qh}
    steps:
      - expect: {street: predraw, hole_cards: {Ann: 7s 5d 4c 3s 2h, Bob: 9s 8d 6c 5h 2c}}

  - id: triple-draw
    title: Six players get five cards each in deuce-to-seven triple draw
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Fay
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 500, cards: 9s 8d 6c 5h 2c}
        - {name: Fay, stack: 500, cards: Ts 9d 7c 5s 3d}
    steps:
      - expect:
          hole_cards:
            Ann: 7s 5d 4c 3s 2h
            Cy: 8s 6d 4h 3c 2d
            Eve: 9s 8d 6c 5h 2c
            Fay: Ts 9d 7c 5s 3d
      - Cy calls
      - Dee calls
      - Eve calls
      - Fay calls
      - Ann calls
      - Bob checks
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Fay discards Ts
      - expect: {to_act: Ann}

  - id: ace-to-five
    title: Five cards are dealt in ace-to-five triple draw
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - expect:
          street: predraw
          hole_cards: {Ann: 7s 5d 4c 3s 2h, Bob: 8s 6d 4h 3c 2d, Cy: 9s 8d 6c 5h 2c}

  - id: badugi
    title: Eight players get four cards each in badugi
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h Ks}
        - {name: Bob, stack: 500, cards: 7c 6d 5s 2h}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
        - {name: Eve, stack: 500, cards: Tc 9d 8s 3h}
        - {name: Fay, stack: 500}
        - {name: Gus, stack: 500}
        - {name: Hal, stack: 500, cards: Kc Qd Js 5h}
    steps:
      - expect:
          street: predraw
          hole_cards: {Ann: As 2d 3c 4h, Bob: 7c 6d 5s 2h, Eve: Tc 9d 8s 3h, Hal: Kc Qd Js 5h}
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - Eve stands pat
      - Fay stands pat
      - Gus stands pat
      - Hal discards Kc
      - refuse: Ann discards Ks
      - Ann stands pat
      - expect: {to_act: Bob}
