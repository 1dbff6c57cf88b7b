"""Calls jenga.genus on each word of a file, and prints as jenga_baseline does."""

import pathlib
import sys
import time

import jenga

start = time.perf_counter()
genera = [jenga.genus(word) for word in pathlib.Path(sys.argv[1]).read_text().split()]
seconds = time.perf_counter() - start
print("genus,seconds")
for genus in genera:
    print(f"{genus},{seconds}")
