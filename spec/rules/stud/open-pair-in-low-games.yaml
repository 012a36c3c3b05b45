# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: An open pair changes no bet in razz or stud hi-lo
level: must
statement: >
  In razz and in stud hi-lo, fourth street is bet at the small bet whatever shows, even in a house
  where a pair allows the big bet in seven-card stud.
sources:
  - {book: wsop-cash-2026, at: "237"}
  - {book: wsop-cash-2026, at: "241"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Razz"}
  - {book: barge-2026, at: Stud High/Low Eight-or-Better}
  - {book: tda-2026, at: RP-10-F}
  - {book: tda-2024, at: RP-10-F}
scenarios:
  - id: hi-lo
    title: In hi-lo the pair bets the small bet, and is raised by it
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d Tc Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 5c 7s 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 3h 7c 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob, raise_to: [10, 10]}
      - refuse: Bob bets 20
      - Bob bets 10
      - expect: {raise_to: [20, 20]}
      - refuse: Cy raises to 30

  - id: hi-lo-after-a-check
    title: In hi-lo nobody bets big behind a pair of aces
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s 8d 4c 7d}
        - {name: Bob, stack: 200, cards: Jh 2c Ah Ad}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob checks
      - expect: {raise_to: [10, 10]}
      - refuse: Ann bets 20
      - Ann bets 10

  - id: razz
    title: In razz a pair allows nobody the big bet
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c Ah Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 3d Kc 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 6c 8c 3c Js 7h}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - refuse: Cy bets 20
      - Cy bets 10
      - Ann calls
      - expect: {raise_to: [20, 20]}
      - refuse: Bob raises to 30

  - id: razz-pair-leads
    title: In razz a pair that leads bets the small bet
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 9d 8c 8d}
        - {name: Bob, stack: 200, cards: 4s Qc 3h 3d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob, raise_to: [10, 10]}
      - refuse: Bob bets 20
      - Bob bets 10
