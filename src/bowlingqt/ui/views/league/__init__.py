"""The League tab and its dialogs."""
