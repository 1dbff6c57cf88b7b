#include "geometry/io/off_header.hpp"

#include <array>
#include <utility>

#include "geometry/io/formats.hpp"

namespace jenga {
namespace {

/// Moves past the next brace that is not in a comment, and gives it; or gives 0 at the end.
char next_brace(TextScanner& scanner) {
  while (!scanner.at_end()) {
    const std::string_view first = scanner.rest().substr(0, 1);
    scanner.take(first);
    if (first == "{" || first == "}") return first[0];
  }
  return 0;
}

/// Skips what Geomview allows before a keyword, as in `{ appearance { +edge } = OFF`.
void skip_wrapping(OffHeader& header) {
  TextScanner& scanner = header.body;
  while (!scanner.at_end()) {
    if (scanner.take("{")) {
      ++header.open_braces;
    } else if (scanner.take("appearance")) {
      int depth = 0;
      for (char brace = next_brace(scanner); brace != 0; brace = next_brace(scanner)) {
        depth += brace == '{' ? 1 : -1;
        if (depth <= 0) break;
      }
    } else if (scanner.take_word("define")) {
      scanner.word();
    } else if (!scanner.take("=")) {
      return;
    }
  }
}

/// The prefixes may come in any order, but each only once.
int take_prefixes(TextScanner& scanner) {
  std::array<std::pair<std::string_view, int>, 3> prefixes{{{"ST", 2}, {"C", 4}, {"N", 3}}};
  int numbers = 0;
  for (std::size_t round = 0; round < prefixes.size(); ++round) {
    for (auto& [letters, count] : prefixes) {
      if (count > 0 && scanner.take(letters)) numbers += std::exchange(count, 0);
    }
  }
  return numbers;
}

}  // namespace

std::optional<OffHeader> read_off_header(std::string_view text) {
  OffHeader header{TextScanner(text)};
  TextScanner& scanner = header.body;
  if (TextScanner ahead = scanner; ahead.take_integer() && ahead.take_integer()) return header;

  skip_wrapping(header);
  header.extra_numbers = take_prefixes(scanner);
  header.has_other_dimensions = scanner.take("4n") || scanner.take("4") || scanner.take("n");
  header.has_keyword = scanner.rest().starts_with("OFF") || scanner.rest().starts_with("off");
  if (!header.has_keyword) return std::nullopt;
  // Some files have no space between the keyword and the counts.
  scanner.take(scanner.rest().substr(0, 3));
  header.is_binary = !scanner.at_line_end() && scanner.take("BINARY");
  if (header.is_binary) {
    // The data may begin with any byte, so the line ends only at a line feed.
    const std::size_t end = scanner.rest().find('\n');
    scanner.take(scanner.rest().substr(0, end == std::string_view::npos ? end : end + 1));
  }
  return header;
}

TextScanner unwrapped_body(const OffHeader& header) {
  if (header.open_braces == 0) return header.body;
  TextScanner after = header.body;
  if (next_brace(after) != '}') after.fail_expecting("a closing brace");
  const TextScanner body = header.body.up_to(after.rest().data() - 1);
  for (int closed = 1; closed < header.open_braces; ++closed) {
    if (after.at_end() || !after.take("}")) after.fail_expecting("a closing brace");
  }
  if (!after.at_end()) after.fail_expecting("nothing after the one OFF object");
  return body;
}

std::optional<Signature> off_signature(std::string_view first_text) {
  const std::optional<OffHeader> header = read_off_header(first_text);
  if (!header) return std::nullopt;
  // A tower of ones and zeros under the title "OFF" has no other digit.
  TextScanner counts = header->body;
  const bool has_counts = counts.rest().find_first_of("23456789") != std::string_view::npos &&
                          counts.take_integer() >= 3 && counts.take_integer();
  return Signature{MeshFormat::off, header->has_keyword && (header->is_binary || has_counts),
                   header->is_binary};
}

}  // namespace jenga
