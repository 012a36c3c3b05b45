# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: After a checked seventh street the house says who shows first
level: must
statement: >
  With nobody all-in and no bet on seventh street, the player who was first to act on it shows
  first: the best high board or, in razz, the best low one. A house may instead begin with the
  player nearest the dealer's left.
sources:
  - {book: tda-2026, at: "18-A"}
  - {book: tda-2024, at: "17-A"}
  - {book: wsop-tournament-2026, at: "72"}
  - {book: roberts, at: "Section 3, The Showdown"}
  - book: wsop-cash-2026
    at: "149"
    note: >-
      It names the earliest position, which may be read as the first seat.
scenarios:
  - id: high-board
    title: The best board shows first from the later seat
    when: {stud_checked_showdown: first-to-act}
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
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: hi-lo
    title: In hi-lo the high board shows first
    when: {stud_checked_showdown: first-to-act}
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
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: razz
    title: In razz the low board shows first
    when: {stud_checked_showdown: first-to-act}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Bob, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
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
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: earlier-bet
    title: A bet on sixth street does not decide who shows first
    when: {stud_checked_showdown: first-to-act, checked_river: left-of-button}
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
      - Ann bets 20
      - Bob calls
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: last-leader
    title: The board that led last shows first, and not the one that led before
    when: {stud_checked_showdown: first-to-act, checked_river: left-of-button}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 6h Kd 9c 5h 2s}
        - {name: Bob, stack: 200, cards: 8d 3h 7s 4d Jh Ac}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann bets 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: best-board-has-folded
    title: The best live board shows first when a better one has folded
    when: {stud_checked_showdown: first-to-act}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Cy, stack: 200, cards: 6c 9d As Ad}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy checks
      - Ann checks
      - Bob bets 10
      - Cy folds
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Bob, Ann]}

  - id: best-board-in-the-first-seat
    title: The best board in the first seat shows first in every house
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
      - Bob checks
      - expect: {to_act: null, show_order: [Ann, Bob]}

  - id: first-seat
    title: The first seat shows before the best board
    when: {stud_checked_showdown: first-seat}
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
      - Ann completes to 10
      - Bob calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - expect: {to_act: null, show_order: [Ann, Bob]}

  - id: first-live-seat
    title: In razz the first live seat shows before the lowest board
    when: {stud_checked_showdown: first-seat}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8h 7h Td}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Cy, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh}
    steps:
      - Bob completes to 10
      - Cy calls
      - Ann folds
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - Cy checks
      - Bob checks
      - expect: {to_act: null, show_order: [Bob, Cy]}
