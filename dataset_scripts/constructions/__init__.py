"""Lists, ranges, corrections and other ways of speaking, generated over the synthetic domains."""
