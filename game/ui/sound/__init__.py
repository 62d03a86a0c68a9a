"""Plays the sounds in assets/sounds by name."""

from game.ui.sound.sounds import Sounds

__all__ = ["Sounds"]
