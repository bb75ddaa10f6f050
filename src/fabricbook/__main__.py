"""The entry point. It imports nothing until Ctrl-C is handled."""

import gc
import signal
import sys

# More objects than a query makes, so that it ends before the collector first runs.
_OBJECTS_BEFORE_COLLECTING = 200_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    # As an exception, so that temporary files are removed on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        from fabricbook.cli import run

        run()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    finally:
        gc.freeze()  # spares the collections that Python makes as it exits


if __name__ == "__main__":
    main()
