from zinegen.cli import main

main()
