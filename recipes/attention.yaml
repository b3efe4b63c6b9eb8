# The slot induction paper's Appendix D: phrases from attention, and in-domain training that masks them and predicts them.
# Give --corpus snips_p1 or atis_p1, or --train_file logs.txt. The paper's encoder is SpanBERT/spanbert-base-cased.
# The paper gives no settings for this, so the batch and the rate are those of its other runs.
task: induction
method: attention
encoder: google-bert/bert-base-uncased
window_size: 64

span_weight: 1
mask_ratio: 0.15
segment_weight: 0
sentence_weight: 0

max_steps: 200
per_device_train_batch_size: 16
learning_rate: 1.0e-5
head_learning_rate: 1.0e-3
lr_scheduler_type: constant
logging_steps: 25
save_steps: 100
save_total_limit: 2
