"""The panels round the board, one to a file."""
