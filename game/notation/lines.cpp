// What kind of thing each line is, and its fields.

#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga::notation {
namespace {

/// The length up to the first of these bytes that is outside quotation marks.
std::size_t length_before(Text bytes, Text text) {
  std::size_t at = 0;
  for (bool is_quoted = false; at < text.size() && (is_quoted || !has(bytes, text[at])); ++at)
    is_quoted = is_quoted != (text[at] == '"');
  return at;
}

bool is_cell(Text field) { return cell_of(field).has_value(); }
bool is_word(Text field) { return has(field, "/") && !has(field, "#N/") && !is_title(field); }

/// `slot 1`, `a`, `V1` or `II`, but not `X`, `XoX` or `NA`.
bool is_name(Text field) {
  if (field.empty() || is_cell(field)) return false;
  const bool is_short = is_letter(field[0]) && has_only(field.substr(1), "0123456789I");
  return is_short || (has_prose(field) && !has(field, "X"));
}

/// It starts with a bracket, perhaps after `A =` or `array(`.
bool opens_matrix(Text text) {
  const std::size_t bracket = text.find_first_of("[{");
  const Text before = trimmed(text.substr(0, bracket));
  return bracket != Text::npos && (before.empty() || has("=(", before.back()));
}

/// `level 4`, `4:` or `4)` at the start of the text, or else nothing. `4:1:1` is a move.
Text leading_label(Text text) {
  text = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  const bool says_level = lower_case(text.substr(0, 5)) == "level";
  const std::size_t digits = text.find_first_not_of(' ', says_level ? 5 : 0);
  const std::size_t end = text.find_first_not_of("0123456789", digits);
  if (end == digits || end == Text::npos) return {};
  const Text rest = text.substr(end + 1);
  const bool is_move = text[end] == ':' && !rest.empty() && is_digit(rest[0]) && has(rest, ":");
  if (has(says_level ? ".:)" : ":)", text[end]) && !is_move) return text.substr(0, end + 1);
  return says_level ? text.substr(0, end) : Text();
}

/// `# . #` and `2 . #` are levels, but `#`, `# ---` and `# X . X` are comments.
bool is_level_of_hashes(const Line& line) {
  const auto is_symbol = [](Text field) {
    return field.empty() || field == "#" || (width_of(field) == 1 && cell_of(field) == false);
  };
  const Line from_hash{line.number, line.text.substr(line.text.find('#'))};
  return trimmed(line.text) != "#" && !has(line.text, "X") &&
         std::ranges::all_of(from_hash.fields(), is_symbol);
}

Kind kind_of(const Line& line) {
  const Text text = line.text;
  if (has_only(text, " \t,;|\"")) return Kind::blank;
  if (has(text, "X/X") || has(text, "X/.") || has(text, "./X")) return Kind::word;
  if (has_only(text, "X.01, ")) return Kind::row;
  if (has_only(text, "|-: ") && has(text, "|") && has(text, "--")) return Kind::blank;  // Markdown
  if (opens_matrix(text)) return Kind::matrix;
  const Fields fields = line.fields();
  const bool has_cell = line.separator() != ' ' && std::ranges::any_of(fields, is_cell);
  const bool is_numbered = label_of(fields[0]) && (fields.size() == 2 || !is_digit(fields[0][0]));
  if (text == "```txt" || (!has_cell && !is_numbered && is_title(text))) return Kind::title;
  return std::ranges::any_of(fields, is_word) ? Kind::word : Kind::row;
}

}  // namespace

char Line::separator() const {
  const std::size_t at = length_before(",;|\t", text);
  return at < text.size() ? text[at] : ' ';
}

Fields Line::fields() const {
  Fields fields;
  std::size_t at = 0;
  // A label is a field, whatever separates the cells after it.
  if (const Text label = leading_label(text); !label.empty()) {
    fields.push_back(label);
    at = label.data() + label.size() - text.data();
    if (has(",;\t", text[at])) ++at;
  }
  const char cut = separator();
  for (std::size_t size = 0; at <= text.size(); at += size + 1) {
    size = length_before({&cut, 1}, Text(text).substr(at));
    if (cut != ' ' || size > 0) fields.push_back(trimmed({&text[at], size}));
    if (std::ssize(fields) > 2 * limits.width.most) limits.width.refuse("the line is");
  }
  // The bars round a row of Markdown separate nothing.
  if (cut == '|' && fields.size() > 2 && fields[0].empty() && fields.back().empty())
    return {fields.begin() + 1, fields.end() - 1};
  return fields.empty() ? Fields{text} : fields;
}

