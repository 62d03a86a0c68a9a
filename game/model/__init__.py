"""What a battle is made of: stat blocks, components, events and the store."""
