# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In deuce-to-seven, straights and flushes count against a hand
level: must
statement: >
  The hand that would lose at high poker wins. A straight or a flush is a bad hand but a live one:
  it beats any hand that is higher still, and the lower of two straights or two flushes wins.
sources:
  - {book: wsop-cash-2026, at: "285"}
  - {book: wsop-cash-2026, at: "286"}
  - {book: barge-2026, at: "Appendix A"}
  - {book: barge-2026, at: "Appendix C"}
scenarios:
  - id: single-draw-six-high-is-a-straight
    title: In 2-7 single draw, 7-5-4-3-2 beats 6-5-4-3-2
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 7h 2d 3h 5s 4s, Bob: 2s 6d 4d 5c 3c}
      best: [Ann]

  - id: single-draw-low-straights
    title: In 2-7 single draw, a pair of aces beats the straights from six high to nine high
    ranking:
      game: deuce-to-seven-single-draw
      hands:
        Ann: 9s 8d 7h 6h 5c
        Bob: As Ah Kd Qd Jc
        Cy: 6s 5d 4d 3c 2s
        Dee: 7s 6c 5h 4h 3h
        Eve: 8h 7c 6d 5s 4c
      best: [Bob]

  - id: single-draw-high-straights
    title: In 2-7 single draw, a pair of fives beats the straights from ten high to king high
    ranking:
      game: deuce-to-seven-single-draw
      hands:
        Ann: Qd 9h Jc 8c Ts
        Bob: Jd Tc 9c Qc Kd
        Cy: 4s 2c 5d 3s 5s
        Dee: 7d Td 8h 9d 6s
        Eve: 8s Jh Th 7s 9s
      best: [Cy]

  - id: single-draw-every-suit
    title: In 2-7 single draw, a king beats 7-5-4-3-2 in any one suit
    ranking:
      game: deuce-to-seven-single-draw
      hands:
        Ann: 5d 7d 3d 4d 2d
        Bob: 3h 2h 5h 4h 7h
        Cy: 5s 2s 4s 3s 7s
        Dee: Jd 8s Td Kh Qs
        Eve: 7c 2c 5c 3c 4c
      best: [Dee]

  - id: single-draw-four-of-a-suit
    title: In 2-7 single draw, four cards of one suit are no flush
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 7h 5h 4h 3h 2c, Bob: 7s 6s 4d 3s 2d}
      best: [Ann]

  - id: single-draw-four-in-a-row
    title: In 2-7 single draw, four cards in a row are no straight
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 5s 3h 4c 2d 9h, Bob: 8c 7h 2s 5d 6s}
      best: [Bob]

  - id: single-draw-pair-within-five-ranks
    title: In 2-7 single draw, 7-7-5-4-3 is no straight, and beats a pair of eights
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3d 4c 7s 7d 5d, Bob: 3s 2s 8d 4h 8s}
      best: [Ann]

  - id: single-draw-trips-beat-straight
    title: In 2-7 single draw, the worst three of a kind beats the best straight
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 6h 5h 4d 3s 2c, Bob: As Ad Ah Kh Qh}
      best: [Bob]

  - id: single-draw-lower-straight
    title: In 2-7 single draw, 7-6-5-4-3 beats 8-7-6-5-4
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3d 7d 6d 5h 4s, Bob: 4h 5d 6c 7s 8h}
      best: [Ann]

  - id: single-draw-straight-beats-flush
    title: In 2-7 single draw, the worst straight beats the best flush
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 5d 4d 3d 2d 7d, Bob: Kh Qd Jh Ts Ah}
      best: [Bob]

  - id: single-draw-lower-flush
    title: In 2-7 single draw, the flush 8-6-5-4-3 beats the flush 9-5-4-3-2
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 8s 6s 5s 4s 3s, Bob: 9c 5c 4c 3c 2c}
      best: [Ann]

  - id: single-draw-fifth-card-of-a-flush
    title: In 2-7 single draw, the fifth card decides between flushes
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Jh 7h 5h 3h 9h, Bob: Jc 2c 7c 9c 5c}
      best: [Bob]

  - id: single-draw-flush-beats-full-house
    title: In 2-7 single draw, the worst flush beats the best full house
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 9h Jh Qh Ah Kh, Bob: 2h 2s 3c 2c 3h}
      best: [Ann]

  - id: single-draw-quads-beat-straight-flush
    title: In 2-7 single draw, the worst four of a kind beats the best straight flush
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 6s 5s 4s 3s 2s, Bob: As Ad Ah Ac Ks}
      best: [Bob]

  - id: single-draw-lower-straight-flush
    title: In 2-7 single draw, the lowest straight flush beats the next, and a royal flush
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 5c 6c 3c 4c 7c, Bob: As Js Qs Ts Ks, Cy: 4h 6h 2h 3h 5h}
      best: [Cy]

  - id: triple-draw-six-high-is-a-straight
    title: In 2-7 triple draw, 7-5-4-3-2 beats 6-5-4-3-2
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 5h 4c 3c 7d 2h, Bob: 6c 3h 5d 4d 2s}
      best: [Ann]

  - id: triple-draw-low-straights
    title: In 2-7 triple draw, a pair of aces beats the straights from six high to nine high
    ranking:
      game: deuce-to-seven-triple-draw
      hands:
        Ann: 9c 8d 7d 6s 5c
        Bob: Ah As Kc Qh Jh
        Cy: 6c 5s 4h 3c 2h
        Dee: 7h 6h 5h 4c 3d
        Eve: 8s 7s 6d 5d 4d
      best: [Bob]

  - id: triple-draw-high-straights
    title: In 2-7 triple draw, a pair of fives beats the straights from ten high to king high
    ranking:
      game: deuce-to-seven-triple-draw
      hands:
        Ann: 8h 9d Qd Th Jh
        Bob: Jc Qh 9s Ks Td
        Cy: 2d 3c 4d 5c 5h
        Dee: Tc 8d 9c 7d 6h
        Eve: Ts 9h 7s Jd 8s
      best: [Cy]

  - id: triple-draw-every-suit
    title: In 2-7 triple draw, a king beats 7-5-4-3-2 in any one suit
    ranking:
      game: deuce-to-seven-triple-draw
      hands:
        Ann: 2d 7d 5d 4d 3d
        Bob: 5h 2h 3h 4h 7h
        Cy: 7s 2s 4s 3s 5s
        Dee: Qc Ts Kh Jc 8s
        Eve: 4c 7c 5c 3c 2c
      best: [Dee]

  - id: triple-draw-four-of-a-suit
    title: In 2-7 triple draw, four cards of one suit are no flush
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 7h 5h 4h 3h 2c, Bob: 7s 6h 4c 3c 2h}
      best: [Ann]

  - id: triple-draw-four-in-a-row
    title: In 2-7 triple draw, four cards in a row are no straight
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3h 2d 9c 4h 5s, Bob: 2s 5c 8c 7s 6c}
      best: [Bob]

  - id: triple-draw-pair-within-five-ranks
    title: In 2-7 triple draw, 7-7-5-4-3 is no straight, and beats a pair of eights
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 5h 7d 4s 3c 7c, Bob: 4d 8s 2h 3h 8h}
      best: [Ann]

  - id: triple-draw-trips-beat-straight
    title: In 2-7 triple draw, the worst three of a kind beats the best straight
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 6h 5d 4d 3c 2c, Bob: Ac As Ah Kh Qd}
      best: [Bob]

  - id: triple-draw-lower-straight
    title: In 2-7 triple draw, 7-6-5-4-3 beats 8-7-6-5-4
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3c 7c 6d 4s 5c, Bob: 4h 5s 8d 7s 6h}
      best: [Ann]

  - id: triple-draw-straight-beats-flush
    title: In 2-7 triple draw, the worst straight beats the best flush
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3d 7d 5d 4d 2d, Bob: Ac Jh Tc Qs Kh}
      best: [Bob]

  - id: triple-draw-lower-flush
    title: In 2-7 triple draw, the flush 8-6-5-4-3 beats the flush 9-5-4-3-2
    sources:
      - {book: barge-2026, at: "Appendix A", note: "Its own example."}
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 8s 6s 5s 4s 3s, Bob: 9c 5c 4c 3c 2c}
      best: [Ann]

  - id: triple-draw-fifth-card-of-a-flush
    title: In 2-7 triple draw, the fifth card decides between flushes
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9h Jh 7h 5h 3h, Bob: Jc 5c 2c 7c 9c}
      best: [Bob]

  - id: triple-draw-flush-beats-full-house
    title: In 2-7 triple draw, the worst flush beats the best full house
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: Jh Kh Qh 9h Ah, Bob: 3d 2d 2c 3c 2s}
      best: [Ann]

  - id: triple-draw-quads-beat-straight-flush
    title: In 2-7 triple draw, the worst four of a kind beats the best straight flush
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 6s 5s 4s 3s 2s, Bob: Ah As Ad Ac Kd}
      best: [Bob]

  - id: triple-draw-lower-straight-flush
    title: In 2-7 triple draw, the lowest straight flush beats the next, and a royal flush
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 4c 6c 7c 3c 5c, Bob: As Qs Ts Ks Js, Cy: 6h 3h 2h 5h 4h}
      best: [Cy]
