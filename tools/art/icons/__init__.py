"""Icons, modelled about a metre across in the x-z plane and seen face on, so that they match the figures."""
