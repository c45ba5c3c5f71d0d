# Sequels about what the dead and the shut leave behind. docs/stages.md gives the format.
