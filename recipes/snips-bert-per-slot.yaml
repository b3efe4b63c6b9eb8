# Zero-shot SNIPS on BERT-base in the paper's layout: the HiCL reproduction. No label of --target is used.
# The sampling, augmentation and decoding are those that benchmarks/snips_search.py chose on MiniLM.
# It asks over 248,000 queries, as the paper's code does, in few and large steps, which suit a GPU.
corpus: snips
output_dir: runs/snips-bert-per-slot-{target}
encoder: google-bert/bert-base-uncased
query_layout: per_slot
name_other_slots: false
negatives: 6
freeze_embeddings: true
dropout: 0
value_bias: 2

balance_slots: 1
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1

max_steps: 540
per_device_train_batch_size: 64
learning_rate: 6.0e-5
head_learning_rate: 3.0e-3
warmup_steps: 0.1
max_validation_size: 32
logging_steps: 45
save_steps: 135
keep_checkpoints: true
