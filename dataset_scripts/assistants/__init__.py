"""Model-written assistants: their tools, and requests labelled with calls. `notation` describes the files.

There are 155 assistants, 1,688 tools and 16,071 requests of 15 kinds. No starter has trained on them.
"""
