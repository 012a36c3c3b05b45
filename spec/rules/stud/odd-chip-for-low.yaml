# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Between tied low hands the house says which card takes the odd chip
level: must
statement: >
  In razz, and in the low half of stud hi-lo, some houses give a chip that is left over to the
  highest card by suit of the five that play, as for a high hand. Others give it to the lowest card
  by suit of all seven, clubs being lowest.
sources:
  - {book: tda-2026, at: "21-B"}
  - {book: tda-2024, at: "20-B"}
  - {book: wsop-tournament-2026, at: "73"}
  - {book: wsop-cash-2026, at: "153"}
  - {book: wsop-cash-2026, at: "248"}
  - {book: roberts, at: "Section 3, Ties", note: For the lowest of all seven cards.}
scenarios:
  - id: razz-highest-of-five-first-seat
    title: In razz the seven of spades takes the odd chip, in the first seat
    when: {stud_odd_chip: high-of-five}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Bob, stack: 11, cards: 9c Ts As}
        - {name: Cy, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: razz-highest-of-five-last-seat
    title: In razz the seven of spades takes the odd chip, in the last seat
    when: {stud_odd_chip: high-of-five}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Bob, stack: 11, cards: 2d 5h As}
        - {name: Cy, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: razz-lowest-of-seven-first-seat
    title: In razz the deuce of clubs takes the odd chip, in the first seat
    when: {stud_odd_chip: all-cards}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Bob, stack: 11, cards: Ts 8d As}
        - {name: Cy, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: razz-lowest-of-seven-last-seat
    title: In razz the deuce of clubs takes the odd chip, in the last seat
    when: {stud_odd_chip: all-cards}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Bob, stack: 11, cards: Qc 8c As}
        - {name: Cy, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: razz-both-cards
    title: The highest top card with the lowest bottom card takes it in every house
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8c 6c 5c 4c 3h Ks Qs}
        - {name: Bob, stack: 11, cards: Ad 2c As}
        - {name: Cy, stack: 11, cards: 8d 6h 5h 4d 3d Tc Jc}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: razz-spare-deuce
    title: A second deuce counts among all seven cards
    when: {stud_odd_chip: all-cards}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4h 3h 2d Tc Kh}
        - {name: Bob, stack: 11, cards: 3d 5h As}
        - {name: Cy, stack: 11, cards: 7h 6s 4s 3s 2s Qh 2c}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: razz-spare-deuce-face-up
    title: A second deuce counts when it came face up
    when: {stud_odd_chip: all-cards}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 2s 6s 4s 3s 7h 2c Qh}
        - {name: Bob, stack: 11, cards: Qd 9h As}
        - {name: Cy, stack: 11, cards: 7s 6d 4h 3h 2d Tc Kh}
    steps:
      - Ann brings in
      - Bob folds
      - Cy completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Cy: 11}}

  - id: razz-hearts-under-spades
    title: The deuce of hearts is lower than the deuce of spades
    when: {stud_odd_chip: all-cards}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6c 4c 3c 2s Ks Qh}
        - {name: Bob, stack: 11, cards: 9d 5c As}
        - {name: Cy, stack: 11, cards: 7c 6d 4h 3h 2h Tc Jh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob folds
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Cy: 12}}

  - id: hi-lo-highest-of-five-first-seat
    title: In hi-lo the seven of spades takes the low's odd chip, in the first seat
    when: {stud_odd_chip: high-of-five}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Bob, stack: 11, cards: Kh Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Dee, stack: 11, cards: 5d 8h Td}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Dee folds
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 17, Cy: 8}}

  - id: hi-lo-highest-of-five-last-seat
    title: In hi-lo the seven of spades takes the low's odd chip, in a later seat
    when: {stud_odd_chip: high-of-five}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Bob, stack: 11, cards: Kh Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Dee, stack: 11, cards: 3d 8h Td}
    steps:
      - Cy brings in
      - Dee folds
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 17, Cy: 9}}

  - id: hi-lo-lowest-of-seven-first-seat
    title: In hi-lo the deuce of clubs takes the low's odd chip, in the first seat
    when: {stud_odd_chip: all-cards}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Bob, stack: 11, cards: Kh Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Dee, stack: 11, cards: Ac 8s Td}
    steps:
      - Cy brings in
      - Dee folds
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 17, Cy: 8}}

  - id: hi-lo-lowest-of-seven-last-seat
    title: In hi-lo the deuce of clubs takes the low's odd chip, in a later seat
    when: {stud_odd_chip: all-cards}
    # The pot is 34, and each half 17.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 7s 6d 4h 3h 2s Tc Jh}
        - {name: Bob, stack: 11, cards: Kh Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 11, cards: 7h 6s 4s 3s 2c Ks Qh}
        - {name: Dee, stack: 11, cards: Ah Qd Td}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Dee folds
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 17, Cy: 9}}

  - id: both-ways-by-half
    title: Where each half is split by itself, the six of spades takes both odd chips
    when: {stud_odd_chip: high-of-five, hi_lo_ties: by-half, odd_chip_limit: per-pot}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 6s 5h 4d 3c 2h Qc Js}
        - {name: Bob, stack: 11, cards: 6h 5s 4s 3s 2c Kd 9c}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Bob: 10}}

  - id: both-ways-whole-pot
    title: Where the whole pot is split, hands that tie both ways leave no odd chip
    when: {hi_lo_ties: whole-pot}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 6h 5s 4s 3s 2c Kd 9c}
        - {name: Bob, stack: 11, cards: 6s 5h 4d 3c 2h Qc Js}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Bob: 11}}

  - id: both-ways-all-cards
    title: Where all cards count, a king takes the high's odd chip and a club deuce the low's
    when: {stud_odd_chip: all-cards, hi_lo_ties: by-half}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 6s 5h 4d 3c 2h Kd Js}
        - {name: Bob, stack: 11, cards: 6h 5s 4s 3s 2c Qc 9c}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Bob: 11}}
