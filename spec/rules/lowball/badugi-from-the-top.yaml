# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Badugi hands of one size compare from the highest card down
level: must
statement: >
  The hand whose highest card is lower wins, and then the next card decides. The ace is low and a
  straight is nothing, so 4-3-2-A in four suits is best. A card that does not play breaks no tie.
sources:
  - {book: barge-2026, at: "Badugi"}
  - {book: barge-2026, at: "Appendix A"}
  - {book: wsop-cash-2026, at: "297"}
scenarios:
  - id: best-hand
    title: 4-3-2-A beats 5-3-2-A and 5-4-3-2
    ranking:
      game: badugi
      hands: {Ann: 3s 5d 2c 4h, Bob: 4c 3d 2h As, Cy: Ac 2d 3h 5s}
      best: [Bob]

  - id: ace-is-low
    title: 9-7-5-A beats 9-7-5-2
    ranking:
      game: badugi
      hands: {Ann: 5d Ac 9s 7h, Bob: 9d 7s 5h 2c}
      best: [Ann]

  - id: straight
    title: 8-7-6-5 beats 9-3-2-A
    ranking:
      game: badugi
      hands: {Ann: Ac 2d 3h 9s, Bob: 8c 7d 6h 5s}
      best: [Bob]

  - id: second-card
    title: 9-5-4-3 beats 9-6-2-A
    ranking:
      game: badugi
      hands: {Ann: 4c 9d 3h 5s, Bob: 2c 6d Ah 9s}
      best: [Ann]

  - id: third-card
    title: 9-8-4-3 beats 9-8-5-A
    ranking:
      game: badugi
      hands: {Ann: Ad 5c 8h 9s, Bob: 9c 8d 4h 3s}
      best: [Bob]

  - id: fourth-card
    title: 9-8-7-2 beats 9-8-7-3
    ranking:
      game: badugi
      hands: {Ann: 2s 8d 9h 7c, Bob: 7d 9c 3h 8s}
      best: [Ann]

  - id: nine-beats-ten
    title: 9-8-7-5 beats T-3-2-A
    ranking:
      game: badugi
      hands: {Ann: Th 3c 2s Ad, Bob: 9s 8h 7d 5c}
      best: [Bob]

  - id: ten-beats-court-cards
    title: T-9-8-6 beats the best jack, queen and king
    ranking:
      game: badugi
      hands: {Ann: Tc 9d 8h 6s, Bob: Jc 3d 2h As, Cy: Qd 3h 2s Ac, Dee: Kh 3s 2c Ad}
      best: [Ann]

  - id: jack-beats-queen
    title: J-T-9-7 beats Q-3-2-A
    ranking:
      game: badugi
      hands: {Ann: Ah Qs 2d 3c, Bob: 7c Jd 9h Ts}
      best: [Bob]

  - id: queen-beats-king
    title: Q-J-T-8 beats K-3-2-A
    ranking:
      game: badugi
      hands: {Ann: Qh Js Tc 8d, Bob: 2c Ad Ks 3h}
      best: [Ann]

  - id: three-cards
    title: Of three cards, 7-4-2 beats 7-5-A
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: badugi
      hands: {Ann: 7d 5c Ah Ad, Bob: 7s 4c 2h 2d}
      best: [Bob]

  - id: top-of-three
    title: Of three cards, 6-5-4 beats 7-2-A, whatever is left out
    ranking:
      game: badugi
      hands: {Ann: 6c 5d 4h Kh, Bob: 7s 2c Ad 8s}
      best: [Ann]

  - id: last-of-three
    title: Of three cards, 8-6-A beats 8-6-2
    ranking:
      game: badugi
      hands: {Ann: 8d 6h 2s 9s, Bob: Qc 8c 6d Ah}
      best: [Bob]

  - id: top-of-two
    title: Of two cards, 5-4 beats 6-A
    ranking:
      game: badugi
      hands: {Ann: 5c 4d Kc Qd, Bob: 6h As 7h 8s}
      best: [Ann]

  - id: last-of-two
    title: Of two cards, 8-2 beats 8-3
    ranking:
      game: badugi
      hands: {Ann: 8c 3d 9c Td, Bob: Kh 8h Qs 2s}
      best: [Bob]

  - id: one-card
    title: Of one card, an ace beats a deuce
    ranking:
      game: badugi
      hands: {Ann: Kd Qd Ad Jd, Bob: 2c 3c 4c 5c}
      best: [Ann]

  - id: three-card-tie
    title: Two hands of 3-2-A tie, whatever the fourth card
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: badugi
      hands: {Ann: 7s 3s 2h Ad, Bob: 3c 3d 2s Ah}
      best: [Ann, Bob]

  - id: two-card-tie
    title: Two hands of 4-2 tie, whatever the other cards
    ranking:
      game: badugi
      hands: {Ann: 4c 2d 5c 6d, Bob: Kh Qs 4h 2s}
      best: [Ann, Bob]

  - id: one-card-tie
    title: Two lone fives tie, whatever the other cards
    ranking:
      game: badugi
      hands: {Ann: 5c 6c 7c 8c, Bob: Kh 5h Qh Jh}
      best: [Ann, Bob]
