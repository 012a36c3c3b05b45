# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In stud an uncalled bet goes back
level: must
statement: >
  The part of a completion, bet or raise that nobody called goes back to the player who made it. It
  is in no pot, so neither an all-in player nor a low hand wins any of it.
sources:
  - {book: wsop-tournament-2026, at: "108"}
scenarios:
  - id: completion
    title: The uncalled part of a completion goes back when an all-in bring-in wins
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 4, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in all-in
      - Cy completes to 10
      - Ann folds
      # Bob wins 3 x 1 + 2 x 3. Cy takes back 7.
      - expect: {to_act: null, stacks: {Ann: 199, Bob: 9, Cy: 196}}

  - id: fourth-street
    title: A bet on fourth street wins the pot when both others fold
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2s Ks 2h 4d}
        - {name: Bob, stack: 200, cards: 3d 4h Kc 8d}
        - {name: Cy, stack: 200, cards: 6d Jd 9d Jc}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10
      - Bob folds
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 222, Bob: 189, Cy: 189}}

  - id: seventh-street
    title: An uncalled raise on seventh street wins for the worst hand
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob bets 20
      - Cy folds
      - Ann raises to 40
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 242, Bob: 169, Cy: 189}}

  - id: not-winnings
    title: An uncalled raise on fifth street is returned, and not won
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2h 8s Kh Qd 9c}
        - {name: Bob, stack: 200, cards: Ad Kd 2c 8d Th}
        - {name: Cy, stack: 200, cards: 7c Qc 6d Jc 4h}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob raises to 40
      - Cy folds
      - Ann folds
      - expect: {to_act: null, won: {Bob: 73}, returned: {Bob: 20}}

  - id: call-for-less
    title: What an all-in could not call on sixth street goes back
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 17, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 6 all-in
      - Cy folds
      # Bob wins 3 x 11 + 2 x 6. Ann takes back 14.
      - expect: {to_act: null, stacks: {Ann: 183, Bob: 45, Cy: 189}}

  - id: side-bet
    title: A side bet that nobody calls goes back, and the all-in hand wins the rest
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 11, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob completes to 10 all-in
      - Cy calls
      - Ann calls
      - Ann checks
      - Cy checks
      - Ann bets 20
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 189, Bob: 33, Cy: 189}}

  - id: not-split
    title: The low hand gets no half of an uncalled bet
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 18, cards: 4c 6h 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann checks
      - Bob checks
      - Cy checks
      - Ann bets 20
      - Bob calls 6 all-in
      - Cy folds
      # Ann's kings and Bob's low halve 3 x 12 + 2 x 6. Ann takes back 14.
      - expect: {to_act: null, stacks: {Ann: 206, Bob: 24, Cy: 188}}

  - id: no-limit
    title: The larger of two all-ins takes back the difference
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 50, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 200, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 198 all-in
      - Ann folds
      - Bob calls 43 all-in
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 102, Cy: 150}}

  - id: pot-limit
    title: One chip of a pot-sized bet goes back
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d 5c 7s 7d}
        - {name: Bob, stack: 87, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 200, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 20
      - Ann calls
      - Bob calls
      - Ann bets 66
      - Bob calls 65 all-in
      - Cy folds
      # Bob wins 3 x 22 + 2 x 65.
      - expect: {to_act: null, stacks: {Ann: 113, Bob: 196, Cy: 178}}

  - id: short-call-fixed-limit-stud
    title: In fixed-limit stud the part of a bet that an all-in cannot call goes back
    table:
      game: stud
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - Ann bets 10 all-in
      - Bob folds
      - Cy calls 9 all-in
      # Cy wins 2 x 21 + 12, and Ann has 1 back.
      - expect: {to_act: null, stacks: {Ann: 1, Bob: 188, Cy: 54}}

  - id: short-call-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo the part of a bet that an all-in cannot call goes back
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - Ann completes to 10
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy folds
      - Ann calls 9 all-in
      # Ann wins 2 x 21 + 12, and Bob has 1 back.
      - expect: {to_act: null, stacks: {Ann: 54, Bob: 1, Cy: 188}}

  - id: short-call-fixed-limit-razz
    title: In fixed-limit razz the part of a bet that an all-in cannot call goes back
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 21, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Cy, stack: 22, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - Cy bets 10 all-in
      - Ann folds
      - Bob calls 9 all-in
      # Bob wins 2 x 21 + 12, and Cy has 1 back.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 54, Cy: 1}}

  - id: short-call-pot-limit-stud
    title: In pot-limit stud the part of a bet that an all-in cannot call goes back
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy folds
      - Ann calls 9 all-in
      # Ann wins 2 x 21 + 12, and Bob has 1 back.
      - expect: {to_act: null, stacks: {Ann: 54, Bob: 1, Cy: 188}}

  - id: short-call-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo the part of a bet that an all-in cannot call goes back
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Ann calls
      - Cy bets 10 all-in
      - Ann folds
      - Bob calls 9 all-in
      # Bob wins 2 x 21 + 12, and Cy has 1 back.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 54, Cy: 1}}

  - id: short-call-pot-limit-razz
    title: In pot-limit razz the part of a bet that an all-in cannot call goes back
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 22, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 21, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Ann calls
      - Bob calls
      - Ann bets 10 all-in
      - Bob folds
      - Cy calls 9 all-in
      # Cy wins 2 x 21 + 12, and Ann has 1 back.
      - expect: {to_act: null, stacks: {Ann: 1, Bob: 188, Cy: 54}}

  - id: short-call-no-limit-stud
    title: In no-limit stud the part of a bet that an all-in cannot call goes back
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - Bob raises to 10
      - Cy calls
      - Ann calls
      - Cy bets 10 all-in
      - Ann folds
      - Bob calls 9 all-in
      # Bob wins 2 x 21 + 12, and Cy has 1 back.
      - expect: {to_act: null, stacks: {Ann: 188, Bob: 54, Cy: 1}}

  - id: short-call-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo the part of a bet that an all-in cannot call goes back
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 22, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 21, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Ann calls
      - Bob calls
      - Ann bets 10 all-in
      - Bob folds
      - Cy calls 9 all-in
      # Cy wins 2 x 21 + 12, and Ann has 1 back.
      - expect: {to_act: null, stacks: {Ann: 1, Bob: 188, Cy: 54}}

  - id: short-call-no-limit-razz
    title: In no-limit razz the part of a bet that an all-in cannot call goes back
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 21, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Bob, stack: 22, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Cy, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Cy brings in
      - Ann raises to 10
      - Bob calls
      - Cy calls
      - Bob bets 10 all-in
      - Cy folds
      - Ann calls 9 all-in
      # Ann wins 2 x 21 + 12, and Bob has 1 back.
      - expect: {to_act: null, stacks: {Ann: 54, Bob: 1, Cy: 188}}

  - id: beside-an-all-in-fixed-limit-stud-hi-lo
    title: In fixed-limit stud hi-lo an all-in player wins none of an uncalled raise
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 12, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 42, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - Ann completes to 10 all-in
      - Bob raises to 20
      - Cy calls
      - Bob checks
      - Cy bets 10
      - Bob raises to 20 all-in
      - Cy folds
      # Ann wins 3 x 12. Bob has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 36, Bob: 50, Cy: 168}}

  - id: beside-an-all-in-fixed-limit-razz
    title: In fixed-limit razz an all-in player wins none of an uncalled raise
    table:
      game: razz
      betting: fixed-limit
      ante: 2
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Bob, stack: 12, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Cy, stack: 42, cards: 2d 4s 2h 4d Ts 7s Jd}
    steps:
      - Ann brings in
      - Bob completes to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Cy checks
      - Ann bets 10
      - Cy raises to 20 all-in
      - Ann folds
      # Bob wins 3 x 12. Cy has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 168, Bob: 36, Cy: 50}}

  - id: beside-an-all-in-pot-limit-stud
    title: In pot-limit stud an all-in player wins none of an uncalled raise
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Cy, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
    steps:
      - Cy brings in
      - Ann raises to 10 all-in
      - Bob raises to 20
      - Cy calls
      - Bob checks
      - Cy bets 10
      - Bob raises to 20
      - Cy folds
      # Ann wins 3 x 12. Bob has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 36, Bob: 208, Cy: 168}}

  - id: beside-an-all-in-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo an all-in player wins none of an uncalled raise
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 12, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Cy checks
      - Ann bets 10
      - Cy raises to 20
      - Ann folds
      # Bob wins 3 x 12. Cy has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 168, Bob: 36, Cy: 208}}

  - id: beside-an-all-in-pot-limit-razz
    title: In pot-limit razz an all-in player wins none of an uncalled raise
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Bob, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
        - {name: Cy, stack: 12, cards: Ad 6s 9d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 10 all-in
      - Ann raises to 20
      - Bob calls
      - Ann checks
      - Bob bets 10
      - Ann raises to 20
      - Bob folds
      # Cy wins 3 x 12. Ann has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 208, Bob: 168, Cy: 36}}

  - id: beside-an-all-in-no-limit-stud
    title: In no-limit stud an all-in player wins none of an uncalled raise
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Bob, stack: 12, cards: Js 6s 6d Jc 4h 3s Qh}
        - {name: Cy, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy raises to 20
      - Ann calls
      - Cy checks
      - Ann bets 10
      - Cy raises to 20
      - Ann folds
      # Bob wins 3 x 12. Cy has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 168, Bob: 36, Cy: 208}}

  - id: beside-an-all-in-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo an all-in player wins none of an uncalled raise
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh Qd 9c 7s 3c}
        - {name: Bob, stack: 200, cards: 8s 8c 2c 8d Th 5s Jd}
        - {name: Cy, stack: 12, cards: Js 6s 6d Jc 4h 3s Qh}
    steps:
      - Bob brings in
      - Cy raises to 10 all-in
      - Ann raises to 20
      - Bob calls
      - Ann checks
      - Bob bets 10
      - Ann raises to 20
      - Bob folds
      # Cy wins 3 x 12. Ann has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 208, Bob: 168, Cy: 36}}

  - id: beside-an-all-in-no-limit-razz
    title: In no-limit razz an all-in player wins none of an uncalled raise
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: Ad 6s 9d Jc 4h 3s Qh}
        - {name: Bob, stack: 200, cards: 2d 4s 2h 4d Ts 7s Jd}
        - {name: Cy, stack: 200, cards: Ac 2c Kc 8d Th 5s 3c}
    steps:
      - Cy brings in
      - Ann raises to 10 all-in
      - Bob raises to 20
      - Cy calls
      - Bob checks
      - Cy bets 10
      - Bob raises to 20
      - Cy folds
      # Ann wins 3 x 12. Bob has the side pot of 2 x 20, and 10 back.
      - expect: {to_act: null, stacks: {Ann: 36, Bob: 208, Cy: 168}}

  - id: all-fold-pot-limit-stud
    title: In pot-limit stud an all-in that nobody calls ends the hand
    table:
      game: stud
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: Js 6s 6d}
        - {name: Bob, stack: 200, cards: Ks 2d Kh}
        - {name: Cy, stack: 200, cards: 8s 8c 2c}
    steps:
      - Cy brings in
      - Ann raises to 10 all-in
      - Bob folds
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 19, Bob: 198, Cy: 195}}

  - id: all-fold-pot-limit-stud-hi-lo
    title: In pot-limit stud hi-lo an all-in that nobody calls ends the hand
    table:
      game: stud-hi-lo
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c}
        - {name: Bob, stack: 12, cards: Js 6s 6d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 195, Bob: 19, Cy: 198}}

  - id: all-fold-pot-limit-razz
    title: In pot-limit razz an all-in that nobody calls ends the hand
    table:
      game: razz
      betting: pot-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 2d 4s 2h}
        - {name: Bob, stack: 200, cards: Ac 2c Kc}
        - {name: Cy, stack: 12, cards: Ad 6s 9d}
    steps:
      - Bob brings in
      - Cy raises to 10 all-in
      - Ann folds
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 195, Cy: 19}}

  - id: all-fold-no-limit-stud
    title: In no-limit stud an all-in that nobody calls ends the hand
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: 8s 8c 2c}
        - {name: Bob, stack: 12, cards: Js 6s 6d}
        - {name: Cy, stack: 200, cards: Ks 2d Kh}
    steps:
      - Ann brings in
      - Bob raises to 10 all-in
      - Cy folds
      - Ann folds
      - expect: {to_act: null, stacks: {Ann: 195, Bob: 19, Cy: 198}}

  - id: all-fold-no-limit-stud-hi-lo
    title: In no-limit stud hi-lo an all-in that nobody calls ends the hand
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 200, cards: Ks 2d Kh}
        - {name: Bob, stack: 200, cards: 8s 8c 2c}
        - {name: Cy, stack: 12, cards: Js 6s 6d}
    steps:
      - Bob brings in
      - Cy raises to 10 all-in
      - Ann folds
      - Bob folds
      - expect: {to_act: null, stacks: {Ann: 198, Bob: 195, Cy: 19}}

  - id: all-fold-no-limit-razz
    title: In no-limit razz an all-in that nobody calls ends the hand
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 3
      players:
        - {name: Ann, stack: 12, cards: Ad 6s 9d}
        - {name: Bob, stack: 200, cards: 2d 4s 2h}
        - {name: Cy, stack: 200, cards: Ac 2c Kc}
    steps:
      - Cy brings in
      - Ann raises to 10 all-in
      - Bob folds
      - Cy folds
      - expect: {to_act: null, stacks: {Ann: 19, Bob: 198, Cy: 195}}
