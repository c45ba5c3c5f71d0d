"""What there is to say about table files, gathered as they are read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zinegen.errors import Place, ZinegenError


@dataclass(frozen=True)
class Remarks:
    faults: list[ZinegenError] = field(default_factory=list)
    """What could not be read."""
    warnings: list[ZinegenError] = field(default_factory=list)
    """What was read in one of several possible ways."""
    skipped: list[Place] = field(default_factory=list)
    """Lists and tables that were taken for prose."""

    def warn(self, message: str, hint: str, place: Place) -> None:
        self.warnings.append(ZinegenError(message, hint, place))

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Note a fault, and go on to look for the next."""
        try:
            yield
        except ZinegenError as fault:
            self.faults.append(fault)

    def raise_first(self) -> None:
        if self.faults:
            raise self.faults[0]
