# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A tied stud pot is split in whole chips, and none is lost
level: must
statement: >
  Equal hands share each pot that they are in, down to the smallest chip. Every chip left over goes
  to one of the winners.
sources:
  - {book: tda-2026, at: "21"}
  - {book: tda-2024, at: "20"}
  - {book: wsop-cash-2024, at: "148"}
  - {book: roberts, at: "Section 3, Ties"}
scenarios:
  - id: two-odd-chips-fixed-limit-stud
    title: In fixed-limit stud three equal hands share 41 chips, and none is lost
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Cy, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Dee, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee calls all-in
      - Ann calls all-in
      - Bob folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo three equal hands share 41 chips, and none is lost
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Bob, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Dee, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
    steps:
      - Cy brings in
      - Dee completes to 10 all-in
      - Ann calls all-in
      - Bob calls all-in
      - Cy folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-fixed-limit-razz
    title: In fixed-limit razz three equal hands share 41 chips, and none is lost
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Bob, stack: 12, cards: 7d 2d 5d Td 4h 3h Qs}
        - {name: Cy, stack: 12, cards: 7h 5h 2h 4d 3d Qc Jd}
        - {name: Dee, stack: 200, cards: 8s 8c Kc 8d}
    steps:
      - Dee brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - Dee folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-pot-limit-stud
    title: In pot-limit stud three equal hands share 41 chips, and none is lost
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Bob, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Dee, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
    steps:
      - Cy brings in
      - Dee raises to 10 all-in
      - Ann calls all-in
      - Bob calls all-in
      - Cy folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo three equal hands share 41 chips, and none is lost
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Bob, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Cy, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - Dee folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-pot-limit-razz
    title: In pot-limit razz three equal hands share 41 chips, and none is lost
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c Kc 8d}
        - {name: Bob, stack: 12, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Cy, stack: 12, cards: 7d 2d 5d Td 4h 3h Qs}
        - {name: Dee, stack: 12, cards: 7h 5h 2h 4d 3d Qc Jd}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy calls all-in
      - Dee calls all-in
      - Ann folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-no-limit-stud
    title: In no-limit stud three equal hands share 41 chips, and none is lost
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Bob, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Cy, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - Dee folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo three equal hands share 41 chips, and none is lost
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Bob, stack: 12, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Cy, stack: 12, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Dee, stack: 12, cards: Jh 9h Kh Qd Ah 3c 4d}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy calls all-in
      - Dee calls all-in
      - Ann folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-odd-chips-no-limit-razz
    title: In no-limit razz three equal hands share 41 chips, and none is lost
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: 7h 5h 2h 4d 3d Qc Jd}
        - {name: Bob, stack: 200, cards: 8s 8c Kc 8d}
        - {name: Cy, stack: 12, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Dee, stack: 12, cards: 7d 2d 5d Td 4h 3h Qs}
    steps:
      - Bob brings in
      - Cy raises to 10 all-in
      - Dee calls all-in
      - Ann calls all-in
      - Bob folds
      # No book says who gets a second odd chip. The stacks must still add up.
      - expect: {to_act: null}

  - id: two-pots-fixed-limit-stud
    title: In fixed-limit stud three equal hands share the main pot, and two an odd side pot
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Cy, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Dee, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls 7 all-in
      - Ann calls
      - Bob calls
      - Ann bets 10 all-in
      - Bob folds
      - Cy calls
      # The pots are 4 x 9 and 2 x 13 + 3. Cy has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 26, Bob: 188, Cy: 205, Dee: 12}}

  - id: two-pots-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo three equal hands share the main pot, and two an odd side pot
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Bob, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Dee, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
    steps:
      - Cy brings in
      - Dee completes to 10
      - Ann calls 7 all-in
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy folds
      - Dee calls
      # The pots are 4 x 9 and 2 x 13 + 3. Dee has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 12, Bob: 26, Cy: 188, Dee: 205}}

  - id: two-pots-fixed-limit-razz
    title: In fixed-limit razz three equal hands share the main pot, and two an odd side pot
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Bob, stack: 9, cards: 7d 2d 5d Td 4h 3h Qs}
        - {name: Cy, stack: 22, cards: 7h 5h 2h 4d 3d Qc Jd}
        - {name: Dee, stack: 200, cards: 8s 8c Kc 8d}
    steps:
      - Dee brings in
      - Ann completes to 10
      - Bob calls 7 all-in
      - Cy calls
      - Dee calls
      - Cy bets 10 all-in
      - Dee folds
      - Ann calls
      # The pots are 4 x 9 and 2 x 13 + 3. Ann has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 205, Bob: 12, Cy: 26, Dee: 188}}

  - id: two-pots-pot-limit-stud
    title: In pot-limit stud three equal hands share the main pot, and two an odd side pot
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Bob, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Dee, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
    steps:
      - Cy brings in
      - Dee raises to 10
      - Ann calls 7 all-in
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy folds
      - Dee calls
      # The pots are 4 x 9 and 2 x 13 + 3. Dee has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 12, Bob: 26, Cy: 188, Dee: 205}}

  - id: two-pots-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo three equal hands share the main pot, and two an odd side pot
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Bob, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Cy, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls 7 all-in
      - Cy calls
      - Dee calls
      - Cy bets 10 all-in
      - Dee folds
      - Ann calls
      # The pots are 4 x 9 and 2 x 13 + 3. Ann has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 205, Bob: 12, Cy: 26, Dee: 188}}

  - id: two-pots-pot-limit-razz
    title: In pot-limit razz three equal hands share the main pot, and two an odd side pot
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c Kc 8d}
        - {name: Bob, stack: 200, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Cy, stack: 9, cards: 7d 2d 5d Td 4h 3h Qs}
        - {name: Dee, stack: 22, cards: 7h 5h 2h 4d 3d Qc Jd}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls 7 all-in
      - Dee calls
      - Ann calls
      - Dee bets 10 all-in
      - Ann folds
      - Bob calls
      # The pots are 4 x 9 and 2 x 13 + 3. Bob has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 205, Cy: 12, Dee: 26}}

  - id: two-pots-no-limit-stud
    title: In no-limit stud three equal hands share the main pot, and two an odd side pot
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Bob, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Cy, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
        - {name: Dee, stack: 200, cards: 8s 8c 2c 8d}
    steps:
      - Dee brings in
      - Ann raises to 10
      - Bob calls 7 all-in
      - Cy calls
      - Dee calls
      - Cy bets 10 all-in
      - Dee folds
      - Ann calls
      # The pots are 4 x 9 and 2 x 13 + 3. Ann has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 205, Bob: 12, Cy: 26, Dee: 188}}

  - id: two-pots-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo three equal hands share the main pot, and two an odd side pot
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d}
        - {name: Bob, stack: 200, cards: As Ks 6d Jc Qh 9c 3s}
        - {name: Cy, stack: 9, cards: Ad Kd 7h Qs Js 9d 4s}
        - {name: Dee, stack: 22, cards: Jh 9h Kh Qd Ah 3c 4d}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls 7 all-in
      - Dee calls
      - Ann calls
      - Dee bets 10 all-in
      - Ann folds
      - Bob calls
      # The pots are 4 x 9 and 2 x 13 + 3. Bob has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 205, Cy: 12, Dee: 26}}

  - id: two-pots-no-limit-razz
    title: In no-limit razz three equal hands share the main pot, and two an odd side pot
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 22, cards: 7h 5h 2h 4d 3d Qc Jd}
        - {name: Bob, stack: 200, cards: 8s 8c Kc 8d}
        - {name: Cy, stack: 200, cards: 7s 2c 9d Jc 5s 4s 3s}
        - {name: Dee, stack: 9, cards: 7d 2d 5d Td 4h 3h Qs}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Dee calls 7 all-in
      - Ann calls
      - Bob calls
      - Ann bets 10 all-in
      - Bob folds
      - Cy calls
      # The pots are 4 x 9 and 2 x 13 + 3. Cy has the card for the odd chip, whichever cards count.
      - expect: {to_act: null, stacks: {Ann: 26, Bob: 188, Cy: 205, Dee: 12}}
