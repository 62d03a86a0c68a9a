"""The player's preferences, remembered between runs."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.problems import BadInputError, Problem
from game.storage.home import home, write_atomically

Percent = Annotated[int, Meta(ge=0, le=100)]
TextSize = Literal["normal", "large", "largest"]
StandingOrder = Literal["auto", "ask", "always", "never"]


class Settings(Struct, frozen=True, kw_only=True):
    volume: Percent = 80
    effects_volume: Percent = 100
    ambience_volume: Percent = 60
    text_size: TextSize = "normal"
    fullscreen: bool = False
    reduced_motion: bool = False
    animation_speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    defend: StandingOrder = "auto"
    intercept: StandingOrder = "auto"
    reprisal: StandingOrder = "auto"
    keys: dict[str, tuple[str, ...]] = {}
    """The keys of each intent that has been rebound."""
    pad_buttons: dict[str, tuple[str, ...]] = {}
    recent_maps: tuple[str, ...] = ()
    """Paths, the latest first."""


def load_settings() -> Settings:
    path = _path()
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError) as error:
        advice = "The usual settings are in use. Mend the file, or change a setting and it will be set aside."
        raise BadInputError(Problem(str(path), "", f"cannot be read ({error}). {advice}")) from error


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """With `since`, only what differs from it is changed, and what another copy of the game saved stays."""
    try:
        stored = load_settings()
    except BadInputError:
        _set_aside(_path())
    else:
        if since:
            changes = {
                name: value for name, value in asdict(settings).items() if value != getattr(since, name)
            }
            settings = replace(stored, **changes)
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(settings)))


def _path() -> Path:
    return home() / "settings.json"


def _set_aside(damaged: Path) -> None:
    names = (damaged.with_stem(f"{damaged.stem}-damaged-{number}") for number in count(1))
    try:
        damaged.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        text = f"is damaged and cannot be set aside ({error.strerror}). Mend it or move it."
        raise BadInputError(Problem(str(damaged), "", text)) from error
