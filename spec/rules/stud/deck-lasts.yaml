# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: While the deck lasts, each live hand gets its own last card
level: must
statement: >
  Before seventh street the dealer needs a card for each live hand, one to burn and one that is
  never dealt. If the stub holds that many, there is no community card, however many players were
  dealt in.
sources:
  - {book: wsop-cash-2026, at: "232"}
  - {book: tda-2026, at: RP-10-H}
  - {book: tda-2024, at: RP-10-H}
scenarios:
  - id: six-stay-in
    title: Six players who all stay in get a card each
    # The stub has 13 cards, and 8 are needed. Dee's last card fills a full house.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h 6c}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d 9s}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s Th}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h 3c 6s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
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
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 255}}

  - id: three-fold-on-third-street
    title: Five of eight get a card each after three fold on third street
    # The stub has 10 cards, and 7 are needed. The pot is 8 + 50.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h As}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d 5h}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 4c}
        - {name: Fay, stack: 200, cards: 7h 2h Qd}
        - {name: Gus, stack: 200, cards: 5c Jh Qh}
        - {name: Hal, stack: 200, cards: 4h 6c Jd}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 247}}

  - id: just-enough
    title: Five of eight get a card each from a stub of exactly seven
    # 42 cards are dealt and 3 burned. The pot is 88 + 50.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d 3h 9h}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h 4d As}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 6s}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc}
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
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 179, Dee: 317}}

  - id: all-in
    title: Five of eight who are all-in get a card each
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Td 5s Js 8c 5d 3h 9h}
        - {name: Bob, stack: 11, cards: Qs 8s Ts 8d 6h 4d 3c}
        - {name: Cy, stack: 11, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 11, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 11, cards: 2c 3d Kd Jc 8h 4s 6s}
        - {name: Fay, stack: 11, cards: 7h 2h Qd}
        - {name: Gus, stack: 11, cards: 5c Jh Qh}
        - {name: Hal, stack: 11, cards: 4h 6c Jd}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee calls all-in
      - Eve calls all-in
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, board: "", stacks: {Cy: 0, Dee: 58}}
