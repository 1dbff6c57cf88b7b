// The store, and order and arithmetic on it. reduction.cpp makes forms canonical.

#include "game/classics/forms.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/base/task.hpp"

namespace jenga {
namespace {

std::uint64_t key_of(Form a, Form b) {
  return std::uint64_t{static_cast<std::uint32_t>(a)} << 32 | static_cast<std::uint32_t>(b);
}

}  // namespace

void Forms::spend_step() {
  if (++steps_ > limits.form_steps.most) limits.form_steps.refuse("the game is");
  if (steps_ % 4096 == 0) checkpoint();
}

Form Forms::add(Node node) {
  limits.form_nesting.check(node.depth);
  if (std::ssize(nodes_) == limits.form_values.most) limits.form_values.refuse("the game is");
  nodes_.push_back(std::move(node));
  return static_cast<Form>(nodes_.size() - 1);
}

Form Forms::make(NumberStar value) {
  if (const auto known = by_value_.find(value); known != by_value_.end()) return known->second;
  limits.form_number.check(std::abs(value.number) / NumberStar::one);
  limits.form_nimber.check(value.nimber);
  const Form game = add({value, std::nullopt});
  by_value_.emplace(value, game);
  return game;
}

const Options& Forms::options(Form game) {
  Node& entry = nodes_[static_cast<std::size_t>(game)];
  if (entry.options) return *entry.options;

  const auto [number, nimber] = entry.value.value_or(NumberStar{});
  Options made;
  for (int smaller = 0; smaller < nimber; ++smaller)
    made[left_player].push_back(make(NumberStar{number, smaller}));
  made[right_player] = made[left_player];
  if (nimber == 0) {
    // A fraction lies between its neighbours at its precision. An integer's option is toward 0.
    const std::int64_t step = std::min(NumberStar::one, number & -number);
    const bool is_fraction = number % NumberStar::one != 0;
    if (is_fraction || number > 0) made[left_player] = {make(NumberStar{number - step})};
    if (is_fraction || number < 0) made[right_player] = {make(NumberStar{number + step})};
  }
  return entry.options.emplace(std::move(made));
}

bool Forms::at_most(Form a, Form b) {
  if (a == b) return true;
  spend_step();
  const auto x = as_number_star(a);
  const auto y = as_number_star(b);
  if (x && y) return x->number < y->number;
  if (const auto known = comparisons_.find(key_of(a, b)); known != comparisons_.end())
    return known->second;
  const bool result = std::ranges::none_of(options(a)[left_player],
                                           [&](Form option) { return at_most(b, option); }) &&
                      std::ranges::none_of(options(b)[right_player],
                                           [&](Form option) { return at_most(option, a); });
  comparisons_.emplace(key_of(a, b), result);
  return result;
}

Winner Forms::winner(Form game) {
  const Form zero = make(NumberStar{});
  if (game == zero) return Winner::second;
  if (at_most(zero, game)) return Winner::left;
  return at_most(game, zero) ? Winner::right : Winner::first;
}

Form Forms::negative(Form game) {
  if (const auto value = as_number_star(game))
    return make(NumberStar{-value->number, value->nimber});
  if (const auto known = negatives_.find(game); known != negatives_.end()) return known->second;
  Options swapped;
  for (const Player player : both_players) {
    for (const Form option : options(game)[player])
      swapped[opponent(player)].push_back(negative(option));
  }
  const Form result = make(std::move(swapped));
  negatives_.emplace(game, result);
  return result;
}

Form Forms::sum(Form a, Form b) {
  spend_step();
  const auto x = as_number_star(a);
  const auto y = as_number_star(b);
  if (x && y) return make(NumberStar{x->number + y->number, x->nimber ^ y->nimber});
  const std::uint64_t key = key_of(std::min(a, b), std::max(a, b));
  if (const auto known = sums_.find(key); known != sums_.end()) return known->second;

  Options moves;
  for (const auto& [moved, other] : {std::pair{a, b}, std::pair{b, a}}) {
    // By the translation theorem, a move in a number is needless if the other game is no number.
    if (const auto value = as_number_star(moved); value && value->nimber == 0) continue;
    for (const Player player : both_players) {
      for (const Form option : options(moved)[player]) moves[player].push_back(sum(option, other));
    }
  }
  const Form result = make(std::move(moves));
  sums_.emplace(key, result);
  return result;
}

}  // namespace jenga
