"""The widgets. Each call draws one and declares what it does; nothing is kept but focus and scrolling."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

import pygame
from pygame import Surface
from pygame.typing import Point

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Prose
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.layout import Action, Control, Scroll
from game.ui.scene import Scene

T = TypeVar("T")

ROW = 52
"""A comfortable height for a widget."""

_ENDLESS = 1_000_000


class Ui(Canvas):
    def __init__(self, surface: Surface, scale: float, scene: Scene, *, live: bool = True) -> None:
        super().__init__(surface, scale)
        self.scene = scene
        self._inputs = scene.app.inputs
        self._pointer = self._inputs.pointer if live else None

    def lit(self, control: Control) -> bool:
        """Whether the control has the focus or is under the pointer."""
        hovered = self._pointer is not None and control.visible.collidepoint(self._pointer)
        return hovered or control.key == self.scene.focus

    def area(
        self,
        box: Box,
        label: str,
        press: Action | None = None,
        *,
        key: Hashable = None,
        tip: Prose = "",
        why_not: str = "",
        hotkey: Intent | None = None,
        first: bool = False,
        focusable: bool = True,
    ) -> Control:
        """A control that you paint yourself. With only a `tip`, it explains what lies under it."""
        control = Control(label if key is None else key, label, self.pixels(box), press, hotkey=hotkey)
        control.tip, control.why_not, control.first, control.focusable = tip, why_not, first, focusable
        return self.add(control)

    def button(
        self,
        box: Box,
        label: str,
        press: Action,
        *,
        icon: Surface | None = None,
        hotkey: Intent | None = None,
        tip: Prose = "",
        why_not: str = "",
        chosen: bool = False,
        primary: bool = False,
        first: bool = False,
        size: float = 22,
        key: Hashable = None,
    ) -> Control:
        """`why_not` disables it and says why. A tall button has its icon over its label."""
        control = self.area(box, label, press, key=key, tip=tip, why_not=why_not, hotkey=hotkey, first=first)
        if not self.shows(box):
            return control
        self.face(control, box, chosen=chosen, primary=primary)
        inside = box.inset(min(12, box.width / 18), 4)
        if icon and box.height > box.width * 0.7:
            self.key_cap(box.midtop, hotkey)
            inside.take_top(5 if self.key_cap_width(hotkey) else 0)
            self.image(inside.take_top(inside.height - 26).inset(2), icon, dim=bool(why_not))
            size = min(size, 19)
        else:
            if icon:
                self.image(inside.take_left(inside.height, 6), icon, dim=bool(why_not))
            if width := self.key_cap_width(hotkey):
                self.key_cap(inside.take_right(width, 4).center, hotkey)
        ink = c.MUTED if why_not else c.INK if primary else c.PAPER
        self.text(inside, label, size, ink, "bold", 0.5)
        return control

    def face(self, control: Control, box: Box, *, chosen: bool = False, primary: bool = False) -> None:
        """A button's plate alone, for a control whose contents you paint."""
        usual = plates.LIT if self.lit(control) else plates.BUTTON
        look = plates.PRIMARY if primary else plates.CHOSEN if chosen else usual
        self.plate(box, plates.DISABLED if control.why_not else look)

    def key_cap(self, centre: Point, intent: Intent | None) -> None:
        """The intent's key on the device in use, if it has one."""
        if cap := self._cap(intent):
            self.stamp(cap, centre)

    def key_cap_width(self, intent: Intent | None) -> float:
        cap = self._cap(intent)
        return cap.width / self.scale if cap else 0

    def key_hint(self, box: Box, intent: Intent, words: str) -> None:
        """A key cap and what it does, taken off the left of the box."""
        if width := self.key_cap_width(intent):
            self.key_cap(box.take_left(width, 6).center, intent)
            self.text(box.take_left(self.width_of(words, 18), 22), words, 18, c.MUTED)

    def chooser(
        self,
        box: Box,
        label: str,
        options: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        *,
        tip: Prose = "",
        key: Hashable = None,
    ) -> Control:
        """One of a few values; `options` gives each its name."""
        control, well = self._field(box, label, tip, key)
        values = list(options)
        index = values.index(value) if value in options else 0
        back = self.pixels(Box(well.x - 8, box.y, 56, box.height))

        def step(by: int) -> None:
            change(values[(index + by) % len(values)])

        control.adjust, control.press = step, lambda: step(1)
        control.point = lambda at: step(-1 if back.collidepoint(at) else 1)
        self.plate(well, plates.WELL)
        for side, end in ((-1, well.take_left(34)), (1, well.take_right(34))):
            x, y = end.center
            self.shape([(x - 4 * side, y - 8), (x + 6 * side, y), (x - 4 * side, y + 8)], c.GOLD)
        self.text(well, options.get(value, str(value)), 21, c.PAPER, "bold", 0.5)
        return control

    def toggle(
        self, box: Box, label: str, value: bool, change: Callable[[bool], object], *, tip: Prose = ""
    ) -> Control:
        control, well = self._field(box, label, tip)
        control.press = lambda: change(not value)
        self.plate(well, plates.WELL)
        for half, state in zip(well.inset(3).columns(2), (False, True), strict=True):
            if state == value:
                self.plate(half, plates.PRIMARY if state else plates.LIT)
            ink = c.MUTED if state != value else c.INK if state else c.PAPER
            self.text(half, "On" if state else "Off", 20, ink, "bold", 0.5)
        return control

    def slider(
        self,
        box: Box,
        label: str,
        steps: range,
        value: int,
        change: Callable[[int], object],
        *,
        tip: Prose = "",
    ) -> Control:
        control, well = self._field(box, label, tip)
        self.text(well.take_right(48, 16), str(value), 21, c.PAPER, "bold", 0.5)
        track = well.inset(8, well.height / 2 - 4)
        span, rail = steps[-1] - steps[0], self.pixels(track)

        def settle(wanted: float) -> None:
            if (nearest := min(steps, key=lambda step: abs(step - wanted))) != value:
                change(nearest)

        def point(at: Point) -> None:
            if at[0] > rail.left - 4 * rail.height:
                settle(steps[0] + span * (at[0] - rail.left) / rail.width)

        control.adjust, control.point, control.drags = lambda by: settle(value + by * steps.step), point, True
        share = (value - steps[0]) / span
        self.bar(track, share, c.BRASS)
        self.pip((track.x + track.width * share, track.centery), 13)
        return control

    def entry(
        self, box: Box, label: str, value: str, change: Callable[[str], object], *, longest: int = 40
    ) -> Control:
        """A line of text. Pressing it opens a prompt with a keyboard on the screen."""
        from game.ui.typing_prompt import TypingPrompt

        control, well = self._field(box, label, "")
        app = self.scene.app
        control.press = lambda: app.push(TypingPrompt(app, label, value, change, longest))
        self.plate(well, plates.WELL)
        self.text(well.inset(12, 0), value, 21, shorten=True)
        return control

    @contextmanager
    def scroll(self, box: Box, key: Hashable, *, follow: bool = False) -> Iterator[Box]:
        """A scrolling area: take rows off the top of the box that this gives. `follow` keeps to the end."""
        scroll = self.scene.scrolls.setdefault(key, Scroll())
        at_end = scroll.offset >= scroll.limit
        scroll.view = self.pixels(box)
        top = box.y + 6 - scroll.offset / self.scale
        column = Box(box.x + 6, top, box.width - 28, _ENDLESS)
        focusable, clip = len(self.layout.focusable), self.surface.get_clip()
        reader = self.area(box, str(key), key=("scroll", key), focusable=False)
        self.surface.set_clip(scroll.view.clip(clip))
        self._within = scroll
        try:
            yield column
        finally:
            self._within = None
            self.surface.set_clip(clip)
        scroll.content = round((column.y - top + 6) * self.scale)
        if scroll.move(scroll.limit if follow and at_end else 0):
            self.scene.app.redraw()
        self.layout.scrolls.append(scroll)
        if scroll.limit:
            # With nothing inside to take the focus, the area takes it, so that keys can scroll it.
            reader.focusable, reader.scrolls = len(self.layout.focusable) == focusable, scroll
            self._scrollbar(box.place(16, box.height, x=1), scroll, key)

    def _scrollbar(self, box: Box, scroll: Scroll, key: Hashable) -> None:
        control = self.area(box, "", key=("scrollbar", key), focusable=False)
        rail = control.rect

        def point(at: Point) -> None:
            centre = (at[1] - rail.top) / rail.height * scroll.content
            scroll.move(centre - scroll.view.height / 2 - scroll.offset)

        control.point, control.drags = point, True
        track = box.inset(5, 4)
        length = max(30, track.height * scroll.view.height / scroll.content)
        self.rule(track, c.NIGHT)
        share = pygame.math.clamp(scroll.offset / scroll.limit, 0, 1)
        self.rule(track.place(track.width, length, y=share), c.GOLD if self.lit(control) else c.BRASS)

    def _field(self, box: Box, label: str, tip: Prose, key: Hashable = None) -> tuple[Control, Box]:
        """A row with its label on the left, and the room for its value on the right."""
        control = self.area(box, label, tip=tip, key=key)
        self.face(control, box)
        inside = box.inset(7)
        well = inside.take_right(min(300, inside.width * 0.55) if label else inside.width)
        self.text(inside.inset(9, 0), label, 21, shorten=True)
        return control, well

    def _cap(self, intent: Intent | None) -> Surface | None:
        label = self._inputs.label(intent) if intent else ""
        pad = self._inputs.device.kind == "pad"
        return plates.key_cap(label, round(16 * self.scale), pad) if label else None
