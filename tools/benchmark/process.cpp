#include "tools/benchmark/process.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>

#include <boost/algorithm/string/split.hpp>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// POSIX leaves it to the program to declare this, and only some systems' headers do.
extern "C" char** environ;

namespace jenga::bench {
namespace {

// macOS gives the peak memory in bytes, and other systems in KiB.
#ifdef __APPLE__
constexpr double peak_units_in_mib = 1024 * 1024;
#else
constexpr double peak_units_in_mib = 1024;
#endif

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  return boost::split(parts, text, [&](char c) { return c == separator; });
}

}  // namespace

Finished run_process(const std::string& command, const std::string& output_file) {
  std::vector<std::string> words = split(command, ' ');
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  // Emptying an old file would count as the process's time.
  ::unlink(output_file.c_str());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_file.c_str(), O_WRONLY | O_CREAT,
                                   0644);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = -1;
  rusage usage{};
  if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
    wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error("this failed: " + command.substr(0, 100));
  return {elapsed.count(), static_cast<double>(usage.ru_maxrss) / peak_units_in_mib};
}

std::vector<std::string> read_column(const std::string& file, const std::string& name,
                                     std::size_t most) {
  std::ifstream in(file);
  std::string line;
  std::getline(in, line);
  const std::vector<std::string> header = split(line, ',');
  const std::size_t column = std::ranges::find(header, name) - header.begin();
  std::vector<std::string> values;
  while (column < header.size() && values.size() < most && std::getline(in, line))
    values.push_back(split(line, ',').at(column));
  return values;
}

}  // namespace jenga::bench
