"""Families of structs that rule files add to, written with a `type` and read back by it."""

import re
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


def descendants(family: type[T]) -> list[type[T]]:
    """Every class below `family`, in the order of their definition."""
    return [member for child in family.__subclasses__() for member in (child, *descendants(child))]


_members: dict[tuple[type, object], type] = {}


def _member(family: type[T], tag: str) -> type:
    if (family, tag) not in _members:
        for member in descendants(family):
            if issubclass(member, msgspec.Struct):
                _members[family, member.__struct_config__.tag] = member
    if (family, tag) not in _members:
        raise msgspec.ValidationError(f'"{tag}" is no {family.__name__.lower()} that this version knows')
    return _members[family, tag]


def revive(family: type[T], data: Any) -> T:
    """The member of `family` that plain data describes. It serves as msgspec's `dec_hook` too."""
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise msgspec.ValidationError('expected an object with a "type"')
    member: T = msgspec.convert(data, _member(family, data["type"]), dec_hook=revive)
    return member
