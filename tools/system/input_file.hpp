#pragma once

#include <array>
#include <istream>
#include <streambuf>
#include <string>
#include <vector>

#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

namespace jenga::tools {

/// A file, or stdin for `-`. Unlike a std::ifstream, it says why it cannot be read. It flushes the
/// program's output before it waits for more, so that answers follow a slow pipe.
class InputFile : private std::streambuf {
 public:
  /// Throws Error.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  /// For messages.
  const std::string& name() const { return name_; }

  /// Whether the whole text is there already, as it is not on a pipe or a terminal.
  bool is_regular() const;

  /// The start of what has been read, from which to tell what kind of file this is.
  const std::string& first_bytes() const { return first_bytes_; }

  /// Prints a reader's notes on stderr, each with the file's name.
  void print_notes(const std::vector<ReadingNote>& notes) const;

  /// Returns `reader(stream)`, and puts the file's name in front of any complaint about its text.
  template <class Reader>
  auto read(Reader reader) {
    try {
      return reader(stream_);
    } catch (const InputError& error) {
      throw InputError(name_ + ": " + error.what());
    } catch (LimitError& error) {
      static_cast<Error&>(error) = Error(name_ + ": " + error.what());
      throw;
    }
  }

 private:
  int_type underflow() override;
  [[noreturn]] void fail() const;

  std::string name_;
  std::string first_bytes_;
  int descriptor_;
  bool has_ended_ = false;
  std::array<char, 1 << 16> buffer_{};
  std::istream stream_{this};
};

}  // namespace jenga::tools
