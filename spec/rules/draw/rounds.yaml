# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Single draw has two rounds of betting, and triple draw four
level: must
statement: >
  There is a round of betting before the first draw and one after each draw. Five-card draw and
  single draw have one draw. Triple draw and badugi have three. The showdown follows the last
  round.
sources:
  - {book: wsop-tournament-2024, at: "Section IX, Draw Games"}
  - {book: wsop-cash-2024, at: "Section X, Lowball"}
  - {book: wsop-cash-2024, at: "Section XI, Badugi"}
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: Badugi}
scenarios:
  - id: five-card-draw
    title: Five-card draw ends with the round after its one draw
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: first-draw, phase: betting}
      - Bob checks
      - Ann checks
      - expect: {to_act: null}
      - refuse: Bob discards 2c

  - id: single-draw
    title: Deuce-to-seven single draw ends with the round after its one draw
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann raises to 20
      - Bob calls
      - Bob stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 540, Bob: 460}}

  - id: triple-draw
    title: Deuce-to-seven triple draw has three draws, each with a round after it
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - expect: {to_act: Bob, street: first-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: first-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: second-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: second-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: third-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: third-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 540, Bob: 460}}

  - id: ace-to-five
    title: Ace-to-five triple draw has three draws, each with a round after it
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - expect: {to_act: Bob, street: first-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: first-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: second-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: second-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: third-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: third-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 540, Bob: 460}}

  - id: badugi
    title: Badugi has three draws, each with a round after it
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: As 2d 3c 4h}
        - {name: Bob, stack: 500, cards: Tc 9d 8s 3h}
    steps:
      - Ann calls
      - Bob checks
      - expect: {to_act: Bob, street: first-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: first-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: second-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: second-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: Bob, street: third-draw, phase: discard}
      - Bob stands pat
      - Ann stands pat
      - expect: {to_act: Bob, street: third-draw, phase: betting}
      - Bob bets 10
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 540, Bob: 460}}

  - id: checked-through
    title: Checked rounds and pat hands bring the showdown no sooner
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - expect: {to_act: Ann}
      - Ann checks
      - expect: {to_act: null}
