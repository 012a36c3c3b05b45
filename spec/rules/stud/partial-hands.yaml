# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Boards rank by sets, pairs and high cards
level: must
statement: >
  Up cards are compared as poker hands of two, three or four cards: four of a kind, three of a kind,
  two pair, a pair, and then high cards from the top. Every card counts before a suit or a seat
  does. A straight or a flush takes five cards, so four to one is worth only its high cards.
sources:
  - {book: wsop-cash-2026, at: "219", note: Follows from the high hand on board acting first.}
  - book: wsop-cash-2026
    at: "229"
    note: >-
      Pairs are announced, and possible straights and flushes are not.
  - {book: barge-2026, at: Appendix C}
scenarios:
  - id: pair-over-ace-king
    title: A pair of deuces leads ace-king
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th 8d As Kh}
        - {name: Bob, stack: 200, cards: 4h 2h 2d 2c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: higher-pair
    title: The higher pair leads
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc 4d Td Tc}
        - {name: Bob, stack: 200, cards: 6d 8s 9s 9h}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}

  - id: top-card-first
    title: Ace-deuce leads king-queen
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Kc Kh Ks Qh}
        - {name: Bob, stack: 200, cards: 4h 4d 2d Ac}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: second-card
    title: The second card decides before suit or seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3d 6d Ks 7h}
        - {name: Bob, stack: 200, cards: Ad 8s 8c Kc}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: third-card
    title: The third card decides before suit or seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4c 4s Ks 4h 9s}
        - {name: Bob, stack: 200, cards: 8s Ac Kc 9d 5c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: fourth-card
    title: The fourth card decides before suit or seat
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 4s Ks 2h 9s Js}
        - {name: Bob, stack: 200, cards: Qc 8s Kc Jd 9c 3c}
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

  - id: pair-before-kicker
    title: A higher pair leads a lower pair with an ace
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Tc 8h 7s 7h As}
        - {name: Bob, stack: 200, cards: 6c Ac 8d 2c 8c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}

  - id: kicker
    title: Between equal pairs the kicker decides
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h 9s Js 4h Jh}
        - {name: Bob, stack: 200, cards: As Qc Jd Jc 5c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: second-kicker
    title: Between equal pairs the second kicker decides
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4d Ts Js 4h As Jh}
        - {name: Bob, stack: 200, cards: 8s 9s Jd Jc Ac 5c}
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

  - id: two-pair-over-aces
    title: Two small pair lead a pair of aces
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h Ts As Ah Kd Qs}
        - {name: Bob, stack: 200, cards: 8s Jd 3d 2c 3c 2d}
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

  - id: top-pair-of-two
    title: Between two pair the top pair decides
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 8s 2d Kc 2c Kd}
        - {name: Bob, stack: 200, cards: Ad 2h Qs Qh Js Jh}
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

  - id: bottom-pair-of-two
    title: With the same top pair the second pair decides
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s Ah Ks Kh 4s 4h}
        - {name: Bob, stack: 200, cards: 9s Ac 5d Kc 5c Kd}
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

  - id: trips-over-a-pair
    title: Three deuces lead a pair of aces
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7h Tc As Ah Kd}
        - {name: Bob, stack: 200, cards: 6c 6s 2d 2c 2h}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}

  - id: trips-over-two-pair
    title: Three deuces lead aces and kings
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5d Tc As Ah Kd Ks}
        - {name: Bob, stack: 200, cards: 8s 2s 2d 3c 2c 2h}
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

  - id: higher-trips
    title: The higher three of a kind leads, whatever the kicker
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9c 8s 6d 2c 6c 6h}
        - {name: Bob, stack: 200, cards: Tc 4s 5s 5h 5d As}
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
      - expect: {to_act: Ann}

  - id: quads-over-trips
    title: Four deuces lead three aces
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6d Jd As Ah Ad Ks}
        - {name: Bob, stack: 200, cards: 3c 9d 2d 2c 2h 2s}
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

  - id: four-flush
    title: Four to a flush does not lead a pair
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Jc Kd Ah Jh 8h 5h}
        - {name: Bob, stack: 200, cards: As Js 2d 9c 4s 2c}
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

  - id: four-straight
    title: Four to a straight does not lead a pair
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td Ah 2d 9c 4s 2c}
        - {name: Bob, stack: 200, cards: Jh 3s Kh Qs Jd Tc}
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

  - id: four-to-a-straight-flush
    title: Suited cards in a row do not lead a higher card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c 6h 9s 8s 7s 6s}
        - {name: Bob, stack: 200, cards: Kc Ac Td 2c 5h 3d}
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

  - id: suited-is-no-better
    title: Suited cards do not lead a better last card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6c 9d Ks 9s 6s 2s}
        - {name: Bob, stack: 200, cards: 4d Jh Kd Tc 6h 3d}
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

  - id: wheel-cards
    title: Four to a wheel is ace high
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h Ks Kd Qc 9h 7s}
        - {name: Bob, stack: 200, cards: Ac 9c As 2d 3c 4h}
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

  - id: hi-lo-pair
    title: In hi-lo a small pair leads four suited low cards
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7d 6h Ah 2h 3h 4h}
        - {name: Bob, stack: 200, cards: 5h 9s 5d 9c Js 5c}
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

  - id: hi-lo-last-card
    title: In hi-lo the last card decides before suit or seat
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s 4d 8s 2h 5s 7s}
        - {name: Bob, stack: 200, cards: 2s Ks 8c 7d 5c 3c}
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

  - id: hi-lo-two-pair
    title: In hi-lo two pair lead a pair, after three cards did not
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Ad 4d 6c 6d 4c}
        - {name: Bob, stack: 200, cards: Kd 5c Ks Kh 2s Ah}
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
