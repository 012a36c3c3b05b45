# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A bring-in that is only called gets no option
level: should
statement: >
  The bring-in has had a turn, with the choice of a full bet. If the others only call or fold, third
  street ends, and that player may not raise as a big blind could. No book says so outright.
sources:
  - book: wsop-cash-2026
    at: "220"
    note: It gives the choice of a full bet at the first turn.
  - book: wsop-cash-2026
    at: "156"
    note: It gives the option to raise to blinds alone.
  - {book: wsop-cash-2026, at: "159"}
scenarios:
  - id: stud
    title: In stud fourth street follows the last call of the bring-in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d Qh Kh Qd}
        - {name: Bob, stack: 200, cards: Tc Kd 2c 8d}
        - {name: Cy, stack: 200, cards: 2h 3s 6d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann calls
      - expect: {to_act: Ann, street: fourth, stacks: {Ann: 196, Bob: 196, Cy: 196}}

  - id: hi-lo
    title: In stud hi-lo fourth street follows the last call of the bring-in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 8s Kh Qd}
        - {name: Bob, stack: 200, cards: 3s 8h 2c 8d}
        - {name: Cy, stack: 200, cards: 7h Kc 6d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann calls
      - expect: {to_act: Ann, street: fourth, stacks: {Ann: 196, Bob: 196, Cy: 196}}

  - id: razz
    title: In razz fourth street follows the last call of the bring-in
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 3c 2h 4d}
        - {name: Bob, stack: 200, cards: Qh 6c Kc 8d}
        - {name: Cy, stack: 200, cards: Ts Ac 9d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann calls
      - expect: {to_act: Ann, street: fourth, stacks: {Ann: 196, Bob: 196, Cy: 196}}

  - id: last-player-folds
    title: Fourth street follows a call and a fold
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js Qh Kh Qd}
        - {name: Bob, stack: 200, cards: Kd 4d 2c 8d}
        - {name: Cy, stack: 200, cards: Ks 7s 6d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann folds
      - expect: {to_act: Cy, street: fourth}

  - id: heads-up
    title: Heads-up a call of the bring-in ends third street
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h 4c 2h 4d}
        - {name: Bob, stack: 200, cards: 7s Jd Kc 8d}
    steps:
      - Bob brings in
      - Ann calls
      - expect: {to_act: Ann, street: fourth}

  - id: in-anothers-place
    title: A bring-in made in another's place gets no option either
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ad 4s Kh Qd}
        - {name: Bob, stack: 1, cards: 9c 2h 2c 8d}
        - {name: Cy, stack: 200, cards: 7h 7c 6d Jc}
    steps:
      - Cy brings in
      - Ann calls
      - expect: {to_act: Ann, street: fourth}

  - id: small-bet-follows
    title: After a called bring-in, the bet on fourth street is a whole small bet
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jh 3d Kh Qd}
        - {name: Bob, stack: 200, cards: 2h Ks 2c 8d}
        - {name: Cy, stack: 200, cards: 4c Ts 6d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann calls
      - expect: {to_act: Ann, call: 0, raise_to: [10, 10]}

  - id: no-limit
    title: In no limit too a called bring-in ends third street
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 5h 6s Kh Qd}
        - {name: Bob, stack: 200, cards: 9c 8c 2c 8d}
        - {name: Cy, stack: 200, cards: 7h 2h 6d Jc}
    steps:
      - Bob brings in
      - Cy calls
      - Ann calls
      - expect: {to_act: Ann, street: fourth}
