"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files.

There are 452 assistants, 5,479 tools and 50,137 requests of 15 kinds.
"""
