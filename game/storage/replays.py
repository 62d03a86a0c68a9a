"""Battles as they were recorded, in a save or a log: reading them, and playing them again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, zip_longest
from pathlib import Path
from typing import Any, Final, NamedTuple

import msgspec
from msgspec import Raw

from game.content.battles import LoadedBattle
from game.model import events as ev
from game.model.tagged import descendants, revive, snake_case
from game.problems import BadInputError, Problem
from game.rules import snapshot
from game.rules.battle import Battle
from game.storage.records import SIGNATURE, damaged, reading
from game.storage.saves import SAVE, freeze, map_for, read_events, thaw
from game.storage.soundness import check_events, check_start, distrusting

Plain = dict[str, Any]
"""An event as JSON has it."""

_ONLY_IN_BATTLE: Final = {
    snake_case(event.__name__) for event in descendants(ev.Event) if event.__module__ == ev.__name__
} - {"trial", "check"}
"""An expedition's log has other events between its battles, which are passed over."""
_LONGEST_QUOTE: Final = 120


class Recording(NamedTuple):
    file: Path
    events: list[Plain]
    lines: Sequence[int] = ()
    """Where each event is in a log."""
    state: snapshot.Snapshot | None = None
    """How a save says that things stand after them."""
    broken_off: bool = False
    """An expedition retreated from it, so it has no end."""

    def place(self, index: int) -> str:
        if not self.lines:
            return f"event {index + 1}"
        return f"line {self.lines[index] if index < len(self.lines) else self.lines[-1] + 1}"


def is_save(path: Path) -> bool:
    with reading(path) as file:
        return file.read(len(SIGNATURE)) == SIGNATURE


def recordings(path: Path) -> Iterator[Recording]:
    """Every battle in a save or a log. A log is read a battle at a time, so it may be of any length."""
    if is_save(path):
        with distrusting(path):
            state = msgspec.json.decode(SAVE.read_whole(path)[0].battle, type=snapshot.Snapshot)
        yield Recording(path, state.log, state=state)
        return
    events: list[Plain] = []
    lines: list[int] = []
    retreated = False
    for number, event in _logged_events(path):
        if event["type"] == "start" and events:
            yield Recording(path, events, lines)
            events, lines = [], []
        fighting = events and events[-1]["type"] != "end"
        if fighting and event["type"] == "retreat":
            yield Recording(path, events, lines, broken_off=True)
            events, lines, retreated = [], [], True
        elif fighting or event["type"] in _ONLY_IN_BATTLE:
            events.append(event)
            lines.append(number)
    if events:
        yield Recording(path, events, lines)
    elif not retreated:
        raise _not_a_log(path, "", "it holds no battle")


def _logged_events(path: Path) -> Iterator[tuple[int, Plain]]:
    with reading(path) as file:
        room = SAVE.largest
        for number in count(1):
            if not (line := file.readline(room + 1)):
                return
            if (room := room - len(line)) < 0:
                text = f"this battle is too long: the limit is {SAVE.largest >> 20} MB. Log a smaller one."
                raise BadInputError(Problem(str(path), f"line {number}", text))
            if line.strip():
                event = _decode(path, number, line)
                room = SAVE.largest if event["type"] in ("end", "retreat") else room
                yield number, event


def _decode(path: Path, number: int, line: bytes) -> Plain:
    try:
        event = msgspec.json.decode(line.decode("utf-8-sig"), type=Plain)
    except (ValueError, RecursionError) as fault:
        raise _not_a_log(path, f"line {number}", fault) from None
    if not isinstance(event.get("type"), str):
        raise _not_a_log(path, f"line {number}", 'an event needs a "type"')
    return event


def _not_a_log(path: Path, place: str, fault: object) -> BadInputError:
    text = f'this is no save or log that can be read ({fault}). Name a save, or a file from "--log".'
    return BadInputError(Problem(str(path), place, text))


