# recipes/snips.yaml on BERT-base, with as many utterances. `python benchmarks/curve.py` scores it as it trains.
corpus: snips
output_dir: runs/snips-bert-{target}
encoder: google-bert/bert-base-uncased
freeze_embeddings: true
dropout: 0
length_bias: -1.5
no_slot_bias: -20
threshold: 0.3

swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1

max_steps: 340
per_device_train_batch_size: 16
learning_rate: 5.0e-5
head_learning_rate: 1.0e-3
warmup_steps: 0.1
max_validation_size: 0
logging_steps: 17
save_steps: 68
