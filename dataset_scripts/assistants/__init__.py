"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files."""
