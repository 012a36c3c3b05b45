# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: Suits break no tie between lows
level: must
statement: >
  Lows of the same ranks are equal and share the pot, whatever their suits.
sources:
  - {book: barge-2026, at: "Appendix C"}
  - {book: barge-2026, at: "Appendix A"}
scenarios:
  - id: razz-four-way-tie
    title: In razz, four hands of 7-5-4-2-A tie
    ranking:
      game: razz
      hands:
        Ann: 7s 2c 8c 5d Jh 4c Ad
        Bob: 5s Jd 4s 2h 7d Qc As
        Cy: Qd 7h 4d Ah 2s Jc 5c
        Dee: 2d 7c Ac 4h 5h Js 8h
      best: [Ann, Bob, Cy, Dee]

  - id: razz-two-of-three
    title: In razz, two equal eights share the pot, and a worse eight gets nothing
    ranking:
      game: razz
      hands: {Ann: 3h Td 6d Ks 2s 8c 5d, Bob: Tc 6s 2c 3d 8d Kd 5h, Cy: 8h 4c 5c Jh 6c Ts 2d}
      best: [Ann, Bob]

  - id: razz-equal-pairs
    title: In razz, two hands of 3-3-9-7-5 tie
    ranking:
      game: razz
      hands: {Ann: 3h 3s 9d 7c 5d 9s 7s, Bob: 3d 3c 9c 7d 5h 5c 5s}
      best: [Ann, Bob]

  - id: ace-to-five-four-way-tie
    title: In A-5 triple draw, four hands of 7-5-4-2-A tie
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 7c 5c 4d 2h Ac, Bob: 7d 5d 4h 2c As, Cy: 7s 5h 4s 2d Ah, Dee: 7h 5s 4c 2s Ad}
      best: [Ann, Bob, Cy, Dee]

  - id: ace-to-five-two-of-three
    title: In A-5 triple draw, two equal eights share the pot, and a worse eight gets nothing
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3c 2s 5s 6s 8c, Bob: 4s 8s 5d 6c 2h, Cy: 5c 8h 2c 3s 6h}
      best: [Ann, Cy]

  - id: ace-to-five-equal-pairs
    title: In A-5 triple draw, two hands of 3-3-9-7-5 tie
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5c 3c 3s 9c 7h, Bob: 9h 5d 3d 7d 3h}
      best: [Ann, Bob]

  - id: single-draw-four-way-tie
    title: In 2-7 single draw, four hands of 7-5-4-3-2 tie
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 4s 5s 2d 3h 7s, Bob: 4h 3s 5c 2c 7h, Cy: 2s 4c 3c 7d 5h, Dee: 3d 4d 5d 2h 7c}
      best: [Ann, Bob, Cy, Dee]

  - id: single-draw-two-of-three
    title: In 2-7 single draw, two equal eights share the pot, and a worse eight gets nothing
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 5d 6s 8d 3c 2h, Bob: 2s 5c 8h 6c 3h, Cy: 5h 8s 4h 2c 6h}
      best: [Ann, Bob]

  - id: single-draw-equal-pairs
    title: In 2-7 single draw, two hands of 3-3-9-7-5 tie
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 3s 3c 9s 7h 5h, Bob: 3d 3h 9d 7s 5c}
      best: [Ann, Bob]

  - id: single-draw-equal-flushes
    title: In 2-7 single draw, flushes of the same ranks tie
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: 7s 3s 2s 4s 9s, Bob: 7c 3c 4c 9c 2c}
      best: [Ann, Bob]

  - id: triple-draw-four-way-tie
    title: In 2-7 triple draw, four hands of 7-5-4-3-2 tie
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 7s 2d 4h 5h 3d, Bob: 4s 5c 7c 2c 3s, Cy: 2h 3h 5s 4c 7d, Dee: 2s 5d 4d 3c 7h}
      best: [Ann, Bob, Cy, Dee]

  - id: triple-draw-two-of-three
    title: In 2-7 triple draw, two equal eights share the pot, and a worse eight gets nothing
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 5d 2h 3h 8d 6d, Bob: 3d 6s 2d 5c 8c, Cy: 4s 6h 5h 8s 2c}
      best: [Ann, Bob]

  - id: triple-draw-equal-pairs
    title: In 2-7 triple draw, two hands of 3-3-9-7-5 tie
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 3s 3h 9c 7d 5h, Bob: 3d 3c 9h 7h 5s}
      best: [Ann, Bob]

  - id: triple-draw-equal-flushes
    title: In 2-7 triple draw, flushes of the same ranks tie
    ranking:
      game: deuce-to-seven-triple-draw
      hands: {Ann: 9s 3s 2s 7s 4s, Bob: 7c 2c 9c 4c 3c}
      best: [Ann, Bob]

  - id: badugi-four-way-tie
    title: In badugi, four hands of 7-5-3-A tie
    ranking:
      game: badugi
      hands: {Ann: 7c 5d 3h As, Bob: 5h 7d Ac 3s, Cy: Ad 3c 5s 7h, Dee: 3d Ah 7s 5c}
      best: [Ann, Bob, Cy, Dee]

  - id: badugi-two-of-three
    title: In badugi, two equal eights share the pot, and a worse eight gets nothing
    ranking:
      game: badugi
      hands: {Ann: 2s 4h 6d 8c, Bob: 8h 6s 4c 3d, Cy: 8s 6h 4d 2c}
      best: [Ann, Cy]
