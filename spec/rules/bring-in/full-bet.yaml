# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The bring-in may open for a full bet
level: must
statement: >
  In fixed limit the player who must bring it in may bet the small bet instead, and no other amount.
  That is the round's first bet, so a raise is to two small bets.
sources:
  - {book: wsop-cash-2026, at: "220"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
  - {book: barge-2026, at: "Limit"}
scenarios:
  - id: stud
    title: In stud the bring-in may open for 10, and a raise is then to 20
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad Ts Kh}
        - {name: Bob, stack: 200, cards: 3c 7s 2c}
        - {name: Cy, stack: 200, cards: 8c 2d 6d}
    steps:
      - expect: {to_act: Bob, raise_to: [10, 10]}
      - Bob completes to 10
      - expect: {to_act: Cy, call: 10, raise_to: [20, 20], stacks: {Bob: 189}}

  - id: hi-lo
    title: In stud hi-lo the bring-in may open for 10, and a raise is then to 20
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h Ad Kh}
        - {name: Bob, stack: 200, cards: 3h 8c 2c}
        - {name: Cy, stack: 200, cards: 6c 4d 6d}
    steps:
      - expect: {to_act: Bob, raise_to: [10, 10]}
      - Bob completes to 10
      - expect: {to_act: Cy, call: 10, raise_to: [20, 20], stacks: {Bob: 189}}

  - id: razz
    title: In razz the bring-in may open for 10, and a raise is then to 20
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h 7c 2h}
        - {name: Bob, stack: 200, cards: 9s Th Kc}
        - {name: Cy, stack: 200, cards: Jh Ac 9d}
    steps:
      - expect: {to_act: Bob, raise_to: [10, 10]}
      - Bob completes to 10
      - expect: {to_act: Cy, call: 10, raise_to: [20, 20], stacks: {Bob: 189}}

  - id: published-bring-in
    title: At 200/400 with an ante of 50, the high card brings it in for 75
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
        - {name: Ann, stack: 5000, cards: 3s 7c 2h}
        - {name: Bob, stack: 5000, cards: Td As Kc}
        - {name: Cy, stack: 5000, cards: Ah 2s 9d}
    steps:
      - expect: {to_act: Bob, call: 75, raise_to: [200, 200]}
      - Bob brings in
      - expect: {stacks: {Ann: 4950, Bob: 4875, Cy: 4950}}

  - id: published-full-bet
    title: At 200/400 with an ante of 50, the high card opens for 200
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
        - {name: Ann, stack: 5000, cards: 2d 6d 2h}
        - {name: Bob, stack: 5000, cards: 5h Ts Kc}
        - {name: Cy, stack: 5000, cards: 8d Kd 9d}
    steps:
      - Bob completes to 200
      - Cy calls 200
      - expect: {stacks: {Ann: 4950, Bob: 4750, Cy: 4750}}

  - id: no-other-amount
    title: The bring-in may not open for twice the bring-in, or above the small bet
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc 4c Kh}
        - {name: Bob, stack: 200, cards: 5d 9h 2c}
        - {name: Cy, stack: 200, cards: 9c Kc 6d}
    steps:
      - refuse: Bob completes to 6
      - refuse: Bob raises to 13
      - refuse: Bob raises to 20
      - Bob completes to 10

  - id: only-called
    title: A full bet that is only called ends third street
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th Ad Kh Qd}
        - {name: Bob, stack: 200, cards: Qh Ks 2c 8d}
        - {name: Cy, stack: 200, cards: 4h Ah 6d Jc}
    steps:
      - Bob completes to 10
      - Cy calls 10
      - Ann calls 10
      - expect: {to_act: Ann, stacks: {Ann: 189, Bob: 189, Cy: 189}}

  - id: raised
    title: A player who opened for the full bet may re-raise
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qh Kh 2h}
        - {name: Bob, stack: 200, cards: Ks As Kc}
        - {name: Cy, stack: 200, cards: Ah Qs 9d}
    steps:
      - Bob completes to 10
      - Cy raises to 20
      - Ann calls
      - expect: {to_act: Bob, call: 10, raise_to: [30, 30]}

  - id: all-in
    title: A stack of exactly the small bet may open all-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s Qc Kh}
        - {name: Bob, stack: 11, cards: Js 2h 2c}
        - {name: Cy, stack: 200, cards: 2d 4h 6d}
    steps:
      - Bob completes to 10 all-in
      - expect: {to_act: Cy, call: 10, raise_to: [20, 20]}
