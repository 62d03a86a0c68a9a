"""The wilderness campaign: days, camps and towns. `expedition.Expedition` is the way in."""
