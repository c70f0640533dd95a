"""Runs a command, and watches its time, its output and the memory of all that it starts."""

import subprocess
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Run:
    seconds: float = 0
    peak_mib: float = 0
    lines: list[tuple[float, str]] = field(default_factory=list)

    def time_of(self, start):
        return next(when for when, line in self.lines if line.startswith(start))

    def text(self):
        return "".join(line for _, line in self.lines)


def mib_below(root):
    """The resident memory of a process's descendants."""
    parents, pages = {}, {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        pid = int(path.parent.name)
        parents[pid], pages[pid] = int(fields[1]), int(fields[21])

    def is_below(pid):
        return pid in parents and (parents[pid] == root or is_below(parents[pid]))

    return sum(count for pid, count in pages.items() if is_below(pid)) / 256


def measure(command, env=None, watch_memory=False, exit_code=0):
    run = Run()
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=env) as process:

        def watch():
            while process.poll() is None:
                run.peak_mib = max(run.peak_mib, mib_below(process.pid))
                time.sleep(0.03)

        if watch_memory:
            threading.Thread(target=watch, daemon=True).start()
        run.lines = [(time.monotonic() - start, line) for line in process.stdout]
    run.seconds = time.monotonic() - start
    if process.returncode != exit_code:
        raise SystemExit(f"{command} failed:\n{run.text()[-3000:]}")
    return run
