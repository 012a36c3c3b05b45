# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In no-limit and pot-limit stud the smallest bet is the bring-in
level: must
statement: >
  On every street after the third, a bet is at least the bring-in, and at most the stack or, in pot
  limit, the pot with its antes. Nothing doubles on fifth street, and an open pair changes nothing.
  Raises follow the usual rules, with no cap and no half-bet rule.
sources:
  - {book: barge-2026, at: "No Limit"}
  - {book: barge-2026, at: "Pot Limit"}
  - book: barge-2026
    at: "London Lowball"
    note: It gives the bring-in as the smallest bet of every round.
scenarios:
  - id: no-limit-stud
    title: In no-limit stud a bet is from the bring-in to the stack on every street
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Jd 4d Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 2d 2h 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 9h 3c 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}

  - id: pot-limit-stud
    title: In pot-limit stud a bet is from the bring-in to the pot on every street
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 2s As Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 3h Jh 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 2d 6s 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      # 3 x 2 + 3 x 20 = 66, and each round adds 3 x 10.
      - expect: {to_act: Ann, raise_to: [5, 66]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 96]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 126]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 156]}

  - id: no-limit-hi-lo
    title: In no-limit stud hi-lo a bet is from the bring-in to the stack on every street
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 5d Js Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 3d 5h 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Qs Ks 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}

  - id: pot-limit-hi-lo
    title: In pot-limit stud hi-lo a bet is from the bring-in to the pot on every street
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 3c 6s Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 7d 8s 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Kc Js 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      # 3 x 2 + 3 x 20 = 66, and each round adds 3 x 10.
      - expect: {to_act: Ann, raise_to: [5, 66]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 96]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 126]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 156]}

  - id: no-limit-razz
    title: In no-limit razz a bet is from the bring-in to the stack on every street
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 9h 8c 2h 4d 5c 7s}
        - {name: Bob, stack: 1000, cards: 6c Ks Kc 8d Th 5s}
        - {name: Cy, stack: 1000, cards: 6d 9s 9d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann, raise_to: [5, 978]}

  - id: pot-limit-razz
    title: In pot-limit razz a bet is from the bring-in to the pot on every street
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Ks Qh 2h 4d 5c 7s}
        - {name: Bob, stack: 1000, cards: 2d 4c Kc 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Kd 7d 9d Jc 4h 3s}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      # 3 x 2 + 3 x 20 = 66, and each round adds 3 x 10.
      - expect: {to_act: Ann, raise_to: [5, 66]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 96]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 126]}
      - Ann bets 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 156]}

  - id: large-ante
    title: An ante above the bring-in does not change the smallest bet
    table:
      game: razz
      betting: no-limit
      ante: 8
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Qc 2c 2h 4d}
        - {name: Bob, stack: 1000, cards: Kd 6h Kc 8d}
        - {name: Cy, stack: 1000, cards: 3c 4s 9d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [5, 972]}

  - id: minimum-resets
    title: A large bet on fourth street does not change the smallest on fifth
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Tc 5c Kh Qd 9c}
        - {name: Bob, stack: 1000, cards: As 9d 2c 8d Th}
        - {name: Cy, stack: 1000, cards: 3c Ks 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 100
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann, raise_to: [5, 878]}

  - id: open-pair
    title: An open pair does not change the smallest bet
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Js 6c Kh Kd}
        - {name: Bob, stack: 1000, cards: 7s 6h 2c 8d}
        - {name: Cy, stack: 1000, cards: 8h 9s 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [5, 978]}

  - id: no-limit-raise
    title: A bet of 30 is raised to 60 or more
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Kd Ad Kh Qd}
        - {name: Bob, stack: 1000, cards: 7c 3d 2c 8d}
        - {name: Cy, stack: 1000, cards: 8h Kc 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 30
      - expect: {to_act: Bob, raise_to: [60, 978]}

  - id: pot-limit-raise
    title: A bet of 30 into 66 is raised to 156 at most
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: Ks Td 2h 4d}
        - {name: Bob, stack: 1000, cards: 9s 4c Kc 8d}
        - {name: Cy, stack: 1000, cards: 9c Qh 9d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 30
      # 30 + (66 + 30 + 30) = 156
      - expect: {to_act: Bob, raise_to: [60, 156]}

  - id: folded-chips-count
    title: A folded player's ante and bring-in count toward a pot-sized bet
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 6c 5c Kh Qd}
        - {name: Bob, stack: 1000, cards: 9h 3d 2c 8d}
        - {name: Cy, stack: 1000, cards: 4h Qh 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob folds
      # 3 x 2 + 5 + 2 x 20 = 51
      - expect: {to_act: Ann, raise_to: [5, 51]}

  - id: no-cap
    title: Six raises follow a bet
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 9s 5d Kh Qd}
        - {name: Bob, stack: 1000, cards: Td 9h 2c 8d}
        - {name: Cy, stack: 1000, cards: Tc Ad 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 5
      - Bob raises to 10
      - Cy raises to 20
      - Ann raises to 40
      - Bob raises to 80
      - Cy raises to 160
      - Ann raises to 320
      - expect: {to_act: Bob, call: 240}

  - id: no-half-bet-rule
    title: An all-in one chip short of a raise does not re-open the betting
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 1000, cards: 3h Js Kh Qd}
        - {name: Bob, stack: 1000, cards: Qh 4h 2c 8d}
        - {name: Cy, stack: 81, cards: 3d 8c 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 30
      - Bob calls
      - Cy raises to 59 all-in
      - expect: {to_act: Ann, call: 29, raise_to: null}
      - refuse: Ann raises to 120

  - id: raises-pot-limit-stud
    title: In pot-limit stud the smallest and the largest raise follow each bet
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
        - {name: Bob, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Cy, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
    steps:
      - Cy brings in
      - expect: {to_act: Ann, raise_to: [6, 15]}
      - Ann raises to 13
      - Bob calls
      - Cy calls
      - Bob bets 37
      # 37 + (45 + 37 + 37) = 156
      - expect: {to_act: Cy, raise_to: [74, 156]}
      - refuse: Cy raises to 30
      - Cy calls
      - expect: {to_act: Ann, raise_to: [74, 193]}
      - Ann folds
      - expect: {to_act: Bob, raise_to: [3, 119]}
      - Bob checks
      - Cy bets 3
      - expect: {to_act: Bob, raise_to: [6, 128]}
      - Bob raises to 6
      - Cy calls
      - Bob checks
      - Cy checks
      - Bob bets 131
      - expect: {to_act: Cy, raise_to: [262, 524]}

  - id: raises-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo the smallest and the largest raise follow each bet
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
        - {name: Bob, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
    steps:
      - Ann brings in
      - expect: {to_act: Bob, raise_to: [6, 15]}
      - Bob raises to 13
      - Cy calls
      - Ann calls
      - Cy bets 37
      # 37 + (45 + 37 + 37) = 156
      - expect: {to_act: Ann, raise_to: [74, 156]}
      - refuse: Ann raises to 30
      - Ann calls
      - expect: {to_act: Bob, raise_to: [74, 193]}
      - Bob folds
      - expect: {to_act: Cy, raise_to: [3, 119]}
      - Cy checks
      - Ann bets 3
      - expect: {to_act: Cy, raise_to: [6, 128]}
      - Cy raises to 6
      - Ann calls
      - Cy checks
      - Ann checks
      - Cy bets 131
      - expect: {to_act: Ann, raise_to: [262, 524]}

  - id: raises-pot-limit-razz
    title: In pot-limit razz the smallest and the largest raise follow each bet
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 2d 4s 2h 4d Ts 7s}
        - {name: Bob, stack: 1000, cards: Ac 2c Kc 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Ad 6s 9d Jc 4h 3s}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [6, 15]}
      - Cy raises to 13
      - Ann calls
      - Bob calls
      - Ann bets 37
      # 37 + (45 + 37 + 37) = 156
      - expect: {to_act: Bob, raise_to: [74, 156]}
      - refuse: Bob raises to 30
      - Bob calls
      - expect: {to_act: Cy, raise_to: [74, 193]}
      - Cy folds
      - expect: {to_act: Ann, raise_to: [3, 119]}
      - Ann checks
      - Bob bets 3
      - expect: {to_act: Ann, raise_to: [6, 128]}
      - Ann raises to 6
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann bets 131
      - expect: {to_act: Bob, raise_to: [262, 524]}

  - id: raises-no-limit-stud
    title: In no-limit stud the smallest and the largest raise follow each bet
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
        - {name: Bob, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
    steps:
      - Ann brings in
      - expect: {to_act: Bob, raise_to: [6, 998]}
      - Bob raises to 13
      - Cy calls
      - Ann calls
      - Cy bets 37
      - expect: {to_act: Ann, raise_to: [74, 985]}
      - refuse: Ann raises to 30
      - Ann calls
      - expect: {to_act: Bob, raise_to: [74, 985]}
      - Bob folds
      - expect: {to_act: Cy, raise_to: [3, 948]}
      - Cy checks
      - Ann bets 3
      - expect: {to_act: Cy, raise_to: [6, 948]}
      - Cy raises to 6
      - Ann calls
      - Cy checks
      - Ann checks
      - Cy bets 131
      - expect: {to_act: Ann, raise_to: [262, 942]}

  - id: raises-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo the smallest and the largest raise follow each bet
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ks 2d Kh Qd 9c 7s}
        - {name: Bob, stack: 1000, cards: 8s 8c 2c 8d Th 5s}
        - {name: Cy, stack: 1000, cards: Js 6s 6d Jc 4h 3s}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [6, 998]}
      - Cy raises to 13
      - Ann calls
      - Bob calls
      - Ann bets 37
      - expect: {to_act: Bob, raise_to: [74, 985]}
      - refuse: Bob raises to 30
      - Bob calls
      - expect: {to_act: Cy, raise_to: [74, 985]}
      - Cy folds
      - expect: {to_act: Ann, raise_to: [3, 948]}
      - Ann checks
      - Bob bets 3
      - expect: {to_act: Ann, raise_to: [6, 948]}
      - Ann raises to 6
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann bets 131
      - expect: {to_act: Bob, raise_to: [262, 942]}

  - id: raises-no-limit-razz
    title: In no-limit razz the smallest and the largest raise follow each bet
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ad 6s 9d Jc 4h 3s}
        - {name: Bob, stack: 1000, cards: 2d 4s 2h 4d Ts 7s}
        - {name: Cy, stack: 1000, cards: Ac 2c Kc 8d Th 5s}
    steps:
      - Cy brings in
      - expect: {to_act: Ann, raise_to: [6, 998]}
      - Ann raises to 13
      - Bob calls
      - Cy calls
      - Bob bets 37
      - expect: {to_act: Cy, raise_to: [74, 985]}
      - refuse: Cy raises to 30
      - Cy calls
      - expect: {to_act: Ann, raise_to: [74, 985]}
      - Ann folds
      - expect: {to_act: Bob, raise_to: [3, 948]}
      - Bob checks
      - Cy bets 3
      - expect: {to_act: Bob, raise_to: [6, 948]}
      - Bob raises to 6
      - Cy calls
      - Bob checks
      - Cy checks
      - Bob bets 131
      - expect: {to_act: Cy, raise_to: [262, 942]}

  - id: re-raises-pot-limit-stud
    title: In pot-limit stud each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Js 6s 6d Jc}
        - {name: Bob, stack: 1000, cards: Ks 2d Kh Qd}
        - {name: Cy, stack: 1000, cards: 8s 8c 2c 8d}
    steps:
      - Cy brings in
      - Ann raises to 10
      - expect: {to_act: Bob, raise_to: [17, 39]}
      - Bob raises to 17
      # 17 + (6 + 3 + 10 + 17 + 14) = 67
      - expect: {to_act: Cy, call: 14, raise_to: [24, 67]}
      - Cy raises to 40
      - expect: {to_act: Ann, raise_to: [63, 143]}
      - Ann raises to 63
      - Bob raises to 86
      - Cy raises to 109
      - Ann raises to 132
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob, raise_to: [3, 402]}
      - Bob bets 3
      - Cy raises to 6
      - Ann raises to 9
      - Bob raises to 12
      - Cy raises to 15
      - Ann raises to 18
      - Bob raises to 21
      - expect: {to_act: Cy, stacks: {Bob: 845}}

  - id: re-raises-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c 8d}
        - {name: Bob, stack: 1000, cards: Js 6s 6d Jc}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh Qd}
    steps:
      - Ann brings in
      - Bob raises to 10
      - expect: {to_act: Cy, raise_to: [17, 39]}
      - Cy raises to 17
      # 17 + (6 + 3 + 10 + 17 + 14) = 67
      - expect: {to_act: Ann, call: 14, raise_to: [24, 67]}
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: [63, 143]}
      - Bob raises to 63
      - Cy raises to 86
      - Ann raises to 109
      - Bob raises to 132
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy, raise_to: [3, 402]}
      - Cy bets 3
      - Ann raises to 6
      - Bob raises to 9
      - Cy raises to 12
      - Ann raises to 15
      - Bob raises to 18
      - Cy raises to 21
      - expect: {to_act: Ann, stacks: {Cy: 845}}

  - id: re-raises-pot-limit-razz
    title: In pot-limit razz each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 2d 4s 2h 4d}
        - {name: Bob, stack: 1000, cards: Ac 2c Kc 8d}
        - {name: Cy, stack: 1000, cards: Ad 6s 9d Jc}
    steps:
      - Bob brings in
      - Cy raises to 10
      - expect: {to_act: Ann, raise_to: [17, 39]}
      - Ann raises to 17
      # 17 + (6 + 3 + 10 + 17 + 14) = 67
      - expect: {to_act: Bob, call: 14, raise_to: [24, 67]}
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: [63, 143]}
      - Cy raises to 63
      - Ann raises to 86
      - Bob raises to 109
      - Cy raises to 132
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [3, 402]}
      - Ann bets 3
      - Bob raises to 6
      - Cy raises to 9
      - Ann raises to 12
      - Bob raises to 15
      - Cy raises to 18
      - Ann raises to 21
      - expect: {to_act: Bob, stacks: {Ann: 845}}

  - id: re-raises-no-limit-stud
    title: In no-limit stud each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c 8d}
        - {name: Bob, stack: 1000, cards: Js 6s 6d Jc}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh Qd}
    steps:
      - Ann brings in
      - Bob raises to 10
      - expect: {to_act: Cy, raise_to: [17, 998]}
      - Cy raises to 17
      - expect: {to_act: Ann, call: 14, raise_to: [24, 998]}
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: [63, 998]}
      - Bob raises to 63
      - Cy raises to 86
      - Ann raises to 109
      - Bob raises to 132
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy, raise_to: [3, 866]}
      - Cy bets 3
      - Ann raises to 6
      - Bob raises to 9
      - Cy raises to 12
      - Ann raises to 15
      - Bob raises to 18
      - Cy raises to 21
      - expect: {to_act: Ann, stacks: {Cy: 845}}

  - id: re-raises-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ks 2d Kh Qd}
        - {name: Bob, stack: 1000, cards: 8s 8c 2c 8d}
        - {name: Cy, stack: 1000, cards: Js 6s 6d Jc}
    steps:
      - Bob brings in
      - Cy raises to 10
      - expect: {to_act: Ann, raise_to: [17, 998]}
      - Ann raises to 17
      - expect: {to_act: Bob, call: 14, raise_to: [24, 998]}
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: [63, 998]}
      - Cy raises to 63
      - Ann raises to 86
      - Bob raises to 109
      - Cy raises to 132
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann, raise_to: [3, 866]}
      - Ann bets 3
      - Bob raises to 6
      - Cy raises to 9
      - Ann raises to 12
      - Bob raises to 15
      - Cy raises to 18
      - Ann raises to 21
      - expect: {to_act: Bob, stacks: {Ann: 845}}

  - id: re-raises-no-limit-razz
    title: In no-limit razz each of six raises adds at least as much as the last
    when: {min_raise: last-increment}
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ad 6s 9d Jc}
        - {name: Bob, stack: 1000, cards: 2d 4s 2h 4d}
        - {name: Cy, stack: 1000, cards: Ac 2c Kc 8d}
    steps:
      - Cy brings in
      - Ann raises to 10
      - expect: {to_act: Bob, raise_to: [17, 998]}
      - Bob raises to 17
      - expect: {to_act: Cy, call: 14, raise_to: [24, 998]}
      - Cy raises to 40
      - expect: {to_act: Ann, raise_to: [63, 998]}
      - Ann raises to 63
      - Bob raises to 86
      - Cy raises to 109
      - Ann raises to 132
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob, raise_to: [3, 866]}
      - Bob bets 3
      - Cy raises to 6
      - Ann raises to 9
      - Bob raises to 12
      - Cy raises to 15
      - Ann raises to 18
      - Bob raises to 21
      - expect: {to_act: Cy, stacks: {Bob: 845}}

  - id: short-all-ins-pot-limit-stud
    title: In pot-limit stud neither a short raise nor a short bet re-opens the betting
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 51, cards: 3d Tc 7h Qs As}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th}
        - {name: Dee, stack: 53, cards: Js 6s 6d Jc 4h}
    steps:
      - Cy brings in
      - Dee raises to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob checks
      - Cy bets 20
      - Dee calls
      - Ann raises to 39 all-in
      - Bob calls 39
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 59
      - refuse: Cy raises to 78
      - refuse: Cy raises to 188
      - Cy calls 19
      - refuse: Dee raises to 41
      - Dee calls 19
      - expect: {to_act: Bob, raise_to: [3, 149]}
      - Bob checks
      - Cy checks
      - Dee bets 2 all-in
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob checks
      - refuse: Bob raises to 20

  - id: short-all-ins-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo neither a short raise nor a short bet re-opens the betting
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 53, cards: Js 6s 6d Jc 4h}
        - {name: Bob, stack: 51, cards: 3d Tc 7h Qs As}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d Th}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee bets 20
      - Ann calls
      - Bob raises to 39 all-in
      - Cy calls 39
      - expect: {to_act: Dee, raise_to: null}
      - refuse: Dee raises to 59
      - refuse: Dee raises to 78
      - refuse: Dee raises to 188
      - Dee calls 19
      - refuse: Ann raises to 41
      - Ann calls 19
      - expect: {to_act: Cy, raise_to: [3, 149]}
      - Cy checks
      - Dee checks
      - Ann bets 2 all-in
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy checks
      - refuse: Cy raises to 20

  - id: short-all-ins-pot-limit-razz
    title: In pot-limit razz neither a short raise nor a short bet re-opens the betting
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th}
        - {name: Bob, stack: 53, cards: Ad 6s 9d Jc 4h}
        - {name: Cy, stack: 51, cards: Kd Qs 6h 5c 7d}
        - {name: Dee, stack: 200, cards: 2d 4s 2h 4d Ts}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee checks
      - Ann bets 20
      - Bob calls
      - Cy raises to 39 all-in
      - Dee calls 39
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 59
      - refuse: Ann raises to 78
      - refuse: Ann raises to 188
      - Ann calls 19
      - refuse: Bob raises to 41
      - Bob calls 19
      - expect: {to_act: Dee, raise_to: [3, 149]}
      - Dee checks
      - Ann checks
      - Bob bets 2 all-in
      - expect: {to_act: Dee, raise_to: null}
      - refuse: Dee checks
      - refuse: Dee raises to 20

  - id: short-all-ins-no-limit-stud
    title: In no-limit stud neither a short raise nor a short bet re-opens the betting
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 53, cards: Js 6s 6d Jc 4h}
        - {name: Bob, stack: 51, cards: 3d Tc 7h Qs As}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d Th}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy checks
      - Dee bets 20
      - Ann calls
      - Bob raises to 39 all-in
      - Cy calls 39
      - expect: {to_act: Dee, raise_to: null}
      - refuse: Dee raises to 59
      - refuse: Dee raises to 78
      - refuse: Dee raises to 188
      - Dee calls 19
      - refuse: Ann raises to 41
      - Ann calls 19
      - expect: {to_act: Cy, raise_to: [3, 149]}
      - Cy checks
      - Dee checks
      - Ann bets 2 all-in
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy checks
      - refuse: Cy raises to 20

  - id: short-all-ins-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo neither a short raise nor a short bet re-opens the betting
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th}
        - {name: Bob, stack: 53, cards: Js 6s 6d Jc 4h}
        - {name: Cy, stack: 51, cards: 3d Tc 7h Qs As}
        - {name: Dee, stack: 200, cards: Ks 2d Kh Qd 9c}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee checks
      - Ann bets 20
      - Bob calls
      - Cy raises to 39 all-in
      - Dee calls 39
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 59
      - refuse: Ann raises to 78
      - refuse: Ann raises to 188
      - Ann calls 19
      - refuse: Bob raises to 41
      - Bob calls 19
      - expect: {to_act: Dee, raise_to: [3, 149]}
      - Dee checks
      - Ann checks
      - Bob bets 2 all-in
      - expect: {to_act: Dee, raise_to: null}
      - refuse: Dee checks
      - refuse: Dee raises to 20

  - id: short-all-ins-no-limit-razz
    title: In no-limit razz neither a short raise nor a short bet re-opens the betting
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d Ts}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th}
        - {name: Cy, stack: 53, cards: Ad 6s 9d Jc 4h}
        - {name: Dee, stack: 51, cards: Kd Qs 6h 5c 7d}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Dee calls
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob bets 20
      - Cy calls
      - Dee raises to 39 all-in
      - Ann calls 39
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 59
      - refuse: Bob raises to 78
      - refuse: Bob raises to 188
      - Bob calls 19
      - refuse: Cy raises to 41
      - Cy calls 19
      - expect: {to_act: Ann, raise_to: [3, 149]}
      - Ann checks
      - Bob checks
      - Cy bets 2 all-in
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann checks
      - refuse: Ann raises to 20

  - id: re-raise-doubles-pot-limit-stud
    title: In pot-limit stud each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Js 6s 6d}
        - {name: Bob, stack: 1000, cards: Ks 2d Kh}
        - {name: Cy, stack: 1000, cards: 8s 8c 2c}
    steps:
      - Cy brings in
      - Ann raises to 10
      - expect: {to_act: Bob, raise_to: [20, 39]}
      - Bob raises to 20
      - expect: {to_act: Cy, call: 17, raise_to: [40, 76]}

  - id: re-raise-doubles-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c}
        - {name: Bob, stack: 1000, cards: Js 6s 6d}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh}
    steps:
      - Ann brings in
      - Bob raises to 10
      - expect: {to_act: Cy, raise_to: [20, 39]}
      - Cy raises to 20
      - expect: {to_act: Ann, call: 17, raise_to: [40, 76]}

  - id: re-raise-doubles-pot-limit-razz
    title: In pot-limit razz each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 2d 4s 2h}
        - {name: Bob, stack: 1000, cards: Ac 2c Kc}
        - {name: Cy, stack: 1000, cards: Ad 6s 9d}
    steps:
      - Bob brings in
      - Cy raises to 10
      - expect: {to_act: Ann, raise_to: [20, 39]}
      - Ann raises to 20
      - expect: {to_act: Bob, call: 17, raise_to: [40, 76]}

  - id: re-raise-doubles-no-limit-stud
    title: In no-limit stud each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: 8s 8c 2c}
        - {name: Bob, stack: 1000, cards: Js 6s 6d}
        - {name: Cy, stack: 1000, cards: Ks 2d Kh}
    steps:
      - Ann brings in
      - Bob raises to 10
      - expect: {to_act: Cy, raise_to: [20, 998]}
      - Cy raises to 20
      - expect: {to_act: Ann, call: 17, raise_to: [40, 998]}

  - id: re-raise-doubles-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ks 2d Kh}
        - {name: Bob, stack: 1000, cards: 8s 8c 2c}
        - {name: Cy, stack: 1000, cards: Js 6s 6d}
    steps:
      - Bob brings in
      - Cy raises to 10
      - expect: {to_act: Ann, raise_to: [20, 998]}
      - Ann raises to 20
      - expect: {to_act: Bob, call: 17, raise_to: [40, 998]}

  - id: re-raise-doubles-no-limit-razz
    title: In no-limit razz each raise doubles the bet, where the house says so
    when: {min_raise: double-the-bet}
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 1000, cards: Ad 6s 9d}
        - {name: Bob, stack: 1000, cards: 2d 4s 2h}
        - {name: Cy, stack: 1000, cards: Ac 2c Kc}
    steps:
      - Cy brings in
      - Ann raises to 10
      - expect: {to_act: Bob, raise_to: [20, 998]}
      - Bob raises to 20
      - expect: {to_act: Cy, call: 17, raise_to: [40, 998]}

  - id: all-ins-add-up-pot-limit-stud
    title: In pot-limit stud two short all-ins that pass a full raise re-open the betting
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 53, cards: 3d Tc 7h Qs}
        - {name: Bob, stack: 234, cards: Ks 2d Kh Qd}
        - {name: Cy, stack: 234, cards: 8s 8c 2c 8d}
        - {name: Dee, stack: 42, cards: Js 6s 6d Jc}
    steps:
      - Cy brings in
      - Dee raises to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy calls
      - Dee raises to 30 all-in
      - Ann raises to 41 all-in
      - refuse: Bob raises to 60
      # 41 + (48 + 20 + 20 + 30 + 41 + 21) = 221, one short of the stack.
      - refuse: Bob raises to 222
      - Bob raises to 221
      - expect: {to_act: Cy, stacks: {Bob: 1}}

  - id: all-ins-add-up-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo two short all-ins that pass a full raise re-open the betting
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 42, cards: Js 6s 6d Jc}
        - {name: Bob, stack: 53, cards: 3d Tc 7h Qs}
        - {name: Cy, stack: 234, cards: Ks 2d Kh Qd}
        - {name: Dee, stack: 234, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy bets 20
      - Dee calls
      - Ann raises to 30 all-in
      - Bob raises to 41 all-in
      - refuse: Cy raises to 60
      # 41 + (48 + 20 + 20 + 30 + 41 + 21) = 221, one short of the stack.
      - refuse: Cy raises to 222
      - Cy raises to 221
      - expect: {to_act: Dee, stacks: {Cy: 1}}

  - id: all-ins-add-up-pot-limit-razz
    title: In pot-limit razz two short all-ins that pass a full raise re-open the betting
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 234, cards: Ac 2c Kc 8d}
        - {name: Bob, stack: 42, cards: Ad 6s 9d Jc}
        - {name: Cy, stack: 53, cards: Kd Qs 6h 5c}
        - {name: Dee, stack: 234, cards: 2d 4s 2h 4d}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee bets 20
      - Ann calls
      - Bob raises to 30 all-in
      - Cy raises to 41 all-in
      - refuse: Dee raises to 60
      # 41 + (48 + 20 + 20 + 30 + 41 + 21) = 221, one short of the stack.
      - refuse: Dee raises to 222
      - Dee raises to 221
      - expect: {to_act: Ann, stacks: {Dee: 1}}

  - id: all-ins-add-up-no-limit-stud
    title: In no-limit stud two short all-ins that pass a full raise re-open the betting
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 42, cards: Js 6s 6d Jc}
        - {name: Bob, stack: 53, cards: 3d Tc 7h Qs}
        - {name: Cy, stack: 234, cards: Ks 2d Kh Qd}
        - {name: Dee, stack: 234, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy bets 20
      - Dee calls
      - Ann raises to 30 all-in
      - Bob raises to 41 all-in
      - refuse: Cy raises to 60
      - Cy raises to 222
      - expect: {to_act: Dee, stacks: {Cy: 0}}

  - id: all-ins-add-up-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo two short all-ins that pass a full raise re-open the betting
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 234, cards: 8s 8c 2c 8d}
        - {name: Bob, stack: 42, cards: Js 6s 6d Jc}
        - {name: Cy, stack: 53, cards: 3d Tc 7h Qs}
        - {name: Dee, stack: 234, cards: Ks 2d Kh Qd}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Dee calls
      - Ann calls
      - Dee bets 20
      - Ann calls
      - Bob raises to 30 all-in
      - Cy raises to 41 all-in
      - refuse: Dee raises to 60
      - Dee raises to 222
      - expect: {to_act: Ann, stacks: {Dee: 0}}

  - id: all-ins-add-up-no-limit-razz
    title: In no-limit razz two short all-ins that pass a full raise re-open the betting
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 234, cards: 2d 4s 2h 4d}
        - {name: Bob, stack: 234, cards: Ac 2c Kc 8d}
        - {name: Cy, stack: 42, cards: Ad 6s 9d Jc}
        - {name: Dee, stack: 53, cards: Kd Qs 6h 5c}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Dee calls
      - Ann calls
      - Bob calls
      - Ann bets 20
      - Bob calls
      - Cy raises to 30 all-in
      - Dee raises to 41 all-in
      - refuse: Ann raises to 60
      - Ann raises to 222
      - expect: {to_act: Bob, stacks: {Ann: 0}}
