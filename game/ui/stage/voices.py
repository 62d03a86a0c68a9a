"""What an animal sounds like, by a word in its figure's name."""

from typing import Final, NamedTuple


class Voice(NamedTuple):
    cry: str | None = None
    tread: str | None = None
    """None is hooves, whose sound depends on the gait and the ground."""


_VOICES: Final = {
    **dict.fromkeys(("horse", "pony", "courser"), Voice("horse")),
    **dict.fromkeys(("dog", "hound"), Voice("dog", "patter")),
    **{name: Voice(name, "patter") for name in ("wolf", "lizard", "bird")},
    **{name: Voice(name, "stomp") for name in ("elephant", "bear", "drake")},
    **{name: Voice(name) for name in ("boar", "aurochs")},
}


def voice_of(figure: str) -> Voice:
    return next((voice for word, voice in _VOICES.items() if word in figure), Voice())
