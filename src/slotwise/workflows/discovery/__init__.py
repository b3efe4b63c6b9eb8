"""The steps of `discover`: find values (`mentions`), cluster them (`groups`), name them (`names`), then `intents`."""
