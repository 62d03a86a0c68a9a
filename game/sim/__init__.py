"""Many battles, on every core."""
