"""The steps of `discover`."""
