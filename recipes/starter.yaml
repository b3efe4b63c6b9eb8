# The starter's first stage. `python -m slotwise.trainers.packing` runs every stage and packs the result.
corpus: [synthetic, snips, sgd/all, restaurants8k]
corpus_weights: [0.74, 0.17, 0.07, 0.02]  # SGD leaves categorical values unlabelled, which teaches missing them
score_test: false
max_validation_size: 200
encoder: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
update_rank: 80
dropout: 0

swap_values: 0.7
reword_names: 0.3
show_descriptions: 0.25
show_examples: 0.15
add_slots: 0.2
drop_slots: 0.2
echo_names: 0.15
swap_carriers: 0.03
restyle: 0.1
max_slotless: 0.1
max_slots: 8

max_steps: 1100
per_device_train_batch_size: 32
learning_rate: 1.6e-4
layer_decay: 0.8
head_learning_rate: 1.0e-3
warmup_steps: 0.06
logging_steps: 100
save_steps: 300
save_total_limit: 2
