#pragma once

#include <string>
#include <vector>

namespace jenga::bench {

struct Finished {
  double seconds;  ///< From before it was started until it had gone.
  double peak_mib;
};

/// Runs a command whose words are apart by spaces, with its output in the file and its notes
/// discarded. Throws std::runtime_error unless it succeeds.
Finished run_process(const std::string& command, const std::string& output_file);

/// One column of a CSV file that has no quotes, up to `most` rows. Empty if it has no such column.
std::vector<std::string> read_column(const std::string& file, const std::string& name,
                                     std::size_t most);

}  // namespace jenga::bench
