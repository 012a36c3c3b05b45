# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud an all-in player wins only the chips that were matched
level: must
statement: >
  An all-in player is dealt to the end, and can win from each opponent as much as that player put
  in, the ante included. Further bets make a side pot, which has its own winner. In stud hi-lo each
  pot is split by itself, and a pot in which nobody has a low goes whole to its best high.
sources:
  - {book: wsop-tournament-2026, at: "Glossary, All-In"}
  - {book: wsop-tournament-2026, at: "Glossary, Pot (Side Pot)"}
  - {book: wsop-cash-2026, at: "153"}
  - {book: wsop-cash-2026, at: "233"}
  - {book: tda-2026, at: "23"}
  - {book: tda-2024, at: "21"}
scenarios:
  - id: all-in-for-the-ante
    title: An all-in for the ante wins the antes, and the next-best hand the bets
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 1, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Cy completes to 10
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob's eight wins 3 x 1, and Cy's nine 2 x 10.
      - expect: {to_act: null, stacks: {Ann: 189, Bob: 3, Cy: 209}}

  - id: bring-in
    title: An all-in bring-in wins the antes and the bring-in from each
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 4, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob's three eights win 3 x 4, and Cy's two pair 2 x 7.
      - expect: {to_act: null, stacks: {Ann: 189, Bob: 12, Cy: 203}}

  - id: pots
    title: The antes and the bring-in are in the main pot, and the rest of a completion beside it
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4c 3h Kh Qd}
        - {name: Bob, stack: 4, cards: Kc 9h 2c 8d}
        - {name: Cy, stack: 200, cards: Qs 7d 6d Jc}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Ann calls
      - expect: {pots: [{amount: 12, players: [Ann, Bob, Cy]}, {amount: 14, players: [Ann, Cy]}]}

  - id: completer
    title: An all-in completion wins the main pot after a fold gives away the side pot
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 11, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Ann raises to 20
      - Bob calls
      - Ann bets 10
      - Bob folds
      # Cy's two pair wins 3 x 11. Ann has the side pot of 2 x 10.
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 179, Cy: 33}}

  - id: all-in-loses
    title: The best hand wins both pots when it is not all-in
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 11, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Ann raises to 20
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - expect: {to_act: null, stacks: {Ann: 179, Bob: 232, Cy: 0}}

  - id: fourth-street
    title: A call for less on fourth street makes a side pot
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 17, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob calls 6 all-in
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob wins 3 x 17, and Cy 2 x 4.
      - expect: {to_act: null, stacks: {Ann: 179, Bob: 51, Cy: 187}}

  - id: fifth-street
    title: A call for less on fifth street makes a side pot
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 17, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 6 all-in
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob wins 3 x 17, and Cy 2 x 14.
      - expect: {to_act: null, stacks: {Ann: 169, Bob: 51, Cy: 197}}

  - id: sixth-street
    title: A call for less on sixth street makes a side pot
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 17, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 6 all-in
      - Cy calls
      - Ann checks
      - Cy checks
      # Bob wins 3 x 17, and Cy 2 x 14.
      - expect: {to_act: null, stacks: {Ann: 169, Bob: 51, Cy: 197}}

  - id: seventh-street
    title: A call for less on seventh street makes a side pot
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 17, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 6 all-in
      - Cy calls
      # Bob wins 3 x 17, and Cy 2 x 14.
      - expect: {to_act: null, stacks: {Ann: 169, Bob: 51, Cy: 197}}

  - id: three-streets
    title: All-ins on three streets make three pots
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 6, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 16, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Dee, stack: 36, cards: As Ad 7h 9s 3d Tc 4s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Ann calls
      - Bob calls 2 all-in
      - Ann bets 10
      - Cy calls 5 all-in
      - Dee calls
      - Ann checks
      - Dee bets 15 all-in
      - Ann calls
      # Three eights win 4 x 6, two pair 3 x 10, and aces 2 x 20.
      - expect: {to_act: null, stacks: {Ann: 164, Bob: 24, Cy: 30, Dee: 40}}

  - id: folded-chips
    title: A folded player's ante and bets stay in the pots that they reached
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 4, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Dee, stack: 200, cards: Td Ah 8h Qs 3d 6c Ks}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Dee calls
      - Ann calls
      - Ann bets 10
      - Cy calls
      - Dee folds
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob wins 4 x 4. Cy wins 3 x 7 + 2 x 10.
      - expect: {to_act: null, stacks: {Ann: 179, Bob: 16, Cy: 220, Dee: 189}}

  - id: side-pot-has-no-low
    title: A side pot with no low goes whole to the high, beside a main pot that is split
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 12, cards: 4c 6h 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob completes to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob's 8-6 low and Cy's two pair halve 3 x 12. Cy wins all of 2 x 10.
      - expect: {to_act: null, stacks: {Ann: 178, Bob: 18, Cy: 216}}

  - id: side-pot-has-its-own-low
    title: The second-best low wins half of the side pot
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 12, cards: 4c 6h 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: 8h 7d 6d Jc 4h 3s Qh}
    steps:
      - Bob completes to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Ann's kings halve 3 x 12 with Bob's 8-6 low, and 2 x 10 with Cy's 8-7.
      - expect: {to_act: null, stacks: {Ann: 206, Bob: 18, Cy: 188}}

  - id: side-pot-has-its-own-high
    title: The second-best high wins half of the side pot
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 12, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: 8h 7d 6d Jc 4h 3s Qh}
    steps:
      - Bob completes to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Cy's low halves 3 x 12 with Bob's three eights, and 2 x 10 with Ann's kings.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 18, Cy: 206}}

  - id: leader
    title: An all-in by the best board wins only the main pot
    sources:
      - {book: wsop-cash-2026, at: "244"}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 17, cards: Ks Kd Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 6 all-in
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy calls
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      # Nobody has a low. Three kings win 3 x 17, and three eights 2 x 20.
      - expect: {to_act: null, stacks: {Ann: 51, Bob: 203, Cy: 163}}

  - id: no-limit
    title: Three unequal stacks all-in on third street make two pots
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 50, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 120, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 118 all-in
      - Ann calls
      - Bob calls 43 all-in
      # Bob's eight wins 3 x 50, and Cy's nine 2 x 70.
      - expect: {to_act: null, stacks: {Ann: 80, Bob: 150, Cy: 140}}

  - id: pot-limit
    title: In pot limit too a side pot with no low goes whole to the high
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 32, cards: 4c 6h 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 60
      - Bob calls 10 all-in
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob's low and Cy's two pair halve 3 x 32. Cy wins all of 2 x 50.
      - expect: {to_act: null, stacks: {Ann: 118, Bob: 48, Cy: 266}}

  - id: millions
    title: Pots of millions are cut to the chip
    table:
      game: stud
      betting: fixed-limit
      ante: 17000001
      bring_in: 17000003
      limits: [40000001, 80000002]
      players:
        - {name: Ann, stack: 412345680, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 34000003, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 412345680, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in all-in
      - Cy completes to 40000001
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      # Bob wins 3 x 34,000,003, and Cy 2 x 22,999,999.
      - expect: {to_act: null, stacks: {Ann: 355345678, Bob: 102000009, Cy: 401345676}}

  - id: folded-between-fixed-limit-stud
    title: In fixed-limit stud a folded player's chips stay in two of three pots
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Dee, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Eve, stack: 200, cards: 9h 5d 5c 2h 4d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Ann calls
      - Bob raises to 20 all-in
      - Cy calls
      - Dee calls
      - Eve calls
      - Ann calls
      - Ann bets 10
      - refuse: Bob checks
      - Cy calls
      - Dee calls
      - Eve calls
      - Dee bets 20
      - Eve folds
      - Ann calls
      - Cy calls 5 all-in
      - Dee checks
      - Ann checks
      - Dee checks
      - Ann bets 20
      - Dee calls
      # Bob wins 5 x 22, Cy 3 x 15 + 10, and Ann 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 110, Cy: 55, Dee: 128, Eve: 168}}

  - id: folded-between-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo a folded player's chips stay in two of three pots
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Dee, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Eve, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
    steps:
      - Cy brings in
      - Dee completes to 10
      - Eve calls
      - Ann calls
      - Bob calls
      - Cy raises to 20 all-in
      - Dee calls
      - Eve calls
      - Ann calls
      - Bob calls
      - Bob bets 10
      - refuse: Cy checks
      - Dee calls
      - Eve calls
      - Ann calls
      - Eve bets 20
      - Ann folds
      - Bob calls
      - Dee calls 5 all-in
      - Eve checks
      - Bob checks
      - Eve checks
      - Bob bets 20
      - Eve calls
      # Cy wins 5 x 22, Dee 3 x 15 + 10, and Bob 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 168, Bob: 198, Cy: 110, Dee: 55, Eve: 128}}

  - id: folded-between-fixed-limit-razz
    title: In fixed-limit razz a folded player's chips stay in two of three pots
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Bob, stack: 200, cards: 9h 9s Td Qd Js}
        - {name: Cy, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Dee, stack: 22, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Eve, stack: 37, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Dee brings in
      - Eve completes to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee raises to 20 all-in
      - Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Cy bets 10
      - refuse: Dee checks
      - Eve calls
      - Ann calls
      - Bob calls
      - Ann bets 20
      - Bob folds
      - Cy calls
      - Eve calls 5 all-in
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy bets 20
      - Ann calls
      # Dee wins 5 x 22, Eve 3 x 15 + 10, and Cy 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 128, Bob: 168, Cy: 198, Dee: 110, Eve: 55}}

  - id: folded-between-pot-limit-stud
    title: In pot-limit stud a folded player's chips stay in two of three pots
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Dee, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Eve, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
    steps:
      - Cy brings in
      - Dee raises to 10
      - Eve calls
      - Ann calls
      - Bob calls
      - Cy raises to 20 all-in
      - Dee calls
      - Eve calls
      - Ann calls
      - Bob calls
      - Bob bets 10
      - refuse: Cy checks
      - Dee calls
      - Eve calls
      - Ann calls
      - Eve bets 20
      - Ann folds
      - Bob calls
      - Dee calls 5 all-in
      - Eve checks
      - Bob checks
      - Eve checks
      - Bob bets 20
      - Eve calls
      # Cy wins 5 x 22, Dee 3 x 15 + 10, and Bob 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 168, Bob: 198, Cy: 110, Dee: 55, Eve: 128}}

  - id: folded-between-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo a folded player's chips stay in two of three pots
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Bob, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Dee, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Eve, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Dee brings in
      - Eve raises to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee raises to 20 all-in
      - Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Cy bets 10
      - refuse: Dee checks
      - Eve calls
      - Ann calls
      - Bob calls
      - Ann bets 20
      - Bob folds
      - Cy calls
      - Eve calls 5 all-in
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy bets 20
      - Ann calls
      # Dee wins 5 x 22, Eve 3 x 15 + 10, and Cy 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 128, Bob: 168, Cy: 198, Dee: 110, Eve: 55}}

  - id: folded-between-pot-limit-razz
    title: In pot-limit razz a folded player's chips stay in two of three pots
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 37, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Cy, stack: 200, cards: 9h 9s Td Qd Js}
        - {name: Dee, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Eve, stack: 22, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Eve brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Eve raises to 20 all-in
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - Dee bets 10
      - refuse: Eve checks
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy folds
      - Dee calls
      - Ann calls 5 all-in
      - Bob checks
      - Dee checks
      - Bob checks
      - Dee bets 20
      - Bob calls
      # Eve wins 5 x 22, Ann 3 x 15 + 10, and Dee 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 55, Bob: 128, Cy: 168, Dee: 198, Eve: 110}}

  - id: folded-between-no-limit-stud
    title: In no-limit stud a folded player's chips stay in two of three pots
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Bob, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Dee, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Eve, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Dee brings in
      - Eve raises to 10
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee raises to 20 all-in
      - Eve calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Cy bets 10
      - refuse: Dee checks
      - Eve calls
      - Ann calls
      - Bob calls
      - Ann bets 20
      - Bob folds
      - Cy calls
      - Eve calls 5 all-in
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy bets 20
      - Ann calls
      # Dee wins 5 x 22, Eve 3 x 15 + 10, and Cy 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 128, Bob: 168, Cy: 198, Dee: 110, Eve: 55}}

  - id: folded-between-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo a folded player's chips stay in two of three pots
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 37, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: 3d Tc 7h Qs As 9d 4s}
        - {name: Cy, stack: 200, cards: 9h 5d 5c 2h 4d}
        - {name: Dee, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Eve, stack: 22, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Eve brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - Eve raises to 20 all-in
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - Dee bets 10
      - refuse: Eve checks
      - Ann calls
      - Bob calls
      - Cy calls
      - Bob bets 20
      - Cy folds
      - Dee calls
      - Ann calls 5 all-in
      - Bob checks
      - Dee checks
      - Bob checks
      - Dee bets 20
      - Bob calls
      # Eve wins 5 x 22, Ann 3 x 15 + 10, and Dee 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 55, Bob: 128, Cy: 168, Dee: 198, Eve: 110}}

  - id: folded-between-no-limit-razz
    title: In no-limit razz a folded player's chips stay in two of three pots
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 22, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 37, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Kd Qs 6h 5c 7d 8c 6c}
        - {name: Dee, stack: 200, cards: 9h 9s Td Qd Js}
        - {name: Eve, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Dee calls
      - Eve calls
      - Ann raises to 20 all-in
      - Bob calls
      - Cy calls
      - Dee calls
      - Eve calls
      - Eve bets 10
      - refuse: Ann checks
      - Bob calls
      - Cy calls
      - Dee calls
      - Cy bets 20
      - Dee folds
      - Eve calls
      - Bob calls 5 all-in
      - Cy checks
      - Eve checks
      - Cy checks
      - Eve bets 20
      - Cy calls
      # Ann wins 5 x 22, Bob 3 x 15 + 10, and Eve 2 x 35.
      - expect: {to_act: null, stacks: {Ann: 110, Bob: 55, Cy: 128, Dee: 168, Eve: 198}}

  - id: two-side-pots-without-a-low-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo neither of two side pots is halved for the main pot's low
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 5, cards: As 2h 3c 4d 7s Jc 9c}
        - {name: Bob, stack: 8, cards: Ks Kh Kd Tc 9d 5d 2s}
        - {name: Cy, stack: 11, cards: Qs Qh Qd 9h 8c 5c 3s}
        - {name: Dee, stack: 11, cards: Js Jd Ts 9s 6h 6c 4s}
    steps:
      - Ann brings in
      - Bob calls
      - Cy completes to 10 all-in
      - Dee calls all-in
      - Ann calls 1 all-in
      - Bob calls 4 all-in
      # Ann's 7-4 low and Bob's three kings halve 4 x 5. Bob wins 3 x 3, and Cy's three queens 2 x 3.
      - expect: {to_act: null, stacks: {Ann: 10, Bob: 19, Cy: 6, Dee: 0}}

  - id: two-side-pots-without-a-low-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo neither of two side pots is halved for the main pot's low
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 1
      bring_in: 3
      players:
        - {name: Ann, stack: 5, cards: As 2h 3c 4d 7s Jc 9c}
        - {name: Bob, stack: 8, cards: Ks Kh Kd Tc 9d 5d 2s}
        - {name: Cy, stack: 11, cards: Qs Qh Qd 9h 8c 5c 3s}
        - {name: Dee, stack: 11, cards: Js Jd Ts 9s 6h 6c 4s}
    steps:
      - Ann brings in
      - Bob calls
      - Cy raises to 10 all-in
      - Dee calls all-in
      - Ann calls 1 all-in
      - Bob calls 4 all-in
      # Ann's 7-4 low and Bob's three kings halve 4 x 5. Bob wins 3 x 3, and Cy's three queens 2 x 3.
      - expect: {to_act: null, stacks: {Ann: 10, Bob: 19, Cy: 6, Dee: 0}}

  - id: two-side-pots-without-a-low-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo neither of two side pots is halved for the main pot's low
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 1
      bring_in: 3
      players:
        - {name: Ann, stack: 5, cards: As 2h 3c 4d 7s Jc 9c}
        - {name: Bob, stack: 8, cards: Ks Kh Kd Tc 9d 5d 2s}
        - {name: Cy, stack: 11, cards: Qs Qh Qd 9h 8c 5c 3s}
        - {name: Dee, stack: 11, cards: Js Jd Ts 9s 6h 6c 4s}
    steps:
      - Ann brings in
      - Bob calls
      - Cy raises to 10 all-in
      - Dee calls all-in
      - Ann calls 1 all-in
      - Bob calls 4 all-in
      # Ann's 7-4 low and Bob's three kings halve 4 x 5. Bob wins 3 x 3, and Cy's three queens 2 x 3.
      - expect: {to_act: null, stacks: {Ann: 10, Bob: 19, Cy: 6, Dee: 0}}

  - id: own-winners-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo a side pot has its own high and its own low
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 9, cards: 7h 2h 9h Jc 5h 4h 3c}
        - {name: Bob, stack: 12, cards: 8d 6d Kd Ah 2s 3h Kc}
        - {name: Cy, stack: 12, cards: 2d 4d 7s 5s 3d Qc Jd}
        - {name: Dee, stack: 200, cards: 8s 8c 2c}
    steps:
      - Dee brings in
      - Ann calls
      - Bob raises to 10 all-in
      - Cy calls all-in
      - Dee folds
      - Ann calls 4 all-in
      # Of 3 x 9 + 5, Ann's flush wins 16 and two 7-5 lows 8 each. Cy's low and Bob's kings halve 2 x 3.
      - expect: {to_act: null, stacks: {Ann: 24, Bob: 3, Cy: 11, Dee: 195}}

  - id: own-winners-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo a side pot has its own high and its own low
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c}
        - {name: Bob, stack: 9, cards: 7h 2h 9h Jc 5h 4h 3c}
        - {name: Cy, stack: 12, cards: 8d 6d Kd Ah 2s 3h Kc}
        - {name: Dee, stack: 12, cards: 2d 4d 7s 5s 3d Qc Jd}
    steps:
      - Ann brings in
      - Bob calls
      - Cy raises to 10 all-in
      - Dee calls all-in
      - Ann folds
      - Bob calls 4 all-in
      # Of 3 x 9 + 5, Bob's flush wins 16 and two 7-5 lows 8 each. Dee's low and Cy's kings halve 2 x 3.
      - expect: {to_act: null, stacks: {Ann: 195, Bob: 24, Cy: 3, Dee: 11}}
