"""Turning a filler into a folder that `loading/compiled.py` runs."""
