class SlotwiseError(ValueError):
    """Input that Slotwise cannot use. The message is one line that names the place, the cause and the cure."""
