import sys

from codaro_jupyter.cli import main

sys.exit(main())
