"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files.

There are 273 assistants, 3,409 tools and 30,092 requests of 15 kinds.
"""
