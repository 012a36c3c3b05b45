# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: After a completion everybody may raise
level: must
statement: >
  A completion is a full bet, so it re-opens the betting for the bring-in and for those who called
  it. A raise is to two small bets.
sources:
  - {book: wsop-cash-2026, at: "223"}
  - book: wsop-cash-2026
    at: "133"
    note: Follows from a wager of half a bet or more counting as a full one.
  - {book: tda-2026, at: "49-B"}
  - {book: tda-2024, at: "47-B"}
scenarios:
  - id: next-player
    title: The raise after a completion is to 20
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 8d Kh}
        - {name: Bob, stack: 200, cards: 5c 2h 2c}
        - {name: Cy, stack: 200, cards: 4s Jh 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - refuse: Ann raises to 17
      - refuse: Ann raises to 23

  - id: stud-bring-in
    title: In stud the bring-in may raise a completion
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c Jd Kh}
        - {name: Bob, stack: 200, cards: Tc 4c 2c}
        - {name: Cy, stack: 200, cards: 5s 8s 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - expect: {to_act: Bob, call: 7, raise_to: [20, 20]}
      - Bob raises to 20
      - expect: {stacks: {Bob: 179}}

  - id: hi-lo-bring-in
    title: In stud hi-lo the bring-in may raise a completion
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5h 9h Kh}
        - {name: Bob, stack: 200, cards: Kc Kd 2c}
        - {name: Cy, stack: 200, cards: 6h 5s 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - expect: {to_act: Bob, call: 7, raise_to: [20, 20]}
      - Bob raises to 20
      - expect: {stacks: {Bob: 179}}

  - id: razz-bring-in
    title: In razz the bring-in may raise a completion
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8s 3c 2h}
        - {name: Bob, stack: 200, cards: 2c 8h Kc}
        - {name: Cy, stack: 200, cards: 4c 7h 9d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - expect: {to_act: Bob, call: 7, raise_to: [20, 20]}
      - Bob raises to 20
      - expect: {stacks: {Bob: 179}}

  - id: caller
    title: A player who called the bring-in may raise a completion
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc Kd 2h}
        - {name: Bob, stack: 200, cards: 9c 8d Kc}
        - {name: Cy, stack: 200, cards: Qd Ks 9d}
    steps:
      - Bob brings in
      - Cy calls
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Cy, call: 7, raise_to: [20, 20]}

  - id: just-over-half
    title: A completion that adds 13 of 25 re-opens the betting
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 5
      bring_in: 12
      limits: [25, 50]
      players:
        - {name: Ann, stack: 200, cards: 6h 2d Kh}
        - {name: Bob, stack: 200, cards: 3c 4c 2c}
        - {name: Cy, stack: 200, cards: Kd 7s 6d}
    steps:
      - Bob brings in
      - Cy calls
      - Ann completes to 25
      - expect: {to_act: Bob, raise_to: [50, 50]}
      - Bob calls 13
      - expect: {to_act: Cy, raise_to: [50, 50]}

  - id: all-in-completion
    title: A full completion that is all-in re-opens the betting
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d 6h Kh}
        - {name: Bob, stack: 200, cards: 4s 8s 2c}
        - {name: Cy, stack: 11, cards: As Jd 6d}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Ann calls
      - expect: {to_act: Bob, raise_to: [20, 20]}

  - id: completer
    title: The player who completed may re-raise
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h 8h Kh}
        - {name: Bob, stack: 200, cards: 8s 8d 2c}
        - {name: Cy, stack: 200, cards: 9s Jd 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann raises to 20
      - Bob calls 17
      - expect: {to_act: Cy, call: 10, raise_to: [30, 30]}

  - id: only-called
    title: A completion that is only called ends third street
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h 5d Kh Qd}
        - {name: Bob, stack: 200, cards: 5s Kc 2c 8d}
        - {name: Cy, stack: 200, cards: 6s Ah 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, street: fourth}
