# The later stages and the endings of situations/below.yaml. docs/stages.md gives the format.
