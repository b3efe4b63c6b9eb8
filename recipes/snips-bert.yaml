# Zero-shot SNIPS on BERT-base: the SNIPS recipe for one epoch. The last step's weights are kept, and no label of --target
# is used. The checkpoints on the way are kept too (0.4 GB each), from which benchmarks/snips_bert.py picks as the paper does.
corpus: snips
output_dir: runs/snips-bert-{target}
encoder: google-bert/bert-base-uncased
freeze_embeddings: true
freeze_layers: 4
dropout: 0
value_bias: 3
length_bias: -3.5
new_slot_bias: 1
no_slot_bias: -20  # every value in SNIPS belongs to one of its domain's slots
threshold: 0.3

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2

num_train_epochs: 1
per_device_train_batch_size: 16
learning_rate: 3.0e-5
head_learning_rate: 1.0e-3
warmup_steps: 0.1
max_validation_size: 200
logging_steps: 50
save_steps: 100
keep_checkpoints: true
