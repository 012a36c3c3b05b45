# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A badugi hand plays its best cards of different ranks and suits
level: must
statement: >
  No two cards that play may share a rank or a suit. A hand plays as many cards as it can, and of
  several sets of that size the lowest.
sources:
  - {book: barge-2026, at: "Badugi"}
  - {book: wsop-cash-2026, at: "297"}
  - {book: wsop-cash-2026, at: "298"}
scenarios:
  - id: two-of-a-suit
    title: A-2-3-4 with two spades plays three cards, and loses to a nine-high badugi
    ranking:
      game: badugi
      hands: {Ann: As 2d 3c 4s, Bob: 9c 8d 7h 6s}
      best: [Bob]

  - id: a-pair
    title: A-A-2-3 in four suits plays three cards, and loses to a nine-high badugi
    ranking:
      game: badugi
      hands: {Ann: 9c 8d 7h 6s, Bob: As 2h Ad 3c}
      best: [Ann]

  - id: lower-of-two-hearts
    title: Of two hearts the lower plays, and 3-2-A beats 4-3-A
    sources:
      - {book: wsop-cash-2026, at: "298", note: "Its own example."}
    ranking:
      game: badugi
      hands: {Ann: Ac 3d 4h 5h, Bob: Ad 2c 3h 6h}
      best: [Bob]

  - id: higher-card-dealt-first
    title: The lower of two clubs plays though the higher came first
    # 5-3-2 beats 6-2-A.
    ranking:
      game: badugi
      hands: {Ann: Kc 2d 5h 3c, Bob: 6s 2h Ad 7d}
      best: [Ann]

  - id: ace-is-the-lower-of-a-suit
    title: Of an ace and a deuce in one suit, the ace plays
    ranking:
      game: badugi
      hands: {Ann: 2c 5d 7h 9h, Bob: 2s As 5h 7d}
      best: [Bob]

  - id: right-card-of-a-pair
    title: The five of clubs plays, so that the nine of spades can too
    # 9-5-A beats 2-A.
    bugs:
      - https://github.com/uoftcprg/pokerkit/commit/17bcb96590ea9e2522310d9bf4c6fd98b0924eed
    ranking:
      game: badugi
      hands: {Ann: Ah 5s 5c 9s, Bob: Ac 2d Kc Kd}
      best: [Ann]

  - id: either-card-of-a-pair
    title: Each hand plays the five that lets its nine play
    # Both have 9-5-A.
    ranking:
      game: badugi
      hands: {Ann: Ah 5s 5c 9s, Bob: Ac 5h 5d 9d}
      best: [Ann, Bob]

  - id: either-lowest-card
    title: Each hand plays the ace that lets its deuce play
    # Both have 3-2-A.
    ranking:
      game: badugi
      hands: {Ann: Ah Ac 2h 3d, Bob: As Ad 2d 3c}
      best: [Ann, Bob]

  - id: either-highest-card
    title: Each hand plays the eight whose suit is free
    # Both have 8-4-2.
    ranking:
      game: badugi
      hands: {Ann: 8c 8h 2c 4d, Bob: 8d 8s 2s 4h}
      best: [Ann, Bob]

  - id: higher-card-of-a-suit
    title: The higher spade plays when the lower one is paired
    # K-2-A beats 2-A.
    ranking:
      game: badugi
      hands: {Ann: Ac 2h 3c 4h, Bob: As Ah Ks 2d}
      best: [Bob]

  - id: lowest-of-several-sets
    title: Each hand plays the deuce that goes with its five
    # Both have 5-2, and could make 9-2.
    ranking:
      game: badugi
      hands: {Ann: 2h 2s 5h 9s, Bob: 2c 2d 5d 9c}
      best: [Ann, Bob]

  - id: three-ranks-and-three-suits
    title: Three ranks and three suits may make only two cards
    # K-Q-J beats 3-A.
    ranking:
      game: badugi
      hands: {Ann: As 2s 3h 3d, Bob: Kc Qd Jh Js}
      best: [Bob]

  - id: two-pair
    title: Two pair play two cards
    ranking:
      game: badugi
      hands: {Ann: Kc Qd Jh Kd, Bob: Ac 2h Ad 2s}
      best: [Ann]

  - id: three-of-a-kind
    title: Three aces and a four play as 4-A
    # 4-A beats 5-2.
    ranking:
      game: badugi
      hands: {Ann: 5s 2h 6s 7h, Bob: Ac Ad Ah 4c}
      best: [Bob]

  - id: three-of-a-suit
    title: Three clubs and a heart play as two cards
    ranking:
      game: badugi
      hands: {Ann: Kd Qs Jh Th, Bob: Ac 2c 3c 4h}
      best: [Ann]

  - id: four-of-a-kind
    title: Four threes play as one, and beat four hearts to the four
    ranking:
      game: badugi
      hands: {Ann: 9h 4h Kh 6h, Bob: 3c 3d 3h 3s}
      best: [Bob]

  - id: four-of-a-suit
    title: Four spades play as the lowest, and beat four fours
    ranking:
      game: badugi
      hands: {Ann: Ks 9s 3s Js, Bob: 4c 4d 4h 4s}
      best: [Ann]
