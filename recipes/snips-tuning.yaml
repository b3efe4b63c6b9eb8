# Where benchmarks/snips_search.py starts its search: the paper's layout on MiniLM, without two development domains.
corpus: snips
target: AddToPlaylist
leave_out: [BookRestaurant]
score_test: false
encoder: sentence-transformers/all-MiniLM-L6-v2
query_layout: per_slot
name_other_slots: false
negatives: 2
freeze_embeddings: true
dropout: 0

balance_slots: 1
swap_values: 0.5
reword_names: 0.3
add_slots: 0.3
echo_names: 0.4
swap_carriers: 0.1
invent_slots: 0.2

max_steps: 800
per_device_train_batch_size: 8
train_sampling_strategy: group_by_length
learning_rate: 1.0e-4
head_learning_rate: 3.0e-3
warmup_steps: 0.1
max_validation_size: 0
logging_steps: 100
disable_tqdm: true
