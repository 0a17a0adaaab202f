"""Modal dialogs: menu, players, journal, notebook, backups and the class kit."""
