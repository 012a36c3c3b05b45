# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: All-in stud hands are turned up as the house says
level: must
statement: >
  Where all-ins are played face up, as in tournaments, every live hand is turned up once a player is
  all-in and no more betting is possible, and nobody may muck. Elsewhere the hole cards stay down
  until seventh street has been dealt.
sources:
  - {book: tda-2026, at: "17"}
  - {book: tda-2024, at: "16"}
  - {book: wsop-tournament-2026, at: "70"}
  - {book: roberts, at: "Section 3, The Showdown", note: For hands that stay down.}
scenarios:
  - id: third-street
    title: Hands all-in on third street are turned up at once
    when: {all_in_showdown: face-up}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 11, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, shown: [Ann, Bob], shown_at: third}

  - id: fifth-street
    title: Razz hands are turned up when an all-in is called on fifth street
    when: {all_in_showdown: face-up}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 31, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann checks
      - Bob checks
      - Ann bets 20 all-in
      - Bob calls
      - expect: {to_act: null, shown: [Ann, Bob], shown_at: fifth}

  - id: betting-goes-on
    title: Hands stay down while two players can still bet
    when: {all_in_showdown: face-up}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 31, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 200, cards: 2d 3c Kc 5d 7s Jh Ah}
        - {name: Cy, stack: 11, cards: 6h 6d Td 2s 3h 7c}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls all-in
      - Ann calls
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob bets 20
      - Ann calls all-in
      - expect: {to_act: null, shown: [Ann, Bob, Cy], shown_at: sixth}

  - id: no-muck
    title: A player who called an all-in cannot muck the winner
    when: {all_in_showdown: face-up}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Qd 9h 4c 8d 6s Qh, mucks: true}
        - {name: Bob, stack: 11, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls
      - expect: {to_act: null, shown: [Ann, Bob], stacks: {Ann: 211, Bob: 0}}

  - id: cash-game
    title: In a cash game all-in hands are shown after seventh street
    when: {all_in_showdown: [first-position, all-in-player]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Qs Qd 9h 4c 8d 6s Qh}
        - {name: Bob, stack: 11, cards: 2d 3c Kc 5d 7s Jh Ah}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, shown: [Ann, Bob], shown_at: seventh}
