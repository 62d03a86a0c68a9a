"""Varied battles from a seed, for the property tests. CARACOLE_BATTLES sets how many each of them plays."""

import os
from random import Random
from typing import get_args

from msgspec.structs import replace

from game.ai.random_player import RandomPlayer
from game.dice.ladder import LADDER
from game.model.scenario import Message, Objective, Obstacle, Scenario, Side, Weather
from game.model.statblocks import MASTERIES
from game.rules.battle import Battle
from game.rules.beasts.climbing import Climb
from game.rules.beasts.driving import Drive
from game.rules.beasts.flying import Fly
from game.rules.beasts.momentum import Accelerate
from game.rules.beasts.pushing import Push
from game.rules.orders import offers_of
from game.rules.travel import Movement
from tests.boards import KINDS, library, unit

HORSES = ("warhorse", "courser", "steppe_pony")
MOUNTS = ("war_elephant", "ridge_lizard", "runner_bird", "drake", "aurochs")
RIDERS = ("mahout", "lizard_rider", "bird_rider", "drake_rider")
ANIMALS = ("war_dog", "guard_dog", "hunting_dog", "wolf", "bear", "boar", "deer")
ARMS = ("lance", "sword", "sabre", "knife", "spear", "bill_hook", "mace", "horse_bow", "longbow")


def seeds(quick):
    return range(int(os.environ.get("CARACOLE_BATTLES", quick)))


def _terrain(random, width, height):
    clutter = random.choice((0, 0.08, 0.2, 0.4))
    names = list(library().terrain)
    rows = [
        [random.choice(names) if random.random() < clutter else "grass" for _ in range(width)]
        for _ in range(height)
    ]
    if random.random() < 0.3:
        x = random.randrange(width)
        for row in rows:
            row[x] = "fence"
    return tuple(map(tuple, rows))


def _oddity(random):
    mastery = random.randrange(len(MASTERIES))
    tricks = random.sample(list(library().tricks), mastery)
    if "gallop" in tricks and "spur" not in tricks:
        tricks[tricks.index("gallop")] = "spur"
    horse = replace(
        library().kinds[random.choice(HORSES)],
        training=random.choice(("war", "mount", "none")),
        health=random.randint(2, 16),
        pace=random.randint(1, 4),
    )
    return {
        "mastery": MASTERIES[mastery],
        "disciplines": ("riding",),
        "tricks": tuple(tricks),
        "weapons": tuple(random.sample(ARMS, random.randint(0, 2))),
        "physique": random.choice(LADDER),
        "mount": random.choice((None, horse, horse)),
    }


def _animal(random, name):
    kind = library().kinds[name]
    if random.random() < 0.5:
        archetype = random.choice(("war", "guard", "hunting", "mount"))
        kind = replace(kind, training=archetype, steps=random.randint(0, 5))
    if kind.beast and random.random() < 0.4:
        kind = replace(kind, trained_mount=random.choice((0, 3)), tack=random.random() < 0.5, pace=2)
    return kind


def _beastly_unit(random, side, at):
    if random.random() < 0.3:
        animal = _animal(random, random.choice(ANIMALS + MOUNTS))
        return replace(unit("wolf", side, at), kind=animal, owner=random.choice(("", "Quarry")))
    name, mount = random.choice(RIDERS), _animal(random, random.choice(MOUNTS))
    odd = _oddity(random) if random.random() < 0.4 else {}
    return replace(unit(name, side, at, random.randrange(8), **odd | {"mount": mount}), mount_wounds=4)


def _unit(random, side, at, mixed):
    if mixed and random.random() < 0.6:
        return _beastly_unit(random, side, at)
    name = random.choice(list(KINDS.values()))
    odd = _oddity(random) if name not in HORSES and random.random() < 0.5 else {}
    placed = unit(name, side, at, random.choice((None, *range(8))), **odd)
    return replace(placed, arrives=random.choice((1, 1, 1, 1, 1, 2, 4)), wounds=random.choice((0, 0, 5)))


def _objective(random, squares):
    goal = random.choice(("rout", "rout", "rout", "hold", "escape", "slay", "survive"))
    zone = tuple(random.sample(squares, 3))
    return Objective(goal=goal, zone=zone, rounds=random.randint(3, 9), count=2, target="Quarry")


def field(seed):
    """Odd seeds mix beasts, companions and solid objects in with the horse and foot."""
    random, mixed = Random(seed), seed % 2
    width, height = random.choice(((7, 6), (9, 8), (12, 7), (30, 4)))
    terrain = _terrain(random, width, height)
    squares = [(x, y) for y in range(height) for x in range(width)]
    room = [(x, y) for x, y in squares if terrain[y][x] not in ("water", "wall", "fence")]
    random.shuffle(room)
    names = ("blue", "red", "green", "gold")[: random.choice((2, 2, 3, 4))]
    sides = tuple(
        Side(
            name=name,
            team=random.choice((index, index % 2)),
            livery=index,
            objective=_objective(random, room),
        )
        for index, name in enumerate(names)
    )
    units = [
        _unit(random, name, room.pop(), mixed)
        for name in names
        for _ in range(random.randint(2, 8 // len(names)))
    ]
    units[-1] = replace(units[-1], name="Quarry")
    return Scenario(
        title=f"Field {seed}",
        terrain=terrain,
        sides=sides,
        units=tuple(units),
        solids=tuple(Obstacle(solid, room.pop()) for solid in library().solids.values() if mixed and room),
        library=library(),
        round_limit=random.randint(6, 14),
        weather=random.choice(get_args(Weather)),
        messages=(Message(text="Hark", round=2), Message(text="Here", zone=tuple(room[:4]))),
    )


class Daredevil(RandomPlayer):
    """Left to chance, a beast would seldom get up speed and use it in one turn."""

    def choose(self, battle, decision):
        self.random = Random(f"{self.seed} {len(battle.log)}")
        for who in decision.units if self.random.random() < 0.7 else ():
            for kind in (Climb, Push, *self.random.sample((Accelerate, Drive, Fly), 3)):
                if offers := offers_of(battle.state, who, kind):
                    order = self.random.choice(offers)
                    return self._with_a_deed(battle.state, order) if isinstance(order, Movement) else order
        return super().choose(battle, decision)


def decisions(seed):
    """Play at random. Yields the battle at each decision, with the command that is about to be given."""
    battle, player = Battle.begin(field(seed), seed), Daredevil(seed)
    while decision := battle.decision:
        command = player.choose(battle, decision)
        yield battle, command
        battle.apply(command)


def played(seed):
    battle, player = Battle.begin(field(seed), seed), Daredevil(seed)
    while decision := battle.decision:
        battle.apply(player.choose(battle, decision))
    return battle
