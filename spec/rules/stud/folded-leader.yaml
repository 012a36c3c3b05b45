# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A folded hand has no part in the lead
level: must
statement: >
  Only live hands are compared. When the best board folds, the best of those that are left opens the
  next round, wherever it sits.
sources:
  - {book: wsop-cash-2026, at: "219", note: Follows from a folded hand being dead.}
  - {book: wsop-cash-2026, at: "239"}
  - {book: wsop-cash-2026, at: "227"}
  - {book: barge-2026, at: Seven Card Stud}
scenarios:
  - id: third-street
    title: An ace that folded on third street does not lead
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s 8d 3d 9c}
        - {name: Bob, stack: 200, cards: 8h Qc As}
        - {name: Cy, stack: 200, cards: 8s Jh 7h 5c}
        - {name: Dee, stack: 200, cards: 4d Th Td Qs}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10
      - Dee calls
      - Ann calls
      - expect: {to_act: Dee}

  - id: fourth-street
    title: After the pair folds, the best board leads and not the next seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 4h Kd 4c 8s}
        - {name: Bob, stack: 200, cards: 3h Qc 9h 9d}
        - {name: Cy, stack: 200, cards: 8d 7d 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy bets 10
      - Ann calls
      - Bob folds
      - expect: {to_act: Ann}

  - id: hi-lo
    title: In hi-lo the best live board leads after a fold on fifth street
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5h Th Ad Ac 8s}
        - {name: Bob, stack: 200, cards: 5c 8d 3c 6s 7h 2d}
        - {name: Cy, stack: 200, cards: 3h 7s Qh 5d 4c 9s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls
      - Ann folds
      - expect: {to_act: Cy}

  - id: razz
    title: In razz the lowest live board leads after the lowest folds
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s Ad Qd 9c 4s}
        - {name: Bob, stack: 200, cards: 3c Kc 8h 7d 5s}
        - {name: Cy, stack: 200, cards: 6d 8d 2c 3s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy checks
      - Ann bets 10
      - Bob calls
      - Cy folds
      - expect: {to_act: Bob}

  - id: razz-third-street
    title: In razz a lone card that folded on third street does not lead
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh 4h As}
        - {name: Bob, stack: 200, cards: Qc Qh Kh 7d}
        - {name: Cy, stack: 200, cards: 2h 3c 9c Ts}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann folds
      - Bob calls
      - expect: {to_act: Cy}
