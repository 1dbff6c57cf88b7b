#include "tools/report/batch.hpp"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>
#include <fmt/format.h>

#include <jenga/game/errors.hpp>

#include "game/base/wording.hpp"
#include "tools/system/console.hpp"

namespace jenga::tools {
namespace {

/// The record with the game's `n` and `k` in front, in the place of any that it has.
Record with_game(const Game& game, Record record) {
  Record::object_t row;
  row.reserve(record.size() + 2);
  row.emplace_back("n", game.width);
  row.emplace_back("k", game.levels);
  for (auto& [name, value] : record.get_ref<Record::object_t&>()) {
    if (name != "n" && name != "k") row.emplace_back(name, std::move(value));
  }
  return row;
}

Column shown_in_grid(const Layout& layout, const View& view) {
  if (!view.field) return layout.main_answer;
  if (layout.sample.contains(*view.field)) return {*view.field};
  std::vector<std::string> names;
  for (const auto& field : layout.sample.items()) names.push_back(field.key());
  throw InputError(fmt::format("--field: there is no field {}; the fields are {}",
                               in_quotes(*view.field), boost::join(names, ", ")));
}

}  // namespace

std::string explain(const std::exception& error) {
  const auto* const limit = dynamic_cast<const LimitError*>(&error);
  return error.what() + (limit == nullptr || limit->advice.empty() ? "" : "; " + limit->advice);
}

Record Layout::blank() const {
  Record record = sample;
  for (Value& value : record) value = nullptr;
  return record;
}

Answer attempt(const std::function<Answer()>& question) {
  try {
    return question();
  } catch (const CheckFailure& failure) {
    return {std::nullopt, failure.what()};
  } catch (const OptionError&) {
    throw;  // The fault is the command line's, and every answer would have it.
  } catch (const InputError& error) {
    return {std::nullopt, error.what(), Exit::error};
  } catch (const LimitError& error) {
    return {std::nullopt, explain(error), Exit::error};
  }
}

Exit report(const Answer& answer, const std::string& prefix) {
  if (answer.problem) print_error(prefix + *answer.problem);
  return answer.exit;
}

Exit print_games(const GameBatch& batch, const View& view) {
  Layout layout = batch.layout;
  layout.sample = with_game({}, layout.sample);
  layout.columns.insert(layout.columns.begin(), {{"n", "n", 4}, {"k", "k", 4}});
  const Column shown = shown_in_grid(layout, view);
  const std::vector<Game> games = games_in(batch.grid, batch.rules, batch.shard);
  std::optional<Table> table;
  if (!view.grid) table.emplace(view.format, layout.sample, layout.columns);
  std::vector<Value> cells(view.grid ? batch.grid.widths.size() * batch.grid.levels.size() : 0);

  Exit worst = Exit::done;
  for_each_game(games, batch.is_large, [&](const Game& game) -> Delivery {
    if (batch.is_large(game)) flush_output();  // The rows so far should not wait for it.
    Answer answer = attempt([&] { return batch.answer(game); });
    answer.record = with_game(game, answer.record ? std::move(*answer.record) : layout.blank());
    return [&, answer = std::move(answer)] {
      const Record& row = *answer.record;
      if (table) {
        table->print_row(row);
      } else {
        const Value& value = row.at(shown.field);
        const bool is_marked = answer.exit == Exit::check_failed && view.format == Format::text;
        cells[(&game - games.data()) * batch.shard.count + batch.shard.index] =
            is_marked ? Value('!' + text_cell(value)) : value;
      }
      if (answer.problem)
        worst = std::max(worst, report(answer, fmt::format("({},{}): ", game.width, game.levels)));
      flush_now_and_then();
    };
  });
  if (table) {
    table->finish();
  } else {
    print_grid(view.format, shown.title, batch.grid, cells);
  }
  return worst;
}

}  // namespace jenga::tools
