"""Battlefields and warbands from a seed, for tuning, ranking and balancing the computer players."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from game.ai.player import Player
from game.content.battlefields import CHARACTERS, generate
from game.content.battles import load_text
from game.content.library import shipped_library
from game.content.painting import paint
from game.content.warbands import Warband, deploy
from game.model.scenario import Scenario
from game.model.statblocks import Kind
from game.reports.fairness import rate
from game.rules.battle import Battle
from game.sim.match import play_out

ROSTER: Final = ("lancer", "horse_archer", "outrider", "spearman", "billman", "man_at_arms", "archer")
SIDES: Final = ("blue", "red")
TRAINING_FIELDS: Final = range(30)
"""The tuner sees only these."""
PROVING_FIELDS: Final = range(1000, 1030)


@lru_cache(maxsize=128)
def field(
    seed: int, character: str = "", size: tuple[int, int] = (26, 16), hold: int | None = None
) -> Scenario:
    """With nobody on it. Left to the seed, every third field has ground to hold."""
    character = character or list(CHARACTERS)[seed % len(CHARACTERS)]
    draft = generate("meadow", seed, character, size, 3 * (seed % 3 == 0) if hold is None else hold)
    return load_text(paint(draft), "arena").bare


def kinds(names: Sequence[str]) -> list[Kind]:
    return [shipped_library().kinds[name] for name in names]


def meeting(ground: Scenario, blue: Warband, red: Warband) -> Scenario:
    return deploy(ground, dict(zip(SIDES, (blue, red), strict=True)))


def mirror_match(fields: range, seed: int, size: int = 6) -> Scenario:
    """The same mixed warband on both sides of one of the fields."""
    whims = Random(seed)
    warband = kinds(sorted(whims.choices(ROSTER, (3, 2, 2, 2, 1, 1, 2), k=size), key=ROSTER.index))
    return meeting(field(whims.choice(fields)), warband, warband)


def uneven_match(fields: range, seed: int) -> Scenario:
    """Two warbands of one or two kinds each, at about equal points."""
    whims, warbands = Random(seed), []
    for _ in SIDES:
        choice, warband = kinds(whims.choices(ROSTER, k=2)), list[Kind]()
        while sum(kind.points for kind in warband) < 64:
            warband.append(choice[len(warband) % 2])
        warbands.append(warband)
    return meeting(field(whims.choice(fields)), *warbands)


def duel(scenario: Scenario, players: Mapping[str, Player], seed: int) -> Battle:
    return play_out(Battle.begin(scenario, seed), players)


class Record(NamedTuple):
    wins: int = 0
    draws: int = 0
    battles: int = 0
    rounds: int = 0

    def after(self, battle: Battle, side: str) -> "Record":
        assert battle.verdict
        winners = battle.verdict.winners
        return Record(
            self.wins + (side in winners),
            self.draws + (not winners),
            self.battles + 1,
            self.rounds + battle.state.round,
        )

    @property
    def share(self) -> float:
        """A draw is not a win."""
        return self.wins / self.battles

    def __str__(self) -> str:
        _, low, high = rate(self.wins, self.battles)
        return f"{self.share:.0%} ({low:.0%}–{high:.0%})"


def contest(
    rivals: Callable[[int], tuple[Player, Player]], match: Callable[[int], Scenario], seeds: range
) -> Record:
    """The first player's record. The two swap sides after each battle, and fields after each pair."""
    record = Record()
    for seed in seeds:
        sides = SIDES[:: -1 if seed % 2 else 1]
        players = dict(zip(sides, rivals(seed), strict=True))
        record = record.after(duel(match(seed // 2), players, seed), sides[0])
    return record


def table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """In Markdown, for the docs."""
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
