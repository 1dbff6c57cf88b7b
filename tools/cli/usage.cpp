#include "tools/cli/usage.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/join.hpp>
#include <fmt/format.h>

namespace jenga::tools {
namespace {

/// The command that parsing got as far as, and the words that name it.
std::pair<const CLI::App*, std::string> innermost(const CLI::App& program) {
  const CLI::App* app = &program;
  std::string words = "jenga";
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    words += " " + app->get_name();
  }
  return {app, words};
}

}  // namespace

std::optional<std::string> mended_line(const CLI::App& program,
                                       const std::vector<std::string>& arguments) {
  const auto [app, words] = innermost(program);
  const auto takes = [app = app](const std::string& name) {
    return app->get_option_no_throw(name) != nullptr;
  };
  if (!takes("K") && !takes("--paper")) return std::nullopt;
  const std::string typed = "jenga " + boost::join(arguments, " ");
  std::string_view rest = std::string_view(typed).substr(words.size());
  if (rest.starts_with(" --n") && takes("--n")) return std::nullopt;

  std::string opening = takes("K") ? "" : " --paper";
  for (const std::string_view option : {" --paper", " --start"}) {
    if (!rest.starts_with(option)) continue;
    if (takes("--paper")) opening = option;
    rest.remove_prefix(option.size());
  }
  const auto take_all = [&rest](std::string_view characters) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
    rest.remove_prefix(taken.size());
    return taken;
  };
  for (int numbers = 0; numbers < 2; ++numbers) {
    take_all(" ,x(Qnk=-");
    const std::string_view number = take_all("0123456789");
    if (number.empty()) return std::nullopt;
    opening += fmt::format(" {}", number);
  }
  take_all(")");
  const bool is_whole = rest.empty() || rest.starts_with(" -");
  const std::string mended = words + opening + std::string(rest);
  return is_whole && mended != typed ? std::optional(mended) : std::nullopt;
}

std::string what_to_try(const CLI::App& program, const std::vector<std::string>& arguments) {
  const auto [command, words] = innermost(program);
  const std::string footer = command->get_footer();
  const std::string_view label = "Example: ";
  const std::string example = footer.substr(footer.find(label) + label.size());
  return fmt::format("try `{}`, or see `{} --help`",
                     mended_line(program, arguments).value_or(example), words);
}

std::string with_flags(std::string message) {
  for (std::size_t at = message.find('`'); at != std::string::npos; at = message.find('`', at)) {
    const std::size_t end = message.find('`', at + 1);
    if (end == std::string::npos) break;
    std::string name = message.substr(at + 1, end - at - 1);
    std::ranges::replace(name, '_', '-');
    message.replace(at, end - at + 1, "--" + name);
  }
  return message;
}

}  // namespace jenga::tools
