#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace jenga::tools {

enum class Exit : std::uint8_t { done = 0, check_failed = 1, error = 2 };

/// Declares a command's arguments. It wraps CLI11, which takes too long to compile to be included
/// by every command.
class Command {
 public:
  /// Takes an argument's text, or throws InputError; the argument's name is added to the message.
  using Take = std::function<void(const std::string&)>;
  using Action = std::function<Exit()>;

  /// What the commands of one program share.
  struct Registry;

  Command(CLI::App& app, Registry& registry) : app_(&app), registry_(&registry) {}

  /// In this command's `--help`, the subcommands that are added next stand under the heading.
  void begin_group(const std::string& heading) const;

  /// `--help` ends with the example.
  Command subcommand(const std::string& name, const std::string& summary,
                     const std::string& example) const;

  /// Makes `run` this command's action, and returns the options that it will be given.
  template <class Options>
  Options& runs(Exit (*run)(const Options&)) const {
    const auto options = std::make_shared<Options>();
    set_action([options, run] { return run(*options); });
    return *options;
  }

  /// Adds a way round to the message, if this command meets the limit of that name.
  void advise(const std::string& limit, const std::string& way_round) const;

  void flag(const std::string& name, const std::string& help, std::function<void()> take) const;
  void flag(const std::string& name, const std::string& help, bool& value) const;

  /// `value` names what follows the option; with a space in it, as in `N K`, `take` gets both.
  /// With bars in it, as in `any|axis`, it lists the choices, and `take` gets one as it is spelt
  /// there.
  void option(const std::string& name, const std::string& value, const std::string& help,
              Take take) const;

  void required(const std::string& name, const std::string& help, Take take) const;
  void optional(const std::string& name, const std::string& help, Take take) const;

 private:
  void set_action(Action action) const;

  CLI::App* app_;
  Registry* registry_;
};

/// Parses the command line against what `declare` adds, and runs the command that it names.
/// Throws InputError for bad usage.
Exit run_program(std::vector<std::string> arguments, const std::function<void(Command)>& declare);

}  // namespace jenga::tools
