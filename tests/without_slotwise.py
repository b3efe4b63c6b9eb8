"""Uses checkpoints as someone without the package would: `python without_slotwise.py CHECKPOINT...`."""

import json
import re
import sys
from pathlib import Path

from huggingface_hub import constants
from transformers import AutoModel, AutoProcessor, pipeline

sys.modules["slotwise"] = sys.modules["slotwise_cli"] = None
TEXT = "fly from Oslo to Rome at two"


def parts(checkpoint):
    return (auto.from_pretrained(checkpoint, trust_remote_code=True) for auto in (AutoModel, AutoProcessor))


def pipe(checkpoint, task="token-classification"):
    return pipeline(task, model=checkpoint, trust_remote_code=True)


def use(checkpoint):
    model, processor = parts(checkpoint)
    inputs = processor([TEXT], return_tensors="pt")
    results = {"class": type(model).__name__, "model": processor.post_process(model(**inputs), inputs)[0]}
    results["pipeline"] = pipe(checkpoint)(TEXT)
    if model.config.model_type == "hicl":
        results["slots"] = pipe(checkpoint, "ner")(TEXT, slots=["time"])
    return results


def copy(checkpoint, *, push):
    from transformers import Trainer, TrainingArguments

    name = Path(checkpoint).name
    model, processor = parts(checkpoint)
    folder = f"{name}-{'pushed' if push else 'trainer'}"
    args = TrainingArguments(output_dir=folder, hub_model_id=f"me/{name}-trainer", use_cpu=True)
    trainer = Trainer(model, args, processing_class=processor)
    for route, saved in [("pipeline", pipe(checkpoint)), ("parts", model), ("parts", processor)]:
        saved.push_to_hub(f"me/{name}-{route}") if push else saved.save_pretrained(f"{name}-{route}")
    trainer.push_to_hub() if push else trainer.save_model()
    if push:
        model.push_to_hub(f"me/{name}-model")
    return [f"{'me/' * push}{name}-{route}" for route in ("pipeline", "parts", "trainer", *["model"] * push)]


def offline(checkpoint):
    exec(re.search(r"```python\n(.*?)```", Path(checkpoint, "README.md").read_text(), re.DOTALL)[1], {})
    return {name: use(name) for name in [checkpoint, *copy(checkpoint, push=False)]}


constants.HF_HUB_OFFLINE = True
found = {checkpoint: offline(checkpoint) for checkpoint in sys.argv[1:]}
constants.HF_HUB_OFFLINE = False
for checkpoint in sys.argv[1:]:
    found[checkpoint] |= {repo: use(repo) for repo in copy(checkpoint, push=True)}
print(json.dumps(found | {"me/trained": use("me/trained")}))
