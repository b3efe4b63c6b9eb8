# Teach calls to a filler that already finds spans, in the token layout. Give it as --encoder and as --heads.
extends: starter
corpus_weights: [0.08, 0.15, 0.03, 0.025, 0.015, 0.015, 0.003, 0.012, 0.007, 0.008]
call_corpus_weights: [0.51, 0.028, 0.028, 0.03, 0.008, 0.015, 0.036]
max_steps: 1500
learning_rate: 2.0e-4
warmup_steps: 30
eval_steps: 750
save_steps: 150
per_device_train_batch_size: 56
muon: false
layer_decay: 0.85
head_learning_rate: 1.0e-3
