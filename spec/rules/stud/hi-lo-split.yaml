# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The best high and the best low share a stud hi-lo pot
level: must
statement: >
  In stud hi-lo the best high hand takes half of the pot, and the best qualifying low the other
  half. One player may win both. Each side pot is split among its own players.
sources:
  - {book: wsop-cash-2026, at: "Section IX, Seven-Card Stud/8"}
  - {book: wsop-cash-2026, at: "153"}
  - {book: barge-2026, at: Stud High/Low Eight-or-Better}
scenarios:
  - id: played-out
    title: The high and the low each take half
    # Each puts in 32, and the pot is 96.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 200, cards: 8s 7d 5c 3d 2s Th Qc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 216, Bob: 216, Cy: 168}}

  - id: low-in-the-last-seat
    title: The low takes half from the last seat
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Bob, stack: 12, cards: 8s 7d 5c 3d 2s Th Qc}
        - {name: Cy, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - Cy calls all-in
      - expect: {to_act: null, stacks: {Ann: 18, Bob: 0, Cy: 18}}

  - id: scoop
    title: One hand takes both halves
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8s 7d 5c 3d 2s Th Qc}
        - {name: Bob, stack: 11, cards: 6h 5h 4h 3c 2c Kh Jd}
        - {name: Cy, stack: 11, cards: Ks Kd Kc 9h Ad Js Qs}
    steps:
      - Bob brings in
      - Cy completes to 10 all-in
      - Ann calls all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 33, Cy: 0}}

  - id: high-with-a-worse-low
    title: The high's own low does not share with a better one
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8h 7c 6h 5s 4h Kd Kc}
        - {name: Bob, stack: 11, cards: 7s 6d 4c 3h Ad Tc Jh}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, stacks: {Ann: 11, Bob: 11}}

  - id: folded-low
    title: A folded low leaves the whole pot to the high
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Bob, stack: 200, cards: 7s 6d 4c 3h Ad}
        - {name: Cy, stack: 200, cards: Ts Td 8c 2d 5s Qh Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob folds
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - expect: {to_act: null, stacks: {Ann: 242, Bob: 189, Cy: 169}}

  - id: last-hand-needs-no-low
    title: The last hand left takes it all
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9d Qh Kc 9h}
        - {name: Bob, stack: 200, cards: 5s 2d 4c 3h}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob bets 10
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 189, Bob: 211}}

  - id: side-pot-has-no-low
    title: The only low is all-in, and the side pot goes whole to the high
    # The main pot is 36, and the side pot 40.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 200, cards: Ts Td 8c 2d 5s Qh Jc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls all-in
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob bets 20
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 18, Bob: 226, Cy: 168}}

  - id: side-pot-has-its-own-low
    title: The second-best low takes half of the side pot
    # The main pot is 36, and the side pot 40.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: 7s 6d 4c 3h Ad Tc Jh}
        - {name: Bob, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Cy, stack: 200, cards: 8s 7d 5c 3d 2s Th Qc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls all-in
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob bets 20
      - Cy calls
      - expect: {to_act: null, stacks: {Ann: 18, Bob: 206, Cy: 188}}
