# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A stud player all-in on the ante wins that much of each ante
level: must
statement: >
  A player with no more than the ante posts it all, is dealt in and gets no turn. That player can
  win the same amount from each opponent's ante, and none of the bets.
sources:
  - book: wsop-tournament-2026
    at: "Glossary, All-In"
    note: Follows from the limit on what an all-in player can win.
  - book: wsop-cash-2026
    at: "221"
    note: It keeps a player who is all-in for the ante in the hand.
scenarios:
  - id: gets-no-turn
    title: A player with less than the ante is passed over
    table:
      game: stud
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kc 4c Kh}
        - {name: Bob, stack: 200, cards: 5h 9d 2c}
        - {name: Cy, stack: 3, cards: Qh 5d 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Ann, stacks: {Ann: 196, Bob: 193, Cy: 0}}

  - id: wins-part-of-each
    title: An all-in for 3 of an ante of 4 wins 3 from each player
    table:
      game: stud
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 3, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob folds
      # Cy's two pair wins 3 x 3. Ann wins Bob's other 4.
      - expect: {to_act: null, stacks: {Ann: 201, Bob: 193, Cy: 9}}

  - id: exactly-the-ante
    title: An all-in for exactly the ante wins the antes and not the bring-in
    table:
      game: razz
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 4, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 193, Cy: 12}}

  - id: one-chip-over
    title: One chip more than the ante wins the antes and a chip from each bet
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 5, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy calls 1 all-in
      - Ann completes to 10
      - Bob folds
      # Nobody has a low. Cy's two pair wins 3 x 5.
      - expect: {to_act: null, stacks: {Ann: 197, Bob: 193, Cy: 15}}

  - id: loses
    title: A losing part of an ante goes to the winner
    table:
      game: razz
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 3, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob completes to 10
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 207, Cy: 196}}

  - id: two-short-antes
    title: Two different parts of an ante make two pots
    table:
      game: stud
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 1, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Dee, stack: 3, cards: As Ad 7h 9s 3d Tc 4s}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob folds
      # Cy's two pair wins 4 x 1, and Dee's aces 3 x 2.
      - expect: {to_act: null, stacks: {Ann: 201, Bob: 193, Cy: 4, Dee: 6}}

  - id: everybody
    title: With everybody all-in on the ante, the cards are dealt out
    table:
      game: stud
      betting: fixed-limit
      ante: 4
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 4, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 2, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 4, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      # Bob's three eights win 3 x 2, and Cy's two pair 2 x 2.
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 6, Cy: 4}}
