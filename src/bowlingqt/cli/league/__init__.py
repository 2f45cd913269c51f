"""The commands of `bowlingqt league`, a module each."""
