# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In pot limit the antes and the bring-in count toward a raise
level: must
statement: >
  In pot-limit stud the first raise is to at least twice the bring-in. The largest raise adds the
  pot after the call, with every ante in it.
sources:
  - {book: barge-2026, at: "Pot Limit"}
scenarios:
  - id: published-first-raise
    title: With eight antes of 100, a bring-in of 150 is raised to between 300 and 1,250
    sources:
      - book: barge-2026
        at: "Pot Limit"
        note: Its example is of London lowball, played here as razz. The betting is the same.
    table:
      game: razz
      betting: pot-limit
      ante: 100
      bring_in: 150
      players:
        - {name: Ann, stack: 10000, cards: Ac 3s Kd}
        - {name: Bob, stack: 10000, cards: Qs Kc 9c}
        - {name: Cy, stack: 10000, cards: Qc 3h 4h}
        - {name: Dee, stack: 10000, cards: 6h 5h 7s}
        - {name: Eve, stack: 10000, cards: 4c Jd 2d}
        - {name: Fay, stack: 10000, cards: Kh 7h Jh}
        - {name: Gus, stack: 10000, cards: 4d Jc 5c}
        - {name: Hal, stack: 10000, cards: Td 6s 8d}
    steps:
      - Ann brings in
      # 150 + (800 + 150 + 150) = 1,250
      - expect: {to_act: Bob, call: 150, raise_to: [300, 1250]}

  - id: published-re-raise
    title: With eight antes of 100, a raise to 650 is re-raised to 2,900 at most
    sources:
      - book: barge-2026
        at: "Pot Limit"
        note: Its example is of London lowball, played here as razz. The betting is the same.
    table:
      game: razz
      betting: pot-limit
      ante: 100
      bring_in: 150
      players:
        - {name: Ann, stack: 10000, cards: Qh 3h Kd}
        - {name: Bob, stack: 10000, cards: 3d 6h 9c}
        - {name: Cy, stack: 10000, cards: 9h Ah 4h}
        - {name: Dee, stack: 10000, cards: 6s Th 7s}
        - {name: Eve, stack: 10000, cards: Tc Kc 2d}
        - {name: Fay, stack: 10000, cards: Ad Ts Jh}
        - {name: Gus, stack: 10000, cards: Jc 2s 5c}
        - {name: Hal, stack: 10000, cards: 5d 9s 8d}
    steps:
      - Ann brings in
      - Bob raises to 650
      # 650 + (800 + 150 + 650 + 650) = 2,900
      - refuse: Cy raises to 2901
      - Cy raises to 2900

  - id: three-players
    title: With three antes of 2, a bring-in of 5 is raised to 21 at most
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 3h 7h Kh}
        - {name: Bob, stack: 200, cards: Th As 2c}
        - {name: Cy, stack: 200, cards: 5s 9s 6d}
    steps:
      - Bob brings in
      # 5 + (6 + 5 + 5) = 21
      - expect: {to_act: Cy, raise_to: [10, 21]}

  - id: after-a-call
    title: A call of the bring-in adds to the count
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 6c Ad Kh}
        - {name: Bob, stack: 200, cards: 8s 5h 2c}
        - {name: Cy, stack: 200, cards: 5s Ks 6d}
    steps:
      - Bob brings in
      - Cy calls
      # 5 + (6 + 5 + 5 + 5) = 26
      - expect: {to_act: Ann, raise_to: [10, 26]}

  - id: after-a-fold
    title: A folded player's ante stays in the count
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 8c Ac Kh}
        - {name: Bob, stack: 200, cards: 7c Th 2c}
        - {name: Cy, stack: 200, cards: 2s 8d 6d}
    steps:
      - Bob brings in
      - Cy folds
      - expect: {to_act: Ann, raise_to: [10, 21]}

  - id: own-bring-in
    title: The bring-in's own chips are counted once
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 3h 6h Kh}
        - {name: Bob, stack: 200, cards: Td 3d 2c}
        - {name: Cy, stack: 200, cards: Qc 8c 6d}
    steps:
      - Bob brings in
      - Cy raises to 21
      - Ann folds
      # 21 + (6 + 5 + 21 + 16) = 69
      - refuse: Bob raises to 70
      - Bob raises to 69

  - id: millions
    title: A count of millions is exact to the chip
    table:
      game: stud
      betting: pot-limit
      ante: 17000002
      bring_in: 17000003
      players:
        - {name: Ann, stack: 412345680, cards: 7c 5s Kh}
        - {name: Bob, stack: 412345680, cards: 9d 8c 2c}
        - {name: Cy, stack: 412345680, cards: 5c Kc 6d}
    steps:
      - Bob brings in
      # 3 x 17,000,002 + 3 x 17,000,003 = 102,000,015
      - expect: {to_act: Cy, raise_to: [34000006, 102000015]}
