"""Battles at some point of their course, and ways to spoil their saves."""

from functools import cache

import msgspec
from msgspec.structs import replace

from game.ai.players import seat_players
from game.content.battles import load_battle
from game.rules.battle import Battle
from game.storage.saves import SAVE, Game

loaded_battle = cache(load_battle)


def play(battle, orders=10**6, until=lambda battle: False):
    seated = seat_players({side.name: "squire" for side in battle.scenario.sides}, battle.state.seed)
    for _ in range(orders):
        if (decision := battle.decision) is None or until(battle):
            break
        battle.apply(seated[decision.side].choose(battle, decision))
    return battle


def game(name="the_joust", orders=12, seed=1, until=lambda battle: False):
    loaded = loaded_battle(name)
    return Game(loaded, play(Battle.begin(loaded.scenario, seed), orders, until), loaded.scenario.players)


def rewrite(path, change):
    """Alter the snapshot's plain data, and leave the file well formed."""
    save, pack = SAVE.read_whole(path)
    data = msgspec.json.decode(save.battle)
    change(data)
    SAVE.write(path, replace(save, battle=msgspec.Raw(msgspec.json.encode(data))), pack)


def places(data):
    """Every container in plain data, with each of its keys."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def spoil(data, dice):
    start = data["log"][0]
    part = dice.choice([data["entities"], data["entities"], data["agenda"] or data, data["log"][1:], start])
    holder, key = dice.choice(list(places(part)))
    if dice.random() < 0.25:
        del holder[key]
    elif isinstance(holder[key], str):
        holder[key] = dice.choice(["", "nonsense", "red", "water", "a\0b"])
    else:
        holder[key] = dice.choice([None, -1, 0, 1, 2, 3, 5, 9, 99, 10**12, []])
