"""The tables of docs/balance.md, from battles between knights."""
