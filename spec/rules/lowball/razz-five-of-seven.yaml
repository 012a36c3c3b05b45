# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A razz hand is the lowest five of the seven cards
level: must
statement: >
  Any five of the seven may play, whenever they were dealt. The two that are left out neither spoil
  the hand nor break a tie.
sources:
  - {book: barge-2026, at: "Razz"}
  - {book: barge-2026, at: "Appendix C"}
  - {book: wsop-cash-2026, at: "237"}
  - {book: wsop-cash-2026, at: "Section IX, 7 Card Stud"}
scenarios:
  - id: seventh-card-wins
    title: The seventh card turns a ten into the winning six
    ranking:
      game: razz
      hands: {Ann: 2c 4d 6h Ts Kd Ac 3s, Bob: 7d 5c 4h 3d 2s Qh Jc}
      best: [Ann]

  - id: spare-pair
    title: A pair of kings that is left out does not spoil a seven
    ranking:
      game: razz
      hands: {Ann: 7h 6c 4c 2h Ad 9d 8s, Bob: 7d 5d 3s 2s Ac Kh Kc}
      best: [Bob]

  - id: two-pair-in-seven
    title: Two pair among seven cards leave five different ranks
    ranking:
      game: razz
      hands: {Ann: 2c 3h Ad 2d Ac Kd 9c, Bob: 3c 4h 5d 2h 5c 2s 4s}
      best: [Ann]

  - id: trips-in-seven
    title: Three of a kind among seven cards leave five different ranks
    ranking:
      game: razz
      hands: {Ann: 3s 5d Js 8c Ad Qd 6s, Bob: 8s Ac 4c 2s As Ah 6h}
      best: [Bob]

  - id: high-cards-before-pairs
    title: A king and a queen play rather than lower cards that pair
    ranking:
      game: razz
      hands: {Ann: Kc Qd 4h 3h 2s 3d 2d, Bob: As Ah 6d 5d 4d 6s 5c}
      best: [Ann]

  - id: lowest-of-three-pairs
    title: Of three pairs only the lowest plays
    # 3-3-K-9-6 beats 4-4-5-2-A.
    ranking:
      game: razz
      hands: {Ann: 4s 5d 5h 5s 4d Ac 2s, Bob: 6d 9s 6h 3s 3d 9c Kh}
      best: [Bob]

  - id: pair-from-a-full-house
    title: Three sixes and two eights play as a pair of sixes
    ranking:
      game: razz
      hands: {Ann: 9s 8s Kd 8d 6c 6d 6s, Bob: 2c 7h 7c 4h 7d 3s 7s}
      best: [Ann]

  - id: pair-from-quads
    title: Four deuces and three other ranks play as a pair
    ranking:
      game: razz
      hands: {Ann: 3d 3s 6d 5h 4d 6s 5c, Bob: 2c 2d 9d 7s 5s 2s 2h}
      best: [Bob]

  - id: lowest-two-of-three-pairs
    title: With only three ranks, the two lowest are paired
    # 5-5-A-A-K beats 6-6-2-2-3.
    ranking:
      game: razz
      hands: {Ann: Kc 5h As Kh 5s Kd Ac, Bob: 3d 6s 2d 6d 2c 2s 6c}
      best: [Ann]

  - id: spare-cards-break-no-tie
    title: The sixth and seventh best cards break no tie
    ranking:
      game: razz
      hands: {Ann: 8h 4s 5s 2d 7h 9s Ad, Bob: Qd 2h 5h Ks 7s 4c Ah, Cy: 2s 5d 5c 7d 4h As 7c}
      best: [Ann, Bob, Cy]

  - id: spare-first-and-early
    title: Wheels tie that leave out the first card and an early one
    ranking:
      game: razz
      hands: {Ann: Qd Kc 3h 4s Ac 5c 2d, Bob: Qh 4c Kd 5d Ad 2h 3s, Cy: Qs 4d 3c Kh 5h 2s Ah}
      best: [Ann, Bob, Cy]

  - id: spare-first-and-late
    title: Wheels tie that leave out the first card and a late one
    ranking:
      game: razz
      hands: {Ann: Qd 3h 4s 5c Kc 2d Ac, Bob: Qh 3s 2h Ad 4c Kd 5d, Cy: Qs 4d 2s Ah 3c 5h Kh}
      best: [Ann, Bob, Cy]

  - id: spare-second
    title: Wheels tie that leave out the second card and an up card
    ranking:
      game: razz
      hands:
        Ann: 2d Qd Kc Ac 3h 5c 4s
        Bob: 3s Qh 5d Kd Ad 2h 4c
        Cy: 5h Qs Ah 2s Kh 4d 3c
        Dee: 4h Qc As 2c 3d Ks 5s
      best: [Ann, Bob, Cy, Dee]

  - id: spare-third
    title: Wheels tie that leave out the first up card and a later card
    ranking:
      game: razz
      hands:
        Ann: 2d Ac Qd Kc 5c 3h 4s
        Bob: 5d 4c Qh 3s Kd Ad 2h
        Cy: 4d 5h Qs Ah 3c Kh 2s
        Dee: 2c 4h Qc As 5s 3d Ks
      best: [Ann, Bob, Cy, Dee]

  - id: spare-late-up-cards
    title: Wheels tie that leave out two of the last three up cards
    ranking:
      game: razz
      hands: {Ann: 2d Ac 3h Qd Kc 5c 4s, Bob: 4c 2h Ad Qh 3s Kd 5d, Cy: 4d 3c 2s Ah Qs Kh 5h}
      best: [Ann, Bob, Cy]

  - id: spare-last
    title: Wheels tie that leave out the last card and another
    ranking:
      game: razz
      hands:
        Ann: 4s Qd 3h Ac 2d 5c Kc
        Bob: Ad 4c 3s Qh 5d 2h Kd
        Cy: 5h 4d 3c Ah Qs 2s Kh
        Dee: 5s As 2c 3d 4h Qc Ks
      best: [Ann, Bob, Cy, Dee]
