"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files.

There are 421 assistants, 5,116 tools and 46,590 requests of 15 kinds.
"""
