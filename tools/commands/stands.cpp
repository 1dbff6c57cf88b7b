#include <boost/algorithm/string/join.hpp>
#include <boost/multiprecision/cpp_int.hpp>

#include <jenga/game/notation.hpp>
#include <jenga/geometry/balance.hpp>
#include <jenga/geometry/standing.hpp>

#include "game/base/limits.hpp"
#include "tools/cli/tower_argument.hpp"
#include "tools/commands/commands.hpp"

namespace jenga::tools::stands_command {
namespace {

struct Options {
  TowerArgument tower;
  bool with_certificate = false;
  View view;
};

Certificate decide(const Tower& tower, const Options& options) {
  Certificate certificate = decide_standing(tower);
  if (options.with_certificate)
    limits.printed_proof.check(std::ssize(certificate.forces) + std::ssize(certificate.motion));
  return certificate;
}

std::vector<std::string> corner_texts(const ContactForces& contact, const BigInt& denominator) {
  std::vector<std::string> texts;
  texts.reserve(contact.corners.size());
  for (const BigInt& force : contact.corners)
    texts.push_back(boost::multiprecision::cpp_rational(force, denominator).str());
  return texts;
}

Value force_records(const Certificate& certificate) {
  Value records = Value::array();
  for (const ContactForces& contact : certificate.forces) {
    records.push_back({{"level", contact.level},
                       {"slot", contact.slot},
                       {"below", contact.below},
                       {"corners", corner_texts(contact, certificate.denominator)}});
  }
  return records;
}

Value motion_records(const Certificate& certificate) {
  Value records = Value::array();
  for (const BlockMotion& block : certificate.motion) {
    records.push_back({{"level", block.level},
                       {"slot", block.slot},
                       {"rise", block.rise.str()},
                       {"tilt_x", block.tilt_x.str()},
                       {"tilt_y", block.tilt_y.str()}});
  }
  return records;
}

/// Left and right are as the tower's word shows the level.
const char* side_of(const Imbalance& imbalance) { return imbalance.past_last ? "right" : "left"; }

Record to_record(const Tower& tower, const Certificate& certificate, const Options& options) {
  const auto imbalance = find_imbalance(tower);
  Record record =
      record_of({{"tower", to_string(tower)},
                 {"verdict", to_string(certificate.verdict)},
                 {"balanced", !imbalance},
                 {"unbalanced_floor", imbalance ? Value(imbalance->floor) : Value()},
                 {"unbalanced_side", imbalance ? Value(side_of(*imbalance)) : Value()}});
  if (options.with_certificate) {
    record["forces"] = certificate.verdict == Verdict::falls ? Value() : force_records(certificate);
    record["motion"] =
        certificate.verdict == Verdict::stands ? Value() : motion_records(certificate);
  }
  return record;
}

/// The blocks that move, as `all of levels 4 to 9; slots 1, 2 of level 3`.
std::string describe_movers(const Tower& tower, const std::vector<BlockMotion>& motion) {
  std::vector<std::vector<std::string>> slots(tower.height() + 1);
  for (const BlockMotion& block : motion) slots[block.level].push_back(std::to_string(block.slot));
  const auto moves_whole = [&](int level) {
    return std::ssize(slots[level]) == tower.level(level).blocks();
  };
  std::vector<std::string> parts;
  for (int level = tower.height(); level > 1; --level) {
    if (moves_whole(level)) {
      const int highest = level;
      while (moves_whole(level - 1)) --level;
      parts.push_back(level == highest ? fmt::format("all of level {}", level)
                                       : fmt::format("all of levels {} to {}", level, highest));
    } else if (!slots[level].empty()) {
      parts.push_back(fmt::format("slot{} {} of level {}", slots[level].size() > 1 ? "s" : "",
                                  boost::join(slots[level], ", "), level));
    }
  }
  return boost::join(parts, "; ");
}

std::string describe_proof(const Certificate& certificate) {
  const std::string contacts = counted(std::ssize(certificate.forces), "contact");
  switch (certificate.verdict) {
    case Verdict::stands:
      if (certificate.forces.empty()) return "every block lies on the ground";
      return fmt::format("forces above 0 at every corner of {} hold each block still", contacts);
    case Verdict::borderline:
      return fmt::format("forces at {} hold each block still, but tipping takes no work", contacts);
    case Verdict::falls:
      break;
  }
  return "a motion that pushes no block into another lowers the centre of mass";
}

void print_certificate(const Certificate& certificate) {
  if (!certificate.forces.empty()) {
    print(
        "\nThe upward forces on each block from the one below, where a block weighs 1. The corners"
        "\nare (low x, low y), (high x, low y), (low x, high y) and (high x, high y).\n\n"
        "level  slot  below  corners\n");
    for (const ContactForces& contact : certificate.forces) {
      print(fmt::format("{:>5}  {:>4}  {:>5}  {}\n", contact.level, contact.slot, contact.below,
                        boost::join(corner_texts(contact, certificate.denominator), "  ")));
    }
  }
  if (certificate.motion.empty()) return;
  print("\nThe upward speed of each moving block at (x, y) is rise + tilt_x x + tilt_y y.\n\n");
  const Value rows = motion_records(certificate);
  const Table table(Format::text, rows.front(),
                    {{"level", "level"},
                     {"slot", "slot"},
                     {"rise", "rise", 6},
                     {"tilt_x", "tilt_x"},
                     {"tilt_y", "tilt_y"}});
  for (const Record& row : rows) table.print_row(row);
}

void print_text(const Tower& tower, const Certificate& certificate) {
  print_tower(tower);
  print_item("Verdict", to_string(certificate.verdict));
  if (const auto imbalance = find_imbalance(tower)) {
    print_item("Balanced",
               fmt::format("no: at floor {0}, the centre of mass above is {1} the {2} edge of "
                           "level {0}",
                           imbalance->floor, imbalance->on_edge ? "exactly over" : "beyond",
                           side_of(*imbalance)));
  } else {
    print_item("Balanced", "yes");
  }
  if (!certificate.motion.empty())
    print_item(certificate.verdict == Verdict::falls ? "Tips" : "Can tip",
               describe_movers(tower, certificate.motion));
  print_item("Proof", describe_proof(certificate));
}

Exit print_batch(const Options& options) {
  if (options.with_certificate && options.view.format != Format::json)
    throw InputError("--certificate in a table of towers needs rows of --json");
  const Layout layout{to_record(Tower::full(1, 1), {}, options),
                      {{"verdict", "verdict", -10},
                       {"balanced"},
                       {"unbalanced_floor", "floor"},
                       {"tower", "tower", -1}},
                      {"verdict"}};
  return print_towers(options.tower, options.view, layout, [&](const GivenTower& given) {
    return Answer{to_record(given.tower, decide(given.tower, options), options)};
  });
}

Exit run(const Options& options) {
  if (options.with_certificate && options.view.format == Format::csv)
    throw InputError("a certificate does not fit in CSV; use --json");
  if (options.tower.is_batch() || options.view.is_table()) return print_batch(options);
  const Tower tower = options.tower.load().tower;
  const Certificate certificate = decide(tower, options);
  if (options.view.format == Format::text) {
    print_text(tower, certificate);
    if (options.with_certificate) print_certificate(certificate);
  } else {
    print_record(to_record(tower, certificate, options), options.view.format);
  }
  return Exit::done;
}

}  // namespace

void declare(CLI::App& command) {
  Options& options = on_run(command, run);
  options.tower.add_to(command);
  options.tower.add_each(command, "A row for each tower in the file; - for stdin");
  command.add_flag("--certificate", options.with_certificate,
                   "Print the proof: forces or a motion, in exact fractions");
  add_views(command, options.view);
  add_threads(command);
}

}  // namespace jenga::tools::stands_command
