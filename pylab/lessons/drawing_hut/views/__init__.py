"""Pictures and widgets. None of them changes a set."""
