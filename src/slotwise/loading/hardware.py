"""Choosing a device, and sharing the machine among the processes of an `accelerate launch`."""

import os
from typing import Any

import torch

from ..errors import SlotwiseError
from .processes import is_one_of_several

# OpenMP hangs in a process forked after its threads ran, as `datasets.map(num_proc=2)` forks. One thread is safe.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def check_device(device: Any) -> None:
    try:
        if isinstance(device, str):
            torch.empty(0, device=device)
    except (AssertionError, RuntimeError) as error:  # torch raises the first where it was built without the device
        raise SlotwiseError(f'device "{device}" is not available: use "cpu", or leave it out') from error


def check_dtype(dtype: Any) -> None:
    if isinstance(dtype, str) and dtype != "auto" and not isinstance(getattr(torch, dtype, None), torch.dtype):
        raise SlotwiseError(f'there is no dtype "{dtype}": use "float32", "bfloat16" or "float16"')


def has_fast_bf16(device: torch.device) -> bool:
    """Whether the device multiplies matrices in bfloat16 itself. Emulating that is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities: Any = getattr(torch.cpu, "get_capabilities", dict)()  # which an older torch lacks
    is_native = any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return device.type == "cpu" and is_native and torch.backends.mkldnn.is_available()


def runs_on_cpu(device: str | None) -> bool:
    """Whether Accelerate should use the CPU: if asked, with no accelerator, or for several processes on MPS."""
    check_device(device)
    accelerator = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    return device == "cpu" or accelerator is None or (accelerator.type == "mps" and is_one_of_several())


def take_share_of_cores(threads: int | None = None) -> None:
    """Give torch `threads`, or this process's share of the cores, where `accelerate launch` would give one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    torch.set_num_threads(threads or max(cores // int(os.environ.get("LOCAL_WORLD_SIZE", 1)), 1))
