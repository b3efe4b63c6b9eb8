"""Public and model-written corpora, as records."""
