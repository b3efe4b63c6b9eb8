# A starter from the plain encoder, for two ranks. `python -m slotwise.trainers.packing starter RUN` packs the result.
corpus: [synthetic, constructions, assistants, snips, sgd_x, seal_tools, nestools, top, restaurants8k, crossner]
corpus_weights: [0.1, 0.15, 0.04, 0.03, 0.02, 0.015, 0.004, 0.012, 0.008, 0.01]
call_corpus: [assistants, top, sgd_calls, seal_tools, nestools, hammerbench, clinc150]
call_corpus_weights: [0.46, 0.03, 0.03, 0.03, 0.008, 0.015, 0.033]
score_test: false
max_validation_size: 30
encoder: sentence-transformers/all-MiniLM-L6-v2
query_layout: token
query_tokens: 2
query_layer: 1
window_size: 160
context_size: 48
learned_hints: true
threshold: 0.1
freeze_embeddings: true
freeze_layers: 1
dropout: 0
sentence_vector_weight: 10
coarse_weight: 0
fine_weight: 0

swap_values: 0.3
reword_names: 0.3
code_names: 0.1
blank_names: 0.1
show_descriptions: 0.35
show_examples: 0.15
match_examples: 0.5
mislead_examples: 0.25
add_slots: 0.2
crowd_slots: 0.25
coin_names: 0.5
drop_slots: 0.2
echo_names: 0.07
swap_carriers: 0.01
restyle: 0.05
add_typos: 0.08
drop_marks: 0.2
show_context: 0.7
coarsen_slots: 0.1
show_types: 0.35
role_repeats: 2
max_slotless: 0.15
max_slots: 16
max_words: 100

drop_tools: 0.15
drop_choices: 0.15
drop_descriptions: 0.25
drop_types: 0.2
correct_values: 0.17
enclose_values: 0.15
join_requests: 0.17
forbid_requests: 0.09
exclude_values: 0.6
repeat_calls: 0.2
add_values: 0.12
split_turns: 0.11
share_wordings: 7

max_steps: 3400
per_device_train_batch_size: 60
muon: true
learning_rate: 5.0e-4
layer_decay: 0.95
head_learning_rate: 1.5e-3
warmup_steps: 50
logging_steps: 50
eval_strategy: steps
eval_steps: 850
save_steps: 200
save_total_limit: 2
