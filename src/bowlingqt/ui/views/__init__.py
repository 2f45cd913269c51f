"""Widgets and painting. Views hold no rules."""
