"""Loads a battle: the one way in for every map, shipped, a GM's, packed or saved."""

import posixpath
from pathlib import Path
from typing import Final

from msgspec import Struct

from game.content.catalogue import PACK_SUFFIXES, locate
from game.content.findings import Findings, Spot
from game.content.images import Images
from game.content.lessons import Step
from game.content.library import overlaid, shipped_library
from game.content.limits import IN_ALL
from game.content.names import printable
from game.content.portraits import with_figures
from game.content.scenarios import read_scenario
from game.content.sources import Folder, Sources
from game.content.tiled.reader import read_map
from game.content.tiled.tilemap import TileMap
from game.model.scenario import Scenario
from game.model.statblocks import Library
from game.problems import BadInputError, Problem
from game.shipped import MAPS

FOLDERS_STAT_BLOCKS: Final = "caracole.toml"
"""It serves every map in its folder. A file with the map's own name is read after it."""


class LoadedBattle(Struct, frozen=True, kw_only=True, eq=False):
    scenario: Scenario
    """Ready to play, with warbands deployed for the sides that need them."""
    bare: Scenario
    """With only the units that the map itself places, for deploying other warbands."""
    map: TileMap
    steps: tuple[Step, ...] = ()
    """A map that has any is a lesson."""
    warnings: tuple[Problem, ...]
    path: Path | None
    """None when it came from bytes."""
    files: tuple[Path, ...]
    """The files whose change would change it, with those that it looked for and did not find."""
    sources: Sources

    def packed(self, *, lean: bool = False) -> bytes:
        """What `unpack_battle` reads. A lean pack, for a save, leaves out the game's own pictures."""
        from game.content.packs import write_pack

        return write_pack(self.sources.map_name, self.sources.files, lean=lean)


class BadMapError(BadInputError):
    """Every problem in a map, and the files to watch for a cure."""

    files: tuple[Path, ...] = ()


def load_battle(map_: str | Path) -> LoadedBattle:
    """From a shipped map's name, or the path of a map or a pack."""
    path = locate(map_)
    return _load(_sources(path), path)


def load_text(text: str, name: str) -> LoadedBattle:
    """From the text of a generated map, read as if it stood beside the shipped ones."""
    sources = Folder(MAPS / f"{name}.tmx")
    sources.files[sources.map_name] = text.encode()
    return _load(sources, None)


def unpack_battle(data: bytes, label: str) -> LoadedBattle:
    """From a pack in memory. `label` is what to call it in a message."""
    return _load(_unpacked(data, label), None)


def load_map(map_: str | Path) -> tuple[TileMap, tuple[Path, ...]]:
    """Only what there is to draw, whatever may be wrong with the battle on it; and its files."""
    path = locate(map_)
    sources, findings = _sources(path), Findings()
    tilemap = read_map(sources, Images(sources), findings.at(sources.label(sources.map_name)))
    findings.refuse_errors()
    return tilemap, _files(sources, path)


def load_library(map_path: Path) -> Library:
    """Only the stat blocks that serve a map, whatever may be wrong with the map itself."""
    sources, findings = _sources(map_path), Findings()
    library = _library(sources, Images(sources), findings.at(sources.label(sources.map_name)))
    findings.refuse_errors()
    return library


def _files(sources: Sources, path: Path | None) -> tuple[Path, ...]:
    if isinstance(sources, Folder):
        return tuple(map(sources.path, sources.wanted))
    return (path,) if path else ()


def _sources(path: Path) -> Sources:
    if printable(path.name) != path.name:
        raise BadInputError(Problem(str(path), "", "its name has a letter that no save can hold. Rename it."))
    if path.suffix.lower() not in PACK_SUFFIXES:
        return Folder(path)
    try:
        with path.open("rb") as file:
            return _unpacked(file.read(min(path.stat().st_size, IN_ALL["bytes of files"] + 1)), str(path))
    except OSError as fault:
        raise BadInputError(Problem(str(path), "", f"cannot read it: {fault.strerror}.")) from None


def _unpacked(data: bytes, label: str) -> Sources:
    from game.content.packs import open_pack

    return open_pack(data, Findings().at(label))


def _load(sources: Sources, path: Path | None) -> LoadedBattle:
    findings, images = Findings(), Images(sources)
    file = findings.at(sources.label(sources.map_name))
    stem = posixpath.splitext(sources.map_name)[0]
    try:
        tilemap = read_map(sources, images, file)
        library = _library(sources, images, file)
        reading = read_scenario(tilemap, library, stem.replace("_", " ").replace("-", " ").capitalize(), file)
    except BadInputError as refusal:
        for problem in refusal.problems:
            findings.add(problem)
    files = _files(sources, path)
    if findings.failed:
        error = BadMapError(*findings.problems)
        error.files = files
        raise error
    return LoadedBattle(
        scenario=reading.deployed,
        bare=reading.bare,
        map=tilemap,
        steps=reading.steps,
        warnings=findings.problems,
        path=path,
        files=files,
        sources=sources,
    )


def _library(sources: Sources, images: Images, file: Spot) -> Library:
    library, stem = shipped_library(), posixpath.splitext(sources.map_name)[0]
    for wanted in dict.fromkeys((FOLDERS_STAT_BLOCKS, f"{stem}.toml")):
        if name := sources.find(wanted):
            spot = file.findings.at(sources.label(name))
            library = overlaid(library, sources.read(name, "stat blocks", (".toml",), file), spot)
            library = with_figures(library, images, spot)
        elif name := sources.find(f"{wanted}.txt"):  # As Notepad and TextEdit like to save it.
            file.findings.at(sources.label(name)).warn(f'it is not read. Rename it "{wanted}".')
    return library
