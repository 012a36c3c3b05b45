# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The house says whether a seat that folds with no bet to face is still dealt to
level: must
statement: >
  A stud hand that is folded when nobody has bet is dead. In some houses its seat gets no more
  cards. In others it is dealt to until somebody bets, so that the fold does not change who gets
  which card. A full table then runs out of cards as if nobody had folded.
sources:
  - {book: wsop-cash-2026, at: "226"}
  - {book: wsop-cash-2026, at: "232"}
  - {book: barge-2026, at: Seven Card Stud, note: It deals to the active players.}
  - {book: tda-2026, at: "60", note: The fold is binding.}
  - {book: tda-2024, at: "58", note: The fold is binding.}
scenarios:
  - id: no-more-cards
    title: Five free folds leave cards enough for the other three
    when: {free_fold: binding, stud_free_fold: no-more-cards}
    # 38 cards are out after sixth street, and not 48.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 7s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 9s}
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
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann folds
      - Bob folds
      - Cy checks
      - Dee checks
      - Eve checks
      - Cy checks
      - Dee checks
      - Eve checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 7s, Dee: Ks 7c Kc}}
      - Cy checks
      - Dee checks
      - Eve checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 277}}

  - id: dealt-until-bet
    title: Seats that folded for free use up the deck, and the last card is shared
    when: {free_fold: binding, stud_free_fold: dealt-until-bet}
    # 48 cards are out after sixth street, and not 42.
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
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th 7s 2d}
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
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay folds
      - Gus folds
      - Hal folds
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
      - expect: {street: seventh, board: Kc}
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 277}}

  - id: a-bet-ends-it
    title: After a bet the folded seats get nothing in any house
    when: {free_fold: binding, stud_free_fold: [no-more-cards, dealt-until-bet]}
    # At most 43 cards are out after sixth street.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s 4d}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 3c}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d 6s}
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th 7s}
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
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann folds
      - Bob folds
      - Cy bets 20
      - Dee calls
      - Eve calls
      - Cy checks
      - Dee checks
      - Eve checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 4d, Dee: Ks 7c Kc}}

  - id: one-chip-ends-it
    title: An all-in of one chip is a bet, after which the folded seats get nothing
    when: {free_fold: binding, stud_free_fold: [no-more-cards, dealt-until-bet]}
    # At most 43 cards are out after sixth street.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c 5d}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d 6h}
        - {name: Cy, stack: 12, cards: Ac Ad Ah 9c 6d 2s 4d}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s Kc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc 8h 4s 3c}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc 5h}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d 6s}
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th 7s}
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
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann folds
      - Bob folds
      - Cy bets 1 all-in
      - Dee calls
      - Eve calls
      - Dee checks
      - Eve checks
      - expect: {street: seventh, board: "", hole_cards: {Cy: Ac Ad 4d, Dee: Ks 7c Kc}}

  - id: dead-hand-does-not-lead
    title: A seat that folded for free neither leads nor wins
    when: {free_fold: binding}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 8s 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 200, cards: As Ad Ac Kh Kd Ks 7s}
        - {name: Cy, stack: 200, cards: 7h 7d Tc 2d 4s 5h 9c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Bob folds
      - Cy checks
      - Ann checks
      - expect: {to_act: Ann}
      - Ann checks
      - Cy checks
      - expect: {to_act: Ann}
      - Ann checks
      - Cy checks
      - expect: {to_act: Ann}
      - Ann checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 189, Bob: 189, Cy: 222}}

  - id: stands-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo a fold with nothing to call gives up the hand
    when: {free_fold: binding}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy folds
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}

  - id: stands-fixed-limit-razz
    title: In fixed-limit razz a fold with nothing to call gives up the hand
    when: {free_fold: binding}
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th}
        - {name: Bob, stack: 200, cards: Ad 6s 9d Jc 4h}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy checks
      - Ann folds
      - Bob checks
      - Cy checks
      - expect: {to_act: Bob}
