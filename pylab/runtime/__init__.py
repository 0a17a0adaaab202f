"""The session and its services: job scheduler, effect queue, playback, players and notebook."""
