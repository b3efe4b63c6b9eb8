"""Span F1 and Break/Tie, as `evaluate` modules."""
