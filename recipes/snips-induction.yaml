# The slot induction paper's full model on SNIPS_P1 (Table 6). As there, the validation set's slot labels pick the epoch.
# Every step probes 48 utterances, so this needs a GPU; benchmarks/induction.py has a budget that a CPU can afford.
task: induction
corpus: snips_p1
encoder: google-bert/bert-base-uncased
window_size: 64

depth: 3
crop_ratio: 0.2
segment_temperature: 0.1
sentence_temperature: 0.05
segment_weight: 0.3
sentence_weight: 0.7
tree_refresh_steps: 1

num_train_epochs: 10
per_device_train_batch_size: 16
learning_rate: 1.0e-5
lr_scheduler_type: constant
max_grad_norm: 0
logging_steps: 50
eval_strategy: epoch
save_strategy: epoch
save_total_limit: 2
load_best_model_at_end: true
metric_for_best_model: h_mean
