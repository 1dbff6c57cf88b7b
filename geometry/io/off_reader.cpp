#include <algorithm>
#include <array>
#include <istream>
#include <optional>
#include <sstream>
#include <utility>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/off_reader.hpp>

#include "game/base/integer.hpp"
#include "game/base/line_reader.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/off_body.hpp"

namespace jenga {
namespace {

constexpr std::size_t npos = std::string_view::npos;

struct Header {
  OffPrefixes prefixes;
  bool is_binary = false;
  std::size_t body = 0;
};

bool take(std::string_view& text, std::string_view prefix) {
  const bool is_there = text.starts_with(prefix);
  if (is_there) text.remove_prefix(prefix.size());
  return is_there;
}

void skip_to(std::string_view& text, std::size_t position) {
  text.remove_prefix(std::min(position, text.size()));
}

std::string_view after_comments(std::string_view text) {
  take(text, "\xef\xbb\xbf");
  for (;;) {
    skip_to(text, text.find_first_not_of(" \t\r\n\f\v"));
    if (!text.starts_with('#')) return text;
    skip_to(text, text.find_first_of("\r\n"));
  }
}

std::optional<Header> find_keyword(std::string_view file) {
  std::string_view text = after_comments(file);
  Header header;
  for (bool more = true; more;) {
    OffPrefixes& prefixes = header.prefixes;
    more = false;
    for (const auto& [letters, present] :
         {std::pair{"ST", &prefixes.texture}, {"C", &prefixes.colour}, {"N", &prefixes.normal}}) {
      if (!*present && take(text, letters)) more = *present = true;
    }
  }
  if (text.starts_with("4OFF") || text.starts_with("nOFF") || text.starts_with("4nOFF")) {
    throw InputError("4OFF and nOFF have other dimensions, and `inspect` reads OFF in three");
  }
  if (!take(text, "OFF") && !take(text, "off")) return std::nullopt;
  header.body = file.size() - text.size();

  skip_to(text, text.find_first_not_of(" \t"));
  if (take(text, "BINARY")) {
    skip_to(text, text.find('\n'));
    take(text, "\n");
    header.is_binary = true;
    header.body = file.size() - text.size();
  }
  return header;
}

[[noreturn]] void fail_as_other_format(std::string_view file) {
  const std::string_view text = after_comments(file);
  if (text.empty()) throw InputError("line 1: the file holds no data; `inspect` reads OFF");
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> openings{
      {{"ply", "PLY"},
       {"solid", "STL"},
       {"v ", "OBJ"},
       {"o ", "OBJ"},
       {"g ", "OBJ"},
       {"mtllib", "OBJ"},
       {"glTF", "glTF"},
       {"<", "XML or HTML"},
       {"{", "JSON"}}};
  std::string found =
      "the file starts with " +
      in_quotes(text.substr(0, std::min<std::size_t>(text.find_first_of("\r\n"), 16)));
  if (file.find('\0') != npos) found = "this is binary data, such as STL";
  for (const auto& [opening, format] : openings) {
    if (text.starts_with(opening)) found = fmt::format("this looks like {}", format);
  }
  const auto line = 1 + std::count(file.data(), text.data(), '\n');
  throw InputError(fmt::format("line {}: {}; `inspect` reads OFF", line, found));
}

std::string read_bytes(std::istream& in) {
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (in.read(buffer.data(), buffer.size()).gcount() > 0) {
    if (std::ssize(bytes) + in.gcount() > limits::file_bytes.most)
      limits::file_bytes.refuse("the file is");
    bytes.append(buffer.data(), in.gcount());
  }
  return bytes;
}

/// As UTF-8 with LF.
std::string decoded(std::string bytes) {
  const std::size_t size = bytes.size();
  std::istringstream in(std::move(bytes));
  LineReader reader(in);
  std::string text;
  text.reserve(size + 1);
  for (std::string line; reader.next(line);) (text += line) += '\n';
  return text;
}

}  // namespace

PolygonSoup read_off(std::istream& in) {
  std::string bytes = read_bytes(in);
  const auto raw_header = find_keyword(bytes);
  if (raw_header && raw_header->is_binary)
    return read_off_binary(bytes, raw_header->body, raw_header->prefixes);
  // UTF-16 has zero bytes too, but never three together.
  if (!raw_header && bytes.find(std::string_view("\0\0\0", 3)) != npos) fail_as_other_format(bytes);

  const std::string text = decoded(std::move(bytes));
  const auto header = find_keyword(text);
  if (const std::string_view start = after_comments(text);
      !header && (start.empty() || !is_digit(start.front()))) {
    fail_as_other_format(text);
  }
  const auto [prefixes, is_binary, body] = header.value_or(Header{});
  const std::string_view view = text;
  return read_off_text(view.substr(body), 1 + std::ranges::count(view.substr(0, body), '\n'),
                       prefixes);
}

}  // namespace jenga
