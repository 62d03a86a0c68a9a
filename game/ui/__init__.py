"""The window: scenes, widgets, animation, sound and input."""
