# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud an all-in is measured against half the street's bet
level: must
statement: >
  In fixed limit, an all-in of half a bet or more counts as a full bet or raise. A smaller one does
  not re-open the betting, and a smaller opening bet may be completed. The measure is the small bet
  on third and fourth street and the big bet after that, and never the bring-in.
sources:
  - {book: tda-2026, at: "49-B"}
  - {book: tda-2024, at: "47-B"}
  - {book: wsop-cash-2026, at: "133"}
  - {book: barge-2026, at: "Limit"}
scenarios:
  - id: third-street-under-half
    title: An all-in of 4 over a completion to 10 does not re-open it for the completer
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 15, cards: Qc 2d Kh}
        - {name: Bob, stack: 200, cards: Ah 3h 2c}
        - {name: Cy, stack: 200, cards: 8d Kc 6d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann raises to 14 all-in
      - Bob calls 11
      - expect: {to_act: Cy, call: 4, raise_to: null}
      - refuse: Cy raises to 20
      - refuse: Cy raises to 24

  - id: third-street-half
    title: An all-in of 5 over a completion to 10 is a raise
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 16, cards: Kd 2c 2h}
        - {name: Bob, stack: 200, cards: Th 5c Kc}
        - {name: Cy, stack: 200, cards: 5s 6d 9d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann raises to 15 all-in
      - Bob calls 12
      - expect: {to_act: Cy, call: 5, raise_to: [25, 25]}

  - id: fourth-street-under-half
    title: An all-in of 4 on fourth street does not re-open it for a checker
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h Ac Kh Qd}
        - {name: Bob, stack: 200, cards: 7c 5h 2c 8d}
        - {name: Cy, stack: 15, cards: 4c 7d 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy bets 4 all-in
      - expect: {to_act: Ann, call: 4, raise_to: null}
      - refuse: Ann raises to 10
      - refuse: Ann raises to 14

  - id: fourth-street-half
    title: An all-in of 5 on fourth street is a bet
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6h 9c Kh Qd}
        - {name: Bob, stack: 200, cards: 9s 5d 2c 8d}
        - {name: Cy, stack: 16, cards: 6c 8c 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy bets 5 all-in
      - expect: {to_act: Ann, call: 5, raise_to: [15, 15]}

  - id: fourth-street-completed
    title: An all-in of 4 on fourth street is completed to 10
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h Qd 2h 4d}
        - {name: Bob, stack: 15, cards: 8c 5d Kc 8d}
        - {name: Cy, stack: 200, cards: 7c 5h 9d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob bets 4 all-in
      - expect: {to_act: Cy, call: 4, raise_to: [10, 10]}

  - id: below-the-bring-in
    title: An all-in of 2 on fourth street is called for 2, and not for the bring-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 8c Kh Qd}
        - {name: Bob, stack: 13, cards: 9h 9d 2c 8d}
        - {name: Cy, stack: 200, cards: Td Ac 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob bets 2 all-in
      - expect: {to_act: Cy, call: 2}

  - id: fifth-street-under-half
    title: An all-in of 9 on fifth street does not re-open it for a checker
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s 7d Kh Qd 9c}
        - {name: Bob, stack: 200, cards: Jd 5d 2c 8d Th}
        - {name: Cy, stack: 20, cards: 3s 5h 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy bets 9 all-in
      - expect: {to_act: Ann, call: 9, raise_to: null}
      - refuse: Ann raises to 20
      - refuse: Ann raises to 29

  - id: fifth-street-half
    title: An all-in of 10 on fifth street is a bet
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6h 4s 2h 4d 5c}
        - {name: Bob, stack: 200, cards: Tc Qs Kc 8d Th}
        - {name: Cy, stack: 21, cards: Qh As 9d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy bets 10 all-in
      - expect: {to_act: Ann, call: 10, raise_to: [30, 30]}

  - id: sixth-street-completed
    title: An all-in of 9 on sixth street is completed to 20
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh 7c Kh Qd 9c 7s}
        - {name: Bob, stack: 20, cards: Ah 4d 2c 8d Th 5s}
        - {name: Cy, stack: 200, cards: 4c 9h 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob bets 9 all-in
      - expect: {to_act: Cy, call: 9, raise_to: [20, 20]}
      - Cy raises to 20
      - expect: {to_act: Ann, raise_to: [40, 40]}

  - id: seventh-street-under-half
    title: An all-in of 9 over a bet on seventh street does not re-open it
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 7h 2h 4d 5c 7s}
        - {name: Bob, stack: 200, cards: 6c Qs Kc 8d Th 5s}
        - {name: Cy, stack: 40, cards: Ad 7d 9d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls
      - Cy raises to 29 all-in
      - expect: {to_act: Ann, call: 9, raise_to: null}
      - refuse: Ann raises to 40
      - refuse: Ann raises to 49

  - id: seventh-street-half
    title: An all-in of 10 over a bet on seventh street is a raise
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6c Kc Kh Qd 9c 7s}
        - {name: Bob, stack: 200, cards: Kd 3c 2c 8d Th 5s}
        - {name: Cy, stack: 41, cards: 7c 5d 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls
      - Cy raises to 30 all-in
      - expect: {to_act: Ann, call: 10, raise_to: [50, 50]}

  - id: short-all-ins-fixed-limit-stud
    title: In fixed-limit stud an all-in for under half a bet is answered, and re-opens nothing
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th}
        - {name: Cy, stack: 16, cards: Js 6s 6d Jc 4h}
        - {name: Dee, stack: 45, cards: 3d Tc 7h Qs As}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy bets 4 all-in
      - refuse: Dee checks
      - Dee calls 4
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann checks
      - refuse: Ann raises to 10
      - Ann calls
      - Bob calls
      - Dee checks
      - Ann bets 20
      - Bob folds
      - Dee raises to 29 all-in
      - expect: {to_act: Ann, call: 9}

  - id: short-all-ins-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo an all-in for under half a bet is answered, and re-opens nothing
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 45, cards: 3d Tc 7h Qs As}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th}
        - {name: Dee, stack: 16, cards: Js 6s 6d Jc 4h}
    steps:
      - Cy brings in
      - Dee completes to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy checks
      - Dee bets 4 all-in
      - refuse: Ann checks
      - Ann calls 4
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob checks
      - refuse: Bob raises to 10
      - Bob calls
      - Cy calls
      - Ann checks
      - Bob bets 20
      - Cy folds
      - Ann raises to 29 all-in
      - expect: {to_act: Bob, call: 9}

  - id: short-all-ins-fixed-limit-razz
    title: In fixed-limit razz an all-in for under half a bet is answered, and re-opens nothing
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 16, cards: Ad 6s 9d Jc 4h}
        - {name: Bob, stack: 45, cards: Kd Qs 6h 5c 7d}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts}
        - {name: Dee, stack: 200, cards: Ac 2c Kc 8d Th}
    steps:
      - Dee brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee checks
      - Ann bets 4 all-in
      - refuse: Bob checks
      - Bob calls 4
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy checks
      - refuse: Cy raises to 10
      - Cy calls
      - Dee calls
      - Bob checks
      - Cy bets 20
      - Dee folds
      - Bob raises to 29 all-in
      - expect: {to_act: Cy, call: 9}
