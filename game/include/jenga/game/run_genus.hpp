#pragma once

#include <cstdint>

#include <jenga/game/tower.hpp>

namespace jenga {

/// The genus of the tower's surface, from its runs alone.
///
/// A run is a box that meets every run of the neighbouring levels and nothing else. The solid so
/// has the shape of a graph, and with r_i runs in level i its genus is
///
///     sum r_i r_(i+1) - sum r_i + components.
///
/// Only a tower of one level can have more than one component. `X.X/X.X` has genus 1.
std::int64_t genus_by_runs(const Tower& tower);

}  // namespace jenga
