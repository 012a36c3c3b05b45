# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud everybody antes, and there are no blinds
level: must
statement: >
  Each player posts the ante once, before the deal. No seat posts anything else: the up cards decide
  who opens the betting.
sources:
  - {book: barge-2026, at: "Limit"}
  - {book: barge-2026, at: "Seven Card Stud"}
  - {book: barge-2026, at: "Razz"}
  - {book: barge-2026, at: "Stud High/Low Eight-or-Better"}
scenarios:
  - id: three-players
    title: Three players ante, and nobody posts a blind
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h 5c Kh}
        - {name: Bob, stack: 200, cards: 4d Ad 2c}
        - {name: Cy, stack: 200, cards: Th 9d 6d}
    steps:
      - expect: {stacks: {Ann: 199, Bob: 199, Cy: 199}}

  - id: pot
    title: The antes are in the pot before anybody acts
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Ac Kh}
        - {name: Bob, stack: 200, cards: Tc 9s 2c}
        - {name: Cy, stack: 200, cards: 8d 6h 6d}
        - {name: Dee, stack: 200, cards: 9h Ah 7h}
    steps:
      - expect: {street: third, pot: 8, stacks: {Ann: 198, Bob: 198, Cy: 198, Dee: 198}}

  - id: full-table
    title: All eight players ante
    table:
      game: razz
      betting: fixed-limit
      ante: 5
      bring_in: 10
      limits: [25, 50]
      players:
        - {name: Ann, stack: 500, cards: 2s 4c Kd}
        - {name: Bob, stack: 500, cards: Ks 3h 9c}
        - {name: Cy, stack: 500, cards: 5h 9d 4h}
        - {name: Dee, stack: 500, cards: Ac Td 7s}
        - {name: Eve, stack: 500, cards: 6c 2c 2d}
        - {name: Fay, stack: 500, cards: Kh Js Jh}
        - {name: Gus, stack: 500, cards: 3c Jc 5c}
        - {name: Hal, stack: 500, cards: 7c 8h 8d}
    steps:
      - expect:
          stacks: {Ann: 495, Bob: 495, Cy: 495, Dee: 495, Eve: 495, Fay: 495, Gus: 495, Hal: 495}

  - id: only-once
    title: Fourth street costs no second ante
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Ad Kh Qd}
        - {name: Bob, stack: 200, cards: 3s 7d 2c 8d}
        - {name: Cy, stack: 200, cards: 8c 4s 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {stacks: {Ann: 189, Bob: 189, Cy: 189}}

  - id: no-limit
    title: Everybody antes in no limit
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 7c 4h Kh}
        - {name: Bob, stack: 200, cards: 7d Js 2c}
        - {name: Cy, stack: 200, cards: 2d Qs 6d}
    steps:
      - expect: {stacks: {Ann: 198, Bob: 198, Cy: 198}}

  - id: pot-limit
    title: Everybody antes in pot limit
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 4h Qs Kh}
        - {name: Bob, stack: 200, cards: 9c Ah 2c}
        - {name: Cy, stack: 200, cards: 7c 5d 6d}
    steps:
      - expect: {stacks: {Ann: 198, Bob: 198, Cy: 198}}

  - id: millions
    title: An ante of 17,000,001 is taken to the chip
    table:
      game: stud
      betting: fixed-limit
      ante: 17000001
      bring_in: 17000003
      limits: [40000001, 80000002]
      players:
        - {name: Ann, stack: 412345680, cards: 7c 4c Kh}
        - {name: Bob, stack: 412345680, cards: Qh 2h 2c}
        - {name: Cy, stack: 412345680, cards: 3h 9h 6d}
    steps:
      - expect: {stacks: {Ann: 395345679, Bob: 395345679, Cy: 395345679}}
