#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <jenga/game/rules.hpp>

// Every limit of every command. They keep each job inside 4 GiB; a test holds docs/limits.md to
// them.

namespace jenga {

struct Limit {
  std::int64_t most;
  std::string_view what;
  std::string_view way_round = {};

  /// Throws LimitError if `amount` is past the limit.
  void check(std::int64_t amount) const {
    if (amount > most) refuse(amount);
  }
  /// For an amount that is estimated, or that might not fit an integer.
  void check_estimate(double amount) const;

  [[noreturn]] void refuse(std::int64_t amount) const;
  /// `situation` says how far past the limit the job is.
  [[noreturn]] void refuse(std::string_view situation) const;
};

namespace limits {

inline constexpr Limit width{10'000, "slots in a level"};
inline constexpr Limit levels{500'000, "levels in a tower"};
inline constexpr Limit slots{200'000'000, "slots in a tower"};
inline constexpr Limit file_bytes{1'000'000'000, "bytes in a file or a streamed line"};
inline constexpr Limit file_lines{5'000'000, "lines in a tower file"};
inline constexpr Limit moves{5'000'000, "moves in a list"};

inline constexpr Limit mesh_vertices{20'000'000, "vertices in a mesh",
                                     "`genus --quick` gives the genus by runs, with no mesh"};
inline constexpr Limit drawn_blocks{20'000, "blocks in a drawing", "export a mesh, such as .off"};
inline constexpr Limit drawn_vertices{1'000'000, "vertices in a drawing",
                                      "export a mesh, such as .off"};
inline constexpr Limit page_changes{500'000, "moves times width in a page",
                                    "export .svg, or use `replay`"};
inline constexpr Limit off_vertices{20'000'000, "vertices in an OFF file"};
inline constexpr Limit off_corners{90'000'000, "face corners in an OFF file"};
inline constexpr Limit listed_components{500'000, "components in a JSON report",
                                         "use text or --csv"};

inline constexpr Limit searched_width{1'000, "slots in a level of a game searched or listed"};
inline constexpr Limit searched_blocks{500'000, "blocks in a game searched or listed"};
inline constexpr Limit exhaustive_towers{10'000'000'000'000, "towers in an exhaustive search",
                                         "use --method dp, or split the job with --shard"};
inline constexpr Limit walked_towers{10'000'000'000'000'000,
                                     "towers for any search that visits them", "use --method dp"};
inline constexpr Limit exhaustive_width{24, "slots in a level of an exhaustive search",
                                        "use --method dp"};
inline constexpr Limit played_towers{250'000'000, "towers in a search by play",
                                     "use --method exhaustive or --method dp"};
inline constexpr Limit played_bits{2'000'000'000,
                                   "bits in all towers of a search by play, past 64 a tower",
                                   "use --method exhaustive or --method dp"};
inline constexpr Limit counting_steps{
    50'000'000'000, "steps of arithmetic in a count",
    "`count --total` is cheaper than a count by genus, and plain `enumerate` needs no count"};
/// The same limit, where the count is a total already.
inline constexpr Limit totalling_steps{counting_steps.most, counting_steps.what,
                                       "only plain `enumerate` needs no count"};
inline constexpr Limit counting_bytes{2'000'000'000, "bytes in a table of counts by genus",
                                      counting_steps.way_round};
inline constexpr Limit listed_numbers{1'000'000, "numbers in a list of ranges"};
inline constexpr Limit grid_cells{5'000'000, "pairs (n,k) in a grid", "run it in parts"};
inline constexpr Limit audited_vertices{500'000'000, "vertices in all meshes of an audit",
                                        "run it in parts"};

inline constexpr Limit solved_width{1'000, "slots in a level of a tower solved"};
inline constexpr Limit held_positions{12'000'000, "positions held by the solver"};
inline constexpr Limit position_counters{30'000'000, "positions times counters held for Jenga"};
inline constexpr Limit rods{30, "rods"};
inline constexpr Limit wythoff_heap{1'000, "counters in a Wythoff heap"};
inline constexpr Limit subtraction_heap{10'000'000, "counters in a subtraction heap"};
inline constexpr Limit subtraction_steps{2'000'000'000,
                                         "counters times amounts in a subtraction game"};
inline constexpr Limit domineering_squares{30, "squares on a Domineering board"};
inline constexpr Limit form_nesting{200, "levels of nesting in a form"};
inline constexpr Limit form_number{1'000'000'000, "for a number in a form"};
inline constexpr Limit form_denominator{536'870'912, "for a denominator in a form"};
inline constexpr Limit form_values{2'000'000, "different values in reducing a form"};
inline constexpr Limit form_nimber{255, "for a nimber in a form"};
inline constexpr Limit form_steps{20'000'000, "comparisons and sums in reducing a form"};
inline constexpr Limit form_characters{1'000'000, "characters in a printed form"};
inline constexpr Limit explanation_characters{100'000'000, "characters in explaining a form"};

inline constexpr std::array all{width,
                                levels,
                                slots,
                                file_bytes,
                                file_lines,
                                moves,
                                mesh_vertices,
                                drawn_blocks,
                                drawn_vertices,
                                page_changes,
                                off_vertices,
                                off_corners,
                                listed_components,
                                searched_width,
                                searched_blocks,
                                exhaustive_towers,
                                walked_towers,
                                exhaustive_width,
                                played_towers,
                                played_bits,
                                counting_steps,
                                counting_bytes,
                                listed_numbers,
                                grid_cells,
                                audited_vertices,
                                solved_width,
                                held_positions,
                                position_counters,
                                rods,
                                wythoff_heap,
                                subtraction_heap,
                                subtraction_steps,
                                domineering_squares,
                                form_nesting,
                                form_number,
                                form_denominator,
                                form_values,
                                form_nimber,
                                form_steps,
                                form_characters,
                                explanation_characters};

}  // namespace limits

/// Each throws InputError for what cannot exist, and LimitError for what is too large.
void check_tower_size(std::int64_t width, std::int64_t height);
void check_game(const Game& game);
void check_searchable(const Game& game);

}  // namespace jenga
