#include "geometry/io/mesh_builder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/base/limits.hpp"
#include "game/base/wording.hpp"

namespace jenga {

void MeshBuilder::reserve(std::int64_t vertices, std::int64_t faces) {
  limits.inspected_vertices.check(vertices);
  faces = std::min(faces, limits.inspected_corners.most / 3);
  mesh_.points.reserve(vertices);
  mesh_.face_starts.reserve(faces + 1);
  mesh_.corners.reserve(3 * faces);
}

LoadedMesh MeshBuilder::finish(MeshFormat format, const std::string& note) {
  LoadedMesh loaded{format, std::move(mesh_)};
  if (left_out_ > 0) {
    loaded.notes.push_back(left_out_ == 1
                               ? "1 point or line is left out, since it is no face"
                               : with_commas(left_out_) +
                                     " points or lines are left out, since they are no faces");
  }
  if (!note.empty()) loaded.notes.push_back(note);
  return loaded;
}

std::string why_too_short(std::string_view claim) {
  return fmt::format("the file is too short for {}: it is cut off, or a count is wrong", claim);
}

}  // namespace jenga
