"""Direct-manipulation editors that exercises and sandboxes share."""
