# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Between tied high hands the odd chip goes to the highest card by suit
level: must
statement: >
  Stud has no button, so a chip that is left over goes by card: the highest rank, and then spades,
  hearts, diamonds and clubs. Some houses look at the five cards that play, and others at all seven.
sources:
  - {book: tda-2026, at: "21-B"}
  - {book: tda-2024, at: "20-B"}
  - {book: wsop-tournament-2026, at: "73"}
  - {book: wsop-cash-2026, at: "153"}
  - {book: wsop-cash-2026, at: "248"}
  - {book: roberts, at: "Section 3, Ties", note: For all seven cards.}
  - {book: barge-2026, at: "Ties & Odd Chips"}
scenarios:
  - id: spade-first-seat
    title: The king of spades takes the odd chip in every house, in the first seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ks Qd Jc Tc 9d 2d 3c}
        - {name: Bob, stack: 11, cards: 9s 6c As}
        - {name: Cy, stack: 11, cards: Kh Qs Js Ts 9h 5d 4c}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: spade-last-seat
    title: The king of spades takes the odd chip in every house, in the last seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Kh Qs Js Ts 9h 5d 4c}
        - {name: Bob, stack: 11, cards: 7d Kd As}
        - {name: Cy, stack: 11, cards: Ks Qd Jc Tc 9d 2d 3c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: five-cards-first-seat
    title: The best card of the five takes it from a higher spare card, in the first seat
    when: {stud_odd_chip: high-of-five}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 9s 8h 7d 6c 5c 2d 2c}
        - {name: Bob, stack: 11, cards: 4d Kc As}
        - {name: Cy, stack: 11, cards: 9h 8s 7s 6s 5d Ac Kd}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: five-cards-last-seat
    title: The best card of the five takes it from a higher spare card, in the last seat
    when: {stud_odd_chip: high-of-five}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 9h 8s 7s 6s 5d Ac Kd}
        - {name: Bob, stack: 11, cards: 7h Kh As}
        - {name: Cy, stack: 11, cards: 9s 8h 7d 6c 5c 2d 2c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: seven-cards-first-seat
    title: A higher spare card takes it from the best card of the five, in the first seat
    when: {stud_odd_chip: all-cards}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 9h 8s 7s 6s 5d Kc 2h}
        - {name: Bob, stack: 11, cards: Ac 2s As}
        - {name: Cy, stack: 11, cards: 9s 8h 7d 6c 5c Qs 2c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: seven-cards-last-seat
    title: A higher spare card takes it from the best card of the five, in the last seat
    when: {stud_odd_chip: all-cards}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 9s 8h 7d 6c 5c Qs 2c}
        - {name: Bob, stack: 11, cards: 8c 3h As}
        - {name: Cy, stack: 11, cards: 9h 8s 7s 6s 5d Kc 2h}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: hearts-over-diamonds
    title: Hearts take it from diamonds
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qd Js 9s 7s 5s 4h 3h}
        - {name: Bob, stack: 11, cards: 3c 6c As}
        - {name: Cy, stack: 11, cards: Qh Jc 9c 7c 5d 3d 2c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: diamonds-over-clubs
    title: A diamond flush takes it from a club flush
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ac Jc 9c 6c 4c Ks Qs}
        - {name: Bob, stack: 11, cards: 3c 9s As}
        - {name: Cy, stack: 11, cards: Ad Jd 9d 6d 4d 2h 3h}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: kicker-is-highest
    title: The ace beside a pair is the highest card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8s 8h Ad Js 6s 4h 3s}
        - {name: Bob, stack: 11, cards: 7s Qc As}
        - {name: Cy, stack: 11, cards: 8d 8c Ah Jc 6d 3c 2d}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: pair-is-highest
    title: Of two pairs of aces the one with the spade takes it
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ah Ad Js 9s 7s 4h 3h}
        - {name: Bob, stack: 11, cards: Td Th Ks}
        - {name: Cy, stack: 11, cards: Ac As Jc 9d 7c 3d 2c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: last-card
    title: The highest card counts when it came last
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Kd Qs Js Ts 9h 5d 4c}
        - {name: Bob, stack: 11, cards: 9c Ac As}
        - {name: Cy, stack: 11, cards: 9d Tc Jc Qd 2d 3c Kh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: spare-cards-by-suit
    title: Between spare cards of one rank the suit decides
    when: {stud_odd_chip: all-cards}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 9s 8h 7d 6c 5c Kc Qs}
        - {name: Bob, stack: 11, cards: Js Qd As}
        - {name: Cy, stack: 11, cards: 9h 8s 7s 6s 5d Kd 2h}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: played-out
    title: The odd chip does not go to the leader or the bettor
    # The pot is 63.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kh 2d Qs Js Ts 9h 4c}
        - {name: Bob, stack: 200, cards: Ac 7d Ad}
        - {name: Cy, stack: 200, cards: Ks Qd 5c Jc Tc 9d 3c}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob folds
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann bets 20
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 199, Cy: 201}}

  - id: losers-card
    title: A loser's ace of spades does not count
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: As 7d 8c 4h 2s 6d Jh}
        - {name: Bob, stack: 11, cards: Kd Qs Js Ts 9h 5d 4c}
        - {name: Cy, stack: 11, cards: Kh Qd Jc Tc 9d 2d 3c}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 16, Cy: 17}}

  - id: hi-lo-no-low
    title: In hi-lo with no low the higher suit takes it
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Kh Qs Js Ts 9h 5d 4c}
        - {name: Bob, stack: 11, cards: Ac 3d As}
        - {name: Cy, stack: 11, cards: Ks Qd Jc Tc 9d 2d 3c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: hi-lo-five-cards
    title: The odd chip of the high half goes by the five cards
    when: {stud_odd_chip: high-of-five}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qh Js Ts 9s 8d Ac 2h}
        - {name: Bob, stack: 11, cards: 7s 6d 4c 3h 2d Kc Kh}
        - {name: Cy, stack: 11, cards: Qs Jd Tc 9h 8c 3d 3c}
        - {name: Dee, stack: 11, cards: 4d 7d Kd}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee folds
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 17, Cy: 9}}

  - id: hi-lo-seven-cards
    title: The odd chip of the high half goes by all seven cards
    when: {stud_odd_chip: all-cards}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qs Jd Tc 9h 8c 3d 3c}
        - {name: Bob, stack: 11, cards: 7s 6d 4c 3h 2d Kc Kh}
        - {name: Cy, stack: 11, cards: Qh Js Ts 9s 8d Ac 2h}
        - {name: Dee, stack: 11, cards: 5d Jc Kd}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee folds
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 17, Cy: 9}}

  - id: millions
    title: The higher suit takes the odd chip of 103,000,003
    table:
      game: stud
      betting: fixed-limit
      ante: 1000001
      bring_in: 10000000
      limits: [50000000, 100000000]
      players:
        - {name: Ann, stack: 51000001, cards: Kh Qs Js Ts 9h 5d 4c}
        - {name: Bob, stack: 51000001, cards: Jd 5h Ad}
        - {name: Cy, stack: 51000001, cards: Ks Qd Jc Tc 9d 2d 3c}
    steps:
      - Cy brings in
      - Ann completes to 50000000 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 51500001, Cy: 51500002}}
