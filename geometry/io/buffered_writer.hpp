#pragma once

#include <ostream>
#include <string>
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
    write(fmt::format(format, std::forward<Args>(args)...));
  }

  void write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() >= 1 << 16) finish();
  }

  void finish() {
    out_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size())).flush();
    buffer_.clear();
    if (!out_) throw Error("the output could not be written");
  }

 private:
  std::ostream& out_;
  std::string buffer_;
};

}  // namespace jenga
