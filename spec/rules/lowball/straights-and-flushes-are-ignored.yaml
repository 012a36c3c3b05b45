# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In ace-to-five, straights and flushes do not count
level: must
statement: >
  In razz and ace-to-five lowball, five cards in a row or in one suit are neither better nor worse
  than their ranks make them.
sources:
  - {book: wsop-cash-2026, at: "238"}
  - {book: wsop-cash-2026, at: "Section X, Ace-to-Five Lowball"}
  - {book: barge-2026, at: "Appendix A"}
scenarios:
  - id: razz-straight
    title: In razz, 7-6-5-4-3 beats the best eight
    ranking:
      game: razz
      hands: {Ann: 4c 7d 7s 6h 3d 3c 5s, Bob: 4s 3h Th Kc 8h 2d Ad}
      best: [Ann]

  - id: razz-high-straight
    title: In razz, Q-J-T-9-8 beats the best king
    ranking:
      game: razz
      hands: {Ann: Kc 4c 3s 2d Ad 2h Ah, Bob: Qs Jc Tc 9d 8d Qc 8s}
      best: [Bob]

  - id: razz-flush
    title: In razz, 7-5-3-2-A in one suit beats 7-5-4-2-A
    ranking:
      game: razz
      hands: {Ann: 3h 2h Kc Ah 7h 5h 8s, Bob: 7d 2s 5c Ad 4c Qh Jc}
      best: [Ann]

  - id: razz-suited-wheel
    title: In razz, 5-4-3-2-A in one suit beats 6-4-3-2-A
    ranking:
      game: razz
      hands: {Ann: Qs 2c 6h Ad 3h Jc 4d, Bob: 5s 3s 6s 4s 2s 8c As}
      best: [Bob]

  - id: razz-straight-flush
    title: In razz, 8-7-6-5-4 in one suit beats the best nine
    ranking:
      game: razz
      hands: {Ann: 8d 7d 6d 5d 4d 8h 4c, Bob: 9c 4h 3d 2h As Tc Qs}
      best: [Ann]

  - id: razz-flush-ties
    title: In razz, a suited and an unsuited 8-6-4-3-2 tie
    ranking:
      game: razz
      hands: {Ann: 9h Jd 3c 6c 2c 4c 8c, Bob: 6d 3h 9c 2h Js 8s 4d}
      best: [Ann, Bob]

  - id: razz-wheels-tie
    title: In razz, a suited and an unsuited 5-4-3-2-A tie
    ranking:
      game: razz
      hands: {Ann: 7c As 2d 3c 4d 5d Ts, Bob: 5h 2h 4h 3h 6s Ah 9c}
      best: [Ann, Bob]

  - id: razz-seven-of-a-suit
    title: In razz, seven cards of one suit make a good low
    ranking:
      game: razz
      hands: {Ann: 8d 5c 3h 2s As Qs Tc, Bob: Kd 7d 4d Qd 2d 6d 3d}
      best: [Bob]

  - id: ace-to-five-straight
    title: In A-5 triple draw, 7-6-5-4-3 beats the best eight
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5h 6s 4c 7s 3s, Bob: Ad 4d 3h 8d 2c}
      best: [Ann]

  - id: ace-to-five-high-straight
    title: In A-5 triple draw, Q-J-T-9-8 beats the best king
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ks 4c 3h 2h Ah, Bob: Qc Js Tc 9s 8s}
      best: [Bob]

  - id: ace-to-five-flush
    title: In A-5 triple draw, 7-5-3-2-A in one suit beats 7-5-4-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5h 7h Ah 2h 3h, Bob: 7s Ac 4h 2c 5c}
      best: [Ann]

  - id: ace-to-five-suited-wheel
    title: In A-5 triple draw, 5-4-3-2-A in one suit beats 6-4-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 6c 4h 3d Ah 2d, Bob: 2s 5s As 3s 4s}
      best: [Bob]

  - id: ace-to-five-straight-flush
    title: In A-5 triple draw, 8-7-6-5-4 in one suit beats the best nine
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 8d 7d 6d 5d 4d, Bob: 9c 4s 3c 2d Ad}
      best: [Ann]

  - id: ace-to-five-flush-ties
    title: In A-5 triple draw, a suited and an unsuited 8-6-4-3-2 tie
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 8c 4c 6c 3c 2c, Bob: 3d 4d 2h 8s 6h}
      best: [Ann, Bob]

  - id: ace-to-five-wheels-tie
    title: In A-5 triple draw, a suited and an unsuited 5-4-3-2-A tie
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5d 3s As 4d 2d, Bob: 2h 4h 3h Ah 5h}
      best: [Ann, Bob]
