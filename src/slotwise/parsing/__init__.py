"""From spans to a call: the intent, typed values, choices and line items."""
