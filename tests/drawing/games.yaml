# Hands of the games that have up cards or discards, for the tests of all that shows or exports one.
rule: A hand of each kind
scenarios:
  - id: stud
    title: Stud hi-lo to the showdown
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h 9d Th Ks 4d}
        - {name: Bob, stack: 200, cards: Ac 4s 2c 3c 7h Qd 8s}
        - {name: Cy, stack: 200, cards: 7s 7d 5d 6h}
    steps:
      - expect: {to_act: Bob, call: 3, raise_to: [10, 10]}
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls 7
      - Ann bets 10
      - Bob calls
      - Cy folds
      - expect: {street: fifth, up_cards: {Ann: 9h 9d Th, Cy: 5d 6h}, hole_cards: {Bob: 4s Ac}}
      - Ann checks
      - Bob checks
      - Ann checks
      - Bob checks
      - Ann bets 20
      - Bob calls
      - expect: {won: {Ann: 47, Bob: 46}}
  - id: full-table
    title: Eight hands to the end, with a community card
    table:
      game: razz
      betting: fixed-limit
      ante: 100
      bring_in: 300
      limits: [1000, 2000]
      board: 5c
      players:
        - {name: Annabella, stack: 1100, cards: As 2s 3s 4s Ts Td}
        - {name: Bob, stack: 1100, cards: Ah 2h 3h 7h Th Tc}
        - {name: Cy, stack: 1100, cards: Ad 2d 8d 7d Jd Jc}
        - {name: Dee, stack: 1100, cards: Ac 2c 3c 8c Js Jh}
        - {name: Eve, stack: 1100, cards: 4h 4d 6s 6h Qs Qh}
        - {name: Featherstone, stack: 1100, cards: 5s 5h 6d 6c Qd Qc}
        - {name: Gus, stack: 1100, cards: 7s 7c 9s 9h Ks Kh}
        - {name: Hal, stack: 1100, cards: 8s 8h Kd 9d 9c Kc}
    steps:
      - Hal brings in
      - Annabella completes to 1000 all-in
      - Bob calls
      - Cy calls
      - Dee calls
      - Eve calls
      - Featherstone calls
      - Gus calls
      - Hal calls
      - expect: {board: 5c, won: {Annabella: 8800}}
  - id: triple-draw
    title: Three draws
    table:
      game: deuce-to-seven-triple-draw
      betting: fixed-limit
      blinds: [5, 10]
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7s 5d 2h Kd Qc 4c Jh 3s}
        - {name: Bob, stack: 200, cards: 8d 6c 4h Th Ts 5h Ac 9s 7c}
        - {name: Cy, stack: 200, cards: 9c 8h 6d 3d 2d}
        - {name: Dee, stack: 200}
        - {name: Eve, stack: 200, cards: As Ks Qs}
        - {name: Fay, stack: 200}
    steps:
      - Dee folds
      - Eve calls
      - Fay folds
      - Ann calls
      - Bob calls
      - Cy checks
      - Bob discards Th Ts
      - Cy stands pat
      - Eve discards As Ks Qs
      - Ann discards Kd Qc
      - Bob checks
      - Cy bets 10
      - Eve folds
      - Ann calls
      - Bob calls
      - expect: {street: second-draw, phase: discard, to_act: Bob}
      - Bob discards Ac
      - Cy stands pat
      - Ann discards Jh
      - expect: {hole_cards: {Ann: 7s 5d 4c 3s 2h}}
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob discards 9s
      - Cy stands pat
      - Ann stands pat
      - Bob checks
      - Cy checks
      - Ann checks
      - expect: {won: {Ann: 70}}
  - id: all-in-badugi
    title: An all-in player draws
    table:
      game: badugi
      blinds: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: As 2d 3c Kc 8h}
        - {name: Bob, stack: 50, cards: Ah 2c 4d 4s}
    steps:
      - Ann raises to 100
      - Bob calls 40 all-in
      - Bob stands pat
      - Ann discards Kc
      - Bob stands pat
      - Ann stands pat
      - Bob stands pat
      - Ann stands pat
      - expect: {won: {Ann: 100}}
  - id: pineapple
    title: The discard comes after the flop
    table:
      game: crazy-pineapple
      blinds: [5, 10]
      board: Ah Kh 9c 3d 3h
      players:
        - {name: Ann, stack: 200, cards: 7s 5d 4c}
        - {name: Bob, stack: 100, cards: 9s 8d Ac}
    steps:
      - Ann raises to 200 all-in
      - Bob calls 90 all-in
      - Bob discards Ac
      - Ann discards 4c
      - expect: {won: {Bob: 200}}
  - id: courchevel
    title: One card is up before the betting
    table:
      game: courchevel
      betting: pot-limit
      blinds: [5, 10]
      board: Ah Kh 9c
      players: [{name: Ann, stack: 200, cards: 7s 5d 4c Ts Td}, {name: Bob, stack: 200}]
    steps: [Ann calls, Bob checks]
  - id: razz-ranking
    ranking:
      game: razz
      hands:
        Ann: Ac Ad 5h 4s 3c 5d 4d
        Bob: 2c 3d 4h 5s 6c Kd Ks
        Cy: 7c 7d 7h 8c 8d 8h 9c
        Dee: Tc Td Jc Qc Kc 9d 9h
      best: Bob
  - id: lowball-ranking
    ranking:
      game: deuce-to-seven-single-draw
      hands: {Ann: Ah 2c 3d 4s 5h, Bob: 6c 5d 4h 3s 2d, Cy: 7c 5c 4c 3c 8c, Dee: 9s 9d 8h 7h 6h}
      best: Ann
  - id: badugi-ranking
    ranking: {game: badugi, hands: {Ann: Ah 5s 5c 9s, Bob: Ac 2d Kc Kd, Cy: Qh Js Tc 9d}, best: Cy}
  - id: split-ranking
    ranking:
      game: stud-hi-lo
      hands: {Ann: Ac Ad 5h 4s 3c 5d 7d, Bob: 2c 2d 5s 4h 2s Kc 4c, Cy: As 9c 5c 4d 3d 7h Kh}
      best: Bob
      best_low: [Ann, Cy]
  - id: pineapple-ranking
    ranking: {game: pineapple, board: 2c 3d 9h Js Kd, hands: {Ann: Ac Ad, Bob: Qc Qd}, best: Ann}
