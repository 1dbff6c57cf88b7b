"""What release 0.2.0 promised to Python programs."""

import ast
import pathlib
import pickle

import pytest

import jenga

RELEASE = pathlib.Path(__file__).parents[1] / "release/0.2.0"
STUBS = ast.parse((RELEASE / "signatures.pyi").read_text()).body
Q = "X../XXX/X.X/X.X/.X."


def test_a_pickle_opens_as_the_same_values():
    values, error = pickle.loads((RELEASE / "values.pickle").read_bytes())
    assert values == [
        jenga.Tower(Q),
        jenga.Move(1, 2, 3),
        jenga.search(3, 3),
        jenga.solve(3, 2),
        jenga.statics("XX/X."),
        jenga.holes(Q)[0],
        jenga.corners(Q)[0],
        jenga.genus_routes(Q),
        jenga.inspect(*jenga.mesh(Q)),
        jenga.Drawing("<svg/>"),
    ]
    assert (values[0].word, values[0].height) == (Q, 5)
    assert isinstance(error, jenga.InputError) and error.column == 2


@pytest.mark.parametrize(
    "stub", [node for node in STUBS if isinstance(node, ast.FunctionDef)], ids=lambda f: f.name
)
def test_each_argument_keeps_its_name_its_place_and_its_default(stub, tmp_path):
    vertices, faces = jenga.mesh(Q)
    files = {"read_tower": "X.X/XXX", "read_moves": "1:2:1"}
    path = tmp_path / "file.off"
    jenga.export(Q, path)
    if stub.name in files:
        path.write_text(files[stub.name])
    given = dict(n=3, k=3, genus=2, tower=Q, path=path, vertices=vertices, faces=faces)
    first = {argument.arg: given[argument.arg] for argument in stub.args.args}
    defaults = {
        argument.arg: ast.literal_eval(default) if default else False
        for argument, default in zip(stub.args.kwonlyargs, stub.args.kw_defaults)
    }

    def call(*arguments, **keywords):
        result = getattr(jenga, stub.name)(*arguments, **keywords)
        if stub.name == "random_towers":
            return next(result).blocks
        return list(result) if stub.name == "towers" else repr(result)

    assert call(*first.values()) == call(**first, **defaults)
