#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace jenga::tools {

/// Lets `write` fill the file, or stdout for `-`. The file appears whole or not at all: after an
/// error or an interruption, one that was there is as it was. A device, a pipe, and a path that
/// names an open descriptor are written through instead. Throws Error, with the cause.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace jenga::tools