def watchable(recording: Recording) -> tuple[LoadedBattle, list[ev.Event]]:
    if recording.state:
        return read_events(recording.file)
    with distrusting(recording.file):
        events = [revive(ev.Event, event) for event in recording.events]
        return map_for(check_events(events).scenario), events


def play_again(events: Sequence[ev.Event]) -> Battle | None:
    """The battle after these events, or None if today's rules would not have had it go so."""
    start = check_start(events[0])
    battle = Battle.begin(start.scenario, start.seed)
    for event in events:
        if isinstance(event, ev.Ordered):
            if battle.check(event.command):
                return None
            battle.apply(event.command)
    return battle if _plain(battle.log) == _plain(events) else None


def first_difference(recording: Recording) -> Problem | None:
    """Play it again from its seed and its orders, and say where that first parts from the record."""
    with distrusting(recording.file):
        if not recording.events:
            raise damaged(recording.file, "it holds no events")
        start = check_start(revive(ev.Event, recording.events[0]))
        battle = Battle.begin(start.scenario, start.seed)
        found = _compare_events(recording, battle) or _compare_state(recording, battle)
    return Problem(str(recording.file), *found) if found else None


def _compare_events(recording: Recording, battle: Battle) -> tuple[str, str] | None:
    again = _plain(battle.log)
    for index, recorded in enumerate(recording.events):
        if index == len(again) and recorded["type"] == "ordered":
            ordered = revive(ev.Event, recorded)
            assert isinstance(ordered, ev.Ordered)
            if objection := battle.check(ordered.command):
                return recording.place(index), f"this order is not allowed now. {objection}"
            again += _plain(battle.apply(ordered.command))
        if index == len(again):
            return recording.place(index), f'the record has "{recorded["type"]}", but nothing happens here.'
        if recorded != again[index] and _with_defaults(recorded) != again[index]:
            return recording.place(index), _contrast(recorded, again[index], again[index]["type"])
    if len(again) > len(recording.events) or not (recording.state or recording.broken_off or battle.verdict):
        return recording.place(len(recording.events)), "the record stops here, but the battle goes on."
    return None


def _with_defaults(event: Plain) -> Plain:
    """A field that has been added since it was recorded is no difference. One that it never had is."""
    with suppress(ValueError):
        whole = _plain([revive(ev.Event, event)])[0]
        return whole if event.keys() <= whole.keys() else event
    return event


def _compare_state(recording: Recording, battle: Battle) -> tuple[str, str] | None:
    if recording.state is None:
        return None
    restored = thaw(Raw(msgspec.json.encode(recording.state)), recording.file)
    saved, again = (msgspec.json.decode(freeze(each)) for each in (restored, battle))
    return None if saved == again else ("after the last event", _contrast(saved, again, "state"))


def _contrast(recorded: Any, again: Any, name: str) -> str:
    """Narrowed down to the first value that differs."""
    parts: list[tuple[str, Any, Any]] = []
    if isinstance(recorded, dict) and isinstance(again, dict):
        parts = [(f"{name}.{key}", recorded.get(key, ...), again.get(key, ...)) for key in again | recorded]
    elif isinstance(recorded, list) and isinstance(again, list):
        pairs = zip_longest(recorded, again, fillvalue=...)
        parts = [(f"{name}[{index}]", *pair) for index, pair in enumerate(pairs)]
    for part, theirs, ours in parts:
        if theirs != ours:
            return _contrast(theirs, ours, part)
    return f"{name} is {_quoted(recorded)} in the record, but {_quoted(again)} when played again."


def _quoted(value: Any) -> str:
    return "missing" if value is ... else msgspec.json.encode(value).decode()[:_LONGEST_QUOTE]


def _plain(events: Sequence[ev.Event]) -> list[Plain]:
    return msgspec.json.decode(msgspec.json.encode(events, order="deterministic"), type=list[Plain])
