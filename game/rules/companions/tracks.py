"""What each archetype learns and may wear. The rules of the steps are in a file for each archetype."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model.statblocks import MASTERIES, Barding, Kind, Mastery, Training


class TrackStep(NamedTuple):
    title: str
    text: str

    @property
    def ability(self) -> str:
        return self.title.lower().replace(" ", "_")


_FLEET: Final = TrackStep("Fleet", "+1 pace.")

TRACKS: Final[dict[Training, tuple[TrackStep, ...]]] = {
    "war": (
        TrackStep("Savage", "It and its rider have +2 in melee against anyone Prone or Restricted."),
        TrackStep("Drag down", "A rider whom it hits passes a Riding trial at DC 7, or falls."),
        TrackStep(
            "Overrun", "When its charge hits someone on foot, they pass Strength at DC 8, or are Prone."
        ),
        TrackStep("Thick hide", "+2 armour."),
        TrackStep("Terror", "Enemies next to it have −2 on their attacks."),
    ),
    "guard": (
        TrackStep("Intercept", "It may pay 1 AP to defend an ally next to it."),
        TrackStep(
            "Watchful", "Neither it nor an ally next to it can be flanked. Its camp is never surprised."
        ),
        TrackStep("Snap", "Its first Reprisal in a round costs no AP."),
        TrackStep("Stalwart", "+2 on its defence rolls, for itself or for another."),
        TrackStep("Bar the way", "When its Reprisal hits, the mover is stopped."),
    ),
    "hunting": (
        TrackStep("Hamstring", "An animal that it hits is stopped, and loses all its speed."),
        TrackStep("Keen nose", "Enemies within 3 squares of it have no cover. It helps its band to forage."),
        _FLEET,
        TrackStep("Elusive", "Reprisals and missiles have Impotence against it."),
        TrackStep("Bring to bay", "Its allies have +2 on attacks at an enemy next to it."),
    ),
    "mount": (
        TrackStep("Comes when called", "Riderless, it takes orders instead of standing or bolting."),
        TrackStep("Steady", "Its rider has Dominance on Riding trials, and a boost die on checks."),
        _FLEET,
        TrackStep(
            "Smooth gait", "A shot from its back at ×3 or faster has Dominance, to cancel the Impotence."
        ),
        TrackStep("Thunder", "A charge on it has +2."),
    ),
    "none": (),
}
TRACK_ABILITIES: Final = tuple(dict.fromkeys(step.ability for track in TRACKS.values() for step in track))

BARDING: Final[dict[Barding, int]] = {"none": 0, "light": 1, "heavy": 3}
"""The armour that it adds. Heavy barding also takes 1 from pace."""
BARDING_ALLOWED: Final[dict[Training, tuple[Barding, ...]]] = {
    "war": tuple(BARDING),
    "guard": ("none", "light"),
    "hunting": ("none",),
    "mount": tuple(BARDING),
    "none": ("none",),
}


def steps_at(mastery: Mastery) -> int:
    """One for each of the owner's mastery levels."""
    return min(MASTERIES.index(mastery), len(TRACKS["war"]))


def companion(
    kind: Kind, archetype: Training, mastery: Mastery, barding: Barding = "none", tack: bool = True
) -> Kind:
    """An animal as the companion of an owner with that mastery. It keeps any steps that it came with."""
    assert barding in BARDING_ALLOWED[archetype]
    steps = max(kind.steps if archetype == kind.training else 0, steps_at(mastery))
    return replace(kind, training=archetype, steps=steps, barding=barding, tack=tack)


def equipped(kind: Kind) -> Kind:
    """A kind as it takes the field, with its steps among its abilities and its barding in its armour."""
    learnt = [step.ability for step in TRACKS[kind.training][: kind.steps]]
    abilities = tuple(dict.fromkeys((*kind.abilities, *learnt)))
    return replace(
        kind,
        abilities=abilities,
        armour=kind.armour + BARDING[kind.barding] + 2 * ("thick_hide" in abilities),
        pace=max(1, kind.pace + ("fleet" in abilities) - (kind.barding == "heavy")),
    )
