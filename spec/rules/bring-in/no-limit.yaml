# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: In no limit the bring-in is a full bet
level: must
statement: >
  In no-limit stud the bring-in is the smallest bet, so it is raised and not completed. The first
  raise is to at least twice the bring-in, and may be for the whole stack. The ante changes neither
  limit.
sources:
  - {book: barge-2026, at: "No Limit"}
scenarios:
  - id: stud
    title: In stud a bring-in of 5 is raised to 10 or more
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 2h 4d Kh}
        - {name: Bob, stack: 200, cards: Qs 8c 2c}
        - {name: Cy, stack: 200, cards: 9c 7s 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, call: 5, raise_to: [10, 198]}

  - id: hi-lo
    title: In stud hi-lo a bring-in of 5 is raised to 10 or more
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 8c 3c Kh}
        - {name: Bob, stack: 200, cards: 2s Ad 2c}
        - {name: Cy, stack: 200, cards: 8s Td 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, call: 5, raise_to: [10, 198]}

  - id: razz
    title: In razz a bring-in of 5 is raised to 10 or more
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 7d Tc 2h}
        - {name: Bob, stack: 200, cards: Td 3d Kc}
        - {name: Cy, stack: 200, cards: Qs 7c 9d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, call: 5, raise_to: [10, 198]}

  - id: large-ante
    title: An ante above the bring-in does not change the smallest raise
    table:
      game: stud
      betting: no-limit
      ante: 8
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Kd 5s Kh}
        - {name: Bob, stack: 200, cards: 6s 2s 2c}
        - {name: Cy, stack: 200, cards: As 8d 6d}
    steps:
      - Bob brings in
      - expect: {to_act: Cy, raise_to: [10, 192]}

  - id: after-a-call
    title: A call does not change the smallest raise
    table:
      game: razz
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Qh 9c 2h}
        - {name: Bob, stack: 200, cards: Qs 9h Kc}
        - {name: Cy, stack: 200, cards: Th Qc 9d}
    steps:
      - Bob brings in
      - Cy calls
      - expect: {to_act: Ann, raise_to: [10, 198]}

  - id: re-opened
    title: The smallest raise lets the bring-in raise again
    table:
      game: stud-hi-lo
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Js 5d Kh}
        - {name: Bob, stack: 200, cards: 7c Qd 2c}
        - {name: Cy, stack: 200, cards: Ad Tc 6d}
    steps:
      - Bob brings in
      - Cy raises to 10
      - Ann calls
      - Bob raises to 50
      - expect: {to_act: Cy, stacks: {Bob: 148}}

  - id: re-raise
    title: A raise from 5 to 20 is re-raised to 35 or more
    when: {min_raise: last-increment}
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: Qc Ts Kh}
        - {name: Bob, stack: 200, cards: 6c 2d 2c}
        - {name: Cy, stack: 200, cards: Ac 8d 6d}
    steps:
      - Bob brings in
      - Cy raises to 20
      - expect: {to_act: Ann, raise_to: [35, 198]}

  - id: re-raise-doubles
    title: Where a raise must double the bet, 20 is re-raised to 40 or more
    when: {min_raise: double-the-bet}
    table:
      game: stud
      betting: no-limit
      ante: 2
      bring_in: 5
      players:
        - {name: Ann, stack: 200, cards: 5c 8c Kh}
        - {name: Bob, stack: 200, cards: Td Jd 2c}
        - {name: Cy, stack: 200, cards: 4s Qh 6d}
    steps:
      - Bob brings in
      - Cy raises to 20
      - expect: {to_act: Ann, raise_to: [40, 198]}
