#include <algorithm>
#include <random>
#include <sstream>

#include <fmt/ranges.h>

#include <jenga/game/move_reader.hpp>
#include <jenga/game/tower_reader.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/towers.hpp"

// The readers' law, on files whose meaning is known: a clean file gives what was meant, and a stray
// character in a level, a move or a label is refused, or else its line is named in a note.

namespace jenga::test {
namespace {

struct Written {
  std::vector<std::string> lines = {};
  std::vector<std::size_t> data = {};    ///< Which lines hold levels or moves.
  std::vector<std::size_t> titles = {};  ///< Which lines must be named.
  std::string meant = {};

  void add(std::vector<std::size_t>& kind, std::string line) {
    kind.push_back(lines.size());
    lines.push_back(std::move(line));
  }
};

struct Reading {
  std::string result;
  std::vector<ReadingNote> notes;

  bool names(std::size_t index) const {
    return std::ranges::any_of(notes, [&](const ReadingNote& note) {
      return std::cmp_equal(*note.place.line, index + 1) && contains(note.text, "skipped");
    });
  }
};

template <class Item = std::string>
Item one_of(std::mt19937& random, const std::vector<Item>& items) {
  return items[random() % items.size()];
}

Written with_titles(std::mt19937& random) {
  Written file;
  if (random() % 3 == 0) file.lines.emplace_back("# a plain remark");
  if (random() % 3 == 0)
    file.add(file.titles,
             one_of(random, {"My tower", "Saved 2026-03-04", "#draft copy", "Notes: none"}));
  return file;
}

Written written_tower(std::mt19937& random, bool is_numbered) {
  const Tower tower = random_tower(random, 7, 6);
  Written file = with_titles(random);
  file.meant = to_string(tower);
  const std::string between = one_of(random, {"", "", " ", ",", ";", "\t"});
  std::vector<std::pair<std::string, std::string>> symbols{{"X", "."}, {"x", "-"}, {"■", "□"}};
  // A lone `#` is a comment, and the labels 0 and 1 may be cells, so these need room to be clear.
  if (tower.width() > 1 && !is_numbered) symbols.insert(symbols.end(), {{"#", "."}, {"1", "0"}});
  if (!between.empty()) symbols.insert(symbols.end(), {{"TRUE", "FALSE"}, {"1.0", "0.0"}});
  const auto [block, gap] = one_of(random, symbols);
  const int lowest = static_cast<int>(random() % 2);
  for (int number = tower.height(); number >= 1; --number) {
    std::vector<std::string> cells;
    for (int slot = 1; slot <= tower.width(); ++slot)
      cells.push_back(tower.level(number).has(slot) ? block : gap);
    const std::string label = is_numbered ? fmt::format("{}) ", number - 1 + lowest) : "";
    file.add(file.data, fmt::format("{}{}", label, fmt::join(cells, between)));
    if (random() % 8 == 0) file.lines.emplace_back("# a plain remark");
  }
  return file;
}

Written written_words(std::mt19937& random) {
  Written file = with_titles(random);
  for (auto left = 1 + random() % 4; left > 0; --left) {
    const std::string word = to_string(random_tower(random, 7, 6));
    file.meant += word;
    file.add(file.data, one_of(random, {word, '"' + word + '"', "  " + word}));
  }
  return file;
}

Written written_moves(std::mt19937& random) {
  Written file = with_titles(random);
  const bool is_numbered = random() % 2 == 0;
  for (std::size_t step = 1, steps = 1 + random() % 5; step <= steps; ++step) {
    const std::string move = fmt::format("{}:{}:{}", 1 + random() % 20, 1 + random() % 3, step);
    file.meant += move;
    file.add(file.data, is_numbered ? fmt::format("{}. {}", step, move) : move);
  }
  return file;
}

Reading as_one_tower(std::istream& in) {
  const auto [tower, notes] = read_tower_file(in);
  return {to_string(tower), notes};
}

Reading as_towers(std::istream& in) {
  TowerReader reader(in);
  std::string words;
  while (const auto tower = reader.next()) words += to_string(*tower);
  return {words, reader.take_notes()};
}

Reading as_moves(std::istream& in) {
  const MoveFile file = read_move_file(in);
  std::string moves;
  for (const Move& move : file.moves) moves += to_string(move);
  return {moves, file.notes};
}

template <class Write>
void check_the_law(Write write, Reading (*read_as)(std::istream&)) {
  std::mt19937 random(20);
  const auto reading_of = [&](const Written& file) {
    std::istringstream in(fmt::format("{}", fmt::join(file.lines, "\n")));
    return read_as(in);
  };
  for (int trial = 0; trial < 3000; ++trial) {
    Written file = write(random);
    CAPTURE(file.lines);
    const Reading clean = reading_of(file);
    REQUIRE(clean.result == file.meant);
    for (const std::size_t title : file.titles) REQUIRE(clean.names(title));

    const std::size_t index = one_of(random, file.data);
    std::string& spoilt = file.lines[index];
    for (auto slips = 1 + random() % 3; slips > 0; --slips)
      spoilt.replace(random() % spoilt.size(), random() % 2, 1, "o*?q(="[random() % 6]);
    CAPTURE(spoilt);
    try {
      const Reading reading = reading_of(file);
      if (!reading.names(index)) FAIL("it was read in silence as " << reading.result);
    } catch (const InputError&) {
      continue;
    }
  }
}

TEST_CASE("No slip in a tower file is lost in silence") {
  check_the_law([](std::mt19937& random) { return written_tower(random, random() % 2 == 0); },
                as_one_tower);
}

TEST_CASE("No slip in a list of towers is lost in silence") {
  check_the_law(written_words, as_towers);
  check_the_law([](std::mt19937& random) { return written_tower(random, true); }, as_towers);
}

TEST_CASE("No slip in a move file is lost in silence") { check_the_law(written_moves, as_moves); }

}  // namespace
}  // namespace jenga::test
