# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: If the leading board is all-in, the next player clockwise acts first
level: must
statement: >
  An all-in hand still has a board. If it is the best, the action goes on clockwise as if its owner
  had checked. The lead does not pass to the second-best board.
sources:
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
  - book: wsop-cash-2026
    at: "219"
    note: >-
      For seven-card stud it follows from the high hand opening the action, with no exception for an
      all-in.
  - {book: wsop-cash-2026, at: "239", note: The same for the low hand in razz.}
scenarios:
  - id: hi-lo
    title: In hi-lo the seat after the all-in leader acts first
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4s 9c Kd Qc}
        - {name: Bob, stack: 11, cards: 4h 7c As 9h}
        - {name: Cy, stack: 200, cards: 3d 6h 3c 7s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy calls
      - expect: {to_act: Cy}
      - refuse: Ann checks
      - Cy checks
      - expect: {to_act: Ann}

  - id: hi-lo-last-seat
    title: From an all-in leader in the last seat the turn goes to the first
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh Qs 3c 7s}
        - {name: Bob, stack: 200, cards: 2s 3s Kd Qc}
        - {name: Cy, stack: 11, cards: 6d 2d As 9h}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls all-in
      - Ann calls
      - expect: {to_act: Ann}

  - id: hi-lo-past-others
    title: The turn passes a folded seat and another all-in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qd 6c Kd Qc}
        - {name: Bob, stack: 11, cards: 2s 8h As 9h}
        - {name: Cy, stack: 200, cards: 4s Tc 8d}
        - {name: Dee, stack: 11, cards: Ad 7h 6h Jc}
        - {name: Eve, stack: 200, cards: 2c 3h 3c 7s}
    steps:
      - Eve brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy folds
      - Dee calls all-in
      - Eve calls
      - expect: {to_act: Eve}

  - id: hi-lo-all-in-takes-the-lead
    title: An all-in board that becomes the best moves the opening to its left
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad 6h Kd Qc 2s 5h}
        - {name: Bob, stack: 11, cards: 7c Ac 9s 4h 9d Jc}
        - {name: Cy, stack: 200, cards: 2h 7d 3c 7s 8d Td}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy calls
      - expect: {to_act: Ann}
      - Ann checks
      - Cy checks
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - expect: {to_act: Cy}

  - id: hi-lo-all-in-loses-the-lead
    title: An all-in board that is overtaken no longer sets the opening
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qd Tc Kd Qc Qs}
        - {name: Bob, stack: 11, cards: 8c 4c As 9h 2d}
        - {name: Cy, stack: 200, cards: 7c Ad 3c 7s 8d}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy calls
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - expect: {to_act: Ann}

  - id: stud
    title: In seven-card stud the seat after the all-in leader acts first
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 5s Kd Qc 2s}
        - {name: Bob, stack: 21, cards: Jh Js As 9h 5d}
        - {name: Cy, stack: 200, cards: 5c 4c 3c 7s 8d}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy}

  - id: razz
    title: In razz the seat after the all-in leader acts first
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c Ks 7d 5c}
        - {name: Bob, stack: 11, cards: 3c Qd 2s 4h}
        - {name: Cy, stack: 200, cards: 6c 8c Kc 9s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls all-in
      - Cy calls
      - expect: {to_act: Cy}

  - id: another-is-all-in
    title: An all-in board that is not the best changes nothing
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 5c 6s Kd Qc}
        - {name: Bob, stack: 200, cards: Js 2h 3c 7s}
        - {name: Cy, stack: 200, cards: Th Qs As 9h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls all-in
      - Bob calls
      - expect: {to_act: Cy}
