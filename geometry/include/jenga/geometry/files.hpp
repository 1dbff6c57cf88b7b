#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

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

/// Says whether a read or a write that has just failed is worth another try. If the descriptor is
/// non-blocking and was not ready, this first waits for the event, which is POLLIN or POLLOUT.
bool wait_to_retry(int descriptor, short event) noexcept;

/// Writes everything, or throws ClosedPipe or a FileError that names the destination.
void write_all(int descriptor, std::string_view bytes, std::string_view destination);

/// Lets `write` fill the file, or stdout for `-`. The file appears whole or not at all, since it is
/// written as a draft beside its place: after an error or an interruption, one that was there is as
/// it was. A device, a pipe, and a path that names an open descriptor are written through instead.
/// Throws FileError.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

/// From now on, a signal that would end the process first removes the unfinished drafts. Signals
/// that are ignored or handled stay so. It is for the front ends, which own the process.
void remove_drafts_on_signals();

}  // namespace jenga
