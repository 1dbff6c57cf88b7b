// Linux hands out fresh memory 4 KiB at a time unless it is asked for large pages, and for a large
// mesh that takes a third of the time. Only a program may change how memory is allocated, so this
// is here and not in the libraries. Sanitizers bring an allocator of their own.

#include <cstdlib>
#include <memory>
#include <new>

#include <sys/mman.h>

#if defined(MADV_HUGEPAGE) && !defined(JENGA_SANITIZED)

void* operator new(std::size_t size) {
  constexpr std::size_t large_page = std::size_t{2} << 20;
  void* const memory = std::malloc(size == 0 ? 1 : size);
  if (memory == nullptr) throw std::bad_alloc();
  if (void* pages = memory;
      size >= large_page && std::align(large_page, large_page, pages, size) != nullptr)
    ::madvise(pages, size / large_page * large_page, MADV_HUGEPAGE);
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

#endif
