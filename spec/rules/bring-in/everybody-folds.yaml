# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The bring-in wins the antes if everybody folds
level: must
statement: >
  When all the others fold on third street, the hand ends there. The last player wins the antes and
  any chips that the others put in, and loses none of the bet.
sources:
  - {book: wsop-tournament-2026, at: "72"}
  - {book: wsop-tournament-2026, at: "108"}
  - {book: wsop-tournament-2026, at: "Glossary, Pot"}
scenarios:
  - id: to-the-bring-in
    title: Two folds give the bring-in two antes
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6s Td Kh}
        - {name: Bob, stack: 200, cards: 4d 4s 2c}
        - {name: Cy, stack: 200, cards: Ad 2d 6d}
    steps:
      - Bob brings in
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 202, Cy: 199}}

  - id: full-table
    title: Seven folds give the bring-in seven antes
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs 9s Kd}
        - {name: Bob, stack: 200, cards: 2s 9d 9c}
        - {name: Cy, stack: 200, cards: 3s Qc 4h}
        - {name: Dee, stack: 200, cards: Jd Kh 7s}
        - {name: Eve, stack: 200, cards: 6s 3h 2d}
        - {name: Fay, stack: 200, cards: Ad 2c Jh}
        - {name: Gus, stack: 200, cards: Ks Ts 5c}
        - {name: Hal, stack: 200, cards: 5d 7c 8d}
    steps:
      - Ann brings in
      - Bob folds
      - Cy folds
      - Dee folds
      - Eve folds
      - Fay folds
      - Gus folds
      - Hal folds
      - expect: {to_act: null, stacks: {Ann: 207, Bob: 199, Hal: 199}}

  - id: to-a-full-bet
    title: Two folds give an opening full bet two antes
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Js Kh}
        - {name: Bob, stack: 200, cards: Jh 5h 2c}
        - {name: Cy, stack: 200, cards: 3h 8c 6d}
    steps:
      - Bob completes to 10
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 202, Cy: 199}}

  - id: to-a-completion
    title: A bring-in that folds to a completion is lost
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6h 4d 2h}
        - {name: Bob, stack: 200, cards: 2d 7s Kc}
        - {name: Cy, stack: 200, cards: 9h Qh 9d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann folds
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 196, Cy: 205}}

  - id: to-a-short-bring-in
    title: Two folds give an all-in bring-in two antes
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2s 3h Kh}
        - {name: Bob, stack: 3, cards: 6s 9s 2c}
        - {name: Cy, stack: 200, cards: 7d 6c 6d}
    steps:
      - Bob brings in all-in
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 5, Cy: 199}}

  - id: no-limit
    title: In no limit too the bring-in wins the antes
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 7h 4d Kh}
        - {name: Bob, stack: 200, cards: 8h Tc 2c}
        - {name: Cy, stack: 200, cards: 5c As 6d}
    steps:
      - Bob brings in
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 204, Cy: 198}}
