# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The discard does not play
level: must
statement: >
  Only the two cards that a player keeps count at the showdown. The discard makes no hand, for its
  owner or for anybody else, and breaks no tie.
sources:
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
  - {book: barge-2026, at: "Crazy Pineapple High/Low"}
scenarios:
  - id: first-card
    title: A discarded first card makes no pair
    # Ann's king would have beaten Bob's queens.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks 8d 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 4d
      - Ann discards Ks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: second-card
    title: A discarded second card makes no flush
    # Bob keeps one heart, and loses to three kings.
    table:
      game: pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Kd 7c}
        - {name: Bob, stack: 500, cards: Ah Th 4d}
      board: Kh 9h 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Th
      - Ann discards 7c
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: third-card
    title: A discarded third card makes no straight
    # Ann is left with queen high, and Bob has a pair.
    table:
      game: pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Jc 4d Tc}
        - {name: Bob, stack: 500, cards: Qs Kh 5d}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 5d
      - Ann discards Tc
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: third-card-is-kept
    title: A third card that is kept plays
    # Ann's straight beats three queens.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 4d Jc Tc}
        - {name: Bob, stack: 500, cards: Qs 5d Qh}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 5d
      - Ann discards 4d
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: no-kicker
    title: A discarded ace breaks no tie
    # Both have K K Q 9 7.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Qd Ac}
        - {name: Bob, stack: 500, cards: Kd Qh 4d}
      board: Kh 9s 7d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 4d
      - Ann discards Ac
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 500}}

  - id: nobody-else
    title: One player's discard does not help the other
    # Ann's kings beat Bob's eights, which her discard does not join.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Qd 8c}
        - {name: Bob, stack: 500, cards: 8s 8h Qh}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards Qh
      - Ann discards 8c
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: crazy-first-card
    title: In crazy pineapple, a discarded first card makes no pair
    # Ann's king would have beaten Bob's queens.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks 8d 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 4d
      - Ann discards Ks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: crazy-second-card
    title: In crazy pineapple, a discarded second card makes no flush
    # Bob keeps one heart, and loses to three kings.
    table:
      game: crazy-pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Kd 7c}
        - {name: Bob, stack: 500, cards: Ah Th 4d}
      board: Kh 9h 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards Th
      - Ann discards 7c
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: crazy-third-card
    title: In crazy pineapple, a discarded third card makes no straight
    # Ann is left with queen high, and Bob has a pair.
    table:
      game: crazy-pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Jc 4d Tc}
        - {name: Bob, stack: 500, cards: Qs Kh 5d}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 5d
      - Ann discards Tc
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 510}}

  - id: crazy-third-card-is-kept
    title: In crazy pineapple, a third card that is kept plays
    # Ann's straight beats three queens.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 4d Jc Tc}
        - {name: Bob, stack: 500, cards: Qs 5d Qh}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 5d
      - Ann discards 4d
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}

  - id: crazy-no-kicker
    title: In crazy pineapple, a discarded ace breaks no tie
    # Both have K K Q 9 7.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Qd Ac}
        - {name: Bob, stack: 500, cards: Kd Qh 4d}
      board: Kh 9s 7d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 4d
      - Ann discards Ac
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 500}}

  - id: crazy-nobody-else
    title: In crazy pineapple, one player's discard does not help the other
    # Ann's kings beat Bob's eights, which her discard does not join.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks Qd 8c}
        - {name: Bob, stack: 500, cards: 8s 8h Qh}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards Qh
      - Ann discards 8c
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 510, Bob: 490}}
