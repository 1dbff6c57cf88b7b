"""What earlier releases pickled still opens."""

import pathlib
import pickle

import jenga

STORED = pathlib.Path(__file__).parents[1] / "stored/0.2.0"
Q = "X../XXX/X.X/X.X/.X."


def test_a_pickle_opens_as_the_same_values():
    values, error = pickle.loads((STORED / "values.pickle").read_bytes())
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
