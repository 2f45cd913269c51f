"""The League tab and its parts."""
