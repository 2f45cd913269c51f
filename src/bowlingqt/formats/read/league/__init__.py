"""A league's files: its four kinds of table, pasted rosters, and the export of a whole one."""
