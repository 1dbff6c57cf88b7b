#include "geometry/surface/mesh_memory.hpp"

#include "game/base/large_pages.hpp"
#include "game/base/parallel.hpp"
#include "geometry/surface/measuring.hpp"

namespace jenga {
namespace {

// CGAL keeps the mesh's arrays private. An explicit instantiation may name private members, so one
// for each of the two big arrays defines the function that returns its std::vector.
auto& array_of(const Surface& mesh, Vertex kind);
auto& array_of(const Surface& mesh, Halfedge kind);

template <class Element, auto map, auto array, auto items>
struct BigArray {
  friend auto& array_of(const Surface& mesh, Element /*kind*/) {
    return ((mesh.*map).*array)->*items;
  }
};
template struct BigArray<Vertex, &Surface::vpoint_, &decltype(Surface::vpoint_)::parray_,
                         &CGAL::Properties::Property_array<Surface::Point>::data_>;
template struct BigArray<Halfedge, &Surface::hconn_, &decltype(Surface::hconn_)::parray_,
                         &CGAL::Properties::Property_array<Surface::Halfedge_connectivity>::data_>;

}  // namespace

void resize_quickly(Surface& mesh, std::int64_t vertices, std::int64_t edges, std::int64_t faces) {
  // Most of this time is the kernel's clearing of new memory. The half-edges take as much as all
  // the rest, so one thread makes their array apart from the mesh.
  auto links = array_of(mesh, Halfedge());
  const auto grow = [&](std::int64_t part) {
    if (part == 0) return resize_in_large_pages(links, 2 * edges);
    resize_in_large_pages(array_of(mesh, Vertex()), vertices);
    mesh.resize(static_cast<Index>(vertices), 0, static_cast<Index>(faces));
  };
  parallel_for(2, grow, vertices > vertices_in_a_task ? 2 : 1);
  array_of(mesh, Halfedge()).swap(links);
  mesh.resize(static_cast<Index>(vertices), static_cast<Index>(edges), static_cast<Index>(faces));
}

Prefetcher::Prefetcher(const Surface& mesh)
    : first_address_(reinterpret_cast<std::uintptr_t>(array_of(mesh, Halfedge()).data())) {}

}  // namespace jenga
