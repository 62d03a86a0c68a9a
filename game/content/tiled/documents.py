"""Tiled's files, XML or JSON, as element trees; and their attributes as checked values."""

import json
import re
from math import isfinite
from typing import Any, Final
from xml.etree.ElementTree import Element, ParseError, fromstring, indent, tostring
from xml.parsers import expat

from game.content.findings import Spot
from game.content.limits import ELEMENTS_A_FILE, LARGEST_NUMBER
from game.content.sources import Sources
from game.content.tiled.json_form import as_element
from game.content.tiled.tilemap import Colour

SUFFIXES: Final = {
    "map": (".tmx", ".tmj", ".json", ".xml"),
    "tileset": (".tsx", ".tsj", ".json", ".xml"),
    "template": (".tx", ".tj", ".json", ".xml"),
    "objecttypes": (".xml", ".json"),
}
_JSON: Final = (".tmj", ".tsj", ".tj", ".json")
_COLOUR: Final = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_RESAVE: Final = "Open it in Tiled and save it again, or go back to an earlier copy."


def open_document(sources: Sources, name: str, tag: str, asker: Spot) -> tuple[Element, Spot]:
    """The root of a map, tileset or template, and the place to report its problems."""
    data = sources.read(name, tag, SUFFIXES[tag], asker)
    spot = asker.findings.at(sources.label(name))
    is_json = name.lower().endswith(_JSON)
    root = as_element(parse_json(data, spot), tag, spot) if is_json else _parse_xml(data, spot)
    if root.tag != tag:
        raise spot.refusal(f"this is not a Tiled {tag}, but a <{root.tag}>. Choose the {tag}'s own file.")
    return root, spot


def parse_json(data: bytes, spot: Spot) -> Any:
    _limit_elements(data.count(b"{") + data.count(b"["), spot)
    try:
        return json.loads(data)
    except json.JSONDecodeError as fault:
        place = spot.at(f"line {fault.lineno}, column {fault.colno}")
        raise place.refusal(f"the JSON is damaged ({fault.msg}). {_RESAVE}") from None
    except (ValueError, RecursionError):
        raise spot.refusal(f"the JSON is damaged. {_RESAVE}") from None


def _parse_xml(data: bytes, spot: Spot) -> Element:
    def on_doctype(name: str, system: str | None, public: str | None, declares: bool) -> None:
        if declares:
            raise spot.refusal("XML entity declarations are not allowed. Remove the <!DOCTYPE …> block.")

    _limit_elements(data.count(b"<"), spot)
    # Old versions of Tiled name a DTD, which is harmless since it is never loaded. Declarations are not.
    guard = expat.ParserCreate()
    guard.StartDoctypeDeclHandler = on_doctype
    try:
        guard.Parse(data, True)
        return fromstring(data)
    except expat.ExpatError as fault:
        place = spot.at(f"line {fault.lineno}, column {fault.offset + 1}")
        raise place.refusal(f"the XML is damaged ({expat.ErrorString(fault.code)}). {_RESAVE}") from None
    except (ParseError, LookupError, ValueError) as fault:
        raise spot.refusal(f"the XML is damaged ({fault}). {_RESAVE}") from None


def _limit_elements(count: int, spot: Spot) -> None:
    if count > ELEMENTS_A_FILE:
        raise spot.past_limit(
            f"the file has too many elements: the limit is {ELEMENTS_A_FILE:,}. "
            "Save it with the CSV layer format, or remove some objects."
        )


def finite(text: str, name: str, spot: Spot) -> float:
    try:
        value = float(text)
    except ValueError:
        value = float("nan")
    if not isfinite(value) or abs(value) > LARGEST_NUMBER:
        raise spot.refusal(f'{name} must be a number within ±{LARGEST_NUMBER:,.0f}, not "{text}".')
    return value


def number(element: Element, name: str, spot: Spot, default: float = 0) -> float:
    text = element.get(name)
    return finite(text, name, spot) if text else default


def whole(element: Element, name: str, spot: Spot, default: int = 0, least: int | None = 0) -> int:
    value = number(element, name, spot, default)
    if value != int(value) or (least is not None and value < least):
        bound = "" if least is None else f" of {least} or more"
        raise spot.refusal(f'{name} must be a whole number{bound}, not "{element.get(name, "")}".')
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    text = element.get(name, "").strip().lower()
    return text not in ("0", "false") if text else default


def colour(text: str | None) -> Colour | None:
    """From Tiled's #AARRGGBB or #RRGGBB. Like Tiled, it ignores anything else."""
    match = _COLOUR.fullmatch(text or "")
    if not match:
        return None
    red, green, blue = bytes.fromhex(match[2])
    return red, green, blue, int(match[1] or "ff", 16)


def plain(tag: str, *children: Element, **attributes: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in attributes.items()})
    element.extend(children)
    return element


def as_xml(root: Element) -> str:
    """Laid out as Tiled saves it."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
