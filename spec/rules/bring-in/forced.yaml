# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The bring-in is forced
level: must
statement: >
  The player whose card brings it in must put chips in, and may neither check nor fold. There is one
  bring-in a hand, on third street.
sources:
  - {book: wsop-cash-2026, at: "219"}
  - {book: wsop-cash-2026, at: "239"}
  - {book: wsop-tournament-2026, at: "Glossary, Bring-In"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
  - {book: barge-2026, at: "Limit"}
scenarios:
  - id: stud-no-fold
    title: In stud the bring-in may not fold
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc 4s Kh}
        - {name: Bob, stack: 200, cards: 3s Jh 2c}
        - {name: Cy, stack: 200, cards: 3d 7s 6d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob folds
      - Bob brings in

  - id: stud-no-check
    title: In stud the bring-in may not check
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h 4c Kh}
        - {name: Bob, stack: 200, cards: Jd 3d 2c}
        - {name: Cy, stack: 200, cards: 8d 8c 6d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob brings in

  - id: hi-lo-no-fold
    title: In stud hi-lo the bring-in may not fold
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h 7h Kh}
        - {name: Bob, stack: 200, cards: 9s Tc 2c}
        - {name: Cy, stack: 200, cards: Jc Kd 6d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob folds
      - Bob brings in

  - id: hi-lo-no-check
    title: In stud hi-lo the bring-in may not check
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s Kh}
        - {name: Bob, stack: 200, cards: 4d 6c 2c}
        - {name: Cy, stack: 200, cards: Kc 9c 6d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob brings in

  - id: razz-no-fold
    title: In razz the bring-in may not fold
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kd 3d 2h}
        - {name: Bob, stack: 200, cards: Jh 2s Kc}
        - {name: Cy, stack: 200, cards: 5h 7d 9d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob folds
      - Bob brings in

  - id: razz-no-check
    title: In razz the bring-in may not check
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5h 3h 2h}
        - {name: Bob, stack: 200, cards: Ad 4c Kc}
        - {name: Cy, stack: 200, cards: Qc 5d 9d}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob brings in

  - id: price
    title: The bring-in is the table's amount, and not half a bet
    table:
      game: stud
      betting: fixed-limit
      ante: 5
      bring_in: 7
      limits: [30, 60]
      players:
        - {name: Ann, stack: 200, cards: Ts 8c Kh}
        - {name: Bob, stack: 200, cards: Tc Ah 2c}
        - {name: Cy, stack: 200, cards: Jc 8s 6d}
    steps:
      - expect: {to_act: Bob, call: 7}
      - Bob brings in
      - expect: {stacks: {Bob: 188}}

  - id: first-seat
    title: The bring-in is forced in the first seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d As 3d}
        - {name: Bob, stack: 200, cards: 5s 9s 9h}
        - {name: Cy, stack: 200, cards: 3s Qc Kc}
    steps:
      - refuse: Ann folds
      - refuse: Ann checks
      - Ann brings in

  - id: last-seat
    title: The bring-in is forced in the last seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c Jc 3d}
        - {name: Bob, stack: 200, cards: 8d 7h 9h}
        - {name: Cy, stack: 200, cards: Jh Kh Kc}
    steps:
      - refuse: Cy folds
      - refuse: Cy checks
      - Cy brings in

  - id: no-limit
    title: The bring-in is forced in no limit
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 8h 5d Kh}
        - {name: Bob, stack: 200, cards: 2d 7s 2c}
        - {name: Cy, stack: 200, cards: 6h As 6d}
    steps:
      - refuse: Bob folds
      - refuse: Bob checks
      - Bob brings in

  - id: pot-limit
    title: The bring-in is forced in pot limit
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 5d Kd 2h}
        - {name: Bob, stack: 200, cards: Ah 5c Kc}
        - {name: Cy, stack: 200, cards: Ks 3h 9d}
    steps:
      - refuse: Bob folds
      - refuse: Bob checks
      - Bob brings in

  - id: may-fold-later
    title: The bring-in may fold to a completion
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8s 9d Kh Qd}
        - {name: Bob, stack: 200, cards: Ts 3h 2c 8d}
        - {name: Cy, stack: 200, cards: 2h 6h 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob folds
      - expect: {to_act: Ann, stacks: {Bob: 196}}

  - id: third-street-only
    title: Nobody brings it in on fourth street
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7d Kd Kh Qd}
        - {name: Bob, stack: 200, cards: Ah Th 2c 8d}
        - {name: Cy, stack: 200, cards: 2h 7s 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - refuse: Ann brings in
      - Ann checks
      - Bob checks
      - expect: {to_act: Cy, stacks: {Ann: 189, Bob: 189, Cy: 189}}
