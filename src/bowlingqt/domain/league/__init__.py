"""A league's season: what is stored of it, and all that follows from that."""
