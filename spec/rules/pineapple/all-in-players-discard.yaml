# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A player who is all-in still discards
level: must
statement: >
  Every player in the hand discards, with chips or without. When no betting is left, the deal still
  stops for the discards at the usual point.
sources:
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
  - {book: barge-2026, at: "Crazy Pineapple High/Low", note: "Has all players in the hand discard. No book names the all-in player."}
scenarios:
  - id: both-all-in
    title: Two players who are all-in before the flop discard before the board is complete
    # Ann throws away the king that would have won.
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: Ks 8d 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - expect: {phase: discard, board: ""}
      - refuse: Bob stands pat
      - Bob discards 4d
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 200}}

  - id: one-has-chips-left
    title: An all-in player and a caller with chips left both discard
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 8d 7c Ks}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 400}}

  - id: uncalled-chips
    title: A bet that is called for less is settled after the discards
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks 8d 7c}
        - {name: Bob, stack: 100, cards: 4d Qs Qh}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 500 all-in
      - Bob calls
      - Bob discards 4d
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 400, Bob: 200}}

  - id: others-bet-on
    title: An all-in player discards between two who bet on
    # Cy's three nines take the main pot of 60, and Ann's aces the side pot of 40.
    table:
      game: pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 20, cards: 9c 5h 9d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls 10 all-in
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann calls
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 460, Cy: 60}}

  - id: all-in-blind
    title: A player who is all-in for the small blind discards
    # Bob throws away a nine, and Ann's aces take both pots.
    table:
      game: pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 5, cards: 9c 9d 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Cy checks
      - Bob discards 9c
      - Cy discards 5h
      - Ann discards 7c
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 515, Bob: 0, Cy: 490}}

  - id: crazy-both-all-in
    title: In crazy pineapple, two players who are all-in before the flop discard before the board is complete
    # Ann throws away the king that would have won.
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: Ks 8d 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - expect: {phase: discard, board: Kh 9s 5d}
      - refuse: Bob stands pat
      - Bob discards 4d
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 200}}

  - id: crazy-one-has-chips-left
    title: In crazy pineapple, an all-in player and a caller with chips left both discard
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 8d 7c Ks}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 100 all-in
      - Bob calls
      - Bob discards 4d
      - Ann discards 7c
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 400}}

  - id: crazy-uncalled-chips
    title: In crazy pineapple, a bet that is called for less is settled after the discards
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Ks 8d 7c}
        - {name: Bob, stack: 100, cards: 4d Qs Qh}
      board: Kh 9s 5d 3c 2h
    steps:
      - Ann raises to 500 all-in
      - Bob calls
      - Bob discards 4d
      - Ann discards Ks
      - expect: {to_act: null, stacks: {Ann: 400, Bob: 200}}

  - id: crazy-others-bet-on
    title: In crazy pineapple, an all-in player discards between two who bet on
    # Cy's three nines take the main pot of 60, and Ann's aces the side pot of 40.
    table:
      game: crazy-pineapple
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 500, cards: Qs Qh 4d}
        - {name: Cy, stack: 20, cards: 9c 5h 9d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann raises to 20
      - Bob calls
      - Cy calls 10 all-in
      - Bob checks
      - Ann checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - Bob bets 20
      - Ann calls
      - Bob checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 500, Bob: 460, Cy: 60}}

  - id: crazy-all-in-blind
    title: In crazy pineapple, a player who is all-in for the small blind discards
    # Bob throws away a nine, and Ann's aces take both pots.
    table:
      game: crazy-pineapple
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As Kd 7c}
        - {name: Bob, stack: 5, cards: 9c 9d 4d}
        - {name: Cy, stack: 500, cards: Jc Tc 5h}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Cy checks
      - Cy checks
      - Ann checks
      - Bob discards 9c
      - Cy discards 5h
      - Ann discards 7c
      - Cy checks
      - Ann checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 515, Bob: 0, Cy: 490}}

  - id: all-in-after-the-discard
    title: An all-in on the flop brings no second discard
    table:
      game: pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: As Kd 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 4d
      - Ann discards 7c
      - Bob bets 90 all-in
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 0}}

  - id: crazy-all-in-on-the-flop
    title: In crazy pineapple, an all-in on the flop is followed by discards before the turn
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: As Kd 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob bets 90 all-in
      - Ann calls
      - expect: {phase: discard, board: Ah 9s 6d}
      - Bob discards 4d
      - Ann discards As
      - expect: {to_act: null, stacks: {Ann: 0, Bob: 200}}

  - id: crazy-all-in-after-the-discard
    title: In crazy pineapple, an all-in on the turn brings no second discard
    table:
      game: crazy-pineapple
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: As Kd 7c}
        - {name: Bob, stack: 100, cards: Qs Qh 4d}
      board: Ah 9s 6d 3c 2h
    steps:
      - Ann calls
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob discards 4d
      - Ann discards 7c
      - Bob bets 90 all-in
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 200, Bob: 0}}
