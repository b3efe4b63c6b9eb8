"""A `Trainer` that saves and pushes complete checkpoints, and never its pickled arguments, which hold `hub_token`."""

import errno
import re
import shutil
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi
from transformers import Trainer

from ..loading.load import brief_progress_bars
from ..modeling.hub import limit_waits, make_branch
from ..modeling.integrity import check_checksums
from ..processing.atomic import disk_errors
from .callbacks import PushCheckpoints
from .output_folder import STATE, is_whole, last_whole_checkpoint, replacing_model

_TORCH_WRITE_ERROR = re.compile("PytorchStreamWriter|inline_container|iostream error")  # how it reports a full disk


class SavingTrainer(Trainer):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        limit_waits()
        super().__init__(*args, **kwargs)
        self.model.paired_processor = self.processing_class

    def train_or_resume(self) -> Any:
        """Train from the checkpoint that the arguments name, or else from the last complete one in `output_dir`."""
        return self.train(self.args.resume_from_checkpoint or last_whole_checkpoint(self.args.output_dir))

    def train(self, resume_from_checkpoint: Any = None, *args: Any, **kwargs: Any) -> Any:
        """Also checks the weights that it resumes from, and deletes a checkpoint that an error left incomplete."""
        if resume_from_checkpoint is True:
            resume_from_checkpoint = last_whole_checkpoint(self.args.output_dir) or True
        if isinstance(resume_from_checkpoint, str | Path):
            files = {path.name: str(path) for path in Path(resume_from_checkpoint).glob("*")}
            check_checksums(resume_from_checkpoint, files.get)
        strategy, self.args.hub_strategy = self.args.hub_strategy, "end"  # which turns off the stock uploads
        if self.args.push_to_hub and strategy != "end":
            self.add_callback(PushCheckpoints(self.hub_model_id, strategy))
        with disk_errors(self.args.output_dir):
            try:
                return super().train(resume_from_checkpoint, *args, **kwargs)
            except BaseException as error:
                checkpoint = Path(self.args.output_dir, f"checkpoint-{self.state.global_step}")
                if self.args.should_save and not is_whole(checkpoint):
                    shutil.rmtree(checkpoint, ignore_errors=True)
                if isinstance(error, RuntimeError) and _TORCH_WRITE_ERROR.search(str(error)):
                    raise OSError(errno.ENOSPC, str(error)) from error
                raise
            finally:
                self.args.hub_strategy = strategy
                self.pop_callback(PushCheckpoints)

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """Save the model and its processor. Outside a checkpoint, they replace the folder's old ones atomically."""
        folder = Path(output_dir or self.args.output_dir)
        is_sharded = self.is_fsdp_enabled or self.is_deepspeed_enabled  # and so gathered by all ranks together
        weights = self.accelerator.get_state_dict(self.model_wrapped) if is_sharded else self.model.state_dict()
        if self.args.should_save:
            if is_checkpoint := bool(_internal_call and output_dir):  # all ranks write there, so it cannot be renamed
                (folder / STATE).unlink(missing_ok=True)
            with (
                brief_progress_bars(),
                nullcontext(folder) if is_checkpoint else replacing_model(folder, self.model) as new,
            ):
                self.model.save_pretrained(new, state_dict=weights)
                if self.processing_class is not None:
                    self.processing_class.save_pretrained(new)
        if self.args.push_to_hub and not _internal_call:
            self.push_to_hub("Model save")

    def create_model_card(self, *args: Any, tags: Any = None, **kwargs: Any) -> None:
        """Write the model's own card, where the stock method would replace it."""
        if self.is_world_process_zero():
            self.model.save_card(self.args.output_dir, loaded_as=self.hub_model_id, tags=tags)

    def push_to_hub(
        self,
        commit_message: str | None = "End of training",
        blocking: bool = True,
        token: str | None = None,
        revision: str | None = None,
        private: bool | None = None,
        **kwargs: Any,
    ) -> Any:
        """Also creates the branch `revision`."""
        if self.hub_model_id is None:
            self.init_hf_repo(token, private=private)
        if self.is_world_process_zero():
            make_branch(
                HfApi(token=token or self.args.hub_token), self.hub_model_id, revision or self.args.hub_revision
            )
        return super().push_to_hub(commit_message, blocking, token, revision, private, **kwargs)
