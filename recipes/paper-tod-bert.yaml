# paper-bert.yaml on TOD-BERT, which the paper uses for SGD (Table 4). It wants a GPU.
# `python benchmarks/paper.py paper-tod-bert sgd` runs every target with five seeds.
corpus: sgd
target: Buses
validation: target
output_dir: runs/paper-tod-bert-{target}
encoder: TODBERT/TOD-BERT-JNT-V1
query_layout: per_slot
dropout: 0.3
embedding_size: 100

tagging_weight: 1
coarse_weight: 1
fine_weight: 0.05
temperature: 0.07

max_steps: 200000
per_device_train_batch_size: 2  # utterances, which is about 16 queries
learning_rate: 1.0e-5
warmup_steps: 0.01
eval_strategy: steps
eval_steps: 500
save_steps: 500
save_total_limit: 2
patience: 30
