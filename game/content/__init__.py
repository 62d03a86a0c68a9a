"""What battles are made from: stat blocks from TOML, and battlefields from Tiled."""
