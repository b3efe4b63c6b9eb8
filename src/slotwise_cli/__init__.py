"""The `slotwise` command: arguments and display only."""
