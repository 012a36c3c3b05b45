# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: For the bring-in the ace is high, in stud hi-lo too
level: must
statement: >
  An ace is the highest up card in stud and in stud hi-lo, although it may later play low. It brings
  it in only against other aces.
sources:
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
  - book: barge-2026
    at: "Seven Card Stud"
    note: It names the deuce of clubs as the lowest card.
  - {book: barge-2026, at: "Stud High/Low Eight-or-Better"}
scenarios:
  - id: stud-deuce
    title: In stud a deuce brings it in against an ace
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h 9s Ac}
        - {name: Bob, stack: 200, cards: Kc Th 9d}
        - {name: Cy, stack: 200, cards: Jc 7s 2s}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: stud-king
    title: In stud a king brings it in against two aces
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3s 6c Ad}
        - {name: Bob, stack: 200, cards: 6d Qc Ks}
        - {name: Cy, stack: 200, cards: 3c Jh Ac}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: hi-lo-deuce
    title: In stud hi-lo a deuce brings it in against an ace
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h 7c Ac}
        - {name: Bob, stack: 200, cards: 4h 2c 9d}
        - {name: Cy, stack: 200, cards: 4d 3s 2s}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: hi-lo-king
    title: In stud hi-lo a king brings it in against two aces
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s Tc Ad}
        - {name: Bob, stack: 200, cards: 9d 6s Ks}
        - {name: Cy, stack: 200, cards: Qc 7c Ac}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: only-aces
    title: When only aces show, the lowest suit brings it in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8c Jd As}
        - {name: Bob, stack: 200, cards: Td 5c Ad}
        - {name: Cy, stack: 200, cards: 6s 4s Ah}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}
