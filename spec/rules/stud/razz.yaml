# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In razz the lowest five of seven cards take the whole pot
level: must
statement: >
  Razz is won by the best ace-to-five low from any five of a player's seven cards. There is no
  qualifier and no high half, so a king or even a pair can win. Straights and flushes do not count.
sources:
  - {book: wsop-cash-2026, at: "Section IX, Seven-Card Stud Low (Razz)"}
  - {book: wsop-cash-2026, at: "238"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Razz"}
  - {book: barge-2026, at: Razz}
  - {book: barge-2026, at: Appendix A}
scenarios:
  - id: played-out
    title: The lowest hand takes it all from the best high and the best board
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Kd 2c 3d 4h 6s Kc}
        - {name: Bob, stack: 200, cards: As 2d 8c Qh 7d Js 5h}
        - {name: Cy, stack: 200, cards: 9s 9d Tc 6h 4d 3s Ac}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Ann bets 10
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob calls
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 119, Bob: 362, Cy: 119}}

  - id: ace-is-low
    title: The ace is the lowest card
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4c 3h 2d Kc Qh}
        - {name: Bob, stack: 11, cards: 7h 6c 4d 3s Ac Kd Qs}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 22}}

  - id: suited-wheel
    title: A suited wheel is the best hand
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 5h 4h 3h 2h Ah Kc Kd}
        - {name: Bob, stack: 11, cards: 6s 4d 3c 2s Ad Qc Js}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 22, Bob: 0}}

  - id: no-qualifier
    title: A jack wins when nobody has an eight
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qs 4d 3c 2h Ad Ac 2s}
        - {name: Bob, stack: 11, cards: Js Td 9c 8h 7d Kc Ks}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 22}}

  - id: king-over-a-pair
    title: A king beats a hand that cannot avoid a pair
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ks Qd Jc Th 9d 9c Ts}
        - {name: Bob, stack: 11, cards: As Ad 2c 2h 3d 3s 4c}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 22, Bob: 0}}

  - id: pair-wins
    title: The lower pair wins when both hands are paired
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 2s 2d 3c 3h 4d 4s 5c}
        - {name: Bob, stack: 11, cards: As Ad Kc Kh Qd Qs Jc}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 22}}

  - id: tie
    title: Equal lows split the pot, whatever their other two cards
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4c 3h Ad 8c 9h}
        - {name: Bob, stack: 11, cards: 7h 6c 4d 3s Ac Kd Ks}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Bob: 11}}

  - id: side-pot
    title: The best low wins the main pot, and the next best the side pot
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Qd 9c 8h 7d 6s 5c}
        - {name: Bob, stack: 11, cards: 5h 4h Tc 3d Jh 2s Ad}
        - {name: Cy, stack: 200, cards: Kd Kc Js Td 4c 3s 2d}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann bets 20
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 209, Bob: 33, Cy: 169}}

  - id: low-is-read
    title: The five lowest ranks are read, past a pair
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8s 3d Kc 3h 6d As 5c}
        - {name: Bob, stack: 11, cards: Js Td 9c 8h 7d Kd Ks}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, hands: {Ann: {low: 8 6 5 3 A}}}
