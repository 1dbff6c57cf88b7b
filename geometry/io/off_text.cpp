#include <algorithm>
#include <cstdlib>
#include <optional>

#include <jenga/game/errors.hpp>

#include "game/base/integer.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/off_body.hpp"

namespace jenga {
namespace {

/// Colours have no fixed length, so only a line's end says where they stop. Files without them may
/// break lines anywhere. A file is tried each way, and must be used up exactly.
struct Layout {
  bool vertex_ends_line;
  bool face_ends_line;
};

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }

class TextSource {
 public:
  TextSource(std::string_view text, std::int64_t line, OffPrefixes prefixes, Layout layout)
      : text_(text), line_(line), token_line_(line), prefixes_(prefixes), layout_(layout) {}

  PolygonSoup read() {
    const std::int64_t vertices = integer();
    const std::int64_t line_of_vertices = token_line_;
    const std::int64_t faces = integer();
    // The count of edges is ignored, and may be absent. It is not what follows on a line with
    // others.
    TextSource ahead = *this;
    ahead.next();
    if (!at_line_end() ||
        (ahead.at_line_end() && (layout_.vertex_ends_line || token_line_ != line_of_vertices)))
      integer();
    return read_off_elements(*this, vertices, faces);
  }

  double real() {
    if (layout_.vertex_ends_line && coordinates_ > 0 && at_line_end()) {
      fail(fmt::format("a vertex has {}, and needs 3", counted(coordinates_, "coordinate")));
    }
    ++coordinates_;
    return number();
  }

  std::int64_t integer() {
    std::string_view token = required();
    if (face_line_ == 0) face_line_ = token_line_;
    if (token.starts_with('+')) token.remove_prefix(1);
    const auto value = to_integer<std::int64_t>(token);
    if (!value) fail("expected a count or an index, but found " + in_quotes(token));
    return *value;
  }

  void end_vertex() {
    coordinates_ = 0;
    face_line_ = 0;
    if (layout_.vertex_ends_line) {
      while (!at_line_end()) number();
    } else {
      for (int i = 0; i < prefixes_.extra_numbers(); ++i) number();
    }
  }

  void end_face() {
    if (first_wrapped_face_ == 0 && face_line_ != token_line_) first_wrapped_face_ = face_line_;
    face_line_ = 0;
    for (int numbers = 0; layout_.face_ends_line && !at_line_end(); ++numbers) {
      if (numbers == 4) fail("more follows a face than a colour could hold");
      number();
    }
  }

  std::int64_t numbers_left() const { return std::ssize(text_) / 2; }

  void expect_end() {
    if (const auto token = next(); !token.empty()) {
      fail(in_quotes(token) + " follows the last face that the counts announce");
    }
  }

  [[noreturn]] void fail(std::string_view cause) const {
    // A face that lacks an index takes one from the next line, and the fault shows only later.
    const std::string hint =
        first_wrapped_face_ == 0
            ? ""
            : fmt::format(" (the face on line {} runs on to the next)", first_wrapped_face_);
    throw InputError({.line = token_line_}, std::string(cause) + hint);
  }

 private:
  bool at_line_end() {
    while (!text_.empty() && is_blank(text_.front())) text_.remove_prefix(1);
    if (text_.starts_with('#')) text_.remove_prefix(std::min(text_.find('\n'), text_.size()));
    return text_.empty() || text_.front() == '\n';
  }

  /// Empty at the end.
  std::string_view next() {
    for (; at_line_end() && !text_.empty(); ++line_) text_.remove_prefix(1);
    const auto length =
        std::ranges::find_if(text_, [](char c) { return is_blank(c) || c == '\n' || c == '#'; }) -
        text_.begin();
    const std::string_view token = text_.substr(0, length);
    text_.remove_prefix(length);
    if (length > 0) token_line_ = line_;
    return token;
  }

  std::string_view required() {
    const std::string_view token = next();
    if (token.empty())
      fail("the file ends here, before all the vertices and faces that it announces");
    return token;
  }

  double number() {
    const std::string_view token = required();
    char* end = nullptr;
    const double value = std::strtod(token.data(), &end);
    if (end != token.data() + token.size())
      fail("expected a number, but found " + in_quotes(token));
    return value;
  }

  std::string_view text_;
  std::int64_t line_;
  std::int64_t token_line_;
  OffPrefixes prefixes_;
  Layout layout_;
  int coordinates_ = 0;
  std::int64_t face_line_ = 0;
  std::int64_t first_wrapped_face_ = 0;
};

}  // namespace

PolygonSoup read_off_text(std::string_view body, std::int64_t line, OffPrefixes prefixes) {
  std::string first_complaint;
  for (const Layout layout : {Layout{true, true}, {false, true}, {true, false}, {false, false}}) {
    try {
      return TextSource(body, line, prefixes, layout).read();
    } catch (const InputError& error) {
      if (first_complaint.empty()) first_complaint = error.what();
    }
  }
  throw InputError(first_complaint);
}

}  // namespace jenga
