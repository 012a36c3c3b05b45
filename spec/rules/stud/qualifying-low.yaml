# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A low in stud hi-lo is five different ranks, eight or under
level: must
statement: >
  In stud hi-lo a low takes five of a player's seven cards, all of different ranks and none above an
  eight. The ace is low, and straights and flushes do not spoil a low. If nobody has one, the best
  high takes the whole pot.
sources:
  - {book: wsop-cash-2026, at: "Section IX, Seven-Card Stud/8"}
  - {book: wsop-cash-2026, at: "243"}
  - {book: wsop-cash-2026, at: "245"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
  - {book: barge-2026, at: Stud High/Low Eight-or-Better}
scenarios:
  - id: eight
    title: The worst eight qualifies
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 8s 7d 6c 5h 4d Tc Jh
      best: [Ann]
      best_low: [Bob]

  - id: nine
    title: The best nine does not qualify
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 9s 4d 3c 2h Ad Tc Jh
      best: [Ann]
      best_low: []

  - id: four-ranks
    title: Seven low cards of four ranks do not qualify
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad 2c 2h 3d 3s 4c
        Bob: Ks Kd Kc 9h 9d Js Qs
      best: [Bob]
      best_low: []

  - id: pairs-to-spare
    title: Two pairs do not spoil five different ranks
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad 2c 2h 3d 6s 7c
        Bob: Ks Kd Kc 9h 9d Js Qs
      best: [Bob]
      best_low: [Ann]

  - id: ace-is-low
    title: The ace is the fifth low card
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 8s 6d Tc 4h 3d Jh Ac
      best: [Ann]
      best_low: [Bob]

  - id: flush
    title: A flush is still a low
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 7h 5h 4h 3h 2h Tc Jd
        Bob: Ks Kd Kc 9h 9d Js Qs
        Cy: 8s 6d 4c 3s Ac Td Qh
      best: [Bob]
      best_low: [Ann]

  - id: wheel
    title: The wheel is the best low
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 6s 4d 3c 2h Ad Tc Jh
        Cy: 5s 4c 3d 2s Ah Td Qh
      best: [Ann]
      best_low: [Cy]

  - id: from-the-top
    title: Lows compare from the highest card down
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 8s 4d 3c 2h Ad Tc Jh
        Bob: Ks Kd Kc 9h 9d Js Qs
        Cy: 7s 6c 5d 4s 2c Td Qh
      best: [Bob]
      best_low: [Cy]

  - id: last-card-decides
    title: The fifth card decides between lows
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 7s 6d 4c 3h 2d Tc Jh
        Cy: 7h 6c 4d 3s Ac Td Qh
      best: [Ann]
      best_low: [Cy]

  - id: lowest-five
    title: Seven low cards play their lowest five
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 8s 7d 6c 4h 3d 2c As
        Bob: 7h 5c 4d 3s Ac Td Qh
        Cy: Ks Kd Kc 9h 9d Js Qs
      best: [Cy]
      best_low: [Ann]

  - id: sixth-card-does-not
    title: A sixth low card breaks no tie
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 7s 6d 4c 3h Ad 8c Jh
        Cy: 7h 6c 4d 3s Ac Td Qh
      best: [Ann]
      best_low: [Bob, Cy]

  - id: no-low-high-tie
    title: With no low, tied highs share the whole pot
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad Kc Qd 9h 4c 3s
        Bob: Ah Ac Kd Qs 9c 8d 7s
        Cy: 2s 3d 4h 5c Th Jd Js
      best: [Ann, Bob]
      best_low: []

  - id: no-low-played-out
    title: Four low cards showing win nothing without a fifth
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Bob, stack: 200, cards: Th 4s 2c 3d 4h 6s 2d}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann bets 20
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 231, Bob: 169}}

  - id: no-low-is-read
    title: A nine-low is read as no low
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Ks Kd Kc 9h 9d Js Qs}
        - {name: Bob, stack: 11, cards: 9s 4d 3c 2h Ad Tc Jh}
    steps:
      - Bob brings in
      - Ann completes to 10 all-in
      - Bob calls all-in
      - expect: {to_act: null, hands: {Bob: {low: null}}, stacks: {Ann: 22, Bob: 0}}
