"""One side's part in a skirmish that is being set up."""

from dataclasses import dataclass, field

from game.content.recruits import Recruit, Warband, objection, ready_warband, total_price
from game.content.warbands import ready_warbands
from game.content.wording import counted
from game.model.statblocks import Library
from game.storage.warbands import saved_warbands


@dataclass
class Company:
    player: str
    livery: int
    library: Library
    allowance: int
    """The points that it may spend."""
    ready: str | None
    """The ready warband that it takes, which grows and shrinks with the allowance until it is changed."""
    _own: Warband = field(default_factory=lambda: Warband("", ()))

    @property
    def warband(self) -> Warband:
        return ready_warband(self.ready, self.allowance, self.library) if self.ready else self._own

    @property
    def spent(self) -> int:
        return total_price(self.warband.recruits, self.library)

    @property
    def unsaved(self) -> bool:
        """Whether it is the player's own work, and would be lost."""
        return not self.ready and bool(self._own.recruits) and self._own not in saved_warbands().values()

    def take(self, warband: Warband) -> None:
        self.ready, self._own = None, warband

    def muster(self, recruits: list[Recruit]) -> None:
        self.take(Warband("My warband" if self.ready else self._own.name, tuple(recruits)))

    def move_to(self, library: Library) -> bool:
        """Go to a map with these stat blocks. False if its warband cannot, and a ready one stands in."""
        self.library = library
        if self.ready or not objection(self._own, library):
            return True
        self.ready = next(iter(ready_warbands()))
        return False

    def why_not(self) -> str:
        """What keeps it from the field."""
        if not self.warband.recruits:
            return "has nobody in it"
        excess = self.spent - self.allowance
        return f"is {counted(excess, 'point')} over the limit" if excess > 0 else ""
