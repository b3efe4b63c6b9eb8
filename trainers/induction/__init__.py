"""Training segmenters, and the tagger that the induction paper compares them with."""
