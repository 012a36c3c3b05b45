# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A stud hand must be shown to win a showdown
level: must
statement: >
  To win against a hand that is shown, a player turns up all seven cards. A hand that is mucked wins
  nothing, even if its up cards alone are better.
sources:
  - {book: tda-2026, at: "14-A"}
  - {book: tda-2024, at: "13-A"}
  - {book: wsop-cash-2026, at: "143"}
  - {book: roberts, at: "Section 3, The Showdown"}
scenarios:
  - id: both-show
    title: The caller shows the better hand and wins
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
      - expect: {to_act: null, shown: [Ann, Bob], stacks: {Ann: 231, Bob: 169}}

  - id: mucked-board
    title: A mucked hand loses although its board beats the winner
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Bob, stack: 200, cards: 2s 3s 9h 9d 8d 6s Qh, mucks: true}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann bets 20
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 231, Bob: 169}}

  - id: mucked-in-razz
    title: In razz a mucked seven loses to a queen that is shown
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah, mucks: true}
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
      - Ann bets 20
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 231, Bob: 169}}
