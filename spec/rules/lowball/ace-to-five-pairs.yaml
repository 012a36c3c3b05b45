# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In ace-to-five the lower pair wins, and any unpaired hand beats it
level: must
statement: >
  In razz and ace-to-five lowball a paired hand can win, but not against five different ranks. Aces
  are the lowest pair. Between equal pairs the other three cards decide, from the highest down.
sources:
  - {book: barge-2026, at: "Appendix A"}
  - {book: wsop-cash-2026, at: "Section IX, Seven-Card Stud Low (Razz)"}
scenarios:
  - id: razz-king-beats-deuces
    title: In razz, K-Q-J-T-9 beats 2-2-5-4-3
    sources:
      - {book: mavens-razz, at: "Rules of Poker - Razz", note: "Its own example."}
    ranking:
      game: razz
      hands: {Ann: 5c 5h 4s 4c 3s 2h 2d, Bob: 9s Kd Tc Jd Jh Kh Qc}
      best: [Bob]

  - id: razz-king-beats-aces
    title: In razz, the worst unpaired hand beats the best pair
    ranking:
      game: razz
      hands: {Ann: Qs Js Kc Jc Td 9s Th, Bob: 3s 4d As 4s Ac 3d 2c}
      best: [Ann]

  - id: razz-aces-beat-deuces
    title: In razz, A-A-7-6-5 beats 2-2-5-4-3
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: razz
      hands: {Ann: 2h 2d 5h 4h 3s 4c 3c, Bob: Ac As 7d 6d 5d 7c 6h}
      best: [Bob]

  - id: razz-aces-are-not-the-worst-pair
    title: In razz, A-A-6-5-4 beats 2-2-5-4-3
    bugs:
      - https://github.com/ImperialBower/pkcore/blob/a863a39a2c53f9e63ff6d8c1f431fc95966b91f6/docs/defects/DEFECT_026_razz_ladder_ordered_from_the_wrong_end.md
    ranking:
      game: razz
      hands: {Ann: 5d 6c Ah Ad Ac As 4d, Bob: 4c 3s 2c 2h 5s 2s 2d}
      best: [Ann]

  - id: razz-pair-before-other-cards
    title: In razz, 3-3-K-Q-J beats 4-4-3-2-A
    ranking:
      game: razz
      hands: {Ann: 4d Ah 2c 3s 4c 4s 4h, Bob: Kh 3c Ks 3h Qs Qc Js}
      best: [Bob]

  - id: razz-nines-beat-tens
    title: In razz, 9-9-K-Q-J beats T-T-3-2-A
    ranking:
      game: razz
      hands: {Ann: 9s 9c Kh Qs Jd Qd Js, Bob: Tc Ts 3s 2h Ah Th Td}
      best: [Ann]

  - id: razz-queens-beat-kings
    title: In razz, Q-Q-J-T-9 beats K-K-3-2-A
    ranking:
      game: razz
      hands: {Ann: Ks Kd Kh 3c Kc 2s As, Bob: Qh Qc Qs Qd Tc 9d Jc}
      best: [Bob]

  - id: razz-first-side-card
    title: In razz, A-A-6-5-4 beats A-A-7-3-2
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: razz
      hands: {Ann: 6d 5s 6c 5h 4d Ac As, Bob: 7h 3d 2c Ah Ad 3h 2s}
      best: [Ann]

  - id: razz-second-side-card
    title: In razz, 5-5-8-4-3 beats 5-5-8-6-A
    ranking:
      game: razz
      hands: {Ann: 5c 5h 8h 6d As 6s 6c, Bob: 5d 5s 8s 4h 3c 8d 8c}
      best: [Bob]

  - id: razz-third-side-card
    title: In razz, 2-2-9-7-3 beats 2-2-9-7-4
    ranking:
      game: razz
      hands: {Ann: 9h 3h 2s 2d 9d 7d 9c, Bob: 2h 2c 4d 7c 7h 9s 7s}
      best: [Ann]

  - id: razz-ace-beside-a-pair
    title: In razz, 4-4-9-7-A beats 4-4-9-7-2
    ranking:
      game: razz
      hands: {Ann: 2c 7d 4s 9h 4h 7s 7h, Bob: 4c 4d 9s 9c 9d Ad 7c}
      best: [Bob]

  - id: ace-to-five-king-beats-deuces
    title: In A-5 triple draw, K-Q-J-T-9 beats 2-2-5-4-3
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Kh Qh Jd Td 9h, Bob: 2s 2h 5d 4c 3d}
      best: [Ann]

  - id: ace-to-five-king-beats-aces
    title: In A-5 triple draw, the worst unpaired hand beats the best pair
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ah 3h As 4c 2c, Bob: Jd 9d Kh Qh Tc}
      best: [Bob]

  - id: ace-to-five-aces-beat-deuces
    title: In A-5 triple draw, A-A-7-6-5 beats 2-2-5-4-3
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 6s Ad As 7s 5h, Bob: 2h 2d 4d 3d 5s}
      best: [Ann]

  - id: ace-to-five-aces-are-not-the-worst-pair
    title: In A-5 triple draw, A-A-6-5-4 beats 2-2-5-4-3
    bugs:
      - https://github.com/ImperialBower/pkcore/blob/a863a39a2c53f9e63ff6d8c1f431fc95966b91f6/docs/defects/DEFECT_026_razz_ladder_ordered_from_the_wrong_end.md
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2d 2s 5c 4d 3h, Bob: Ad As 6c 5s 4s}
      best: [Bob]

  - id: ace-to-five-pair-before-other-cards
    title: In A-5 triple draw, 3-3-K-Q-J beats 4-4-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3c Qh 3h Kd Js, Bob: 4s 2h Ad 4c 3d}
      best: [Ann]

  - id: ace-to-five-nines-beat-tens
    title: In A-5 triple draw, 9-9-K-Q-J beats T-T-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ts 2h Ah 3d Th, Bob: 9s Qs 9d Jc Kh}
      best: [Bob]

  - id: ace-to-five-queens-beat-kings
    title: In A-5 triple draw, Q-Q-J-T-9 beats K-K-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Qh Qs Jh Tc 9s, Bob: Ks Kc 3s 2s Ac}
      best: [Ann]

  - id: ace-to-five-first-side-card
    title: In A-5 triple draw, A-A-6-5-4 beats A-A-7-3-2
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ac 3h 2h 7c As, Bob: 6s Ah 4c Ad 5c}
      best: [Bob]

  - id: ace-to-five-second-side-card
    title: In A-5 triple draw, 5-5-8-4-3 beats 5-5-8-6-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5d 5c 8h 3c 4s, Bob: 8d 5h 6c As 5s}
      best: [Ann]

  - id: ace-to-five-third-side-card
    title: In A-5 triple draw, 2-2-9-7-3 beats 2-2-9-7-4
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2h 2s 9c 7s 4c, Bob: 2d 2c 9d 7d 3s}
      best: [Bob]

  - id: ace-to-five-ace-beside-a-pair
    title: In A-5 triple draw, 4-4-9-7-A beats 4-4-9-7-2
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ac 7s 4d 4s 9h, Bob: 4h 4c 9d 2d 7d}
      best: [Ann]
