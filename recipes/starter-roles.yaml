# The starter's second stage. After the first it tells kinds of value apart, but not roles such as origin and destination.
corpus: [synthetic, snips, sgd/all, restaurants8k]
corpus_weights: [0.73, 0.08, 0.18, 0.01]
score_test: false
max_validation_size: 0
encoder: runs/starter
heads: runs/starter
freeze_embeddings: true
update_rank: 80
dropout: 0

role_repeats: 8
swap_values: 0.7
reword_names: 0.35
show_descriptions: 0.35
show_examples: 0.1
add_slots: 0.2
drop_slots: 0.3
restyle: 0.1
max_slotless: 0.1
max_slots: 6

max_steps: 400
per_device_train_batch_size: 16
learning_rate: 1.1e-4
layer_decay: 0.85
head_learning_rate: 1.0e-3
warmup_steps: 0.05
logging_steps: 50
save_steps: 200
seed: 43
