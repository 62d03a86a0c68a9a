"""Custom classes and properties, with the defaults that Tiled keeps in the project and not in the map."""

import json
from collections.abc import Iterable
from typing import Final
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.names import key, printable
from game.content.sources import Sources, resolve
from game.content.tiled.documents import open_document, parse_json, plain
from game.content.tiled.json_form import as_property, tables
from game.content.tiled.tilemap import Properties

PREFIX: Final = "custom:"
"""Keeps a property called `width` or `source` apart from the attribute of that name."""

_PROJECT: Final = ".tiled-project"
_PROJECT_FOLDERS: Final = ("", "..", "../..", "../../..")


def class_of(element: Element) -> str:
    """Tiled 1.9 alone calls it `class`."""
    return printable(key(element.get("class") or element.get("type", "")))


class Classes:
    def __init__(self, sources: Sources, spot: Spot) -> None:
        self._sources = sources
        self._defaults: dict[str, Properties] = {}
        self._enums: dict[str, tuple[list[str], bool]] = {}
        names = (name for folder in _PROJECT_FOLDERS for name in sources.listing(folder))
        if project := next((name for name in names if name.endswith(_PROJECT)), None):
            with spot.findings.carrying_on():
                self._read_project(project, spot)

    def properties(self, element: Element) -> Properties:
        """An element's own. An empty one is kept, since it hides an inherited value."""
        return self._values(element.iterfind("properties/property"))

    def written(self, class_: str, properties: Properties, spot: Spot) -> Element:
        """The <properties> for pytmx: these over the defaults of their class."""
        merged = {**self._defaults.get(class_, {}), **properties}
        self._sources.budget.spend("properties", len(merged), spot)
        entries = (
            plain("property", name=PREFIX + name, value=value) for name, value in merged.items() if value
        )
        return plain("properties", *entries)

    def _values(self, entries: Iterable[Element]) -> Properties:
        return {
            printable(key(entry.get("name", ""))): printable(self._value(entry)).strip()
            for entry in entries
            if entry.get("type") != "class"
        }

    def _value(self, entry: Element) -> str:
        if entry.get("type") == "list":
            return ",".join(filter(None, map(self._single_value, entry.iterfind("item"))))
        return self._single_value(entry)

    def _single_value(self, entry: Element) -> str:
        text = entry.get("value", entry.get("default", entry.text or ""))
        if entry.get("type") == "object":
            return "" if text in ("0", "") else f"#{text}"
        enum = self._enums.get(entry.get("propertytype", ""))
        if enum and entry.get("type") == "int" and text.isdecimal() and len(text) < 12:
            choices, as_flags = enum
            number = int(text)
            chosen = (
                [c for n, c in enumerate(choices[:32]) if number >> n & 1]
                if as_flags
                else choices[number:][:1]
            )
            return ",".join(chosen)
        return text

    def _read_project(self, name: str, asker: Spot) -> None:
        spot = asker.findings.at(self._sources.label(name))
        (project,) = tables([parse_json(self._sources.read(name, "project", (_PROJECT,), asker), spot)], spot)
        # The rest, such as commands to run, is this GM's own business and must not travel in a pack.
        needed = {part: project[part] for part in ("objectTypesFile", "propertyTypes") if part in project}
        self._sources.files[name] = json.dumps({"folders": ["."], **needed}).encode()
        types = tables(project.get("propertyTypes", []), spot)
        for entry in types:
            if isinstance(choices := entry.get("values"), list):
                self._enums[str(entry.get("name"))] = (
                    list(map(str, choices)),
                    bool(entry.get("valuesAsFlags")),
                )
        for entry in types:
            if "members" in entry:
                members = (as_property(member, spot) for member in tables(entry["members"], spot))
                self._defaults[key(str(entry.get("name")))] = self._values(members)

        # Tiled 1.8 keeps the classes of objects in a file of their own. Later versions lay it over theirs.
        types_file = project.get("objectTypesFile")
        if types_file and (found := self._sources.find(resolve(name, str(types_file)))):
            for element in open_document(self._sources, found, "objecttypes", spot)[0]:
                self._defaults[key(element.get("name", ""))] = self._values(element)
