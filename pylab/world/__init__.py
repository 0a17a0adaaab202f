"""The tile map, places, movement and pathfinding."""
