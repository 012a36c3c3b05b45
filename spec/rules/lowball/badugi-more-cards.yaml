# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In badugi, more cards beat fewer
level: must
statement: >
  Any four cards that play beat any three, three beat two, and two beat one, however high they are.
sources:
  - {book: barge-2026, at: "Badugi"}
  - {book: barge-2026, at: "Appendix A"}
  - {book: wsop-cash-2026, at: "298"}
scenarios:
  - id: four-beat-three
    title: K-Q-J-T in four suits beats 3-2-A in three
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: badugi
      hands: {Ann: 3s 2h Ad 4d, Bob: Kc Qd Jh Ts}
      best: [Bob]

  - id: three-beat-two
    title: The worst three cards beat the best two
    ranking:
      game: badugi
      hands: {Ann: Ks Qh Jd Kd, Bob: Ac 2d 3c 4d}
      best: [Ann]

  - id: two-beat-one
    title: The worst two cards beat the best one
    ranking:
      game: badugi
      hands: {Ann: Ah 2h 3h 4h, Bob: Kc Qd Kd Qc}
      best: [Bob]

  - id: one-of-each
    title: Four cards beat three, two and one together
    ranking:
      game: badugi
      hands: {Ann: Qs 9h 8d 5c, Bob: 2c 3d 4h 6h, Cy: Ad 2s 3s 4d, Dee: Ac 3c 4c 6c}
      best: [Ann]
