# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The house says whether an open pair allows the big bet on fourth street
level: must
statement: >
  In some houses, when a pair shows on fourth street in fixed-limit seven-card stud, any player may
  bet or raise by the small bet or by the big one, and by nothing between. After a big bet or raise,
  every raise is big. In other houses fourth street is always bet at the small bet.
sources:
  - {book: wsop-cash-2026, at: "224"}
  - {book: barge-2026, at: Seven Card Stud}
  - {book: tda-2026, at: RP-10-F, note: For the small bet only.}
  - {book: tda-2024, at: RP-10-F, note: For the small bet only.}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud", note: For the small bet only.}
scenarios:
  - id: either-bet
    title: At 5/10 the pair bets 5 or 10
    when: {stud_open_pair: either-bet}
    sources:
      - {book: wsop-cash-2026, at: "224"}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 2
      limits: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: 8s 4h Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 4d 5h 9h 9d 2s}
        - {name: Cy, stack: 200, cards: Tc Jc 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 5
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob, raise_to: [5, 10]}
      - refuse: Bob bets 4
      - refuse: Bob bets 6
      - refuse: Bob bets 9
      - refuse: Bob bets 11
      - Bob bets 10
      - Cy calls 10
      - expect: {stacks: {Bob: 184, Cy: 184}}

  - id: either-raise
    title: A bet of 5 is raised to 10 or to 15
    when: {stud_open_pair: either-bet}
    sources:
      - {book: wsop-cash-2026, at: "224"}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 2
      limits: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: 8c 5d Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Kh Qd 9h 9d 2s}
        - {name: Cy, stack: 200, cards: Jd 9c 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 5
      - Bob calls
      - Cy calls
      - Bob bets 5
      - expect: {call: 5, raise_to: [10, 15]}
      - refuse: Cy raises to 11
      - refuse: Cy raises to 14
      - refuse: Cy raises to 20
      - Cy raises to 15
      - expect: {to_act: Ann, call: 15}

  - id: big-after-a-big-raise
    title: After a raise of 10 every raise is 10
    when: {stud_open_pair: either-bet}
    sources:
      - {book: wsop-cash-2026, at: "224"}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 2
      limits: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: 2d Kh Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 6d 8s 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 3s Tc 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 5
      - Bob calls
      - Cy calls
      - Bob bets 5
      - Cy raises to 15
      - expect: {raise_to: [25, 25]}
      - refuse: Ann raises to 20
      - Ann raises to 25
      - expect: {raise_to: [35, 35]}
      - refuse: Bob raises to 30
      - Bob raises to 35

  - id: pair-checks
    title: When the pair checks, the next player has the same choice
    when: {stud_open_pair: either-bet}
    sources:
      - {book: wsop-cash-2026, at: "224"}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 2
      limits: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: 5h 6c Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Jc 6h 9h 9d 2s}
        - {name: Cy, stack: 200, cards: Jh Kc 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 5
      - Bob calls
      - Cy calls
      - Bob checks
      - expect: {to_act: Cy, raise_to: [5, 10]}
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 10]}
      - Ann bets 10

  - id: big-after-a-big-bet
    title: A big bet is not raised by the small one
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 8s Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 4h 6s 9h 9d 2s}
        - {name: Cy, stack: 200, cards: Qh Ad 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 20
      - expect: {call: 20, raise_to: [40, 40]}
      - refuse: Cy raises to 30
      - Cy calls
      - refuse: Ann raises to 30
      - Ann raises to 40

  - id: choice-outlasts-small-raises
    title: The choice stays open after a small bet and a small raise
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h 3s Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Ad 7d 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 8d 6s 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - Cy raises to 20
      - expect: {raise_to: [30, 40]}
      - refuse: Ann raises to 35
      - Ann calls
      - expect: {raise_to: [30, 40]}
      - Bob raises to 40
      - expect: {raise_to: [60, 60]}

  - id: check-raise
    title: The pair checks and then raises by the big bet
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 8d 2h 2d}
        - {name: Bob, stack: 200, cards: 8s 3h Ac Ks}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Ann checks
      - Bob bets 10
      - expect: {raise_to: [20, 30]}
      - Ann raises to 30
      - Bob calls 20

  - id: two-pairs-show
    title: Two open pairs allow the same two bets
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9d 4c 5d 5c}
        - {name: Bob, stack: 200, cards: Ad 3c Kh 3d}
        - {name: Cy, stack: 200, cards: 7s 9s Jc Js}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy, raise_to: [10, 20]}
      - refuse: Cy bets 40
      - Cy bets 20

  - id: big-bet-is-not-double
    title: The larger bet is the table's big bet, and not two small ones
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 25]
      players:
        - {name: Ann, stack: 200, cards: Td Th Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Qh Ad 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 6c 6h 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect: {raise_to: [10, 25]}
      - refuse: Bob bets 20
      - Bob bets 10
      - expect: {raise_to: [20, 35]}
      - Cy raises to 35
      - expect: {raise_to: [60, 60]}

  - id: cap-of-four
    title: A big raise is one of four raises, like a small one
    when: {stud_open_pair: either-bet, limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th Ad Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 7d 9c 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 4h Ks 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 100

  - id: cap-of-three
    title: A big bet may be raised three times where that is the cap
    when: {stud_open_pair: either-bet, limit_raises: 3}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 4h Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Ks 4d 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 4s Qc 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100

  - id: millions
    title: Either bet is exact to the chip in the tens of millions
    when: {stud_open_pair: either-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1000001
      bring_in: 5000001
      limits: [17000001, 34000003]
      players:
        - {name: Ann, stack: 300000000, cards: Th 5d Kd 4c Qs}
        - {name: Bob, stack: 300000000, cards: Qh 9s 9h 9d 2s}
        - {name: Cy, stack: 300000000, cards: Qd 2h 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 17000001
      - Bob calls
      - Cy calls
      - expect: {raise_to: [17000001, 34000003]}
      - Bob bets 17000001
      - expect: {raise_to: [34000002, 51000004]}
      - refuse: Cy raises to 51000003
      - Cy raises to 51000004
      - expect: {call: 51000004, stacks: {Bob: 264999997, Cy: 230999994}}

  - id: small-bet-only
    title: Where the house has no such rule, the pair bets the small bet
    when: {stud_open_pair: small-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 4d Kd 4c Qs}
        - {name: Bob, stack: 200, cards: Qh Ks 9h 9d 2s}
        - {name: Cy, stack: 200, cards: Tc As 3c Js 7h}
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
      - Cy raises to 20

  - id: small-bet-after-a-check
    title: Where the house has no such rule, nobody bets big behind the pair
    when: {stud_open_pair: small-bet}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4s 8h Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 4d Ad 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 8s 3h 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob checks
      - expect: {raise_to: [10, 10]}
      - refuse: Cy bets 20
      - Cy bets 10

  - id: no-pair
    title: With no pair showing the bet is small in every house
    when: {stud_open_pair: [small-bet, either-bet]}
    # Two boards have a king and two a nine, but no board has a pair.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc Tc Ah Kh}
        - {name: Bob, stack: 200, cards: Jd Th 9c 4d}
        - {name: Cy, stack: 200, cards: 4s Qs 9d Ks}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [10, 10]}
      - refuse: Ann bets 20
      - Ann bets 10
      - refuse: Bob raises to 30

  - id: hidden-pair
    title: A pair that needs a hole card is not open
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad Ac As Kh}
        - {name: Bob, stack: 200, cards: 9s 4h 9c 4d}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann, raise_to: [10, 10]}
      - refuse: Ann bets 20
      - Ann bets 10
      - refuse: Bob raises to 30

  - id: not-on-third-street
    title: A pair that is yet to come changes nothing on third street
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kh 2d Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 5d Ac 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 4s Td 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - expect: {raise_to: [20, 20]}
      - refuse: Bob raises to 30

  - id: not-on-fifth-street
    title: On fifth street the pair has only the big bet
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc 9c Kd 4c Qs}
        - {name: Bob, stack: 200, cards: 3h Ts 9h 9d 2s}
        - {name: Cy, stack: 200, cards: 7d 8h 3c Js 7h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob, raise_to: [20, 20]}
      - refuse: Bob bets 10
      - refuse: Bob bets 40
      - Bob bets 20
      - expect: {raise_to: [40, 40]}
