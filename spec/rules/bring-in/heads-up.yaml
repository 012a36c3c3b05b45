# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: With two players the up cards still decide who brings it in
level: must
statement: >
  Stud has no button and no blinds, so nothing changes heads-up. Both players ante, the usual card
  brings it in from either seat, and the other player acts next.
sources:
  - book: wsop-cash-2026
    at: "219"
    note: It makes no exception for two players.
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: barge-2026, at: "Seven Card Stud"}
  - {book: barge-2026, at: "Razz"}
scenarios:
  - id: stud-first-seat
    title: In stud the low card brings it in from the first seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 2c 4d}
        - {name: Bob, stack: 200, cards: 5h 5c Jc}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {to_act: Bob, stacks: {Ann: 196, Bob: 199}}

  - id: stud-second-seat
    title: In stud the low card brings it in from the second seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6d 7s Jc}
        - {name: Bob, stack: 200, cards: 5c Qc 4d}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {to_act: Ann, stacks: {Ann: 199, Bob: 196}}

  - id: razz-first-seat
    title: In razz the high card brings it in from the first seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h Tc Jc}
        - {name: Bob, stack: 200, cards: Qc 2s 4d}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - expect: {to_act: Bob, stacks: {Ann: 196, Bob: 199}}

  - id: razz-second-seat
    title: In razz the high card brings it in from the second seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h 3h 4d}
        - {name: Bob, stack: 200, cards: 7d 3d Jc}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - expect: {to_act: Ann, stacks: {Ann: 199, Bob: 196}}

  - id: forced
    title: Heads-up the bring-in may neither fold nor check
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h 5d Kh}
        - {name: Bob, stack: 200, cards: Js 4s 2c}
    steps:
      - refuse: Bob folds
      - refuse: Bob checks
      - Bob brings in

  - id: completion
    title: Heads-up the bring-in is completed, and may then raise
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h Jd Kh}
        - {name: Bob, stack: 200, cards: Kd Jh 2c}
    steps:
      - Bob brings in
      - expect: {call: 3, raise_to: [10, 10]}
      - Ann completes to 10
      - expect: {to_act: Bob, call: 7, raise_to: [20, 20]}

  - id: fold
    title: Heads-up a fold gives the bring-in one ante
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 7d Kh}
        - {name: Bob, stack: 200, cards: Qh Ad 2c}
    steps:
      - Bob brings in
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 201}}

  - id: both-all-in
    title: Heads-up an all-in bring-in is called all-in, and the cards are dealt out
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 4, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 4, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Bob brings in all-in
      - Ann calls 3 all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 8}}
