#include <algorithm>
#include <array>
#include <cstdlib>
#include <istream>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/geometry/mesh_file.hpp>
#include <jenga/geometry/polygon_mesh.hpp>

#include "game/base/limits.hpp"
#include "game/base/line_reader.hpp"
#include "game/base/task.hpp"
#include "game/base/wording.hpp"
#include "geometry/io/formats.hpp"
#include "geometry/io/text_scanner.hpp"

namespace jenga {
namespace {

/// A file's format is told from this many bytes, before any more are read.
constexpr std::size_t opening_bytes = 1 << 20;

/// As much of a stream as has been read. It grows by `realloc`, which moves the pages of a large
/// block where a `std::string` would copy them, and need twice the memory.
class FileBytes {
 public:
  explicit FileBytes(std::istream& in) : in_(in) {
    if (!in) throw InputError("the input cannot be read");
  }

  /// Returns whether there may be more.
  bool read_more() {
    if (size_ + opening_bytes > capacity_) grow(capacity_ + capacity_ / 4 + opening_bytes);
    size_ += in_.read(bytes_.get() + size_, opening_bytes).gcount();
    if (in_.bad()) throw Error("the input cannot be read");
    if (std::cmp_greater(size_, limits.file_bytes.most)) limits.file_bytes.refuse("the file is");
    checkpoint();
    return in_.good();
  }

  std::string_view view() const { return {bytes_.get(), size_}; }

 private:
  void grow(std::size_t capacity) {
    char* const old = bytes_.release();
    char* const grown = static_cast<char*>(std::realloc(old, capacity));
    bytes_.reset(grown != nullptr ? grown : old);
    if (grown == nullptr) throw std::bad_alloc();
    capacity_ = capacity;
  }

  std::istream& in_;
  std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, std::free};
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// Whether the bytes can be scanned as they are, which is far faster than decoding them.
bool is_plain_ascii(std::string_view bytes) {
  // With no early exit, the compiler can test many bytes at once.
  unsigned char others = 0;
  for (const unsigned char byte : bytes)
    others |= byte == 0 || byte == 0x1a || byte >= 0x80 ? 1 : 0;
  return others == 0;
}

/// Appends the bytes as UTF-8. If it throws, the lines before the fault have been appended.
void decode_lines(std::string_view bytes, std::string& text) {
  struct View : std::streambuf {
    View(char* begin, std::size_t size) { setg(begin, begin, begin + size); }
  } view(const_cast<char*>(bytes.data()), bytes.size());
  std::istream in(&view);
  LineReader reader(in);
  text.reserve(bytes.size() + 1);
  for (std::string line; reader.next(line);) (text += line) += '\n';
  // A last line without an ending is a sign that the file is cut off, so it must stay so.
  const std::size_t last = bytes.find_last_not_of('\0');
  if (!text.empty() && bytes[last] != '\n' && bytes[last] != '\r') text.pop_back();
}

/// The lines with which a file begins, up to any binary data.
std::string opening_text(std::string_view first_bytes) {
  if (is_plain_ascii(first_bytes)) return std::string(first_bytes);
  std::string text;
  try {
    decode_lines(first_bytes, text);
  } catch (const InputError&) {
    return text;
  }
  return text;
}

/// UTF-16 has zero bytes too, but it begins with a mark or a zero, and never has three together.
bool is_binary_data(std::string_view bytes) {
  const bool opens_as_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
                              bytes.substr(0, 2).find('\0') != std::string_view::npos;
  return bytes.find(std::string_view("\0\0\0", opens_as_utf16 ? 3 : 1)) != std::string_view::npos;
}

std::optional<Signature> signature_of(std::string_view first_bytes) {
  const std::string text = opening_text(first_bytes);
  std::optional<Signature> likely;
  for (const auto signature_in : {ply_signature, off_signature, stl_signature, obj_signature}) {
    const std::optional<Signature> signature = signature_in(text);
    if (signature && signature->is_certain) return signature;
    if (!likely) likely = signature;
  }
  const auto stl = is_binary_data(first_bytes) ? binary_stl_signature(first_bytes) : std::nullopt;
  if (stl) return stl;
  // A first line that never ends is not worth reading on for.
  const bool is_endless =
      first_bytes.size() == opening_bytes && text.find_first_of("\r\n") == std::string::npos;
  return is_endless ? std::nullopt : likely;
}

[[noreturn]] void fail_as_no_mesh(std::string_view first_bytes) {
  constexpr std::string_view known = "OFF, OBJ, PLY or STL";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> others{
      {{"glTF", "glTF"},
       {"Kaydara", "FBX"},
       {"BLENDER", "a Blender file"},
       {"PK\3\4", "a ZIP archive, such as 3MF"},
       {"\x1f\x8b", "compressed with gzip"},
       {"version https://git-lfs", "a Git LFS pointer"},
       {"<", "XML or HTML"},
       {"LIST", "a Geomview list"},
       {"{", "JSON, or another object of Geomview's"}}};
  const std::string text = opening_text(first_bytes);
  TextScanner scanner(text);
  const bool has_words = scanner.start_word();
  for (const auto& [opening, other] : others) {
    if (first_bytes.starts_with(opening) || scanner.rest().starts_with(opening))
      scanner.fail(fmt::format("this is not {}: it seems to be {}", known, other));
  }
  if (is_binary_data(first_bytes)) {
    throw InputError({.byte = 0}, fmt::format("this binary data is not {}, or is cut off", known));
  }
  if (!has_words) {
    scanner.fail(first_bytes.size() < opening_bytes ? "the file holds no data"
                                                    : "the file's first mebibyte holds no data");
  }
  scanner.fail(fmt::format("this is not {}: it starts with {}", known, in_quotes(scanner.word())));
}

LoadedMesh read_as_written(std::istream& in) {
  FileBytes file(in);
  bool has_more = file.read_more();
  const std::optional<Signature> signature = signature_of(file.view());
  if (!signature) fail_as_no_mesh(file.view());
  while (has_more) has_more = file.read_more();

  std::string_view content = file.view();
  std::string decoded;
  if (!signature->is_binary && !is_plain_ascii(content)) {
    decode_lines(content, decoded);
    content = decoded;
  }
  switch (signature->format) {
    case MeshFormat::off:
      return read_off(content);
    case MeshFormat::obj:
      return read_obj(content);
    case MeshFormat::ply:
      return read_ply(content);
    case MeshFormat::stl:
      break;
  }
  return signature->is_binary ? read_binary_stl(content) : read_text_stl(content);
}

}  // namespace

LoadedMesh read_mesh(std::istream& in) {
  LoadedMesh loaded = read_as_written(in);
  if (loaded.format != MeshFormat::stl) return loaded;
  const WeldCounts welded = weld(loaded.mesh, coincidence_distance(loaded.mesh));
  if (welded.collapsed_faces > 0) {
    loaded.notes.push_back(fmt::format("left out {} with two corners in one place",
                                       counted(welded.collapsed_faces, "triangle")));
  }
  return loaded;
}

std::optional<MeshFormat> mesh_format_of(std::string_view first_bytes) {
  const std::optional<Signature> signature = signature_of(first_bytes.substr(0, opening_bytes));
  if (!signature || !signature->is_certain) return std::nullopt;
  return signature->format;
}

}  // namespace jenga
