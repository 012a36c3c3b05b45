# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The discard comes before the flop, or in crazy pineapple before the turn
level: must
statement: >
  In pineapple the players discard once the first round of betting is complete, before they see the
  flop. In crazy pineapple they do so once the flop has been bet, before they see the turn. Nobody
  bets until all have discarded, and there is no other discard.
sources:
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Pineapple"}
  - {book: wsop-cash-2026, at: "Section VII, Hold-Em Variation: Crazy Pineapple"}
  - {book: barge-2026, at: "Crazy Pineapple High/Low"}
scenarios:
  - id: before-the-flop
    title: In pineapple the flop waits for the last discard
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
      - expect: {phase: discard, board: ""}
      - Bob discards 4d
      - Cy discards 5h
      - expect: {phase: discard, board: ""}
      - Ann discards 7c
      - expect: {phase: betting, street: flop, board: Ah 9s 6d, to_act: Bob}

  - id: not-before-the-betting
    title: In pineapple nobody discards until the first round is complete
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
      - expect: {phase: betting}
      - refuse: Ann discards 7c
      - Ann calls
      - Bob calls
      - refuse: Cy discards 5h
      - Cy raises to 30
      - expect: {phase: betting, to_act: Ann}
      - Ann calls
      - Bob calls
      - expect: {phase: discard}

  - id: no-betting-meanwhile
    title: In pineapple nobody checks or bets in place of a discard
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
      - Ann calls
      - Bob calls
      - Cy checks
      - refuse: Bob checks
      - refuse: Bob bets 10
      - Bob discards 4d
      - Cy discards 5h
      - refuse: Bob bets 10
      - refuse: Ann checks
      - Ann discards 7c
      - Bob bets 10

  - id: only-once
    title: In pineapple there is no discard after the flop, the turn or the river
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
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {phase: betting, street: turn}
      - refuse: Bob discards Qs
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {phase: betting, street: river}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null}

  - id: crazy-before-the-turn
    title: In crazy pineapple the turn waits for the last discard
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
      - Bob bets 20
      - Cy calls
      - Ann calls
      - expect: {phase: discard, board: Ah 9s 6d}
      - Bob discards 4d
      - Cy discards 5h
      - expect: {phase: discard, board: Ah 9s 6d}
      - Ann discards 7c
      - expect: {phase: betting, street: turn, board: Ah 9s 6d 3c, to_act: Bob}

  - id: crazy-not-before-the-flop
    title: In crazy pineapple the flop is dealt to hands of three cards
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
      - refuse: Ann discards 7c
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {phase: betting, board: Ah 9s 6d, hole_cards: {Ann: As Kd 7c, Bob: Qs Qh 4d}}
      - Bob bets 20

  - id: crazy-after-a-check-raise
    title: In crazy pineapple the discard waits until a check-raise is called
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
      - Bob checks
      - Cy bets 20
      - Ann calls
      - Bob raises to 60
      - expect: {phase: betting, to_act: Cy}
      - Cy calls
      - Ann calls
      - expect: {phase: discard}
      - Bob discards 4d

  - id: crazy-no-betting-meanwhile
    title: In crazy pineapple a checked flop is followed by discards, not bets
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
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob checks
      - Cy checks
      - Ann checks
      - refuse: Bob checks
      - refuse: Bob bets 20
      - Bob discards 4d
      - Cy discards 5h
      - refuse: Bob bets 20
      - refuse: Ann checks
      - Ann discards 7c
      - Bob bets 20

  - id: crazy-only-once
    title: In crazy pineapple there is no discard after the turn or the river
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
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob discards 4d
      - Cy discards 5h
      - Ann discards 7c
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {phase: betting, street: river}
      - refuse: Bob discards Qs
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null}
