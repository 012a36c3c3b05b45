# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: If the bring-in's card is all-in, the player on its left acts first
level: must
statement: >
  When the ante took the last chips of the player whose card brings it in, the duty does not pass to
  the next-lowest card. The betting starts on that player's left. Until somebody has put chips in,
  each player in turn brings it in, bets the full bet or folds, and may not check.
sources:
  - {book: tda-2026, at: "RP-10-E"}
  - {book: tda-2024, at: "RP-10-E"}
  - {book: wsop-cash-2026, at: "221"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
scenarios:
  - id: passes-left
    title: The player on the left acts first, and not the next-lowest card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3s 9d 3d}
        - {name: Bob, stack: 1, cards: Qc 9c 2c}
        - {name: Cy, stack: 200, cards: 5s Ac 9h}
        - {name: Dee, stack: 200, cards: 4s 5d Ks}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {to_act: Dee, stacks: {Ann: 199, Bob: 0, Cy: 196, Dee: 199}}

  - id: razz
    title: In razz the player on the left acts first, and not the next-highest card
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4c 7d Qd}
        - {name: Bob, stack: 1, cards: 3h 2h Kc}
        - {name: Cy, stack: 200, cards: 6d Qh 7h}
        - {name: Dee, stack: 200, cards: 4d 3s As}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {to_act: Dee, stacks: {Cy: 196}}

  - id: part-of-the-ante
    title: The same holds when the low card had only part of the ante
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d Th 3d}
        - {name: Bob, stack: 1, cards: Jh 7h 2c}
        - {name: Cy, stack: 200, cards: 7c 6d 9h}
        - {name: Dee, stack: 200, cards: Td 4d Ks}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {to_act: Dee, stacks: {Cy: 195}}

  - id: from-the-last-seat
    title: From the last seat the turn passes to the first
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc 3h 9h}
        - {name: Bob, stack: 200, cards: 2d 7s Ks}
        - {name: Cy, stack: 200, cards: Qd 4d 3d}
        - {name: Dee, stack: 1, cards: 3s 4c 2c}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {to_act: Bob}

  - id: past-another-all-in
    title: The turn passes over a second player who is all-in for the ante
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js Tc 3d}
        - {name: Bob, stack: 1, cards: Td 8h 2c}
        - {name: Cy, stack: 1, cards: 5d 4h Jd}
        - {name: Dee, stack: 200, cards: Qh Th 9h}
        - {name: Eve, stack: 200, cards: 7s Ts Ks}
    steps:
      - expect: {to_act: Dee}
      - Dee brings in
      - expect: {to_act: Eve}

  - id: no-check
    title: The player on the left may not check
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c Qh 3d}
        - {name: Bob, stack: 1, cards: 4s Qc 2c}
        - {name: Cy, stack: 200, cards: Jd Kc 9h}
        - {name: Dee, stack: 200, cards: 3c 6h Ks}
    steps:
      - expect: {to_act: Cy, call: 3}
      - refuse: Cy checks
      - Cy brings in

  - id: may-fold
    title: The player on the left may fold
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h Qs 3d}
        - {name: Bob, stack: 1, cards: Kd 8s 2c}
        - {name: Cy, stack: 200, cards: 4s 5d 9h}
        - {name: Dee, stack: 200, cards: 6s 8h Ks}
    steps:
      - Cy folds
      - expect: {to_act: Dee, stacks: {Cy: 199}}

  - id: after-a-fold
    title: After a fold the next player has the same choices
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td As 3d}
        - {name: Bob, stack: 1, cards: Qs 9d 2c}
        - {name: Cy, stack: 200, cards: 5s 9c 9h}
        - {name: Dee, stack: 200, cards: 5d Kd Ks}
    steps:
      - Cy folds
      - expect: {to_act: Dee, call: 3, raise_to: [10, 10]}
      - refuse: Dee checks
      - Dee brings in
      - expect: {to_act: Ann, call: 3, stacks: {Dee: 196}}

  - id: after-two-folds
    title: After two folds there is still no check
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 8s Qd}
        - {name: Bob, stack: 1, cards: Kh 8c Kc}
        - {name: Cy, stack: 200, cards: Qh 4s 7h}
        - {name: Dee, stack: 200, cards: Jd 5s As}
        - {name: Eve, stack: 200, cards: 3h Js 5d}
    steps:
      - Cy folds
      - Dee folds
      - refuse: Eve checks
      - Eve brings in
      - expect: {to_act: Ann, stacks: {Eve: 196}}

  - id: full-bet
    title: The player on the left may open for the full bet
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh As 3d}
        - {name: Bob, stack: 1, cards: 5s 5d 2c}
        - {name: Cy, stack: 200, cards: 3s 7h 9h}
        - {name: Dee, stack: 200, cards: 7d 4c Ks}
    steps:
      - expect: {to_act: Cy, raise_to: [10, 10]}
      - Cy completes to 10
      - expect: {to_act: Dee, call: 10, raise_to: [20, 20]}

  - id: completed
    title: A bring-in made in another's place is completed as usual
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kd 4h 3d}
        - {name: Bob, stack: 1, cards: 6s 6c 2c}
        - {name: Cy, stack: 200, cards: 5d Ts 9h}
        - {name: Dee, stack: 200, cards: Ac 7h Ks}
    steps:
      - Cy brings in
      - expect: {raise_to: [10, 10]}
      - Dee completes to 10
      - Ann calls 10
      - expect: {to_act: Cy, call: 7, raise_to: [20, 20]}

  - id: another-card-all-in
    title: An all-in for the ante with a higher card changes nothing
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 1, cards: Kc Jc 3d}
        - {name: Bob, stack: 200, cards: 8d 8c 2c}
        - {name: Cy, stack: 200, cards: Ah Jd 9h}
        - {name: Dee, stack: 200, cards: 6s Ad Ks}
    steps:
      - expect: {to_act: Bob}
      - refuse: Bob folds
      - Bob brings in

  - id: no-limit
    title: In no limit too the player on the left brings it in or folds
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 6s 2d 3d}
        - {name: Bob, stack: 2, cards: 9d 7h 2c}
        - {name: Cy, stack: 200, cards: 3h Jh 9h}
        - {name: Dee, stack: 200, cards: Qd 7c Ks}
    steps:
      - expect: {to_act: Cy}
      - refuse: Cy checks
      - Cy folds
      - Dee brings in
      - expect: {to_act: Ann, call: 5}

  - id: stays-in-the-hand
    title: The all-in low card can still win the antes
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 1, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Cy brings in
      - Ann folds
      # Bob's three eights beat Cy's two pair. Nobody called Cy's 3.
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 3, Cy: 199}}
