# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In ace-to-five the ace is the lowest card
level: must
statement: >
  Razz and ace-to-five lowball are won by the lowest hand, and the ace ranks only below the deuce.
  The best hand is 5-4-3-2-A.
sources:
  - {book: wsop-cash-2026, at: "238"}
  - {book: wsop-cash-2026, at: "Section X, Ace-to-Five Lowball"}
  - {book: barge-2026, at: "Appendix A"}
scenarios:
  - id: razz-wheel-is-best
    title: In razz, 5-4-3-2-A beats the next best hands
    ranking:
      game: razz
      hands:
        Ann: 7d 5d 4c 3c 2h 9c 8s
        Bob: 5h 4d 3s 2c Ah Jc Th
        Cy: 6s 4h 3h 2d Ac Ts Ks
        Dee: 6c 5s 4s 3d 2s 7h Tc
      best: [Bob]

  - id: razz-ace-under-deuce
    title: In razz, 8-6-4-3-A beats 8-6-4-3-2
    ranking:
      game: razz
      hands: {Ann: 6d Qs 8h Ad 9h 3h 4s, Bob: 3d 9c Th 8d 2s 4h 6s}
      best: [Ann]

  - id: razz-ace-is-not-on-top
    title: In razz, 9-8-7-6-A is a nine, and beats a ten
    ranking:
      game: razz
      hands: {Ann: 4h 5s Ts 2c 3h Js Kd, Bob: 9c Ad Qh 8s 6s Kh 7h}
      best: [Bob]

  - id: razz-ace-counts-last
    title: In razz, an ace does not save 9-6-4-2-A from 8-7-5-3-2
    ranking:
      game: razz
      hands: {Ann: 8s 7c 5c 3h 2s Ts Kc, Bob: 9s 6s 4s 2h Ad Qd Kh}
      best: [Ann]

  - id: razz-ace-with-a-king
    title: In razz, the ace is low beside a king too
    ranking:
      game: razz
      hands: {Ann: Kh Ts 2c Jd Qh Qd Td, Bob: Tc Ac Qs Th Ah Kd Jh}
      best: [Bob]

  - id: ace-to-five-wheel-is-best
    title: In A-5 triple draw, 5-4-3-2-A beats the next best hands
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 7s 5s 4c 3s 2h, Bob: 5d 4d 3h 2d Ah, Cy: 6d 4h 3c 2c Ad, Dee: 6h 5c 4s 3d 2s}
      best: [Bob]

  - id: ace-to-five-ace-under-deuce
    title: In A-5 triple draw, 8-6-4-3-A beats 8-6-4-3-2
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 6h As 4d 3h 8s, Bob: 2s 8d 6c 3s 4h}
      best: [Ann]

  - id: ace-to-five-ace-is-not-on-top
    title: In A-5 triple draw, 9-8-7-6-A is a nine, and beats a ten
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3d 2h 5c Th 4d, Bob: Ac 8c 9h 7h 6h}
      best: [Bob]

  - id: ace-to-five-ace-counts-last
    title: In A-5 triple draw, an ace does not save 9-6-4-2-A from 8-7-5-3-2
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 8c 7d 5h 3h 2s, Bob: 9d 6h 4h 2h Ad}
      best: [Ann]

  - id: ace-to-five-ace-with-a-king
    title: In A-5 triple draw, the ace is low beside a king too
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2c Qc Th Kc Js, Bob: Qh Ad Kd Jh Ts}
      best: [Bob]
