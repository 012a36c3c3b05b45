# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The best five of a player's seven cards win
level: must
statement: >
  In seven-card stud a hand is any five of the player's seven cards, up or down, ranked as in any
  high game. The other two cards and the suits break no tie.
sources:
  - {book: wsop-cash-2026, at: "Section IX, 7 Card Stud"}
  - {book: wsop-cash-2026, at: "150"}
  - {book: barge-2026, at: Seven Card Stud}
  - {book: barge-2026, at: Appendix C}
scenarios:
  - id: last-card-plays
    title: The last card makes a flush
    ranking:
      game: stud
      hands:
        Ann: As Ad Ac 8d 6c 3s Td
        Bob: 2h 9h Kh 4c 7h Js 5h
      best: [Bob]

  - id: all-three-down-cards
    title: All three down cards play in a straight
    ranking:
      game: stud
      hands:
        Ann: 9h 8s 7c 2d Kh 6d 5s
        Bob: As Ad Ac 8d 6c 3s Td
      best: [Ann]

  - id: all-four-up-cards
    title: All four up cards play with the last card
    ranking:
      game: stud
      hands:
        Ann: As Ad Ac 8d 6c 3s Td
        Bob: 2c 2d Kh Qs Jd Th 9c
      best: [Bob]

  - id: first-five-cards
    title: The first five cards play
    ranking:
      game: stud
      hands:
        Ann: 4h 4d 4c 9s 9d Kh 2c
        Bob: As Ad Ac 8d 6c 3s Td
      best: [Ann]

  - id: down-cards-beat-a-board
    title: A hidden three of a kind beats two pair showing
    ranking:
      game: stud
      hands:
        Ann: 2c 7d As Ad Ks Kd 9h
        Bob: 3s 3h Jc 8d 6h Qc 3d
      best: [Bob]

  - id: fifth-card-decides
    title: The fifth card decides between equal pairs
    ranking:
      game: stud
      hands:
        Ann: As Ad Kc Qd 8h 7c 6s
        Bob: Ah Ac Kd Qs 9c 3d 2s
      best: [Bob]

  - id: sixth-card-does-not
    title: The sixth and seventh cards break no tie
    ranking:
      game: stud
      hands:
        Ann: As Ad Kc Qd 9h 4c 3s
        Bob: Ah Ac Kd Qs 9c 8d 7s
      best: [Ann, Bob]

  - id: high-cards
    title: With no pair, the fifth-highest card decides
    ranking:
      game: stud
      hands:
        Ann: Ac Qd Th 8s 6c 3d 2h
        Bob: As Qh Td 8c 5s 4h 3c
      best: [Ann]

  - id: three-pair
    title: Three pair is the best two, and loses to a higher two pair
    ranking:
      game: stud
      hands:
        Ann: Ks Kd Qc Qd Jh Jc 2s
        Bob: Ah Ac 3h 3s 7d 5c 9d
      best: [Bob]

  - id: third-pair-as-kicker
    title: A card of the third pair is the kicker
    ranking:
      game: stud
      hands:
        Ann: Ks Kd 9c 9d 8h 8c 2s
        Bob: Kh Kc 9h 9s 7d 5c 3d
      best: [Ann]

  - id: kicker-over-a-third-pair
    title: A higher single card is the kicker before the third pair
    ranking:
      game: stud
      hands:
        Ann: Kh Kc 9h 9s 8h 8c 2s
        Bob: Ks Kd 9c 9d 4h 4c Qs
      best: [Bob]

  - id: two-sets
    title: Three of a kind twice is a full house
    ranking:
      game: stud
      hands:
        Ann: Ah Jh 9h 6h 2h Kc Qd
        Bob: 4s 3d 4c 3s 4d 3c 8s
      best: [Bob]

  - id: higher-of-two-sets
    title: The higher of two sets is the full house's three
    ranking:
      game: stud
      hands:
        Ann: 2s 2d 2c Ts Td Tc 5h
        Bob: 9s 9d 9c As Ad 4h 6c
      best: [Ann]

  - id: long-flush
    title: Six suited cards are no better than their top five
    ranking:
      game: stud
      hands:
        Ann: Ah Jh 9h 6h 4h 3h Kc
        Bob: As Js 9s 6s 4s 2d 7c
      best: [Ann, Bob]

  - id: flush-by-its-last-card
    title: The fifth card decides between flushes
    ranking:
      game: stud
      hands:
        Ann: As Js 9s 6s 3s 2s Kc
        Bob: Ad Jd 9d 6d 4d 2h 7c
      best: [Bob]

  - id: long-straight
    title: Seven cards in a row play their top five
    ranking:
      game: stud
      hands:
        Ann: 4c 5d 6h 7s 8c 9d Th
        Bob: 9s 8h 7d 6c 5s Ac Ad
      best: [Ann]

  - id: straight-with-pairs
    title: A straight is found among paired cards
    ranking:
      game: stud
      hands:
        Ann: As Ad Ac 8d 6c 3s Td
        Bob: 5s 6d 6h 7s 7c 8c 9d
      best: [Bob]

  - id: wheel
    title: The wheel beats three kings and loses to a six-high straight
    ranking:
      game: stud
      hands:
        Ann: Ks Kd Kc 9h Jd 7s 8c
        Bob: Ah 2c 3d 4s 5h Qc Qd
        Cy: 2d 3h 4c 5s 6d Th Jc
      best: [Cy]

  - id: wheel-is-a-straight
    title: The ace plays low in a straight
    ranking:
      game: stud
      hands:
        Ann: Ks Kd Kc 9h Jd 7s 8c
        Bob: Ah 2c 3d 4s 5h Qc 9d
      best: [Bob]

  - id: no-wrap-around
    title: A straight does not wrap round the ace
    ranking:
      game: stud
      hands:
        Ann: Qs Kd Ac 2h 3d 8s 9c
        Bob: 4h 4c 7d 9s Jh Kc 2d
      best: [Bob]

  - id: straight-and-flush
    title: A straight and a flush of different cards lose to a full house
    ranking:
      game: stud
      hands:
        Ann: 5h 6h 7h 8h 9c Kh 2d
        Bob: 3s 3d 3c 4s 4d Jc Qs
      best: [Bob]

  - id: straight-flush
    title: A straight flush under a higher card of its suit beats four aces
    ranking:
      game: stud
      hands:
        Ann: 5h 6h 7h 8h 9h Kh Tc
        Bob: As Ad Ac Ah Ks Kd Kc
      best: [Ann]

  - id: quads
    title: Four deuces beat aces full
    ranking:
      game: stud
      hands:
        Ann: As Ad Ac Ks Kd 7h 9c
        Bob: 2s 5d 2c 2h Jd 2d 8s
      best: [Bob]

  - id: three-way-tie
    title: Three straights of one height tie, whatever their suits
    ranking:
      game: stud
      hands:
        Ann: 9s 8h 7d 6c 5s 2d 2c
        Bob: Kc Kd Kh 3s 4d Jc Qs
        Cy: 9h 8d 7c 6s 5h As Ah
        Dee: 9d 8c 7s 6h 5d Qc 3h
      best: [Ann, Cy, Dee]

  - id: played-out
    title: The hidden hand wins a pot that was bet to the end
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2c 7d As Ad Ks Kd 9h}
        - {name: Bob, stack: 200, cards: 3s 3h Jc 8d 6h Qc 3d}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - Ann bets 10
      - Bob calls
      - Ann bets 20
      - Bob calls
      - Ann bets 20
      - Bob calls
      - Ann bets 20
      - Bob calls
      - expect: {to_act: null, stacks: {Ann: 119, Bob: 281}}

  - id: full-house-is-read
    title: Three of a kind and two pairs are read with the higher pair
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 4s 9d 4c Js 9c Jd 4h}
        - {name: Bob, stack: 11, cards: As Ad Ac 8d 6c 3s Td}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, hands: {Ann: {high: {category: full-house, cards: 4 4 4 J J}}}}

  - id: two-pair-is-read
    title: Three pair are read as the top two and the best other card
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 11, cards: 8h 5c 2d Jh 3s 9h 7d}
        - {name: Bob, stack: 11, cards: 4s Kd 9c Qs 9d 4c Ks}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Ann calls all-in
      - expect: {to_act: null, hands: {Bob: {high: {category: two-pair, cards: K K 9 9 Q}}}}

  - id: fifth-card-decides-hi-lo
    title: For high in hi-lo, the fifth card decides between equal pairs
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad Kc Qd 8h 7c 6s
        Bob: Ah Ac Kd Qs 9c 3d 2s
      best: [Bob]
      best_low: []

  - id: sixth-card-does-not-hi-lo
    title: For high in hi-lo, the sixth and seventh cards break no tie
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad Kc Qd 9h 4c 3s
        Bob: Ah Ac Kd Qs 9c 8d 7s
      best: [Ann, Bob]
      best_low: []

  - id: high-cards-hi-lo
    title: For high in hi-lo, with no pair, the fifth-highest card decides
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ac Qd Th 8s 6c 3d 2h
        Bob: As Qh Td 8c 5s 4h 3c
      best: [Ann]
      best_low: [Bob]

  - id: three-pair-hi-lo
    title: For high in hi-lo, three pair is the best two, and loses to a higher two pair
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Qc Qd Jh Jc 2s
        Bob: Ah Ac 3h 3s 7d 5c 9d
      best: [Bob]
      best_low: []

  - id: third-pair-as-kicker-hi-lo
    title: For high in hi-lo, a card of the third pair is the kicker
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd 9c 9d 8h 8c 2s
        Bob: Kh Kc 9h 9s 7d 5c 3d
      best: [Ann]
      best_low: []

  - id: kicker-over-a-third-pair-hi-lo
    title: For high in hi-lo, a higher single card is the kicker before the third pair
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Kh Kc 9h 9s 8h 8c 2s
        Bob: Ks Kd 9c 9d 4h 4c Qs
      best: [Bob]
      best_low: []

  - id: higher-of-two-sets-hi-lo
    title: For high in hi-lo, the higher of two sets is the full house's three
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 2s 2d 2c Ts Td Tc 5h
        Bob: 9s 9d 9c As Ad 4h 6c
      best: [Ann]
      best_low: []

  - id: long-flush-hi-lo
    title: For high in hi-lo, six suited cards are no better than their top five
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ah Jh 9h 6h 4h 3h Kc
        Bob: As Js 9s 6s 4s 2d 7c
      best: [Ann, Bob]
      best_low: [Bob]

  - id: flush-by-its-last-card-hi-lo
    title: For high in hi-lo, the fifth card decides between flushes
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Js 9s 6s 3s 2s Kc
        Bob: Ad Jd 9d 6d 4d 2h 7c
      best: [Bob]
      best_low: [Bob]

  - id: long-straight-hi-lo
    title: For high in hi-lo, seven cards in a row play their top five
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 4c 5d 6h 7s 8c 9d Th
        Bob: 9s 8h 7d 6c 5s Ac Ad
      best: [Ann]
      best_low: [Bob]

  - id: straight-with-pairs-hi-lo
    title: For high in hi-lo, a straight is found among paired cards
    ranking:
      game: stud-hi-lo
      hands:
        Ann: As Ad Ac 8d 6c 3s Td
        Bob: 5s 6d 6h 7s 7c 8c 9d
      best: [Bob]
      best_low: []

  - id: wheel-hi-lo
    title: For high in hi-lo, the wheel beats three kings and loses to a six-high straight
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Ks Kd Kc 9h Jd 7s 8c
        Bob: Ah 2c 3d 4s 5h Qc Qd
        Cy: 2d 3h 4c 5s 6d Th Jc
      best: [Cy]
      best_low: [Bob]

  - id: no-wrap-around-hi-lo
    title: For high in hi-lo, a straight does not wrap round the ace
    ranking:
      game: stud-hi-lo
      hands:
        Ann: Qs Kd Ac 2h 3d 8s 9c
        Bob: 4h 4c 7d 9s Jh Kc 2d
      best: [Bob]
      best_low: []

  - id: straight-and-flush-hi-lo
    title: For high in hi-lo, a straight and a flush of different cards lose to a full house
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 5h 6h 7h 8h 9c Kh 2d
        Bob: 3s 3d 3c 4s 4d Jc Qs
      best: [Bob]
      best_low: [Ann]

  - id: straight-flush-hi-lo
    title: For high in hi-lo, a straight flush under a higher card of its suit beats four aces
    ranking:
      game: stud-hi-lo
      hands:
        Ann: 5h 6h 7h 8h 9h Kh Tc
        Bob: As Ad Ac Ah Ks Kd Kc
      best: [Ann]
      best_low: []
