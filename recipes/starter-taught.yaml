# The starter's last stage: it learns from starter-base's scores, on the labelled examples and on real texts asked for other slots.
corpus: [constructions, synthetic, snips, sgd_x, seal_tools, restaurants8k, crossner, clinc150]
corpus_weights: [0.46, 0.21, 0.07, 0.07, 0.13, 0.03, 0.02, 0.01]
score_test: false
max_validation_size: 0
encoder: runs/starter-wide
heads: runs/starter-wide
freeze_embeddings: true
update_rank: 80
dropout: 0
learned_hints: true
context_size: 48
sentence_vector_weight: 10
teacher: starter-base
distillation_weight: 0.7
distillation_temperature: 2
unlabelled: [clinc150, snips, sgd_x, restaurants8k]
unlabelled_share: 0.25

reword_names: 0.3
code_names: 0.15
blank_names: 0.15
show_descriptions: 0.22
show_examples: 0.1
match_examples: 0.5
mislead_examples: 0.25
add_slots: 0.2
crowd_slots: 0.17
coin_names: 0.6
drop_slots: 0.12
echo_names: 0.07
swap_carriers: 0.01
restyle: 0.08
add_typos: 0.08
drop_marks: 0.25
show_context: 0.6
role_repeats: 2
max_slotless: 0.15
max_slots: 8
max_words: 32

max_steps: 700
per_device_train_batch_size: 32
learning_rate: 1.8e-4
layer_decay: 0.85
head_learning_rate: 1.0e-3
warmup_steps: 20
logging_steps: 25
save_steps: 100
save_total_limit: 2
