"""Things to read and print: balance pages, battle mats and stat cards."""
