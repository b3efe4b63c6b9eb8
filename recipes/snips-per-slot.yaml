# The paper's layout at a laptop's size: all seven SNIPS domains, scored on their held-out utterances.
corpus: snips
encoder: sentence-transformers/all-MiniLM-L6-v2
query_layout: per_slot
negatives: 2
freeze_embeddings: true
dropout: 0
max_validation_size: 100

max_steps: 200
per_device_train_batch_size: 4
learning_rate: 2.0e-4
head_learning_rate: 3.0e-3
warmup_steps: 0.1
logging_steps: 50
save_steps: 100
