# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The bet doubles on fifth street
level: must
statement: >
  In fixed-limit stud, bets and raises are one small bet on third and fourth street, and one big bet
  on fifth, sixth and seventh. An open pair on fourth street has a rule of its own.
sources:
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Games"}
  - {book: wsop-cash-2026, at: "Section IX"}
  - {book: wsop-cash-2026, at: "240"}
  - {book: wsop-cash-2026, at: "246"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
  - {book: barge-2026, at: "Limit"}
scenarios:
  - id: stud
    title: In stud the five rounds are bet at 10, 10, 20, 20 and 20
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As 6c Kh Qd 9c 7s}
        - {name: Bob, stack: 200, cards: 7d Td 2c 8d Th 5s}
        - {name: Cy, stack: 200, cards: 3h 2h 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      # Fourth street
      - expect: {to_act: Ann, raise_to: [10, 10]}
      - Ann bets 10
      - expect: {to_act: Bob, raise_to: [20, 20]}
      - Bob calls 10
      - Cy calls 10
      # Fifth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Sixth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Seventh street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}

  - id: hi-lo
    title: In stud hi-lo the five rounds are bet at 10, 10, 20, 20 and 20
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h 2h Kh Qd 9c 7s}
        - {name: Bob, stack: 200, cards: 3h Ah 2c 8d Th 5s}
        - {name: Cy, stack: 200, cards: 7c 5d 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      # Fourth street
      - expect: {to_act: Ann, raise_to: [10, 10]}
      - Ann bets 10
      - expect: {to_act: Bob, raise_to: [20, 20]}
      - Bob calls 10
      - Cy calls 10
      # Fifth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Sixth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Seventh street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}

  - id: razz
    title: In razz the five rounds are bet at 10, 10, 20, 20 and 20
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qh Kd 2h 4d 5c 7s}
        - {name: Bob, stack: 200, cards: 7c Ah Kc 8d Th 5s}
        - {name: Cy, stack: 200, cards: 7h Ad 9d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      # Fourth street
      - expect: {to_act: Ann, raise_to: [10, 10]}
      - Ann bets 10
      - expect: {to_act: Bob, raise_to: [20, 20]}
      - Bob calls 10
      - Cy calls 10
      # Fifth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Sixth street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}
      - Bob calls 20
      - Cy calls 20
      # Seventh street
      - expect: {to_act: Ann, raise_to: [20, 20]}
      - Ann bets 20
      - expect: {to_act: Bob, raise_to: [40, 40]}

  - id: fourth-street
    title: The big bet is refused on fourth street when no pair shows
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s Qh Kh Qd}
        - {name: Bob, stack: 200, cards: Qs 6s 2c 8d}
        - {name: Cy, stack: 200, cards: 7d Jh 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - refuse: Ann bets 20
      - refuse: Ann bets 3
      - Ann bets 10
      - refuse: Bob raises to 30
      - Bob raises to 20
      - expect: {stacks: {Ann: 179, Bob: 169}}

  - id: fifth-street
    title: After checks, the small bet is refused on fifth street
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h Js Kh Qd 9c}
        - {name: Bob, stack: 200, cards: 5s Ac 2c 8d Th}
        - {name: Cy, stack: 200, cards: Tc 2h 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - refuse: Ann bets 10
      - refuse: Ann bets 40
      - Ann bets 20
      - refuse: Bob raises to 30
      - Bob raises to 40
      - expect: {stacks: {Ann: 169, Bob: 149}}

  - id: sixth-street
    title: After checks, the small bet is refused on sixth street
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s Ts 2h 4d 5c 7s}
        - {name: Bob, stack: 200, cards: Js 9h Kc 8d Th 5s}
        - {name: Cy, stack: 200, cards: As 3h 9d Jc 4h 3s}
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
      - refuse: Ann bets 10
      - refuse: Ann bets 40
      - Ann bets 20
      - refuse: Bob raises to 30
      - Bob raises to 40
      - expect: {stacks: {Ann: 169, Bob: 149}}

  - id: seventh-street
    title: After checks, the small bet is refused on seventh street
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6s Tc Kh Qd 9c 7s}
        - {name: Bob, stack: 200, cards: As 8c 2c 8d Th 5s}
        - {name: Cy, stack: 200, cards: 3h 4d 6d Jc 4h 3s}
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
      - refuse: Ann bets 10
      - refuse: Ann bets 40
      - Ann bets 20
      - refuse: Bob raises to 30
      - Bob raises to 40
      - expect: {stacks: {Ann: 169, Bob: 149}}

  - id: uneven-limits
    title: At 10/25 the big bet is 25, and not twice the small one
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 25]
      players:
        - {name: Ann, stack: 200, cards: 9s 4c Kh Qd 9c}
        - {name: Bob, stack: 200, cards: 7c 7h 2c 8d Th}
        - {name: Cy, stack: 200, cards: As 7d 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {raise_to: [10, 10]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {raise_to: [25, 25]}
      - Ann bets 25
      - expect: {raise_to: [50, 50]}

  - id: published
    title: Razz at 200/400 is bet at 200 twice and at 400 three times
    sources:
      - book: barge-2026
        at: "Limit"
        note: Its example of razz at 200/400.
    table:
      game: razz
      betting: fixed-limit
      ante: 50
      bring_in: 75
      limits: [200, 400]
      players:
        - {name: Ann, stack: 5000, cards: 8s 4c 2h 4d 5c 7s}
        - {name: Bob, stack: 5000, cards: 7h 8h Kc 8d Th 5s}
    steps:
      - Bob brings in
      - Ann completes to 200
      - Bob calls 125
      - Ann bets 200
      - Bob calls 200
      - Ann bets 400
      - Bob calls 400
      - Ann bets 400
      - Bob calls 400
      - expect: {raise_to: [400, 400]}
      - Ann bets 400
      - expect: {to_act: Bob, stacks: {Ann: 3350, Bob: 3750}}

  - id: millions
    title: Bets of 40,000,001 and 80,000,002 are exact to the chip
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 17000001
      bring_in: 17000003
      limits: [40000001, 80000002]
      players:
        - {name: Ann, stack: 412345680, cards: 5s Js Kh Qd 9c}
        - {name: Bob, stack: 412345680, cards: 9s 3h 2c 8d Th}
        - {name: Cy, stack: 412345680, cards: Ts 6h 6d Jc 4h}
    steps:
      - Bob completes to 40000001
      - Cy calls
      - Ann calls
      - expect: {raise_to: [40000001, 40000001]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {raise_to: [80000002, 80000002]}

  - id: all-in-over-the-limit-fixed-limit-stud
    title: In fixed-limit stud a stack just over a raise cannot all go in
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Cy, stack: 33, cards: Js 6s 6d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - refuse: Bob raises to 5
      - Bob calls
      - refuse: Cy raises to 21
      - Cy raises to 20
      - expect: {to_act: Ann, stacks: {Cy: 1}}

  - id: all-in-over-the-limit-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo a stack just over a raise cannot all go in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 33, cards: Js 6s 6d Jc}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - refuse: Cy raises to 5
      - Cy calls
      - refuse: Ann raises to 21
      - Ann raises to 20
      - expect: {to_act: Bob, stacks: {Ann: 1}}

  - id: all-in-over-the-limit-fixed-limit-razz
    title: In fixed-limit razz a stack just over a raise cannot all go in
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d}
        - {name: Bob, stack: 33, cards: Ad 6s 9d Jc}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy bets 10
      - refuse: Ann raises to 5
      - Ann calls
      - refuse: Bob raises to 21
      - Bob raises to 20
      - expect: {to_act: Cy, stacks: {Bob: 1}}
