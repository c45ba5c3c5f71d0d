# The job pages of situations/money.yaml. docs/jobs.md gives the format. The first row goes under these lines:
# jobs:
#   extend: yes
#   about: situation
#   rows:
