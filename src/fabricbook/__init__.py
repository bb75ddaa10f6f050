"""An open, sourced, machine-checked reference for accelerator interconnects.

`__init__.pyi` lists the public API, and every submodule is private. Names load on first use, so
that a query does not pay for the audit. Amounts are bytes, seconds and per-direction rates.
"""

import lazy_loader

__version__ = "1.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
