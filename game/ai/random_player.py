"""The `random` player: any legal order."""

from msgspec.structs import replace

from game.ai.player import Player
from game.model.commands import Command
from game.model.state import State
from game.rules.battle import Battle, Decision
from game.rules.creatures import body_of
from game.rules.orders import ORDERS, EndTurn, Order, offers_of
from game.rules.travel import Movement, suppose_at


class RandomPlayer(Player):
    """It picks a kind of order and then a form of it, or nearly every order would be a move."""

    def choose(self, battle: Battle, decision: Decision) -> Command:
        self.random = self.whims(battle)
        if decision.answers:
            return self.random.choice(decision.answers)
        who = self.random.choice(decision.units)
        order = self._any(battle.state, who, ORDERS) or EndTurn(who)
        return self._with_a_deed(battle.state, order) if isinstance(order, Movement) else order

    def _any(self, state: State, who: int, kinds: list[type[Order]]) -> Order | None:
        for kind in self.random.sample(kinds, len(kinds)):
            if offers := offers_of(state, who, kind):
                return self.random.choice(offers)
        return None

    def _with_a_deed(self, state: State, movement: Movement) -> Order:
        course = movement.course(state)
        steps = self.random.randint(0, len(course.path))
        with state.supposing():
            movement.set_off(state, course)
            if steps:
                suppose_at(state, body_of(state, movement.who), course, steps)
            kind = self.random.choice([kind for kind in ORDERS if kind.mid_move])
            deed = self._any(state, movement.who, [kind])
        busier = replace(movement, deeds=((steps, deed),)) if deed else movement
        return movement if busier.flaw(state) else busier
