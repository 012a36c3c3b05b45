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
