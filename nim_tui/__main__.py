import sys

from nim_tui.cli import main

sys.exit(main())
