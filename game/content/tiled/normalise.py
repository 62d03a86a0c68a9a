"""The one step before pytmx: whatever Tiled saved becomes a plain, finite, self-contained map.

The result is built afresh from checked values, so pytmx meets nothing that it would trip over or misread.
It has no groups, chunks, templates or outside tilesets. What pytmx has no place for travels in attributes
that it leaves as text.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.images import Images
from game.content.limits import GROUP_DEPTH, IMAGE_SIDE
from game.content.names import printable
from game.content.sources import Sources
from game.content.tiled.cells import Area, chunks_of, joined, limit_size, painted, span
from game.content.tiled.classes import Classes, class_of
from game.content.tiled.documents import colour, flag, number, open_document, plain, whole
from game.content.tiled.objects import Objects
from game.content.tiled.tilemap import WHITE
from game.content.tiled.tilesets import Tilesets

_LAYERS: Final = ("layer", "imagelayer", "objectgroup")


class _Look(NamedTuple):
    """What a layer takes from the groups around it."""

    visible: bool = True
    x: float = 0
    y: float = 0
    tint: tuple[float, ...] = WHITE

    def within(self, element: Element, spot: Spot) -> "_Look":
        red, green, blue, alpha = colour(element.get("tintcolor")) or WHITE
        own = red, green, blue, alpha * min(max(number(element, "opacity", spot, 1), 0), 1)
        # An image layer from before Tiled 0.15 has a position instead of an offset.
        x, y = (number(element, axis, spot) if element.tag == "imagelayer" else 0 for axis in "xy")
        return _Look(
            self.visible and flag(element, "visible", default=True),
            self.x + number(element, "offsetx", spot, x),
            self.y + number(element, "offsety", spot, y),
            tuple(outer * inner / 255 for outer, inner in zip(self.tint, own, strict=True)),
        )


class _Leaf(NamedTuple):
    element: Element
    look: _Look
    spot: Spot


def normalise(sources: Sources, images: Images, spot: Spot) -> Element:
    source, spot = open_document(sources, sources.map_name, "map", spot)
    _refuse_other_grids(source, spot)
    tile_width, tile_height = (whole(source, f"tile{side}", spot, least=1) for side in ("width", "height"))
    if max(tile_width, tile_height) > IMAGE_SIDE:
        raise spot.past_limit(f"its tiles are too large. Keep them to {IMAGE_SIDE} pixels a side.")
    infinite = flag(source, "infinite")
    area = Area(
        0, 0, *(whole(source, side, spot, least=0 if infinite else 1) for side in ("width", "height"))
    )
    if not infinite:
        limit_size(area, spot)

    leaves = list(_flatten(source, _Look(), 0, sources, spot))
    chunks = {leaf.element: chunks_of(leaf.element, area, leaf.spot) for leaf in leaves}
    if infinite:
        stretches = [stretch for layer in chunks.values() for stretch in painted(layer)]
        if not stretches:
            raise spot.refusal("this infinite map has no tiles, so it has no ground. Paint some.")
        area = span(stretches)
        limit_size(area, spot)

    classes = Classes(sources, spot)
    tilesets = Tilesets(sources, images, classes)
    tilesets.add_all(source, spot)
    objects = Objects(sources, tilesets, classes)

    result = plain(
        "map",
        classes.written(class_of(source), classes.properties(source), spot),
        width=area.width,
        height=area.height,
        tilewidth=tile_width,
        tileheight=tile_height,
        renderorder=source.get("renderorder", "right-down"),
        backgroundcolor=source.get("backgroundcolor", ""),
    )
    for order, (element, look, place) in enumerate(leaves):
        # Cropping moves the tiles themselves, and everything else by its offset.
        x, y = (0, 0) if element.tag == "layer" else (area.x * tile_width, area.y * tile_height)
        layer = plain(
            element.tag,
            name=printable(element.get("name", "")),
            order=order,
            shown=int(look.visible),
            shift=f"{look.x - x} {look.y - y}",
            tint=" ".join(str(round(channel)) for channel in look.tint),
        )
        if element.tag == "layer":
            layer.attrib.update(width=str(area.width), height=str(area.height))
            layer.append(joined(chunks[element], area))
        elif element.tag == "objectgroup":
            layer.set("draworder", element.get("draworder", "topdown"))
            for each in element.iterfind("object"):
                with spot.findings.carrying_on():
                    layer.append(objects.plain(each, place))
        elif (image := tilesets.image(element, sources.map_name, place)) is not None:
            layer.set("repeat", "".join(axis for axis in "xy" if flag(element, f"repeat{axis}")))
            layer.append(image)
        else:
            continue
        result.append(layer)
    result.extend(tilesets.elements)
    return result


def _refuse_other_grids(source: Element, spot: Spot) -> None:
    orientation = source.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        name = "staggered isometric" if orientation == "staggered" else orientation
        raise spot.refusal(
            f"this map is {name}, and battles are fought on squares. "
            "Set Orientation to Orthogonal under Map > Map Properties."
        )


def _flatten(parent: Element, look: _Look, depth: int, sources: Sources, file: Spot) -> Iterator[_Leaf]:
    for element in parent:
        spot = file.at(f'layer "{element.get("name", "")}"')
        if element.tag in _LAYERS:
            sources.budget.spend("layers", 1, spot)
            sources.budget.spend("objects", len(element.findall("object")), spot)
            yield _Leaf(element, look.within(element, spot), spot)
        elif element.tag == "group":
            sources.budget.spend("groups", 1, spot)
            if depth == GROUP_DEPTH:
                raise spot.past_limit(f"groups are nested too deep: the limit is {GROUP_DEPTH}.")
            yield from _flatten(element, look.within(element, spot), depth + 1, sources, file)
