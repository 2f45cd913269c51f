"""Photos of a score screen or a printout. Only the extra `photo` brings what they need."""
