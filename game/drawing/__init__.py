"""Battlefields and figures, drawn onto surfaces."""
