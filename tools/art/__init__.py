"""Bakes the pictures in assets/ from models made of signed-distance shapes."""
