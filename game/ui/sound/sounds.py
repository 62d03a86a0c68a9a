"""Effects and ambience. The device is opened by the first audible sound, and closed again by muting."""

import random
from functools import cache
from pathlib import Path
from typing import Final

import pygame

from game.shipped import ASSETS

_CHANNELS: Final = 16
_AMBIENCE_CHANNEL: Final = 0
_FADE_IN_MS: Final = 1200


@cache
def recordings() -> dict[str, list[Path]]:
    """The takes of each sound, which are files called NAME.TAKE.ogg."""
    takes: dict[str, list[Path]] = {}
    for path in sorted((ASSETS / "sounds").glob("*.ogg")):
        takes.setdefault(path.name.partition(".")[0], []).append(path)
    return takes


class Sounds:
    def __init__(self) -> None:
        self._effects_volume = self._ambience_volume = 1.0
        self._wanted_ambience: str | None = None
        self._playing_ambience: str | None = None
        self._takes: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._open = False
        self._no_device = False

    def set_volumes(self, master: float, effects: float, ambience: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._ambience_volume = master * effects, master * ambience
        if self._effects_volume or self._ambience_volume:
            self._tend_ambience()
        else:
            self.close()

    def play(self, name: str, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from −1 (left) to 1. A name with no recording is silent, as is one too many at once."""
        loudness = volume * self._effects_volume
        if loudness <= 0 or name not in recordings() or not self._device():
            return
        takes = self._takes.setdefault(name, list(recordings()[name]))
        if len(takes) > 1:
            # The take last played is at the back, so none is heard twice running.
            takes.append(takes.pop(random.randrange(len(takes) - 1)))
            loudness *= random.uniform(0.85, 1)
        if takes[-1] not in self._loaded:
            self._loaded[takes[-1]] = pygame.mixer.Sound(takes[-1])
        if channel := self._loaded[takes[-1]].play():
            channel.set_volume(loudness * min(1, 1 - pan), loudness * min(1, 1 + pan))

    def ambience(self, name: str | None) -> None:
        """Loops one sound behind everything else, or none."""
        self._wanted_ambience = name if name in recordings() else None
        self._tend_ambience()

    def close(self) -> None:
        if self._open:
            self._loaded.clear()
            pygame.mixer.quit()
        self._open, self._playing_ambience = False, None

    def _tend_ambience(self) -> None:
        name = self._wanted_ambience if self._ambience_volume else None
        if not (self._device() if name else self._open):
            return
        channel = pygame.mixer.Channel(_AMBIENCE_CHANNEL)
        if name is None:
            channel.stop()
        else:
            # A fade takes over the channel's volume, so the setting goes on the sound.
            if name != self._playing_ambience:
                channel.play(pygame.mixer.Sound(recordings()[name][0]), loops=-1, fade_ms=_FADE_IN_MS)
            if loop := channel.get_sound():
                loop.set_volume(self._ambience_volume)
        self._playing_ambience = name

    def _device(self) -> bool:
        if not self._open and not self._no_device:
            try:
                pygame.mixer.init(44100, -16, 2, 1024)
            except pygame.error:
                self._no_device = True
            else:
                pygame.mixer.set_num_channels(_CHANNELS)
                pygame.mixer.set_reserved(_AMBIENCE_CHANNEL + 1)
                self._open = True
        return self._open
