"""Named random streams."""

from random import Random


class Stream(Random):
    """Randomness that depends on its name alone, so that what one stream is asked for never disturbs another."""

    def __init__(self, name: str) -> None:
        super().__init__(name)  # text is hashed with SHA-512, the same on every machine
        self.name = name

    def child(self, name: str) -> "Stream":
        """Return an independent stream, named after this one. It does not depend on what this one has given."""
        return Stream(f"{self.name}\n{name}")

    def die(self, sides: int) -> int:
        return self.randint(1, sides)

    def chance(self, times: int, out_of: int) -> bool:
        return self.die(out_of) <= times
