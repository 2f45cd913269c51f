"""A scorer for ten-pin bowling."""

__version__ = "1.0.0"
