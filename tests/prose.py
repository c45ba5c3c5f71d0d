"""What the tests ask of printed text. The checks are those of `scripts/sweep.py`."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "scripts"))

import sweep
from sweep import seams, words

__all__ = ["seams", "sweep", "words"]
