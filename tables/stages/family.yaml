# The later stages and the endings of situations/family.yaml. docs/stages.md gives the format.
