import json
import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    """Runs the built program with --json, and returns its rows."""
    if "JENGA" not in os.environ:
        pytest.skip("set JENGA to the built program")

    def run(*arguments):
        command = [os.environ["JENGA"], *map(str, arguments), "--json"]
        lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
        assert lines
        return [json.loads(line) for line in lines]

    return run
