# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The others call the bring-in or fold, clockwise
level: must
statement: >
  The action goes clockwise from the bring-in, whatever the other up cards are. The bring-in is a
  live bet: it may be called for its own amount, and nobody may check.
sources:
  - {book: wsop-cash-2026, at: "221"}
  - book: wsop-cash-2026
    at: "223"
    note: Its example has the next player act on the bring-in.
  - {book: wsop-tournament-2026, at: "Glossary, Check"}
  - {book: barge-2026, at: "Seven Card Stud"}
scenarios:
  - id: next-on-the-left
    title: The player on the bring-in's left is next, and not the next-lowest card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 3h 3d}
        - {name: Bob, stack: 200, cards: 8s Td 2c}
        - {name: Cy, stack: 200, cards: 6s Ad 9h}
        - {name: Dee, stack: 200, cards: 4c Ah Ks}
    steps:
      - Bob brings in
      - expect: {to_act: Cy}
      - Cy calls
      - expect: {to_act: Dee}
      - Dee calls
      - expect: {to_act: Ann}

  - id: razz
    title: In razz too the action goes clockwise
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d 7c Qd}
        - {name: Bob, stack: 200, cards: 7d Tc Kc}
        - {name: Cy, stack: 200, cards: 9d Kh 7h}
        - {name: Dee, stack: 200, cards: 2d Qs As}
    steps:
      - Bob brings in
      - expect: {to_act: Cy}
      - Cy folds
      - expect: {to_act: Dee}
      - Dee calls
      - expect: {to_act: Ann}

  - id: from-the-last-seat
    title: After a bring-in in the last seat, the first seat acts
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc 7c 9d}
        - {name: Bob, stack: 200, cards: Qd Qh Kc}
        - {name: Cy, stack: 200, cards: 8s Jd 4h}
    steps:
      - Cy brings in
      - expect: {to_act: Ann}
      - Ann calls
      - expect: {to_act: Bob}

  - id: full-table
    title: The action goes round a full table
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h Tc 9d}
        - {name: Bob, stack: 200, cards: 9c 5s 7c}
        - {name: Cy, stack: 200, cards: 6h Qd Kh}
        - {name: Dee, stack: 200, cards: 8s 9h Td}
        - {name: Eve, stack: 200, cards: 8c 9s 3s}
        - {name: Fay, stack: 200, cards: 5c 8d Qc}
        - {name: Gus, stack: 200, cards: 2d 5d 8h}
        - {name: Hal, stack: 200, cards: As 5h Jd}
    steps:
      - Eve brings in
      - Fay calls 3
      - Gus folds
      - Hal calls 3
      - Ann folds
      - Bob calls 3
      - Cy folds
      - expect: {to_act: Dee, call: 3}

  - id: price
    title: A call is the bring-in, and not the small bet
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h 2d Kh}
        - {name: Bob, stack: 200, cards: Qs 6s 2c}
        - {name: Cy, stack: 200, cards: Jh Qd 6d}
    steps:
      - Bob brings in
      - expect: {call: 3}
      - Cy calls 3
      - expect: {call: 3, stacks: {Cy: 196}}

  - id: no-check
    title: Nobody may check to the bring-in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qh 5d Kh}
        - {name: Bob, stack: 200, cards: Ks 3c 2c}
        - {name: Cy, stack: 200, cards: 3s Qd 6d}
    steps:
      - Bob brings in
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks

  - id: fold
    title: A fold costs only the ante
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d Ad 2h}
        - {name: Bob, stack: 200, cards: 6s Th Kc}
        - {name: Cy, stack: 200, cards: Qc Ks 9d}
    steps:
      - Bob brings in
      - Cy folds
      - expect: {to_act: Ann, stacks: {Cy: 199}}

  - id: all-in-for-less
    title: A call for less than the bring-in does not lower the price
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s 8s Kh}
        - {name: Bob, stack: 200, cards: 9s 4s 2c}
        - {name: Cy, stack: 3, cards: Ah 3d 6d}
        - {name: Dee, stack: 200, cards: Jc Kd 7h}
    steps:
      - Bob brings in
      - Cy calls 2 all-in
      - expect: {to_act: Dee, call: 3}
