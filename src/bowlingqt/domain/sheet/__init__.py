"""A night's sheets: lines, turns, the cursor, series and handicap."""
