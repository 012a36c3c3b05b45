# yaml-language-server: $schema=../../../schema/scenarios.schema.json
rule: A discard that names one card twice is refused
level: should
statement: >
  A card can be thrown only once, so naming it twice must not draw two. No book speaks of this, and
  an engine may fairly read the discard as that one card, so refusing it is only recommended.
sources:
  - book: wsop-tournament-2024
    at: "Section IX, Draw Games"
    note: Follows from replacing cards in the hand.
scenarios:
  - id: same-card-twice
    title: Naming one card twice does not draw two
    table:
      game: five-card-draw
      betting: fixed-limit
      blinds: [5, 10]
      button: Ann
      players:
        - {name: Ann, stack: 500, cards: 7s 5d 4c 3s 2h}
        - {name: Bob, stack: 500, cards: 9s 8d 6c 5h 2c}
    steps:
      - Ann calls
      - Bob checks
      - refuse: Bob discards 2c 2c
      - Bob discards 2c
