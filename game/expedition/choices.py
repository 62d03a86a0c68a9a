"""The shape of every decision. A screen that can show these can show the whole expedition."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from game.expedition.journey import Journey, Moment
from game.grid.squares import Square
from game.model.tagged import snake_case


class Odds(NamedTuple):
    label: str
    chance: float
    roll: str
    """Who rolls what against what."""
    modifiers: tuple[str, ...] = ()


class Decision(NamedTuple):
    scene: str
    """The sort of decision: `morning`, `meeting`, `fight` and so on."""
    title: str
    text: str
    facts: tuple[str, ...] = ()
    """Short lines to show as a list."""
    figures: tuple[str, ...] = ()
    """Of those whom it is about."""
    who: int | None = None


@dataclass(frozen=True)
class Option:
    verb: str
    label: str
    act: Callable[[], object] = field(compare=False, repr=False)
    text: str = ""
    subject: str = ""
    who: int | None = None
    group: str = ""
    """A heading, shared by the options that belong together. They come one after another."""
    icon: str = ""
    figure: str = ""
    """A portrait to show in place of an icon."""
    odds: tuple[Odds, ...] = ()
    cost: int = 0
    """In coins."""
    days: int = 0
    path: tuple[Square, ...] = ()
    """The way that it would take the band."""
    refusal: str | None = None
    """Why it is not allowed."""
    warning: str = ""
    """What it would lose for good. A screen asks before it takes such an option."""
    stays: bool = False
    """The same decision comes back afterwards."""

    @property
    def key(self) -> str:
        """What tells it from the other options of its decision."""
        return ":".join(filter(None, (self.verb, self.subject, str(self.who or ""))))


class Step(Struct, Moment, frozen=True, tag=snake_case):
    """Something that happens with no choice."""

    def resolve(self, journey: Journey) -> None:
        raise NotImplementedError


class Scene(Struct, Moment, frozen=True, tag=snake_case):
    """Something to be chosen. With no option that is allowed, it lapses."""

    def decision(self, journey: Journey) -> Decision:
        raise NotImplementedError

    def options(self, journey: Journey) -> Iterable[Option]:
        raise NotImplementedError

    def ask(
        self,
        title: str,
        text: str,
        facts: Iterable[str] = (),
        figures: Iterable[str] = (),
        who: int | None = None,
    ) -> Decision:
        return Decision(snake_case(type(self).__name__), title, text, tuple(facts), tuple(figures), who)


def leave(label: str = "Back", warning: str = "") -> Option:
    return Option("leave", label, lambda: None, icon="end_turn", warning=warning)
