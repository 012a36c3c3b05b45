# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Stud is dealt two cards down, four up and one down
level: must
statement: >
  Each player gets two cards face down and one face up on third street, one more face up on each of
  fourth, fifth and sixth street, and a last one face down on seventh. A round of betting follows
  each street, five in all. Up cards stay in the order in which they came.
sources:
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Games"}
  - {book: wsop-cash-2026, at: "Section IX, 7 Card Stud"}
  - {book: barge-2026, at: Seven Card Stud}
  - {book: barge-2026, at: Stud Procedures}
scenarios:
  - id: stud
    title: Each street of seven-card stud brings its card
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
      - expect:
          street: third
          up_cards: {Ann: 9h, Bob: 3c, Cy: Kc}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect:
          street: fourth
          up_cards: {Ann: 9h 4c, Bob: 3c Th, Cy: Kc 2d}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: fifth
          up_cards: {Ann: 9h 4c Jd, Bob: 3c Th 5d, Cy: Kc 2d 4s}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: sixth
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: seventh
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd 2h, Bob: Qs Qd 7s, Cy: 7h 7d 9c}

  - id: hi-lo
    title: Each street of stud hi-lo brings its card
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 200, cards: Qs Qd 3c Th 5d 8c 7s}
        - {name: Cy, stack: 200, cards: 7h 7d Kc 2d 4s Ah 9c}
    steps:
      - expect:
          street: third
          up_cards: {Ann: 9h, Bob: 3c, Cy: Kc}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect:
          street: fourth
          up_cards: {Ann: 9h 4c, Bob: 3c Th, Cy: Kc 2d}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: fifth
          up_cards: {Ann: 9h 4c Jd, Bob: 3c Th 5d, Cy: Kc 2d 4s}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: sixth
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect:
          street: seventh
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd 2h, Bob: Qs Qd 7s, Cy: 7h 7d 9c}

  - id: razz
    title: Each street of razz brings its card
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
      - expect:
          street: third
          up_cards: {Ann: 9h, Bob: 3c, Cy: Kc}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect:
          street: fourth
          up_cards: {Ann: 9h 4c, Bob: 3c Th, Cy: Kc 2d}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect:
          street: fifth
          up_cards: {Ann: 9h 4c Jd, Bob: 3c Th 5d, Cy: Kc 2d 4s}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect:
          street: sixth
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd, Bob: Qs Qd, Cy: 7h 7d}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect:
          street: seventh
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c, Cy: Kc 2d 4s Ah}
          hole_cards: {Ann: As Kd 2h, Bob: Qs Qd 7s, Cy: 7h 7d 9c}

  - id: heads-up
    title: Two players are dealt in the same way
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 4c Jd 6s 2h}
        - {name: Bob, stack: 200, cards: Qs Qd 3c Th 5d 8c 7s}
    steps:
      - expect: {street: third, up_cards: {Ann: 9h, Bob: 3c}, hole_cards: {Ann: As Kd, Bob: Qs Qd}}
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect:
          street: fourth
          up_cards: {Ann: 9h 4c, Bob: 3c Th}
          hole_cards: {Ann: As Kd, Bob: Qs Qd}
      - Bob checks
      - Ann checks
      - expect:
          street: fifth
          up_cards: {Ann: 9h 4c Jd, Bob: 3c Th 5d}
          hole_cards: {Ann: As Kd, Bob: Qs Qd}
      - Ann checks
      - Bob checks
      - expect:
          street: sixth
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c}
          hole_cards: {Ann: As Kd, Bob: Qs Qd}
      - Ann checks
      - Bob checks
      - expect:
          street: seventh
          up_cards: {Ann: 9h 4c Jd 6s, Bob: 3c Th 5d 8c}
          hole_cards: {Ann: As Kd 2h, Bob: Qs Qd 7s}

  - id: five-rounds
    title: Stud is over after the fifth round of betting
    # Each puts in 1 + 10 + 10 + 20 + 20 + 20 = 81, and Bob's queens take 243.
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
      - Ann calls
      - Bob calls
      - Cy bets 10
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy, stacks: {Ann: 139, Bob: 139, Cy: 139}}
      - Cy bets 20
      - Ann calls
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 119, Bob: 362, Cy: 119}}

  - id: five-rounds-of-razz
    title: Razz is over after the fifth round of betting
    # Each puts in 81, and Ann's 9-6-4-2-A takes 243.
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
      - Ann bets 10
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy calls
      - Ann calls
      - Bob bets 20
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob, stacks: {Ann: 139, Bob: 139, Cy: 139}}
      - Bob bets 20
      - Cy calls
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 362, Bob: 119, Cy: 119}}

  - id: no-card-while-betting
    title: No card comes until a raise has been answered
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Ann bets 10
      - Bob raises to 20
      - Cy calls
      - expect: {to_act: Ann, street: fourth, up_cards: {Ann: 9h 4c, Bob: 3c Th, Cy: Kc 2d}}
      - Ann calls
      - expect: {street: fifth, up_cards: {Ann: 9h 4c Jd, Bob: 3c Th 5d, Cy: Kc 2d 4s}}

  - id: no-board
    title: A small table has no community card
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
      - Ann calls
      - Bob calls
      - expect: {board: ""}
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {street: seventh, board: ""}
