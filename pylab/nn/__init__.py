"""Networks, activations, losses, optimizers and the seeded RNG. Independent of the game."""
