# The later stages and the endings of situations/money.yaml. docs/stages.md gives the format.
