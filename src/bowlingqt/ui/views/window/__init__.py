"""The widgets of the window itself: its menus, tabs and help."""
