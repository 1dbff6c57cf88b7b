#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include <jenga/game/paper.hpp>
#include <jenga/game/rules.hpp>
#include <jenga/game/shard.hpp>
#include <jenga/geometry/grid.hpp>

namespace jenga {

struct Verification {
  Grid grid;
  Support support = Support::any;
  bool quick = false;  ///< Search and replay only.
  Shard shard = {};    ///< Takes every M-th cell.
  std::function<std::int64_t(int, int)> formula = formula_genus;

  std::int64_t cells() const {
    return (grid.cells() - shard.index + shard.count - 1) / shard.count;
  }
};

/// The greatest genus of one game, by each route that was taken.
struct VerifiedCell {
  int n = 0;
  int k = 0;
  std::int64_t formula = 0;
  std::optional<std::int64_t> searched = {};
  std::optional<std::int64_t> replayed = {};     ///< Of the tower that the moves lead to, by runs.
  std::optional<std::int64_t> genus_euler = {};  ///< Of that tower.
  std::optional<std::int64_t> genus_descartes = {};  ///< Of that tower.
  std::optional<std::int64_t> genus_paper = {};      ///< Of Q(n,k), on its mesh.
  std::optional<std::int64_t> genus_exhaustive = {};
  std::uint64_t towers_visited = 0;
  std::optional<std::string> problem = {};  ///< The first thing that went wrong.
};

/// Checks the formula in each cell, in parallel. `report` gets the cells in order, as soon as they
/// are ready, from one thread at a time.
void verify(const Verification& job,
            const std::function<void(std::span<const VerifiedCell>)>& report);

}  // namespace jenga
