"""The one way to change an expedition. The window, the computer leader and the tests all use it."""

from dataclasses import replace
from typing import Final, Self

from msgspec import Raw

from game.content.battles import LoadedBattle, load_text
from game.content.names import printable
from game.content.painting import paint
from game.expedition import events, fights
from game.expedition.aftermath import settle
from game.expedition.choices import Decision, Option, Scene, Step
from game.expedition.days import Dawn, Morning
from game.expedition.journey import Journey
from game.expedition.lore import shipped_lore
from game.expedition.meetings import Fight
from game.expedition.muster import Prologue
from game.expedition.region import Region
from game.expedition.stores import Stores
from game.expedition.travel import ways_to
from game.grid.squares import Square
from game.model.events import Event
from game.model.statblocks import Library
from game.rules.battle import Battle, IllegalCommandError
from game.storage.saves import freeze, thaw

LONGEST_NAME: Final = 20
NO_BATTLE: Final = Raw(b"null")

_DEFEATS: Final = {
    "battle": (
        "The band is broken",
        "None of them leaves the field. In the villages they will wait a while yet.",
    ),
    "exhaustion": ("The wilderness wins", "A cold fire, some tack, and tracks that go nowhere."),
    "time": ("Too late", "The days have run out, and {goal} still stands."),
}


class Expedition:
    def __init__(self, journey: Journey) -> None:
        self.journey = journey
        """All of its state. Read it freely, and change it only through this class."""
        self._options: list[Option] = []
        self._advance()

    @classmethod
    def begin(cls, region: Region, library: Library, seed: int) -> Self:
        journey = Journey(region=region, library=library, lore=shipped_lore(), seed=seed, at=region.start)
        journey.stores, journey.trail = Stores(coins=region.purse), [region.start]
        journey.push(Prologue())
        return cls(journey)

    @property
    def scene(self) -> Scene | None:
        """None when it is over."""
        return None if self.journey.outcome else self.journey.agenda[0]

    @property
    def decision(self) -> Decision | None:
        return scene.decision(self.journey) if (scene := self.scene) else None

    @property
    def epilogue(self) -> Decision | None:
        """How it ended, once it has."""
        journey = self.journey
        if (outcome := journey.outcome) is None:
            return None
        title, text = ("Victory", journey.region.ending) if outcome.won else _DEFEATS[outcome.by]
        facts = [f"Days: {outcome.days}", f"Battles: {journey.battles}"]
        facts += [f"{member.name}, level {member.level}" for member in journey.band]
        facts += [f"{member.name}, level {member.level}, who did not come home" for member in journey.fallen]
        figures = tuple(member.figure for member in journey.band)
        return Decision(
            "epilogue", title, text.replace("{goal}", journey.region.goal.name), tuple(facts), figures
        )

    def options(self) -> list[Option]:
        """Every option, in the order to show them. Those with a `refusal` cannot be taken."""
        return self._options

    def ways_to(self, square: Square) -> list[Option]:
        """More options, for any square of the map. There are none but in the morning."""
        if not isinstance(self.scene, Morning):
            return []
        place = next((place for place in self.journey.known_places if place.at == square), None)
        return list(ways_to(self.journey, square, place.name if place else "There", "Ride for"))

    def apply(self, choice: Option | str) -> list[Event]:
        """Take an option, or the option with that key, and run on to the next decision."""
        key = choice if isinstance(choice, str) else choice.key
        further = (
            self.ways_to(choice.path[-1]) if isinstance(choice, Option) and choice.verb == "ride" else []
        )
        option = next((each for each in (*self._options, *further) if each.key == key), None)
        if option is None or option.refusal:
            raise IllegalCommandError(option.refusal if option else "That is not one of the choices now.")
        journey = self.journey
        journey.emit(events.Chosen(key))
        if option.verb == "auto":
            return self.conclude(fights.fight_out(self.battle()))
        journey.stores.coins -= option.cost
        if not option.stays:
            journey.agenda.pop(0)
        option.act()
        return self._advance()

    def rename(self, who: int, name: str) -> None:
        journey, name = self.journey, " ".join(printable(name).split())[:LONGEST_NAME]
        creature = next(creature for creature in journey.creatures if creature.id == who)
        others = {other.name.casefold() for other in journey.creatures if other is not creature}
        if not name or name.casefold() in others:
            raise IllegalCommandError("Everyone in the band needs a name of their own.")
        if isinstance(self.scene, Fight):
            raise IllegalCommandError("There is a battle to fight first.")
        creature.name = name
        self._advance()

    @property
    def _engagement(self) -> fights.Engagement:
        if not isinstance(scene := self.scene, Fight):
            raise IllegalCommandError("There is no battle to fight now.")
        return scene.engagement

    @property
    def in_battle(self) -> bool:
        """Whether one has been begun and kept."""
        return bytes(self.journey.battle) != bytes(NO_BATTLE)

    def battle(self) -> Battle:
        """The battle of a `fight` decision: at its start, or as it was last kept."""
        if self.in_battle:
            return thaw(self.journey.battle, self.journey.region.title)
        return Battle.begin(fights.scenario_of(self.journey, self._engagement), self._engagement.seed)

    def battlefield(self) -> LoadedBattle:
        """The map to draw that battle on."""
        return load_text(paint(fights.draft_of(self.journey, self._engagement)), "field")

    def keep(self, battle: Battle) -> None:
        """Note how the battle stands, so that it is saved with the expedition."""
        self.journey.battle = freeze(battle)

    def conclude(self, battle: Battle) -> list[Event]:
        """Take back the battle. If it is not over, the band retreats. The events begin with the battle's."""
        journey, engagement = self.journey, self._engagement
        if not battle.verdict and (reason := fights.cannot_retreat(battle)):
            raise IllegalCommandError(reason)
        journey.agenda.pop(0)
        journey.battle = NO_BATTLE
        journey.events += battle.log
        if not battle.verdict:
            journey.emit(events.Retreat(battle.state.round))
        settle(journey, engagement, battle)
        return self._advance()

    def _advance(self) -> list[Event]:
        journey, was_over = self.journey, not self._options
        self._options = []
        while not journey.outcome:
            if not journey.agenda:
                journey.push(Dawn())
            if isinstance(moment := journey.agenda[0], Step):
                journey.agenda.pop(0)
                moment.resolve(journey)
                continue
            offered = [self._priced(option) for option in moment.options(journey)]
            if not all(option.refusal for option in offered):
                self._options = offered
                break
            journey.agenda.pop(0)
        if journey.outcome and not was_over:
            journey.emit(journey.outcome)
        happened, journey.events = journey.events, []
        return happened

    def _priced(self, option: Option) -> Option:
        coins = self.journey.stores.coins
        if option.refusal or option.cost <= coins:
            return option
        return replace(option, refusal=f"It costs {option.cost} coins, and the band has {coins}.")
