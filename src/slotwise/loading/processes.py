"""Whether a launcher started several processes. This is apart from `hardware`, which imports torch."""

import os


def is_one_of_several() -> bool:
    return int(os.environ.get("WORLD_SIZE", 1)) > 1
