#include "tools/cli/command.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {

struct Command::Registry {
  Action chosen;
  std::map<const CLI::App*, std::string> open_groups;
  std::map<std::pair<const CLI::App*, std::string>, std::string> ways_round;
};

namespace {

constexpr std::string_view example_label = "Example: ";

CLI::Option* add(CLI::App& app, const std::string& name, const std::string& help,
                 Command::Take take) {
  const auto callback = [name, take = std::move(take)](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) take(value);
    } catch (const InputError& error) {
      throw InputError(substituted(name, ",", " or ") + ": " + error.what());
    }
    return true;
  };
  return app.add_option(name, CLI::callback_t(callback), help);
}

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

/// What was wrong with a command line that CLI11 refused, in plain words.
std::string cause_of(const CLI::ParseError& error, const CLI::App& program) {
  const CLI::App* const app = innermost(program).first;
  // CLI11 would first complain of what is missing, though a mistyped word is the likelier cause.
  if (const auto extras = program.remaining(true); !extras.empty() && extras.front() != "--") {
    const bool wants_command = !app->get_subcommands({}).empty();
    const char* kind = extras.front().starts_with('-') ? "unknown option "
                       : wants_command                 ? "unknown command "
                                                       : "unexpected argument ";
    return kind + in_quotes(extras.front());
  }
  std::string cause = error.what();
  const std::string name = cause.substr(0, cause.find(':'));
  const CLI::Option* const option = app->get_option_no_throw(name);
  if (error.get_name() != "ArgumentMismatch" || option == nullptr) return cause;
  if (std::cmp_greater(option->count(), option->get_type_size())) return name + " is given twice";
  return fmt::format("{} must be followed by {}", name, option->get_type_name());
}

/// If the arguments open with the two numbers of a game, but not in the way that the command takes
/// them, this gives the whole line as it should be. For `genus 5,3` that is `genus --paper 5 3`.
std::optional<std::string> mended_line(const CLI::App& program,
                                       const std::vector<std::string>& arguments) {
  const auto [app, words] = innermost(program);
  const auto takes = [app = app](const std::string& name) {
    return app->get_option_no_throw(name) != nullptr;
  };
  if (!takes("K") && !takes("--paper")) return std::nullopt;
  const std::string typed = "jenga " + joined(arguments, " ");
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

/// Spells each name in backquotes as a flag.
std::string with_flags(std::string message) {
  for (std::size_t at = message.find('`'); at != std::string::npos; at = message.find('`')) {
    message.replace(at, 1, "--");
    message.erase(message.find('`'), 1);
  }
  return message;
}

/// Parses the arguments and runs their command, or prints the help or the version.
Exit parse_and_run(CLI::App& program, const Command::Registry& registry,
                   const std::vector<std::string>& arguments) {
  try {
    program.parse(std::vector(arguments.rbegin(), arguments.rend()));
    if (!registry.chosen) throw CLI::RequiredError("a command");
  } catch (const CLI::CallForHelp&) {
    const auto [app, words] = innermost(program);
    if (app == &program && program.remaining_size() > 0) throw;
    const std::size_t last_word = words.rfind(' ');
    print(app->help(last_word == std::string::npos ? "" : words.substr(0, last_word)));
    return Exit::done;
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + '\n');
    return Exit::done;
  }
  return registry.chosen();
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& example) const {
  app_->require_subcommand(0, 1);
  const std::string& group = registry_->open_groups.try_emplace(app_, "Subcommands").first->second;
  return {*app_->add_subcommand(name, summary)
               ->footer(std::string(example_label) + example)
               ->group(group),
          *registry_};
}

void Command::begin_group(const std::string& heading) const {
  registry_->open_groups[app_] = heading;
}

void Command::set_action(Action action) const {
  app_->callback([registry = registry_, action = std::move(action)] { registry->chosen = action; });
}

void Command::advise(const std::string& limit, const std::string& way_round) const {
  registry_->ways_round[{app_, limit}] = way_round;
}

void Command::flag(const std::string& name, const std::string& help,
                   std::function<void()> take) const {
  app_->add_flag_callback(name, std::move(take), help);
}

void Command::flag(const std::string& name, const std::string& help, bool& value) const {
  flag(name, help, [&value] { value = true; });
}

void Command::option(const std::string& name, const std::string& value, const std::string& help,
                     Take take) const {
  const int values = 1 + static_cast<int>(std::ranges::count(value, ' '));
  CLI::Option* const option =
      add(*app_, name, help, std::move(take))->type_name(value)->type_size(values);
  if (value.find('|') != std::string::npos)
    option->transform(
        CLI::IsMember(CLI::detail::split(value, '|'), CLI::ignore_case).description(""));
}

void Command::required(const std::string& name, const std::string& help, Take take) const {
  add(*app_, name, help, std::move(take))->required();
}

void Command::optional(const std::string& name, const std::string& help, Take take) const {
  add(*app_, name, help, std::move(take));
}

Exit run_program(std::vector<std::string> arguments, const std::function<void(Command)>& declare) {
  CLI::App program("The genus of Jenga towers: measure it, search for its maximum, and see it.",
                   "jenga");
  program.set_version_flag("--version", "jenga " JENGA_VERSION);
  program.footer("`jenga help COMMAND` explains a command.\nExample: jenga verify --grid");
  Command::Registry registry;
  declare(Command(program, registry));
  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  try {
    return parse_and_run(program, registry, arguments);
  } catch (const CLI::ParseError& error) {
    const auto [app, words] = innermost(program);
    const std::string footer = app->get_footer();
    const std::string example = footer.substr(footer.find(example_label) + example_label.size());
    throw InputError(fmt::format("{}; try `{}`, or see `{} --help`", cause_of(error, program),
                                 mended_line(program, arguments).value_or(example), words));
  } catch (const OptionError& error) {
    throw InputError(with_flags(error.what()));
  } catch (const InputError& error) {
    const std::optional<std::string> mended = mended_line(program, arguments);
    if (!mended) throw;
    throw InputError(fmt::format("{}; try `{}`", error.what(), *mended));
  } catch (const LimitError& error) {
    const auto advice = registry.ways_round.find({innermost(program).first, error.limit});
    if (advice == registry.ways_round.end()) throw;
    throw Error(std::string(error.what()) + "; " + advice->second);
  }
}

}  // namespace jenga::tools
