#include "tools/cli/tower_argument.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>
#include <jenga/game/paper.hpp>
#include <jenga/game/tower_reader.hpp>
#include <jenga/geometry/mesh_reader.hpp>

#include "game/base/wording.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/system/console.hpp"
#include "tools/system/input_file.hpp"

namespace jenga::tools {
namespace {

bool names_a_file(const std::string& text) {
  // `./.` and the like name a folder, but only ever mean a word.
  std::error_code ignored;
  return std::filesystem::exists(text, ignored) &&
         text.find_first_not_of("./") != std::string::npos;
}

/// For text that names no file, says whether to complain of that, or else to read it as a word.
bool looks_like_a_path(const std::string& text) {
  const auto letters = std::ranges::count_if(
      text, [](unsigned char c) { return std::isalpha(c) != 0 && c != 'x' && c != 'X'; });
  return letters >= 2 && 4 * letters > std::ssize(text);
}

/// Throws Error with a pointer to `inspect`, if a file that has failed as towers is a mesh.
void refuse_if_mesh(const InputFile& file) {
  if (mesh_format_of(file.first_bytes()))
    throw Error(file.name() + " is a mesh, not a tower; `jenga inspect` gives its genus");
}

Tower load_file(const std::string& path) {
  InputFile file(path);
  try {
    auto [tower, notes] = file.read(read_tower_file);
    file.print_notes(notes);
    return std::move(tower);
  } catch (const Error&) {
    refuse_if_mesh(file);
    throw;
  }
}

Command::Take onto(std::vector<std::vector<int>>& ranges) {
  return [&ranges](const std::string& text) { ranges.push_back(parse_ranges(text, 0)); };
}

}  // namespace

void TowerArgument::add_to(Command command, const std::string& help) {
  command.optional("TOWER", help, into(text));
  command.option("--paper", "N K", "The paper's tower Q(n,k)", onto(paper));
  command.option("--start", "N K", "The start of the (n,k) game", onto(start));
}

std::vector<Game> TowerArgument::games() const {
  if (std::ranges::count(std::array{text.has_value(), !paper.empty(), !start.empty()}, true) != 1) {
    throw InputError("give one tower: a file, a word, -, --paper N K or --start N K");
  }
  if (text) return {};
  const auto& ranges = paper.empty() ? start : paper;
  if (ranges.size() != 2)
    throw InputError(
        fmt::format("{} takes two numbers, N and K", paper.empty() ? "--start" : "--paper"));
  return Grid{ranges[0], ranges[1]}.games();
}

TowerArgument TowerArgument::of(const Game& game) const {
  TowerArgument one;
  (paper.empty() ? one.start : one.paper) = {{game.width}, {game.levels}};
  return one;
}

Tower TowerArgument::load() const {
  const std::vector<Game> named = games();
  if (named.size() > 1) throw InputError("one tower is needed here, so N and K cannot be ranges");
  if (!start.empty()) return start_tower(named[0]);
  if (!paper.empty()) return paper_tower(named[0].width, named[0].levels);
  if (*text == "-" || names_a_file(*text) || looks_like_a_path(*text)) return load_file(*text);
  try {
    return parse_word(*text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is not a file, and not a tower such as XXX/X.X: {}",
                                 in_quotes(*text), error.what()));
  }
}

std::string TowerArgument::title() const {
  if (!paper.empty()) return fmt::format("Q({},{})", paper[0][0], paper[1][0]);
  if (!start.empty()) return fmt::format("The start of the ({},{}) game", start[0][0], start[1][0]);
  return text && names_a_file(*text) ? std::filesystem::path(*text).filename().string()
                                     : "Jenga tower";
}

Exit for_each_tower(const std::string& path, const std::function<void()>& begin,
                    const std::function<void(const Tower&)>& visit) {
  InputFile file(path);
  begin();
  return file.read([&](std::istream& in) {
    Exit worst = Exit::done;
    TowerReader reader(in);
    bool has_tower = false;
    const auto complain = [&](const std::string& cause, Exit exit, Place place = {}) {
      place.line = place.line.value_or(reader.line());
      if (!has_tower) refuse_if_mesh(file);
      file.print_notes(reader.take_notes());
      print_error(fmt::format("{}: {}: {}", file.name(), describe(place), cause));
      worst = std::max(worst, exit);
    };
    for (bool has_ended = false; !has_ended;) {
      try {
        const std::optional<Tower> tower = reader.next();
        file.print_notes(reader.take_notes());
        has_ended = !tower;
        has_tower = true;
        if (tower) visit(*tower);
      } catch (const CheckFailure& failure) {
        complain(failure.what(), Exit::check_failed);
      } catch (const InputError& error) {
        complain(error.cause(), Exit::error, error.place);
      } catch (const LimitError& error) {
        complain(error.what(), Exit::error);
      }
    }
    return worst;
  });
}

}  // namespace jenga::tools
