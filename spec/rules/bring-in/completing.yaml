# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The bring-in is completed to one small bet
level: must
statement: >
  In fixed limit, a player who faces only the bring-in may make it one small bet in all. No amount
  between the two is legal, unless it is all-in, and none above.
sources:
  - {book: wsop-cash-2026, at: "223"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Games"}
  - {book: wsop-tournament-2026, at: "Glossary, Completion"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
scenarios:
  - id: stud
    title: In stud a bring-in of 3 is completed to 10
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh 6s Kh}
        - {name: Bob, stack: 200, cards: 9c Jd 2c}
        - {name: Cy, stack: 200, cards: As 7d 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - Cy completes to 10
      - expect: {stacks: {Cy: 189}}

  - id: hi-lo
    title: In stud hi-lo a bring-in of 3 is completed to 10
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th 4c Kh}
        - {name: Bob, stack: 200, cards: 7h Jh 2c}
        - {name: Cy, stack: 200, cards: 9d Ac 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - Cy completes to 10
      - expect: {stacks: {Cy: 189}}

  - id: razz
    title: In razz a bring-in of 3 is completed to 10
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4s Ac 2h}
        - {name: Bob, stack: 200, cards: Ad 3s Kc}
        - {name: Cy, stack: 200, cards: 2c Jc 9d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - Cy completes to 10
      - expect: {stacks: {Cy: 189}}

  - id: nothing-between
    title: The bring-in may not be doubled
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9d 3h Kh}
        - {name: Bob, stack: 200, cards: 2s 8d 2c}
        - {name: Cy, stack: 200, cards: 8c 2h 6d}
    steps:
      - Bob brings in
      - refuse: Cy raises to 6
      - refuse: Cy raises to 9
      - Cy completes to 10

  - id: nothing-above
    title: A whole bet may not be added to the bring-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h As Kh}
        - {name: Bob, stack: 200, cards: 9c 8c 2c}
        - {name: Cy, stack: 200, cards: Td 2s 6d}
    steps:
      - Bob brings in
      - refuse: Cy raises to 13
      - refuse: Cy raises to 20
      - Cy completes to 10

  - id: after-calls
    title: The last player may complete after two calls
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h Qh Kh}
        - {name: Bob, stack: 200, cards: 3c 6h 2c}
        - {name: Cy, stack: 200, cards: Ac 8s 6d}
        - {name: Dee, stack: 200, cards: 4d 8c 7h}
    steps:
      - Bob brings in
      - Cy calls
      - Dee calls
      - expect: {to_act: Ann, raise_to: [10, 10]}

  - id: after-folds
    title: The last player may complete after two folds
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Ac 2h}
        - {name: Bob, stack: 200, cards: Kd Qs Kc}
        - {name: Cy, stack: 200, cards: 2c Ad 9d}
        - {name: Dee, stack: 200, cards: 7c 5d 8h}
    steps:
      - Bob brings in
      - Cy folds
      - Dee folds
      - expect: {to_act: Ann, raise_to: [10, 10]}

  - id: price
    title: A completion costs 10 to call, and 7 for those who have paid the bring-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 4h Kh Qd}
        - {name: Bob, stack: 200, cards: Js 3d 2c 8d}
        - {name: Cy, stack: 200, cards: 4c 2h 6d Jc}
        - {name: Dee, stack: 200, cards: 7d 6s 7h 9s}
    steps:
      - Bob brings in
      - Cy calls 3
      - Dee completes to 10
      - Ann calls 10
      - Bob calls 7
      - Cy calls 7
      - expect: {stacks: {Ann: 189, Bob: 189, Cy: 189, Dee: 189}}

  - id: one-chip
    title: A bring-in of 1 is completed to 25
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 1
      limits: [25, 50]
      players:
        - {name: Ann, stack: 200, cards: Ac As 2h}
        - {name: Bob, stack: 200, cards: Td Ah Kc}
        - {name: Cy, stack: 200, cards: 2c 4c 9d}
    steps:
      - Bob brings in
      - expect: {raise_to: [25, 25]}

  - id: just-under-half
    title: A bring-in of 12 is completed to 25
    table:
      game: stud
      betting: fixed-limit
      ante: 5
      bring_in: 12
      limits: [25, 50]
      players:
        - {name: Ann, stack: 200, cards: Tc 7h Kh}
        - {name: Bob, stack: 200, cards: 4h 6c 2c}
        - {name: Cy, stack: 200, cards: 3h 8s 6d}
    steps:
      - Bob brings in
      - expect: {raise_to: [25, 25]}

  - id: all-in-for-less
    title: A stack one chip short of the small bet may go all-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td Ad Kh}
        - {name: Bob, stack: 200, cards: Ts 7d 2c}
        - {name: Cy, stack: 10, cards: 4d Qh 6d}
    steps:
      - Bob brings in
      - Cy raises to 9 all-in
      - expect: {to_act: Ann, call: 9}

  - id: one-chip-over
    title: A stack one chip over the small bet may only complete
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h Kc Kh}
        - {name: Bob, stack: 200, cards: Js 5c 2c}
        - {name: Cy, stack: 12, cards: Tc Qc 6d}
    steps:
      - Bob brings in
      - refuse: Cy raises to 11
      - Cy completes to 10
      - expect: {stacks: {Cy: 1}}

  - id: millions
    title: A bring-in of 17,000,003 is completed to 40,000,001
    table:
      game: stud
      betting: fixed-limit
      ante: 17000001
      bring_in: 17000003
      limits: [40000001, 80000002]
      players:
        - {name: Ann, stack: 412345680, cards: Js 7d Kh}
        - {name: Bob, stack: 412345680, cards: Jd 3s 2c}
        - {name: Cy, stack: 412345680, cards: Qc 5d 6d}
    steps:
      - Bob brings in
      - expect: {call: 17000003, raise_to: [40000001, 40000001]}
      - Cy completes to 40000001
      - Ann calls 40000001
      - expect: {to_act: Bob, call: 22999998}
