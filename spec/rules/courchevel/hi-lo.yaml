# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Courchevel hi-lo is split as Big O is
level: must
statement: >
  The best high and the best low of eight or better take half of the pot each, and with no low the
  high takes it all. Each way, exactly two hole cards and any three of the board play.
sources:
  - {book: wsop-cash-2026, at: "Section VIII, The Big O", note: "The books describe Courchevel for high only. Its hi-lo form is this game with the early card."}
  - {book: wsop-cash-2026, at: "Section VIII, Omaha High-Low"}
  - {book: wsop-cash-2026, at: "Section VIII, Courchevel"}
scenarios:
  - id: early-card-plays-low
    title: The early card is one of the three that a low needs
    ranking:
      game: courchevel-hi-lo
      board: 3c Kd 8s Qd 6h
      hands: {Ann: Js Jh Tc As 2h, Bob: Ks Kh 9c 9d Th}
      best: [Bob]
      best_low: [Ann]

  - id: low-without-the-early-card
    title: A low need not use the early card
    ranking:
      game: courchevel-hi-lo
      board: Kd 8s 6h 3c Qd
      hands: {Ann: Ks Kh 9c 9d Th, Bob: As Js Jh Tc 2h}
      best: [Ann]
      best_low: [Bob]

  - id: better-low-without-it
    title: A low leaves out an early card that would make it worse
    # Ann's 7-6-4-2-A beats Cy's 8-4-3-2-A, which would win if the eight had to play.
    ranking:
      game: courchevel-hi-lo
      board: 8s Ah 2c Kd 4d
      hands: {Ann: 7s 6h Jc Jd Qh, Bob: Ks Kh 9c 9d Th, Cy: 4c 3d Qs Qc Tc}
      best: [Bob]
      best_low: [Ann]

  - id: two-and-two
    title: Two hole cards play high and two others low
    ranking:
      game: courchevel-hi-lo
      board: Kd 8s 6h 3c Qd
      hands: {Ann: Ac 7d 5s 4d Jc, Bob: Ks Kh 9c As 2h}
      best: [Bob]
      best_low: [Bob]

  - id: two-low-cards-on-the-board
    title: Five low cards in the hand make no low with two on the board
    ranking:
      game: courchevel-hi-lo
      board: 3c Kd Qd Ts 6h
      hands: {Ann: As 2h 4d 5c 7s, Bob: Ks Kh Jc Jd Th}
      best: [Bob]
      best_low: []

  - id: one-low-card-in-the-hand
    title: One low card in the hand makes no low with four on the board
    ranking:
      game: courchevel-hi-lo
      board: 2d 8s 6h 4c Kd
      hands: {Ann: Ks Kh 9c 9d Th, Bob: Qh Qc Jd Tc As}
      best: [Ann]
      best_low: []

  - id: eight-qualifies
    title: An 8-7-6-5-4 qualifies
    ranking:
      game: courchevel-hi-lo
      board: 8s 7h 6c Kd Kc
      hands: {Ann: Qh Jd Jc 5s 4h, Bob: Ks Kh Qc Qd Js}
      best: [Bob]
      best_low: [Ann]

  - id: nine-does-not-qualify
    title: A nine-high hand is no low
    ranking:
      game: courchevel-hi-lo
      board: 9s 6h 3c Kd Qd
      hands: {Ann: Ks Kh Tc 9d 9c, Bob: Jd Jh 8c As 2h}
      best: [Ann]
      best_low: []

  - id: from-the-top
    title: Lows compare from the highest card down
    # Cy's 8-6-5-4-3 beats Ann's 8-7-4-3-A.
    ranking:
      game: courchevel-hi-lo
      board: 8s 4h 3c Kd Qd
      hands: {Ann: As 7h Jc Jh 9s, Bob: Ks Kh 9c 9d Th, Cy: Tc 6d Js 5c Ts}
      best: [Bob]
      best_low: [Cy]

  - id: equal-lows
    title: Equal lows share their half, whatever the third low card
    ranking:
      game: courchevel-hi-lo
      board: Kd 8s 6h 3c Qd
      hands: {Ann: As 2h Jc Tc 4d, Bob: Ac 2d Jh Th 7s, Cy: Ks Kh 9c 9d 9h}
      best: [Cy]
      best_low: [Ann, Bob]
