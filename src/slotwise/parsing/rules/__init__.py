"""Parsing with a filler that was trained on no calls: priors and cue words decide what it cannot."""
