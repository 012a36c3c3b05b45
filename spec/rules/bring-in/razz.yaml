# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In razz the highest up card brings it in
level: must
statement: >
  The ace is low in razz, so the king is the highest card. Between equal ranks the highest suit
  brings it in: spades, and then hearts, diamonds and clubs.
sources:
  - {book: wsop-cash-2026, at: "Section IX, Razz"}
  - {book: wsop-cash-2026, at: "239"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Razz"}
  - {book: barge-2026, at: "Razz"}
scenarios:
  - id: king
    title: A king brings it in against a nine and a deuce
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th 5c 9h}
        - {name: Bob, stack: 200, cards: 7s Ac Kd}
        - {name: Cy, stack: 200, cards: 9d Qs 2c}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: four-kings
    title: Of four kings, the spade brings it in
    sources:
      - book: barge-2026
        at: "Razz"
        note: Its order of the kings.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 2c Kc}
        - {name: Bob, stack: 200, cards: Ac Ad Kh}
        - {name: Cy, stack: 200, cards: 2d 7d Ks}
        - {name: Dee, stack: 200, cards: Jh Th Kd}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: three-kings
    title: Without the spade, the king of hearts brings it in
    sources:
      - book: barge-2026
        at: "Razz"
        note: Its order of the kings.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6h Jc Kd}
        - {name: Bob, stack: 200, cards: Qh 4d Kh}
        - {name: Cy, stack: 200, cards: 3c 7s Kc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: two-kings
    title: The king of diamonds is higher than the king of clubs
    sources:
      - book: barge-2026
        at: "Razz"
        note: Its order of the kings.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c 5c Kc}
        - {name: Bob, stack: 200, cards: Ac 4s 9s}
        - {name: Cy, stack: 200, cards: Kh 2d Kd}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: spade-first
    title: A spade in an earlier seat is higher than a heart
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc 5d 8s}
        - {name: Bob, stack: 200, cards: 9s 9c 8h}
        - {name: Cy, stack: 200, cards: Tc 7h 3c}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {stacks: {Ann: 196}}

  - id: diamond-first
    title: A diamond in an earlier seat is higher than a club
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c Js 4s}
        - {name: Bob, stack: 200, cards: 4d 8h Td}
        - {name: Cy, stack: 200, cards: Ts 4c Tc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: rank-first
    title: The king of clubs is higher than the queen of spades
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c Kh Qs}
        - {name: Bob, stack: 200, cards: Ac 5h Qh}
        - {name: Cy, stack: 200, cards: 2d Ad Kc}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: queen-above-jack
    title: A queen is higher than a jack and a ten
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c Ad Ts}
        - {name: Bob, stack: 200, cards: 4s 7s Qc}
        - {name: Cy, stack: 200, cards: 6s Jc Js}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: jack-above-ten
    title: A jack is higher than a ten
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 8s Jc}
        - {name: Bob, stack: 200, cards: Qc 6s Ts}
        - {name: Cy, stack: 200, cards: Qs 2h 9s}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {stacks: {Ann: 196}}

  - id: ten-above-nine
    title: A ten is higher than a nine
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th 4c 9s}
        - {name: Bob, stack: 200, cards: 2d Ks 2h}
        - {name: Cy, stack: 200, cards: 4h 3d Tc}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: ace-below-king
    title: A king brings it in against an ace
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kh Qc As}
        - {name: Bob, stack: 200, cards: 9h 6h Kc}
        - {name: Cy, stack: 200, cards: 9d Jc 7d}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: ace-below-deuce
    title: A deuce brings it in against two aces
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h Jd As}
        - {name: Bob, stack: 200, cards: 6h 7d Ah}
        - {name: Cy, stack: 200, cards: 8c 9d 2c}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 196}}

  - id: only-aces
    title: When only aces show, the highest suit brings it in
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c 4c Ac}
        - {name: Bob, stack: 200, cards: Kc 9d Ah}
        - {name: Cy, stack: 200, cards: 3s 2s Ad}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: down-cards
    title: Higher cards in the hole do not bring it in
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Kh 4d}
        - {name: Bob, stack: 200, cards: Ac 2c 7h}
        - {name: Cy, stack: 200, cards: Qs Qh 5c}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {stacks: {Bob: 196}}

  - id: eighth-seat
    title: The high card brings it in from the last of eight seats
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h 4h 5d}
        - {name: Bob, stack: 200, cards: 3s Tc 9c}
        - {name: Cy, stack: 200, cards: Qh Ad As}
        - {name: Dee, stack: 200, cards: 2c Ah 7s}
        - {name: Eve, stack: 200, cards: Kc 6s 2d}
        - {name: Fay, stack: 200, cards: 8d 7d Th}
        - {name: Gus, stack: 200, cards: Ac 8c 5c}
        - {name: Hal, stack: 200, cards: Jh Td Jd}
    steps:
      - expect: {to_act: Hal}
      - Hal brings in
      - expect: {stacks: {Hal: 196}}

  - id: no-limit
    title: The high card brings it in at no limit
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 4h Jc 3h}
        - {name: Bob, stack: 200, cards: Kd Kc Ac}
        - {name: Cy, stack: 200, cards: 2c Ah Qd}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - expect: {stacks: {Cy: 193}}
