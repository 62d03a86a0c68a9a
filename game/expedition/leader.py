"""A computer leader. It sees only what a player would, and takes only the options on offer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from game.expedition import planning, shopping
from game.expedition.aftermath import Aftermath
from game.expedition.animals import Claim, Remount
from game.expedition.band import SLOTS, Member
from game.expedition.bodies import MANNERS
from game.expedition.camp import Camp
from game.expedition.choices import Option, Scene
from game.expedition.days import Evening, Morning
from game.expedition.expedition import Expedition
from game.expedition.foraging import Harvest
from game.expedition.journey import Journey
from game.expedition.levels import Discipline, Invest, Talent, Trick
from game.expedition.markets import Market, Tavern
from game.expedition.meetings import HOSTILE, Meeting
from game.expedition.muster import FIRST_LEVEL, Prologue
from game.expedition.skill import BEAST_LORE, HUNTING, ORIENTEERING, RIDING, WEATHER_SENSE
from game.expedition.stables import Stables
from game.model.events import Event
from game.model.statblocks import Attribute

EASY: Final = 0.6
"""Foes' points, as a share of the band's strength."""
COINS_AN_HOUR, COINS_FOR_MEAT = 12, 10

_BEST_AT: Final[dict[str, Attribute]] = {
    BEAST_LORE: "intelligence",
    HUNTING: "perception",
    ORIENTEERING: "wisdom",
    WEATHER_SENSE: "perception",
}
_FOR_A_BOW: Final = ("guide_with_knees", "saddle_turn", "spur", "at_speed", "saddle_hang", "gallop")
_FOR_A_BLADE: Final = ("spur", "guide_with_knees", "at_speed", "saddle_turn", "gallop", "saddle_hang")
_ARCHETYPES: Final = {"war": 0.3, "mount": 0.3, "guard": 0.2, "hunting": 0.1}


@dataclass
class Leader:
    band: str | None = None
    """The ready band that it takes. None leaves it to the seed."""
    provident: bool = True
    """Whether it buys supplies and uses them."""
    shuns: str | None = None
    """A discipline that it never picks while there is another."""

    def choose(self, expedition: Expedition) -> Option:
        journey, scene = expedition.journey, expedition.scene
        assert scene
        allowed = [option for option in expedition.options() if not option.refusal]
        if isinstance(scene, Morning):
            return planning.plan(expedition, allowed, self.provident)
        worth = self._worth(journey, scene)
        return max(allowed, key=worth)

    def lead(self, expedition: Expedition) -> Iterator[Event]:
        """Play to the end."""
        while expedition.scene:
            yield from expedition.apply(self.choose(expedition))

    def _worth(self, journey: Journey, scene: Scene) -> Callable[[Option], float]:
        match scene:
            case Prologue():
                bands = sorted(journey.lore.bands)
                return lambda option: option.subject == (self.band or bands[journey.seed % len(bands)])
            case Invest() | Discipline() | Trick() | Talent():
                member = journey.member(scene.who)
                assert member
                return lambda option: self._learning(journey, member, option)
            case Evening():
                return lambda option: option.verb == "camp" or 2 * planning.worth_a_night(journey, option)
            case Camp():
                return lambda option: self._camping(journey, option)
            case Meeting():
                return lambda option: _meeting(journey, scene, option)
            case Aftermath():
                return lambda option: _tidying(journey, option)
            case Harvest():
                return lambda option: _gathering(journey, scene, option)
            case Claim() | Remount():
                return lambda option: _claiming(journey, scene, option)
            case Market() | Stables() | Tavern():
                return lambda option: shopping.worth(journey, option, self.provident)
        return lambda option: option.verb == "auto" or option.cost / 1000

    def _learning(self, journey: Journey, member: Member, option: Option) -> float:
        kind, subject = member.kind, option.subject
        weapon = journey.library.weapons[kind.weapons[0] if kind.weapons else "sword"]
        match option.verb:
            case "slot":
                return subject == "mount"
            case "second":
                other = "companion" if member.first_slot == "mount" else "mount"
                tamer = other == "companion" and BEAST_LORE in kind.disciplines
                wanted = ("unskilled", "untrained") if tamer else ("unskilled",)
                return 2 * (
                    member.second_mastery in wanted and (other == "mount" or member.level > FIRST_LEVEL + 1)
                )
            case "discipline" if subject == self.shuns:
                return -99
            case "discipline" if subject == RIDING:
                return 30 * member.has_slot("mount")
            case "discipline":
                known = sum(subject in other.kind.disciplines for other in journey.band)
                return kind.die(_BEST_AT[subject]) + 10 * (not known)
            case "trick":
                order = _FOR_A_BOW if weapon.range else _FOR_A_BLADE
                return -order.index(subject) if subject in order else -len(order)
            case "talent":
                arm = "wisdom" if "spells" in kind.abilities else weapon.attribute
                return 2 * (subject == arm) + (subject == "agility")
        return 1

    def _camping(self, journey: Journey, option: Option) -> float:
        if option.verb == "sleep":
            member = journey.member(option.who or 0)
            if member and not member.exhaustion and planning.roof_tomorrow(journey):
                return 2.5 - member.kind.points / 100
            return member.deadly_exhaustion - member.exhaustion - 100 if member else -100
        return {"eat": 3, "use": 2, "convert": 1}[option.verb] if self.provident else -200


def _chance(option: Option) -> float:
    return option.odds[0].chance


def _meeting(journey: Journey, meeting: Meeting, option: Option) -> float:
    foes = meeting.foes
    peril = foes.points(journey) / planning.strength(journey) + 0.25 * (planning.weariness(journey) > 0.5)
    fight = 1.0 if foes.home else 3 * (EASY - peril) + 0.3
    if foes.take_flight(journey):
        fight = 0.3 if foes.sort == "game" else -1
    hostile = foes.sort in HOSTILE
    match option.verb:
        case "attack":
            return fight
        case "stalk":
            return fight + (_chance(option) - 0.5)
        case "read":
            return 9 if _chance(option) > 0.4 else -9
        case "scout":
            scout = journey.member(option.who or 0)
            assert scout
            return 8 if scout.exhaustion + 2 < scout.deadly_exhaustion else -9
        case "stampede":
            return 7 if _chance(option) > 0.25 else -9
        case "recruit":
            kind, member = foes.stat_blocks(journey)[0], journey.member(option.who or 0)
            assert member
            gains = (shopping.gain_from(member, slot, kind) for slot in SLOTS)
            gain = max(*gains, shopping.gain_from_training(journey, kind))
            return (
                _chance(option) * (1.2 + gain / 5) + (1 - _chance(option)) * min(fight, 0) if gain > 0 else -9
            )
        case "escape":
            return (1 - _chance(option)) * (fight - 0.6)
        case "pay":
            return -option.cost / 90
    return 0 if not hostile else -0.5


def _tidying(journey: Journey, option: Option) -> float:
    match option.verb:
        case "bind":
            return 99
        case "tend":
            return 98 if planning.needs_tending(journey, option) else -1
        case "catch":
            return 97
        case "clean":
            manner = MANNERS[option.subject.rpartition(":")[2]]
            meat = COINS_FOR_MEAT if journey.stores.steps("rations") < 3 else 0
            prices = zip(manner.yields.values(), (meat, 7, 33), strict=True)
            coins = sum(count * (sides + 1) / 2 * price for (count, sides), price in prices)
            return min(96, _chance(option) * coins - COINS_AN_HOUR)
    return 0


def _gathering(journey: Journey, harvest: Harvest, option: Option) -> float:
    grade, count = map(int, option.subject.split(":"))
    enough = harvest.sought != "meals" or count >= len(journey.band)
    return grade * count + 2 * grade * enough - grade / 9


def _claiming(journey: Journey, scene: Claim | Remount, option: Option) -> float:
    if option.verb != "take":
        return 0.05 * (option.verb == "string")
    number, slot, archetype = option.subject.split(":")
    animal = (
        scene.animal
        if isinstance(scene, Claim)
        else next(one for one in journey.string if one.id == int(number))
    )
    member = journey.member(option.who or 0)
    assert member
    gain = shopping.gain_from(member, "mount" if slot == "mount" else "companion", animal.kind)
    return gain + _ARCHETYPES[archetype] + member.kind.points / 100 if gain > 0 else -1
