#include <algorithm>

#include "game/classics/forms.hpp"

namespace jenga {

class Forms::Candidate {
 public:
  Candidate(Forms& forms, Options options) : forms_(forms), options_(std::move(options)) {}

  /// For Left, whether other <= this game; for Right, whether this game <= other.
  bool is_no_worse(Player player, Form other) {
    forms_.spend_step();
    if (const auto known = known_[player].find(other); known != known_[player].end())
      return known->second;
    const Player foe = opponent(player);
    const bool result =
        std::ranges::none_of(options_[foe],
                             [&](Form option) { return forms_.is_no_worse(foe, option, other); }) &&
        std::ranges::none_of(forms_.options(other)[player],
                             [&](Form option) { return is_no_worse(foe, option); });
    known_[player].emplace(other, result);
    return result;
  }

 private:
  Forms& forms_;
  Options options_;
  std::array<std::unordered_map<Form, bool>, 2> known_;
};

void Forms::delete_dominated(std::vector<Form>& options, Player player,
                             std::vector<Removal>* removals) {
  for (auto option = options.begin(); option != options.end();) {
    const auto better = std::ranges::find_if(options, [&](const Form& other) {
      return &other != &*option && is_no_worse(player, other, *option);
    });
    if (better == options.end()) {
      ++option;
      continue;
    }
    if (removals != nullptr) removals->push_back({player, *option, false, *better, {}});
    option = options.erase(option);
  }
}

/// An option is reversible if the opponent has a reply that leaves the player no better off than in
/// the game itself. It then stands for the player's options from that reply.
bool Forms::bypass_reversible(Options& options, Player player, Candidate& game,
                              std::vector<Removal>* removals) {
  std::vector<Form>& own = options[player];
  for (auto option = own.begin(); option != own.end(); ++option) {
    for (const Form reply : this->options(*option)[opponent(player)]) {
      if (!game.is_no_worse(player, reply)) continue;
      const std::vector<Form>& replacements = this->options(reply)[player];
      if (removals != nullptr) removals->push_back({player, *option, true, reply, replacements});
      own.insert(own.erase(option), replacements.begin(), replacements.end());
      return true;
    }
  }
  return false;
}

/// Requires canonical options, sorted.
std::optional<NumberStar> Forms::recognise(const Options& options) const {
  const auto& [lefts, rights] = options;
  if (lefts.empty() && rights.empty()) return NumberStar{};
  const auto low = as_number_star(lefts.empty() ? rights[0] : lefts[0]);
  const auto high = as_number_star(rights.empty() ? lefts[0] : rights[0]);
  if (!low || !high) return std::nullopt;
  // A game in which one player cannot move is an integer.
  if (rights.empty()) return NumberStar{low->number + NumberStar::one};
  if (lefts.empty()) return NumberStar{high->number - NumberStar::one};

  if (lefts.size() == 1 && rights.size() == 1 && low->nimber == 0 && high->nimber == 0 &&
      low->number < high->number) {
    if (high->number - low->number == 1) limits.form_denominator.refuse(2 * NumberStar::one);
    return NumberStar{(low->number + high->number) / 2};
  }
  const auto is_smaller_nimber = [&](Form option) {
    const auto value = as_number_star(option);
    return value && value->number == low->number && value->nimber < std::ssize(lefts);
  };
  if (lefts == rights && std::ranges::all_of(lefts, is_smaller_nimber))
    return NumberStar{low->number, static_cast<int>(lefts.size())};
  return std::nullopt;
}

Form Forms::make(Options options, std::vector<Removal>* removals) {
  for (const Player player : both_players) delete_dominated(options[player], player, removals);
  // No step changes the game's value, so every comparison can be made with it as it is now.
  Candidate game(*this, options);
  int depth = 0;
  for (const Player player : both_players) {
    while (bypass_reversible(options, player, game, removals))
      delete_dominated(options[player], player, removals);
    std::ranges::sort(options[player]);
    for (const Form option : options[player]) depth = std::max(depth, node(option).depth + 1);
  }

  if (const auto value = recognise(options)) return make(*value);
  if (const auto known = by_options_.find(options); known != by_options_.end())
    return known->second;
  const Form made = add({std::nullopt, options, depth});
  by_options_.emplace(std::move(options), made);
  return made;
}

}  // namespace jenga
