# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud only the player whose turn it is may act
level: must
statement: >
  The turn passes to the left, and over those who have folded. A raise gives the others another
  turn, and a round ends when all have acted and the bets are level. No move is taken once the hand
  is over.
sources:
  - {book: tda-2026, at: "52-A"}
  - {book: tda-2024, at: "50-A"}
  - {book: wsop-tournament-2024, at: "Glossary, Action"}
  - {book: wsop-tournament-2024, at: "Glossary, Betting Round"}
  - {book: wsop-tournament-2024, at: "Glossary, Fold"}
  - {book: wsop-tournament-2024, at: "Glossary, Hand"}
scenarios:
  - id: whole-hand-fixed-limit-stud
    title: In fixed-limit stud every move waits for its turn
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Dee, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Eve, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
    steps:
      - Bob brings in
      - Cy folds
      - refuse: Eve calls
      - Dee calls
      - Eve completes to 10
      - expect: {to_act: Ann}
      - refuse: Bob calls
      - refuse: Dee raises to 20
      - Ann calls
      - Bob raises to 20
      - refuse: Cy calls
      - Dee calls
      - Eve calls
      - Ann calls
      - expect: {to_act: Ann, stacks: {Ann: 178, Bob: 178, Dee: 178, Eve: 178}}
      - refuse: Bob checks
      - refuse: Dee bets 10
      - Ann checks
      - Bob checks
      - Dee bets 10
      - refuse: Ann calls
      - Eve calls
      - Ann raises to 20
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy calls
      - Dee calls
      - Eve calls
      - expect: {to_act: Eve, stacks: {Ann: 158, Bob: 178, Dee: 158, Eve: 158}}
      - Eve checks
      - Ann checks
      - refuse: Bob checks
      - refuse: Bob bets 20
      - Dee checks
      - Eve bets 20
      - Ann calls
      - refuse: Bob calls
      - Dee calls
      - Eve checks
      - Ann bets 20
      - Dee folds
      - Eve calls
      # Two better hands have folded, so Ann wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 368, Bob: 178, Dee: 138, Eve: 118}}
      - refuse: Ann bets 20
      - refuse: Ann checks
      - refuse: Eve calls

  - id: whole-hand-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo every move waits for its turn
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Dee, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Eve, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Cy brings in
      - Dee folds
      - refuse: Ann calls
      - Eve calls
      - Ann completes to 10
      - expect: {to_act: Bob}
      - refuse: Cy calls
      - refuse: Eve raises to 20
      - Bob calls
      - Cy raises to 20
      - refuse: Dee calls
      - Eve calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob, stacks: {Ann: 178, Bob: 178, Cy: 178, Eve: 178}}
      - refuse: Cy checks
      - refuse: Eve bets 10
      - Bob checks
      - Cy checks
      - Eve bets 10
      - refuse: Bob calls
      - Ann calls
      - Bob raises to 20
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee calls
      - Eve calls
      - Ann calls
      - expect: {to_act: Ann, stacks: {Ann: 158, Bob: 158, Cy: 178, Eve: 158}}
      - Ann checks
      - Bob checks
      - refuse: Cy checks
      - refuse: Cy bets 20
      - Eve checks
      - Ann bets 20
      - Bob calls
      - refuse: Cy calls
      - Eve calls
      - Ann checks
      - Bob bets 20
      - Eve folds
      - Ann calls
      # Two better hands have folded, so Bob wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 118, Bob: 368, Cy: 178, Eve: 138}}
      - refuse: Bob bets 20
      - refuse: Bob checks
      - refuse: Ann calls

  - id: whole-hand-fixed-limit-razz
    title: In fixed-limit razz every move waits for its turn
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Dee, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Eve, stack: 200, cards: 9h 9s Td Qd Js}
    steps:
      - Dee brings in
      - Eve folds
      - refuse: Bob calls
      - Ann calls
      - Bob completes to 10
      - expect: {to_act: Cy}
      - refuse: Dee calls
      - refuse: Ann raises to 20
      - Cy calls
      - Dee raises to 20
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: Cy, stacks: {Ann: 178, Bob: 178, Cy: 178, Dee: 178}}
      - refuse: Dee checks
      - refuse: Ann bets 10
      - Cy checks
      - Dee checks
      - Ann bets 10
      - refuse: Cy calls
      - Bob calls
      - Cy raises to 20
      - Dee folds
      - refuse: Dee calls
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob, stacks: {Ann: 158, Bob: 158, Cy: 158, Dee: 178}}
      - Bob checks
      - Cy checks
      - refuse: Dee checks
      - refuse: Dee bets 20
      - Ann checks
      - Bob bets 20
      - Cy calls
      - refuse: Dee calls
      - Ann calls
      - Bob checks
      - Cy bets 20
      - Ann folds
      - Bob calls
      # Two better hands have folded, so Cy wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 138, Bob: 118, Cy: 368, Dee: 178}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Bob calls

  - id: whole-hand-pot-limit-stud
    title: In pot-limit stud every move waits for its turn
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Dee, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Eve, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Cy brings in
      - Dee folds
      - refuse: Ann calls
      - Eve calls
      - Ann raises to 10
      - expect: {to_act: Bob}
      - refuse: Cy calls
      - refuse: Eve raises to 20
      - Bob calls
      - Cy raises to 20
      - refuse: Dee calls
      - Eve calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob, stacks: {Ann: 178, Bob: 178, Cy: 178, Eve: 178}}
      - refuse: Cy checks
      - refuse: Eve bets 10
      - Bob checks
      - Cy checks
      - Eve bets 10
      - refuse: Bob calls
      - Ann calls
      - Bob raises to 20
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee calls
      - Eve calls
      - Ann calls
      - expect: {to_act: Ann, stacks: {Ann: 158, Bob: 158, Cy: 178, Eve: 158}}
      - Ann checks
      - Bob checks
      - refuse: Cy checks
      - refuse: Cy bets 20
      - Eve checks
      - Ann bets 20
      - Bob calls
      - refuse: Cy calls
      - Eve calls
      - Ann checks
      - Bob bets 20
      - Eve folds
      - Ann calls
      # Two better hands have folded, so Bob wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 118, Bob: 368, Cy: 178, Eve: 138}}
      - refuse: Bob bets 20
      - refuse: Bob checks
      - refuse: Ann calls

  - id: whole-hand-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo every move waits for its turn
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Eve, stack: 200, cards: 9h 5d 5c 2h 4d}
    steps:
      - Dee brings in
      - Eve folds
      - refuse: Bob calls
      - Ann calls
      - Bob raises to 10
      - expect: {to_act: Cy}
      - refuse: Dee calls
      - refuse: Ann raises to 20
      - Cy calls
      - Dee raises to 20
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: Cy, stacks: {Ann: 178, Bob: 178, Cy: 178, Dee: 178}}
      - refuse: Dee checks
      - refuse: Ann bets 10
      - Cy checks
      - Dee checks
      - Ann bets 10
      - refuse: Cy calls
      - Bob calls
      - Cy raises to 20
      - Dee folds
      - refuse: Dee calls
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob, stacks: {Ann: 158, Bob: 158, Cy: 158, Dee: 178}}
      - Bob checks
      - Cy checks
      - refuse: Dee checks
      - refuse: Dee bets 20
      - Ann checks
      - Bob bets 20
      - Cy calls
      - refuse: Dee calls
      - Ann calls
      - Bob checks
      - Cy bets 20
      - Ann folds
      - Bob calls
      # Two better hands have folded, so Cy wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 138, Bob: 118, Cy: 368, Dee: 178}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Bob calls

  - id: whole-hand-pot-limit-razz
    title: In pot-limit razz every move waits for its turn
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 9h 9s Td Qd Js}
        - {name: Bob, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Dee, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Eve, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Eve brings in
      - Ann folds
      - refuse: Cy calls
      - Bob calls
      - Cy raises to 10
      - expect: {to_act: Dee}
      - refuse: Eve calls
      - refuse: Bob raises to 20
      - Dee calls
      - Eve raises to 20
      - refuse: Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - expect: {to_act: Dee, stacks: {Bob: 178, Cy: 178, Dee: 178, Eve: 178}}
      - refuse: Eve checks
      - refuse: Bob bets 10
      - Dee checks
      - Eve checks
      - Bob bets 10
      - refuse: Dee calls
      - Cy calls
      - Dee raises to 20
      - Eve folds
      - refuse: Eve calls
      - refuse: Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: Cy, stacks: {Bob: 158, Cy: 158, Dee: 158, Eve: 178}}
      - Cy checks
      - Dee checks
      - refuse: Eve checks
      - refuse: Eve bets 20
      - Bob checks
      - Cy bets 20
      - Dee calls
      - refuse: Eve calls
      - Bob calls
      - Cy checks
      - Dee bets 20
      - Bob folds
      - Cy calls
      # Two better hands have folded, so Dee wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Bob: 138, Cy: 118, Dee: 368, Eve: 178}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Cy calls

  - id: whole-hand-no-limit-stud
    title: In no-limit stud every move waits for its turn
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Eve, stack: 200, cards: 9h 5d 5c 2h 4d}
    steps:
      - Dee brings in
      - Eve folds
      - refuse: Bob calls
      - Ann calls
      - Bob raises to 10
      - expect: {to_act: Cy}
      - refuse: Dee calls
      - refuse: Ann raises to 20
      - Cy calls
      - Dee raises to 20
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: Cy, stacks: {Ann: 178, Bob: 178, Cy: 178, Dee: 178}}
      - refuse: Dee checks
      - refuse: Ann bets 10
      - Cy checks
      - Dee checks
      - Ann bets 10
      - refuse: Cy calls
      - Bob calls
      - Cy raises to 20
      - Dee folds
      - refuse: Dee calls
      - refuse: Eve calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob, stacks: {Ann: 158, Bob: 158, Cy: 158, Dee: 178}}
      - Bob checks
      - Cy checks
      - refuse: Dee checks
      - refuse: Dee bets 20
      - Ann checks
      - Bob bets 20
      - Cy calls
      - refuse: Dee calls
      - Ann calls
      - Bob checks
      - Cy bets 20
      - Ann folds
      - Bob calls
      # Two better hands have folded, so Cy wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 138, Bob: 118, Cy: 368, Dee: 178}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Bob calls

  - id: whole-hand-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo every move waits for its turn
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Bob, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Dee, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Eve, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Eve brings in
      - Ann folds
      - refuse: Cy calls
      - Bob calls
      - Cy raises to 10
      - expect: {to_act: Dee}
      - refuse: Eve calls
      - refuse: Bob raises to 20
      - Dee calls
      - Eve raises to 20
      - refuse: Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - expect: {to_act: Dee, stacks: {Bob: 178, Cy: 178, Dee: 178, Eve: 178}}
      - refuse: Eve checks
      - refuse: Bob bets 10
      - Dee checks
      - Eve checks
      - Bob bets 10
      - refuse: Dee calls
      - Cy calls
      - Dee raises to 20
      - Eve folds
      - refuse: Eve calls
      - refuse: Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: Cy, stacks: {Bob: 158, Cy: 158, Dee: 158, Eve: 178}}
      - Cy checks
      - Dee checks
      - refuse: Eve checks
      - refuse: Eve bets 20
      - Bob checks
      - Cy bets 20
      - Dee calls
      - refuse: Eve calls
      - Bob calls
      - Cy checks
      - Dee bets 20
      - Bob folds
      - Cy calls
      # Two better hands have folded, so Dee wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Bob: 138, Cy: 118, Dee: 368, Eve: 178}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Cy calls

  - id: whole-hand-no-limit-razz
    title: In no-limit razz every move waits for its turn
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 200, cards: 9h 9s Td Qd Js}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Dee, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Eve, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - Bob folds
      - refuse: Dee calls
      - Cy calls
      - Dee raises to 10
      - expect: {to_act: Eve}
      - refuse: Ann calls
      - refuse: Cy raises to 20
      - Eve calls
      - Ann raises to 20
      - refuse: Bob calls
      - Cy calls
      - Dee calls
      - Eve calls
      - expect: {to_act: Eve, stacks: {Ann: 178, Cy: 178, Dee: 178, Eve: 178}}
      - refuse: Ann checks
      - refuse: Cy bets 10
      - Eve checks
      - Ann checks
      - Cy bets 10
      - refuse: Eve calls
      - Dee calls
      - Eve raises to 20
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob calls
      - Cy calls
      - Dee calls
      - expect: {to_act: Dee, stacks: {Ann: 178, Cy: 158, Dee: 158, Eve: 158}}
      - Dee checks
      - Eve checks
      - refuse: Ann checks
      - refuse: Ann bets 20
      - Cy checks
      - Dee bets 20
      - Eve calls
      - refuse: Ann calls
      - Cy calls
      - Dee checks
      - Eve bets 20
      - Cy folds
      - Dee calls
      # Two better hands have folded, so Eve wins 2 + 22 + 62 + 2 x 82.
      - expect: {to_act: null, stacks: {Ann: 178, Cy: 138, Dee: 118, Eve: 368}}
      - refuse: Eve bets 20
      - refuse: Eve checks
      - refuse: Dee calls

  - id: heads-up-pot-limit-stud
    title: In pot-limit stud the only opponent gets a turn to answer an all-in
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 11, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - Bob raises to 9 all-in
      - expect: {to_act: Ann}
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 211, Bob: 0}}

  - id: heads-up-pot-limit-razz
    title: In pot-limit razz the only opponent gets a turn to answer an all-in
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 11, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - Bob raises to 9 all-in
      - expect: {to_act: Ann}
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 211, Bob: 0}}

  - id: heads-up-no-limit-stud
    title: In no-limit stud the only opponent gets a turn to answer an all-in
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 11, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Bob brings in
      - Ann raises to 9 all-in
      - expect: {to_act: Bob}
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 211}}

  - id: heads-up-no-limit-razz
    title: In no-limit razz the only opponent gets a turn to answer an all-in
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 11, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Bob brings in
      - Ann raises to 9 all-in
      - expect: {to_act: Bob}
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 211}}
