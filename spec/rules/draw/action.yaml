# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In a draw game a player acts in turn, and checks only with nothing to call
level: must
statement: >
  In each round of betting the turn passes to the left, and only the player whose turn it is may
  act. Facing a bet, a player cannot check. A player who has folded gets no more turns, and no move
  is taken once the hand is over.
sources:
  - {book: tda-2026, at: 52-A}
  - {book: tda-2024, at: 50-A}
  - {book: wsop-tournament-2024, at: "Glossary, Check"}
  - {book: wsop-tournament-2024, at: "Glossary, Fold", note: Follows from giving up the hand.}
  - {book: wsop-tournament-2024, at: "Glossary, Hand"}
  - {book: wsop-cash-2024, at: Button and Blind Use}
scenarios:
  - id: turns-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, nobody acts out of turn or checks a bet
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Dee}
      - refuse: Ann raises to 20
      - refuse: Dee checks
      - Dee raises to 20
      - refuse: Bob calls
      - refuse: Ann checks
      - Ann calls 20
      - refuse: Bob checks
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - refuse: Dee checks
      - refuse: Ann bets 20
      - refuse: Bob bets 20
      - Cy checks
      - Dee checks
      - Ann bets 20
      - expect: {to_act: Cy}
      - refuse: Cy checks
      - Cy raises to 40
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 460, Bob: 495, Cy: 565, Dee: 480}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Ann calls

  - id: heads-up-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, two players take turns until the showdown and no longer
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500, cards: Jd Tc 8h 7c 4s}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 30
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 20
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 450, Bob: 550}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-fixed-limit-single-draw
    title: In fixed-limit 2-7 single draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Ann}
      - refuse: Bob raises to 20
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Cy calls
      - refuse: Bob checks
      - Bob calls 20
      - refuse: Cy checks
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Ann checks
      - refuse: Bob bets 20
      - refuse: Cy bets 20
      - Dee checks
      - Ann checks
      - Bob bets 20
      - expect: {to_act: Dee}
      - refuse: Dee checks
      - Dee raises to 40
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 460, Cy: 495, Dee: 565}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Bob calls

  - id: turns-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob}
      - refuse: Cy raises to 20
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Dee calls
      - refuse: Cy checks
      - Cy calls 20
      - refuse: Dee checks
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - refuse: Cy bets 10
      - refuse: Dee bets 10
      - Ann checks
      - Bob checks
      - Cy bets 10
      - expect: {to_act: Ann}
      - refuse: Ann checks
      - Ann raises to 20
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 555, Bob: 480, Cy: 470, Dee: 495}}
      - refuse: Ann bets 10
      - refuse: Ann checks
      - refuse: Cy calls

  - id: heads-up-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, two players take turns until the showdown and no longer
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 30
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 10
      - Ann checks
      - Bob bets 10
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 420, Bob: 580}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, nobody acts out of turn or checks a bet
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Cy}
      - refuse: Dee raises to 20
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann calls
      - refuse: Dee checks
      - Dee calls 20
      - refuse: Ann checks
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob calls 10
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - expect: {to_act: Bob}
      - refuse: Cy checks
      - refuse: Dee bets 10
      - refuse: Ann bets 10
      - Bob checks
      - Cy checks
      - Dee bets 10
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob raises to 20
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 555, Cy: 480, Dee: 470}}
      - refuse: Bob bets 10
      - refuse: Bob checks
      - refuse: Dee calls

  - id: heads-up-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, two players take turns until the showdown and no longer
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 30
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 10
      - Ann checks
      - Bob bets 10
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 420, Bob: 580}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-fixed-limit-badugi
    title: In fixed-limit badugi, nobody acts out of turn or checks a bet
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Dee}
      - refuse: Ann raises to 20
      - refuse: Dee checks
      - Dee raises to 20
      - refuse: Bob calls
      - refuse: Ann checks
      - Ann calls 20
      - refuse: Bob checks
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - refuse: Dee checks
      - refuse: Ann bets 10
      - refuse: Bob bets 10
      - Cy checks
      - Dee checks
      - Ann bets 10
      - expect: {to_act: Cy}
      - refuse: Cy checks
      - Cy raises to 20
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 470, Bob: 495, Cy: 555, Dee: 480}}
      - refuse: Cy bets 10
      - refuse: Cy checks
      - refuse: Ann calls

  - id: heads-up-fixed-limit-badugi
    title: In fixed-limit badugi, two players take turns until the showdown and no longer
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8h 6s 4c 3d}
        - {name: Bob, stack: 500, cards: 7c 5d 4s 3h}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 30
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 10
      - Ann checks
      - Bob bets 10
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob checks
      - Ann bets 20
      - refuse: Bob checks
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 420, Bob: 580}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-no-limit-five-card-draw
    title: In no-limit five-card draw, nobody acts out of turn or checks a bet
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Ann}
      - refuse: Bob raises to 20
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Cy calls
      - refuse: Bob checks
      - Bob calls 20
      - refuse: Cy checks
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Ann checks
      - refuse: Bob bets 20
      - refuse: Cy bets 20
      - Dee checks
      - Ann checks
      - Bob bets 20
      - expect: {to_act: Dee}
      - refuse: Dee checks
      - Dee raises to 40
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 460, Cy: 495, Dee: 565}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Bob calls

  - id: heads-up-no-limit-five-card-draw
    title: In no-limit five-card draw, two players take turns until the showdown and no longer
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: Ts 9h 7d 5c 3h}
        - {name: Bob, stack: 500, cards: Jd Tc 8h 7c 4s}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 40
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 20
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 440, Bob: 560}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-no-limit-single-draw
    title: In no-limit 2-7 single draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob}
      - refuse: Cy raises to 20
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Dee calls
      - refuse: Cy checks
      - Cy calls 20
      - refuse: Dee checks
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - refuse: Cy bets 20
      - refuse: Dee bets 20
      - Ann checks
      - Bob checks
      - Cy bets 20
      - expect: {to_act: Ann}
      - refuse: Ann checks
      - Ann raises to 40
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 565, Bob: 480, Cy: 460, Dee: 495}}
      - refuse: Ann bets 20
      - refuse: Ann checks
      - refuse: Cy calls

  - id: heads-up-no-limit-single-draw
    title: In no-limit 2-7 single draw, two players take turns until the showdown and no longer
    when: {draw_limping: allowed}
    table:
      game: deuce-to-seven-single-draw
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500, cards: 8h 6c 4s 3d 2d}
        - {name: Bob, stack: 500, cards: 7d 5c 4h 3c 2s}
    steps:
      - expect: {to_act: Bob, stacks: {Ann: 490, Bob: 495}}
      - refuse: Ann checks
      - refuse: Bob checks
      - Bob calls 5
      - Ann raises to 20
      - Bob raises to 40
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - refuse: Bob bets 20
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 440, Bob: 560}}
      - refuse: Bob bets 20
      - refuse: Ann calls

  - id: turns-no-limit-triple-draw
    title: In no-limit 2-7 triple draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Cy}
      - refuse: Dee raises to 20
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann calls
      - refuse: Dee checks
      - Dee calls 20
      - refuse: Ann checks
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob calls 10
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - expect: {to_act: Bob}
      - refuse: Cy checks
      - refuse: Dee bets 20
      - refuse: Ann bets 20
      - Bob checks
      - Cy checks
      - Dee bets 20
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob raises to 40
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 565, Cy: 480, Dee: 460}}
      - refuse: Bob bets 20
      - refuse: Bob checks
      - refuse: Dee calls

  - id: turns-no-limit-ace-to-five
    title: In no-limit A-5 triple draw, nobody acts out of turn or checks a bet
    table:
      game: ace-to-five-triple-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Dee}
      - refuse: Ann raises to 20
      - refuse: Dee checks
      - Dee raises to 20
      - refuse: Bob calls
      - refuse: Ann checks
      - Ann calls 20
      - refuse: Bob checks
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - refuse: Dee checks
      - refuse: Ann bets 20
      - refuse: Bob bets 20
      - Cy checks
      - Dee checks
      - Ann bets 20
      - expect: {to_act: Cy}
      - refuse: Cy checks
      - Cy raises to 40
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 460, Bob: 495, Cy: 565, Dee: 480}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Ann calls

  - id: turns-no-limit-badugi
    title: In no-limit badugi, nobody acts out of turn or checks a bet
    table:
      game: badugi
      betting: no-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Ann}
      - refuse: Bob raises to 20
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Cy calls
      - refuse: Bob checks
      - Bob calls 20
      - refuse: Cy checks
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Ann checks
      - refuse: Bob bets 20
      - refuse: Cy bets 20
      - Dee checks
      - Ann checks
      - Bob bets 20
      - expect: {to_act: Dee}
      - refuse: Dee checks
      - Dee raises to 40
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 460, Cy: 495, Dee: 565}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Bob calls

  - id: turns-pot-limit-five-card-draw
    title: In pot-limit five-card draw, nobody acts out of turn or checks a bet
    table:
      game: five-card-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob}
      - refuse: Cy raises to 20
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Dee calls
      - refuse: Cy checks
      - Cy calls 20
      - refuse: Dee checks
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - refuse: Cy bets 20
      - refuse: Dee bets 20
      - Ann checks
      - Bob checks
      - Cy bets 20
      - expect: {to_act: Ann}
      - refuse: Ann checks
      - Ann raises to 40
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 565, Bob: 480, Cy: 460, Dee: 495}}
      - refuse: Ann bets 20
      - refuse: Ann checks
      - refuse: Cy calls

  - id: turns-pot-limit-single-draw
    title: In pot-limit 2-7 single draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-single-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Dee
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Cy}
      - refuse: Dee raises to 20
      - refuse: Cy checks
      - Cy raises to 20
      - refuse: Ann calls
      - refuse: Dee checks
      - Dee calls 20
      - refuse: Ann checks
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob calls 10
      - Bob stands pat
      - Cy stands pat
      - Dee stands pat
      - expect: {to_act: Bob}
      - refuse: Cy checks
      - refuse: Dee bets 20
      - refuse: Ann bets 20
      - Bob checks
      - Cy checks
      - Dee bets 20
      - expect: {to_act: Bob}
      - refuse: Bob checks
      - Bob raises to 40
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee folds
      - expect: {to_act: null, stacks: {Ann: 495, Bob: 565, Cy: 480, Dee: 460}}
      - refuse: Bob bets 20
      - refuse: Bob checks
      - refuse: Dee calls

  - id: turns-pot-limit-triple-draw
    title: In pot-limit 2-7 triple draw, nobody acts out of turn or checks a bet
    table:
      game: deuce-to-seven-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Dee}
      - refuse: Ann raises to 20
      - refuse: Dee checks
      - Dee raises to 20
      - refuse: Bob calls
      - refuse: Ann checks
      - Ann calls 20
      - refuse: Bob checks
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy calls 10
      - Cy stands pat
      - Dee stands pat
      - Ann stands pat
      - expect: {to_act: Cy}
      - refuse: Dee checks
      - refuse: Ann bets 20
      - refuse: Bob bets 20
      - Cy checks
      - Dee checks
      - Ann bets 20
      - expect: {to_act: Cy}
      - refuse: Cy checks
      - Cy raises to 40
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 460, Bob: 495, Cy: 565, Dee: 480}}
      - refuse: Cy bets 20
      - refuse: Cy checks
      - refuse: Ann calls

  - id: turns-pot-limit-ace-to-five
    title: In pot-limit A-5 triple draw, nobody acts out of turn or checks a bet
    table:
      game: ace-to-five-triple-draw
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Ann}
      - refuse: Bob raises to 20
      - refuse: Ann checks
      - Ann raises to 20
      - refuse: Cy calls
      - refuse: Bob checks
      - Bob calls 20
      - refuse: Cy checks
      - Cy folds
      - refuse: Cy calls
      - refuse: Dee checks
      - Dee calls 10
      - Dee stands pat
      - Ann stands pat
      - Bob stands pat
      - expect: {to_act: Dee}
      - refuse: Ann checks
      - refuse: Bob bets 20
      - refuse: Cy bets 20
      - Dee checks
      - Ann checks
      - Bob bets 20
      - expect: {to_act: Dee}
      - refuse: Dee checks
      - Dee raises to 40
      - Ann folds
      - refuse: Ann calls
      - refuse: Bob checks
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 480, Bob: 460, Cy: 495, Dee: 565}}
      - refuse: Dee bets 20
      - refuse: Dee checks
      - refuse: Bob calls

  - id: turns-pot-limit-badugi
    title: In pot-limit badugi, nobody acts out of turn or checks a bet
    table:
      game: badugi
      betting: pot-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {to_act: Bob}
      - refuse: Cy raises to 20
      - refuse: Bob checks
      - Bob raises to 20
      - refuse: Dee calls
      - refuse: Cy checks
      - Cy calls 20
      - refuse: Dee checks
      - Dee folds
      - refuse: Dee calls
      - refuse: Ann checks
      - Ann calls 10
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - expect: {to_act: Ann}
      - refuse: Bob checks
      - refuse: Cy bets 20
      - refuse: Dee bets 20
      - Ann checks
      - Bob checks
      - Cy bets 20
      - expect: {to_act: Ann}
      - refuse: Ann checks
      - Ann raises to 40
      - Bob folds
      - refuse: Bob calls
      - refuse: Cy checks
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 565, Bob: 480, Cy: 460, Dee: 495}}
      - refuse: Ann bets 20
      - refuse: Ann checks
      - refuse: Cy calls
