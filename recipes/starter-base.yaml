# The larger starter, from the plain encoder: the same, on twelve layers.
extends: starter
encoder: sentence-transformers/all-MiniLM-L12-v2
learning_rate: 4.0e-4
layer_decay: 0.975
max_steps: 2400
eval_steps: 1200
