#include <regex>
#include <set>

#include "game/base/limits.hpp"
#include "game/notation/reading.hpp"

namespace jenga::notation {
namespace {

constexpr std::size_t longest_prose = 1000;

/// Looks only at the start of a long text, since std::regex recurses for each character.
std::cmatch find(const std::regex& pattern, Text text) {
  std::cmatch match;
  text = text.substr(0, longest_prose);
  std::regex_search(text.data(), text.data() + text.size(), match, pattern);
  return match;
}

/// Two different letters other than x start a word, so `Box` is one, and the slip `Xoo` is not.
/// The last part is the first byte of a letter in another script.
const std::regex& prose() {
  static const std::regex word(
      "x?([A-WYZa-wyz])(?!\\1)[A-WYZa-wyz][A-WYZa-z]*[._-]?|[\xce-\xe1\xe3-\xef]");
  return word;
}

/// Truth values are cells, and so are the missing values of R, pandas and spreadsheets.
bool has_prose(Text text) {
  static const std::regex cell(R"(\b(TRUE|FALSE|True|False|NA|NaN|nan|Err)\b|#[A-W][A-Z/])");
  return !find(prose(), text).empty() && find(cell, text).empty();
}

Text trimmed(Text text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\"'"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\"'") + 1);
}

/// The length up to the first of these bytes that is outside quotation marks.
std::size_t length_before(Text bytes, Text text) {
  std::size_t at = 0;
  for (bool is_quoted = false; at < text.size() && (is_quoted || !has(bytes, {&text[at], 1})); ++at)
    is_quoted = is_quoted != (text[at] == '"');
  return at;
}

bool is_cell(Text field) { return cell_of(field).has_value(); }
bool is_word(Text field) { return has(field, "/") && !has(field, "#N/") && !is_title(field); }

/// `slot 1`, `a` or `V1`, but not `X`, `XoX` or `NA`.
bool is_name(Text field) {
  if (has_prose(field)) return !has(field, "X") && !is_cell(field);
  return field[0] >= 'A' && !is_cell(field) && has_only(field.substr(1), "0123456789I");
}

Kind kind_of(const Line& line) {
  static const std::regex markdown_rule(R"(^(?=.*\|)(?=.*--)[|: -]*$)");
  static const std::regex fence("^(```+|~~~+)(txt)? *$");
  static const std::regex matrix(R"(^([\w. ]*[=(])* *[\[{])");  // Perhaps after `A =` or `array(`.
  if (has_only(line.text, " \t,;|\"")) return Kind::blank;
  if (has_only(line.text, "X.01/,")) return has(line.text, "/") ? Kind::word : Kind::row;
  if (!find(markdown_rule, line.text).empty()) return Kind::blank;
  if (!find(matrix, line.text).empty()) return Kind::matrix;
  const Fields fields = line.fields();
  const bool has_cell = line.separator() != ' ' && std::ranges::any_of(fields, is_cell);
  const bool is_numbered = fields.size() == 2 && label_of(fields[0]);
  if (!find(fence, line.text).empty() || (!has_cell && !is_numbered && is_title(line.text)))
    return Kind::title;
  return std::ranges::any_of(fields, is_word) ? Kind::word : Kind::row;
}

}  // namespace

char Line::separator() const {
  const std::size_t at = length_before(",;|\t", text);
  return at < text.size() ? text[at] : ' ';
}

