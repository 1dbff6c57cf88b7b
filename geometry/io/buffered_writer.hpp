#pragma once

#include <iterator>
#include <ostream>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

namespace jenga {

/// Formats into a stream without its locale or precision, and throws Error when a write fails.
class BufferedWriter {
 public:
  explicit BufferedWriter(std::ostream& out) : out_(out) {}

  template <class... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(fmt::appender(buffer_), format, std::forward<Args>(args)...);
    drain_if_full();
  }

  void write(std::string_view bytes) {
    buffer_.append(bytes.data(), bytes.data() + bytes.size());
    drain_if_full();
  }

  void finish() {
    out_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size())).flush();
    buffer_.clear();
    if (!out_) throw Error("the output could not be written");
  }

 private:
  void drain_if_full() {
    if (buffer_.size() >= 1 << 16) finish();
  }

  std::ostream& out_;
  fmt::memory_buffer buffer_;
};

}  // namespace jenga
