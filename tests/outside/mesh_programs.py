"""Opens the exported files in other people's programs."""

import collections
import itertools
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree

import meshio

TOWER = "XX.../XXXXX/X.X.X/.XX.X/..X.X"


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def number_after(label, text):
    return float(re.search(re.escape(label) + r"\s*:\s*([0-9.]+)", text).group(1))


class MeshPrograms(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name
        self.facts = json.loads(run(os.environ["JENGA"], "genus", TOWER, "--json"))
        self.euler = 2 - 2 * self.facts["genus"]
        self.triangles = 2 * (self.facts["vertices"] - self.euler)

    def export(self, extension, *options):
        path = os.path.join(self.folder, "tower." + extension)
        run(os.environ["JENGA"], "export", TOWER, "-o", path, *options)
        return path

    def test_meshio_finds_a_closed_oriented_surface(self):
        # meshio reads only triangles from OFF.
        for arguments in [
            ("off", "--triangulate"),
            ("obj",),
            ("ply",),
            ("ply", "--colour-types"),
            ("stl",),
        ]:
            with self.subTest(arguments):
                mesh = meshio.read(self.export(*arguments))
                faces = [list(face) for block in mesh.cells for face in block.data]
                sides = collections.Counter(
                    side for face in faces for side in zip(face, face[1:] + face[:1])
                )
                self.assertEqual(len(mesh.points), self.facts["vertices"])
                self.assertTrue(all(count == sides[b, a] == 1 for (a, b), count in sides.items()))
                self.assertEqual(len(mesh.points) - len(sides) // 2 + len(faces), self.euler)

    def test_assimp_finds_every_triangle_and_none_degenerate(self):
        coloured = [(extension, "--colour-types") for extension in ("off", "obj", "ply")]
        for arguments in [("off",), ("obj",), ("ply",), ("stl",), *coloured]:
            with self.subTest(arguments):
                report = run("assimp", "info", self.export(*arguments))
                self.assertEqual(number_after("Faces", report), self.triangles)
                self.assertRegex(report, r"Primitive Types:\s+triangles\n")

    def test_colours_reach_the_programs_that_the_manual_names(self):
        ply = meshio.read(self.export("ply", "--colour-types"))
        self.assertEqual(ply.points.dtype, "float32")
        first = [ply.point_data[channel][0] for channel in ("red", "green", "blue")]
        self.assertEqual(first, [213, 94, 0])
        copy = os.path.join(self.folder, "copy.ply")
        for extension in ("off", "obj", "ply"):
            with self.subTest(extension):
                run("assimp", "export", self.export(extension, "--colour-types"), copy)
                self.assertRegex(pathlib.Path(copy).read_text(), r" 21[23] 94 0 255\n")

    def test_inspect_reads_what_other_programs_save(self):
        source = self.export("ply", "--triangulate")
        copies = []
        for extension, binary in itertools.product(("ply", "stl"), (False, True)):
            copies.append(os.path.join(self.folder, f"meshio-{binary}.{extension}"))
            meshio.write(copies[-1], meshio.read(source), binary=binary)
        for kind in ("obj", "ply", "plyb", "stl", "stlb"):
            copies.append(os.path.join(self.folder, f"assimp-{kind}.{kind[:3]}"))
            run("assimp", "export", source, copies[-1], "-f" + kind)
        for path in copies:
            with self.subTest(os.path.basename(path)):
                report = json.loads(run(os.environ["JENGA"], "inspect", path, "--json"))
                self.assertEqual(report["genus"], self.facts["genus"])
                self.assertEqual(report["faces"], self.triangles)

    def test_admesh_has_nothing_to_repair(self):
        report = run("admesh", self.export("stl", "--scale", "125,25,15"))
        self.assertRegex(report, r"Header\s*: Jenga tower\n")
        self.assertEqual(number_after("Number of facets", report), self.triangles)
        self.assertEqual(number_after("Number of parts", report), 1)
        self.assertAlmostEqual(
            number_after("Volume", report), self.facts["blocks"] * 125 * 25 * 15, delta=1
        )
        for repair in [
            "Total disconnected facets",
            "Degenerate facets",
            "Edges fixed",
            "Facets removed",
            "Facets added",
            "Facets reversed",
            "Backwards edges",
            "Normals fixed",
        ]:
            self.assertEqual(number_after(repair, report), 0, repair)

    def test_svg_is_well_formed_and_its_title_is_text(self):
        title = "</text><script>&amp;\"'"
        drawing = xml.etree.ElementTree.parse(
            self.export("svg", "--colour-types", "--title", title)
        )
        self.assertEqual(drawing.find("{http://www.w3.org/2000/svg}text").text, title)


if __name__ == "__main__":
    unittest.main()
