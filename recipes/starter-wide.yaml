# The starter's third stage: constructions, wider corpora, large schemas and dialogue context.
# The first stages' corpora stay in the mix, since a narrow diet unlearns.
corpus: [constructions, synthetic, snips, sgd_x, seal_tools, restaurants8k, crossner, clinc150]
corpus_weights: [0.37, 0.2, 0.11, 0.11, 0.12, 0.05, 0.03, 0.01]
score_test: false
max_validation_size: 0
encoder: runs/starter-roles
heads: runs/starter-roles
freeze_embeddings: true
update_rank: 80
dropout: 0
learned_hints: true
context_size: 48
sentence_vector_weight: 10

swap_values: 0  # it would put a range's ends out of order, and this run draws few records twice
reword_names: 0.25
blank_names: 0.1
show_descriptions: 0.25
show_examples: 0.14
match_examples: 0.5
mislead_examples: 0.25
add_slots: 0.2
crowd_slots: 0.08
drop_slots: 0.15
echo_names: 0.07
swap_carriers: 0.01
restyle: 0.05
add_typos: 0.08
drop_marks: 0.2
show_context: 0.6
role_repeats: 2
max_slotless: 0.2
max_slots: 8
max_words: 36

max_steps: 1000
per_device_train_batch_size: 32
learning_rate: 1.4e-4
layer_decay: 0.85
head_learning_rate: 1.0e-3
warmup_steps: 0.05
logging_steps: 25
save_steps: 100
save_total_limit: 2
seed: 44
