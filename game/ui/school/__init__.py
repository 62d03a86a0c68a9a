"""The riding school, and the coaching that it shares with the booth."""
