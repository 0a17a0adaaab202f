"""Feature construction, standardization and the train/test split."""
