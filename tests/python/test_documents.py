"""The notebook runs, and the reference still gives the tables."""

import pathlib
import shutil
import subprocess
import sys

import nbclient
import nbformat

ROOT = pathlib.Path(__file__).parents[2]


def test_the_notebook_runs_and_gives_the_outputs_that_it_shows(tmp_path):
    def shown(notebook):
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        # Plots, tables and their text differ from one version of a library to the next.
        return [
            sorted(output.data) if len(output.get("data", [])) > 1 else output.get("data")
            for output in outputs
            if output.get("name") != "stderr"
        ]

    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    saved = shown(notebook)
    nbclient.execute(notebook, cwd=str(tmp_path))
    assert shown(notebook) == saved
    assert saved.count(["image/png", "text/plain"]) == 2


def test_the_reference_rewrites_the_tables_and_notices_a_wrong_one(tmp_path):
    tables = ROOT / "tests/expected"
    shutil.copytree(tables, tmp_path, dirs_exist_ok=True)
    spoilt = tmp_path / "towers.csv"
    spoilt.write_text(spoilt.read_text().replace("X.X/X.X,1,", "X.X/X.X,2,"))
    reference = [sys.executable, tmp_path / "reference.py"]
    check = subprocess.run([*reference, "--check"], capture_output=True, text=True)
    assert check.returncode == 1 and "X.X/X.X,1," in check.stderr
    subprocess.run(reference, check=True)
    for table in tables.glob("*.csv"):
        assert (tmp_path / table.name).read_text() == table.read_text()
