"""What browsers cost a class beside SSH, and how quick the page is.

python -m benchmarks.web_load [MEASURE ...]

`opening` needs textual-serve: uv pip install textual-serve. It exits 1 if a target is missed.
"""

import argparse
import resource

from benchmarks.ssh_load import report
from benchmarks.web_load.crowd import crowd
from benchmarks.web_load.page import opening, painting

MEASURES = {"crowd": crowd, "opening": opening, "painting": painting}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in parser.parse_args().measures or MEASURES:
        print(f"{name}:", flush=True)
        MEASURES[name]()
    raise SystemExit(1 if report.missed else 0)


if __name__ == "__main__":
    main()
