"""A checkpoint, or the starter, as a pipeline."""
