# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In deuce-to-seven the ace is only high
level: must
statement: >
  The ace ranks above the king and never below the deuce. So A-5-4-3-2 is no straight, but the best
  ace-high hand, and in one suit it is only a flush. A-K-Q-J-T is a straight.
sources:
  - {book: wsop-cash-2026, at: "285"}
  - {book: wsop-cash-2026, at: "286"}
  - {book: barge-2026, at: "Appendix A"}
scenarios:
  - id: single-draw-beats-a-pair
    title: In 2-7 single draw, A-5-4-3-2 beats a pair of threes
    bugs:
      - https://github.com/uoftcprg/pokerkit/issues/44
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ah 2c 3d 4s 5h, Bob: 3c 3h 6d 8s Tc}
      best: [Ann]

  - id: single-draw-beats-the-best-pair
    title: In 2-7 single draw, A-5-4-3-2 beats the best pair
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2h 2s 5d 4d 3d, Bob: As 5h 4c 3c 2c}
      best: [Bob]

  - id: single-draw-best-ace-high
    title: In 2-7 single draw, A-5-4-3-2 beats other ace-high hands
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4s Ad 6s 2d 3c, Bob: Kd 9c Ac Qs Jc, Cy: 3h 5c As 4d 2c}
      best: [Cy]

  - id: single-draw-loses-to-a-king
    title: In 2-7 single draw, the worst king-high hand beats A-5-4-3-2
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3d 4s 5s Ac 2h, Bob: 8d Js Qc Ks Ts}
      best: [Bob]

  - id: single-draw-no-six-low
    title: In 2-7 single draw, A-6-4-3-2 is no six, and loses to a nine
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9h 8s 7c 6s 4h, Bob: Ad 6c 4s 3c 2d}
      best: [Ann]

  - id: single-draw-ace-beside-a-pair
    title: In 2-7 single draw, 5-5-K-Q-J beats 5-5-A-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3c 5s Ah 2c 5c, Bob: Qh 5d Kc Js 5h}
      best: [Bob]

  - id: single-draw-no-wrap-around
    title: In 2-7 single draw, K-A-2-3-4 is no straight, and beats a pair
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ac 3c Ks 2h 4h, Bob: 4d 2s 2d 3h 5h}
      best: [Ann]

  - id: single-draw-broadway
    title: In 2-7 single draw, A-K-Q-J-T is a straight, and loses to three of a kind
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ac Kh Qc Jh Ts, Bob: 9d 9h 9c 8h 7c}
      best: [Bob]

  - id: single-draw-highest-straight
    title: In 2-7 single draw, K-Q-J-T-9 beats A-K-Q-J-T
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Td Qd 9c Jd Kh, Bob: Jc Ad Kc Tc Qh}
      best: [Ann]

  - id: single-draw-no-straight-flush
    title: In 2-7 single draw, A-5-4-3-2 in one suit beats a full house
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2s 3d 3c 2c 2d, Bob: Ah 5h 4h 2h 3h}
      best: [Bob]

  - id: single-draw-best-ace-high-flush
    title: In 2-7 single draw, A-5-4-3-2 in one suit beats another ace-high flush
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ac 5c 4c 3c 2c, Bob: Ad 6d 4d 3d 2d}
      best: [Ann]

  - id: single-draw-ace-high-flush
    title: In 2-7 single draw, a king-high flush beats A-5-4-3-2 in one suit
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3s 4s As 2s 5s, Bob: 8d Jd Kd Td Qd}
      best: [Bob]

  - id: triple-draw-beats-a-pair
    title: In 2-7 triple draw, A-5-4-3-2 beats a pair of threes
    bugs:
      - https://github.com/uoftcprg/pokerkit/issues/44
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ah 2c 3d 4s 5h, Bob: 3c 3h 6d 8s Tc}
      best: [Ann]

  - id: triple-draw-beats-the-best-pair
    title: In 2-7 triple draw, A-5-4-3-2 beats the best pair
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2s 2h 5c 4h 3c, Bob: Ad 5d 4s 3d 2c}
      best: [Bob]

  - id: triple-draw-best-ace-high
    title: In 2-7 triple draw, A-5-4-3-2 beats other ace-high hands
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2h 4d 3d 6c Ah, Bob: Kh Ac Jh 9d Qs, Cy: As 3h 2d 5c 4h}
      best: [Cy]

  - id: triple-draw-loses-to-a-king
    title: In 2-7 triple draw, the worst king-high hand beats A-5-4-3-2
    sources:
      - {book: wsop-cash-2026, at: "285", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3c 4d 5s Ad 2s, Bob: Qc Th Jh 8s Kh}
      best: [Bob]

  - id: triple-draw-no-six-low
    title: In 2-7 triple draw, A-6-4-3-2 is no six, and loses to a nine
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9h 8c 7c 6s 4s, Bob: As 6d 4h 3d 2c}
      best: [Ann]

  - id: triple-draw-ace-beside-a-pair
    title: In 2-7 triple draw, 5-5-K-Q-J beats 5-5-A-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2c 5c 3s 5d Ad, Bob: 5s Qc 5h Jh Kh}
      best: [Bob]

  - id: triple-draw-no-wrap-around
    title: In 2-7 triple draw, K-A-2-3-4 is no straight, and beats a pair
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4c 3c Ks Ac 2s, Bob: 2h 2c 4s 3h 5c}
      best: [Ann]

  - id: triple-draw-broadway
    title: In 2-7 triple draw, A-K-Q-J-T is a straight, and loses to three of a kind
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ac Kc Qh Jh Tc, Bob: 9h 9s 9c 8c 7c}
      best: [Bob]

  - id: triple-draw-highest-straight
    title: In 2-7 triple draw, K-Q-J-T-9 beats A-K-Q-J-T
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Tc Jh 9s Qd Kh, Bob: Th Ad Qh Jd Kc}
      best: [Ann]

  - id: triple-draw-no-straight-flush
    title: In 2-7 triple draw, A-5-4-3-2 in one suit beats a full house
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3c 2c 2d 3d 2s, Bob: 5h 3h 2h Ah 4h}
      best: [Bob]

  - id: triple-draw-best-ace-high-flush
    title: In 2-7 triple draw, A-5-4-3-2 in one suit beats another ace-high flush
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ac 5c 4c 3c 2c, Bob: Ad 6d 4d 3d 2d}
      best: [Ann]

  - id: triple-draw-ace-high-flush
    title: In 2-7 triple draw, a king-high flush beats A-5-4-3-2 in one suit
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3s As 2s 5s 4s, Bob: 8d Qd Jd Kd Td}
      best: [Bob]
