# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: When the deck runs out, one community card is everybody's last
level: must
statement: >
  If too few cards are left to give each live hand a seventh, one card is turned up for all to use.
  Folded hands are not shuffled back in. The community card is no part of anybody's board, so the
  hand that would lead on sixth street leads on seventh.
sources:
  - {book: wsop-cash-2026, at: "232"}
  - {book: tda-2026, at: RP-10-H}
  - {book: tda-2024, at: RP-10-H}
scenarios:
  - id: eight-stay-in
    title: Eight players who all stay in share a last card and have a showdown
    bugs:
      - https://github.com/ImperialBower/pkcore/blob/de2e750864c7990a6d1732ac88123f197c63a870/docs/defects/DEFECT_018_stud_deck_exhaustion.md
    # 48 cards are out after sixth street. The community king fills Dee's full house, which beats
    # Cy's three aces.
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {street: sixth, board: ""}
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: Kc}
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 277}}

  - id: no-card-of-ones-own
    title: Nobody gets a seventh card beside the community card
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {hole_cards: {Ann: Td 5s, Dee: Ks 7c, Hal: 4h 6c}}

  - id: lead-stays
    title: A community card that pairs another board does not move the lead
    # Dee and Eve each show a king.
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Cy}
      - refuse: Dee checks
      - Cy bets 20
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - expect: {to_act: null, stacks: {Cy: 169, Dee: 417}}

  - id: razz
    title: In razz the community card makes a low, and pairing the leader does not move the lead
    # With the nine Ann has 9-8-5-3-2 and Bob 9-8-6-4-A. Without it Bob would win.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c Jh Js 8c 5d 3h}
        - {name: Bob, stack: 200, cards: Ac Kc Ts 8d 6h 4d}
        - {name: Cy, stack: 200, cards: Ks Qs Ah 9c 6d 2s}
        - {name: Dee, stack: 200, cards: 7c 7h Kh Qc 7d 3s}
        - {name: Eve, stack: 200, cards: 8s 4h Kd Jc 8h 4s}
        - {name: Fay, stack: 200, cards: 5c 5s Qd Tc 5h 3c}
        - {name: Gus, stack: 200, cards: 9s 6c Qh 9d 6s 4c}
        - {name: Hal, stack: 200, cards: Td 2h Jd Th 7s 2d}
      board: 9h
    steps:
      - Dee brings in
      - Eve completes to 10
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Cy, board: 9h}
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 277, Bob: 189}}

  - id: hi-lo
    title: In hi-lo the community card plays for high and for low
    # The deuce gives Cy aces full, and Ann the only low.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Jh Js 8c 5d 3h}
        - {name: Bob, stack: 200, cards: Ks Kc Ts 8d 6h 4d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s}
        - {name: Dee, stack: 200, cards: 7c 7h Kh Qc 7d 3s}
        - {name: Eve, stack: 200, cards: 8s 4h Kd Jc 8h 4s}
        - {name: Fay, stack: 200, cards: 5c 5s Qd Tc 5h 3c}
        - {name: Gus, stack: 200, cards: 9s 6c Qh 9d 6s 4c}
        - {name: Hal, stack: 200, cards: Td Qs Jd Th 7s 2d}
      board: 2h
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 233, Cy: 233}}

  - id: all-in
    title: Eight hands all-in on third street end with a community card
    # The community king fills Dee's full house, which beats Cy's three aces.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Td 5s Js 8c 5d 3h}
        - {name: Bob, stack: 11, cards: Qs 8s Ts 8d 6h 4d}
        - {name: Cy, stack: 11, cards: Ac Ad Ah 9c 6d 2s}
        - {name: Dee, stack: 11, cards: Ks 7c Kh Qc 7d 3s}
        - {name: Eve, stack: 11, cards: 2c 3d Kd Jc 8h 4s}
        - {name: Fay, stack: 11, cards: 7h 2h Qd Tc 5h 3c}
        - {name: Gus, stack: 11, cards: 5c Jh Qh 9d 6s 4c}
        - {name: Hal, stack: 11, cards: 4h 6c Jd Th 7s 2d}
      board: Kc
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee calls all-in
      - Eve calls all-in
      - Fay calls all-in
      - Gus calls all-in
      - Hal calls all-in
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Cy: 0, Dee: 88}}

  - id: all-in-hands-count
    title: All-in hands count among those that need a card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Td 5s Js 8c 5d 3h}
        - {name: Bob, stack: 11, cards: Qs 8s Ts 8d 6h 4d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c 6d 2s}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc 7d 3s}
        - {name: Eve, stack: 11, cards: 2c 3d Kd Jc 8h 4s}
        - {name: Fay, stack: 11, cards: 7h 2h Qd Tc 5h 3c}
        - {name: Gus, stack: 11, cards: 5c Jh Qh 9d 6s 4c}
        - {name: Hal, stack: 11, cards: 4h 6c Jd Th 7s 2d}
      board: Kc
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls all-in
      - Fay calls all-in
      - Gus calls all-in
      - Hal calls all-in
      - Ann calls all-in
      - Bob calls all-in
      - Cy checks
      - Dee checks
      - Cy checks
      - Dee checks
      - Cy checks
      - Dee checks
      - expect: {to_act: Cy, board: Kc}
      - Cy checks
      - Dee checks
      - expect: {to_act: null, stacks: {Cy: 189, Dee: 277}}

  - id: one-folds-on-fourth-street
    title: Seven hands share a card after one folds on fourth street
    # 46 cards are out, which leaves 6 for seven hands. The pot is 88 + 70.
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
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th}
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
      - expect: {board: Kc}
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 179, Dee: 337}}

  - id: three-fold-on-sixth-street
    title: Five hands share a card after three fold on sixth street
    # 48 cards are out, which leaves 4 for five hands. The pot is 88 + 100.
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Dee calls
      - Eve calls
      - Fay folds
      - Gus folds
      - Hal folds
      - Ann calls
      - Bob calls
      - expect: {board: Kc}
      - Cy checks
      - Dee checks
      - Eve checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Cy: 169, Dee: 357}}

  - id: leader-has-folded
    title: With a community card the next-best board leads once the best has folded
    # Dee shows king-queen. The nine would pair Gus.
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
      board: 9h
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
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Dee checks
      - Eve checks
      - Fay checks
      - Gus checks
      - Hal bets 20
      - Ann calls
      - Bob calls
      - Cy folds
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - expect: {to_act: Dee, board: 9h}
