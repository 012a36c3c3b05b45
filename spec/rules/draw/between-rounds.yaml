# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A draw comes between two rounds of betting
level: must
statement: >
  Nobody draws until the round of betting has closed, and nobody bets again until every live hand
  has discarded or stood pat.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "Section X, Lowball"}
  - {book: barge-2026, at: Five-card Draw}
scenarios:
  - id: no-discard-facing-the-blind
    title: The first player cannot draw before paying to play
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - refuse: Ann discards 2h
      - refuse: Ann stands pat
      - Ann calls
      - expect: {to_act: Bob, phase: betting}

  - id: option-comes-first
    title: The draw waits for the big blind's option
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy, street: predraw, phase: betting}
      - refuse: Bob discards 8s
      - refuse: Cy discards 9s
      - Cy checks
      - expect: {to_act: Bob, street: first-draw, phase: discard}

  - id: raise-is-answered-first
    title: The draw waits until a re-raise has been answered
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
        - {name: Cy, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 30
      - Bob calls
      - Cy raises to 90
      - refuse: Bob discards 8s
      - refuse: Ann discards 7s
      - Ann calls
      - refuse: Bob discards 8s
      - Bob calls
      - Bob discards 8s
      - expect: {to_act: Cy}

  - id: no-bet-instead-of-a-discard
    title: A player whose turn it is to discard cannot bet
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - expect: {to_act: Bob, phase: discard}
      - refuse: Bob bets 10
      - Bob stands pat
      - refuse: Ann bets 10
      - Ann stands pat
      - expect: {to_act: Bob, phase: betting}
      - Bob bets 10

  - id: no-bet-before-the-last-discard
    title: A player who has drawn cannot bet until the button has drawn too
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
        - {name: Bob, stack: 500, cards: 7c 6d 5s 2h}
        - {name: Cy, stack: 500, cards: Tc 9d 8s 3h}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards 7c
      - refuse: Bob bets 10
      - Cy discards Tc
      - refuse: Bob bets 10
      - expect: {to_act: Ann}
      - Ann stands pat
      - Bob bets 10

  - id: no-second-draw-before-the-betting
    title: The second draw waits for the betting after the first
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob discards 9s
      - Ann stands pat
      - refuse: Bob discards 8d
      - Bob checks
      - refuse: Ann discards 7s
      - Ann bets 10
      - refuse: Bob discards 8d
      - Bob calls
      - Bob discards 8d
      - expect: {to_act: Ann, street: second-draw, phase: discard}

  - id: no-bet-in-the-later-draws
    title: No bet is taken during the second or the third draw
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob bets 10
      - refuse: Bob bets 20
      - Bob stands pat
      - refuse: Ann bets 20
      - Ann stands pat
      - Bob checks
      - Ann checks
      - refuse: Bob bets 20
      - Bob stands pat
      - refuse: Bob bets 20
      - Ann stands pat
      - Bob bets 20

  - id: all-in-is-answered-first
    title: The draw waits for the answer to an all-in
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 100, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 8s 6d 4h 3c 2d}
    steps:
      - Ann raises to 100 all-in
      - expect: {to_act: Bob, phase: betting}
      - refuse: Bob discards 2d
      - refuse: Bob stands pat
      - Bob calls
      - refuse: Bob bets 10
      - Bob discards 2d
