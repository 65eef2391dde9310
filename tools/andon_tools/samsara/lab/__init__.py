"""Thousands of games at once, with numpy and numba, for training and for the benchmarks.

A position is a row of the four words that `andon.advice.samsara.bits` describes.
"""

import os

# The matrices are so small that more threads only cost time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
