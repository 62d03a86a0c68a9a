"""Spares the player those of a character's choices that are not worth a click."""

from collections import defaultdict

from game.expedition.events import Note
from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.levels import Personal
from game.model.events import Event


def learn_unasked(expedition: Expedition, left_to_us: int | None = None) -> list[Event]:
    """Take each choice that has only one option, and all those of the character who is `left_to_us`.

    The events begin with a note of what was taken.
    """
    journey, day = expedition.journey, expedition.journey.day
    taken: dict[str, list[str]] = defaultdict(list)
    events: list[Event] = []
    while isinstance(scene := expedition.scene, Personal) and (member := journey.member(scene.who)):
        if member.id != left_to_us and sum(not option.refusal for option in expedition.options()) > 1:
            break
        option = Leader().choose(expedition)
        taken[member.name].append(option.label)
        events += expedition.apply(option)
    notes = [Note(day, f"{name} takes {'; '.join(labels)}.", "good") for name, labels in taken.items()]
    return [*notes, *events]
