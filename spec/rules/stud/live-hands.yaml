# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Every live hand gets its cards, all-in or not
level: must
statement: >
  After third street the cards go to the players who are still in the hand. An all-in player is one
  of them, and gets the last card face down like the others. When no more betting is possible, the
  hands are dealt to the end.
sources:
  - {book: barge-2026, at: Seven Card Stud}
  - {book: wsop-cash-2026, at: "233"}
  - {book: tda-2026, at: RP-10-B}
  - {book: tda-2024, at: RP-10-B}
  - {book: tda-2026, at: RP-10-C}
  - {book: tda-2024, at: RP-10-C}
scenarios:
  - id: after-a-fold
    title: The others get their cards after the first seat folds
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 200, cards: Qs Qd 3c Th 5d 8c 7s}
        - {name: Cy, stack: 200, cards: 7h 7d Kc 2d 4s Ah 9c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann folds
      - Bob calls
      - expect:
          street: fourth
          up_cards: {Bob: 3c Th, Cy: Kc 2d}
          hole_cards: {Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - expect:
          street: seventh
          up_cards: {Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Bob: Qs Qd 7s, Cy: 7h 7d 9c}

  - id: after-a-later-fold
    title: The others get their cards after a fold on fifth street
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 200, cards: Qs Qd 3c Th 5d 8c 7s}
        - {name: Cy, stack: 200, cards: 7h 7d Kc 2d 4s Ah 9c}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy bets 20
      - Ann calls
      - Bob folds
      - expect:
          street: sixth
          up_cards: {Ann: 9h 4c Jd 6s, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd, Cy: 7h 7d}
      - Ann checks
      - Cy checks
      - expect:
          street: seventh
          up_cards: {Ann: 9h 4c Jd 6s, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd 2h, Cy: 7h 7d 9c}

  - id: all-in-is-dealt-to
    title: An all-in player gets every card, and the last one face down
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 11, cards: Qs Qd 3c Th 5d 8c 7s}
        - {name: Cy, stack: 200, cards: 7h 7d Kc 2d 4s Ah 9c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls all-in
      - expect: {street: fourth, up_cards: {Bob: 3c Th}, hole_cards: {Bob: Qs Qd}}
      - Cy checks
      - Ann checks
      - expect: {street: fifth, up_cards: {Bob: 3c Th 5d}, hole_cards: {Bob: Qs Qd}}
      - Cy checks
      - Ann checks
      - expect: {street: sixth, up_cards: {Bob: 3c Th 5d 8c}, hole_cards: {Bob: Qs Qd}}
      - Cy checks
      - Ann checks
      - expect: {street: seventh, up_cards: {Bob: 3c Th 5d 8c}, hole_cards: {Bob: Qs Qd 7s}}

  - id: all-in-wins-with-the-last-card
    title: An all-in player wins with the last card while the others play on
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 2h 9h 5h 4c 7h Js Qh}
        - {name: Bob, stack: 200, cards: As Ad Kc 8d 6c 3s Td}
        - {name: Cy, stack: 200, cards: Qs Qd 9c 2d 4s 7c Jc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls all-in
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 33, Bob: 189, Cy: 189}}

  - id: from-third-street
    title: Hands all-in on third street are dealt to the end
    # Bob's flush comes with his last card.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: As Ad Ac 8d 6c 3s Td}
        - {name: Bob, stack: 11, cards: 2h 9h Kh 4c 7h Js 5h}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 22}}

  - id: from-fourth-street
    title: Razz hands all-in on fourth street are dealt to the end
    # Ann's last card makes 7-5-3-2-A.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 21, cards: Kc Qd 7h 5c 3d 2s As}
        - {name: Bob, stack: 21, cards: 8s 6d 4c 2h Ah Jd Js}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob bets 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 42, Bob: 0}}

  - id: from-fifth-street
    title: Hi-lo hands all-in on fifth street are dealt to the end
    # Bob's last card makes a low, and the pot of 62 is split.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 31, cards: Kc Kd Kh 9c 9d Js Qs}
        - {name: Bob, stack: 200, cards: 8s 6d 4c 2h Qh Jd As}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann bets 20 all-in
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 31, Bob: 200}}

  - id: from-sixth-street
    title: Hands all-in on sixth street get their last card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Ad Ac 8d 6c 3s Td}
        - {name: Bob, stack: 31, cards: 2h 9h Kh 4c 7h Js 5h}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann bets 20
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 169, Bob: 62}}
