# The later stages and the endings of situations/magic.yaml. docs/stages.md gives the format.
