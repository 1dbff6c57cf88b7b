#include <sstream>

#include <jenga/geometry/inspection.hpp>
#include <jenga/geometry/mesh_reader.hpp>

#include "tests/fuzz/harness.hpp"

void jenga::test::fuzz(const std::string& input) {
  std::istringstream in(input);
  const Inspection found = inspect(read_mesh(in).mesh);
  require(found.genus.has_value() != found.fault.has_value());
  require(found.genus.value_or(0) >= 0);
  require(!found.total_defect || found.genus_descartes == found.genus);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return jenga::test::run_fuzz(data, size);
}
