"""The screens that are not a game: menus, settings, notices and calibration."""
