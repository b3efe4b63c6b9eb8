"""accelerate launch train.py recipes/NAME.yaml [--any_setting VALUE]: the same as `slotwise train`."""

import sys

from slotwise_cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
