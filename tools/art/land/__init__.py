"""The tilesets: ground painted in washes, and scenery modelled like the figures."""
