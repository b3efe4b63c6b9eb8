"""Turning a filler into a folder that `runtime/` runs."""
