"""Small Tiled maps for tests, written out as text."""

from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest
from PIL import Image

from game.content.battles import load_battle
from game.problems import BadInputError

SHARED = Path(__file__).resolve().parents[3] / "shared" / "tiled"
TILE = 16
SIGNS = {".": "grass", "=": "road", "T": "forest", "~": "water", "W": "wall", "#": "fence", "*": ""}
"""The tiles of `TILESET`, in order. The last is decoration, and `_` is no tile."""
COLOURS = dict(zip(SIGNS, [(30 * n + 20, 220 - 30 * n, 100, 255) for n in range(len(SIGNS))], strict=True))
FIELD = ("........", "..T..~..", "==W=====", "........")

TILES = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate(SIGNS.values()))


def png(size, colour=(200, 0, 0, 255), patches=()):
    image = Image.new("RGBA", size, colour)
    for box, patch in patches:
        image.paste(patch, box)
    return encode(image)


def encode(image, form="png", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


SHEET = png(
    (TILE * len(SIGNS), TILE),
    patches=[((n * TILE, 0, (n + 1) * TILE, TILE), colour) for n, colour in enumerate(COLOURS.values())],
)


def attributes(values):
    return "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in values.items())


def xml(tag, *children, **values):
    return f"<{tag}{attributes(values)}>{''.join(children)}</{tag}>"


def properties(**values):
    return xml("properties", *(xml("property", name=name, value=value) for name, value in values.items()))


def tileset(*children, image="tiles.png", **values):
    values = {"firstgid": 1, "name": "tiles", "tilewidth": TILE, "tileheight": TILE, **values}
    return xml("tileset", xml("image", source=image) if image else "", *children, **values)


TILESET = tileset(TILES)


def gids(rows):
    return [0 if sign == "_" else list(SIGNS).index(sign) + 1 for row in rows for sign in row]


def csv(numbers):
    return ",".join(map(str, numbers))


def layer(rows=FIELD, data=None, **values):
    data = data or xml("data", csv(gids(rows)), encoding="csv")
    return xml("layer", data, **{"name": "Ground", "width": len(rows[0]), "height": len(rows), **values})


def thing(class_, x, y, name="", size=(1, 1), **marks):
    """An object over some squares. Its id is made from its square."""
    box = {"x": x * TILE, "y": y * TILE, "width": size[0] * TILE, "height": size[1] * TILE}
    return xml("object", properties(**marks), id=abs(100 * x + y), name=name, type=class_, **box)


def unit(x, y, side="blue", kind="lancer", name="", **marks):
    return thing("unit", x, y, name, side=side, kind=kind, **marks)


def objects(*children, **values):
    return xml("objectgroup", *children, **values)


FOES = (unit(0, 0), unit(7, 3, "red", "archer"))


def tmx(*children, rows=FIELD, tilesets=TILESET, **values):
    size = {"width": len(rows[0]), "height": len(rows), "tilewidth": TILE, "tileheight": TILE}
    return xml("map", tilesets, *children, **{"orientation": "orthogonal", **size, **values})


def save(folder, text, files=None, name="map.tmx"):
    for relative, content in {"tiles.png": SHEET, name: text, **(files or {})}.items():
        path = folder / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def load(folder, text, files=None, name="map.tmx"):
    return load_battle(save(folder, text, files, name))


def battle(*things, rows=FIELD, **marks):
    """The text of a map with one layer of ground and these objects."""
    return tmx(properties(**marks), layer(rows), objects(*things), rows=rows)


def refusal(folder, text, files=None, name="map.tmx"):
    with pytest.raises(BadInputError) as caught:
        load(folder, text, files, name)
    return str(caught.value)


def signs(scenario):
    by_name = {name: sign for sign, name in SIGNS.items()}
    return tuple("".join(by_name[name] for name in row) for row in scenario.terrain)


def warnings(loaded):
    return "\n".join(map(str, loaded.warnings))
