# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A stud table deals in up to eight
level: must
statement: >
  Seven-card stud, stud hi-lo and razz are played by as many as eight, although the deck does not
  hold seven cards for each.
sources:
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Games"}
scenarios:
  - id: stud
    title: Eight players are dealt into seven-card stud
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js 8c}
        - {name: Bob, stack: 200, cards: Qs 8s Ts 8d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c}
        - {name: Dee, stack: 200, cards: Ks 7c Kh Qc}
        - {name: Eve, stack: 200, cards: 2c 3d Kd Jc}
        - {name: Fay, stack: 200, cards: 7h 2h Qd Tc}
        - {name: Gus, stack: 200, cards: 5c Jh Qh 9d}
        - {name: Hal, stack: 200, cards: 4h 6c Jd Th}
    steps:
      - expect: {up_cards: {Ann: Js, Bob: Ts, Cy: Ah, Dee: Kh, Eve: Kd, Fay: Qd, Gus: Qh, Hal: Jd}}
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - expect:
          to_act: Cy
          up_cards: {Hal: Jd Th}
          stacks: {Ann: 189, Bob: 189, Cy: 189, Dee: 189, Eve: 189, Fay: 189, Gus: 189, Hal: 189}

  - id: hi-lo
    title: Eight players are dealt into stud hi-lo
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Jh Js 8c}
        - {name: Bob, stack: 200, cards: Ks Kc Ts 8d}
        - {name: Cy, stack: 200, cards: Ac Ad Ah 9c}
        - {name: Dee, stack: 200, cards: 7c 7h Kh Qc}
        - {name: Eve, stack: 200, cards: 8s 4h Kd Jc}
        - {name: Fay, stack: 200, cards: 5c 5s Qd Tc}
        - {name: Gus, stack: 200, cards: 9s 6c Qh 9d}
        - {name: Hal, stack: 200, cards: Td Qs Jd Th}
    steps:
      - expect: {up_cards: {Ann: Js, Bob: Ts, Cy: Ah, Dee: Kh, Eve: Kd, Fay: Qd, Gus: Qh, Hal: Jd}}
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - expect:
          to_act: Cy
          up_cards: {Hal: Jd Th}
          stacks: {Ann: 189, Bob: 189, Cy: 189, Dee: 189, Eve: 189, Fay: 189, Gus: 189, Hal: 189}

  - id: razz
    title: Eight players are dealt into razz
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c Jh Js 8c}
        - {name: Bob, stack: 200, cards: Ac Kc Ts 8d}
        - {name: Cy, stack: 200, cards: Ks Qs Ah 9c}
        - {name: Dee, stack: 200, cards: 7c 7h Kh Qc}
        - {name: Eve, stack: 200, cards: 8s 4h Kd Jc}
        - {name: Fay, stack: 200, cards: 5c 5s Qd Tc}
        - {name: Gus, stack: 200, cards: 9s 6c Qh 9d}
        - {name: Hal, stack: 200, cards: Td 2h Jd Th}
    steps:
      - expect: {up_cards: {Ann: Js, Bob: Ts, Cy: Ah, Dee: Kh, Eve: Kd, Fay: Qd, Gus: Qh, Hal: Jd}}
      - Dee brings in
      - Eve completes to 10
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - expect:
          to_act: Cy
          up_cards: {Hal: Jd Th}
          stacks: {Ann: 189, Bob: 189, Cy: 189, Dee: 189, Eve: 189, Fay: 189, Gus: 189, Hal: 189}

  - id: eighth-seat-wins
    title: The eighth seat wins when the other seven fold
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 5s Js}
        - {name: Bob, stack: 200, cards: Qs 8s Ts}
        - {name: Cy, stack: 200, cards: Ac Ad Ah}
        - {name: Dee, stack: 200, cards: Ks 7c Kh}
        - {name: Eve, stack: 200, cards: 2c 3d Kd}
        - {name: Fay, stack: 200, cards: 7h 2h Qd}
        - {name: Gus, stack: 200, cards: 5c Jh Qh}
        - {name: Hal, stack: 200, cards: 4h 6c Jd}
    steps:
      - Bob brings in
      - Cy folds
      - Dee folds
      - Eve folds
      - Fay folds
      - Gus folds
      - Hal completes to 10
      - Ann folds
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 196, Gus: 199, Hal: 210}}
