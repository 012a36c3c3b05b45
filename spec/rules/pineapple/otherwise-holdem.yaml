# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Apart from the discard, the game is hold'em
level: must
statement: >
  There are four rounds of betting, in hold'em's order and with its bets. The best high hand wins,
  made of any five of the two cards kept and the board.
sources:
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
scenarios:
  - id: fixed-limit-hand
    title: Fixed limit has the small bet on the flop and the big bet after it
    # Ann and Bob put in 60 each, and Cy 10. Ann's aces take 130.
    table:
      game: pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {street: flop, raise_to: [10, 10]}
      - Bob bets 10
      - Cy folds
      - Ann calls
      - expect: {street: turn, raise_to: [20, 20]}
      - Bob bets 20
      - Ann calls
      - expect: {street: river, raise_to: [20, 20]}
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 570, Bob: 440, Cy: 490}}

  - id: pot-limit-hand
    title: The pot limit counts the chips from before the discard
    # Ann and Bob put in 170 each, and Cy 10. Ann's aces take 350.
    table:
      game: pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {street: flop, raise_to: [10, 30]}
      - Bob bets 20
      - Cy folds
      - Ann calls
      - expect: {street: turn, raise_to: [10, 70]}
      - Bob bets 40
      - Ann calls
      - Bob bets 100
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 680, Bob: 330, Cy: 490}}

  - id: no-limit-hand
    title: A no-limit hand is bet on four streets
    # Ann and Bob put in 260 each, and Cy 10. Ann's aces take 530.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {street: flop, raise_to: [10, 490]}
      - Bob bets 50
      - Cy folds
      - Ann calls
      - expect: {street: turn, raise_to: [10, 440]}
      - Bob checks
      - Ann checks
      - Bob bets 200
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 770, Bob: 240, Cy: 490}}

  - id: spread-limit-hand
    title: A spread-limit hand is bet on four streets
    # Ann and Bob put in 110 each, and Cy 10. Ann's aces take 230.
    table:
      game: pineapple
      betting: spread-limit
      blinds: [5, 10]
      limits: [10, 60]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - expect: {street: flop, raise_to: [10, 60]}
      - Bob bets 15
      - Cy folds
      - Ann calls
      - expect: {street: turn, raise_to: [10, 60]}
      - Bob bets 60
      - Ann calls
      - Bob bets 25
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 620, Bob: 390, Cy: 490}}

  - id: new-round
    title: The round after the discard starts afresh, on the left of the button
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Bob raises to 40
      - Cy calls
      - Ann calls
      - Cy discards 5h
      - Ann discards 7c
      - Bob discards 4d
      - expect: {to_act: Cy, call: 0}
      - Cy bets 10
      - expect: {to_act: Ann, call: 10}

  - id: turned-up-on-the-flop
    title: Hands all-in on the flop, with the discard behind them, are turned up on the flop
    when: {all_in_showdown: face-up}
    sources:
      - {book: tda-2026, at: "17"}
      - {book: tda-2024, at: "16"}
    table:
      game: pineapple
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: As Kd 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Ah 9c 2d 6s Jh
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 4d
      - Ann discards 7c
      - Bob bets 90 all-in
      - Ann calls all-in
      - expect: {to_act: null, shown: [Ann, Bob], shown_at: flop}

  - id: both-cards
    title: Both cards make a straight that beats a set
    ranking:
      game: pineapple
      board: Qd 9s 8h 3c 2d
      hands: {Ann: Qs Qh, Bob: Jh Tc}
      best: [Bob]

  - id: one-card
    title: One heart makes a flush with four on the board
    ranking:
      game: pineapple
      board: Ah 9h 6h 2h Kc
      hands: {Ann: Qh 3c, Bob: 9s 9d}
      best: [Ann]

  - id: the-board-plays
    title: A straight on the board is shared
    ranking:
      game: pineapple
      board: As Ks Qd Jh Tc
      hands: {Ann: 9c 9d, Bob: Ad 7c, Cy: 4h 2s}
      best: [Ann, Bob, Cy]

  - id: kicker
    title: The second card breaks a tie between pairs
    ranking:
      game: pineapple
      board: Kh 9s 7d 3c 2h
      hands: {Ann: Ks Jd, Bob: 8c 8d, Cy: Kd Qh}
      best: [Cy]

  - id: no-low-half
    title: The best low wins nothing
    ranking:
      game: pineapple
      board: Kd 8s 6h 3c Qd
      hands: {Ann: As 2h, Bob: Ks Jh}
      best: [Bob]

  - id: crazy-fixed-limit-hand
    title: In crazy pineapple, fixed limit has the small bet on the flop and the big bet after it
    # Ann and Bob put in 60 each, and Cy 10. Ann's aces take 130.
    table:
      game: crazy-pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 10]}
      - Bob bets 10
      - Cy folds
      - Ann calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {street: turn, raise_to: [20, 20]}
      - Bob bets 20
      - Ann calls
      - expect: {street: river, raise_to: [20, 20]}
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 570, Bob: 440, Cy: 490}}

  - id: crazy-pot-limit-hand
    title: In crazy pineapple, the pot limit counts the chips from before the discard
    # Ann and Bob put in 170 each, and Cy 10. Ann's aces take 350.
    table:
      game: crazy-pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 30]}
      - Bob bets 20
      - Cy folds
      - Ann calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {street: turn, raise_to: [10, 70]}
      - Bob bets 40
      - Ann calls
      - Bob bets 100
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 680, Bob: 330, Cy: 490}}

  - id: crazy-no-limit-hand
    title: In crazy pineapple, a no-limit hand is bet on four streets
    # Ann and Bob put in 260 each, and Cy 10. Ann's aces take 530.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 490]}
      - Bob bets 50
      - Cy folds
      - Ann calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {street: turn, raise_to: [10, 440]}
      - Bob checks
      - Ann checks
      - Bob bets 200
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 770, Bob: 240, Cy: 490}}

  - id: crazy-spread-limit-hand
    title: In crazy pineapple, a spread-limit hand is bet on four streets
    # Ann and Bob put in 110 each, and Cy 10. Ann's aces take 230.
    table:
      game: crazy-pineapple
      betting: spread-limit
      blinds: [5, 10]
      limits: [10, 60]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 60]}
      - Bob bets 15
      - Cy folds
      - Ann calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {street: turn, raise_to: [10, 60]}
      - Bob bets 60
      - Ann calls
      - Bob bets 25
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 620, Bob: 390, Cy: 490}}

  - id: crazy-new-round
    title: In crazy pineapple, the round after the discard starts afresh, on the left of the button
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Bob calls
      - Cy calls
      - Ann checks
      - Cy checks
      - Ann checks
      - Bob bets 40
      - Cy calls
      - Ann calls
      - Cy discards 5h
      - Ann discards 7c
      - Bob discards 4d
      - expect: {to_act: Cy, call: 0}
      - Cy bets 10
      - expect: {to_act: Ann, call: 10}

  - id: crazy-both-cards
    title: In crazy pineapple, both cards make a straight that beats a set
    ranking:
      game: crazy-pineapple
      board: Qd 9s 8h 3c 2d
      hands: {Ann: Qs Qh, Bob: Jh Tc}
      best: [Bob]

  - id: crazy-one-card
    title: In crazy pineapple, one heart makes a flush with four on the board
    ranking:
      game: crazy-pineapple
      board: Ah 9h 6h 2h Kc
      hands: {Ann: Qh 3c, Bob: 9s 9d}
      best: [Ann]

  - id: crazy-the-board-plays
    title: In crazy pineapple, a straight on the board is shared
    ranking:
      game: crazy-pineapple
      board: As Ks Qd Jh Tc
      hands: {Ann: 9c 9d, Bob: Ad 7c, Cy: 4h 2s}
      best: [Ann, Bob, Cy]

  - id: crazy-kicker
    title: In crazy pineapple, the second card breaks a tie between pairs
    ranking:
      game: crazy-pineapple
      board: Kh 9s 7d 3c 2h
      hands: {Ann: Ks Jd, Bob: 8c 8d, Cy: Kd Qh}
      best: [Cy]

  - id: crazy-no-low-half
    title: In crazy pineapple, the best low wins nothing
    ranking:
      game: crazy-pineapple
      board: Kd 8s 6h 3c Qd
      hands: {Ann: As 2h, Bob: Ks Jh}
      best: [Bob]
