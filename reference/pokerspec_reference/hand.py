"""Plays one hand by the rules."""

from .model import AnyMove, Discard, Move, Options, Refused, State, Table
from .rules.facts import facts
from .rules.house import House
from .rules.streets import deal_on, first_round
from .view import HandView


class Hand(HandView):
    """A hand is always at a player's turn, or over: it posts and deals by itself."""

    def __init__(self, table: Table, options: Options) -> None:
        super().__init__(deal_on(first_round(table, House(options))))

    def act(self, move: AnyMove) -> None:
        """Make the move, or raise `Refused` and change nothing."""
        if isinstance(move, Discard):
            self.check_move(move)
            self._discard(move)
        else:
            self._check_phase(move)
            self._round.play(move)
        self._round = deal_on(self._round)

    def check_move(self, move: AnyMove) -> None:
        """Raise `Refused` if `act` would."""
        self._check_phase(move)
        if isinstance(move, Move):
            self._round.check_move(move)
        elif self._round.discarding:
            self._round.discarding.check_discard(move)

    def state(self) -> State:
        """The facts. Only this settles a finished hand, so the betting needs no cards."""
        return facts(self._round)

    def allow(self, move: AnyMove) -> None:
        """Let a move stand that `act` would refuse. A call may be `to` a total of its own.

        Once the betting is over, a move only adds chips.
        """
        if isinstance(move, Discard):
            self._discard(move)
        elif self.over or self.discarding:
            self._take_back_uncalled()
            self._seats.wager_to(move.player, move.to)
        elif move.action in ("call", "bring-in") and move.to:
            self._seats.wager_to(move.player, move.to)
            self._round.pass_turn(move.player)
        else:
            self._round.make(move)
        self._round = deal_on(self._round)

    def kill(self, seat: int) -> None:
        """Declare a hand dead. The player to act keeps the turn, if a decision is left."""
        self._take_back_uncalled()
        self._round.fold(seat)
        if discarding := self._round.discarding:
            discarding.waiting = [s for s in discarding.waiting if s != seat and self.live[1:]]
            self._round.to_act = discarding.to_act
        elif self.to_act is not None:
            self._round.to_act = self._round.next_to_act(self.to_act - 1)
        self._round = deal_on(self._round)

    def hand_back(self, seat: int, chips: int) -> None:
        """Once the hand is over, return more of a player's chips than was uncalled."""
        self._seats.hand_back(seat, chips)

    def _take_back_uncalled(self) -> None:
        """What is uncalled is about to change, and will be worked out again."""
        for seat, chips in enumerate(self.returned):
            self.hand_back(seat, -chips)

    def _discard(self, discard: Discard) -> None:
        if discarding := self._round.discarding:
            discarding.make(discard)
            self._round.to_act = discarding.to_act

    def _check_phase(self, move: AnyMove) -> None:
        if self._round.to_act is None:
            raise Refused("the hand is over", "action/hand-is-over")
        if isinstance(move, Discard) != bool(self._round.discarding):
            why = "the discards come first" if self.discarding else "it is a turn to bet"
            raise Refused(why, "draw/between-rounds" if self.game.draws else "pineapple/when")
