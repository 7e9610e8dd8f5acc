"""`python -m go_rules` is the `go-rules` command."""

import sys

from go_rules._command import main

if __name__ == "__main__":
    sys.exit(main())
