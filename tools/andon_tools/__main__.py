from andon_tools.cli import main

main()
