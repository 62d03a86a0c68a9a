"""The quick skirmish: a field, a warband for each side, and their deployment."""
