"""One YAML file per experiment; `slotwise train NAME` finds them here."""
