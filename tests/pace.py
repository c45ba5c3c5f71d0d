"""Which cases of a test are left to the full suite."""

import pytest


def slow_after(quick, cases):
    """The first `quick` cases run every time, and the rest are marked slow."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*case, marks=pytest.mark.slow if at >= quick else ()) for at, case in enumerate(cases)]
