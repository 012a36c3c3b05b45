# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: After a bet on seventh street, the last bettor or raiser shows first
level: must
statement: >
  If seventh street is bet, the last player to bet or raise on it shows first, whatever the boards
  and the seats.
sources:
  - {book: tda-2026, at: "18-A"}
  - {book: tda-2024, at: "17-A"}
  - {book: wsop-tournament-2026, at: "72"}
  - {book: wsop-cash-2026, at: "149"}
  - {book: roberts, at: "Section 3, The Showdown"}
scenarios:
  - id: leader-bets
    title: The leader who bets shows first
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: bet-behind-the-leader
    title: A bettor in the later seat shows before the best board
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Bob, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: raiser
    title: The raiser shows before the bettor
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann raises to 40
      - Bob calls
      - expect: {to_act: null, show_order: [Ann, Bob]}

  - id: re-raiser
    title: The last raiser shows before the first
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann raises to 40
      - Bob raises to 60
      - Ann calls
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: razz
    title: In razz the bettor shows before the lowest board
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann bets 20
      - Bob calls
      - Ann checks
      - Bob bets 20
      - Ann calls
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: leader-folds
    title: A leader who folds to the bet does not show
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Cy, stack: 200, cards: As 9c Td 2s 3h 7c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy bets 20
      - Ann calls
      - Bob folds
      - expect: {to_act: null, show_order: [Cy, Ann]}

  - id: all-in-bet
    title: A player who bets all-in on seventh street shows first
    when: {all_in_showdown: [first-position, all-in-player]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Bob, stack: 31, cards: Qs Qd 9h 4c 8d 6s Qh}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20 all-in
      - Ann calls
      - expect: {to_act: null, show_order: [Bob, Ann]}
