"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files.

There are 237 assistants, 2,984 tools and 26,125 requests of 15 kinds.
"""
