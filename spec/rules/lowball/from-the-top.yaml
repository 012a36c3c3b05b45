# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Unpaired lows compare from the highest card down
level: must
statement: >
  The hand whose highest card is lower wins. If those are equal the second highest decides, and so
  on down to the fifth. This holds in ace-to-five and in deuce-to-seven, and no low has to qualify.
sources:
  - {book: barge-2026, at: "Appendix A"}
  - {book: barge-2026, at: "Appendix A.1"}
scenarios:
  - id: razz-six-beats-seven
    title: In razz, 6-5-4-3-2 beats 7-5-3-2-A
    sources:
      - {book: pokerstars-razz, at: "Razz rules", note: "Its own example."}
    ranking:
      game: razz
      hands: {Ann: Kh 8c 4d 6h 2s 3c 5s, Bob: 2c 5h Ad Td 3s 7h Kc}
      best: [Ann]

  - id: razz-eight-beats-nine
    title: In razz, 8-5-4-3-2 beats 9-4-3-2-A
    bugs:
      - https://github.com/ImperialBower/pkcore/blob/a863a39a2c53f9e63ff6d8c1f431fc95966b91f6/docs/defects/DEFECT_026_razz_ladder_ordered_from_the_wrong_end.md
    ranking:
      game: razz
      hands: {Ann: Qd 3s Kc 2c 9s 4h Ac, Bob: 3h 2s Jd 8h Qc 5h 4c}
      best: [Bob]

  - id: razz-second-card
    title: In razz, 8-5-4-3-2 beats 8-6-3-2-A
    ranking:
      game: razz
      hands: {Ann: 8h 5c 4c 3d 2s Qd Ts, Bob: 8s 6h 3h 2c Ad Kc 9h}
      best: [Ann]

  - id: razz-third-card
    title: In razz, 8-7-4-3-2 beats 8-7-5-2-A
    ranking:
      game: razz
      hands: {Ann: Qd As 8h 2c Kh 5h 7s, Bob: Qc 8d 3s 4c Jc 7h 2h}
      best: [Bob]

  - id: razz-fourth-card
    title: In razz, 9-7-6-3-2 beats 9-7-6-4-A
    ranking:
      game: razz
      hands: {Ann: Kh Tc 3h 9c 6c 7h 2d, Bob: 9s Ah 4c 6s Qh 7d Kc}
      best: [Ann]

  - id: razz-fifth-card
    title: In razz, 9-7-6-4-2 beats 9-7-6-4-3
    ranking:
      game: razz
      hands: {Ann: 9d 7c 6s 4h 3h Jd Tc, Bob: 9s 7h 6d 4d 2c Qh Jc}
      best: [Bob]

  - id: razz-nine-beats-ten
    title: In razz, 9-8-7-6-4 beats the best ten
    ranking:
      game: razz
      hands: {Ann: Qd 6h 7d 9c Jc 4s 8c, Bob: Th Ah 4c Jd 2s 3d Kh}
      best: [Ann]

  - id: razz-ten-beats-jack
    title: In razz, T-9-8-7-5 beats the best jack
    ranking:
      game: razz
      hands: {Ann: Ks Js 4d 3h 2s Qd Ad, Bob: 9s 7s 8c Kd Th Qh 5s}
      best: [Bob]

  - id: razz-jack-beats-queen
    title: In razz, J-T-9-8-6 beats the best queen
    ranking:
      game: razz
      hands: {Ann: Jc Ts 9s 8d 6d Qs Kh, Bob: Qd 4h 3c 2s Ac 3s Qc}
      best: [Ann]

  - id: razz-queen-beats-king
    title: In razz, Q-J-T-9-7 beats the best king
    ranking:
      game: razz
      hands: {Ann: 2s 4h Kc 3h 4s Ac 2c, Bob: 9d 9c Th 7c Jc Qh Qd}
      best: [Bob]

  - id: razz-kings
    title: In razz, the fifth card decides between two kings
    ranking:
      game: razz
      hands: {Ann: 9c Js 9s Jh Ks 3h Qd, Bob: Qc 4d Kc Kh Jc 9h 9d}
      best: [Ann]

  - id: razz-six-hands
    title: In razz, the lowest of six hands wins
    ranking:
      game: razz
      hands:
        Ann: Qc Jh 7c 4s 3s 7h Js
        Bob: 8d 7s 6h 5c 2s Qh Kd
        Cy: 8h 7d 6c 5s 3c Td 9d
        Dee: 9c 8s 4h 3h Ac Kc Qd
        Eve: Ts 9h 5d 4d As Ks Jc
        Fay: Jd Tc 9s 6d 2c Qs Kh
      best: [Bob]

  - id: ace-to-five-six-beats-seven
    title: In A-5 triple draw, 6-5-4-3-2 beats 7-5-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 7d 5h 3c 2s As, Bob: 6s 5c 4d 3s 2d}
      best: [Bob]

  - id: ace-to-five-eight-beats-nine
    title: In A-5 triple draw, 8-5-4-3-2 beats 9-4-3-2-A
    bugs:
      - https://github.com/ImperialBower/pkcore/blob/a863a39a2c53f9e63ff6d8c1f431fc95966b91f6/docs/defects/DEFECT_026_razz_ladder_ordered_from_the_wrong_end.md
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 4c 8d 3c 5d 2d, Bob: 3d 9s 2c Ac 4d}
      best: [Ann]

  - id: ace-to-five-second-card
    title: In A-5 triple draw, 8-5-4-3-2 beats 8-6-3-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3s 2h Ah 6d 8c, Bob: 5h 4h 3d 2d 8h}
      best: [Bob]

  - id: ace-to-five-third-card
    title: In A-5 triple draw, 8-7-4-3-2 beats 8-7-5-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 8s 7s 4c 3s 2c, Bob: 8d 7c 5s 2d Ad}
      best: [Ann]

  - id: ace-to-five-fourth-card
    title: In A-5 triple draw, 9-7-6-3-2 beats 9-7-6-4-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 4s As 9s 6d 7d, Bob: 9c 2s 6h 7s 3h}
      best: [Bob]

  - id: ace-to-five-fifth-card
    title: In A-5 triple draw, 9-7-6-4-2 beats 9-7-6-4-3
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 4s 6s 2d 7d 9s, Bob: 7h 6d 9c 3c 4c}
      best: [Ann]

  - id: ace-to-five-nine-beats-ten
    title: In A-5 triple draw, 9-8-7-6-4 beats the best ten
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Tc 4d 3c 2h As, Bob: 9s 8c 7c 6h 4c}
      best: [Bob]

  - id: ace-to-five-ten-beats-jack
    title: In A-5 triple draw, T-9-8-7-5 beats the best jack
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5d 8h Ts 7h 9c, Bob: As 2d 3s Jh 4d}
      best: [Ann]

  - id: ace-to-five-jack-beats-queen
    title: In A-5 triple draw, J-T-9-8-6 beats the best queen
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2h Qc Ad 3s 4d, Bob: 8c 6h Jd Tc 9c}
      best: [Bob]

  - id: ace-to-five-queen-beats-king
    title: In A-5 triple draw, Q-J-T-9-7 beats the best king
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Qc Jh Th 9s 7d, Bob: Ks 4s 3d 2d Ad}
      best: [Ann]

  - id: ace-to-five-kings
    title: In A-5 triple draw, the fifth card decides between two kings
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Qh Jh Kh 9s 4c, Bob: 3d Qd Jc Ks 9c}
      best: [Bob]

  - id: ace-to-five-six-hands
    title: In A-5 triple draw, the lowest of six hands wins
    ranking:
      game: ace-to-five-triple-draw
      hands:
        Ann: 2d 8s 6h 7h 5s
        Bob: 7d 5c 3s 6s 8h
        Cy: 3h 8c 4s Ac 9s
        Dee: Th 9c Ah 4d 5h
        Eve: Ts Js 6c 9h 2s
        Fay: 7c 3c Qd 4c Jd
      best: [Ann]

  - id: single-draw-number-one
    title: In 2-7 single draw, 7-5-4-3-2 beats the three other sevens
    sources:
      - {book: barge-2026, at: "Appendix A.1", note: "Its chapter on the single-draw game calls 7-6-5-4-2 the best hand, which this table ranks fourth."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 7h 6c 5s 4h 2c, Bob: 7c 5d 4s 3h 2s, Cy: 7s 6h 4d 3c 2d, Dee: 7d 6d 5c 3d 2h}
      best: [Bob]

  - id: single-draw-seven-beats-eight
    title: In 2-7 single draw, 7-6-5-4-2 beats the best eight
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 6s 5d 4h 7s 2h, Bob: 8d 3h 5c 4d 2c}
      best: [Ann]

  - id: single-draw-eight-beats-nine
    title: In 2-7 single draw, 8-7-6-5-3 beats the best nine
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9d 2s 4d 5c 3s, Bob: 5h 6s 8d 3d 7s}
      best: [Bob]

  - id: single-draw-second-card
    title: In 2-7 single draw, 9-6-5-4-3 beats 9-7-4-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9s 6c 5s 4s 3c, Bob: 9c 7d 4c 3d 2h}
      best: [Ann]

  - id: single-draw-third-card
    title: In 2-7 single draw, 9-8-5-4-3 beats 9-8-6-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9d 2d 8s 6c 3s, Bob: 8c 4d 5d 9c 3h}
      best: [Bob]

  - id: single-draw-fourth-card
    title: In 2-7 single draw, 9-8-6-3-2 beats 9-8-6-4-2
    sources:
      - {book: pokerstars-single-draw, at: "Deuce to Seven Single Draw (Lowball)", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 2h 3d 8h 6h 9c, Bob: 6s 9s 8c 2c 4d}
      best: [Ann]

  - id: single-draw-fourth-before-fifth
    title: In 2-7 single draw, 9-8-6-4-3 beats 9-8-6-5-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9h 8s 6h 5d 2h, Bob: 9s 8d 6d 4d 3h}
      best: [Bob]

  - id: single-draw-fifth-card
    title: In 2-7 single draw, 9-8-6-4-2 beats 9-8-6-4-3
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4s 8d 6d 2s 9h, Bob: 9c 3s 8c 4d 6s}
      best: [Ann]

  - id: single-draw-nine-beats-ten
    title: In 2-7 single draw, 9-8-7-6-4 beats the best ten
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3d 5s 4s Tc 2s, Bob: 8h 6c 7d 9s 4d}
      best: [Bob]

  - id: single-draw-ten-beats-jack
    title: In 2-7 single draw, T-9-8-7-5 beats the best jack
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ts 9s 8d 7c 5c, Bob: Jc 5s 4h 3h 2c}
      best: [Ann]

  - id: single-draw-jack-beats-queen
    title: In 2-7 single draw, J-T-9-8-6 beats the best queen
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4d 2h 3c 5h Qd, Bob: Ts 8s 6h Jd 9c}
      best: [Bob]

  - id: single-draw-queen-beats-king
    title: In 2-7 single draw, Q-J-T-9-7 beats the best king
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Js 7d Td 9c Qs, Bob: 2s 3s Kh 4h 5s}
      best: [Ann]

  - id: single-draw-six-hands
    title: In 2-7 single draw, the lowest of six hands wins
    ranking:
      game: deuce-to-seven-single-draw
      hands:
        Ann: Qs Jd 7h 4h 3c
        Bob: 8d 7d 6s 5c 2s
        Cy: 8h 7s 6d 5s 3h
        Dee: 9h 8s 4c 3s 2d
        Eve: Ts 9s 5d 4s 3d
        Fay: Jc Th 9d 6h 2c
      best: [Bob]

  - id: triple-draw-number-one
    title: In 2-7 triple draw, 7-5-4-3-2 beats the three other sevens
    sources:
      - {book: barge-2026, at: "Appendix A.1", note: "Its chapter on the single-draw game calls 7-6-5-4-2 the best hand, which this table ranks fourth."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 7d 6c 5d 4h 2d, Bob: 7c 5h 4c 3c 2h, Cy: 7s 6h 4s 3h 2c, Dee: 7h 6d 5c 3s 2s}
      best: [Bob]

  - id: triple-draw-seven-beats-eight
    title: In 2-7 triple draw, 7-6-5-4-2 beats the best eight
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 7c 5h 2s 4c 6d, Bob: 2h 8d 5d 4d 3s}
      best: [Ann]

  - id: triple-draw-eight-beats-nine
    title: In 2-7 triple draw, 8-7-6-5-3 beats the best nine
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 5s 2s 9s 3c 4c, Bob: 6c 5d 3d 8d 7c}
      best: [Bob]

  - id: triple-draw-second-card
    title: In 2-7 triple draw, 9-6-5-4-3 beats 9-7-4-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9c 6h 5c 4d 3d, Bob: 9h 7d 4c 3c 2s}
      best: [Ann]

  - id: triple-draw-third-card
    title: In 2-7 triple draw, 9-8-5-4-3 beats 9-8-6-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 6d 8h 9h 3h 2s, Bob: 3d 9s 4c 5h 8c}
      best: [Bob]

  - id: triple-draw-fourth-card
    title: In 2-7 triple draw, 9-8-6-3-2 beats 9-8-6-4-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 2d 8h 9s 3h 6s, Bob: 2c 6c 4s 9h 8s}
      best: [Ann]

  - id: triple-draw-fourth-before-fifth
    title: In 2-7 triple draw, 9-8-6-4-3 beats 9-8-6-5-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9c 8c 6s 5c 2h, Bob: 9h 8s 6c 4h 3c}
      best: [Bob]

  - id: triple-draw-fifth-card
    title: In 2-7 triple draw, 9-8-6-4-2 beats 9-8-6-4-3
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 8h 4s 9c 6s 2h, Bob: 6h 9s 3s 4h 8s}
      best: [Ann]

  - id: triple-draw-nine-beats-ten
    title: In 2-7 triple draw, 9-8-7-6-4 beats the best ten
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4c Ts 5d 2h 3h, Bob: 9d 7s 4s 6c 8c}
      best: [Bob]

  - id: triple-draw-ten-beats-jack
    title: In 2-7 triple draw, T-9-8-7-5 beats the best jack
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Ts 9h 8c 7h 5c, Bob: Jh 5d 4s 3c 2d}
      best: [Ann]

  - id: triple-draw-jack-beats-queen
    title: In 2-7 triple draw, J-T-9-8-6 beats the best queen
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4d 3s 5c Qh 2d, Bob: Jc 9s 8h 6s Th}
      best: [Bob]

  - id: triple-draw-queen-beats-king
    title: In 2-7 triple draw, Q-J-T-9-7 beats the best king
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Js Tc 9c 7h Qs, Bob: Kc 5s 3c 4s 2h}
      best: [Ann]

  - id: triple-draw-six-hands
    title: In 2-7 triple draw, the lowest of six hands wins
    ranking:
      game: deuce-to-seven-triple-draw
      hands:
        Ann: Qh Js 7d 4s 3d
        Bob: 8c 7h 6h 5c 2d
        Cy: 8h 7s 6d 5d 3s
        Dee: 9d 8d 4d 3c 2s
        Eve: Th 9h 5s 4c 3h
        Fay: Jh Td 9c 6s 2c
      best: [Bob]
