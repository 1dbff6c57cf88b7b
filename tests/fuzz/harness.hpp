#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"

namespace jenga::test {

/// Each target defines this. It may refuse the input, with one printable line, but fail no other
/// way.
void fuzz(const std::string& input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline int run_fuzz(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz(std::string(data, data + size));
  } catch (const InputError& error) {
    require(printable(error.what()) == error.what());
  } catch (const LimitError& error) {
    require(printable(error.what()) == error.what());
  }
  return 0;
}

}  // namespace jenga::test
