"""A `Trainer` whose every save, on disk or on the Hub, is a whole checkpoint with the model's own card."""

import errno
import logging
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import HfApi
from transformers import Trainer
from transformers.trainer import TRAINING_ARGS_NAME
from transformers.utils import PushInProgress

from ..loading.load import brief_progress_bars
from ..modeling.hub import limit_waits, make_branch
from ..modeling.integrity import check_checksums
from ..processing.atomic import disk_errors
from .output_folder import RESUMING, STATE, is_whole, replacing_model

logger = logging.getLogger(__name__)

_ONLY_TO_RESUME = (*RESUMING, STATE)


class SavingTrainer(Trainer):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.model.paired_processor = self.processing_class
        self._is_checkpointing = False

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        folder = output_dir or self.args.output_dir
        if self._is_checkpointing or not self.args.should_save:
            self._write(folder, state_dict)
        else:
            with replacing_model(folder, self.model) as draft:
                self._write(draft, state_dict)

    def _write(self, folder: str | Path, state_dict: Any) -> None:
        """Leave out the pickled arguments: nothing reads them, and they would carry `hub_token` to the Hub."""
        with brief_progress_bars(), _torch_disk_errors():
            super()._save(str(folder), state_dict)
        if self.args.should_save:
            Path(folder, TRAINING_ARGS_NAME).unlink(missing_ok=True)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        """All ranks write into the folder, so it cannot be a draft: its state, which comes last, marks it as whole."""
        folder = Path(self._get_output_dir(trial), f"checkpoint-{self.state.global_step}")
        self._is_checkpointing = True
        try:
            with disk_errors(folder), _torch_disk_errors():
                if self.args.should_save:
                    (folder / STATE).unlink(missing_ok=True)
                super()._save_checkpoint(model, trial)
        except BaseException:
            if self.args.should_save and not is_whole(folder):
                shutil.rmtree(folder, ignore_errors=True)
            raise
        finally:
            self._is_checkpointing = False

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        """The stock method reads the weights without `from_pretrained`, and so without their checksums."""
        files = {path.name: str(path) for path in Path(resume_from_checkpoint).glob("*")}
        check_checksums(resume_from_checkpoint, files.get)
        super()._load_from_checkpoint(resume_from_checkpoint, model)

    def _save_rng_state(self, output_dir: str) -> None:
        """Wait for every rank's file, as the state that the first writes next marks the checkpoint as whole."""
        super()._save_rng_state(output_dir)
        self.accelerator.wait_for_everyone()

    def create_model_card(self, *args: Any, tags: Any = None, **kwargs: Any) -> None:
        """Write the model's own card where the stock method would replace it."""
        if self.is_world_process_zero():
            self.model.save_card(self.args.output_dir, loaded_as=self.hub_model_id, tags=tags)

    def init_hf_repo(self, token: str | None = None, *args: Any, **kwargs: Any) -> None:
        limit_waits()
        super().init_hf_repo(token, *args, **kwargs)
        self._make_branch(self.args.hub_revision, token)

    def push_to_hub(
        self,
        commit_message: str | None = "End of training",
        blocking: bool = True,
        token: str | None = None,
        revision: str | None = None,
        private: bool | None = None,
        **kwargs: Any,
    ) -> Any:
        """Also makes the branch `revision`."""
        if self.hub_model_id is None:
            self.init_hf_repo(token, private=private)
        self._make_branch(revision, token)
        return super().push_to_hub(commit_message, blocking, token, revision, private, **kwargs)

    def _make_branch(self, revision: str | None, token: str | None) -> None:
        if self.is_world_process_zero():
            make_branch(HfApi(token=token or self.args.hub_token), self.hub_model_id, revision)

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        """The stock method leaves out the model's code, and uploads the pickled arguments."""
        args, folder = self.args, Path(checkpoint_folder)
        if not self.is_world_process_zero() or args.hub_strategy == "end":
            return
        if not args.hub_always_push and self.push_in_progress and not self.push_in_progress.is_done():
            return
        self._finish_current_push()
        self.callback_handler.on_push_begin(args, self.state, self.control)
        copy = TemporaryDirectory()  # training goes on, and may delete the checkpoint
        shutil.copytree(folder, copy.name, ignore=shutil.ignore_patterns(*_ONLY_TO_RESUME), dirs_exist_ok=True)
        self.model.save_card(copy.name, loaded_as=self.hub_model_id)
        if args.hub_strategy != "every_save":
            name = "last-checkpoint" if args.hub_strategy == "checkpoint" else folder.name
            shutil.copytree(folder, Path(copy.name, name))

        def finish(job: Future) -> None:
            copy.cleanup()
            if job.exception():
                logger.warning(f"could not push {folder.name}: {job.exception()}")

        job = HfApi(token=args.hub_token).upload_folder(
            repo_id=self.hub_model_id,
            folder_path=copy.name,
            revision=args.hub_revision,
            commit_message=f"Training in progress, step {self.state.global_step}",
            run_as_future=True,
        )
        job.add_done_callback(finish)
        self.push_in_progress: Any = PushInProgress([job])


@contextmanager
def _torch_disk_errors() -> Iterator[None]:
    """`torch.save` hides why a write failed. In a folder that has just taken other files, it is for lack of space."""
    try:
        yield
    except RuntimeError as error:
        if re.search("PytorchStreamWriter|inline_container|iostream error", str(error)):
            raise OSError(errno.ENOSPC, str(error)) from error
        raise
