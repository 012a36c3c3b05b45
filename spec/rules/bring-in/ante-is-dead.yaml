# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The ante counts toward neither the bring-in nor a call
level: must
statement: >
  The ante goes to the pot and is no part of a player's bet. The bring-in, a call and a completion
  are each paid in full on top of it.
sources:
  - book: barge-2026
    at: "Limit"
    note: Follows from its example, in which the bring-in is made after the ante.
  - book: barge-2026
    at: "Pot Limit"
    note: Its stud example counts the antes and the whole bring-in.
scenarios:
  - id: bring-in
    title: A bring-in of 3 costs 3 after an ante of 1
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s 6s Kh}
        - {name: Bob, stack: 200, cards: 8d 4h 2c}
        - {name: Cy, stack: 200, cards: Tc 9c 6d}
    steps:
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: call
    title: Calling a bring-in of 3 costs 3 after an ante of 2
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d Qs 2h}
        - {name: Bob, stack: 200, cards: Qd 6c Kc}
        - {name: Cy, stack: 200, cards: Ah Ac 9d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, call: 3}
      - Cy calls 3
      - expect: {stacks: {Cy: 195}}

  - id: completion
    title: Completing to 10 costs 10 after an ante of 2
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8s As Kh}
        - {name: Bob, stack: 200, cards: 9s 5d 2c}
        - {name: Cy, stack: 200, cards: 2h 3d 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - expect: {stacks: {Cy: 188}}

  - id: bets
    title: The bring-in is the only bet in front of anybody
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h Jd Kh}
        - {name: Bob, stack: 200, cards: 5h 9s 2c}
        - {name: Cy, stack: 200, cards: 6h 4d 6d}
    steps:
      - Bob brings in
      - expect: {bets: {Ann: 0, Bob: 3, Cy: 0}, pot: 6}

  - id: ante-equals-bring-in
    title: An ante as large as the bring-in does not pay for it
    table:
      game: stud
      betting: fixed-limit
      ante: 3
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qd Ad Kh}
        - {name: Bob, stack: 200, cards: 9s 6h 2c}
        - {name: Cy, stack: 200, cards: Qs 3d 6d}
    steps:
      - Bob brings in
      - Cy calls 3
      - expect: {to_act: Ann, stacks: {Ann: 197, Bob: 194, Cy: 194}}

  - id: ante-above-bring-in
    title: An ante above the bring-in does not set the price
    table:
      game: razz
      betting: fixed-limit
      ante: 5
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 9h 2h}
        - {name: Bob, stack: 200, cards: Jc 7s Kc}
        - {name: Cy, stack: 200, cards: Ks 3c 9d}
    steps:
      - Bob brings in
      - Cy calls 3
      - expect: {to_act: Ann, stacks: {Ann: 195, Bob: 192, Cy: 192}}

  - id: no-limit
    title: A no-limit raise to 20 costs 20 after the ante
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 8h Qs Kh}
        - {name: Bob, stack: 200, cards: 6h 7s 2c}
        - {name: Cy, stack: 200, cards: As 8s 6d}
    steps:
      - Bob brings in
      - Cy raises to 20
      - expect: {stacks: {Bob: 193, Cy: 178}}
