"""Text to tensors and back. Checkpoints ship these files, so they import only each other."""
