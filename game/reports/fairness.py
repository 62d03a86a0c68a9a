"""Whether a battle is fair, and how sure that is."""

from collections.abc import Mapping
from math import ceil, sqrt
from typing import Any, Final, NamedTuple

from game.content.wording import side_title
from game.model.scenario import Scenario

_Z: Final = 1.959964
"""For 95% confidence."""
TOLERANCE: Final = 0.1
"""How far from an even share of the wins a team may be in a fair fight."""


class Rate(NamedTuple):
    share: float
    low: float
    high: float


class Verdict(NamedTuple):
    headline: str
    reason: str


def rate(successes: int, trials: int) -> Rate:
    """With Wilson's score interval, which stays true near none and near all."""
    share, pull = successes / trials, _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(share * (1 - share) * pull + pull**2 / 4) / (1 + pull)
    return Rate(share, max(centre - margin, 0), min(centre + margin, 1))


def teams_of(scenario: Scenario) -> dict[str, list[str]]:
    """The sides of each, under the name to call it."""
    teams: dict[int, list[str]] = {}
    for side in scenario.sides:
        teams.setdefault(side.team, []).append(side.name)
    return {" and ".join(map(side_title, sides)): sides for sides in teams.values()}


def wins_by_team(scenario: Scenario, wins: Mapping[Any, int]) -> dict[str, int]:
    return {team: sum(wins[side] for side in sides) for team, sides in teams_of(scenario).items()}


def verdict(wins: Mapping[str, int], draws: int) -> Verdict:
    """`wins` is by team, under the name to call it."""
    decided, even = sum(wins.values()), 1 / len(wins)
    if draws > decided:
        return Verdict(
            "Mostly a stalemate",
            f"{draws / (draws + decided):.0%} of battles are drawn. "
            "Give the sides ground to fight over, or more rounds.",
        )
    rates = {team: rate(count, decided) for team, count in wins.items()}
    best, worst = max(wins, key=wins.__getitem__), min(wins, key=wins.__getitem__)
    facts = f"Of the battles that someone wins, {rates[best].share:.0%} go to {best}"
    facts += f" and {rates[worst].share:.0%} to {worst}." if worst != best else "."
    if rates[best].low > even + TOLERANCE:
        return Verdict(
            f"Unfair: it favours {best}", f"{facts} Move a unit or some ground across, and try again."
        )
    if rates[worst].high < even - TOLERANCE:
        return Verdict(
            f"Unfair: it is hard on {worst}", f"{facts} Give them a unit or better ground, and try again."
        )
    if rates[best].high <= even + TOLERANCE and rates[worst].low >= even - TOLERANCE:
        return Verdict(
            "A fair fight", f"{facts} Nobody is more than {TOLERANCE * 100:.0f} points from an even share."
        )
    if rates[best].low > even:
        return Verdict(f"It leans towards {best}", f"{facts} That is an edge, and more than luck.")
    enough = max(500, 100 * ceil(4 * (decided + draws) / 100))
    close = rates[best].high - rates[best].low <= 2 * TOLERANCE
    headline = "Probably a fair fight" if close else "Too few battles to tell"
    return Verdict(headline, f"{facts} Luck could explain any gap. To be surer, play {enough} battles.")
