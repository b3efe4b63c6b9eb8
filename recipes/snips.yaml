# Zero-shot SNIPS: train on six domains with slot names alone, and test on --target. The last step's weights are kept.
corpus: snips
output_dir: runs/snips-{target}
encoder: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
dropout: 0

max_steps: 200
per_device_train_batch_size: 16
learning_rate: 1.5e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.1
logging_steps: 50
save_steps: 100
save_total_limit: 2
