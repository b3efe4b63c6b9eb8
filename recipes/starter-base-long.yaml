# The larger starter's fourth and longest stage, with no teacher. Large schemas, which cost the most, are rare in it.
corpus: [constructions, synthetic, snips, sgd_x, seal_tools, restaurants8k, crossner, clinc150]
corpus_weights: [0.39, 0.24, 0.09, 0.09, 0.12, 0.03, 0.03, 0.01]
score_test: false
max_validation_size: 0
encoder: runs/starter-base
heads: runs/starter-base
freeze_layers: 4
update_rank: 60
dropout: 0
learned_hints: true
context_size: 48
threshold: 0.1
sentence_vector_weight: 40  # this encoder's cosines lie closer together than MiniLM's

reword_names: 0.3
code_names: 0.15
blank_names: 0.15
show_descriptions: 0.22
show_examples: 0.1
match_examples: 0.5
mislead_examples: 0.25
add_slots: 0.2
crowd_slots: 0.09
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
learning_rate: 1.6e-4
layer_decay: 0.93
head_learning_rate: 1.0e-3
lr_scheduler_type: constant_with_warmup
warmup_steps: 30
logging_steps: 25
save_steps: 100
save_total_limit: 2
