#pragma once

#include <optional>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

// How the program explains its usage, in the help and when a command line is wrong.

namespace jenga::tools {

/// CLI11's help, without its lists of the options that each option excludes.
struct ShortHelp : CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_size() == 0 ? "" : ' ' + option->get_type_name();
  }
};

/// If the arguments open with the two numbers of a game, but not in the way that the command takes
/// them, this gives the whole line as it should be. For `genus 5,3` that is `genus --paper 5 3`.
std::optional<std::string> mended_line(const CLI::App& program,
                                       const std::vector<std::string>& arguments);

/// The end of a message about bad usage: that line or the command's example, and where the help is.
std::string what_to_try(const CLI::App& program, const std::vector<std::string>& arguments);

/// Spells each name in backquotes as a flag, for the message of an OptionError.
std::string with_flags(std::string message);

}  // namespace jenga::tools
