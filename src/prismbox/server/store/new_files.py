"""Makes a database's files: private, and fit for the user whose folder they are in."""

import os
import sys
from contextlib import suppress
from pathlib import Path

# A database holds every hand and mine, so other users of the computer may not read it.
PRIVATE = 0o600


def make_private(file: Path) -> None:
    """Makes the file and its folders, unless it exists."""
    if file.exists():
        return
    file = file.resolve()
    for folder in reversed(file.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            _give_to_folders_owner(folder)
    with suppress(FileExistsError):
        file.touch(PRIVATE, exist_ok=False)
        _give_to_folders_owner(file)


def _give_to_folders_owner(path: Path) -> None:
    """A service could not open what root made in its folder, and systemd would not mend that.

    SQLite does the same for the -wal and -shm files.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        # Some disks have no owners, or do not trust root.
        with suppress(PermissionError):
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)
