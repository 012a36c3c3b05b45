# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A Courchevel hand uses exactly two of its five hole cards
level: must
statement: >
  Any two hole cards play, with any three of the board. The early card is a board card like the
  others, and need not be used.
sources:
  - {book: barge-2026, at: "Courchevel (High Only)"}
  - {book: wsop-cash-2026, at: "Section VIII, Courchevel"}
scenarios:
  - id: early-card-plays
    title: The early card makes a flush that beats a set
    ranking:
      game: courchevel
      board: Qh 9h 8s 3h Kd
      hands: {Ann: Ks Kc 4c 6d 6c, Bob: 7h 5s 4d 7c 2h}
      best: [Bob]

  - id: early-card-need-not-play
    title: A flush that leaves out the early card beats a set
    ranking:
      game: courchevel
      board: Kd 9h 8s 3h Qh
      hands: {Ann: 5s 7h 4d 2h 7c, Bob: Ks Kc 4c 6d 6c}
      best: [Ann]

  - id: early-card-is-no-hole-card
    title: The early card is not one of the two from the hand
    # Ann has one heart, and so two pair. Cy has three nines.
    ranking:
      game: courchevel
      board: Ah 9h Qh 2h Kc
      hands: {Ann: Qs 7d 3c 4d Kh, Bob: 6c 6d 5s 5d 8c, Cy: 9s 9d 4c 7s Td}
      best: [Cy]

  - id: five-hearts
    title: Five hearts in the hand and two on the board are no flush
    ranking:
      game: courchevel
      board: Kh 9h 6c 2d Ts
      hands: {Ann: Ks 4d 4c 3c 5d, Bob: Ah Qh 5h 4h 3h}
      best: [Ann]

  - id: three-cards-are-no-straight
    title: A straight that needs three hole cards does not count
    ranking:
      game: courchevel
      board: 9c 8d 2h Ks Kc
      hands: {Ann: 7c 6d Qs Jh Td, Bob: 2c 5d 6h Ah 4d}
      best: [Bob]

  - id: the-board-does-not-play
    title: Nobody plays a straight that lies on the board
    ranking:
      game: courchevel
      board: As Ks Qd Jh Tc
      hands: {Ann: Ad 7c 6h 5s 2d, Bob: 7d 7h 4h 3s 2c}
      best: [Ann]

  - id: fifth-card-with-each-other
    title: The fifth card makes the same straight with each of the others
    ranking:
      game: courchevel
      board: Qd 9s 8h 3c 3d
      hands: {Ann: Js 2s 4s 5s Th, Bob: 2h Jh 4h 5h Td, Cy: 2d 4d Jd 5d Tc, Dee: 2c 4c 5c Jc Ts}
      best: [Ann, Bob, Cy, Dee]

  - id: first-card-with-the-middle
    title: The first card makes the same straight with each middle card
    ranking:
      game: courchevel
      board: Qd 9s 8h 3c 3d
      hands: {Ann: Js Th As Ks 7s, Bob: Jh 6s Td 5s 4s, Cy: Jd Ah Kh Tc 7h}
      best: [Ann, Bob, Cy]

  - id: middle-pairs
    title: Any two middle cards make the same straight
    ranking:
      game: courchevel
      board: Qd 9s 8h 3c 3d
      hands: {Ann: As Js Th Ks 7s, Bob: 6s Jh 5s Td 4s, Cy: Ah Kh Jd Tc 7h}
      best: [Ann, Bob, Cy]

  - id: spare-cards-break-no-tie
    title: The cards that do not play break no tie
    ranking:
      game: courchevel
      board: Kc Kd 9h 6s 2c
      hands: {Ann: As Ah 8d Jc Qd, Bob: Ad Ac 7h 4d 3s}
      best: [Ann, Bob]

  - id: eight-players
    title: A full table of eight gets five cards each
    # Hal has the only straight, and takes 8 x 30.
    sources:
      - {book: wsop-cash-2026, at: "Section VIII, Courchevel", note: "Seats at most eight."}
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30, cards: As Ah 2s 2h 7s}
        - {name: Bob, stack: 30, cards: Ad Ac 3s 3h 7h}
        - {name: Cy, stack: 30, cards: Ks Kh 4s 4d 7d}
        - {name: Dee, stack: 30, cards: 2d 3d 5h 5d 7c}
        - {name: Eve, stack: 30, cards: Qs Qh 6s 6h 8s}
        - {name: Fay, stack: 30, cards: 9h 9d 2c 4c 5c}
        - {name: Gus, stack: 30, cards: 8d 8c 6c Js Jd}
        - {name: Hal, stack: 30, cards: 5s 4h 6d Jh Tc}
      board: Qc 9s 8h 3c Kd
    steps:
      - Dee raises to 30 all-in
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: null, stacks: {Hal: 240}}

  - id: hi-lo-early-card-plays
    title: In hi-lo, the early card makes a flush that beats a set
    ranking:
      game: courchevel-hi-lo
      board: Qh 9h 8s 3h Kd
      hands: {Ann: Ks Kc 4c 6d 6c, Bob: 7h 5s 4d 7c 2h}
      best: [Bob]
      best_low: []

  - id: hi-lo-early-card-need-not-play
    title: In hi-lo, a flush that leaves out the early card beats a set
    ranking:
      game: courchevel-hi-lo
      board: Kd 9h 8s 3h Qh
      hands: {Ann: 5s 7h 4d 2h 7c, Bob: Ks Kc 4c 6d 6c}
      best: [Ann]
      best_low: []

  - id: hi-lo-early-card-is-no-hole-card
    title: In hi-lo, the early card is not one of the two from the hand
    # Ann has one heart, and so two pair. Cy has three nines.
    ranking:
      game: courchevel-hi-lo
      board: Ah 9h Qh 2h Kc
      hands: {Ann: Qs 7d 3c 4d Kh, Bob: 6c 6d 5s 5d 8c, Cy: 9s 9d 4c 7s Td}
      best: [Cy]
      best_low: []

  - id: hi-lo-five-hearts
    title: In hi-lo, five hearts in the hand and two on the board are no flush
    ranking:
      game: courchevel-hi-lo
      board: Kh 9h 6c 2d Ts
      hands: {Ann: Ks 4d 4c 3c 5d, Bob: Ah Qh 5h 4h 3h}
      best: [Ann]
      best_low: []

  - id: hi-lo-three-cards-are-no-straight
    title: In hi-lo, a straight that needs three hole cards does not count
    ranking:
      game: courchevel-hi-lo
      board: 9c 8d 2h Ks Kc
      hands: {Ann: 7c 6d Qs Jh Td, Bob: 2c 5d 6h Ah 4d}
      best: [Bob]
      best_low: []

  - id: hi-lo-the-board-does-not-play
    title: In hi-lo, nobody plays a straight that lies on the board
    ranking:
      game: courchevel-hi-lo
      board: As Ks Qd Jh Tc
      hands: {Ann: Ad 7c 6h 5s 2d, Bob: 7d 7h 4h 3s 2c}
      best: [Ann]
      best_low: []

  - id: hi-lo-fifth-card-with-each-other
    title: In hi-lo, the fifth card makes the same straight with each of the others
    ranking:
      game: courchevel-hi-lo
      board: Qd 9s 8h 3c 3d
      hands: {Ann: Js 2s 4s 5s Th, Bob: 2h Jh 4h 5h Td, Cy: 2d 4d Jd 5d Tc, Dee: 2c 4c 5c Jc Ts}
      best: [Ann, Bob, Cy, Dee]
      best_low: []

  - id: hi-lo-first-card-with-the-middle
    title: In hi-lo, the first card makes the same straight with each middle card
    ranking:
      game: courchevel-hi-lo
      board: Qd 9s 8h 3c 3d
      hands: {Ann: Js Th As Ks 7s, Bob: Jh 6s Td 5s 4s, Cy: Jd Ah Kh Tc 7h}
      best: [Ann, Bob, Cy]
      best_low: []

  - id: hi-lo-middle-pairs
    title: In hi-lo, any two middle cards make the same straight
    ranking:
      game: courchevel-hi-lo
      board: Qd 9s 8h 3c 3d
      hands: {Ann: As Js Th Ks 7s, Bob: 6s Jh 5s Td 4s, Cy: Ah Kh Jd Tc 7h}
      best: [Ann, Bob, Cy]
      best_low: []

  - id: hi-lo-spare-cards-break-no-tie
    title: In hi-lo, the cards that do not play break no tie
    ranking:
      game: courchevel-hi-lo
      board: Kc Kd 9h 6s 2c
      hands: {Ann: As Ah 8d Jc Qd, Bob: Ad Ac 7h 4d 3s}
      best: [Ann, Bob]
      best_low: []

  - id: hi-lo-eight-players
    title: In hi-lo, a full table of eight gets five cards each
    # Hal has the only straight, and takes 8 x 30.
    sources:
      - {book: wsop-cash-2026, at: "Section VIII, Courchevel", note: "Seats at most eight."}
    table:
      game: courchevel-hi-lo
      betting: pot-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 30, cards: As Ah 2s 2h 7s}
        - {name: Bob, stack: 30, cards: Ad Ac 3s 3h 7h}
        - {name: Cy, stack: 30, cards: Ks Kh 4s 4d 7d}
        - {name: Dee, stack: 30, cards: 2d 3d 5h 5d 7c}
        - {name: Eve, stack: 30, cards: Qs Qh 6s 6h 8s}
        - {name: Fay, stack: 30, cards: 9h 9d 2c 4c 5c}
        - {name: Gus, stack: 30, cards: 8d 8c 6c Js Jd}
        - {name: Hal, stack: 30, cards: 5s 4h 6d Jh Tc}
      board: Qc 9s 8h 3c Kd
    steps:
      - Dee raises to 30 all-in
      - Eve calls
      - Fay calls
      - Gus calls
      - Hal calls
      - Ann calls
      - Bob calls
      - Cy calls
      - expect: {to_act: null, stacks: {Hal: 240}}

  - id: no-low-half
    title: The best low wins nothing in the high game
    ranking:
      game: courchevel
      board: Kd 8s 6h 3c Qd
      hands: {Ann: As 2h Jd Tc 9c, Bob: Ks Kh Js Th 9d}
      best: [Bob]
