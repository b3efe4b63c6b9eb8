"""`python -m slotwise_cli`, the form that `accelerate launch --module` takes."""

import sys

from .main import main

sys.exit(main())
