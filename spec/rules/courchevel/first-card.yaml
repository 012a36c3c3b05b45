# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The first card of the flop is turned up before the betting
level: must
statement: >
  Courchevel is five-card Omaha in which one board card is face up for the first round of betting.
  The flop adds two more, and the turn and the river one each.
sources:
  - {book: wsop-cash-2026, at: "Section VIII, Courchevel"}
  - {book: barge-2026, at: "Courchevel (High Only)"}
scenarios:
  - id: street-by-street
    title: The board has one card, and then three, four and five
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {board: Qd}
      - Ann calls
      - Bob calls
      - expect: {board: Qd}
      - Cy checks
      - expect: {board: Qd 9s 8h}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {board: Qd 9s 8h 3c}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {board: Qd 9s 8h 3c 2d}

  - id: raises-add-no-card
    title: The card stays alone until the raises are called
    table:
      game: courchevel
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {board: Qd}
      - Ann raises to 30
      - Bob raises to 90
      - expect: {board: Qd}
      - Ann calls
      - expect: {board: Qd 9s 8h}

  - id: no-flop-after-folds
    title: A hand that is won in the first round shows only that card
    table:
      game: courchevel
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy folds
      - expect: {to_act: null, board: Qd}

  - id: all-in
    title: An all-in in the first round is dealt four more cards
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30}
        - {name: Bob, stack: 30}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann raises to 30 all-in
      - expect: {board: Qd}
      - Bob calls
      - expect: {to_act: null, board: Qd 9s 8h 3c 2d}

  - id: hi-lo-street-by-street
    title: In hi-lo, the board has one card, and then three, four and five
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {board: Qd}
      - Ann calls
      - Bob calls
      - expect: {board: Qd}
      - Cy checks
      - expect: {board: Qd 9s 8h}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {board: Qd 9s 8h 3c}
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {board: Qd 9s 8h 3c 2d}

  - id: hi-lo-raises-add-no-card
    title: In hi-lo, the card stays alone until the raises are called
    table:
      game: courchevel-hi-lo
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {board: Qd}
      - Ann raises to 30
      - Bob raises to 90
      - expect: {board: Qd}
      - Ann calls
      - expect: {board: Qd 9s 8h}

  - id: hi-lo-no-flop-after-folds
    title: In hi-lo, a hand that is won in the first round shows only that card
    table:
      game: courchevel-hi-lo
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann raises to 20
      - Bob folds
      - Cy folds
      - expect: {to_act: null, board: Qd}

  - id: hi-lo-all-in
    title: In hi-lo, an all-in in the first round is dealt four more cards
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30}
        - {name: Bob, stack: 30}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann raises to 30 all-in
      - expect: {board: Qd}
      - Bob calls
      - expect: {to_act: null, board: Qd 9s 8h 3c 2d}
