"""The words by which a map describes a battle. docs/maps.md explains them, and `caracole new` offers them."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Final, Literal, TypeVar, get_args

from msgspec import Meta, Struct

from game.content.fields import PROSE, FieldError, fields_of, read_field
from game.content.findings import Spot
from game.content.names import key
from game.model.scenario import Goal, Weather
from game.model.statblocks import Training

Colour = Literal["blue", "red", "green", "gold"]
Player = Literal["human", "random", "squire", "knight", "marshal"]
Facing = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Task = Literal[
    "read", "move", "turn", "sidestep", "spur", "gallop", "attack", "charge", "wield", "mount", "dismount",
    "saddle_hang", "sit_up", "stand", "break_free", "accelerate", "decelerate", "punch_it", "drive", "push",
    "end_turn", "win",
]  # fmt: skip
Round = Annotated[int, Meta(ge=1, le=200)]
Wounds = Annotated[int, Meta(ge=0, le=998)]

COLOURS: Final[tuple[str, ...]] = get_args(Colour)
"""In the order of the liveries."""

AS_USUAL: Final = "auto"
"""Says nothing, for a drop-down list in Tiled that must show something."""


class MapMarks(Struct, frozen=True):
    title: str = ""
    briefing: str = ""
    round_limit: Round = 30
    weather: Weather = "clear"
    sides: tuple[str, ...] = ()
    land: str = ""


class UnitMarks(Struct, frozen=True):
    """A unit may also have any field of its kind."""

    side: str = ""
    kind: str = ""
    facing: Facing | None = None
    arrives: Round = 1
    mount_name: str = ""
    wounds: Wounds = 0
    mount_wounds: Wounds = 0
    owner: str = ""
    archetype: Training | None = None


class SolidMarks(Struct, frozen=True):
    solid: str = ""


class SideMarks(Struct, frozen=True):
    side: str = ""
    allies: tuple[str, ...] = ()
    player: Player | None = None
    colour: Colour | None = None
    warband: tuple[str, ...] = ()


class ObjectiveMarks(Struct, frozen=True):
    side: tuple[str, ...] = ()
    goal: Goal = "hold"
    rounds: Round = 3
    count: Round = 1
    target: str = ""


class DeploymentMarks(Struct, frozen=True):
    side: str = ""


class MessageMarks(Struct, frozen=True):
    text: str = ""
    round: Annotated[int, Meta(ge=0, le=200)] = 0
    side: str = ""


class StepMarks(Struct, frozen=True):
    number: Annotated[int, Meta(ge=0, le=999)] = 0
    say: str = ""
    do: Task = "read"
    unit: str = ""
    target: str = ""
    point: Literal["ap", "speed"] | None = None
    outcome: Literal["hit", "miss", "fall", "pinned", "down", "pass"] | None = None
    free: bool = False


CLASSES: Final[dict[str, type[Struct]]] = {
    "unit": UnitMarks,
    "solid": SolidMarks,
    "side": SideMarks,
    "objective": ObjectiveMarks,
    "deployment": DeploymentMarks,
    "message": MessageMarks,
    "step": StepMarks,
}

_SAME_AS: Final = {
    "facing": {
        north_south + gap + east_west: north_south[:1] + east_west[:1]
        for north_south in ("north", "south", "")
        for east_west in ("east", "west", "")
        for gap in ("", "_")
    }
}

Marks = TypeVar("Marks", bound=Struct)


def read_marks(
    marks: type[Marks],
    properties: Mapping[str, str],
    spot: Spot,
    also: Collection[str] = (),
    strict: bool = True,
) -> Marks:
    """Properties of the GM's own are left alone, unless they look like a slip for these or for `also`."""
    ours = {*fields_of(marks), *also}
    for name in properties:
        if name not in ours:
            spot.suspect("property", name, ours)
    return marks(**read_values(marks, properties, fields_of(marks), spot, strict))


def read_values(
    struct: type[Struct], properties: Mapping[str, str], names: Collection[str], spot: Spot, strict: bool
) -> dict[str, Any]:
    """Unless `strict`, a value that makes no sense is only warned of: it may be meant for another game."""
    values = {}
    for name, text in properties.items():
        if name in names and (key(text) != AS_USUAL or name in PROSE):
            try:
                values[name] = read_field(struct, name, _SAME_AS.get(name, {}).get(key(text), text))
            except FieldError as fault:
                if strict:
                    spot.error(str(fault))
                else:
                    spot.warn(f"{fault} It is ignored.")
    return values
