"""Tiny battles drawn in ASCII, with loaded dice, so that a test reads like the rule that it proves."""

from collections import deque
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.findings import Findings
from game.content.library import overlaid, shipped_library
from game.dice.narrative import Pool, Symbols
from game.grid.squares import E, W, shifted
from game.model.commands import Decline
from game.model.components import FIELD, ActionPoints, Clock, Health, Place, Sheet, Speed, Turn
from game.model.scenario import Placement, Scenario, Side
from game.model.statblocks import Beast
from game.rules.battle import Battle
from game.rules.creatures import body_of
from game.rules.orders import EndTurn
from game.rules.turns import end_turn

TERRAIN = {
    ".": "grass",
    "=": "road",
    ",": "rough",
    ";": "mud",
    "-": "ford",
    "^": "forest",
    "|": "fence",
    "~": "water",
    "#": "wall",
}
KINDS = {
    "l": "lancer",
    "h": "horse_archer",
    "o": "outrider",
    "s": "spearman",
    "b": "billman",
    "m": "man_at_arms",
    "a": "archer",
    "w": "warhorse",
    "c": "courser",
    "p": "steppe_pony",
}
BEASTLY = {
    "e": "mahout",
    "z": "lizard_rider",
    "r": "bird_rider",
    "k": "drake_rider",
    "u": "aurochs",
    "d": "war_dog",
    "g": "guard_dog",
    "n": "hunting_dog",
    "v": "wolf",
}
SIDES = (Side(name="blue", team=0, livery=0), Side(name="red", team=1, livery=1))


@cache
def library():
    """The shipped stat blocks, with those of roster.toml in place of their namesakes."""
    shipped, findings = shipped_library(), Findings()
    roster = Path(__file__).with_name("roster.toml")
    fixed = overlaid(replace(shipped, kinds={}, weapons={}), roster.read_bytes(), findings.at(roster.name))
    findings.refuse_errors()
    return replace(shipped, kinds=shipped.kinds | fixed.kinds, weapons=shipped.weapons | fixed.weapons)


def unit(name, side, at, facing=None, mount="", **changes):
    """`mount=None` puts a rider on foot; `changes` alter the kind."""
    kinds = library().kinds
    kind = replace(kinds[name], **changes)
    mount = kind.mount if mount == "" else mount
    mount = kinds[mount] if isinstance(mount, str) else mount
    return Placement(kind=kind, side=side, at=at, facing=facing, mount=mount)


def beast(name, **changes):
    """A kind with changes, among which may be those to the plain numbers of a beast."""
    kind = library().kinds[name]
    numbers = {field: changes.pop(field) for field in Beast.__struct_fields__ if field in changes}
    return replace(kind, **changes, beast=kind.beast and replace(kind.beast, **numbers))


def scenario(picture, sides=SIDES, extra=(), vary=None, **settings):
    """Capitals are blue and face east; small letters are red and face west.

    `vary` maps a letter to the arguments of `unit` that differ for it.
    """
    rows = [row.replace(" ", "") for row in picture.strip().splitlines()]
    units = []
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter not in TERRAIN:
                side, facing = ("blue", E) if letter.isupper() else ("red", W)
                usual = {
                    "name": (KINDS | BEASTLY).get(letter.lower()),
                    "side": side,
                    "at": (x, y),
                    "facing": facing,
                }
                units.append(unit(**usual | (vary or {}).get(letter, {})))
    terrain = tuple(tuple(TERRAIN.get(letter, "grass") for letter in row) for row in rows)
    return Scenario(
        title="Test",
        terrain=terrain,
        sides=sides,
        units=(*units, *extra),
        library=library(),
        **settings,
    )


class Board:
    """A battle whose units go by their letters: `board["L"]` is the lancer, `board.mount("L")` the horse."""

    def __init__(self, picture, seed=1, **settings):
        self.battle = Battle.begin(scenario(picture, **settings), seed)
        self.state = self.battle.state
        leaders = [who for who in self.state.everyone if who not in self._mounts()]
        letters = [letter for letter in picture if letter.isalpha()]
        self._ids = dict(zip(letters[::-1], leaders[: len(letters)][::-1], strict=True))
        self._horses = {letter: body_of(self.state, who) for letter, who in self._ids.items()}
        self._faces = deque()
        honest = self.state.die
        self.state.die = lambda sides: self._next_face(honest(sides), sides)

    def _mounts(self):
        return {body_of(self.state, who) for who in self.state.everyone if body_of(self.state, who) != who}

    def _next_face(self, honest, sides):
        face = self._faces.popleft() if self._faces else honest
        assert face <= sides, f"a d{sides} cannot roll {face}"
        return face

    def __getitem__(self, letter):
        return self._ids[letter]

    def mount(self, letter):
        """The mount that it began on."""
        return self._horses[letter]

    def get(self, who, component):
        return self.state.find(self._ids.get(who, who), component)

    def ap(self, who):
        return self.get(who, ActionPoints).left

    def at(self, who):
        """None for a creature that is not on the field."""
        place = self.get(who, Place)
        return place and place.at

    def health(self, who):
        return self.get(who, Health).now

    def speed(self, who):
        return self.get(body_of(self.state, self._ids.get(who, who)), Speed).multiplier

    def put(self, who, *components):
        for component in components:
            self.state.put(self._ids.get(who, who), component)

    def dice(self, *faces):
        """The next faces to come up."""
        self._faces.extend(faces)

    def symbols(self, *faces):
        """The next checks come up with these symbols, such as "SSA", whatever their pools."""
        loaded, honest = deque(faces), self.state.die

        def fate(chance):
            if isinstance(chance, Pool) and loaded:
                return Symbols.on((loaded.popleft(),))
            return chance.throw(honest)

        self.state.fate = fate

    def preview(self, order):
        self.give_turn(order.who)
        return self.battle.preview(order)

    def give_turn(self, who):
        """Jump to a unit's place in this round's order."""
        who, clock = self._ids.get(who, who), self.state.get(FIELD, Clock)
        if clock.acting != who:
            if clock.acting:
                end_turn(self.state, clock.acting)
            phase, side = self.state.get(who, Turn).phase, self.state.get(who, Sheet).side
            self.state.put(FIELD, replace(clock, phase=phase, side=side, acting=None))

    def why_not(self, order):
        with self.state.supposing():
            self.give_turn(order.who)
            return self.battle.check(order)

    def order(self, order, *answers, dice=()):
        """Give an order out of turn, and answer its reactions: as told, and then by declining."""
        self.dice(*dice)
        self.give_turn(order.who)
        events = self.battle.apply(order)
        answers = deque(answers)
        while (decision := self.battle.decision) and decision.answers:
            told = answers and answers[0] in decision.answers
            passive = Decline() if Decline() in decision.answers else decision.answers[0]
            events += self.battle.apply(answers.popleft() if told else passive)
        assert not answers, f"never asked: {answers}"
        assert not self._faces, f"never rolled: {self._faces}"
        return events

    def next_round(self):
        """Everyone who has yet to act passes."""
        events, this_round = [], self.state.round
        while self.state.round == this_round and (decision := self.battle.decision):
            events += self.battle.apply(
                EndTurn(decision.units[0]) if decision.units else decision.answers[-1]
            )
        return events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def one(kind, events):
    (event,) = only(kind, events)
    return event


def line(start, direction, steps):
    """The path of a straight move."""
    return tuple(shifted(start, direction, step) for step in range(1, steps + 1))
