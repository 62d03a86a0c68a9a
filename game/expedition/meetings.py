"""Meeting what is out there: reading it, avoiding it, winning it over, or fighting it."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from msgspec.structs import replace

from game.dice.ladder import DOMINANCE, Modifier
from game.expedition import weather
from game.expedition.aftermath import take_spoils
from game.expedition.animals import Claim, keepers, new_animal, nobody_can_keep
from game.expedition.band import Member
from game.expedition.choices import Decision, Option, Scene, leave
from game.expedition.fights import STARTS, Engagement, Foes, Start, handicaps, roll_call
from game.expedition.hardship import exhaust, would_kill
from game.expedition.journey import Journey
from game.expedition.levels import earn
from game.expedition.skill import (
    BEAST_LORE,
    HUNTING,
    ORIENTEERING,
    RIDING,
    Attempt,
    attempt,
    best,
    unfriendly,
)

READ_DC, SLIP_DC, OUTRIDE_DC, STALK_DC = 7, 8, 7, 14
HOSTILE: Final = ("raiders", "predators")
TOLL: Final = 2
"""Coins for each of the raiders' points."""
AVOIDED: Final = 2
"""The experience for getting clear with no fight."""

BACK_WAY_DC, STAMPEDE_DC = 9, 10
ONE_ON_WATCH_IN: Final = 4
"""Of those who hold a place. They watch the road to it."""

_UNDERSTOOD: Final = Modifier("Read aright", shift=DOMINANCE)
_MISREAD: Final = Modifier("Misread", -1)
_HIDDEN_APPROACH: Final = Modifier("An orienteer’s hidden approach", 2)
_HUNTER: Final = Modifier("Hunting and Foraging", shift=DOMINANCE)


def engage(journey: Journey, foes: Foes, start: Start = "even", night: bool = False) -> None:
    journey.push(Fight(Engagement(foes, journey.die(2**31), start, night or journey.dark)))


