# Zero-shot SNIPS on a BiLSTM over MiniLM's word vectors (HiCL's Table 1), with the SNIPS recipe's augmentation.
corpus: snips
output_dir: runs/snips-bilstm-{target}
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_type: bilstm
freeze_embeddings: true
dropout: 0.3
no_slot_bias: -20  # every value in SNIPS belongs to one of its domain's slots

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2

max_steps: 600
per_device_train_batch_size: 32
learning_rate: 2.0e-3
head_learning_rate: 1.0e-3
warmup_steps: 0.1
max_validation_size: 200
logging_steps: 100
save_steps: 300
save_total_limit: 2
