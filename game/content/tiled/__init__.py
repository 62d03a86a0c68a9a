"""Reads any orthogonal Tiled map as Tiled means it, and knows nothing of battles.

`normalise` rewrites whatever Tiled saved as the one plain form that pytmx reads correctly, and `reader` turns
what pytmx makes of that into a `TileMap`.
"""
