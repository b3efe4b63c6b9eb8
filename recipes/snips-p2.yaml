# The slot induction paper's Table 5: tag P2's new intents after training on P1's slot labels (Appendix C).
# Run it as it is, and again with --encoder runs/snips-induction and another --output_dir.
task: tagger
corpus: snips_p1
test_corpus: snips_p2
encoder: google-bert/bert-base-uncased

num_train_epochs: 10
per_device_train_batch_size: 16
learning_rate: 1.0e-5
head_learning_rate: 0.01
lr_scheduler_type: constant
max_grad_norm: 0
logging_steps: 50
save_strategy: epoch
save_total_limit: 2
