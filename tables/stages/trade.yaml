# The later stages and the endings of situations/trade.yaml. docs/stages.md gives the format.
