"""Squares, arcs, sight and reach."""
