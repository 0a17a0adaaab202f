"""Learning from drawings: their representation, features, trainer and file format."""
