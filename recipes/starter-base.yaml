# The larger starter, from the plain encoder: `python -m slotwise.trainers.packing starter-base` runs this and packs it.
extends: starter
encoder: sentence-transformers/all-MiniLM-L12-v2
learning_rate: 2.5e-4
layer_decay: 0.92
