# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In razz the best low hand showing acts first
level: must
statement: >
  From fourth street on, razz is opened by the player whose up cards make the lowest hand, worked
  out afresh on each street. The ace is low, and boards compare from their highest card down. A pair
  is worse than any unpaired board, and suits and sequences count for nothing.
sources:
  - {book: wsop-cash-2026, at: "239"}
  - {book: wsop-cash-2026, at: "238"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Razz"}
  - {book: barge-2026, at: Razz}
  - {book: barge-2026, at: Appendix A}
scenarios:
  - id: first-seat
    title: The first seat leads with a seven
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 9s 7d 4c}
        - {name: Bob, stack: 200, cards: 4d Ks Kh 2s}
        - {name: Cy, stack: 200, cards: 3d 5s 3s 9d}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - Ann checks

  - id: middle-seat
    title: The middle seat leads with a seven
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th Jh 3s 9d}
        - {name: Bob, stack: 200, cards: 9s Ks 7d 4c}
        - {name: Cy, stack: 200, cards: 2d Jc Kh 2s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob}
      - refuse: Cy bets 10
      - Bob bets 10

  - id: last-seat
    title: The last seat leads with a seven, and the action goes on clockwise
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc 2d Kh 2s}
        - {name: Bob, stack: 200, cards: 4s Jd 3s 9d}
        - {name: Cy, stack: 200, cards: Qs 7s 7d 4c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy}
      - Cy checks
      - expect: {to_act: Ann}
      - Ann checks
      - expect: {to_act: Bob}

  - id: bring-in-leads
    title: The player who brought it in leads when the others catch worse
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As 9s 2d Kc}
        - {name: Bob, stack: 200, cards: 4d Ac 9h 3s}
        - {name: Cy, stack: 200, cards: 8d 9c 4s Jd}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}

  - id: moves-each-street
    title: The lead moves with each new card
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6h Jd 9d 8c 2h 3s}
        - {name: Bob, stack: 200, cards: Kc 6s 4s 2d Kd 5h}
        - {name: Cy, stack: 200, cards: 5d 5s 7d 6c 5c Qs}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}

  - id: hole-cards-do-not-count
    title: Hole cards play no part in the lead
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As 2d 8c 3h 4s}
        - {name: Bob, stack: 200, cards: 7s 6h 7d 6c 5d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: eighth-seat
    title: The eighth seat leads a full table
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Ad Js 8c}
        - {name: Bob, stack: 200, cards: 3s 2c Ts 8d}
        - {name: Cy, stack: 200, cards: 3h 2h Ah 9c}
        - {name: Dee, stack: 200, cards: 3d Jd Kh Qc}
        - {name: Eve, stack: 200, cards: Td 4s Kd Jc}
        - {name: Fay, stack: 200, cards: 8s Jh Qd Tc}
        - {name: Gus, stack: 200, cards: Ks 4h Qh 9d}
        - {name: Hal, stack: 200, cards: 2d 6s 8h 7c}
    steps:
      - Dee brings in
      - Eve completes to 10
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy calls
      - Dee calls
      - expect: {to_act: Hal}
      - Hal checks
      - expect: {to_act: Ann}

  - id: ace-is-low
    title: Six-ace leads six-deuce
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c 5h 6s 2h}
        - {name: Bob, stack: 200, cards: 9h 9c Ac 6c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: top-card-first
    title: Seven-six leads eight-ace
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kd Ks 8s Ah}
        - {name: Bob, stack: 200, cards: 4d 4c 7d 6c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: second-card
    title: The second card decides before suit or seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 6s 8s 5h}
        - {name: Bob, stack: 200, cards: Ad 9d 4c 8d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: third-card
    title: The third card decides before suit or seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h 5c 8s 6h 3s}
        - {name: Bob, stack: 200, cards: 9s Ac 8d 2c 6c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: fourth-card
    title: The fourth card decides before suit or seat
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h 4s 8d 7h 5s 3s}
        - {name: Bob, stack: 200, cards: Qh Td 8c 2c 5c 7d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: no-pair-over-a-pair
    title: King-queen leads a pair of aces
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c 4h As Ah}
        - {name: Bob, stack: 200, cards: Qd 5c Kd Qc}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: pairing-loses-the-lead
    title: A low board that pairs loses the lead to four high cards
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qh 7c Kd Qc Jh 9s}
        - {name: Bob, stack: 200, cards: 8c 7s 2s 3h 4d 2c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Ann}

  - id: aces-are-the-lowest-pair
    title: A pair of aces leads a pair of deuces
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9d Jc 2s 2h}
        - {name: Bob, stack: 200, cards: 9h 8h Ad Ac}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: pair-before-kicker
    title: A lower pair with a king leads a higher pair with an ace
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s 8d 4s Ah 4h}
        - {name: Bob, stack: 200, cards: 6s Ac 3d Kc 3c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}

  - id: kicker
    title: Between equal pairs the lower kicker leads
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th Ts 5s 5h 9s}
        - {name: Bob, stack: 200, cards: As Qc 5d 8c 5c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: pair-over-two-pair
    title: A pair of kings leads two small pair
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c 6d As 2h Ah 2s}
        - {name: Bob, stack: 200, cards: Ts Qs Kd Qc Jh Kc}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: two-pair-over-trips
    title: Kings and queens lead three aces
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c Kh Kd Qc Kc Qd}
        - {name: Bob, stack: 200, cards: Js 9c As 2h Ah Ad}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Ann}

  - id: lower-two-pair
    title: Between two pair the lower top pair leads
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 5c 8s Ah 8h As}
        - {name: Bob, stack: 200, cards: Qc 5h 7d 6c 7c 6d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: trips-over-quads
    title: Three kings lead four deuces
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 6h 2s 2h 2d 2c}
        - {name: Bob, stack: 200, cards: As 3d Kd Kc Kh Qs}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}

  - id: suited-in-a-row
    title: Four suited cards in a row are still the lowest board
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 3c 7d 2c 3s As}
        - {name: Bob, stack: 200, cards: Ks 9s 5h 4h 3h 2h}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: moves-twice-pot-limit-razz
    title: In pot-limit razz the lead moves twice as the boards pair
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 9s Qd Ah 4d 4c 7s}
        - {name: Bob, stack: 200, cards: 2s 3d Ks 8d 6h 8h}
        - {name: Cy, stack: 200, cards: 3h 3c Kh Jc 5h 2d}
    steps:
      - expect: {to_act: Bob}
      - Bob brings in
      - Cy raises to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Cy}

  - id: moves-twice-no-limit-razz
    title: In no-limit razz the lead moves twice as the boards pair
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 3h 3c Kh Jc 5h 2d}
        - {name: Bob, stack: 200, cards: 9s Qd Ah 4d 4c 7s}
        - {name: Cy, stack: 200, cards: 2s 3d Ks 8d 6h 8h}
    steps:
      - expect: {to_act: Cy}
      - Cy brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann}
