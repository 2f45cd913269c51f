"""The controllers of the Outlook and the scoreboard."""
