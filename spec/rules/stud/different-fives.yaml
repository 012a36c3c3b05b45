# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: High and low may be made from different cards
level: must
statement: >
  In stud hi-lo a player makes the best high from any five of the seven cards, and the best low from
  the same five or any others. An ace may be high in one and low in the other.
sources:
  - {book: wsop-cash-2026, at: "242"}
  - {book: wsop-cash-2026, at: "243"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
scenarios:
  - id: flush-and-low
    title: A flush of five cards and a low of five others both win
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Kh Qh 7h 4h 2h 6c As
        Bob: Js Jd Jc 8s 6d 5c 3d
      best: [Ann]
      best_low: [Ann]

  - id: both-beat-a-rival
    title: Each five is the best of its kind, against a high and a low
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Js Jd Jc 9s Td 2c 3d
        Bob: 8s 6d 5c 3s 2d Qc Kd
        Cy: Kh Qh 7h 4h 2h 6c As
      best: [Cy]
      best_low: [Cy]

  - id: ace-both-ways
    title: Aces are the top pair and the lowest card
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd 7c 6h 4d 3s 2c
        Bob: As Ad 7h 6c 4s 3d Jh
      best: [Bob]
      best_low: [Bob]

  - id: two-straights
    title: Seven cards in a row are high from the top and low from the bottom
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 2c 3d 4h 5s 6c 7d 8h
        Bob: 3s 4c 5d 6h 7s Kc Kd
      best: [Ann]
      best_low: [Ann]

  - id: trips-and-low
    title: Three of a kind leaves five ranks for a low
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 9d Js Qs
        Bob: 2s 2d 2c 4h 5d 7s 8c
      best: [Ann]
      best_low: [Bob]

  - id: same-five
    title: A wheel wins both ways with the same five cards
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h 8d Js Qs
        Bob: Ah 2c 3d 4s 5h Tc Jd
      best: [Bob]
      best_low: [Bob]

  - id: both-are-read
    title: The two hands are read from different cards
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: Kh Qh 7h 4h 2h 6c As}
        - {name: Bob, stack: 11, cards: Js Jd Jc 8s 6d 5c 3d}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect:
          to_act: null
          hands: {Ann: {high: {category: flush, cards: K Q 7 4 2}, low: 7 6 4 2 A}}
