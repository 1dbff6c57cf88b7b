#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace jenga {

/// The base of what this library throws. `what()` is one line that names the cause and the place.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Where in a text or a binary file something is. Lines and columns count from 1, and bytes from 0.
struct Place {
  std::optional<std::int64_t> line = {};
  std::optional<std::int64_t> column = {};  ///< In characters.
  std::optional<std::int64_t> byte = {};
};

/// An argument or a text that means nothing.
struct InputError : Error {
  using Error::Error;
  /// Puts the place in front of the cause, as in `line 2, column 3: this level is empty`.
  InputError(const Place& where, const std::string& why);

  /// `what()` without the place.
  std::string cause() const;

  Place place = {};
};

/// Options that do not go together. Their names stand in backquotes, as in "`standing` needs
/// `play`", so that a front end can spell them in its own way.
struct OptionError : InputError {
  using InputError::InputError;
};

/// A job past one of the limits in docs/limits.md.
struct LimitError : Error {
  using Error::Error;

  std::string limit = {};   ///< The limit's name in that table, such as `mesh_vertices`.
  std::int64_t most = 0;    ///< What the limit allows.
  std::string advice = {};  ///< What a user of the command line can do instead, if anything.
};

/// A move that the rules forbid.
struct IllegalMove : Error {
  using Error::Error;
};

/// Two computations that must agree did not.
struct CheckFailure : Error {
  using Error::Error;
};

/// A file that the system would not read or write.
struct FileError : Error {
  /// Adds the system's words for the code, as in `cannot write a.off: Is a directory`.
  FileError(const std::string& failure, int error_number);

  int code;  ///< A value of `errno`.
};

/// A job that its Monitor stopped.
struct Cancelled : Error {
  using Error::Error;
};

}  // namespace jenga
