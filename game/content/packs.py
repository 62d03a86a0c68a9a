"""A map and all that it needs, as one file.

A pack is a zip archive. It is read in memory and never unpacked, so its names reach nothing outside it.
"""

import posixpath
import zlib
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct

from game.content.findings import Spot
from game.content.limits import FILE_BYTES, IN_ALL, Budget
from game.content.sources import InMemory
from game.shipped import ASSETS

LARGEST: Final = IN_ALL["bytes of files"]

_MANIFEST: Final = "caracole-pack.json"
_FORMAT: Final = 1
_ENTRY_SIGNATURE: Final = b"PK\x01\x02"


class _Manifest(Struct, omit_defaults=True):
    format: int
    map: str
    files: dict[str, str]
    """For each name that the map uses, the member of the archive that holds it."""
    shipped: dict[str, str] = {}
    """For each name left out of the archive, the picture in the game's own tilesets that it stands for."""


@cache
def _shipped_pictures() -> dict[str, Path]:
    return {path.relative_to(ASSETS).as_posix(): path for path in (ASSETS / "tilesets").rglob("*.png")}


def write_pack(map_name: str, files: Mapping[str, bytes], *, lean: bool = False) -> bytes:
    """A lean pack only names the game's own pictures. It still holds tilesets, since they set terrain."""
    shipped = {name: own for name, data in files.items() if lean and (own := _shipped_as(name, data))}
    held = [name for name in files if name not in shipped]
    # Deep enough that every `..` stays inside, so that the archive can be unzipped and opened in Tiled.
    home = "map/" * max(name.split("/").count("..") for name in held)
    members: dict[str, str] = {}
    for number, name in enumerate(held):
        member = posixpath.normpath(home + name)
        if posixpath.isabs(name) or ":" in name or member in (*members.values(), _MANIFEST):
            member = f"elsewhere/{number}{posixpath.splitext(name)[1]}"
        members[name] = member
    contents = {member: files[name] for name, member in members.items()}
    contents[_MANIFEST] = msgspec.json.encode(_Manifest(_FORMAT, map_name, members, shipped))
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for member, data in contents.items():
            entry = ZipInfo(member)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_STORED if member.endswith(".png") else ZIP_DEFLATED)
    return buffer.getvalue()


def _shipped_as(name: str, data: bytes) -> str | None:
    ending = "/" + posixpath.basename(name)
    namesakes = ((own, path) for own, path in _shipped_pictures().items() if own.endswith(ending))
    return next(
        (own for own, path in namesakes if path.stat().st_size == len(data) and path.read_bytes() == data),
        None,
    )


def open_pack(data: bytes, spot: Spot) -> InMemory:
    budget = Budget()
    budget.spend("bytes of files", len(data), spot)
    # Counted before the archive is opened, which would list them all.
    Budget().spend("files", data.count(_ENTRY_SIGNATURE) - 1, spot)
    try:
        with ZipFile(BytesIO(data)) as archive:
            manifest = msgspec.json.decode(_member(archive, _MANIFEST, spot), type=_Manifest)
            if manifest.format > _FORMAT:
                raise spot.refusal("this pack was made by a later version of Caracole. Update the game.")
            budget = Budget()
            budget.spend("files", len(manifest.files) + len(manifest.shipped), spot)
            budget.spend(
                "bytes of files", sum(archive.getinfo(m).file_size for m in manifest.files.values()), spot
            )
            contents = {name: _member(archive, member, spot) for name, member in manifest.files.items()}
    except (
        BadZipFile,
        KeyError,
        ValueError,
        EOFError,
        RuntimeError,
        OverflowError,
        zlib.error,
        msgspec.DecodeError,
    ):
        raise spot.refusal(
            "this pack is damaged, or is not a Caracole pack. Ask for it to be packed again."
        ) from None
    pictures = {
        own: path.read_bytes()
        for own in set(manifest.shipped.values())
        if (path := _shipped_pictures().get(own))
    }
    contents |= {name: pictures[own] for name, own in manifest.shipped.items() if own in pictures}
    return InMemory(manifest.map, contents, spot.file)


def _member(archive: ZipFile, name: str, spot: Spot) -> bytes:
    entry = archive.getinfo(name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(name)
    if entry.file_size > FILE_BYTES:
        raise spot.past_limit(f'"{name}" is too large. Keep each file under {FILE_BYTES >> 20} MB.')
    with archive.open(entry) as member:
        return member.read(FILE_BYTES)
