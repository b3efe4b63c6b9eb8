# Zero-shot SNIPS on BERT-base in the paper's layout: the HiCL reproduction. No label of --target is used.
# The sampling, augmentation and decoding are those that benchmarks/snips_search.py chose on MiniLM.
corpus: snips
output_dir: runs/snips-bert-per-slot-{target}
encoder: google-bert/bert-base-uncased
query_layout: per_slot
name_other_slots: false
negatives: 2
freeze_embeddings: true
freeze_layers: 4
dropout: 0
value_bias: 2

balance_slots: 1
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1

max_steps: 1000
per_device_train_batch_size: 16
train_sampling_strategy: group_by_length
learning_rate: 4.0e-5
head_learning_rate: 3.0e-3
warmup_steps: 0.1
max_validation_size: 32
logging_steps: 50
save_steps: 200
keep_checkpoints: true
