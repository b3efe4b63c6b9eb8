"""A filler and a parser behind HTTP."""
