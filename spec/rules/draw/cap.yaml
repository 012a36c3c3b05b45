# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Each round of a fixed-limit draw game has its own cap
level: must
statement: >
  Before the first draw and after each one, a round allows a bet and the house's number of raises.
  The house's rule for two players holds as in other games. Robert's Rules allow four raises in
  single draw and three elsewhere, so a cap of three is tested only in triple draw.
sources:
  - {book: wsop-cash-2024, at: "126"}
  - {book: wsop-cash-2024, at: "127"}
  - {book: wsop-cash-2024, at: "263"}
  - {book: wsop-tournament-2024, at: "100-b"}
  - {book: roberts, at: "Section 3, Betting and Raising"}
  - {book: tda-2026, at: "50"}
  - {book: tda-2024, at: "48"}
scenarios:
  - id: every-round-four-raises
    title: Four raises cap each of the four rounds
    when: {limit_raises: 4}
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
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy raises to 50
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 60
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120
      - Ann calls
      - Bob calls
      - expect: {to_act: null}

  - id: every-round-three-raises
    title: Three raises cap each of the four rounds
    when: {limit_raises: 3}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 50
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 50
      - Cy calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100
      - Cy calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100
      - Cy calls
      - Ann calls
      - expect: {to_act: null}

  - id: unused-raises-four
    title: Rounds with no raise leave the last one its four raises and no more
    when: {limit_raises: 4}
    table:
      game: badugi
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
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120

  - id: unused-raises-three
    title: Rounds with no raise leave the last one its three raises and no more
    when: {limit_raises: 3}
    table:
      game: ace-to-five-triple-draw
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
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100

  - id: five-card-draw
    title: Four raises cap both rounds of five-card draw
    when: {limit_raises: 4}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120

  - id: single-draw
    title: Four raises cap both rounds of deuce-to-seven single draw
    when: {limit_raises: 4}
    table:
      game: deuce-to-seven-single-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120

  - id: three-raises-in-single-draw
    title: Every house allows three raises on each side of a single draw
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, call: 40}

  - id: two-dealt-in
    title: Two players who are alone at the table raise past the cap
    when: {limit_cap_lifted: [two-dealt-in, street-began-heads-up, heads-up-before-cap]}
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
      - Bob bets 10
      - Ann raises to 20
      - Bob raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - Ann raises to 60
      - expect: {to_act: Bob, raise_to: [70, 70]}

  - id: down-to-two-lifted
    title: A cash game lifts the cap for the two players who reach the draw
    when: {limit_cap_lifted: [street-began-heads-up, heads-up-before-cap]}
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann folds
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Bob bets 10
      - Cy raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Bob raises to 50
      - Cy raises to 60
      - expect: {to_act: Bob, raise_to: [70, 70]}

  - id: down-to-two-kept
    title: A tournament keeps the cap for the two players who reach the draw
    when: {limit_cap_lifted: [never, two-dealt-in], limit_raises: 4}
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
      - Ann folds
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Bob bets 10
      - Cy raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Bob raises to 50
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 60

  - id: two-dealt-in-fixed-limit-five-card-draw
    title: In fixed-limit five-card draw, two players alone at the table have no cap
    when: {limit_cap_lifted: [two-dealt-in, street-began-heads-up, heads-up-before-cap]}
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - Ann raises to 60
      - Bob raises to 70
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - Bob bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Ann raises to 80
      - Bob raises to 100
      - Ann raises to 120
      - Bob raises to 140
      - expect: {to_act: Ann}

  - id: three-fixed-limit-triple-draw
    title: In fixed-limit 2-7 triple draw, three raises cap every round
    when: {limit_raises: 3}
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Cy
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 50
      - Cy calls
      - Ann calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann bets 10
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 50
      - Bob calls
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100
      - Bob calls
      - Cy calls
      - Ann stands pat
      - Bob stands pat
      - Cy stands pat
      - Ann bets 20
      - Bob raises to 40
      - Cy raises to 60
      - Ann raises to 80
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 100

  - id: three-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, three raises cap every round
    when: {limit_raises: 3}
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 50
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 50
      - Cy calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100
      - Cy calls
      - Ann calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 100

  - id: four-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, four raises cap every round
    when: {limit_raises: 4}
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 10
      - Cy raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Cy raises to 50
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 60
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120
      - Ann calls
      - Bob calls
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob bets 20
      - Cy raises to 40
      - Ann raises to 60
      - Bob raises to 80
      - Cy raises to 100
      - expect: {to_act: Ann, raise_to: null}
      - refuse: Ann raises to 120

  - id: two-dealt-in-fixed-limit-ace-to-five
    title: In fixed-limit A-5 triple draw, two players alone at the table have no cap
    when: {limit_cap_lifted: [two-dealt-in, street-began-heads-up, heads-up-before-cap]}
    table:
      game: ace-to-five-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - Bob raises to 60
      - Ann raises to 70
      - Bob calls
      - Ann stands pat
      - Bob stands pat
      - Ann bets 10
      - Bob raises to 20
      - Ann raises to 30
      - Bob raises to 40
      - Ann raises to 50
      - Bob raises to 60
      - Ann raises to 70
      - expect: {to_act: Bob}

  - id: four-fixed-limit-badugi
    title: In fixed-limit badugi, four raises cap every round
    when: {limit_raises: 4}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Bob
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
        - {name: Cy, stack: 500}
    steps:
      - Bob raises to 20
      - Cy raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - expect: {to_act: Cy, raise_to: null}
      - refuse: Cy raises to 60
      - Cy calls
      - Ann calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 10
      - Ann raises to 20
      - Bob raises to 30
      - Cy raises to 40
      - Ann raises to 50
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 60
      - Bob calls
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - Ann raises to 100
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 120
      - Bob calls
      - Cy calls
      - Cy stands pat
      - Ann stands pat
      - Bob stands pat
      - Cy bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Cy raises to 80
      - Ann raises to 100
      - expect: {to_act: Bob, raise_to: null}
      - refuse: Bob raises to 120

  - id: two-dealt-in-fixed-limit-badugi
    title: In fixed-limit badugi, two players alone at the table have no cap
    when: {limit_cap_lifted: [two-dealt-in, street-began-heads-up, heads-up-before-cap]}
    table:
      game: badugi
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500}
        - {name: Bob, stack: 500}
    steps:
      - Ann raises to 20
      - Bob raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - Ann raises to 60
      - Bob raises to 70
      - Ann calls
      - Bob stands pat
      - Ann stands pat
      - Bob bets 10
      - Ann raises to 20
      - Bob raises to 30
      - Ann raises to 40
      - Bob raises to 50
      - Ann raises to 60
      - Bob raises to 70
      - expect: {to_act: Ann}