Fields Line::fields() const {
  // `level 4`, `4:` or `4)` is a field, whatever separates the cells after it.
  static const std::regex label(R"(^ *(level *\d+[.:)]?|\d+[:)])[,;\t]?)", std::regex::icase);
  const std::cmatch match = text.find_first_of("Ll:)") < 12 ? find(label, text) : std::cmatch();
  Fields fields(match.empty() ? 0 : 1, match.empty() ? "" : Text(match[1].first, match[1].second));
  const char cut = separator();
  for (std::size_t at = match.empty() ? 0 : match.length(), size = 0; at <= text.size();
       at += size + 1) {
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
  if (!field.starts_with("0.") && !field.starts_with("1.")) return std::nullopt;
  return has_only(field.substr(2), "0eE+") ? std::optional(field[0] == '1') : std::nullopt;
}

std::optional<int> label_of(Text field) {
  if (lower_case(field.substr(0, 5)) == "level") field = trimmed(field.substr(5));
  if (field.ends_with('.') || field.ends_with(':') || field.ends_with(')')) field.remove_suffix(1);
  return field.starts_with('-') ? std::nullopt : to_integer<int>(field);
}

bool is_title(Text text) {
  static const std::regex number_above_one(R"([01.:/-]{0,9}[2-9][0-9.:/-]*)");
  static const std::regex symbol("[Xx#01._-]|■|█|□");
  if (text.size() > longest_prose || std::ranges::count(text, 'X') > 1) return false;
  std::string rest = std::regex_replace(std::string(text), prose(), " ");
  rest = std::regex_replace(rest, number_above_one, " ");
  const auto symbols = std::distance(std::sregex_iterator(rest.begin(), rest.end(), symbol), {});
  // With no word, it must be like `=====`, `Q(3,3)` or a date.
  return has_prose(text) ? symbols <= 1 : symbols == 0 && text.find_first_of("=*(-") != Text::npos;
}

bool is_report_text(Text text) {
  static const std::regex moves_or_figures(R"(\d:\d+:\d|\d  +[\d/-]+  +[\d-])");
  return has(text, " ") && !has(text, "X") &&
         (has_prose(text) || !find(moves_or_figures, text).empty());
}

bool is_like_move(Text text) {
  static const std::regex move(R"(\d:\d|:\w?:|\b[1-9]\d?\W[1-9]\d?\W[1-9]\d?\b|#[A-W][A-Z/])");
  // A figure with no word may be a move too, unless it is a level's label or a date.
  static const std::regex figure(R"(^(?!.*(X|\d{4})).*[1-9])");
  if (has(text, "X") && !has(text, ":")) return false;
  return text.size() > longest_prose || !find(move, text).empty() ||
         (!has_prose(text) && !find(figure, text).empty());
}

NamedGame game_named_in(const Line& line) {
  static const std::regex part(R"(\( *(\d+) *, *(\d+) *\)|(support|locked)[ =:]+([\w-]+))");
  const std::string text = lower_case(Text(line.text).substr(0, longest_prose));
  if (!has(text, "game")) return {};
  Record record{{line.number}};
  for (std::sregex_iterator at(text.begin(), text.end(), part), end; at != end; ++at) {
    if (record.game.width) record.add(at->str(3), at->str(4));
    if (!record.game.width) record.add("n", at->str(1)), record.add("k", at->str(2));
  }
  return record.game;
}

Text without_comment(Text text) {
  const auto is_space = [&](std::size_t at) { return at >= text.size() || text[at] <= ' '; };
  std::size_t at = text.find('#');
  while (at != Text::npos && !(is_space(at - 1) && is_space(at + 1))) at = text.find('#', at + 1);
  return text.substr(0, at);
}

Line classify(std::int64_t number, std::string text) {
  // `# . #` and `2 . #` are levels, but `#`, `# ---` and `# X . X` are comments.
  static const std::regex hashes(
      R"(^(?! *# *$)([^#]*[\d:.)|,;] )?[\s|,;]*(([#._0-]|□)([\s|,;]+|$))+$)");
  Line line{number, std::move(text)};
  const std::size_t size = without_comment(line.text).size();
  if (size < line.text.size() && find(hashes, line.text).empty()) {
    line.hides_cells = !is_title(line.text);
    line.text.resize(size);
  }
  line.kind = kind_of(line);
  return line;
}

Names names_over(const Line& line, const Line& row) {
  Fields heads = line.fields();
  const Fields below = row.fields();
  const bool is_short = heads.size() + 1 == below.size();  // The row numbers may have no name.
  if (is_short) heads.insert(heads.begin(), "");
  if (heads.size() != below.size() || (heads.size() > 2 && line.separator() != row.separator()))
    return {};
  // A sentence has as many words as a row has fields only by chance.
  const bool is_set_off = has(line.text, "  ") || has(line.text, "\"") || heads[0] == "level";
  if (line.kind == Kind::title && !is_set_off && (is_short || line.separator() == ' ')) return {};

  Names names;
  std::set<Text> distinct;
  int last = -1;  // The columns may be numbered, from 0 or 1.
  for (const Text head : heads) {
    const bool is_number = head == std::to_string(last + 1) || (last < 0 && head == "1");
    if (is_number) last = head == "1" ? 1 : last + 1;
    const bool is_over_word = is_word(below[names.size()]);
    if (!head.empty() && !((is_number || is_name(head) || (is_over_word && head == "x")) &&
                           distinct.insert(head).second))
      return {};
    names.push_back(is_over_word && !has(lower_case(line.text), "tower") ? "tower"
                                                                         : lower_case(head));
    // Over a level, `tower` is only a title.
    if (names.back() == "tower" && !is_over_word &&
        (is_cell(below[names.size() - 1]) || heads[0] == "level"))
      names.back() = "title";
  }
  // One name could be a slip for a cell, and `0,1` could be a level unless the row is unlike it.
  const bool has_index = heads[0].empty() && below[0] == "0" && (!is_short || line.text[0] == ' ');
  const bool is_unlike_row = has_index || (below.size() > 1 && !has_only(row.text, "01 \t,;|\""));
  const bool is_sure =
      last < 0 ? distinct.size() > 1 : last > 1 || (distinct.contains("0") && is_unlike_row);
  return is_sure || (row.kind == Kind::word && last < 1) ? names : Names();
}

}  // namespace jenga::notation
