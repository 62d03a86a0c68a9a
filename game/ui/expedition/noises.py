"""The sound of what a choice has brought."""

from collections.abc import Sequence

from game.expedition import events as trail
from game.model.events import Event, Trial
from game.ui.sound import Sounds
from game.ui.sound.sounds import recordings


def sound_out(sounds: Sounds, events: Sequence[Event]) -> None:
    for name in dict.fromkeys(filter(None, map(_sound_of, events))):
        sounds.play(name, 0.7)


def _sound_of(event: Event) -> str | None:
    match event:
        case Trial(purpose=purpose) if purpose != "weather":
            return "dice"
        case trail.Usage():
            return "dice"
        case trail.Travel(path=path) if path:
            return "canter"
        case trail.Met(sort="raiders"):
            return "horn_charge"
        case trail.Met(kinds=kinds):
            return next((word for word in kinds[0].split("_") if word in recordings()), None)
        case trail.Level() | trail.Recruit():
            return "chime"
        case trail.Death():
            return "fall"
        case trail.Outcome(won=won):
            return "horn_victory" if won else "horn_defeat"
    return None
