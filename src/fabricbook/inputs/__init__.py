"""Reading what users bring: a catalog, a system file, a checkpoint, a hardware table or a log."""
