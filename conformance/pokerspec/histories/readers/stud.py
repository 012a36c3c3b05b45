"""What the formats share in stud: a table with antes and a bring-in, and no blinds."""

from collections.abc import Sequence

from pokerspec.histories.readers.amounts import Cards
from pokerspec.histories.readers.forced_bets import Post, usual_ante
from pokerspec.histories.record import UNSEEN, Act, lacking
from pokerspec_reference.model import Player, Table


def stud_table(
    game: str,
    players: Sequence[Player],
    posts: Sequence[Post],
    ante: int,
    bring_in: int,
    limits: tuple[int, int],
    board: Cards,
) -> Table:
    """`ante` and `bring_in` are 0 if the record does not give them. One chip then brings it in."""
    if any(post.kind != "ante" for post in posts):
        raise lacking("a blind in stud")
    bring_in = bring_in or 1
    if not bring_in < limits[0] <= limits[1]:
        if bring_in == limits[0]:
            raise lacking("a bring-in of a whole bet")
        raise ValueError("the stakes are impossible")
    return Table(
        tuple(players),
        board=board,
        game=game,
        betting="fixed-limit",
        limits=limits,
        ante=ante or usual_ante(posts, [player.stack for player in players]),
        bring_in=bring_in,
    )


def bring_in_paid(acts: Sequence[Act], small_bet: int) -> int:
    """The bring-in, where no stakes declare it: what the first who could afford it paid, or 0."""
    most = 0
    for act in acts:
        if act.street or act.to or (act.adds or 0) >= small_bet:
            break
        if act.adds and not act.all_in:
            return max(most, act.adds)
        most = max(most, act.adds or 0)
    return most


def shows_the_bring_in(table: Table, acts: Sequence[Act]) -> bool:
    """For a format whose stakes do not declare it. It is so of any game without one."""
    return not table.bring_in or any(act.adds == table.bring_in and not act.street for act in acts)


def with_full_openings(acts: Sequence[Act], small_bet: int) -> list[Act]:
    """A player who "brings it in" for a whole bet has opened for one."""
    return [
        act._replace(action="bet", to=act.adds, adds=None)
        if act.action == "bring-in" and act.adds and act.adds >= small_bet and not act.street
        else act
        for act in acts
    ]


def first_three(cards: Cards) -> Cards:
    """Third street, of which a record may give only the up card, or only the two beneath it."""
    return {1: (UNSEEN, UNSEEN, *cards), 2: (*cards, UNSEEN)}.get(len(cards), cards)
