"""One recruit's figure and numbers, and the choice of their mount, weapons, mastery and tricks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.content import recruits
from game.content.recruits import Recruit
from game.content.wording import counted
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.battlefield import stand
from game.drawing.figures import Look
from game.drawing.prose import Span, bold
from game.grid.squares import SE
from game.model.statblocks import MASTERIES, Kind, Library, Weapon
from game.ui.box import Box
from game.ui.skirmish.company import Company
from game.ui.skirmish.likeness import figure_of
from game.ui.widgets import Ui

_ROW, _GAP = 46, 6
_TRICKS_ABREAST = 3
_LARGEST_CELL = 140


class Outfitter(NamedTuple):
    company: Company
    place: int
    """The recruit's, in the warband."""
    refit: Callable[[Recruit], object]

    @property
    def library(self) -> Library:
        return self.company.library

    @property
    def recruit(self) -> Recruit:
        return self.company.warband.recruits[self.place]

    def draw(self, ui: Ui, body: Box) -> None:
        kind = recruits.stat_block(self.recruit, self.library)
        if not kind.animal:
            self._draw_tricks(ui, body)
            self._draw_choices(ui, body.take_bottom(4 * (_ROW + _GAP) - _GAP, 12), kind)
        body.height = min(body.height, 340)
        self._draw_figure(ui, body.take_left(min(body.height, body.width * 0.4), 18), kind)
        ui.title(body.take_top(36, 4), recruits.roll_call(self.company.warband, self.library)[self.place], 30)
        with ui.scroll(body.move(-6, 0), "Numbers") as column:
            ui.paragraph(column, self._numbers(kind), 19 if body.height < 240 else 21)

    def _draw_figure(self, ui: Ui, box: Box, kind: Kind) -> None:
        ui.plate(box, plates.Plate(c.SLATE, c.PANEL, c.HAIRLINE, 1.6, 4))
        mount = self.library.kinds.get(kind.mount or "")
        look = Look(
            figure_of(kind), self.company.livery, facing=SE, weapon=kind.weapons[0], animal=kind.animal
        )
        frame, clip = ui.pixels(box.inset(2)), ui.surface.get_clip()
        cell = round(min(frame.width * 0.55, frame.height * 0.46, _LARGEST_CELL * ui.scale))
        ui.surface.set_clip(frame)
        foot = frame.centerx, frame.centery + round(cell * 0.66)
        stand(ui.surface, look._replace(mount=figure_of(mount) if mount else None), foot, cell)
        ui.surface.set_clip(clip)

    def _numbers(self, kind: Kind) -> list[Span]:
        mount = self.library.kinds.get(kind.mount or "")
        words = [Span(_body(kind))]
        if mount:
            talents = [_body(mount), *map(_title, (*mount.weapons, *mount.abilities))]
            words += [bold(f"\n{mount.title}: ", c.GOLD), Span(", ".join(talents).lower())]
        for weapon in (self.library.weapons[name] for name in kind.weapons):
            words += [bold(f"\n{weapon.title}: ", c.GOLD), Span(_arms(weapon, kind))]
        if owner := recruits.owner_of(self.place, self.company.warband, self.library):
            words += [bold("\nOwner: ", c.GOLD), Span(f"{owner}, the nearest person above it in the list")]
        usual = replace(self.recruit, name="") == recruits.recruit_of(self.library.kinds[kind.name])
        return [*words, Span(f"\n{kind.text}" if usual and kind.text else "", c.MUTED)]

    def _draw_choices(self, ui: Ui, box: Box, kind: Kind) -> None:
        recruit, library = self.recruit, self.library
        rows = box.rows(4, _GAP)
        first, second, rest = recruit.weapons[0], recruit.weapons[1:2], recruit.weapons[2:]
        weapons = recruits.weapons_for(library.kinds[kind.name], library)

        def armed(*names: str) -> Recruit:
            return replace(recruit, weapons=tuple(dict.fromkeys((*names, *rest))))

        mounts = {"On foot": replace(recruit, mount=None)}
        mounts |= {
            each.title: replace(recruit, mount=each.name)
            for each in recruits.mounts_for(library.kinds[kind.name], library)
        }
        mount = library.kinds.get(kind.mount or "")
        self._choose(
            ui, rows[0], "Mount", mounts, mount.title if mount else "On foot", mount.text if mount else ""
        )

        in_hand = {each.title: armed(each.name, *second) for each in weapons if each.name not in second}
        self._choose(
            ui, rows[1], "Weapon", in_hand, library.weapons[first].title, library.weapons[first].text
        )

        spare = {"None": armed(first), **{w.title: armed(first, w.name) for w in weapons if w.name != first}}
        carried = library.weapons[second[0]].title if second else "None"
        self._choose(ui, rows[2], "Second weapon", spare, carried, "Changing weapons costs 1 AP.")

        masteries = {_title(each): recruits.with_mastery(recruit, each, library) for each in MASTERIES}
        tip = "Each tier gives a better die for Riding trials, and one more trick."
        self._choose(ui, rows[3], "Mastery", masteries, _title(recruit.mastery), tip)

    def _choose(self, ui: Ui, row: Box, label: str, fits: Mapping[str, Recruit], now: str, tip: str) -> None:
        """Each option shows what it costs over the cheapest."""
        prices = {name: recruits.price(fit, self.library) for name, fit in fits.items()}
        least = min(prices.values())
        options = {
            name: f"{name}  ·  {counted(cost - least, 'pt')}" if cost > least else name
            for name, cost in prices.items()
        }
        ui.chooser(row, label, options, now, lambda name: self.refit(fits[name]), tip=tip)

    def _draw_tricks(self, ui: Ui, body: Box) -> None:
        tricks = list(self.library.tricks.values())
        count = -(-len(tricks) // _TRICKS_ABREAST)
        rows = body.take_bottom(count * (_ROW + _GAP) - _GAP, 2).rows(count, _GAP)
        ui.text(body.take_bottom(26).inset(4, 0), "Riding tricks: one for each tier of mastery", 18, c.MUTED)
        boxes = (box for row in rows for box in row.columns(_TRICKS_ABREAST, _GAP))
        for box, trick in zip(boxes, tricks, strict=False):
            known = trick.name in self.recruit.tricks
            toggled = recruits.with_trick_toggled(self.recruit, trick.name, self.library)
            change = recruits.price(toggled, self.library) - recruits.price(self.recruit, self.library)
            cost = f"\nForgetting it saves {-change}." if known else f"\nLearning it costs {change}."
            tip = [Span(trick.text), Span(cost, c.GOLD)]
            control = ui.area(box, trick.title, partial(self.refit, toggled), tip=tip)
            ui.face(control, box, chosen=known)
            inside = box.inset(8, 0)
            ui.pip(inside.take_left(20, 4).center, 8, c.GOLD if known else c.SLATE_EDGE, full=known)
            ui.text(inside, trick.title, 19, c.PAPER if known else c.MUTED, "bold")


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _body(kind: Kind) -> str:
    shield = f", shield +{kind.shield}" if kind.shield else ""
    gait = f"top speed {kind.beast.top_speed}" if kind.beast else f"pace {kind.pace}"
    return f"Health {kind.health}, armour {kind.armour}{shield}, {gait}"


def _arms(weapon: Weapon, kind: Kind) -> str:
    notes = {
        f"d{kind.die(weapon.attribute)}+d{weapon.die}": True,
        weapon.phase: True,
        "range {}/{}".format(*weapon.range or (0, 0)): weapon.range,
        f"reach {weapon.reach}": weapon.reach > 1,
        "braces": weapon.brace,
        "two hands": weapon.two_hands,
    }
    words = ", ".join(note for note, holds in notes.items() if holds)
    hampered = weapon.two_hands and kind.mount and "guide_with_knees" not in kind.tricks
    return words + (" (only at a halt, without Guide with Knees)" if hampered else "")
