#pragma once

#include <string>

#include "tools/system/console.hpp"

namespace jenga::tools {

/// A file that a command reads, or stdin for `-`. The output is flushed before each wait for more,
/// so that answers follow a slow pipe.
class Input : public InputFile {
 public:
  /// Throws FileError, or Error if the standard output goes to this same file.
  explicit Input(const std::string& path) : InputFile(path, flush_output) { protect_from("-"); }

  /// Throws Error if writing there would change this file.
  void protect_from(const std::string& output) const {
    if (is_same_file(output))
      throw Error(name() + " is both the input and the output; write to another file");
  }

  /// Returns `reader(stream)`, and puts the file's name in front of any complaint about its text.
  template <class Reader>
  auto read(Reader reader) {
    try {
      return reader(stream());
    } catch (Error& error) {
      // Only the message changes, so that the error keeps its type and its fields.
      if (dynamic_cast<InputError*>(&error) != nullptr ||
          dynamic_cast<LimitError*>(&error) != nullptr)
        error = Error(name() + ": " + error.what());
      throw;
    }
  }
};

}  // namespace jenga::tools
