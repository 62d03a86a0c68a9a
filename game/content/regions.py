"""Tells a region from a battlefield, without loading the expedition."""

from game.content.names import key
from game.content.tiled.tilemap import TileMap


def is_region(tilemap: TileMap) -> bool:
    said = key(tilemap.properties.get("region", "")) == "true"
    return said or any(found.class_ == "goal" and "foes" in found.properties for found in tilemap.objects)
