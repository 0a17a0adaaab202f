"""The puzzle wall, where the player lays the fences and earns stars."""
