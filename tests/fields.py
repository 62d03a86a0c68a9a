"""Varied battles from a seed, for the property tests. CARACOLE_BATTLES sets how many each of them plays."""

import os
from random import Random
from typing import get_args

from msgspec.structs import replace

from game.ai.random_player import RandomPlayer
from game.dice.ladder import LADDER
from game.model.scenario import Message, Objective, Scenario, Side, Weather
from game.model.statblocks import MASTERIES
from game.rules.battle import Battle
from tests.boards import KINDS, library, unit

HORSES = ("warhorse", "courser", "steppe_pony")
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


def _unit(random, side, at):
    name = random.choice(list(KINDS.values()))
    odd = _oddity(random) if name not in HORSES and random.random() < 0.5 else {}
    placed = unit(name, side, at, random.choice((None, *range(8))), **odd)
    return replace(placed, arrives=random.choice((1, 1, 1, 1, 1, 2, 4)), wounds=random.choice((0, 0, 5)))


def _objective(random, squares):
    goal = random.choice(("rout", "rout", "rout", "hold", "escape", "slay", "survive"))
    zone = tuple(random.sample(squares, 3))
    return Objective(goal=goal, zone=zone, rounds=random.randint(3, 9), count=2, target="Quarry")


def field(seed):
    random = Random(seed)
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
        _unit(random, name, room.pop()) for name in names for _ in range(random.randint(2, 8 // len(names)))
    ]
    units[-1] = replace(units[-1], name="Quarry")
    return Scenario(
        title=f"Field {seed}",
        terrain=terrain,
        sides=sides,
        units=tuple(units),
        library=library(),
        round_limit=random.randint(6, 14),
        weather=random.choice(get_args(Weather)),
        messages=(Message(text="Hark", round=2), Message(text="Here", zone=tuple(room[:4]))),
    )


def decisions(seed):
    """Play at random. Yields the battle at each decision, with the command that is about to be given."""
    battle, player = Battle.begin(field(seed), seed), RandomPlayer(seed)
    while decision := battle.decision:
        command = player.choose(battle, decision)
        yield battle, command
        battle.apply(command)


def played(seed):
    battle, player = Battle.begin(field(seed), seed), RandomPlayer(seed)
    while decision := battle.decision:
        battle.apply(player.choose(battle, decision))
    return battle
