# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The odd chip between the halves goes to the high
level: must
statement: >
  When a stud hi-lo pot does not divide evenly between the high and the low, the high half gets the
  odd chip, whatever the seats and the suits.
sources:
  - {book: tda-2026, at: "21-C"}
  - {book: tda-2024, at: "20-C"}
  - {book: wsop-tournament-2026, at: "73"}
  - {book: wsop-cash-2026, at: "248"}
  - {book: roberts, at: "Section 3, Ties"}
  - {book: barge-2026, at: "Ties & Odd Chips"}
scenarios:
  - id: high-in-the-first-seat
    title: The high in the first seat gets 17 of 33
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Bob, stack: 11, cards: 8s 7d 5c 3d 2s Th Qc}
        - {name: Cy, stack: 11, cards: 7s 6d 4c 3h Ad Tc Jh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 17, Bob: 0, Cy: 16}}

  - id: high-in-the-last-seat
    title: The high in the last seat gets 17 of 33
    # The low holds the ace of spades.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4c 3h As Tc Jh}
        - {name: Bob, stack: 11, cards: 8s 7d 5c 3d 2s Th Qc}
        - {name: Cy, stack: 11, cards: Ks Kd Kc 9h 9d Js Qs}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 16, Bob: 0, Cy: 17}}

  - id: played-out
    title: A folded ante makes the odd chip of a pot that is played out
    # The pot is 63.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 200, cards: Ac 7c 8d}
        - {name: Cy, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10
      - Ann calls
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann bets 20
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 199, Cy: 201}}

  - id: before-the-lows-share
    title: The high gets the odd chip before two lows share the rest
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 11, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 11, cards: 7h 6c 4d 3s Ac Td Qh}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 17, Cy: 8}}

  - id: makes-the-highs-even
    title: Two highs share the larger half evenly
    # The pot is 39.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 3
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 13, cards: Ks Qd Jc Ts 9h 2d 2c}
        - {name: Bob, stack: 13, cards: Kh Qs Jd Th 9c 5d 5c}
        - {name: Cy, stack: 13, cards: 7s 6d 4c 3h Ad Tc Jh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 10, Bob: 10, Cy: 19}}

  - id: millions
    title: The high gets the odd chip of 153,000,003
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1000001
      bring_in: 10000000
      limits: [50000000, 100000000]
      players:
        - {name: Ann, stack: 51000001, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 51000001, cards: 8s 7d 5c 3d 2s Th Qc}
        - {name: Cy, stack: 51000001, cards: Ks Kd Kc 9h 9d Js Qs}
    steps:
      - Ann brings in
      - Bob completes to 50000000 all-in
      - Cy calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 76500001, Bob: 0, Cy: 76500002}}
