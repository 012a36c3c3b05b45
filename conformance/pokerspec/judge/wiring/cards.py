"""The cards of the plain hands. In every game their order is beyond doubt, and there is no tie."""

from pokerspec_reference.model import Card, Game

BOARD = ("Ks", "Qd", "9h", "7c", "6s")
# Best first. Each makes a set and nothing better, however many of its cards the game deals.
_WITH_THE_BOARD = (
    "Kh Kd 2c 2d 2h 2s",
    "Qh Qc 3c 3d 3h 3s",
    "9d 9c 4c 4d 4h 4s",
    "7h 7d 5c 5d 5h 5s",
    "6h 6d 8c 8d 8h 8s",
)
# Highest first. The fourth card decides, for high or for low, and the first four make a badugi.
_WITHOUT_A_BOARD = (
    "4h 5d 6c Ks Kh Kd",
    "4d 5c 7s Qh Qd Qc",
    "4c 6s 7h Jd Jc Js",
    "5s 6h 7d Tc Ts Th",
    "4s 5h 7c 9d 9s 9h",
)
_THROWN_AWAY = ("8c", "8d", "8h", "8s", "Ac")
# The third cards, which in stud are the first to show. The first of each brings it in.
_LOW_CARD_FIRST, _HIGH_CARD_FIRST = "2c 3c 3d 3h 3s", "3c 2c 2d 2h 2s"


def final_hand(game: Game, rank: int, turn: int) -> tuple[Card, ...]:
    """At the showdown, for the `rank`th best hand and the `turn`th player to act, both from 0."""
    if game.board_size:
        return tuple(_WITH_THE_BOARD[rank].split()[: game.showdown_cards])
    cards = _WITHOUT_A_BOARD[-1 - rank if game.is_lowball else rank].split()
    if game.showdown_cards > 4:
        cards.insert(2, (_HIGH_CARD_FIRST if game.is_lowball else _LOW_CARD_FIRST).split()[turn])
    return tuple(cards[: game.showdown_cards])


def cards_dealt(game: Game, rank: int, turn: int) -> tuple[Card, ...]:
    """In order. With discards, the first hand's last card is to go, and a draw then decides."""
    cards, kept = final_hand(game, rank, turn), game.hole_cards - 1
    return (*cards[:kept], _THROWN_AWAY[rank], *cards[kept:]) if game.discards else cards
