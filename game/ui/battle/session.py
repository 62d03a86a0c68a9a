"""A battle and who plays it: everything about a game in progress that is not on the screen."""

from collections.abc import Callable, Mapping

from game.ai import standing_orders
from game.ai.player import Player
from game.ai.players import HUMAN, seat_players
from game.ai.thinking import Thinker, choice_of
from game.content.battles import LoadedBattle
from game.model.commands import Answer, Command
from game.model.events import Event, Ordered
from game.rules.battle import Battle, Decision
from game.rules.real_dice import RollDue


class Session:
    def __init__(self, loaded: LoadedBattle, battle: Battle, players: Mapping[str, str]) -> None:
        self.loaded, self.battle, self.players = loaded, battle, dict(players)
        self.standing_orders: Mapping[str, str] = {}
        self.watchers: list[Callable[[Session], object]] = []
        """Told after every order and every undo."""
        self._thinker: Thinker[Command] = Thinker()
        self._chosen: Command | None = None
        self._computers = seat_players(players, battle.state.seed)
        self._deliberate: list[bool] = []
        """For each order that can still be undone, whether a person meant it."""

    @property
    def humans(self) -> set[str]:
        return {side for side, player in self.players.items() if player == HUMAN}

    @property
    def begun(self) -> bool:
        return any(isinstance(event, Ordered) for event in self.battle.log)

    @property
    def human_decision(self) -> Decision | None:
        """What a person must decide now, if anything."""
        decision = self.battle.decision
        if decision and isinstance(decision.question, RollDue):
            return decision
        return decision if decision and decision.side not in self._computers else None

    def give(self, command: Command, deliberate: bool = True) -> list[Event]:
        """Apply it, and every reaction that follows and needs nobody's attention."""
        self._think_again()
        events = self._apply(command, deliberate)
        while (decision := self.battle.decision) and decision.answers and (answer := self._reflex(decision)):
            events += self._apply(answer, deliberate=False)
        self._tell()
        return events

    def _apply(self, command: Command, deliberate: bool) -> list[Event]:
        events = self.battle.apply(command)
        if self.battle.undoable is None:
            self._deliberate.clear()
        elif command.by_referee or not isinstance(command, Answer):
            self._deliberate.append(deliberate)
        return events

    def _reflex(self, decision: Decision) -> Command | None:
        if isinstance(decision.question, RollDue):
            return None
        if computer := self._computers.get(decision.side):
            return computer.choose(self.battle, decision)
        return standing_orders.answer(self.battle, decision, self.standing_orders)

    def play_on(self, at_once: bool = True) -> list[Event]:
        """The next command that is not a person's to give. Empty when there is none, or none ready yet.

        Unless `at_once`, an order is chosen in one call and given in the next, so no frame pays for both.
        """
        decision = self.battle.decision
        if decision is None:
            return []
        command: Command | None = None
        if decision.answers:
            command = self._reflex(decision)
        elif computer := self._computers.get(decision.side):
            if computer.slow:
                command = self._thought_of(computer)
            elif self._chosen or at_once:
                command = self._chosen or computer.choose(self.battle, decision)
            else:
                self._chosen = computer.choose(self.battle, decision)
        return self.give(command, deliberate=False) if command else []

    def _think_again(self) -> None:
        self._thinker.cancel()
        self._chosen = None

    def _thought_of(self, computer: Player) -> Command | None:
        if not self._thinker.busy:
            self._thinker.start(choice_of(computer), self.battle)
        return self._thinker.poll()

    @property
    def can_undo(self) -> bool:
        return any(self._deliberate)

    def undo(self) -> Command | None:
        """Take back a person's last order, and whatever followed it by itself. Returns that order."""
        self._think_again()
        while self.can_undo:
            undone = self.battle.undoable
            self.battle.undo()
            if self._deliberate.pop():
                self._tell()
                return undone
        return None

    def close(self) -> None:
        self._thinker.close()

    def _tell(self) -> None:
        for watcher in self.watchers:
            watcher(self)
