# Sequels about those who rose, and those who were ruined. docs/stages.md gives the format.
