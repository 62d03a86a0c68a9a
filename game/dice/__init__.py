"""The die ladder, rolls, and their exact odds."""
