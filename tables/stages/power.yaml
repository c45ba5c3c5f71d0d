# The later stages and the endings of situations/power.yaml. docs/stages.md gives the format.
