# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The early card does not change the betting
level: must
statement: >
  The first round is still the pre-flop round: the blinds are live, and the player on their left
  starts. The flop, the turn and the river follow as in Omaha. In fixed limit the first two rounds
  have the small bet.
sources:
  - {book: barge-2026, at: "Courchevel (High Only)"}
  - {book: wsop-cash-2026, at: "Section VIII, Courchevel"}
scenarios:
  - id: left-of-the-blinds
    title: The player on the left of the big blind starts, and must call it
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {street: preflop, to_act: Dee, call: 10}
      - refuse: Dee checks
      - Dee calls 10
      - Ann calls 10
      - Bob calls 5
      - Cy checks
      - expect: {street: flop, to_act: Bob}

  - id: option
    title: The big blind may raise when it is only called
    table:
      game: courchevel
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
      - expect: {street: preflop, to_act: Cy}
      - Cy raises to 20
      - expect: {to_act: Ann, call: 10}

  - id: heads-up
    title: The button of two players acts first, and last on the flop
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {to_act: Bob, call: 5}
      - Bob calls
      - Ann checks
      - expect: {street: flop, to_act: Ann}

  - id: fixed-limit-hand
    title: Fixed limit has two rounds of small bets and two of big ones
    # Ann and Bob put in 60 each, and Cy 10. Ann's straight takes 130.
    table:
      game: courchevel
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5s 4h Kd Jh Tc}
        - {name: Bob, stack: 500, cards: Qs Qh Kc 6d 6c}
        - {name: Cy, stack: 500, cards: As Ah 7c 7d 4c}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      - Cy checks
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
    title: A pot-limit hand is bet on four streets
    # Ann and Bob put in 170 each, and Cy 10. Ann's straight takes 350.
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5s 4h Kd Jh Tc}
        - {name: Bob, stack: 500, cards: Qs Qh Kc 6d 6c}
        - {name: Cy, stack: 500, cards: As Ah 7c 7d 4c}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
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
    # Ann and Bob put in 260 each, and Cy 10. Ann's straight takes 530.
    table:
      game: courchevel
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5s 4h Kd Jh Tc}
        - {name: Bob, stack: 500, cards: Qs Qh Kc 6d 6c}
        - {name: Cy, stack: 500, cards: As Ah 7c 7d 4c}
      board: Qd 9s 8h 3c 2d
    steps:
      - expect: {raise_to: [20, 500]}
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 490]}
      - Bob bets 50
      - Cy folds
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob bets 200
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 770, Bob: 240, Cy: 490}}

  - id: spread-limit-hand
    title: A spread-limit hand is bet on four streets
    # Ann and Bob put in 110 each, and Cy 10. Ann's straight takes 230.
    table:
      game: courchevel
      betting: spread-limit
      blinds: [5, 10]
      limits: [10, 60]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 5s 4h Kd Jh Tc}
        - {name: Bob, stack: 500, cards: Qs Qh Kc 6d 6c}
        - {name: Cy, stack: 500, cards: As Ah 7c 7d 4c}
      board: Qd 9s 8h 3c 2d
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 60]}
      - Bob bets 15
      - Cy folds
      - Ann calls
      - Bob bets 60
      - Ann calls
      - Bob bets 25
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 620, Bob: 390, Cy: 490}}

  - id: hi-lo-left-of-the-blinds
    title: In hi-lo, the player on the left of the big blind starts, and must call it
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
        - {name: Dee, stack: 500}
    steps:
      - expect: {street: preflop, to_act: Dee, call: 10}
      - refuse: Dee checks
      - Dee calls 10
      - Ann calls 10
      - Bob calls 5
      - Cy checks
      - expect: {street: flop, to_act: Bob}

  - id: hi-lo-option
    title: In hi-lo, the big blind may raise when it is only called
    table:
      game: courchevel-hi-lo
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
      - expect: {street: preflop, to_act: Cy}
      - Cy raises to 20
      - expect: {to_act: Ann, call: 10}

  - id: hi-lo-heads-up
    title: In hi-lo, the button of two players acts first, and last on the flop
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - expect: {to_act: Bob, call: 5}
      - Bob calls
      - Ann checks
      - expect: {street: flop, to_act: Ann}

  - id: hi-lo-fixed-limit-hand
    title: In hi-lo, fixed limit has two rounds of small bets and two of big ones
    # Ann and Bob put in 60 each, and Cy 10. Ann's low and Bob's three kings take 65 each.
    table:
      game: courchevel-hi-lo
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Js Jh Tc As 2h}
        - {name: Bob, stack: 500, cards: Ks 9c 9d Th Kh}
        - {name: Cy, stack: 500, cards: Qs Qh 7c 7d 9h}
      board: Kd 8s 6h 3c Qd
    steps:
      - expect: {raise_to: [20, 20]}
      - Ann calls
      - Bob calls
      - Cy checks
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
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 505, Cy: 490}}

  - id: hi-lo-pot-limit-hand
    title: In hi-lo, a pot-limit hand is bet on four streets
    # Ann and Bob put in 170 each, and Cy 10. Ann's low and Bob's three kings take 175 each.
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Js Jh Tc As 2h}
        - {name: Bob, stack: 500, cards: Ks 9c 9d Th Kh}
        - {name: Cy, stack: 500, cards: Qs Qh 7c 7d 9h}
      board: Kd 8s 6h 3c Qd
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 30]}
      - Bob bets 20
      - Cy folds
      - Ann calls
      - expect: {street: turn, raise_to: [10, 70]}
      - Bob bets 40
      - Ann calls
      - Bob bets 100
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 505, Cy: 490}}

  - id: hi-lo-no-limit-hand
    title: In hi-lo, a no-limit hand is bet on four streets
    # Ann and Bob put in 260 each, and Cy 10. Ann's low and Bob's three kings take 265 each.
    table:
      game: courchevel-hi-lo
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Js Jh Tc As 2h}
        - {name: Bob, stack: 500, cards: Ks 9c 9d Th Kh}
        - {name: Cy, stack: 500, cards: Qs Qh 7c 7d 9h}
      board: Kd 8s 6h 3c Qd
    steps:
      - expect: {raise_to: [20, 500]}
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 490]}
      - Bob bets 50
      - Cy folds
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob bets 200
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 505, Cy: 490}}

  - id: hi-lo-spread-limit-hand
    title: In hi-lo, a spread-limit hand is bet on four streets
    # Ann and Bob put in 110 each, and Cy 10. Ann's low and Bob's three kings take 115 each.
    table:
      game: courchevel-hi-lo
      betting: spread-limit
      blinds: [5, 10]
      limits: [10, 60]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: Js Jh Tc As 2h}
        - {name: Bob, stack: 500, cards: Ks 9c 9d Th Kh}
        - {name: Cy, stack: 500, cards: Qs Qh 7c 7d 9h}
      board: Kd 8s 6h 3c Qd
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - expect: {street: flop, raise_to: [10, 60]}
      - Bob bets 15
      - Cy folds
      - Ann calls
      - Bob bets 60
      - Ann calls
      - Bob bets 25
      - Ann calls
      - expect: {to_act: null, stacks: {Ann: 505, Bob: 505, Cy: 490}}
