#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

  void add_skipped(std::int64_t line, std::string_view text, std::string_view kind) {
    add(line, "skipped " + in_quotes(text) + " as " + std::string(kind));
  }

  /// Marks the result as one that must not be used without its notes.
  void doubt(std::int64_t line, std::string cause) {
    if (!doubt_) doubt_ = {{.line = line}, std::move(cause)};
  }

  /// Throws InputError for the first doubt, on behalf of a reader that cannot return notes.
  void refuse_doubt() const {
    if (doubt_) throw InputError(doubt_->place, doubt_->text);
  }

  std::vector<ReadingNote> take() { return std::exchange(notes_, {}); }

 private:
  std::vector<ReadingNote> notes_;
  std::optional<ReadingNote> doubt_;
};

}  // namespace jenga::notation
