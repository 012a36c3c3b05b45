"""Deals cards that make ties, near-equal hands and rare categories common."""

from itertools import combinations
from random import Random

from pokerspec_reference.model import RANKS, SUITS, Card, Game

Cards = tuple[Card, ...]

_UP = range(2, 6)  # the places of a stud hand that are dealt face up


def deal(rng: Random, game: Game, players: int, boards: int) -> tuple[list[Cards], list[Cards]]:
    """Each player's cards, and the boards. A full table of stud gets a community card."""
    cards = _stacked_deck(rng, game)
    if game.draws and game.is_lowball and rng.random() < 0.4:
        return _close_lows(rng, cards, game.hole_cards, players), [()]
    shared = game.is_stud and players * game.hole_cards > len(cards)
    board = tuple(cards.pop() for _ in range(game.board_size + shared))
    hands: list[Cards] = []
    mirrored = rng.choice((0, 0.5, 0.9))
    for _ in range(players):
        model = rng.choice(hands) if hands and rng.random() < mirrored else ()
        hands.append(_hand(rng, cards, game.hole_cards - shared, model))
    rng.shuffle(hands)
    if game.is_stud:
        hands = _with_boards(rng, hands)
    others = [tuple(cards.pop() for _ in board) for _ in range(boards - 1)]
    return hands, [board, *others]


def _close_lows(rng: Random, cards: list[Card], size: int, players: int) -> list[Cards]:
    """A run, a plain low or a paired hand, each time with one card or all of them a rank apart."""
    lowest = rng.choice((-1, -1, 0, rng.randrange(8)))  # the ace is just below the deuce
    near = range(lowest, lowest + 7)
    model = rng.choice((near[:size], rng.sample(near, size), rng.choices(near[:4], k=size)))
    hands = []
    for _ in range(players):
        moved = rng.choice(((), range(size), *([place] for place in range(size))))
        suits = rng.choice((rng.choice(SUITS) * size, "".join(rng.sample(SUITS, 4)) * 2))
        hand = []
        for place, index in enumerate(model):
            rank = RANKS[(index + (place in moved)) % len(RANKS)]
            choices = rank + suits[place], *(rank + suit for suit in SUITS), cards[-1]
            hand.append(next(card for card in choices if card in cards))
            cards.remove(hand[-1])
        hands.append(tuple(hand))
    return hands


def _with_boards(rng: Random, hands: list[Cards]) -> list[Cards]:
    """Hands that mirror each other show equal boards. Some are mixed, and some show a pair."""
    mixed, paired = rng.choice((0, 0, 0.5, 1)), rng.choice((0, 0, 0.5))
    equal = rng.random() < 0.3
    arranged: list[Cards] = []
    for hand in hands:
        cards = rng.sample(hand, len(hand)) if rng.random() < mixed else list(hand)
        pair = next((two for two in combinations(cards, 2) if two[0][0] == two[1][0]), ())
        if pair and rng.random() < paired:
            cards = [card for card in cards if card not in pair]
            cards[2:2] = pair
        arranged.append(_showing(cards, arranged[0]) if equal and arranged else tuple(cards))
    return arranged


def _showing(cards: list[Card], model: Cards) -> Cards:
    """With the model's ranks face up, as far as the hand has them."""
    for place in _UP:
        free = (other for other in range(len(cards)) if not _UP.start <= other < place)
        like = next((other for other in free if cards[other][0] == model[place][0]), place)
        cards[place], cards[like] = cards[like], cards[place]
    return tuple(cards)


def _stacked_deck(rng: Random, game: Game) -> list[Card]:
    """The deck, with cards of a few ranks or suits on top, which is the end of the list."""
    cards = list(game.deck)
    rng.shuffle(cards)
    ranks = game.ranks
    kind = rng.randrange(8)
    if kind == 0:  # sets, full houses and quads
        favoured = rng.sample(ranks, rng.randint(3, 5))
    elif kind == 1:  # pairs and kickers
        favoured = rng.sample(ranks, rng.randint(6, 8))
    elif kind in (2, 3):  # straights, with the ace at either end and round the corner
        first = rng.choice((0, 2, 2, len(ranks) - 4, rng.randrange(len(ranks))))
        favoured = list((ranks[-3:] + ranks * 2)[first : first + rng.randint(6, 8)])
    elif (kind == 4 and game.is_split) or (kind in (4, 5, 6) and game.is_lowball):
        favoured = list("A23456789")
    else:
        favoured = list(ranks)
    suits = rng.choice((SUITS, SUITS, SUITS, rng.sample(SUITS, 2), rng.sample(SUITS, 1)))
    stray = rng.choice((0, 0.1, 0.25))
    return sorted(
        cards, key=lambda c: (c[0] in favoured, c[1] in suits or rng.random() < stray + 0.1)
    )


def _hand(rng: Random, cards: list[Card], size: int, model: Cards) -> Cards:
    """Like the model in other suits, where those cards are left; now and then a rank apart."""
    hand, steps = [], rng.choice(((0,), (0, 0, 1, -1), (0, 1, -1, 2, -3)))
    for like in model:
        step = rng.choice(steps)
        rank = RANKS[(RANKS.index(like[0]) + step) % len(RANKS)]
        if twin := next((card for card in cards if card[0] == rank), None):
            cards.remove(twin)
            hand.append(twin)
    return (*hand, *(cards.pop() for _ in range(size - len(hand))))
