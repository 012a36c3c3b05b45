# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A short stub is made up with the burn cards, if that is enough
level: should
statement: >
  One card is burned before each of fourth, fifth and sixth street. If the stub is then short of a
  card for each live hand and two more, the three burns are shuffled in. If it is still short, a
  community card is dealt. No book gives the count for a game that is dealt without burns, so this
  is only recommended.
sources:
  - {book: wsop-cash-2026, at: "232"}
  - {book: tda-2026, at: RP-10-H}
  - {book: tda-2024, at: RP-10-H}
scenarios:
  - id: seven-stay-in
    title: Seven players who all stay in get a card each
    # The stub has 7 cards, and 10 with the burns. 9 are needed.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h As}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d 9h}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 2d}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c Jd}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d 6s 4c 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}

  - id: two-fold-on-third-street
    title: Six of eight get a card each after two fold on third street
    # The stub has 7 cards, and 10 with the burns. 8 are needed.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h 9h}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d 2d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 6s}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c 9s}
        - {name: Gus, stack: 200, cards: 5c Jh Qh}
        - {name: Hal, stack: 200, cards: 4h 6c Jd}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus folds
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}

  - id: two-fold-on-fourth-street
    title: Six of eight get a card each when the burns make exactly enough
    # The stub has 5 cards, and 8 with the burns. 8 are needed.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h 6s}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d 2d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 9h}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c 4c}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d}
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy bets 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus folds
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}

  - id: one-short
    title: Six of eight share a card when the burns leave the stub one short
    # The stub has 4 cards, and 7 with the burns. 8 are needed.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d}
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th 7s}
      board: Kc
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy bets 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus folds
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Dee calls
      - Eve calls
      - Fay calls
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: Kc}

  - id: one-folds-on-third-street
    title: Seven of eight share a card after one folds on third street
    # The stub has 4 cards, and 7 with the burns. 9 are needed.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d 6s 4c}
        - {name: Hal, stack: 200, cards: 4h 6c Jd}
      board: Kc
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: Kc}
