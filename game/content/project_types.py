"""Our classes and drop-down lists as a Tiled project defines them, made from the words that we read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final
from xml.etree.ElementTree import Element

from msgspec import inspect

from game.content.fields import fields_of
from game.content.marks import AS_USUAL, CLASSES, COLOURS, MapMarks
from game.content.tiled.documents import plain
from game.content.units import ANIMALS_FIELDS, RIDERS_FIELDS
from game.grid.squares import COMPASS
from game.model.statblocks import MASTERIES, Kind, Library

MAP_CLASS: Final = "battle"

_CLASS_COLOURS: Final = {"objective": "#ffd04a", "deployment": "#58b0ff", "message": "#b98cff"}
_TICK_LISTS: Final = ("tricks", "allies")

Classes = Mapping[str, Sequence[inspect.Field]]


class ProjectTypes:
    def __init__(
        self, library: Library, more: Classes | None = None, overrides: Classes | None = None
    ) -> None:
        mounts = [name for name, kind in library.kinds.items() if kind.rideable]
        self._lists: dict[str, list[str]] = {
            "side": [AS_USUAL, *COLOURS],
            "allies": list(COLOURS),
            "kind": list(library.kinds),
            "solid": list(library.solids),
            "facing": [AS_USUAL, *COMPASS],
            "mastery": [AS_USUAL, *MASTERIES],
            "tricks": list(library.tricks),
            "mount": [AS_USUAL, "none", *mounts],
        }
        fields = {name: dict(fields_of(marks)) for name, marks in {**CLASSES, MAP_CLASS: MapMarks}.items()}
        self._members = {
            name: [self._member(field) for field in own.values()] for name, own in fields.items()
        }
        self._members["unit"] += [
            self._member(fields_of(Kind)[name], inherited=True) for name in (*RIDERS_FIELDS, *ANIMALS_FIELDS)
        ]
        for classes, inherited in ((more, False), (overrides, True)):
            for name, own in (classes or {}).items():
                self._members[name] = [self._member(field, inherited=inherited) for field in own]

    def property_types(self) -> list[dict[str, Any]]:
        """For the project file."""
        return [{"id": number, **entry} for number, entry in enumerate(self._entries(), 1)]

    def object_types(self) -> Element:
        """Tiled 1.8 gives objects their classes from a file of this form instead."""
        root = Element("objecttypes")
        for name in filter(MAP_CLASS.__ne__, self._members):
            members = (
                plain("property", name=m["name"], type=m["type"], default=m["value"])
                for m in self._members[name]
            )
            root.append(plain("objecttype", *members, name=name, color=_CLASS_COLOURS.get(name, "#f4ecd8")))
        for element in root.iter("property"):
            self.attach_list(element)
        return root

    def attach_list(self, element: Element) -> None:
        """Have Tiled edit a <property> with its drop-down list, if it has one."""
        if (name := element.attrib["name"]) in self._lists:
            element.set("propertytype", name.capitalize())

    def _entries(self) -> Iterator[dict[str, Any]]:
        for name, values in self._lists.items():
            yield {
                "type": "enum",
                "name": name.capitalize(),
                "storageType": "string",
                "values": values,
                "valuesAsFlags": name in _TICK_LISTS,
            }
        for name, members in self._members.items():
            yield {
                "type": "class",
                "name": name,
                "color": _CLASS_COLOURS.get(name, "#f4ecd8"),
                "useAs": ["map"] if name == MAP_CLASS else ["object", "tile"],
                "members": members,
            }

    def _member(self, field: inspect.Field, *, inherited: bool = False) -> dict[str, Any]:
        """One that is `inherited` from the unit's kind has no default of its own."""
        default = field.default if field.default and not inherited else None
        wanted = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        if isinstance(wanted, inspect.BoolType) and not inherited:
            return {"name": field.name, "type": "bool", "value": bool(default)}
        if isinstance(default, tuple):
            default = ", ".join(default)
        if isinstance(wanted, inspect.IntType) and not inherited:
            return {"name": field.name, "type": "int", "value": default or 0}
        if isinstance(wanted, inspect.BoolType):
            self._lists.setdefault(field.name, [AS_USUAL, "true", "false"])  # A tick box cannot say nothing.
        if isinstance(wanted, inspect.LiteralType):
            self._lists.setdefault(field.name, [*([] if default else [AS_USUAL]), *map(str, wanted.values)])
        member = {"name": field.name, "type": "string", "value": default or ""}
        if choices := self._lists.get(field.name):
            first = "" if field.name in _TICK_LISTS else choices[0]
            member |= {"propertyType": field.name.capitalize(), "value": default or first}
        return member
