#pragma once

#include <optional>
#include <set>
#include <utility>

#include <jenga/game/notation.hpp>

#include "game/base/wording.hpp"

namespace jenga::notation {

/// What a reader has to tell beside its result.
class Notes {
 public:
  void add(std::int64_t line, std::string text) {
    constexpr std::size_t most_listed = 100;
    if (notes_.size() == most_listed) text = "more notes, from here on, are left out";
    if (notes_.size() <= most_listed) notes_.push_back({{.line = line}, std::move(text)});
  }

  void add_once(std::int64_t line, const std::string& text) {
    if (said_.insert(text).second) add(line, text);
  }

  void add_skipped(std::int64_t line, std::string_view text, std::string_view kind) {
    add(line, "skipped " + in_quotes(text) + " as " + std::string(kind));
  }

  std::vector<ReadingNote> take(bool are_shown = true) {
    if (doubt && !are_shown) throw InputError(*doubt);
    return std::exchange(notes_, {});
  }

  /// Why the result must not be used without its notes. It is thrown if they are not shown.
  std::optional<InputError> doubt;

 private:
  std::vector<ReadingNote> notes_;
  std::set<std::string> said_;
};

}  // namespace jenga::notation
