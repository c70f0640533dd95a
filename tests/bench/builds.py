#!/usr/bin/env python3
"""Compares GPUsmith's builds with the same ones typed by hand, and prints the ratios.

builds.py --project FOLDER [-D NAME=VALUE]... [--arch LIST] COMPARISON...
  cold      GPUsmith from nothing; a second "cold" is a project that has been built before
  byhand    cmake and ninja with one job for each core;  byhand8: with -j 8
  cached    a copy of the sources, and then --clean, after a "cold"
  noop      nothing changed, after a "cold"
  memory    light steps and a run of heavy ones under a budget; needs no project
  replay    the steps of --profile, a table of start_ms, end_ms, peak_mib and output, at a smaller scale
"""

import argparse
import csv
import os
import re
import shutil
import statistics
import tempfile
from pathlib import Path

from measure import measure

ROOT = Path(__file__).resolve().parents[2]
CORES = len(os.sched_getaffinity(0))


def seconds_in(text):
    return sum(
        float(number) * {"s": 1, "min": 60, "h": 3600}[unit]
        for number, unit in re.findall(r"([\d.]+) (s|min|h)\b", text)
    )


class Bench:
    def __init__(self, options, work):
        self.options, self.work = options, work
        self.env = {**os.environ, "CCACHE_DIR": str(work / "ccache"), "LANGUAGE": "en"}
        self.env |= {f"XDG_{kind}_HOME": str(work / kind) for kind in ("DATA", "STATE", "CACHE")}
        self.ours = None

    def gpusmith(self, source, folder, *more, watch_memory=False):
        target = ["--arch", self.options.arch] if self.options.arch else ["--backend", "cpu"]
        settings = [f"--set={each}" for each in self.options.D]
        folders = ["--source", source, "--build-dir", self.work / folder, "--prefix", self.work / f"{folder}-prefix"]
        return measure(
            [self.options.program, "build", "cmake", *folders, *target, *settings, *more], self.env, watch_memory
        )

    def cmake(self, source, jobs, *settings):
        build = self.work / "byhand"
        shutil.rmtree(build, ignore_errors=True)
        env = {**self.env, "CCACHE_DISABLE": "1"}
        settings = [
            "CMAKE_BUILD_TYPE=Release",
            f"CMAKE_CUDA_ARCHITECTURES={self.options.arch}",
            *self.options.D,
            *settings,
        ]
        configure = measure(
            ["cmake", "-S", source, "-B", build, "-G", "Ninja", *(f"-D{each}" for each in settings)], env
        )
        return configure.seconds + measure(["cmake", "--build", build, "-j", str(jobs)], env).seconds

    def report_time_left(self, run):
        start, end = run.time_of("Compile…"), run.time_of("Compile: done")
        errors = [
            abs(when + seconds_in(line.partition("about")[2]) - end) / (end - start)
            for when, line in run.lines
            if ", about" in line and when - start >= (end - start) / 5
        ]
        ranges = [
            seconds_in(found[1]) <= end - when <= seconds_in(found[2]) or end - when < 5
            for when, line in run.lines
            if (found := re.search(r", (.*) to (.*) left", line))
        ]
        if ranges:
            print(f"  time left: {sum(ranges)} of {len(ranges)} ranges held")
        elif errors:
            print(f"  time left: off by at most {max(errors):.1%} of the total, in {len(errors)} readings")

    def cold(self):
        for folder in ("ours", "ours-prefix", "ccache"):
            shutil.rmtree(self.work / folder, ignore_errors=True)
        before = os.times()
        run = self.gpusmith(self.options.project, "ours")
        after = os.times()
        self.ours = run.seconds
        compiling = run.time_of("Compile: done") - run.time_of("Compile…")
        # All else that GPUsmith ran is taken to have used one core.
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        floor = (cpu - (run.seconds - compiling)) / CORES
        print(f"cold: {run.seconds:.1f} s; compiling {compiling:.1f} s, {compiling / floor:.3f}x the floor")
        self.report_time_left(run)

    def byhand(self, jobs=CORES):
        seconds = self.cmake(self.options.project, jobs)
        print(
            f"by hand, -j {jobs}: {seconds:.1f} s"
            + (f"; GPUsmith takes {self.ours / seconds:.3f}x" if self.ours else "")
        )

    def byhand8(self):
        self.byhand(8)

    def cached(self):
        copy = shutil.copytree(self.options.project, self.work / "elsewhere/copy", symlinks=True, dirs_exist_ok=True)
        for name, run in (
            ("another folder", self.gpusmith(copy, "second")),
            ("after a clean", self.gpusmith(copy, "second", "--clean")),
        ):
            gain = f", {self.ours / run.seconds:.1f}x faster than cold" if self.ours else ""
            print(f"{name}: {run.seconds:.1f} s{gain}.", *re.findall("ccache had.*", run.text()))

    def noop(self):
        build = self.work / "ours"
        ours = statistics.median(self.gpusmith(self.options.project, "ours").seconds for _ in range(5))
        commands = (["cmake", "--build", build], ["cmake", "--install", build])
        tools = statistics.median(sum(measure(each, self.env).seconds for each in commands) for _ in range(5))
        print(f"nothing changed: {ours:.2f} s; the tools alone {tools:.2f} s; GPUsmith adds {ours - tools:.2f} s")

    def hungry(self, name, steps, fixed_jobs, budget=None):
        """Builds steps of the form NAME:MIB:SECONDS twice, against a fixed job count."""
        source, setting = ROOT / "tests/fixtures/hungry-project", "STEPS=" + ";".join(steps)
        fixed = self.cmake(source, fixed_jobs, setting, f"CMAKE_CXX_COMPILER={source}/hungry-g++")
        shutil.rmtree(self.work / "STATE", ignore_errors=True)
        choices = ["--set", setting, "--host-compiler", source / "hungry-g++", "--env", "CCACHE_DISABLE=1", "--clean"]
        if budget:
            choices += ["--memory", f"{budget}M"]
        for which in ("first build", "built before"):
            run = self.gpusmith(source, name, *choices, watch_memory=bool(budget))
            peak = f"; peak {run.peak_mib / budget:.2f}x the budget" if budget else ""
            print(
                f"{name}, {which}: {run.seconds:.1f} s, {fixed / run.seconds:.2f}x the speed of -j {fixed_jobs}{peak}"
            )
            self.report_time_left(run)

    def memory(self):
        light = [f"light{number}:40:1.5" for number in range(20 * CORES)]
        heavy = [f"heavy{number}:650:3.6" for number in range(3)]
        self.hungry("memory", light[:20] + heavy + light[20:], fixed_jobs=1, budget=1000)

    def replay(self):
        with self.options.profile.open() as file:
            rows = [row for row in csv.DictReader(file, delimiter="\t") if row["output"].endswith(".o")]
        seconds = [(int(row["end_ms"]) - int(row["start_ms"])) / 1000 for row in rows]
        peaks = [int(row["peak_mib"] or 0) // 4 for row in rows]
        scale = 90 * CORES / sum(seconds)
        steps = [
            f"{row['output'].replace('.', f'{number}.', 1).removesuffix('.o')}:{peak}:{time * scale:.3f}"
            for number, (row, peak, time) in enumerate(zip(rows, peaks, seconds, strict=True))
        ]
        self.hungry("replay", steps, fixed_jobs=CORES)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "comparisons", nargs="+", choices=["cold", "byhand", "byhand8", "cached", "noop", "memory", "replay"]
    )
    parser.add_argument("--profile", type=Path)
    parser.add_argument("--project", type=Path, default=ROOT / "tests/fixtures/plain-project")
    parser.add_argument("--program", default=ROOT / "build/bin/gpusmith")
    parser.add_argument("--work", type=Path, help="a folder to keep the builds in between calls")
    parser.add_argument("--arch", default="")
    parser.add_argument("-D", action="append", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, (options.work or Path(scratch)).resolve())
        for name in options.comparisons:
            getattr(bench, name)()


if __name__ == "__main__":
    main()
