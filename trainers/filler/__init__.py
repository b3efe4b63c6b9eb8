"""Training the slot filler."""
