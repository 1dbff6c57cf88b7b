#pragma once

#include <cstdint>
#include <string>

namespace jenga::baseline {

/// V - E + F of a mesh file, which CGAL's `read_polygon_mesh` reads into a `Surface_mesh`.
/// Throws InputError if CGAL refuses the file.
std::int64_t euler_by_cgal_reader(const std::string& path);

}  // namespace jenga::baseline
