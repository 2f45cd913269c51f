"""Builds the native program and its packages: the modules behind build.spec and scripts/package."""