class Meeting(Scene, frozen=True):
    foes: Foes
    text: str
    read: bool | None = None
    """Whether they were read aright, once someone has tried."""
    scouted: bool = False
    """Someone has looked for a back way."""
    crept_in: bool = False
    """Someone has tried to stampede their mounts."""

    def decision(self, journey: Journey) -> Decision:
        foes = self.foes
        facts = [f"{roll_call(foes.kinds)} ({foes.points(journey)} points)"]
        if foes.afoot:
            facts.append("Their mounts are gone.")
        if self.read:
            facts.append("They mean to attack." if self._hostile else "They want only to be left alone.")
        return self.ask(foes.title, self.text, facts, foes.figures(journey))

    @property
    def _hostile(self) -> bool:
        return self.foes.sort in HOSTILE

    @property
    def _insight(self) -> Modifier | None:
        return {True: _UNDERSTOOD, False: _MISREAD, None: None}[self.read]

    def options(self, journey: Journey) -> Iterator[Option]:
        foes = self.foes
        if foes.sort != "raiders":
            yield from self._reading(journey)
            if foes.home != journey.region.goal.at:  # Only a battle takes the goal.
                yield self._recruiting(journey)
        if foes.home and not self.scouted and len(foes.kinds) >= ONE_ON_WATCH_IN:
            yield self._scouting(journey)
        if foes.home and not self.crept_in and any(kind.mount for kind in foes.stat_blocks(journey)):
            yield self._stampeding(journey)
        yield self._stalking(journey)
        label = "Give chase" if foes.take_flight(journey) else "Attack"
        yield Option("attack", label, partial(engage, journey, foes), "On even terms.", icon="attack")
        if foes.home or not self._hostile:
            yield leave("Draw off" if foes.home else "Let them be")
        elif foes.sort == "predators":
            trial = best(journey.band, lambda one: self._lore(one, "slip_away", SLIP_DC))
            yield self._escape(journey, "Slip away", trial)
        else:
            yield self._outriding(journey)
            act = partial(journey.tell, "The raiders count the coins twice, and wave you on.")
            yield Option("pay", "Pay their toll", act, icon="coin", cost=TOLL * foes.points(journey))

    def _lore(self, member: Member, purpose: str, dc: int) -> Attempt:
        return attempt(member, purpose, "intelligence", BEAST_LORE, dc, self._insight)

    def _reading(self, journey: Journey) -> Iterator[Option]:
        def read() -> None:
            passed = trial.passes(journey)
            outcome = "knows their minds" if passed else "can make nothing of them, and they grow restless"
            journey.tell(f"{trial.member.name} {outcome}.", "good" if passed else "bad")
            journey.push(replace(self, read=passed))

        if self.read is None:
            trial = best(journey.band, lambda member: self._lore(member, "read_beast", READ_DC))
            text = "A pass gives Dominance to slip away or win one over. A failure gives −1."
            yield Option("read", "Read them", read, text, icon="hint", odds=(trial.odds("Read them"),))

    def _recruiting(self, journey: Journey) -> Option:
        def recruit() -> None:
            if trial.passes(journey):
                journey.tell(f"{trial.member.name} holds out a hand, and the {title} comes to it.", "good")
                if self.foes.home:
                    take_spoils(journey, self.foes)
                else:
                    earn(journey, kind.rank)
                journey.push(Claim(new_animal(journey, kind, taming=kind.rank), trial.member.id))
            elif self._hostile or kind.hostile:
                journey.tell(f"The {title} will have none of it.", "bad")
                engage(journey, self.foes)
            else:
                journey.tell(f"The {title} shies, and is away with the rest.")

        kind = self.foes.stat_blocks(journey)[0]
        title, able = kind.title.lower(), keepers(journey, kind)
        willing = [member for member in able if not unfriendly(member)]
        trial = best(willing or journey.band, lambda member: self._lore(member, "recruit", 2 * kind.rank))
        risk = "A failure means a fight." if self._hostile or kind.hostile else "A failure scares them off."
        return Option(
            "recruit",
            f"Win over {'one' if len(self.foes.kinds) > 1 else 'the ' + title}",
            recruit,
            f"The {title} is of rank D{kind.rank}, and would take {kind.rank} days to tame. {risk}",
            kind.name,
            trial.member.id if willing else None,
            icon="mount",
            odds=(trial.odds("Win it over"),) if willing else (),
            refusal=None if willing else nobody_can_keep(journey, kind) or unfriendly(able[0]),
        )

    def _scouting(self, journey: Journey) -> Option:
        def scout() -> None:
            if trial.passes(journey):
                journey.tell(f"{trial.member.name} finds a back way, round those on watch.", "good")
                journey.push(replace(self, foes=replace(self.foes, kinds=within), scouted=True))
            else:
                journey.tell(f"{trial.member.name} climbs for hours, and finds no way in.", "bad")
                journey.push(replace(self, scouted=True))
                exhaust(journey, trial.member, "scouting")

        kinds = self.foes.kinds
        on_watch = kinds[ONE_ON_WATCH_IN - 1 :: ONE_ON_WATCH_IN]
        within = tuple(kind for number, kind in enumerate(kinds, 1) if number % ONE_ON_WATCH_IN)
        guides = [member for member in journey.band if ORIENTEERING in member.kind.disciplines]
        trial = best(
            guides or journey.band, lambda one: attempt(one, "back_way", "wisdom", ORIENTEERING, BACK_WAY_DC)
        )
        risk, fatal = f"costs {trial.member.name} 1 exhaustion", would_kill([trial.member])
        return Option(
            "scout",
            "Look for a back way",
            scout,
            f"A pass leaves out those on watch: {roll_call(on_watch).lower()}. A failure {risk}.",
            who=trial.member.id,
            icon="map",
            odds=(trial.odds("Find a back way"),) if guides else (),
            refusal=None if guides else "Nobody knows Orienteering.",
            warning=fatal and f"On a failure, {fatal}",
        )

    def _stampeding(self, journey: Journey) -> Option:
        def stampede() -> None:
            name, passed = trial.member.name, trial.passes(journey)
            if passed:
                journey.tell(f"{name} howls like a wolf, and their mounts break the pickets.", "good")
            else:
                journey.tell(f"{name} creeps to the pickets, and is kicked for it.", "bad")
                trial.member.health -= trial.member.health // 3
            journey.push(replace(self, foes=replace(self.foes, afoot=passed), crept_in=True))

        able = [member for member in journey.band if BEAST_LORE in member.kind.disciplines]
        trial = best(able or journey.band, lambda one: self._lore(one, "stampede", STAMPEDE_DC))
        return Option(
            "stampede",
            "Stampede their mounts",
            stampede,
            f"A pass makes them fight on foot. A failure costs {trial.member.name} a third of their health.",
            who=trial.member.id,
            icon="mount",
            odds=(trial.odds("Stampede them"),) if able else (),
            refusal=None if able else "Nobody knows Beast Lore.",
        )

    def _stalking(self, journey: Journey) -> Option:
        def stalking(member: Member) -> Attempt:
            hunter = _HUNTER if HUNTING in member.kind.disciplines else None
            sky = weather.sky_of(journey)
            cover = "low sun" if sky == "clear" else sky
            murk = Modifier(f"Timed for the {cover}", 3) if journey.forewarned else None
            return attempt(member, "stalk", "perception", HUNTING, STALK_DC, hunter, murk, guide)

        def stalk() -> None:
            if trial.passes(journey):
                journey.tell(f"{trial.member.name} brings the band up unseen.", "good")
                engage(journey, self.foes, "ambush")
            elif shy:
                journey.tell("A twig snaps, and they are gone.", "bad")
            else:
                journey.tell("The band is seen, strung out and creeping.", "bad")
                engage(journey, self.foes, "surprised")

        guide = _HIDDEN_APPROACH if journey.knows(ORIENTEERING) else None
        trial, shy = best(journey.band, stalking), self.foes.take_flight(journey)
        text = f"A pass gives the better start. A failure {'loses them' if shy else 'gives the worse one'}."
        return Option("stalk", "Stalk them", stalk, text, icon="threat", odds=(trial.odds("Stalk"),))

    def _outriding(self, journey: Journey) -> Option:
        afoot = len(journey.walkers)
        burden = Modifier("Riding double", -afoot) if afoot else None
        riders = [member for member in journey.band if member.rides]
        trial = best(
            riders or journey.band,
            lambda one: attempt(one, "outride", "physique", RIDING, OUTRIDE_DC, burden),
        )
        return self._escape(journey, "Outride them", trial, None if riders else "Nobody has a mount.")

    def _escape(self, journey: Journey, label: str, trial: Attempt, refusal: str | None = None) -> Option:
        def escape() -> None:
            if trial.passes(journey):
                journey.tell(f"{trial.member.name} gets the band clear.", "good")
                earn(journey, AVOIDED)
            else:
                journey.tell("They run you down.", "bad")
                engage(journey, self.foes, "surprised")

        text = "A failure means a fight, with the worse start."
        return Option(
            "escape", label, escape, text, icon="gallop", odds=(trial.odds(label),), refusal=refusal
        )


class Fight(Scene, frozen=True):
    """The eve of a battle. `Expedition` hands the battle out, and takes it back."""

    engagement: Engagement

    def decision(self, journey: Journey) -> Decision:
        engagement, foes = self.engagement, self.engagement.foes
        text = STARTS[engagement.start] or "Girths are tightened, and nobody says much."
        stakes = "If the field is lost, those who have fallen on it die."
        facts = [roll_call(foes.kinds), *["By night"] * engagement.night, *handicaps(journey)]
        return self.ask(f"Battle: {foes.title}", f"{text} {stakes}", facts, foes.figures(journey))

    def options(self, journey: Journey) -> Iterator[Option]:
        yield Option("command", "Take command", lambda: None, "Play the battle.", icon="attack", stays=True)
        text = "It fights for you, and sounds the retreat if all is lost."
        yield Option("auto", "Leave it to the computer", lambda: None, text, icon="hint", stays=True)
