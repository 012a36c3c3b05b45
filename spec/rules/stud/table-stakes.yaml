# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud no wager is larger than the stack
level: must
statement: >
  A player can wager no more than the chips held when the hand began, counting the ante and every
  street together. A stack that is short of a bet or a call may go all-in.
sources:
  - {book: wsop-cash-2024, at: "60"}
  - {book: wsop-tournament-2024, at: "Glossary, All-In"}
scenarios:
  - id: short-stacks-fixed-limit-stud
    title: In fixed-limit stud a short stack cannot bet or raise on credit
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Bob, stack: 39, cards: 8s 8c 2c 8d Th 5s}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s}
        - {name: Dee, stack: 19, cards: 3d Tc 7h Qs As 9d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - refuse: Dee raises to 18
      - refuse: Dee raises to 20
      - Dee calls
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - refuse: Dee bets 8
      - refuse: Dee bets 10
      - Dee checks
      - Dee checks
      - Ann bets 20
      - refuse: Bob raises to 28
      - refuse: Bob raises to 40
      - Bob calls
      - Cy calls
      - refuse: Dee raises to 40
      - Dee calls 7 all-in
      - expect: {to_act: Ann, stacks: {Ann: 168, Bob: 7, Cy: 168, Dee: 0}}
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - refuse: Bob bets 8
      - refuse: Bob bets 20
      - Bob bets 7 all-in
      - expect: {to_act: Cy, stacks: {Bob: 0}}

  - id: short-stacks-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo a short stack cannot bet or raise on credit
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 19, cards: 3d Tc 7h Qs As 9d}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Cy, stack: 39, cards: 8s 8c 2c 8d Th 5s}
        - {name: Dee, stack: 200, cards: Js 6s 6d Jc 4h 3s}
    steps:
      - Cy brings in
      - Dee completes to 10
      - refuse: Ann raises to 18
      - refuse: Ann raises to 20
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy checks
      - Dee checks
      - refuse: Ann bets 8
      - refuse: Ann bets 10
      - Ann checks
      - Ann checks
      - Bob bets 20
      - refuse: Cy raises to 28
      - refuse: Cy raises to 40
      - Cy calls
      - Dee calls
      - refuse: Ann raises to 40
      - Ann calls 7 all-in
      - expect: {to_act: Bob, stacks: {Ann: 0, Bob: 168, Cy: 7, Dee: 168}}
      - Bob checks
      - Cy checks
      - Dee checks
      - Bob checks
      - refuse: Cy bets 8
      - refuse: Cy bets 20
      - Cy bets 7 all-in
      - expect: {to_act: Dee, stacks: {Cy: 0}}

  - id: short-stacks-fixed-limit-razz
    title: In fixed-limit razz a short stack cannot bet or raise on credit
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Bob, stack: 19, cards: Kd Qs 6h 5c 7d 8c}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts 7s}
        - {name: Dee, stack: 39, cards: Ac 2c Kc 8d Th 5s}
    steps:
      - Dee brings in
      - Ann completes to 10
      - refuse: Bob raises to 18
      - refuse: Bob raises to 20
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee checks
      - Ann checks
      - refuse: Bob bets 8
      - refuse: Bob bets 10
      - Bob checks
      - Bob checks
      - Cy bets 20
      - refuse: Dee raises to 28
      - refuse: Dee raises to 40
      - Dee calls
      - Ann calls
      - refuse: Bob raises to 40
      - Bob calls 7 all-in
      - expect: {to_act: Cy, stacks: {Ann: 168, Bob: 0, Cy: 168, Dee: 7}}
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy checks
      - refuse: Dee bets 8
      - refuse: Dee bets 20
      - Dee bets 7 all-in
      - expect: {to_act: Ann, stacks: {Dee: 0}}

  - id: short-stacks-pot-limit-stud
    title: In pot-limit stud a short stack cannot bet or raise on credit
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 19, cards: 3d Tc 7h Qs As 9d}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Cy, stack: 39, cards: 8s 8c 2c 8d Th 5s}
        - {name: Dee, stack: 200, cards: Js 6s 6d Jc 4h 3s}
    steps:
      - Cy brings in
      - Dee raises to 10
      - refuse: Ann raises to 18
      - refuse: Ann raises to 20
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy checks
      - Dee checks
      - refuse: Ann bets 8
      - refuse: Ann bets 10
      - Ann checks
      - Ann checks
      - Bob bets 20
      - refuse: Cy raises to 28
      - refuse: Cy raises to 40
      - Cy calls
      - Dee calls
      - refuse: Ann raises to 40
      - Ann calls 7 all-in
      - expect: {to_act: Bob, stacks: {Ann: 0, Bob: 168, Cy: 7, Dee: 168}}
      - Bob checks
      - Cy checks
      - Dee checks
      - Bob checks
      - refuse: Cy bets 8
      - refuse: Cy bets 20
      - Cy bets 7 all-in
      - expect: {to_act: Dee, stacks: {Cy: 0}}

  - id: short-stacks-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo a short stack cannot bet or raise on credit
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s}
        - {name: Bob, stack: 19, cards: 3d Tc 7h Qs As 9d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Dee, stack: 39, cards: 8s 8c 2c 8d Th 5s}
    steps:
      - Dee brings in
      - Ann raises to 10
      - refuse: Bob raises to 18
      - refuse: Bob raises to 20
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee checks
      - Ann checks
      - refuse: Bob bets 8
      - refuse: Bob bets 10
      - Bob checks
      - Bob checks
      - Cy bets 20
      - refuse: Dee raises to 28
      - refuse: Dee raises to 40
      - Dee calls
      - Ann calls
      - refuse: Bob raises to 40
      - Bob calls 7 all-in
      - expect: {to_act: Cy, stacks: {Ann: 168, Bob: 0, Cy: 168, Dee: 7}}
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy checks
      - refuse: Dee bets 8
      - refuse: Dee bets 20
      - Dee bets 7 all-in
      - expect: {to_act: Ann, stacks: {Dee: 0}}

  - id: short-stacks-pot-limit-razz
    title: In pot-limit razz a short stack cannot bet or raise on credit
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 39, cards: Ac 2c Kc 8d Th 5s}
        - {name: Bob, stack: 200, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Cy, stack: 19, cards: Kd Qs 6h 5c 7d 8c}
        - {name: Dee, stack: 200, cards: 2d 4s 2h 4d Ts 7s}
    steps:
      - Ann brings in
      - Bob raises to 10
      - refuse: Cy raises to 18
      - refuse: Cy raises to 20
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee checks
      - Ann checks
      - Bob checks
      - refuse: Cy bets 8
      - refuse: Cy bets 10
      - Cy checks
      - Cy checks
      - Dee bets 20
      - refuse: Ann raises to 28
      - refuse: Ann raises to 40
      - Ann calls
      - Bob calls
      - refuse: Cy raises to 40
      - Cy calls 7 all-in
      - expect: {to_act: Dee, stacks: {Ann: 7, Bob: 168, Cy: 0, Dee: 168}}
      - Dee checks
      - Ann checks
      - Bob checks
      - Dee checks
      - refuse: Ann bets 8
      - refuse: Ann bets 20
      - Ann bets 7 all-in
      - expect: {to_act: Bob, stacks: {Ann: 0}}

  - id: short-stacks-no-limit-stud
    title: In no-limit stud a short stack cannot bet or raise on credit
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Js 6s 6d Jc 4h 3s}
        - {name: Bob, stack: 19, cards: 3d Tc 7h Qs As 9d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Dee, stack: 39, cards: 8s 8c 2c 8d Th 5s}
    steps:
      - Dee brings in
      - Ann raises to 10
      - refuse: Bob raises to 18
      - refuse: Bob raises to 20
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee checks
      - Ann checks
      - refuse: Bob bets 8
      - refuse: Bob bets 10
      - Bob checks
      - Bob checks
      - Cy bets 20
      - refuse: Dee raises to 28
      - refuse: Dee raises to 40
      - Dee calls
      - Ann calls
      - refuse: Bob raises to 40
      - Bob calls 7 all-in
      - expect: {to_act: Cy, stacks: {Ann: 168, Bob: 0, Cy: 168, Dee: 7}}
      - Cy checks
      - Dee checks
      - Ann checks
      - Cy checks
      - refuse: Dee bets 8
      - refuse: Dee bets 20
      - Dee bets 7 all-in
      - expect: {to_act: Ann, stacks: {Dee: 0}}

  - id: short-stacks-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo a short stack cannot bet or raise on credit
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 39, cards: 8s 8c 2c 8d Th 5s}
        - {name: Bob, stack: 200, cards: Js 6s 6d Jc 4h 3s}
        - {name: Cy, stack: 19, cards: 3d Tc 7h Qs As 9d}
        - {name: Dee, stack: 200, cards: Ks 2d Kh Qd 9c 7s}
    steps:
      - Ann brings in
      - Bob raises to 10
      - refuse: Cy raises to 18
      - refuse: Cy raises to 20
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee checks
      - Ann checks
      - Bob checks
      - refuse: Cy bets 8
      - refuse: Cy bets 10
      - Cy checks
      - Cy checks
      - Dee bets 20
      - refuse: Ann raises to 28
      - refuse: Ann raises to 40
      - Ann calls
      - Bob calls
      - refuse: Cy raises to 40
      - Cy calls 7 all-in
      - expect: {to_act: Dee, stacks: {Ann: 7, Bob: 168, Cy: 0, Dee: 168}}
      - Dee checks
      - Ann checks
      - Bob checks
      - Dee checks
      - refuse: Ann bets 8
      - refuse: Ann bets 20
      - Ann bets 7 all-in
      - expect: {to_act: Bob, stacks: {Ann: 0}}

  - id: short-stacks-no-limit-razz
    title: In no-limit razz a short stack cannot bet or raise on credit
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d Ts 7s}
        - {name: Bob, stack: 39, cards: Ac 2c Kc 8d Th 5s}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Dee, stack: 19, cards: Kd Qs 6h 5c 7d 8c}
    steps:
      - Bob brings in
      - Cy raises to 10
      - refuse: Dee raises to 18
      - refuse: Dee raises to 20
      - Dee calls
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - refuse: Dee bets 8
      - refuse: Dee bets 10
      - Dee checks
      - Dee checks
      - Ann bets 20
      - refuse: Bob raises to 28
      - refuse: Bob raises to 40
      - Bob calls
      - Cy calls
      - refuse: Dee raises to 40
      - Dee calls 7 all-in
      - expect: {to_act: Ann, stacks: {Ann: 168, Bob: 7, Cy: 168, Dee: 0}}
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - refuse: Bob bets 8
      - refuse: Bob bets 20
      - Bob bets 7 all-in
      - expect: {to_act: Cy, stacks: {Bob: 0}}
