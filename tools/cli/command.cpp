#include "tools/cli/command.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <CLI/CLI.hpp>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {

struct Command::Registry {
  Action chosen;
  std::map<const CLI::App*, std::string> open_groups;
  std::map<std::pair<const CLI::App*, std::string>, std::string> ways_round;
  std::map<const CLI::App*, std::string> on_extra_number;
};

namespace {

CLI::Option* add(CLI::App& app, const std::string& name, const std::string& help,
                 Command::Take take) {
  const auto callback = [name, take = std::move(take)](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) take(value);
    } catch (const InputError& error) {
      throw InputError(name.substr(name.find(',') + 1) + ": " + error.what());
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

[[noreturn]] void fail_usage(const CLI::App& program, const Command::Registry& registry,
                             std::string cause) {
  const auto [app, words] = innermost(program);
  // CLI11 would first complain of what is missing, though a mistyped word is the likelier cause.
  if (const auto extras = program.remaining(true); !extras.empty() && extras.front() != "--") {
    const bool wants_command = !app->get_subcommands({}).empty();
    const char* kind = extras.front().starts_with('-') ? "unknown option "
                       : wants_command                 ? "unknown command "
                                                       : "unexpected argument ";
    cause = kind + in_quotes(extras.front());
    if (to_integer<unsigned>(extras.front()) && registry.on_extra_number.contains(app))
      throw InputError(cause + "; " + registry.on_extra_number.at(app));
  }
  throw InputError(cause + "; see `" + words + " --help`");
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& example) const {
  app_->require_subcommand(0, 1);
  const std::string& group = registry_->open_groups.try_emplace(app_, "Subcommands").first->second;
  return {*app_->add_subcommand(name, summary)->footer("Example: " + example)->group(group),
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

void Command::advise_on_extra_number(const std::string& advice) const {
  registry_->on_extra_number[app_] = advice;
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
  program.footer("Example: jenga verify");
  Command::Registry registry;
  declare(Command(program, registry));
  try {
    std::ranges::reverse(arguments);
    program.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    const auto [app, words] = innermost(program);
    const std::size_t last_word = words.rfind(' ');
    print(app->help(last_word == std::string::npos ? "" : words.substr(0, last_word)));
    return Exit::done;
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + '\n');
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    fail_usage(program, registry, error.what());
  }
  if (!registry.chosen) fail_usage(program, registry, "a command is required");
  try {
    return registry.chosen();
  } catch (const LimitError& error) {
    const auto advice = registry.ways_round.find({innermost(program).first, error.limit});
    if (advice == registry.ways_round.end()) throw;
    throw Error(std::string(error.what()) + "; " + advice->second);
  }
}

}  // namespace jenga::tools
