# Zero-shot SNIPS on BERT-base in the paper's layout, for half an epoch, with the SNIPS recipe's augmentation.
corpus: snips
output_dir: runs/snips-bert-per-slot-{target}
encoder: google-bert/bert-base-uncased
query_layout: per_slot
negatives: 2
freeze_embeddings: true
freeze_layers: 4
dropout: 0
value_bias: 2
length_bias: -1
threshold: 0.5

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2

max_steps: 750
per_device_train_batch_size: 8
learning_rate: 4.0e-5
head_learning_rate: 3.0e-3
warmup_steps: 0.1
max_validation_size: 32
logging_steps: 50
save_steps: 250
keep_checkpoints: true
