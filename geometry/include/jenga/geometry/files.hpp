#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <string>

#include <jenga/game/errors.hpp>

namespace jenga {

/// A file to read, or the standard input for `-`. Unlike a std::ifstream, it says why it cannot be
/// read, and a Monitor can stop it while it waits on a pipe.
class InputFile {
 public:
  /// `before_reading` is called whenever more bytes are needed, so that a program can first flush
  /// its answers to what it has had. Throws FileError, as does the stream.
  explicit InputFile(const std::filesystem::path& path, std::function<void()> before_reading = {});
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  std::istream& stream() { return *stream_; }

  /// For messages.
  const std::string& name() const { return name_; }

  /// Whether the whole text is there already, as it is not on a pipe or a terminal.
  bool is_regular() const;

  /// Whether writing to the path, or to the standard output for `-`, would change this very file.
  bool is_same_file(const std::filesystem::path& output) const;

  /// The start of what has been read, from which to tell what kind of file this is.
  const std::string& first_bytes() const { return first_bytes_; }

 private:
  struct Source;
  [[noreturn]] void fail() const;

  std::string name_;
  int descriptor_;
  std::string first_bytes_;
  std::unique_ptr<std::istream> stream_;
};

/// The reader of a pipe has gone, as `head` does.
struct ClosedPipe : FileError {
  using FileError::FileError;
};

/// Lets `write` fill the file, or the standard output for `-`. A file is written as a draft beside
/// its place, so that an error leaves the old one as it was, and nobody gains or loses access. A
/// device, a pipe or an open descriptor is written directly. Throws FileError, or ClosedPipe.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// Hears from each writing thread the name of its draft, or null once it has none. A program that
/// is told to stop can then wait until no thread is busy, and remove the drafts. Set it only once,
/// before anything is written.
using DraftListener = void (*)(const char* draft, bool is_busy);
void set_draft_listener(DraftListener listener);

}  // namespace jenga
