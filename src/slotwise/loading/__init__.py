"""Loading a checkpoint, a starter or a compiled model as a pipeline."""
