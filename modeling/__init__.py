"""Configs, models and the decoder. Checkpoints ship these files, so they import only each other."""
