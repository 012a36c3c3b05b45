# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: From fourth street on, the best high hand showing acts first
level: must
statement: >
  In seven-card stud and stud hi-lo, each round after the first is opened by the player whose up
  cards make the best high hand. It is worked out afresh on each street, and the ace is high. That
  player may check, and the action goes on clockwise.
sources:
  - {book: wsop-cash-2026, at: "219"}
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: barge-2026, at: Seven Card Stud}
  - {book: barge-2026, at: Stud High/Low Eight-or-Better}
scenarios:
  - id: first-seat
    title: The first seat leads with king high
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 9c 7d Kc}
        - {name: Bob, stack: 200, cards: 3s Ks 3h 9s}
        - {name: Cy, stack: 200, cards: 3c 5d Qs Jd}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - refuse: Cy bets 10
      - Ann checks

  - id: middle-seat
    title: The middle seat leads with king high
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc Jc Qs Jd}
        - {name: Bob, stack: 200, cards: 9c Ks Kc 7d}
        - {name: Cy, stack: 200, cards: 2d Th 3h 9s}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Bob}
      - refuse: Ann checks
      - Bob bets 10

  - id: last-seat
    title: The last seat leads with king high
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Js 2d 3h 9s}
        - {name: Bob, stack: 200, cards: 4d Ts Qs Jd}
        - {name: Cy, stack: 200, cards: Qh 7c 7d Kc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy}
      - refuse: Ann checks
      - Cy checks

  - id: bring-in-leads
    title: The player who brought it in leads on catching an ace
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah 9c Kd Qc}
        - {name: Bob, stack: 200, cards: 4c Ks 2h As}
        - {name: Cy, stack: 200, cards: 7s 8h 9s Jd}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}

  - id: raiser-does-not-lead
    title: The last raiser of third street does not lead for that
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kd 9s 4d 9c}
        - {name: Bob, stack: 200, cards: 2c 8h Ks 2h}
        - {name: Cy, stack: 200, cards: 5c 4c Qd Jc}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}

  - id: bettor-does-not-lead
    title: The bettor of one street does not lead the next for that
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7d 3d 4d 9c 5h}
        - {name: Bob, stack: 200, cards: 2s 5s Ks 2h 8d}
        - {name: Cy, stack: 200, cards: Js Jd Qd Jc 3s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy bets 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}

  - id: moves-each-street
    title: The lead moves with each new card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5s Ts 5d 9c 3h 9s}
        - {name: Bob, stack: 200, cards: Qs 6c Ks 2h 8d Jh}
        - {name: Cy, stack: 200, cards: 4h 5c Qd 7c Ac 4s}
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

  - id: moves-back
    title: The lead is lost and won back
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5c 4d Kd 4c 8h 8s}
        - {name: Bob, stack: 200, cards: Jc Ks 6s 2h 6d Ah}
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
      - expect: {to_act: Ann}

  - id: hole-cards-do-not-count
    title: Hole cards play no part in the lead
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Ad Ac 9h 9s}
        - {name: Bob, stack: 200, cards: 3d 2c Ah Td Ts}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: clockwise-from-the-leader
    title: The action goes clockwise from the leader, and not by the boards
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 5h Qs 8d}
        - {name: Bob, stack: 200, cards: Jh 8c Kh Jc}
        - {name: Cy, stack: 200, cards: 9s 9c 5c Ad}
        - {name: Dee, stack: 200, cards: 3h 8h 3d 7s}
    steps:
      - Dee brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Dee calls
      - expect: {to_act: Cy}
      - Cy checks
      - expect: {to_act: Dee}
      - refuse: Bob checks
      - Dee checks
      - expect: {to_act: Ann}
      - Ann bets 10
      - Bob calls
      - expect: {to_act: Cy}
      - Cy calls
      - expect: {to_act: Dee}

  - id: eighth-seat
    title: The eighth seat leads a full table
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h Ad Js 8c}
        - {name: Bob, stack: 200, cards: 3s 2c Ts 8d}
        - {name: Cy, stack: 200, cards: 3h 2h Ah 9c}
        - {name: Dee, stack: 200, cards: 3d Td Kh Qc}
        - {name: Eve, stack: 200, cards: 9h 4s Kd Jc}
        - {name: Fay, stack: 200, cards: 7s Th Qd Tc}
        - {name: Gus, stack: 200, cards: Kc 4h Qh 9d}
        - {name: Hal, stack: 200, cards: 2d 6s Jd Ac}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Dee calls
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - expect: {to_act: Hal}
      - Hal checks
      - expect: {to_act: Ann}

  - id: hi-lo-high-leads
    title: In hi-lo the high board leads, and not the low one
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8s Ks 2d 3c 4h 6s}
        - {name: Bob, stack: 200, cards: Kd Ts 9s Qh Jd 7c}
        - {name: Cy, stack: 200, cards: Ad Kc 8d 5c Td 7s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: hi-lo-ace-is-high
    title: In hi-lo an ace leads a king
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc Kh Kd Qc Jh 9s}
        - {name: Bob, stack: 200, cards: 2d Jc 2s Ah 3d 4c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: hi-lo-aces-lead-kings
    title: In hi-lo a pair of aces leads a pair of kings
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Qc Ad Ac}
        - {name: Bob, stack: 200, cards: 7d 3d Ks Kh}
        - {name: Cy, stack: 200, cards: 8d Kc 2s 3h}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - expect: {to_act: Ann}

  - id: hi-lo-moves-each-street
    title: In hi-lo the lead moves with each new card
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Jd Qd 7c Ac 4s}
        - {name: Bob, stack: 200, cards: Ah 6h 5d 8c 3h 3s}
        - {name: Cy, stack: 200, cards: 5h 2c Ks 2h 8d Jh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Bob}

  - id: moves-twice-pot-limit-stud
    title: In pot-limit stud the lead moves twice as the boards pair
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 3h 3c 2d Jc 4h Js}
        - {name: Bob, stack: 200, cards: 9s 4d Ah Qd 9c 7s}
        - {name: Cy, stack: 200, cards: Ks Kd 2c 8d 8h 5s}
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

  - id: moves-twice-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo the lead moves twice as the boards pair
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ks Kd 2c 8d 8h 5s}
        - {name: Bob, stack: 200, cards: 3h 3c 2d Jc 4h Js}
        - {name: Cy, stack: 200, cards: 9s 4d Ah Qd 9c 7s}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: moves-twice-no-limit-stud
    title: In no-limit stud the lead moves twice as the boards pair
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ks Kd 2c 8d 8h 5s}
        - {name: Bob, stack: 200, cards: 3h 3c 2d Jc 4h Js}
        - {name: Cy, stack: 200, cards: 9s 4d Ah Qd 9c 7s}
    steps:
      - expect: {to_act: Ann}
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Cy}
      - Cy checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - Cy checks
      - expect: {to_act: Bob}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: moves-twice-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo the lead moves twice as the boards pair
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 9s 4d Ah Qd 9c 7s}
        - {name: Bob, stack: 200, cards: Ks Kd 2c 8d 8h 5s}
        - {name: Cy, stack: 200, cards: 3h 3c 2d Jc 4h Js}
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
