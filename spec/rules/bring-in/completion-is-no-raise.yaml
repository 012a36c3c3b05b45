# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Completing the bring-in uses up no raise
level: must
statement: >
  A completion is the first bet of third street, and so is a full bet made in place of the bring-in.
  All the raises that the house allows may follow it, and no more.
sources:
  - {book: wsop-cash-2026, at: "130"}
  - {book: wsop-cash-2026, at: "223"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Games"}
  - {book: wsop-tournament-2026, at: "Glossary, Completion"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
scenarios:
  - id: published-four-raises
    title: At 15/30, four raises follow a completion and cap it at 75
    when: {limit_raises: 4}
    sources:
      - book: wsop-cash-2026
        at: "223"
        note: Its example. The ante is added.
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 5
      limits: [15, 30]
      players:
        - {name: Ann, stack: 200, cards: 6s 8d Kh}
        - {name: Bob, stack: 200, cards: 8s 7s 2c}
        - {name: Cy, stack: 200, cards: 3h Ah 6d}
    steps:
      - Bob brings in
      - Cy completes to 15
      - Ann raises to 30
      - Bob raises to 45
      - Cy raises to 60
      - Ann raises to 75
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 90

  - id: published-three-raises
    title: At 15/30, three raises follow a completion and cap it at 60
    when: {limit_raises: 3}
    sources:
      - book: roberts
        at: "Section 8, Seven-Card Stud"
        note: Its example. The ante is added.
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 5
      limits: [15, 30]
      players:
        - {name: Ann, stack: 200, cards: Ac 2d Kh}
        - {name: Bob, stack: 200, cards: 4c Ah 2c}
        - {name: Cy, stack: 200, cards: 7h 5s 6d}
    steps:
      - Bob brings in
      - Cy completes to 15
      - Ann raises to 30
      - Bob raises to 45
      - Cy raises to 60
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 75

  - id: published-tournament
    title: Four raises follow a completion from 100 to 400
    when: {limit_raises: 4}
    sources:
      - book: wsop-tournament-2026
        at: "Section IX, Seven Card Games"
        note: Its example. The ante is added.
    table:
      game: stud
      betting: fixed-limit
      ante: 100
      bring_in: 100
      limits: [400, 800]
      players:
        - {name: Ann, stack: 10000, cards: 8s Ts Kh}
        - {name: Bob, stack: 10000, cards: 3d Qh 2c}
        - {name: Cy, stack: 10000, cards: Qs 3s 6d}
    steps:
      - Bob brings in
      - Cy completes to 400
      - Ann raises to 800
      - Bob raises to 1200
      - Cy raises to 1600
      - Ann raises to 2000
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 2400

  - id: full-bet-four-raises
    title: Four raises follow an opening full bet
    when: {limit_raises: 4}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc Qd 2h}
        - {name: Bob, stack: 200, cards: Js Jd Kc}
        - {name: Cy, stack: 200, cards: 8d 6c 9d}
    steps:
      - Bob completes to 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy raises to 50
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 60

  - id: after-a-call-four-raises
    title: Four raises follow a completion made after a call
    when: {limit_raises: 4}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d Ts Kh}
        - {name: Bob, stack: 200, cards: As 4d 2c}
        - {name: Cy, stack: 200, cards: Jc 3c 6d}
    steps:
      - Bob brings in
      - Cy calls
      - Ann completes to 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 60

  - id: short-bring-in-four-raises
    title: Four raises follow the completion of a short bring-in
    when: {limit_raises: 4}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Jd Kh}
        - {name: Bob, stack: 3, cards: 8d Js 2c}
        - {name: Cy, stack: 200, cards: 4s 9c 6d}
        - {name: Dee, stack: 200, cards: 5s Ks 7h}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Dee raises to 20
      - Ann raises to 30
      - Cy raises to 40
      - Dee raises to 50
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 60

  - id: full-bet-three-raises
    title: Three raises follow an opening full bet
    when: {limit_raises: 3}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As 5s Kh}
        - {name: Bob, stack: 200, cards: Ts 3s 2c}
        - {name: Cy, stack: 200, cards: 4s 6s 6d}
    steps:
      - Bob completes to 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 50

  - id: after-a-call-three-raises
    title: Three raises follow a completion made after a call
    when: {limit_raises: 3}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah Th 2h}
        - {name: Bob, stack: 200, cards: Kd 7d Kc}
        - {name: Cy, stack: 200, cards: 3s Qc 9d}
    steps:
      - Bob brings in
      - Cy calls
      - Ann completes to 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 50

  - id: short-bring-in-three-raises
    title: Three raises follow the completion of a short bring-in
    when: {limit_raises: 3}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 8h Kh}
        - {name: Bob, stack: 3, cards: Js 4c 2c}
        - {name: Cy, stack: 200, cards: 4d 9d 6d}
        - {name: Dee, stack: 200, cards: As Ts 7h}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Dee raises to 20
      - Ann raises to 30
      - Cy raises to 40
      - expect: {to_act: Dee, raise_to: null}
      - refuse: Dee raises to 50
