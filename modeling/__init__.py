"""Configs, models and the decoder: tensors in, tensors out. Checkpoints ship these files, so they import only each other."""
