# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A short bring-in does not lower the price
level: must
statement: >
  A player who has less than the bring-in left after the ante posts it all, and is all-in. The
  others still pay the whole bring-in, or complete to the usual small bet.
sources:
  - {book: wsop-cash-2026, at: "221"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
scenarios:
  - id: posts-it-all
    title: A low card with 2 chips left brings it in for 2
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 3d Kh}
        - {name: Bob, stack: 3, cards: 8d 8s 2c}
        - {name: Cy, stack: 200, cards: 3s 6c 6d}
    steps:
      - expect: {to_act: Bob, call: 2}
      - Bob brings in all-in
      - expect: {to_act: Cy, stacks: {Ann: 199, Bob: 0, Cy: 199}}

  - id: still-forced
    title: A short stack may not fold instead
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h 4d Kh}
        - {name: Bob, stack: 3, cards: 5s 5d 2c}
        - {name: Cy, stack: 200, cards: 7c 4c 6d}
    steps:
      - refuse: Bob folds
      - refuse: Bob checks
      - Bob brings in all-in

  - id: full-price
    title: Calling a bring-in that is one chip short costs the whole 3
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8d 4d Kh}
        - {name: Bob, stack: 3, cards: 6s 4h 2c}
        - {name: Cy, stack: 200, cards: Ah 9s 6d}
    steps:
      - Bob brings in all-in
      - expect: {to_act: Cy, call: 3}
      - Cy calls 3
      - expect: {to_act: Ann, call: 3}

  - id: one-chip
    title: Calling a bring-in of one chip costs the whole 10
    table:
      game: razz
      betting: fixed-limit
      ante: 5
      bring_in: 10
      limits: [25, 50]
      players:
        - {name: Ann, stack: 200, cards: Jh Ac 2h}
        - {name: Bob, stack: 6, cards: 3c 5d Kc}
        - {name: Cy, stack: 200, cards: 8s 3h 9d}
    steps:
      - Bob brings in all-in
      - Cy calls 10
      - expect: {stacks: {Cy: 185}}

  - id: completion
    title: A short bring-in is completed to the usual 10
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 2h Kh}
        - {name: Bob, stack: 2, cards: Jc Ad 2c}
        - {name: Cy, stack: 200, cards: Tc 8d 6d}
    steps:
      - Bob brings in all-in
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - Cy completes to 10
      - expect: {to_act: Ann, raise_to: [20, 20]}

  - id: exactly-the-bring-in
    title: A stack of exactly the bring-in is all-in with it
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c Td 2h}
        - {name: Bob, stack: 4, cards: 7d 3c Kc}
        - {name: Cy, stack: 200, cards: 4s Kh 9d}
    steps:
      - Bob brings in all-in
      - expect: {to_act: Cy, call: 3, raise_to: [10, 10]}

  - id: one-chip-over
    title: A stack one chip over the bring-in keeps that chip
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 3h Kh}
        - {name: Bob, stack: 5, cards: 6h Td 2c}
        - {name: Cy, stack: 200, cards: 5d 9h 6d}
    steps:
      - Bob brings in
      - expect: {stacks: {Bob: 1}}
      - Cy completes to 10
      - Ann calls
      - expect: {to_act: Bob, call: 1}

  - id: no-limit
    title: In no limit too the others pay the whole bring-in
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Ah Jd Kh}
        - {name: Bob, stack: 4, cards: Kd Js 2c}
        - {name: Cy, stack: 200, cards: Qs Qh 6d}
    steps:
      - Bob brings in all-in
      - expect: {to_act: Cy, call: 5}
      - Cy calls 5

  - id: wins-what-it-matched
    title: A short bring-in of 2 wins 2 from each caller
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 3, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in all-in
      - Cy calls 3
      - Ann completes to 10
      - Cy folds
      # Bob's three eights win 3 x 3. Ann wins Cy's other chip.
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 9, Cy: 196}}
