"""Tools that make the assets and measure the game; none of them ships."""
