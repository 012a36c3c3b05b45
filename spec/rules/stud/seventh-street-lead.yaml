# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The last card does not change who leads
level: must
statement: >
  Seventh street is dealt face down and changes no board. The hand that led on sixth street acts
  first again, unless it has folded.
sources:
  - {book: wsop-cash-2026, at: "219", note: Follows from the last card being no part of the board.}
  - {book: wsop-cash-2026, at: "234"}
  - {book: wsop-cash-2026, at: "239"}
  - {book: barge-2026, at: Seven Card Stud}
scenarios:
  - id: stud
    title: A last card that pairs a board does not take the lead
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 6c Kd 9c 5h 2s Ks}
        - {name: Bob, stack: 200, cards: Js Qc 7s 4d Jh Ac 3c}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: hi-lo
    title: In hi-lo a last card that makes a flush does not take the lead
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5h Td Kd 9c 5s 2s 3c}
        - {name: Bob, stack: 200, cards: 5d 8d 7h 4h Jh 2h Ah}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}

  - id: razz
    title: In razz a last card that pairs the leader does not lose the lead
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Td 3d 9d 8c 5h 2s As}
        - {name: Bob, stack: 200, cards: Kd 6h 7s 4d 3h 2c 7c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: not-the-bettor
    title: The bettor of sixth street does not lead seventh for that
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 5h Qs 5d 9c 3h Js}
        - {name: Bob, stack: 200, cards: 7d Kh Ks 2h 8d Jh}
        - {name: Cy, stack: 200, cards: Kd Jd Qd 7c 6c 4s}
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
      - Cy bets 20
      - Ann calls
      - Bob calls
      - expect: {to_act: Bob}

  - id: leader-has-folded
    title: When the leader folds on sixth street, the next-best board leads seventh
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2s Td Qd 7c 6c 4s}
        - {name: Bob, stack: 200, cards: 9s 6s Ks 2h 8d Jh}
        - {name: Cy, stack: 200, cards: Jc 9d 5d 9c 3h Js}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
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
      - expect: {to_act: Ann}

  - id: razz-leader-has-folded
    title: In razz the next-lowest board leads seventh when the leader has folded
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h Jh 7s 4d 3h 2c}
        - {name: Bob, stack: 200, cards: 6h 4c Kd Qc 5s 6s}
        - {name: Cy, stack: 200, cards: Qs Ks 9d 8c 5h 2s}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy calls
      - Ann folds
      - expect: {to_act: Cy}
