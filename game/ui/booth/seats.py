"""Who holds which gamepad, and which side they play."""

from game.ai.players import HUMAN, seat_players
from game.content.battles import LoadedBattle
from game.rules.battle import Battle
from game.ui.intents import Device
from game.ui.school.coaching import CoachedSession


class Seats(CoachedSession):
    """The visitor has the first side. A friend may take its first enemy from the computer, at any time."""

    def __init__(self, loaded: LoadedBattle, battle: Battle, level: str) -> None:
        first, *others = battle.scenario.sides
        super().__init__(loaded, battle, {first.name: HUMAN} | {side.name: level for side in others})
        self.visitor = first.name
        self.friend = next(side.name for side in others if side.team != first.team)
        self.pads: dict[str, Device] = {}
        self._level = level

    @property
    def shared(self) -> bool:
        return len(self.humans) > 1

    @property
    def vacant(self) -> str | None:
        return next((side for side in (self.visitor, self.friend) if side not in self.humans), None)

    def side_of(self, pad: Device) -> str | None:
        return next((side for side, held in self.pads.items() if held == pad), None)

    def unplug(self, pad: Device) -> None:
        """Its side waits for the next gamepad: one that is plugged in again counts as a new one."""
        self.pads = {side: held for side, held in self.pads.items() if held != pad}

    def sit(self, side: str) -> None:
        self._seat(side, HUMAN)

    def leave(self, side: str) -> None:
        self.pads.pop(side, None)
        self._seat(side, self._level)

    def _seat(self, side: str, player: str) -> None:
        self._think_again()
        self.players[side] = player
        self._computers = seat_players(self.players, self.battle.state.seed)
