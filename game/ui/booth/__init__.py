"""Convention mode: a show that runs by itself, and a short battle for whoever stops."""
