"""The page of `slotwise demo`: static files, and the routes by which they call the workflows."""
