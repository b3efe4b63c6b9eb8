"""Losses, collators, trainers and the training run."""
