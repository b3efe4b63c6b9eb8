# Zero-shot ATIS (HiCL's Table 2): train on five domains with slot names alone, and test on --target. Nothing is tuned on ATIS.
corpus: atis
output_dir: runs/atis-{target}
encoder: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
dropout: 0
no_slot_bias: -20  # every value belongs to one of its domain's slots

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
max_slots: 14  # of up to 73, to afford more steps

max_steps: 220
per_device_train_batch_size: 12
learning_rate: 1.4e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.1
max_validation_size: 100
logging_steps: 50
save_steps: 100
save_total_limit: 2
