#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga::notation {
namespace {

/// The first and the last column, without outer ones that are empty or hold text under a header.
std::pair<std::size_t, std::size_t> used_columns(const Names& names, const Rows& rows) {
  const std::size_t count = rows[0].fields().size();
  std::pair<std::size_t, std::size_t> used{count - 1, 0};
  for (const Line& row : rows) {
    const Fields fields = row.fields();
    if (fields.size() != count)
      throw InputError({row.number}, "the fields do not match those of " + in_quotes(rows[0].text) +
                                         "; write . for a gap, and '# ' before a title");
    for (std::size_t at = 0; at < count; ++at) {
      const bool may_be_text = !names.empty() && names[at] != "level" && !label_of(fields[at]);
      if (fields[at].empty() || (may_be_text && is_title(fields[at]))) continue;
      used = {std::min(used.first, at), std::max(used.second, at)};
    }
  }
  return {std::min(used.first, used.second), used.second};
}

/// Checks the labels in the column of this name, and returns whether the bottom level is first.
bool is_bottom_first(const Rows& rows, std::size_t column, Text name) {
  const auto label = [&](const Line& row) { return label_of(row.fields()[column]).value_or(1); };
  const bool rises = label(rows[0]) < label(rows.back());
  const int least = std::min({label(rows[0]), label(rows.back()), 1});
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const int wanted = least + static_cast<int>(rises ? at : rows.size() - 1 - at);
    if (label_of(rows[at].fields()[column]) != wanted)
      throw InputError({rows[at].number}, fmt::format("this row's label must be {}", wanted));
  }
  if (name == "level" || has(lower_case(rows[0].fields()[column]), "level")) return rises;
  if (!rises || is_label_name(name)) return false;
  throw InputError({rows[0].number},
                   "this could be the top or the bottom; remove the numbers, or write 'level 1:'");
}

/// Where no gap is written out, an empty outer column or a space could be one.
void refuse_unwritten_gaps(const Names& names, const Rows& rows) {
  const auto [first, last] = used_columns(names, rows);
  const Fields top = rows[0].fields();
  const bool are_apart = cell_of(top[last]) || top[last].empty();
  for (const std::size_t at : {first - 1, last + 1}) {
    if (!are_apart || at >= top.size() || (!names.empty() && names[at].empty())) continue;
    if (std::ranges::all_of(rows, [at](const Line& row) { return row.fields()[at].empty(); }))
      throw InputError(rows[0].place_of(top[at]), "this column is empty; write . or remove it");
  }
  if (!names.empty() || rows[0].kind == Kind::matrix || rows[0].separator() != ' ') return;
  const bool are_spaced = last > 0 && !label_of(top[last - 1]) && width_of(top[last]) == 1;
  const auto indent = [](const Line& row) { return row.text.find_first_not_of(' '); };
  if (are_spaced || (last == 0 && std::ranges::count(rows, indent(rows[0]), indent) < ssize(rows)))
    throw InputError({rows[0].number}, "the spaces could be gaps; write . for a gap, or no spaces");
}

/// Refuses a table that is not a picture, or whose names suggest another order than it stands in.
void check_order(const Names& names, const Line& row, std::size_t first_column) {
  if (has(names, "n") && has(names, "k"))
    throw InputError({row.number}, "this table has no column 'tower'");
  const std::string remark = first_column > 0 ? lower_case(row.fields()[0]) : "";
  if (has(remark, "bottom") || remark.ends_with('1'))
    throw InputError({row.number},
                     "this could be the top or the bottom; put a column 'level' first");
  for (int last = 0; const Text name : names) {
    const auto number = to_integer<int>(name.substr(name.find_last_not_of("0123456789") + 1));
    if (number && *number < std::exchange(last, *number))
      throw InputError({row.number}, "the columns are numbered out of order; put slot 1 first");
  }
}

}  // namespace

