# Zero-shot SNIPS in the paper's layout, at a laptop's size: half an hour on one core, with the SNIPS recipe's augmentation.
corpus: snips
output_dir: runs/snips-per-slot-{target}
encoder: sentence-transformers/all-MiniLM-L6-v2
query_layout: per_slot
negatives: 2
freeze_embeddings: true
dropout: 0

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2

max_steps: 1200
per_device_train_batch_size: 8
learning_rate: 8.0e-5
head_learning_rate: 3.0e-3
warmup_steps: 0.1
max_validation_size: 100
logging_steps: 100
save_steps: 200
save_total_limit: 2
