"""How games may end, and bowlers who bowl by chance."""
