"""Animals: one way of moving, and a build for each kind of body."""
