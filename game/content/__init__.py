"""Stat blocks from TOML, and battles from Tiled maps."""
