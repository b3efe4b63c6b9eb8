# A filler from the packaged synthetic corpus, with no corpus to download. Add --train_file FILE to train on your own data.
encoder: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
dropout: 0

swap_values: 0.5
reword_names: 0.3
show_descriptions: 0.25
show_examples: 0.15
add_slots: 0.2
drop_slots: 0.2
echo_names: 0.15
restyle: 0.1
max_slots: 8

max_steps: 600
per_device_train_batch_size: 16
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.06
logging_steps: 50
save_steps: 200
save_total_limit: 2
