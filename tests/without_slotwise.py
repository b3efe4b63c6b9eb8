"""Uses checkpoints as someone without the package would: `python without_slotwise.py STEP CHECKPOINT...`."""

import json
import re
import sys
from pathlib import Path

from transformers import AutoModel, AutoProcessor, pipeline

sys.modules["slotwise"] = sys.modules["slotwise_cli"] = None
TEXT = "fly from Oslo to Rome at two"


def parts(checkpoint):
    return (auto.from_pretrained(checkpoint, trust_remote_code=True) for auto in (AutoModel, AutoProcessor))


def pipe(checkpoint):
    return pipeline("token-classification", model=checkpoint, trust_remote_code=True)


def use(checkpoint):
    model, processor = parts(checkpoint)
    inputs = processor([TEXT], return_tensors="pt")
    results = {"class": type(model).__name__, "model": processor.post_process(model(**inputs), inputs)[0]}
    results["pipeline"] = pipe(checkpoint)(TEXT)
    if model.config.model_type == "hicl":
        results["slots"] = pipe(checkpoint)(TEXT, slots=["time"])
    return results


def copy(checkpoint, *, push):
    from transformers import Trainer, TrainingArguments

    name = Path(checkpoint).name
    model, processor = parts(checkpoint)
    args = TrainingArguments(output_dir=f"{name}-trainer", hub_model_id=f"me/{name}-trainer", use_cpu=True)
    trainer = Trainer(model, args, processing_class=processor)
    for route, saved in [("pipeline", pipe(checkpoint)), ("parts", model), ("parts", processor)]:
        saved.push_to_hub(f"me/{name}-{route}") if push else saved.save_pretrained(f"{name}-{route}")
    trainer.push_to_hub() if push else trainer.save_model()
    return [f"{'me/' * push}{name}-{route}" for route in ("pipeline", "parts", "trainer")]


def offline(checkpoint):
    exec(re.search(r"```python\n(.*?)```", Path(checkpoint, "README.md").read_text(), re.DOTALL)[1], {})
    return {name: use(name) for name in [checkpoint, *copy(checkpoint, push=False)]}


STEPS = {"offline": offline, "push": lambda checkpoint: copy(checkpoint, push=True), "use": use}
print(json.dumps({checkpoint: STEPS[sys.argv[1]](checkpoint) for checkpoint in sys.argv[2:]}))
