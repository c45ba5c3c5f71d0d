# The later stages and the endings of situations/faith.yaml. docs/stages.md gives the format.
