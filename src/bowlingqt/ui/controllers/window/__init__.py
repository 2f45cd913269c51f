"""The controllers of the window itself: its menus, tabs and help."""
