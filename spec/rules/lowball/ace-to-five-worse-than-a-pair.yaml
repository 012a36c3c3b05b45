# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In ace-to-five, two pair and the hands above it rank in reverse
level: must
statement: >
  After one pair come two pair, three of a kind, a full house and four of a kind, each worse than
  the last. Two hands of one kind compare as high hands do, but the ace is low and the lower hand
  wins. In razz, seven cards always make a hand other than three or four of a kind.
sources:
  - {book: barge-2026, at: "Appendix A", note: "Follows from turning the usual order round, without straights and flushes."}
  - {book: barge-2026, at: "Appendix C"}
  - {book: wsop-cash-2026, at: "238"}
scenarios:
  - id: razz-pair-beats-two-pair
    title: In razz, the worst pair beats the best two pair
    ranking:
      game: razz
      hands: {Ann: Ks Kc Qc Jc Td Kh Kd, Bob: 2d 2s Ac Ah 3c 2h 3s}
      best: [Ann]

  - id: razz-higher-pair-first
    title: In razz, 5-5-4-4-K beats 6-6-A-A-2
    ranking:
      game: razz
      hands: {Ann: 6s Ad Ah 6h 6c 6d 2h, Bob: 5s 5h 5d 4c 4d 4s Kc}
      best: [Bob]

  - id: razz-second-pair
    title: In razz, 8-8-3-3-K beats 8-8-4-4-A
    ranking:
      game: razz
      hands: {Ann: 8c 3c 8s Ks 3d 3h 3s, Bob: 4h Ad 4s 4c 8d 4d 8h}
      best: [Ann]

  - id: razz-aces-are-the-lower-pair
    title: In razz, 3-3-A-A-K beats 3-3-2-2-4
    ranking:
      game: razz
      hands: {Ann: 3d 3s 2s 2c 4c 2h 2d, Bob: 3c 3h As Ad Kd Ac Ah}
      best: [Bob]

  - id: razz-card-beside-two-pair
    title: In razz, 3-3-2-2-8 beats 3-3-2-2-9
    ranking:
      game: razz
      hands: {Ann: 3h 8h 3c 8d 2h 8s 2d, Bob: 9s 2c 3s 3d 9c 2s 9d}
      best: [Ann]

  - id: razz-two-pair-beats-full-house
    title: In razz, the worst two pair beats the best full house
    ranking:
      game: razz
      hands: {Ann: Ac 2c 2s 2h As Ah Ad, Bob: Qd Kh Kc Jh Kd Qc Qh}
      best: [Bob]

  - id: razz-aces-full
    title: In razz, A-A-A-K-K beats 2-2-2-3-3
    ranking:
      game: razz
      hands: {Ann: Ac Ad As Kh Kd Ah Kc, Bob: 2s 2c 2h 3s 3c 2d 3h}
      best: [Ann]

  - id: razz-trips-decide-a-full-house
    title: In razz, 2-2-2-K-K beats 3-3-3-4-4
    ranking:
      game: razz
      hands: {Ann: 3d 4c 3s 4h 4s 3h 3c, Bob: Ks 2c Kc 2h Kd 2d Kh}
      best: [Bob]

  - id: ace-to-five-pair-beats-two-pair
    title: In A-5 triple draw, the worst pair beats the best two pair
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2s Ad 3h 2c As, Bob: Kd Qd Th Kc Jc}
      best: [Bob]

  - id: ace-to-five-higher-pair-first
    title: In A-5 triple draw, 5-5-4-4-K beats 6-6-A-A-2
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5h 5s 4s 4c Kd, Bob: 6c 6s Ah Ac 2h}
      best: [Ann]

  - id: ace-to-five-second-pair
    title: In A-5 triple draw, 8-8-3-3-K beats 8-8-4-4-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 8c Ac 8h 4s 4c, Bob: 3s Kd 3c 8d 8s}
      best: [Bob]

  - id: ace-to-five-aces-are-the-lower-pair
    title: In A-5 triple draw, 3-3-A-A-K beats 3-3-2-2-4
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ks Ac 3s Ad 3c, Bob: 2d 4h 3d 2h 3h}
      best: [Ann]

  - id: ace-to-five-card-beside-two-pair
    title: In A-5 triple draw, 3-3-2-2-8 beats 3-3-2-2-9
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3h 3s 2s 2h 9s, Bob: 3d 3c 2d 2c 8d}
      best: [Bob]

  - id: ace-to-five-ace-beside-two-pair
    title: In A-5 triple draw, 7-7-5-5-A beats 7-7-5-5-2
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 5s 7d 5d 7h Ah, Bob: 5c 5h 2c 7c 7s}
      best: [Ann]

  - id: ace-to-five-two-pair-beats-trips
    title: In A-5 triple draw, the worst two pair beats the best three of a kind
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ah As 2s 3h Ad, Bob: Qs Qd Kc Ks Jh}
      best: [Bob]

  - id: ace-to-five-lower-trips
    title: In A-5 triple draw, 4-4-4-K-Q beats 5-5-5-2-A
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 4d 4c 4s Kh Qh, Bob: 5c 5d 5h 2c Ah}
      best: [Ann]

  - id: ace-to-five-three-aces
    title: In A-5 triple draw, A-A-A-K-Q beats 2-2-2-4-3
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2c 3s 4d 2h 2d, Bob: Ad Kc As Qd Ah}
      best: [Bob]

  - id: ace-to-five-trips-beat-full-house
    title: In A-5 triple draw, the worst three of a kind beats the best full house
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Qd Kc Kh Jc Ks, Bob: As 2c 2s Ah Ad}
      best: [Ann]

  - id: ace-to-five-two-pair-beats-full-house
    title: In A-5 triple draw, the worst two pair beats the best full house
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ad Ac As 2c 2d, Bob: Kh Ks Qc Qd Jh}
      best: [Bob]

  - id: ace-to-five-aces-full
    title: In A-5 triple draw, A-A-A-K-K beats 2-2-2-3-3
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Kd Ad Kh Ac Ah, Bob: 3c 2c 2h 2s 3s}
      best: [Ann]

  - id: ace-to-five-trips-decide-a-full-house
    title: In A-5 triple draw, 2-2-2-K-K beats 3-3-3-4-4
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 3s 3h 4d 4c 3c, Bob: Kh 2h Ks 2s 2c}
      best: [Bob]

  - id: ace-to-five-full-house-beats-quads
    title: In A-5 triple draw, the worst full house beats the best four of a kind
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: Ks Kh Kc Qs Qc, Bob: Ah Ac Ad As 2h}
      best: [Ann]

  - id: ace-to-five-lower-quads
    title: In A-5 triple draw, A-A-A-A-K beats 2-2-2-2-3
    ranking:
      game: ace-to-five-triple-draw
      hands: {Ann: 2h 2d 2c 2s 3s, Bob: Ad Ac Kd As Ah}
      best: [Bob]
