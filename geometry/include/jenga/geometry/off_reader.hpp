#pragma once

#include <iosfwd>

#include <jenga/geometry/polygon_soup.hpp>

namespace jenga {

/// Reads OFF as it is found, text or binary, and repairs nothing; docs/formats.md lists the forms.
/// CGAL's reader refuses ordinary files, trusts the header with memory, and splits pinched
/// vertices. Throws InputError with the line or the byte at fault, or LimitError.
PolygonSoup read_off(std::istream& in);

}  // namespace jenga
