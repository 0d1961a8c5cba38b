"""The oldest glibc that the Linux folder runs on: `python build/glibc.py`."""

import re
import subprocess

from project import FOLDER, NAME


def oldest_glibc() -> str:
    binaries = [FOLDER / NAME, *FOLDER.rglob("*.so*")]
    needs = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    return f"2.{max(int(minor) for minor in re.findall(r'GLIBC_2[.]([0-9]+)', needs))}"


if __name__ == "__main__":
    print(oldest_glibc())
