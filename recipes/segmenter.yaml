# The one-pass segmenter, from raw text alone. Give --train_file logs.txt, or --corpus snips_p1 or atis_p1.
task: boundary
encoder: sentence-transformers/all-MiniLM-L6-v2
max_train_size: 20000
freeze_embeddings: true
dropout: 0
tie_share: 0.24

max_steps: 200
per_device_train_batch_size: 32
train_sampling_strategy: group_by_length
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.1
logging_steps: 50
save_steps: 100
save_total_limit: 2
