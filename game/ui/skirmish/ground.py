"""The choice of a skirmish's field: a shipped map, the player's own, or one made up on the spot."""

import random
from dataclasses import replace
from pathlib import Path

from game.content.battlefields import CHARACTERS, generate
from game.content.battles import LoadedBattle, load_battle
from game.content.brushes import LANDS
from game.content.catalogue import shipped_battles
from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.ui.app import App
from game.ui.screens.battles import map_name, own_maps

SIZES = {(22, 13): "Small", (26, 16): "Medium", (34, 20): "Large", (44, 26): "Vast"}
CHARACTER_NAMES = {name: name.capitalize() for name in CHARACTERS}
LAND_NAMES = {name: name.capitalize() for name in LANDS}

_HOLD = 3
_PLACES = {"open": "Plain", "woods": "Wood", "river": "Crossing", "hills": "Heights", "village": "Hamlet"}
_OWNERS = (
    "Raven",
    "Thorn",
    "Wolf",
    "Heron",
    "Alder",
    "Harrow",
    "Flint",
    "Larks",
    "Ember",
    "Hollow",
    "Bracken",
)


class Ground:
    def __init__(self, app: App) -> None:
        self.path: Path | None = None
        """None for a made-up field."""
        self.land, self.character, self.size = LANDS[0], random.choice(list(CHARACTERS)), (26, 16)
        self.seed = random.getrandbits(32)
        paths = dict.fromkeys((*shipped_battles().values(), *own_maps(app)))
        self.names: dict[Path | None, str] = {None: "A new field", **{path: map_name(path) for path in paths}}

    @property
    def title(self) -> str:
        return f"{_OWNERS[self.seed % len(_OWNERS)]} {_PLACES.get(self.character, 'Field')}"

    def draft(self) -> Draft:
        draft = generate(self.land, self.seed, self.character, self.size, _HOLD)
        return replace(draft, properties={"title": self.title})

    def load(self) -> LoadedBattle:
        return load_battle(self.path) if self.path else load_draft(self.draft())
