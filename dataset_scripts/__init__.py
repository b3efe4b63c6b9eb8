"""Public corpora and users' files, as records."""
