"""The widgets of the Outlook and the scoreboard."""
