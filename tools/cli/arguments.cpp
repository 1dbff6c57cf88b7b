#include "tools/cli/arguments.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "game/base/limit.hpp"
#include "game/base/parallel.hpp"
#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {

namespace limits {
constexpr Limit listed_numbers{"listed_numbers", 1'000'000, "numbers in a list of ranges"};
}  // namespace limits

namespace {

std::pair<int, int> parse_range(std::string_view text, int least) {
  const auto trimmed = [text](std::size_t from, std::size_t size) {
    const std::string_view part = text.substr(from, size);
    const std::string_view opening = part.substr(0, part.find_last_not_of(' ') + 1);
    return opening.substr(std::min(opening.find_first_not_of(' '), opening.size()));
  };
  const std::size_t dots = text.find("..");
  const auto first = to_integer<int>(trimmed(0, dots));
  const auto last =
      dots == std::string_view::npos ? first : to_integer<int>(trimmed(dots + 2, text.size()));
  if (!first || !last) {
    throw InputError(in_quotes(text) +
                     " is not a number of at most nine digits, or a range such as 2..12");
  }
  if (*first > *last)
    throw InputError(fmt::format("the range {}..{} runs backwards", *first, *last));
  if (*first < least) throw InputError(fmt::format("must be at least {}, not {}", least, *first));
  return {*first, *last};
}

void set_format(Format& format, Format chosen) {
  if (format != Format::text && format != chosen)
    throw InputError("give --json or --csv, not both");
  format = chosen;
}

/// Fills in the members `support` and `locked`, whether or not they are optional.
void add_rule_options(Command command, auto& rules, std::string_view default_support,
                      std::string_view default_locked) {
  command.option(
      "--support", "any|axis",
      fmt::format("What a level must keep: any block, or enough to carry the axis (default {})",
                  default_support),
      [&rules](const std::string& text) { rules.support = support_named(text).value(); });
  command.option(
      "--locked", "L",
      fmt::format("How many levels under the one being built may not be touched (default {})",
                  default_locked),
      [&rules](const std::string& text) {
        rules.locked = static_cast<int>(parse_number(text, 0, INT32_MAX));
      });
}

}  // namespace

std::int64_t parse_number(const std::string& text, std::int64_t least, std::int64_t most) {
  const auto number = to_integer<std::int64_t>(text);
  if (!number && (text.empty() || !std::ranges::all_of(text, is_digit))) {
    throw InputError(in_quotes(text) + " is not a whole number");
  }
  if (!number || *number > most) {
    throw InputError(fmt::format("{} is past the limit of {} for this number", in_quotes(text),
                                 with_commas(most)));
  }
  if (*number < least) throw InputError(fmt::format("must be at least {}, not {}", least, *number));
  return *number;
}

std::vector<int> parse_ranges(std::string_view text, int least) {
  std::vector<int> numbers;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const auto [first, last] = parse_range(text.substr(begin, end - begin), least);
    limits::listed_numbers.check(std::ssize(numbers) + last - first + 1);
    for (std::int64_t number = first; number <= last; ++number)
      numbers.push_back(static_cast<int>(number));
    begin = end + 1;
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

Command::Take into(int& value, int least) {
  return [&value, least](const std::string& text) {
    value = static_cast<int>(parse_number(text, least, INT32_MAX));
  };
}

Command::Take into(std::optional<std::int64_t>& value, std::int64_t least) {
  return [&value, least](const std::string& text) { value = parse_number(text, least, INT64_MAX); };
}

Command::Take into(std::optional<std::string>& value) {
  return [&value](const std::string& text) { value = text; };
}

Command::Take into(std::string& value) {
  return [&value](const std::string& text) { value = text; };
}

void add_json_and_csv(Command command, Format& format) {
  command.flag("--json", "Print JSON", [&format] { set_format(format, Format::json); });
  command.flag("--csv", "Print CSV", [&format] { set_format(format, Format::csv); });
}

void add_rules(Command command, Rules& rules) {
  add_rule_options(command, rules, name_of(rules.support), std::to_string(rules.locked));
}

void add_rules(Command command, NamedGame& given, std::string_view default_support,
               std::string_view default_locked) {
  add_rule_options(command, given, default_support, default_locked);
}

void add_game(Command command, Game& game) {
  command.required("N", "Blocks in a level", into(game.width, 1));
  command.required("K", "Levels at the start", into(game.levels, 2));
  add_rules(command, game.rules);
}

void note_other_game(std::string_view file, const NamedGame& named, const Game& played) {
  const std::string theirs = describe(to_game(named, played));
  if (theirs == describe(played)) return;
  print_error(fmt::format("{}: the moves are for the game {}, but are played in {}", file, theirs,
                          describe(played)));
}

void add_grid(Command command, Grid& grid) {
  const auto add = [&](const std::string& name, const std::string& flag, const std::string& what,
                       std::vector<int>& values, int least) {
    const auto take = [&values, least](const std::string& text) {
      values = parse_ranges(text, least);
    };
    const std::string help = what + ", such as 5 or 3..6 or 3,5..9";
    if (values.empty()) return command.required(name, help, take);
    command.option(name + ',' + flag, "RANGE",
                   fmt::format("{} (default {}..{})", help, values.front(), values.back()), take);
  };
  add("N", "--n", "Blocks in a level", grid.widths, 1);
  add("K", "--k", "Levels at the start", grid.levels, 2);
  command.advise("grid_cells", "run it in parts");
}

void add_genus(Command command, const std::string& help, std::optional<WantedGenus>& genus) {
  command.option("--genus", "G", help + "; max is the greatest", [&genus](const std::string& text) {
    genus = text == "max" ? WantedGenus{} : WantedGenus{parse_number(text, 0, INT64_MAX)};
  });
}

void add_standing(Command command, bool& standing) {
  command.flag("--standing", "The tower must stand after every lift and every placing", standing);
  const std::string way_round = "leave out --standing";
  command.advise("contacts", way_round);
  command.advise("game_contacts", way_round);
  command.advise("programme_contacts", way_round);
}

void advise_on_real_positions(Command command, const std::string& way_round) {
  command.advise("real_positions", way_round);
  command.advise("filtered_width", way_round);
  command.advise("filtered_towers", way_round);
  command.advise("filtered_layer", way_round);
  command.advise("filtered_slots", way_round);
}

void add_shard(Command command, std::optional<Shard>& shard) {
  command.option("--shard", "I/M",
                 "Split the job into M parts, numbered from 0, and do only part I",
                 [&shard](const std::string& text) {
                   const std::size_t slash = text.find('/');
                   const auto index = to_integer<int>(text.substr(0, slash));
                   const auto count =
                       to_integer<int>(slash == std::string::npos ? "" : text.substr(slash + 1));
                   if (!index || !count)
                     throw InputError(in_quotes(text) + " is not I/M, such as 0/4");
                   shard = Shard{*index, *count};
                   check_shard(*shard);
                 });
}

void add_threads(Command command) {
  command.option("--threads", "T", "Use at most T threads (default: all cores)",
                 [](const std::string& text) {
                   limit_threads(static_cast<int>(parse_number(text, 1, 4096)));
                 });
}

}  // namespace jenga::tools
