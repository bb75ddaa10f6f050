"""Refusing to draw where the chart engine would abort the whole process."""

import subprocess
import sys

from fabricbook_core.errors import InputError

_TRIAL = """
import resource, vl_convert
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
vl_convert.vegalite_to_svg({"mark": "point"})
"""


def require_room_to_draw() -> None:
    """Its JavaScript engine reserves tens of gigabytes of addresses, though it uses few."""
    if sys.platform == "win32":
        return
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    if limit == resource.RLIM_INFINITY:
        return
    if subprocess.run([sys.executable, "-c", _TRIAL], capture_output=True).returncode:
        raise InputError(
            f"charts cannot be drawn under this limit on virtual memory (`ulimit -v` is "
            f"{limit // 1024}); raise it, or run this on another machine"
        )