Place Line::place_of(Text field) const {
  if (kind == Kind::matrix) return {number};
  return {number, width_of({text.data(), field.data()}) + 1};
}

std::optional<bool> cell_of(Text field) {
  if (field == "X" || field == "x" || field == "#" || field == "1") return true;
  if (field == "." || field == "-" || field == "_" || field == "0") return false;
  if (field == "■" || field == "█" || lower_case(field) == "true") return true;
  if (field == "□" || lower_case(field) == "false") return false;
  if (field.size() < 2 || !has("01", field[0])) return std::nullopt;
  if (field[1] != '.' && lower_case(field.substr(1, 3)) != "e+0") return std::nullopt;
  return has_only(field.substr(2), "0eE+") ? std::optional(field[0] == '1') : std::nullopt;
}

std::optional<int> label_of(Text field) {
  if (lower_case(field.substr(0, 5)) == "level") field = trimmed(field.substr(5));
  if (field.ends_with('.') || field.ends_with(':') || field.ends_with(')')) field.remove_suffix(1);
  return field.starts_with('-') ? std::nullopt : to_integer<int>(field);
}

bool is_report_text(const Line& line) {
  if (line.kind == Kind::json || line.kind == Kind::matrix || has(line.text, "X")) return false;
  const Fields fields = line.fields();
  if (has_prose(line.text.substr(0, 5))) return !has_label(fields);
  // A report's moves are numbered, and the numbers in its tables stand at the right of five places.
  const bool is_figures = line.text.find_first_not_of(" 0123456789") >= 5 &&
                          has(trimmed(line.text), "  ") && fields.size() > 2;
  return is_figures || std::ranges::count(line.text, ':') >= 2;
}

Text without_comment(Text text) {
  const auto is_space = [&](auto at) { return at >= text.size() || has(" \t", text[at]); };
  std::size_t at = text.find('#');
  while (at != Text::npos && !(is_space(at - 1) && is_space(at + 1))) at = text.find('#', at + 1);
  return text.substr(0, at);
}

Line classified(Line line) {
  if (line.kind == Kind::json) return line;
  const std::size_t size = without_comment(line.text).size();
  if (size < line.text.size() && !is_level_of_hashes(line)) {
    line.hides_cells = !is_title(line.text);
    line.text.resize(size);
  }
  // A heading of Markdown is a title, unless # turns out to be a block.
  const bool is_heading =
      line.text.starts_with("##") && has_prose(line.text) && is_title(trimmed(line.text, "#"));
  line.hides_cells |= is_heading;
  line.kind = is_heading ? Kind::title : kind_of(line);
  return line;
}

Names names_over(const Line& line, const Line& row) {
  Fields heads = line.fields();
  const Fields below = row.fields();
  const bool is_short = heads.size() + 1 == below.size();  // The row numbers may have no name.
  if (is_short) heads.insert(heads.begin(), "");
  // A sentence has as many words as a row has fields only by chance.
  const bool is_sentence = line.kind == Kind::title && !has(line.text, "  ") && line.text[0] != '"';
  const bool is_spaced = line.separator() == ' ' && !is_label_name(lower_case(heads[0]));
  if (is_sentence && (is_short || is_spaced || line.separator() != row.separator())) return {};
  if (heads.size() != below.size()) return {};

  Names names;
  const bool has_zero = std::ranges::count(heads, "0") > 0;
  int next = has_zero ? 0 : 1;  // The columns may be numbered.
  for (const Text head : heads) {
    const bool is_new_name = is_name(head) && !has(names, lower_case(head));
    const bool is_known = is_new_name || (head == "x" && row.kind == Kind::word);  // R says `x`.
    if (!head.empty() && !is_known && head != std::to_string(next++)) return {};
    names.push_back(head == "Unnamed: 0" ? "" : lower_case(head));  // That is pandas' old index.
  }
  std::ranges::replace(names, "layer", "level");
  const auto words = std::ranges::find_if(below, is_word) - below.begin();
  if (words < std::ssize(names) && !has(names, "tower")) names[words] = "tower";
  if (row.kind == Kind::word || std::ranges::count_if(heads, is_name) > 1 || next > 2) return names;
  // One name could be a slip for a cell, and `0,1` could be a level, unless the row is unlike it.
  const bool has_index = heads[0].empty() && below[0] == "0" && (!is_short || line.text[0] == ' ');
  const bool has_letters = below.size() > 1 && !has_only(row.text, "01 \t,;|\"");
  return has_index || (has_zero && has_letters) ? names : Names();
}

}  // namespace jenga::notation
