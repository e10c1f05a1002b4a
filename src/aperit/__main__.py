from aperit.apps.cli import main

main()
