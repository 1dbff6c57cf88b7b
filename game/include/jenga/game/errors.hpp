#pragma once

#include <stdexcept>

namespace jenga {

/// The base of what this library throws. `what()` is one line that names the cause and the place.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// An argument or a text that means nothing.
struct InputError : Error {
  using Error::Error;
};

/// A job past one of the limits in docs/limits.md.
struct LimitError : Error {
  using Error::Error;
};

/// A move that the rules forbid.
struct IllegalMove : Error {
  using Error::Error;
};

/// Two computations that must agree did not.
struct CheckFailure : Error {
  using Error::Error;
};

}  // namespace jenga
