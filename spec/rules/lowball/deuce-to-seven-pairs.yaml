# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In deuce-to-seven, paired hands rank in the reverse of the usual order
level: must
statement: >
  Any ace-high or lower hand beats a pair. Then come two pair and three of a kind, and after the
  straights and flushes a full house and four of a kind. Within a kind the lower hand wins, so
  deuces are the best pair and aces the worst.
sources:
  - {book: wsop-cash-2026, at: "285"}
  - {book: barge-2026, at: "Appendix A"}
  - {book: barge-2026, at: "Appendix C"}
scenarios:
  - id: single-draw-ace-high-beats-a-pair
    title: In 2-7 single draw, the worst ace-high hand beats the best pair
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2c 2h 3h 4d 5s, Bob: Jc 9s Qs Kh Ac}
      best: [Bob]

  - id: single-draw-deuces-beat-aces
    title: In 2-7 single draw, 2-2-5-4-3 beats A-A-7-6-5
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2c 2d 5s 4h 3h, Bob: Ah Ad 7s 6d 5h}
      best: [Ann]

  - id: single-draw-kings-beat-aces
    title: In 2-7 single draw, K-K-Q-J-T beats A-A-4-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ac Ah 4h 3d 2s, Bob: Kd Qs Kc Jh Td}
      best: [Bob]

  - id: single-draw-pair-before-other-cards
    title: In 2-7 single draw, 3-3-A-K-Q beats 4-4-5-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3d Kc Ac Qd 3h, Bob: 4d 5d 3s 2d 4h}
      best: [Ann]

  - id: single-draw-first-side-card
    title: In 2-7 single draw, 8-8-6-5-4 beats 8-8-7-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 8h 8s 7c 3h 2s, Bob: 8d 8c 6h 5h 4s}
      best: [Bob]

  - id: single-draw-second-side-card
    title: In 2-7 single draw, 8-8-K-5-4 beats 8-8-K-6-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 8d 5d 8h Kh 4d, Bob: 8c 8s 6d 2h Ks}
      best: [Ann]

  - id: single-draw-third-side-card
    title: In 2-7 single draw, 8-8-K-7-2 beats 8-8-K-7-3
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 8h 3s 7s 8d Kc, Bob: 8s 7h 2d Kd 8c}
      best: [Bob]

  - id: single-draw-pair-beats-two-pair
    title: In 2-7 single draw, the worst pair beats the best two pair
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ac Ah Ks Qh Jc, Bob: 3h 3c 2c 2h 4h}
      best: [Ann]

  - id: single-draw-higher-pair-first
    title: In 2-7 single draw, 5-5-4-4-K beats 6-6-2-2-3
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2h 6c 6d 2c 3h, Bob: Kc 4d 5s 5h 4h}
      best: [Bob]

  - id: single-draw-aces-up
    title: In 2-7 single draw, K-K-Q-Q-J beats A-A-2-2-3
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Kh Ks Qh Js Qc, Bob: Ad 2s 3h Ac 2h}
      best: [Ann]

  - id: single-draw-second-pair
    title: In 2-7 single draw, 9-9-3-3-K beats 9-9-4-4-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9s 9h 4s 4d 2s, Bob: 9c 9d 3c 3h Kh}
      best: [Bob]

  - id: single-draw-card-beside-two-pair
    title: In 2-7 single draw, 9-9-4-4-2 beats 9-9-4-4-3
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9s 4s 4d 2c 9d, Bob: 9h 4h 3s 9c 4c}
      best: [Ann]

  - id: single-draw-two-pair-beats-trips
    title: In 2-7 single draw, the worst two pair beats the best three of a kind
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4c 2s 3h 2d 2h, Bob: Qd Kh Ah Kd As}
      best: [Bob]

  - id: single-draw-lower-trips
    title: In 2-7 single draw, 2-2-2-A-K beats 3-3-3-5-4
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2s 2c 2d Ad Kd, Bob: 3d 3h 3c 5h 4c}
      best: [Ann]

  - id: single-draw-trips-decide-a-full-house
    title: In 2-7 single draw, 2-2-2-A-A beats 3-3-3-4-4
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4d 3h 3s 4s 3c, Bob: 2c 2s As 2h Ah}
      best: [Bob]

  - id: single-draw-full-house-beats-quads
    title: In 2-7 single draw, the worst full house beats the best four of a kind
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ks Ah Ad As Kc, Bob: 3c 2c 2h 2d 2s}
      best: [Ann]

  - id: single-draw-lower-quads
    title: In 2-7 single draw, 2-2-2-2-A beats 3-3-3-3-4
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3s 3c 3d 3h 4s, Bob: 2d 2h 2c 2s As}
      best: [Bob]

  - id: triple-draw-ace-high-beats-a-pair
    title: In 2-7 triple draw, the worst ace-high hand beats the best pair
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4s 2d 5h 3d 2c, Bob: Jh Kc 9c Qd Ah}
      best: [Bob]

  - id: triple-draw-deuces-beat-aces
    title: In 2-7 triple draw, 2-2-5-4-3 beats A-A-7-6-5
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2h 2c 5h 4c 3s, Bob: Ad Ac 7c 6h 5d}
      best: [Ann]

  - id: triple-draw-kings-beat-aces
    title: In 2-7 triple draw, K-K-Q-J-T beats A-A-4-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2s 3c 4c Ac Ah, Bob: Ks Qs Jd Kd Tc}
      best: [Bob]

  - id: triple-draw-pair-before-other-cards
    title: In 2-7 triple draw, 3-3-A-K-Q beats 4-4-5-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3h Ac 3s Qd Kh, Bob: 4d 3c 5h 2c 4s}
      best: [Ann]

  - id: triple-draw-first-side-card
    title: In 2-7 triple draw, 8-8-6-5-4 beats 8-8-7-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 8h 8s 7d 3s 2s, Bob: 8c 8d 6c 5d 4c}
      best: [Bob]

  - id: triple-draw-second-side-card
    title: In 2-7 triple draw, 8-8-K-5-4 beats 8-8-K-6-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 8d 5c 8h 4c Kd, Bob: 8s 2d 8c Kc 6d}
      best: [Ann]

  - id: triple-draw-third-side-card
    title: In 2-7 triple draw, 8-8-K-7-2 beats 8-8-K-7-3
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Kd 7h 8c 8s 3s, Bob: 2c 7s Kc 8h 8d}
      best: [Bob]

  - id: triple-draw-pair-beats-two-pair
    title: In 2-7 triple draw, the worst pair beats the best two pair
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ac As Kh Qs Js, Bob: 3d 3c 2c 2h 4h}
      best: [Ann]

  - id: triple-draw-higher-pair-first
    title: In 2-7 triple draw, 5-5-4-4-K beats 6-6-2-2-3
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3c 2d 2c 6d 6c, Bob: Kc 5h 4h 4d 5d}
      best: [Bob]

  - id: triple-draw-aces-up
    title: In 2-7 triple draw, K-K-Q-Q-J beats A-A-2-2-3
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Qs Jh Kh Qh Kd, Bob: 3d Ac 2c 2h As}
      best: [Ann]

  - id: triple-draw-second-pair
    title: In 2-7 triple draw, 9-9-3-3-K beats 9-9-4-4-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9d 9c 4s 4d 2d, Bob: 9h 9s 3s 3d Ks}
      best: [Bob]

  - id: triple-draw-card-beside-two-pair
    title: In 2-7 triple draw, 9-9-4-4-2 beats 9-9-4-4-3
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4d 2d 9c 9h 4h, Bob: 3s 9d 4s 9s 4c}
      best: [Ann]

  - id: triple-draw-two-pair-beats-trips
    title: In 2-7 triple draw, the worst two pair beats the best three of a kind
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2c 2s 3c 4s 2d, Bob: As Kd Ad Kc Qs}
      best: [Bob]

  - id: triple-draw-lower-trips
    title: In 2-7 triple draw, 2-2-2-A-K beats 3-3-3-5-4
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2c 2s 2d Ah Ks, Bob: 3s 3h 3c 5s 4h}
      best: [Ann]

  - id: triple-draw-trips-decide-a-full-house
    title: In 2-7 triple draw, 2-2-2-A-A beats 3-3-3-4-4
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3h 4h 4s 3d 3s, Bob: As 2d 2h 2c Ad}
      best: [Bob]

  - id: triple-draw-full-house-beats-quads
    title: In 2-7 triple draw, the worst full house beats the best four of a kind
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ad As Kc Kd Ac, Bob: 3c 2c 2d 2s 2h}
      best: [Ann]

  - id: triple-draw-lower-quads
    title: In 2-7 triple draw, 2-2-2-2-A beats 3-3-3-3-4
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3c 3s 3h 3d 4s, Bob: 2d 2c 2h 2s Ac}
      best: [Bob]
