"""What is kept on disk: logs, saves and settings."""
