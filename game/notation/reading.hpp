#pragma once

#include <deque>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/notation.hpp>

#include "game/base/line_reader.hpp"
#include "game/base/text.hpp"
#include "game/base/wording.hpp"
#include "game/rules/sizes.hpp"

// Text is read in four stages. Bytes become lines (line_reader.cpp). The first characters choose
// the form: JSON, a matrix or plain lines (forms.cpp). Each line is one kind of thing (lines.cpp,
// prose.cpp). Rows become towers (tower_reader.cpp and picture.cpp), or moves (move_reader.cpp).

namespace jenga::notation {

using jenga::has;
using Fields = std::vector<Text>;
using Names = std::vector<std::string>;  ///< Those of a table's columns, in lower case.

inline bool has(const Names& names, Text name) { return std::ranges::count(names, name) > 0; }
inline bool is_label_name(Text name) { return has(Names{"", "level", "index", "row"}, name); }

/// A comment is `blank`, and a fence of Markdown is a `title`. A `row` is a level, header or fault.
enum class Kind : std::uint8_t { blank, title, word, json, matrix, row };

struct Line {
  std::int64_t number = 0;
  std::string text = {};  ///< Without the comment.
  Kind kind = Kind::row;
  bool hides_cells = false;  ///< The comment could be a level of `#` with a slip in it.

  char separator() const;  ///< The first comma, semicolon, bar or tab, or else a space.
  Fields fields() const;   ///< At least one. They point into the text, inside any quotation marks.
  Place place_of(Text field) const;
};
using Rows = std::vector<Line>;

/// The wanted fields of a JSON object or of a table's row.
struct Record {
  Place place = {};
  std::optional<std::string> tower = {}, moves = {};
  bool is_list = true;  ///< The moves are not from a field `move`, which holds one.
  std::optional<int> step = {};
  NamedGame game = {};

  void add(Text name, Text value);  ///< Takes the value of a field, or one more item of it.
};

/// A level such as `X.X`, and where it was written.
struct LevelText {
  Place place;
  std::string cells;
};

/// Whether the line starts with `{"` or `[{"`. To brackets alone, it joins the lines that follow.
bool opens_json(std::string& line, LineReader& lines);
std::deque<Record> read_json(std::string first, LineReader& lines);  ///< It takes further lines.
Rows read_matrix(std::string text, LineReader& lines);               ///< So does this.
std::optional<Record> to_record(const Names& names, const Line& row);

std::optional<bool> cell_of(Text field);  ///< True for `X`, `TRUE` or `1.0`, and false for a gap.
std::optional<int> label_of(Text field);  ///< The number in `4`, `4.`, `4:`, `4)` or `level 4`.
bool has_prose(Text text);  ///< It has a word or a date, and no value such as `TRUE` or `NA`.
bool is_title(Text text);   ///< Plain words, which cannot be a level with a slip.
bool is_report_text(const Line& line);  ///< A sentence, some moves, or a row of figures.
bool is_like_move(Text text);           ///< It has a move, or a slip such as `2:l:3` or `2-1-3`.
NamedGame game_named_in(const Line& line, const NamedGame& known);  ///< With what was known before.
Text without_comment(Text text);
Line classified(Line line);  ///< With its kind, and without its comment. JSON is left as it is.
/// The names, if the line is the row's header. A column of words is always called `tower`.
Names names_over(const Line& line, const Line& row);

/// Whether the first field can only be a label: it is no cell, or is a digit beside other blocks.
bool has_label(std::span<const Text> fields);
std::vector<LevelText> levels_in(const Names& names, const Rows& rows);
std::vector<LevelText> levels_in(Text word, Place place);
Tower to_tower(const std::vector<LevelText>& top_first);

}  // namespace jenga::notation
