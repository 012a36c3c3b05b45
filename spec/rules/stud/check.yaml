# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud a player who faces a bet cannot check
level: must
statement: >
  On every street a player may check only with nothing to call. One who has checked stays in the
  hand, and may call, raise or fold if somebody bets.
sources:
  - {book: wsop-tournament-2024, at: "Glossary, Check"}
  - {book: tda-2026, at: "57"}
  - {book: tda-2024, at: "55"}
scenarios:
  - id: every-street-fixed-limit-stud
    title: In fixed-limit stud no bet or raise can be checked
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - refuse: Cy checks
      - Cy completes to 10
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann checks
      - Bob bets 10
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy calls
      - Ann checks
      - Bob checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob folds
      - Ann checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann raises to 40
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 344, Bob: 148, Cy: 108}}
      - refuse: Cy calls
      - refuse: Ann checks
      - refuse: Ann bets 20

  - id: every-street-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo no bet or raise can be checked
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - refuse: Ann checks
      - Ann completes to 10
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob checks
      - Cy bets 10
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy folds
      - Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob raises to 40
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 108, Bob: 344, Cy: 148}}
      - refuse: Ann calls
      - refuse: Bob checks
      - refuse: Bob bets 20

  - id: every-street-fixed-limit-razz
    title: In fixed-limit razz no bet or raise can be checked
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - refuse: Bob checks
      - Bob completes to 10
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy checks
      - Ann bets 10
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob calls
      - Cy checks
      - Ann checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann folds
      - Cy checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy raises to 40
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 148, Bob: 108, Cy: 344}}
      - refuse: Bob calls
      - refuse: Cy checks
      - refuse: Cy bets 20

  - id: every-street-pot-limit-stud
    title: In pot-limit stud no bet or raise can be checked
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - refuse: Ann checks
      - Ann raises to 10
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob checks
      - Cy bets 10
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy folds
      - Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob raises to 40
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 108, Bob: 344, Cy: 148}}
      - refuse: Ann calls
      - refuse: Bob checks
      - refuse: Bob bets 20

  - id: every-street-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo no bet or raise can be checked
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - refuse: Bob checks
      - Bob raises to 10
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy checks
      - Ann bets 10
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob calls
      - Cy checks
      - Ann checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann folds
      - Cy checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy raises to 40
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 148, Bob: 108, Cy: 344}}
      - refuse: Bob calls
      - refuse: Cy checks
      - refuse: Cy bets 20

  - id: every-street-pot-limit-razz
    title: In pot-limit razz no bet or raise can be checked
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - refuse: Cy checks
      - Cy raises to 10
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann checks
      - Bob bets 10
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy calls
      - Ann checks
      - Bob checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob folds
      - Ann checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann raises to 40
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 344, Bob: 148, Cy: 108}}
      - refuse: Cy calls
      - refuse: Ann checks
      - refuse: Ann bets 20

  - id: every-street-no-limit-stud
    title: In no-limit stud no bet or raise can be checked
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - refuse: Bob checks
      - Bob raises to 10
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy checks
      - Ann bets 10
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Cy checks
      - Cy calls
      - refuse: Ann checks
      - Ann calls
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob calls
      - Cy checks
      - Ann checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann folds
      - Cy checks
      - Bob bets 20
      - refuse: Cy checks
      - Cy raises to 40
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 148, Bob: 108, Cy: 344}}
      - refuse: Bob calls
      - refuse: Cy checks
      - refuse: Cy bets 20

  - id: every-street-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo no bet or raise can be checked
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - refuse: Cy checks
      - Cy raises to 10
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann checks
      - Bob bets 10
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann checks
      - Ann calls
      - refuse: Bob checks
      - Bob calls
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy calls
      - Ann checks
      - Bob checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann calls
      - Bob folds
      - Ann checks
      - Cy bets 20
      - refuse: Ann checks
      - Ann raises to 40
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 344, Bob: 148, Cy: 108}}
      - refuse: Cy calls
      - refuse: Ann checks
      - refuse: Ann bets 20

  - id: every-street-no-limit-razz
    title: In no-limit razz no bet or raise can be checked
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Cy, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Cy brings in
      - refuse: Ann checks
      - Ann raises to 10
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob checks
      - Cy bets 10
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Bob checks
      - Bob calls
      - refuse: Cy checks
      - Cy calls
      - Bob bets 20
      - refuse: Cy checks
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Cy folds
      - Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob raises to 40
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 108, Bob: 344, Cy: 148}}
      - refuse: Ann calls
      - refuse: Bob checks
      - refuse: Bob bets 20
