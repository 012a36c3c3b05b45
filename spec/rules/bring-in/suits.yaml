# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Of equal low cards, the lowest suit brings it in
level: must
statement: >
  In stud and stud hi-lo, suit decides between up cards of the lowest rank. Clubs are lowest, and
  then come diamonds, hearts and spades. The seat does not matter.
sources:
  - {book: wsop-cash-2026, at: "150"}
  - {book: wsop-cash-2026, at: "219"}
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: barge-2026, at: "Seven Card Stud"}
scenarios:
  - id: four-deuces
    title: Of four deuces, the club brings it in
    sources:
      - book: barge-2026
        at: "Seven Card Stud"
        note: Its order of the deuces.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc Qc 2s}
        - {name: Bob, stack: 200, cards: 6s Tc 2d}
        - {name: Cy, stack: 200, cards: 7h 8c 2c}
        - {name: Dee, stack: 200, cards: 7s 4s 2h}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: three-deuces
    title: Without the club, the deuce of diamonds brings it in
    sources:
      - book: barge-2026
        at: "Seven Card Stud"
        note: Its order of the deuces.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 5s 2h}
        - {name: Bob, stack: 200, cards: 9s Td 2d}
        - {name: Cy, stack: 200, cards: Kd 8d 2s}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: two-deuces
    title: The deuce of hearts is lower than the deuce of spades
    sources:
      - book: barge-2026
        at: "Seven Card Stud"
        note: Its order of the deuces.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4s 3h 2s}
        - {name: Bob, stack: 200, cards: Ad 6d 9c}
        - {name: Cy, stack: 200, cards: 3c Th 2h}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: club-first
    title: A club in an earlier seat is lower than a diamond
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6d Jd 7c}
        - {name: Bob, stack: 200, cards: Kd Tc 7d}
        - {name: Cy, stack: 200, cards: 7s 3c Jh}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {stacks: {Ann: 196}}

  - id: club-last
    title: A club in a later seat is lower than a diamond
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah Ks Jh}
        - {name: Bob, stack: 200, cards: Kc 8c 7d}
        - {name: Cy, stack: 200, cards: 9d 4c 7c}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: diamond-first
    title: A diamond in an earlier seat is lower than a heart
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td Kh Qc}
        - {name: Bob, stack: 200, cards: Ts Kc 5d}
        - {name: Cy, stack: 200, cards: Th 7s 5h}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: heart-first
    title: A heart in an earlier seat is lower than a spade
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Js Kh}
        - {name: Bob, stack: 200, cards: 8s Td Ks}
        - {name: Cy, stack: 200, cards: Qh 7d Ac}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {stacks: {Ann: 196}}

  - id: rank-first
    title: The deuce of spades is lower than the three of clubs
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h 7c 3c}
        - {name: Bob, stack: 200, cards: 8s Qc 2s}
        - {name: Cy, stack: 200, cards: 6h Qs 3d}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: down-cards
    title: The down cards do not break the tie
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c 3c 6s}
        - {name: Bob, stack: 200, cards: Ks As 6h}
        - {name: Cy, stack: 200, cards: 4c 5c Td}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}