bool has_label(std::span<const Text> fields) {
  const auto is_unlike = [&](Text field) {
    if (cell_of(field) != true) return !cell_of(field) && !field.empty() && fields.size() == 2;
    return field[0] != '1' || field.ends_with('.') != fields[0].ends_with('.');
  };
  if (fields.size() < 2 || !label_of(fields[0])) return false;
  return !cell_of(fields[0]) || std::ranges::any_of(fields.subspan(1), is_unlike);
}

std::vector<LevelText> levels_in(const Names& names, const Rows& rows) {
  auto [first, last] = used_columns(names, rows);
  check_order(names, rows[0], first);
  const bool is_matrix = rows[0].kind == Kind::matrix;
  const std::string name = names.empty() ? "none" : names[first];
  bool is_labelled = is_label_name(name);
  for (const Line& row : rows) {
    const Fields fields = row.fields();
    is_labelled |= has_label({&fields[first], last + 1 - first});
  }
  is_labelled = is_labelled && first < last && !is_matrix;
  const bool is_reversed = is_labelled && is_bottom_first(rows, first, name);
  if (is_labelled) ++first;

  std::vector<LevelText> levels;
  bool has_written_gap = false;
  std::optional<Place> empty_cell;
  for (const Line& row : rows) {
    const Fields fields = row.fields();
    levels.push_back({row.place_of(fields[first]), ""});
    for (const Text field : std::span(&fields[first], last + 1 - first)) {
      const std::optional<bool> cell = cell_of(field);
      // Alone on its line, `1.` is a block and a gap, and not a number.
      const bool is_joined = first == last && (!cell || (field.size() == 2 && !is_matrix));
      if (!is_joined && !cell && !field.empty())
        throw InputError(row.place_of(field), in_quotes(field) + " is not one block or one gap");
      const Text symbol = cell == true ? "X" : ".";
      levels.back().cells += is_joined || field == "#" ? field : symbol;
      has_written_gap |= cell == false || (is_joined && !has_only(field, "Xx#1■█"));
      if (field.empty() && !empty_cell) empty_cell = row.place_of(field);
    }
  }
  if (has_written_gap && empty_cell)
    throw InputError(*empty_cell, "other gaps are written out, so fill in this empty cell");
  if (!has_written_gap) refuse_unwritten_gaps(names, rows);
  const bool may_be_header = names.empty() && !is_labelled && !is_matrix && first < last;
  if (may_be_header && rows[0].fields()[first] == "0" && levels[0].cells == ".X")
    throw InputError({rows[0].number}, "this could be a header or a level; put a,b above the top");
  if (is_reversed) std::ranges::reverse(levels);
  return levels;
}

std::vector<LevelText> levels_in(Text word, Place place) {
  std::vector<LevelText> levels;
  while (levels.empty() || !word.empty()) {
    const Text level = word.substr(0, word.find('/'));
    levels.push_back({place, std::string(level)});
    limits.levels.check(std::ssize(levels));
    word.remove_prefix(std::min(level.size() + 1, word.size()));
    if (place.column) *place.column += width_of(level) + 1;
  }
  return levels;
}

Tower to_tower(const std::vector<LevelText>& top_first) {
  const int width = width_of(top_first[0].cells);
  check_tower_size(std::max(width, 1), std::ssize(top_first));
  std::vector<Level> levels;
  for (const auto& [place, cells] : top_first) {
    Level level(std::max(width, 1));
    int slot = 0;
    for (Text rest = cells; !rest.empty(); ++slot) {
      const Text symbol = take_character(rest).bytes;
      const std::optional<bool> cell = cell_of(symbol);
      const Place at{place.line, place.column ? *place.column + slot : place.column};
      if (!cell) throw InputError(at, in_quotes(symbol) + " is neither a block (X) nor a gap (.)");
      if (slot < width) level.set(slot + 1, *cell);
    }
    if (slot != width)
      throw InputError(place, fmt::format("this level has width {}, not {}", slot, width));
    // Empty levels above the top are no part of the tower.
    if (level.is_empty() && (!levels.empty() || &cells == &top_first.back().cells))
      throw InputError(place, "this level is empty");
    if (!level.is_empty()) levels.push_back(std::move(level));
  }
  return Tower({levels.rbegin(), levels.rend()});
}

}  // namespace jenga::notation
