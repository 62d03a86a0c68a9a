"""Reads what a GM typed, in a TOML file or a Tiled property, as the fields of a Struct.

A field's type says what it accepts and how to word a refusal, so a new field needs no code here.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, Final

import msgspec
from msgspec import Struct, inspect

from game.content.findings import Spot
from game.content.names import key, listed, printable
from game.dice.ladder import LADDER
from game.problems import unknown

PROSE: Final = frozenset(
    {
        "text",
        "title",
        "briefing",
        "ending",
        "leader",
        "figure",
        "mount_name",
        "owner",
        "target",
        "say",
        "unit",
    }
)
"""Fields that keep their spelling. Every other string is a name."""
_LONGEST_PROSE: Final = 4000
_LONGEST_NAME: Final = 60
_LONGEST_LIST: Final = 64
_TRUTHS: Final = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class FieldError(ValueError):
    """A value that does not suit its field. The message says what would."""


@cache
def fields_of(struct: type[Struct]) -> dict[str, inspect.Field]:
    described = inspect.type_info(struct)
    assert isinstance(described, inspect.StructType)
    return {field.name: field for field in described.fields}


def read_field(struct: type[Struct], name: str, raw: object) -> Any:
    return _read(name, raw, fields_of(struct)[name].type)


def read_fields(struct: type[Struct], table: Mapping[str, object], spot: Spot) -> dict[str, Any]:
    """The entries of a table that are sound. The rest are reported."""
    values = {}
    for written, raw in table.items():
        try:
            values[key(written)] = _read_entry(struct, key(written), raw)
        except FieldError as fault:
            spot.error(str(fault))
    return values


def missing_fields(struct: type[Struct], given: Mapping[str, object]) -> list[str]:
    names = set(map(key, given))
    return [name for name, field in fields_of(struct).items() if field.required and name not in names]


def _read_entry(struct: type[Struct], name: str, raw: object) -> Any:
    if name not in fields_of(struct):
        raise FieldError(unknown("field", name, fields_of(struct)))
    return read_field(struct, name, raw)


def _read(name: str, raw: object, wanted: inspect.Type) -> Any:
    match wanted:
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return None if _is_none(raw) else _read(name, raw, inner)
        case inspect.StrType():
            return _text(name, raw)
        case inspect.BoolType():
            return _truth(name, raw)
        case inspect.IntType(ge=least, le=most):
            return _whole(name, raw, least, most)
        case inspect.LiteralType(values=choices):
            return _choice(name, raw, choices)
        case inspect.VarTupleType(item_type=inner):
            return tuple(_read(name, item, inner) for item in _items(name, raw))
        case inspect.TupleType(item_types=inners):
            items = _items(name, raw)
            if len(items) != len(inners):
                raise FieldError(f"{name} must be a list of {len(inners)} values, not {_quoted(raw)}.")
            return tuple(_read(name, item, inner) for item, inner in zip(items, inners, strict=True))
        case inspect.DictType(key_type=keys, value_type=inner):
            return {_read(name, k, keys): _read(name, v, inner) for k, v in _table(name, raw).items()}
        case inspect.StructType(cls=struct):
            table = _table(name, raw)
            values = {key(entry): _read_entry(struct, key(entry), value) for entry, value in table.items()}
            if missing := missing_fields(struct, table):
                raise FieldError(f"{name} also needs {' and '.join(missing)}.")
            return struct(**values)
    raise TypeError(f"no reader for the type of the field {name}: {wanted}")


def _quoted(raw: object) -> str:
    return msgspec.json.encode(printable(raw) if isinstance(raw, str) else raw).decode()


def _is_none(raw: object) -> bool:
    return isinstance(raw, str) and key(raw) in ("none", "")


def _text(name: str, raw: object) -> str:
    if not isinstance(raw, str):
        raise FieldError(f"{name} must be text in quotes, not {_quoted(raw)}.")
    text, longest = (raw.strip(), _LONGEST_PROSE) if name in PROSE else (key(raw), _LONGEST_NAME)
    if len(text) > longest:
        raise FieldError(f"{name} is too long. Keep it to {longest} characters.")
    return printable(text)


def _truth(name: str, raw: object) -> bool:
    if key(str(raw)) not in _TRUTHS:
        raise FieldError(f"{name} must be true or false, not {_quoted(raw)}.")
    return _TRUTHS[key(str(raw))]


def _whole(name: str, raw: object, least: int | None, most: int | None) -> int:
    try:
        number = msgspec.convert(
            raw.strip().removeprefix("+") if isinstance(raw, str) else raw, int, strict=False
        )
    except msgspec.ValidationError:
        number = None
    if number is None or (least is not None and number < least) or (most is not None and number > most):
        span = f" from {least} to {most}" if least is not None and most is not None else ""
        raise FieldError(f"{name} must be a whole number{span}, not {_quoted(raw)}.")
    return number


def _choice(name: str, raw: object, choices: tuple[Any, ...]) -> Any:
    word = key(str(raw))
    if set(choices) == set(LADDER):
        dice = {spelling: die for die in LADDER for spelling in (f"d{die}", f"1d{die}", str(die))}
        if word not in dice:
            ladder = ", ".join(f'"d{die}"' for die in LADDER)
            raise FieldError(f"{name} must be one of the dice {ladder}, not {_quoted(raw)}.")
        return dice[word]
    known = {str(choice): choice for choice in choices}
    if word not in known:
        raise FieldError(unknown(name, word, known))
    return known[word]


def _items(name: str, raw: object) -> list[Any]:
    items = [] if _is_none(raw) else listed(raw) if isinstance(raw, str) else raw
    if not isinstance(items, list):
        raise FieldError(f"{name} must be a list in square brackets, not {_quoted(raw)}.")
    if len(items) > _LONGEST_LIST:
        raise FieldError(f"{name} is too long. Keep it to {_LONGEST_LIST} entries.")
    return items


def _table(name: str, raw: object) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise FieldError(f"{name} must be a table in curly brackets, not {_quoted(raw)}.")
    return raw
