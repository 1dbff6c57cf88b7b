#include "game/base/utf8.hpp"

#include <boost/locale/utf.hpp>

namespace jenga {

namespace utf = boost::locale::utf;

Character take_character(std::string_view& text) {
  const char* next = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool valid = code != utf::illegal && code != utf::incomplete;
  const Character character{valid ? code : not_utf8,
                            text.substr(0, valid ? next - text.data() : 1)};
  text.remove_prefix(character.bytes.size());
  return character;
}

}  // namespace jenga
