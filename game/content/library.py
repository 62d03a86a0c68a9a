"""Stat blocks from TOML: those that ship, and a GM's additions and changes."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from msgspec.structs import replace

from game.content.fields import FieldError, missing_fields, read_field, read_fields
from game.content.findings import Findings, Spot
from game.content.kind_checks import check_kind, varied
from game.content.names import key
from game.model.statblocks import Kind, Library, Solid, StatBlock, Terrain, Trick, Weapon
from game.problems import unknown
from game.shipped import ASSETS

_BLOCKS: Final[dict[str, type[StatBlock]]] = {
    "tricks": Trick,
    "terrain": Terrain,
    "weapons": Weapon,
    "kinds": Kind,
    "solids": Solid,
}
_OPEN_TO_GMS: Final = ("terrain", "weapons", "kinds", "solids")
_LARGEST_FILE: Final = 256 * 1024
_MOST_BLOCKS: Final = 200
_LONGEST_QUOTE: Final = 80
_SLIPS: Final = {
    r"^\{\\rtf": "Save it as plain text, not rich text.",
    "[“”„’]": 'Type straight quotes: "like this".',
    "\xa0": "It has a no-break space. Type its spaces again.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in small letters.",
    r"=\s*\[?\s*(?!true|false)[^\W\d]": 'Put each word in quotes, as in strength = "d8".',
    r"\\": "Write a path with / in place of \\.",
    r"^\s*\[[^]]*\w \w": "Join the words of a name with _.",
    r"^\s*\w+\s*:": "Write = in place of the colon.",
}


@cache
def shipped_library() -> Library:
    findings = Findings()
    library = Library({}, {}, {}, {})
    for section in ("tricks", "terrain", "weapons", "kinds"):
        path = ASSETS / f"{section}.toml"
        spot = findings.at(str(path))
        _add_blocks(library, section, read_toml(path.read_bytes(), spot), spot)
    beasts = ASSETS / "beasts.toml"
    library = overlaid(library, beasts.read_bytes(), findings.at(str(beasts)))
    findings.refuse_errors()
    return library


def overlaid(library: Library, data: bytes, spot: Spot) -> Library:
    """A copy of a library, with the `[kinds.*]`, `[weapons.*]`, `[terrain.*]` and `[solids.*]` of a file."""
    library = Library(**{section: dict(getattr(library, section)) for section in _BLOCKS})
    sections = {key(name): tables for name, tables in read_toml(data, spot).items()}
    for section in sorted(sections.keys() - _OPEN_TO_GMS):
        spot.at(f"[{section}]").error(
            f"{unknown('section', section, _OPEN_TO_GMS)} Write, say, [kinds.ogre]."
        )
    for section in _OPEN_TO_GMS:
        _add_blocks(library, section, sections.get(section, {}), spot)
    return library


def read_toml(data: bytes, spot: Spot) -> dict[str, Any]:
    if len(data) > _LARGEST_FILE:
        raise spot.past_limit(f"the file is too large. Keep it under {_LARGEST_FILE // 1024} KB.")
    try:
        text = data.decode("utf-8-sig")
        return tomllib.loads(text)
    except UnicodeDecodeError:
        raise spot.refusal("this is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except (ValueError, RecursionError) as fault:
        raise spot.refusal(f"this is not valid TOML: {fault}. {_cure(text, str(fault))}") from None


def _cure(text: str, fault: str) -> str:
    """For the slips of someone who has never met TOML."""
    number = re.search(r"at line (\d+)", fault)
    line = text.split("\n")[int(number[1]) - 1][:_LONGEST_QUOTE] if number else ""
    advice = next((advice for slip, advice in _SLIPS.items() if re.search(slip, line)), "Correct it there.")
    return f"It reads: {line.strip()} – {advice}" if line.strip() else advice


def _add_blocks(library: Library, section: str, tables: object, file: Spot) -> None:
    if not isinstance(tables, dict) or len(tables) > _MOST_BLOCKS:
        file.at(section).error(f"give up to {_MOST_BLOCKS} tables, each headed like [{section}.its_name].")
        return
    blocks: dict[str, StatBlock] = getattr(library, section)
    added = []
    for name, table in tables.items():
        spot = file.at(f"[{section}.{name}]")
        if not isinstance(table, dict):
            spot.error(f"this must be in a table, under a heading like [{section}.its_name].")
        elif block := _block(library, section, name, table, spot):
            blocks[block.name] = block
            added.append((block, spot))
    # Only now, since a rider may come before its mount.
    written = {block.name for block, _ in added}
    for block, spot in added:
        if isinstance(block, Kind):
            check_kind(block, library, spot)
            riders = [kind.name for kind in library.kinds.values() if kind.mount == block.name]
            if not block.rideable and (unseated := [name for name in riders if name not in written]):
                spot.error(
                    f"it is ridden by: {', '.join(unseated)}. Keep it rideable, or change their mount."
                )
        elif isinstance(block, Weapon) and block.range and not 1 <= block.range[0] <= block.range[1]:
            spot.error("range is the short range and then the long, such as [4, 8].")


def _block(
    library: Library, section: str, name: str, table: Mapping[str, Any], spot: Spot
) -> StatBlock | None:
    """A block starts from the one that it is `like`, or else from the one that it replaces."""
    struct = _BLOCKS[section]
    blocks: dict[str, StatBlock] = getattr(library, section)
    table = {key(field): value for field, value in table.items()}
    try:
        name = read_field(struct, "name", name)
    except FieldError as fault:
        spot.error(str(fault))
        return None
    like = key(str(table.get("like", name)))
    if table.pop("like", None) is not None and like not in blocks:
        spot.error(f"like: {unknown('name', like, blocks)}")
        return None
    if table.pop("name", None) is not None:
        spot.warn("name is ignored: the heading in square brackets is the name.")

    values = {**read_fields(struct, table, spot), "name": name}
    base = blocks.get(like)
    if base is None:
        for field in missing_fields(struct, {**table, "name": name}):
            spot.error(f'it needs {field}. Add that, or start from another with like = "its_name".')
        if missing_fields(struct, values):
            return None
        base = struct(**values)
    if like != name and isinstance(base, Kind | Solid):
        values.setdefault("figure", base.figure or like)
    if not isinstance(base, Kind):
        return replace(base, **values)
    return varied(base, values, library)
