#include "tools/cli/name_pattern.hpp"

#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/run_genus.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"

namespace jenga::tools {
namespace {

std::string filled(const std::string& pattern, std::int64_t number, const Tower& tower) {
  try {
    return fmt::format(fmt::runtime(pattern), fmt::arg("i", number), fmt::arg("n", tower.width()),
                       fmt::arg("k", tower.blocks() / tower.width()),
                       fmt::arg("genus", genus_by_runs(tower)));
  } catch (const fmt::format_error&) {
    throw InputError("in the pattern " + in_quotes(pattern) +
                     ", braces must hold i, n, k or genus, as in 'q-{n}-{k}.off'");
  }
}

/// Whether `{i}` stands apart from other numbers, so that every name is new. That is not so in
/// `{i}{n}`, where tower 1 of width 11 and tower 11 of width 1 would meet.
bool numbers_each_name(const std::string& pattern) {
  const std::string padded = ' ' + pattern + ' ';
  const std::size_t field = padded.find("{i}");
  const auto joins = [](char c) { return is_digit(c) || c == '{' || c == '}'; };
  return field != std::string::npos && !joins(padded[field - 1]) && !joins(padded[field + 3]);
}

}  // namespace

NamePattern::NamePattern(std::string pattern)
    : pattern_(std::move(pattern)), can_repeat_(!numbers_each_name(pattern_)) {
  filled(pattern_, 0, Tower::full(1, 1));
}

std::string NamePattern::next(const Tower& tower) {
  std::string name = filled(pattern_, ++towers_, tower);
  if (can_repeat_ && !names_.insert(name).second) {
    throw Error(fmt::format(
        "tower {} would have the name {}, as an earlier one does; put {{i}} in the pattern to "
        "number them",
        towers_, in_quotes(name)));
  }
  return name;
}

}  // namespace jenga::tools
