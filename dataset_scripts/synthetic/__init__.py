"""The model-written corpus: one file of Snips YAML templates per domain."""
