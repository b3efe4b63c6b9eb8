# Zero-shot MIT (HiCL's Table 3): train on Movie or Restaurant with slot names alone, and test on the other, --target.
# The augmentation is that of the SNIPS recipe. Nothing is tuned on MIT.
corpus: mit
output_dir: runs/mit-{target}
encoder: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
dropout: 0
no_slot_bias: -20  # every value belongs to one of its domain's slots

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2
max_slots: 10

max_steps: 190
per_device_train_batch_size: 32
learning_rate: 1.4e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.1
max_validation_size: 100
logging_steps: 50
save_steps: 100
save_total_limit: 2
