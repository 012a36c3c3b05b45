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
