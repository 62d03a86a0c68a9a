"""Referee mode: the GM's hand on a battle in progress."""
