#pragma once

#include <bit>
#include <cstdint>

#include <jenga/geometry/surface.hpp>

// A large mesh spends more time waiting for memory than computing. Nothing here changes an answer.

namespace jenga {

/// Does what `Surface::resize` does to an empty mesh, but in large pages and on two threads.
void resize_quickly(Surface& mesh, std::int64_t vertices, std::int64_t edges, std::int64_t faces);

/// Walks round faces and vertices jump about within a floor or two, which the processor cannot
/// foresee. But they move up the floors in order, so the half-edges further on will be wanted soon.
class Prefetcher {
 public:
  explicit Prefetcher(const Surface& mesh);

  void look_beyond(Surface::Halfedge_index visited) const {
    constexpr std::size_t bytes_each = 16;
    constexpr std::size_t bytes_ahead = 256 << 10;  // This is a fraction of a core's own cache.
    // The address may be past the array's end. That is harmless here, but no pointer may hold it.
    const std::uintptr_t address = first_address_ + bytes_each * visited + bytes_ahead;
    __builtin_prefetch(std::bit_cast<const void*>(address), /*for writing*/ 0, /*locality*/ 2);
  }

 private:
  std::uintptr_t first_address_;
};

}  // namespace jenga
