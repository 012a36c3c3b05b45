# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Each of stud's five rounds has the house's cap
level: must
statement: >
  Every street of fixed-limit stud allows a bet and the house's number of raises, counted afresh.
  With two players the cap is lifted just when the house lifts it in other games.
sources:
  - {book: wsop-cash-2026, at: "130"}
  - {book: wsop-cash-2026, at: "131"}
  - {book: wsop-tournament-2026, at: "100-b"}
  - {book: tda-2026, at: "50"}
  - {book: tda-2024, at: "48"}
  - {book: barge-2026, at: "Limit"}
scenarios:
  - id: fourth-street-four-raises
    title: A bet and four raises cap fourth street
    when: {limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 5h 5s Kh Qd}
        - {name: Bob, stack: 1000, cards: 4c 2s 2c 8d}
        - {name: Cy, stack: 1000, cards: Kc 4s 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 60

  - id: fifth-street-four-raises
    title: A bet and four raises cap fifth street
    when: {limit_raises: 4}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 7s As 2h 4d 5c}
        - {name: Bob, stack: 1000, cards: Qd 6s Kc 8d Th}
        - {name: Cy, stack: 1000, cards: Tc Ah 9d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 120

  - id: sixth-street-four-raises
    title: A bet and four raises cap sixth street
    when: {limit_raises: 4}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 7d Ah Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: Js Kd 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 2d Ts 6d Jc 4h 3s}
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
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 120

  - id: seventh-street-four-raises
    title: A bet and four raises cap seventh street
    when: {limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 9h 5d Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: Tc 6h 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 7h 2s 6d Jc 4h 3s}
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
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 120

  - id: fourth-street-three-raises
    title: A bet and three raises cap fourth street
    when: {limit_raises: 3}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 6h 7c 2h 4d}
        - {name: Bob, stack: 1000, cards: Qh 9c Kc 8d}
        - {name: Cy, stack: 1000, cards: 3c Js 9d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 50

  - id: fifth-street-three-raises
    title: A bet and three raises cap fifth street
    when: {limit_raises: 3}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Js 6h Kh Qd 9c}
        - {name: Bob, stack: 1000, cards: 7s 5d 2c 8d Th}
        - {name: Cy, stack: 1000, cards: Qc 5s 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100

  - id: sixth-street-three-raises
    title: A bet and three raises cap sixth street
    when: {limit_raises: 3}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Kd Ad Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: Tc 9d 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 8s Ts 6d Jc 4h 3s}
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
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100

  - id: seventh-street-three-raises
    title: A bet and three raises cap seventh street
    when: {limit_raises: 3}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 4s 8c 2h 4d 5c 7s}
        - {name: Bob, stack: 1000, cards: 3h 6s Kc 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Td 8s 9d Jc 4h 3s}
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
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100

  - id: afresh-four-raises
    title: After a capped third street, fourth street has its own four raises
    when: {limit_raises: 4}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Jh Ah Kh Qd}
        - {name: Bob, stack: 1000, cards: 7d 9d 2c 8d}
        - {name: Cy, stack: 1000, cards: Ks 2d 6d Jc}
    steps:
      - Bob completes to 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy raises to 50
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 60

  - id: afresh-three-raises
    title: After a capped third street, fourth street has its own three raises
    when: {limit_raises: 3}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Td 4d Kh Qd}
        - {name: Bob, stack: 1000, cards: 2s 6h 2c 8d}
        - {name: Cy, stack: 1000, cards: 9h Ts 6d Jc}
    steps:
      - Bob completes to 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy calls
      - Ann calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 50

  - id: two-dealt-in-lifted
    title: In a game of two, the raising goes on to eight bets
    when: {limit_cap_lifted: [two-dealt-in, street-began-heads-up, heads-up-before-cap]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ks 2h Kh}
        - {name: Bob, stack: 1000, cards: 2d Kc 2c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - Bob raises to 60
      - Ann raises to 70
      - expect: {to_act: Bob, raise_to: [80, 80]}

  - id: two-dealt-in-four-raises
    title: In a game of two, four raises still cap the round
    when: {limit_cap_lifted: never, limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 4c 9h Kh}
        - {name: Bob, stack: 1000, cards: Jh Td 2c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60

  - id: two-dealt-in-three-raises
    title: In a game of two, three raises still cap the round
    when: {limit_cap_lifted: never, limit_raises: 3}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 9h As Kh}
        - {name: Bob, stack: 1000, cards: Ah 5c 2c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 50

  - id: two-see-fifth-street-lifted
    title: When two of three players see fifth street, the raising goes on to eight bets
    when: {limit_cap_lifted: [street-began-heads-up, heads-up-before-cap]}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Js 9h 2h 4d 5c}
        - {name: Bob, stack: 1000, cards: 3h 7c Kc 8d Th}
        - {name: Cy, stack: 1000, cards: 5h Ts 9d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob calls
      - Cy folds
      - Ann bets 20
      - Bob raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Ann raises to 100
      - Bob raises to 120
      - Ann raises to 140
      - expect: {to_act: Bob, raise_to: [160, 160]}

  - id: two-see-fifth-street-four-raises
    title: When two of three players see fifth street, four raises still cap the round
    when: {limit_cap_lifted: [never, two-dealt-in], limit_raises: 4}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 2s 8h 2h 4d 5c}
        - {name: Bob, stack: 1000, cards: Kh Ts Kc 8d Th}
        - {name: Cy, stack: 1000, cards: 6h 8c 9d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob calls
      - Cy folds
      - Ann bets 20
      - Bob raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Ann raises to 100
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 120

  - id: two-see-fifth-street-three-raises
    title: When two of three players see fifth street, three raises still cap the round
    when: {limit_cap_lifted: [never, two-dealt-in], limit_raises: 3}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Jd Ac 2h 4d 5c}
        - {name: Bob, stack: 1000, cards: Kh 6s Kc 8d Th}
        - {name: Cy, stack: 1000, cards: Td 8s 9d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob calls
      - Cy folds
      - Ann bets 20
      - Bob raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 100

  - id: fold-on-third-street-lifted
    title: When a fold on third street leaves two, the raising goes on to eight bets
    when: {limit_cap_lifted: heads-up-before-cap}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: 4c Ah Kh}
        - {name: Bob, stack: 1000, cards: 2s 7h 2c}
        - {name: Cy, stack: 1000, cards: 2h 6c 6d}
    steps:
      - Bob brings in
      - Cy folds
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - Bob raises to 60
      - Ann raises to 70
      - expect: {to_act: Bob, raise_to: [80, 80]}

  - id: fold-on-third-street-four-raises
    title: When a fold on third street leaves two, four raises still cap the round
    when: {limit_cap_lifted: [never, two-dealt-in, street-began-heads-up], limit_raises: 4}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Jh 4h Kh}
        - {name: Bob, stack: 1000, cards: As 3c 2c}
        - {name: Cy, stack: 1000, cards: 4d 5c 6d}
    steps:
      - Bob brings in
      - Cy folds
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60

  - id: fold-on-third-street-three-raises
    title: When a fold on third street leaves two, three raises still cap the round
    when: {limit_cap_lifted: [never, two-dealt-in, street-began-heads-up], limit_raises: 3}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ad Qd Kh}
        - {name: Bob, stack: 1000, cards: 8c 8d 2c}
        - {name: Cy, stack: 1000, cards: 5h Kc 6d}
    steps:
      - Bob brings in
      - Cy folds
      - Ann completes to 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 50

  - id: four-every-street-fixed-limit-stud
    title: In fixed-limit stud each street has four raises, and a fold adds none
    when: {limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - refuse: Cy raises to 60
      - Cy calls
      - Ann calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - refuse: Cy raises to 120
      - Cy calls
      - Ann calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - refuse: Cy raises to 120
      - Cy calls
      - Ann calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - refuse: Cy raises to 120
      - Cy folds
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120

  - id: four-every-street-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo each street has four raises, and a fold adds none
    when: {limit_raises: 4}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
        - {name: Bob, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Cy, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy raises to 50
      - refuse: Ann raises to 60
      - Ann calls
      - Bob calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - refuse: Ann raises to 120
      - Ann calls
      - Bob calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - refuse: Ann raises to 120
      - Ann calls
      - Bob calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - refuse: Ann raises to 120
      - Ann folds
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 120

  - id: four-every-street-fixed-limit-razz
    title: In fixed-limit razz each street has four raises, and a fold adds none
    when: {limit_raises: 4}
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ac 2c Kc 8d Th 5s}
        - {name: Bob, stack: 1000, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Cy, stack: 1000, cards: 2d 4s 2h 4d Ts 7s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy bets 10
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - Ann raises to 100
      - refuse: Bob raises to 120
      - Bob calls
      - Cy calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - Ann raises to 100
      - refuse: Bob raises to 120
      - Bob calls
      - Cy calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - Ann raises to 100
      - refuse: Bob raises to 120
      - Bob folds
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 120

  - id: three-every-street-fixed-limit-stud
    title: In fixed-limit stud each street has three raises, and a fold adds none
    when: {limit_raises: 3}
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - refuse: Bob raises to 50
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - refuse: Bob raises to 100
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - refuse: Bob raises to 100
      - Bob calls
      - Cy calls
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - refuse: Bob raises to 100
      - Bob folds
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100

  - id: three-every-street-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo each street has three raises, and a fold adds none
    when: {limit_raises: 3}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
        - {name: Bob, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Cy, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - refuse: Cy raises to 50
      - Cy calls
      - Ann calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - refuse: Cy raises to 100
      - Cy calls
      - Ann calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - refuse: Cy raises to 100
      - Cy calls
      - Ann calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - refuse: Cy raises to 100
      - Cy folds
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 100

  - id: three-every-street-fixed-limit-razz
    title: In fixed-limit razz each street has three raises, and a fold adds none
    when: {limit_raises: 3}
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1000, cards: Ac 2c Kc 8d Th 5s}
        - {name: Bob, stack: 1000, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Cy, stack: 1000, cards: 2d 4s 2h 4d Ts 7s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy bets 10
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - refuse: Ann raises to 50
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - refuse: Ann raises to 100
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - refuse: Ann raises to 100
      - Ann calls
      - Bob calls
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - refuse: Ann raises to 100
      - Ann folds
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100
