"""A `datasets` builder per corpus."""
