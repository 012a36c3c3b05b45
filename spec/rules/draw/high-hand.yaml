# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The best ordinary hand wins five-card draw
level: must
statement: >
  Five-card draw is played for high. Each player's five cards rank as in any other high game, and
  equal hands split the pot.
sources:
  - {book: barge-2026, at: Five-card Draw}
  - {book: barge-2026, at: Appendix C}
  - {book: wsop-tournament-2024, at: "Section IX, No-Limit Single Draw Games"}
  - {book: south-dakota, at: "20:18:16:03"}
  - {book: wsop-cash-2024, at: "146"}
scenarios:
  - id: pair-over-high-card
    title: The lowest pair beats the best high card
    ranking:
      game: five-card-draw
      hands: {Ann: As Kd Qh Jc 9s, Bob: 2s 2d 5h 4c 3s}
      best: [Bob]

  - id: two-pair-over-pair
    title: The lowest two pair beats aces
    ranking:
      game: five-card-draw
      hands: {Ann: 3s 3d 2h 2c 4s, Bob: As Ad Kh Qc Js}
      best: [Ann]

  - id: trips-over-two-pair
    title: Three deuces beat aces and kings
    ranking:
      game: five-card-draw
      hands: {Ann: As Ad Kh Kc Qs, Bob: 2s 2d 2h 4c 3s}
      best: [Bob]

  - id: wheel-over-trips
    title: Five to the ace is a straight, and beats three kings
    ranking:
      game: five-card-draw
      hands: {Ann: 5s 4d 3h 2c As, Bob: Ks Kd Kh Qc Js}
      best: [Ann]

  - id: flush-over-straight
    title: The lowest flush beats the highest straight
    ranking:
      game: five-card-draw
      hands: {Ann: As Kd Qh Jc Ts, Bob: 7h 5h 4h 3h 2h}
      best: [Bob]

  - id: full-house-over-flush
    title: The lowest full house beats the highest flush
    ranking:
      game: five-card-draw
      hands: {Ann: 2s 2d 2c 3s 3d, Bob: Ah Kh Qh Jh 9h}
      best: [Ann]

  - id: quads-over-full-house
    title: Four deuces beat aces full
    ranking:
      game: five-card-draw
      hands: {Ann: As Ad Ah Kc Ks, Bob: 2s 2d 2h 2c 3s}
      best: [Bob]

  - id: straight-flush-over-quads
    title: The lowest straight flush beats four kings
    ranking:
      game: five-card-draw
      hands: {Ann: 5h 4h 3h 2h Ah, Bob: Ks Kd Kh Kc Qs}
      best: [Ann]

  - id: wheel-is-the-lowest-straight
    title: A six-high straight beats the wheel
    ranking:
      game: five-card-draw
      hands: {Ann: 5s 4d 3h 2c As, Bob: 6s 5d 4h 3c 2s}
      best: [Bob]

  - id: no-wrap-around
    title: Queen, king, ace, deuce, trey is no straight
    ranking:
      game: five-card-draw
      hands: {Ann: Qs Kd Ah 2c 3s, Bob: 4s 4d 7h 6c 2s}
      best: [Bob]

  - id: four-to-a-flush
    title: Four cards of a suit or in a row are worth nothing
    ranking:
      game: five-card-draw
      hands: {Ann: Ah Kh Qh Jh 2c, Bob: 3s 3d 7c 5c 4s}
      best: [Bob]

  - id: ace-is-high
    title: Ace high beats king high
    ranking:
      game: five-card-draw
      hands: {Ann: As 6d 4h 3c 2s, Bob: Ks Qd Jh Tc 8s}
      best: [Ann]

  - id: fifth-card
    title: The fifth card decides between high cards
    ranking:
      game: five-card-draw
      hands: {Ann: Ks Jd 8h 6c 2s, Bob: Kd Jh 8c 6s 3d}
      best: [Bob]

  - id: last-kicker
    title: The third kicker decides between equal pairs
    ranking:
      game: five-card-draw
      hands: {Ann: 9s 9d Ah 7c 4s, Bob: 9h 9c Ad 7s 3d}
      best: [Ann]

  - id: pair-before-kickers
    title: The higher pair wins, whatever the kickers
    ranking:
      game: five-card-draw
      hands: {Ann: 8s 8d Ah Kc Qs, Bob: 9h 9c 4d 3s 2d}
      best: [Bob]

  - id: top-pair-of-two
    title: The higher pair decides between two pairs
    ranking:
      game: five-card-draw
      hands: {Ann: Ks Kd 2h 2c 3s, Bob: Qs Qd Jh Jc As}
      best: [Ann]

  - id: kicker-with-two-pair
    title: The kicker decides between the same two pairs
    ranking:
      game: five-card-draw
      hands: {Ann: Js Jd 4h 4c 8s, Bob: Jh Jc 4s 4d 9s}
      best: [Bob]

  - id: trips-of-a-full-house
    title: The three of a kind decides between full houses
    ranking:
      game: five-card-draw
      hands: {Ann: 4s 4d 4h 2c 2s, Bob: 3s 3d 3h Ac As}
      best: [Ann]

  - id: last-card-of-a-flush
    title: The fifth card decides between flushes, and the suit does not
    ranking:
      game: five-card-draw
      hands: {Ann: Ks Js 8s 6s 2s, Bob: Kc Jc 8c 6c 3c}
      best: [Bob]

  - id: tie
    title: Hands of the same ranks tie
    ranking:
      game: five-card-draw
      hands: {Ann: Ks Jd 8h 6c 3s, Bob: Qs Td 7h 4c 2s, Cy: Kd Jh 8c 6s 3d}
      best: [Ann, Cy]

  - id: showdown
    title: The best of three hands takes the pot, and the lowest gets nothing
    table:
      game: five-card-draw
      betting: no-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: Ks Kd 9h 9c 4d}
        - {name: Cy, stack: 500, cards: As Ad Qh Jc 8s}
    steps:
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob stands pat
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {to_act: null, stacks: {Ann: 490, Bob: 520, Cy: 490}}
