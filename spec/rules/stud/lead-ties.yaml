# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: The house says which of two equal boards leads
level: must
statement: >
  When the best boards are equal in rank, some houses give the lead to the one whose top card has
  the higher suit, in razz too. Spades are highest, and then hearts, diamonds and clubs. Others give
  it to the player nearest the dealer's left. The WSOP's tournaments go by suit in seven-card stud,
  and by seat in stud hi-lo and razz.
sources:
  - {book: tda-2026, at: RP-10-D}
  - {book: tda-2024, at: RP-10-D}
  - {book: wsop-cash-2026, at: "219"}
  - {book: wsop-cash-2026, at: "239"}
  - {book: wsop-cash-2026, at: "244"}
  - {book: wsop-cash-2026, at: "150", note: For the order of the suits.}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Stud Hi/Low 8 or Better"}
  - {book: wsop-tournament-2026, at: "Section IX, Seven Card Razz"}
scenarios:
  - id: stud-by-suit
    title: In seven-card stud the higher suit leads from the later seat
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h 2h Kh 9s}
        - {name: Bob, stack: 200, cards: 2c 2s 4d Jc}
        - {name: Cy, stack: 200, cards: 8h 6c Ks 9c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy}

  - id: stud-by-seat
    title: In seven-card stud the earlier seat leads with the lower suit
    when: {stud_lead_tie: first-seat}
    # Bob brings it in, so the seats are not counted from the bring-in.
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3s Ad Kh 9s}
        - {name: Bob, stack: 200, cards: 8d Qs 4d Jc}
        - {name: Cy, stack: 200, cards: 7d 2c Ks 9c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}

  - id: stud-suit-and-seat
    title: In seven-card stud the earlier seat with the higher suit leads in every house
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3s 3c 4d Jc}
        - {name: Bob, stack: 200, cards: 7d Jd Ks 9c}
        - {name: Cy, stack: 200, cards: 8d 2c Kh 9s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}

  - id: hi-lo-by-suit
    title: In stud hi-lo the higher suit leads from the later seat
    when: {stud_lead_tie: high-suit}
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9h Jh Ad 5s}
        - {name: Bob, stack: 200, cards: Th Tc 4d Jc}
        - {name: Cy, stack: 200, cards: 8h 2d Ah 5c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy}

  - id: hi-lo-by-seat
    title: In stud hi-lo the earlier seat leads with the lower suit
    when: {stud_lead_tie: [first-seat, suit-in-stud-high]}
    # Bob brings it in, so the seats are not counted from the bring-in.
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 9s 9d Ad 5s}
        - {name: Bob, stack: 200, cards: 7s As 4d Jc}
        - {name: Cy, stack: 200, cards: 8s Js Ah 5c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}

  - id: hi-lo-suit-and-seat
    title: In stud hi-lo the earlier seat with the higher suit leads in every house
    table:
      game: stud-hi-lo
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 6c 4c 4d Jc}
        - {name: Bob, stack: 200, cards: 2h Ks Ah 5c}
        - {name: Cy, stack: 200, cards: Jh Qd Ad 5s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}

  - id: razz-by-suit
    title: In razz the higher suit leads from the later seat
    when: {stud_lead_tie: high-suit}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 4s 7d 3s}
        - {name: Bob, stack: 200, cards: 4h Tc Qd 4c}
        - {name: Cy, stack: 200, cards: Jd 9s 7h 3c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy}

  - id: razz-by-seat
    title: In razz the earlier seat leads with the lower suit
    when: {stud_lead_tie: [first-seat, suit-in-stud-high]}
    # Bob brings it in, so the seats are not counted from the bring-in.
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3h Qc 7d 3s}
        - {name: Bob, stack: 200, cards: Tc 2s Qd 4c}
        - {name: Cy, stack: 200, cards: 9s 5d 7h 3c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Ann}

  - id: razz-suit-and-seat
    title: In razz the earlier seat with the higher suit leads in every house
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 4h 6h Qd 4c}
        - {name: Bob, stack: 200, cards: 7c Jh 7h 3c}
        - {name: Cy, stack: 200, cards: 6d Kd 7d 3s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}

  - id: diamonds-over-clubs
    title: Diamonds lead clubs
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 2s 7s Qc 8s}
        - {name: Bob, stack: 200, cards: 5d Td Qd 8h}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: top-card-came-second
    title: The top card's suit decides, and not the first card's
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th 9d 6s Qd}
        - {name: Bob, stack: 200, cards: Kh 9s 6c Qh}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: razz-top-card-came-second
    title: In razz the top card's suit decides, and not the first card's
    when: {stud_lead_tie: high-suit}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Th Kc 2s 8h}
        - {name: Bob, stack: 200, cards: As Jh 2c 8s}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}

  - id: pairs-by-suit
    title: Of equal pairs the one with the spade leads
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7c Jh 8h 8d}
        - {name: Bob, stack: 200, cards: 2c Kc 8c 8s}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Bob}

  - id: pairs-by-seat
    title: Of equal pairs the earlier seat leads
    when: {stud_lead_tie: first-seat}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 7d Ks 8h 8d}
        - {name: Bob, stack: 200, cards: Jh Qs 8c 8s}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}

  - id: three-by-suit
    title: Of three equal boards the highest suit leads
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 8c 4s Jd 6s}
        - {name: Bob, stack: 200, cards: 4c 9h Js 6c}
        - {name: Cy, stack: 200, cards: 7s 5h Jh 6d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Ann calls
      - expect: {to_act: Bob}

  - id: three-by-seat
    title: Of three equal boards the earliest seat leads
    when: {stud_lead_tie: first-seat}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qc Qd 2c 9d}
        - {name: Bob, stack: 200, cards: 7s Ts Jd 6s}
        - {name: Cy, stack: 200, cards: 8h 7h Js 6c}
        - {name: Dee, stack: 200, cards: 5h 8s Jc 6d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Cy calls
      - Dee calls
      - Ann calls
      - expect: {to_act: Bob}

  - id: losers-suit
    title: A higher suit on a lesser board does not count
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Qs Jh Ks 3s}
        - {name: Bob, stack: 200, cards: 9s 7s Kc 9h}
        - {name: Cy, stack: 200, cards: Td 2s Kd 9c}
    steps:
      - Bob brings in
      - Cy completes to 10
      - Ann calls
      - Bob calls
      - expect: {to_act: Cy}

  - id: later-streets-by-suit
    title: Boards that become equal on fifth street go by suit to the end
    when: {stud_lead_tie: [high-suit, suit-in-stud-high]}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ks 8h Kd 9s 4h 2s}
        - {name: Bob, stack: 200, cards: 2c 9d 4c Kh 9c 2d}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: later-streets-by-seat
    title: Boards that become equal on fifth street go by seat to the end
    when: {stud_lead_tie: first-seat}
    table:
      game: stud
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ts 3d 4h Kd 9s 2s}
        - {name: Bob, stack: 200, cards: 6d Td Kh 9c 4c 2d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}

  - id: razz-later-streets-by-suit
    title: Razz boards that become equal on sixth street go by suit
    when: {stud_lead_tie: high-suit}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: Ah Qc 2s 4h 6s 9c}
        - {name: Bob, stack: 200, cards: 4d 8h 9d 6c 4c 2d}
    steps:
      - Bob brings in
      - Ann completes to 10
      - Bob calls
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}

  - id: razz-later-streets-by-seat
    title: Razz boards that become equal on sixth street go by seat
    when: {stud_lead_tie: [first-seat, suit-in-stud-high]}
    table:
      game: razz
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: 3c Kd 9c 6s 4h 2s}
        - {name: Bob, stack: 200, cards: Kh 8d 2d 4c 6c 9d}
    steps:
      - Ann brings in
      - Bob completes to 10
      - Ann calls
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Bob}
      - Bob checks
      - Ann checks
      - expect: {to_act: Ann}
      - Ann checks
      - Bob checks
      - expect: {to_act: Ann}
