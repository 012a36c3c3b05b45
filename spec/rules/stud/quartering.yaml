# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Tied hands share their half of a stud hi-lo pot
level: must
statement: >
  Players who tie for the high or for the low share that half alone. Two equal lows get a quarter of
  the pot each, and one who also has the best high gets three quarters.
sources:
  - {book: wsop-cash-2026, at: "248"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
scenarios:
  - id: two-lows
    title: Two equal lows get a quarter each
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 12, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 12, cards: 7h 6c 4d 3s Ac Td Qh}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 18, Cy: 9}}

  - id: two-highs
    title: Two equal highs get a quarter each
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Ks Qd Jc Ts 9h 2d 2c}
        - {name: Bob, stack: 12, cards: Kh Qs Jd Th 9c 5d 5c}
        - {name: Cy, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 9, Bob: 9, Cy: 18}}

  - id: three-quarters
    title: The high with an equal low gets three quarters
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 12, cards: 7h 6c 4d 3s Ac Qd Qh}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 6, Bob: 18}}

  - id: three-quarters-by-the-low
    title: The only low with an equal high gets three quarters
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 9s 8h 7d 6c 5s 2d Ac}
        - {name: Bob, stack: 12, cards: 9h 8d 7c 6s 5h Kc Kd}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 18, Bob: 6}}

  - id: three-lows
    title: Three equal lows get a sixth each
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 12, cards: 7h 6c 4d 3s Ac Td Qh}
        - {name: Cy, stack: 12, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Dee, stack: 12, cards: 7d 6h 4s 3c Ah Ts Jd}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy calls all-in
      - Dee calls all-in
      - Ann calls all-in
      - expect: {to_act: null, stacks: {Ann: 8, Bob: 8, Cy: 24, Dee: 8}}

  - id: four-quarters
    title: Two highs and two lows get a quarter each
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Ks Qd Jc Ts 9h 2d 2c}
        - {name: Bob, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Cy, stack: 12, cards: Kh Qs Jd Th 9c 5d 5c}
        - {name: Dee, stack: 12, cards: 7h 6c 4d 3s Ac Td Qh}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Dee calls all-in
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 12, Bob: 12, Cy: 12, Dee: 12}}

  - id: tied-both-ways
    title: Two hands that tie both ways get half each
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 6s 5h 4d 3c 2s Kd 9c}
        - {name: Bob, stack: 12, cards: Qs Qd Jc Th 8d 8c 7s}
        - {name: Cy, stack: 12, cards: 6h 5d 4c 3s 2h Kc Js}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 18, Bob: 0, Cy: 18}}

  - id: odd-pot-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo two equal lows quarter a pot whose odd chip goes high
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: 7h 2h 9h Jc 5h 4h 3c}
        - {name: Bob, stack: 12, cards: 8d 6d Kd Ah 2s 3h Kc}
        - {name: Cy, stack: 12, cards: 2d 4d 7s 5s 3d Qc Jd}
        - {name: Dee, stack: 200, cards: 8s 8c 2c}
    steps:
      - Dee brings in
      - Ann raises to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - Dee folds
      # Of 41, Ann's flush wins 21. Two 7-5 lows beat Bob's 8-6, and get 10 each.
      - expect: {to_act: null, stacks: {Ann: 31, Bob: 0, Cy: 10, Dee: 195}}

  - id: odd-pot-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo two equal lows quarter a pot whose odd chip goes high
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c}
        - {name: Bob, stack: 12, cards: 7h 2h 9h Jc 5h 4h 3c}
        - {name: Cy, stack: 12, cards: 8d 6d Kd Ah 2s 3h Kc}
        - {name: Dee, stack: 12, cards: 2d 4d 7s 5s 3d Qc Jd}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy calls all-in
      - Dee calls all-in
      - Ann folds
      # Of 41, Bob's flush wins 21. Two 7-5 lows beat Cy's 8-6, and get 10 each.
      - expect: {to_act: null, stacks: {Ann: 195, Bob: 31, Cy: 0, Dee: 10}}

  - id: both-ways-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo two hands that tie both ways share the pot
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
      # Each gets at least 5 from each half of 11, wherever the odd chips go.
      - expect: {to_act: null, stacks: {Ann: {at_least: 10}, Bob: {at_least: 10}}}

  - id: both-ways-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo two hands that tie both ways share the pot
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 1
      bring_in: 3
      players:
        - {name: Ann, stack: 11, cards: 6s 5h 4d 3c 2h Kd Js}
        - {name: Bob, stack: 11, cards: 6h 5s 4s 3s 2c Qc 9c}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Ann calls all-in
      # Each gets at least 5 from each half of 11, wherever the odd chips go.
      - expect: {to_act: null, stacks: {Ann: {at_least: 10}, Bob: {at_least: 10}}}

  - id: both-ways-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo two hands that tie both ways share the pot
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 1
      bring_in: 3
      players:
        - {name: Ann, stack: 11, cards: 6s 5h 4d 3c 2h Kd Js}
        - {name: Bob, stack: 11, cards: 6h 5s 4s 3s 2c Qc 9c}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Ann calls all-in
      # Each gets at least 5 from each half of 11, wherever the odd chips go.
      - expect: {to_act: null, stacks: {Ann: {at_least: 10}, Bob: {at_least: 10}}}
