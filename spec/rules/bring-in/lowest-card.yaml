# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The lowest up card brings it in
level: must
statement: >
  In stud and stud hi-lo, the player whose up card is lowest in rank opens third street, from
  whichever seat. Down cards play no part.
sources:
  - {book: wsop-cash-2026, at: "219"}
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: roberts, at: "Section 8, Seven-Card Stud"}
  - {book: barge-2026, at: "Seven Card Stud"}
scenarios:
  - id: deuce
    title: A deuce brings it in against a nine and a king
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Ah 9h}
        - {name: Bob, stack: 200, cards: 8c Qh 2d}
        - {name: Cy, stack: 200, cards: 4s Ts Kc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: first-seat
    title: The low card brings it in from the first of eight seats
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h 3h 2s}
        - {name: Bob, stack: 200, cards: 4s Td 3c}
        - {name: Cy, stack: 200, cards: 6c 9h 9d}
        - {name: Dee, stack: 200, cards: Kd 7s Kh}
        - {name: Eve, stack: 200, cards: 2c 8c 7c}
        - {name: Fay, stack: 200, cards: 9s Ad Jd}
        - {name: Gus, stack: 200, cards: Js 7d 5h}
        - {name: Hal, stack: 200, cards: 4d Ks Qs}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {stacks: {Ann: 196}}

  - id: second-seat
    title: The low card brings it in from the second of eight seats
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c As Td}
        - {name: Bob, stack: 200, cards: Qs 5d 3s}
        - {name: Cy, stack: 200, cards: Jc 7d 8h}
        - {name: Dee, stack: 200, cards: 3d 7s 4c}
        - {name: Eve, stack: 200, cards: 2s Th Qd}
        - {name: Fay, stack: 200, cards: 3h 8c 6h}
        - {name: Gus, stack: 200, cards: Jh 4h Kc}
        - {name: Hal, stack: 200, cards: 7c 3c 9s}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: third-seat
    title: The low card brings it in from the third of eight seats
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8s Ts 5c}
        - {name: Bob, stack: 200, cards: 7s Ac Jh}
        - {name: Cy, stack: 200, cards: Kh 2c 4s}
        - {name: Dee, stack: 200, cards: 3h 2s 9d}
        - {name: Eve, stack: 200, cards: 6c 3s Kd}
        - {name: Fay, stack: 200, cards: 7c 8c 7h}
        - {name: Gus, stack: 200, cards: Ad Th Tc}
        - {name: Hal, stack: 200, cards: 6h Kc 6d}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: fourth-seat
    title: The low card brings it in from the fourth of eight seats
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d As Qh}
        - {name: Bob, stack: 200, cards: 9d 8h 8d}
        - {name: Cy, stack: 200, cards: Td Ah Tc}
        - {name: Dee, stack: 200, cards: Qc 6h 5s}
        - {name: Eve, stack: 200, cards: 2h Kc 9h}
        - {name: Fay, stack: 200, cards: 2s Ac 6c}
        - {name: Gus, stack: 200, cards: Qd Qs Kd}
        - {name: Hal, stack: 200, cards: 2c 5d Js}
    steps:
      - expect: {to_act: Dee}
      - Dee brings in
      - expect: {stacks: {Dee: 196}}

  - id: fifth-seat
    title: The low card brings it in from the fifth of eight seats
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c Jh 9d}
        - {name: Bob, stack: 200, cards: 9c 3d 7c}
        - {name: Cy, stack: 200, cards: 7s Ad Kh}
        - {name: Dee, stack: 200, cards: As 4h Td}
        - {name: Eve, stack: 200, cards: 2c Th 6s}
        - {name: Fay, stack: 200, cards: Kd 9h Qc}
        - {name: Gus, stack: 200, cards: 5c 8c 8h}
        - {name: Hal, stack: 200, cards: 7h 4c Jd}
    steps:
      - expect: {to_act: Eve}
      - Eve brings in
      - expect: {stacks: {Eve: 196}}

  - id: sixth-seat
    title: The low card brings it in from the sixth of eight seats
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts Qc Jc}
        - {name: Bob, stack: 200, cards: Qs 6h Qd}
        - {name: Cy, stack: 200, cards: 3d As 8c}
        - {name: Dee, stack: 200, cards: Ac 5h Kh}
        - {name: Eve, stack: 200, cards: 8d 2c 9d}
        - {name: Fay, stack: 200, cards: 3c 3h 7s}
        - {name: Gus, stack: 200, cards: Kc Kd Th}
        - {name: Hal, stack: 200, cards: 3s 6d 9s}
    steps:
      - expect: {to_act: Fay}
      - Fay brings in
      - expect: {stacks: {Fay: 196}}

  - id: seventh-seat
    title: The low card brings it in from the seventh of eight seats
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h 4c Kd}
        - {name: Bob, stack: 200, cards: 5h 9s Th}
        - {name: Cy, stack: 200, cards: Td 5s Qc}
        - {name: Dee, stack: 200, cards: Ks Qd 9c}
        - {name: Eve, stack: 200, cards: 2h 5d Jd}
        - {name: Fay, stack: 200, cards: 6h Js Kh}
        - {name: Gus, stack: 200, cards: As Jh 8s}
        - {name: Hal, stack: 200, cards: 7c 3c Ts}
    steps:
      - expect: {to_act: Gus}
      - Gus brings in
      - expect: {stacks: {Gus: 196}}

  - id: eighth-seat
    title: The low card brings it in from the eighth of eight seats
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc 2s Qh}
        - {name: Bob, stack: 200, cards: 8s 4h Jd}
        - {name: Cy, stack: 200, cards: 5c 8d Kc}
        - {name: Dee, stack: 200, cards: 7d 2d Jh}
        - {name: Eve, stack: 200, cards: 6h 7s Tc}
        - {name: Fay, stack: 200, cards: 4c Ac Qd}
        - {name: Gus, stack: 200, cards: Qs 2h Ks}
        - {name: Hal, stack: 200, cards: 8c 7c 9s}
    steps:
      - expect: {to_act: Hal}
      - Hal brings in
      - expect: {stacks: {Hal: 196}}

  - id: ten-below-jack
    title: A ten is lower than a jack
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 5c Jc}
        - {name: Bob, stack: 200, cards: 2s 2c Qd}
        - {name: Cy, stack: 200, cards: 3s Tc Ts}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: jack-below-queen
    title: A jack is lower than a queen
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4s Th Qc}
        - {name: Bob, stack: 200, cards: Qs 7d Js}
        - {name: Cy, stack: 200, cards: Kc Ks Kd}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: queen-below-king
    title: A queen is lower than a king
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc 4c Kc}
        - {name: Bob, stack: 200, cards: Ts 4d Kd}
        - {name: Cy, stack: 200, cards: 8c 7c Qs}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: down-cards
    title: Lower cards in the hole do not bring it in
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c 3c 9h}
        - {name: Bob, stack: 200, cards: Ks Kd 8d}
        - {name: Cy, stack: 200, cards: 4d 2d Tc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: later-cards
    title: Cards still to come do not bring it in
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4c Ad 9h 2c 3d 4s 5c}
        - {name: Bob, stack: 200, cards: Ts 5s Jd 2d 2h 3c 3h}
        - {name: Cy, stack: 200, cards: 5d 9s 7s Kd Qc Kh Qs}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: no-limit
    title: The low card brings it in at no limit
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Ah 3s 9h}
        - {name: Bob, stack: 200, cards: Tc As Kc}
        - {name: Cy, stack: 200, cards: 4s Ad 4d}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 193}}

  - id: pot-limit
    title: The low card brings it in at pot limit
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 7h 8c 9h}
        - {name: Bob, stack: 200, cards: Ah Kd 4d}
        - {name: Cy, stack: 200, cards: As 2s Kc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 193}}
