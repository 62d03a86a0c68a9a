"""The colours of each land."""

from dataclasses import dataclass, replace

from tools.art.shapes import Colour

Tones = tuple[Colour, Colour]
"""The darkest and the lightest of one material."""


@dataclass(frozen=True, kw_only=True)
class Land:
    name: str
    grass: Colour
    sunlit: Colour
    lush: Colour
    blade: Tones
    blades: int
    """How many small tufts a square of open ground has."""
    flowers: tuple[Colour, ...]
    forest: Colour
    fern: Tones
    rough: Colour
    straw: Tones
    soil: Colour
    crop: Tones
    verge: Colour
    road: Colour
    mud: Colour
    bank: Colour
    shallows: Colour
    water: Colour
    deep: Colour
    ford: Colour
    stone: Colour
    moss: Colour
    leaves: tuple[Tones, Tones, Tones]
    needles: Tones
    roof: Tones
    snowy: bool = False


MEADOW = Land(
    name="meadow",
    grass=(115, 148, 69),
    sunlit=(164, 173, 80),
    lush=(76, 122, 70),
    blade=((44, 84, 52), (190, 208, 104)),
    blades=50,
    flowers=((250, 246, 226), (250, 218, 96), (250, 246, 226), (190, 176, 240)),
    forest=(56, 88, 54),
    fern=((30, 60, 44), (96, 138, 70)),
    rough=(146, 136, 86),
    straw=((88, 86, 50), (200, 188, 116)),
    soil=(116, 98, 54),
    crop=((160, 134, 62), (228, 198, 112)),
    verge=(160, 160, 84),
    road=(203, 172, 118),
    mud=(125, 98, 66),
    bank=(186, 166, 116),
    shallows=(112, 176, 160),
    water=(63, 146, 156),
    deep=(35, 95, 124),
    ford=(141, 191, 174),
    stone=(170, 165, 150),
    moss=(90, 112, 62),
    leaves=(((28, 66, 56), (106, 146, 66)), ((32, 72, 52), (140, 162, 66)), ((84, 72, 38), (206, 168, 62))),
    needles=((22, 58, 56), (96, 142, 80)),
    roof=((118, 78, 62), (164, 116, 84)),
)

STEPPE = replace(
    MEADOW,
    name="steppe",
    grass=(174, 161, 86),
    sunlit=(224, 190, 108),
    lush=(122, 138, 74),
    blade=((104, 98, 50), (244, 226, 156)),
    blades=60,
    flowers=((214, 70, 48), (168, 128, 200), (250, 240, 210)),
    forest=(90, 102, 58),
    fern=((50, 66, 42), (136, 150, 74)),
    rough=(156, 130, 92),
    straw=((84, 70, 50), (178, 180, 140)),
    soil=(122, 90, 54),
    crop=((150, 116, 54), (236, 196, 104)),
    verge=(170, 136, 80),
    road=(224, 194, 146),
    mud=(122, 88, 60),
    bank=(216, 192, 140),
    shallows=(128, 180, 158),
    water=(70, 148, 152),
    deep=(42, 104, 124),
    ford=(156, 194, 170),
    stone=(190, 166, 136),
    moss=(150, 124, 70),
    leaves=(((44, 68, 46), (134, 152, 70)), ((66, 76, 40), (184, 176, 70)), ((104, 62, 34), (226, 158, 58))),
    needles=((34, 60, 48), (116, 140, 76)),
    roof=((146, 116, 62), (198, 168, 96)),
)

SNOW = replace(
    MEADOW,
    name="snow",
    grass=(214, 223, 233),
    sunlit=(250, 248, 246),
    lush=(168, 188, 218),
    blade=((150, 168, 200), (255, 255, 255)),
    blades=0,
    flowers=((150, 128, 96), (120, 110, 96), (168, 140, 100)),
    forest=(132, 154, 172),
    fern=((48, 78, 84), (206, 220, 230)),
    rough=(160, 160, 162),
    straw=((84, 78, 74), (196, 174, 128)),
    soil=(170, 168, 172),
    crop=((128, 106, 76), (204, 182, 134)),
    verge=(176, 180, 194),
    road=(172, 158, 146),
    mud=(112, 98, 90),
    bank=(238, 244, 250),
    shallows=(158, 200, 214),
    water=(62, 120, 150),
    deep=(28, 66, 102),
    ford=(146, 186, 198),
    stone=(148, 150, 158),
    moss=(200, 210, 224),
    leaves=(((34, 58, 62), (84, 116, 100)), ((52, 62, 66), (120, 132, 120)), ((78, 54, 44), (164, 108, 64))),
    needles=((20, 50, 56), (62, 108, 92)),
    roof=((92, 74, 68), (132, 106, 88)),
    snowy=True,
)

LANDS = {land.name: land for land in (MEADOW, STEPPE, SNOW)}
