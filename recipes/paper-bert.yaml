# HiCL as in the paper's Appendix D, on BERT-base. It wants a GPU. Like the paper, it chooses the checkpoint on the target's
# first 500 utterances, so its result is not strictly zero-shot. The step counts are those of the authors' code.
# `python benchmarks/paper.py paper-bert snips` runs every target with five seeds.
corpus: snips
target: GetWeather
validation: target
output_dir: runs/paper-bert-{target}
encoder: google-bert/bert-base-uncased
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
