#pragma once

#include <optional>
#include <span>
#include <string>

#include <jenga/game/rules.hpp>
#include <jenga/geometry/drawing.hpp>

// Saves a tower as a mesh, a drawing or a page. The file appears whole or not at all, so after a
// failure an old one is as it was. The path `-` is the standard output. Link to jenga::checks.
//
// These throw InputError for an option that the format or the tower cannot have, LimitError for too
// large a tower, and FileError if the file cannot be written.

namespace jenga {

/// The members mean what they do in MeshOptions and PictureOptions.
struct ExportOptions {
  /// `off`, `obj`, `ply`, `stl`, `svg` or `html`. If it is not given, the path's ending says which.
  std::optional<std::string> format = {};
  bool colour_types = false;
  std::optional<BlockSize> block = {};

  bool triangulate = false;  ///< This is only for meshes.

  // These are only for drawings and pages.
  std::optional<std::string> title = {};
  bool holes = false;
  std::optional<int> floor = {};
  std::optional<Viewpoint> view = {};
  bool bare = false;  ///< This is only for drawings.

  Rules rules = {};                  ///< A page finds the moves to its tower under these.
  std::string name = "Jenga tower";  ///< This stands in for a title that is not given.

  PictureOptions picture() const {
    return {title.value_or(name), colour_types, block, holes, floor, view, bare};
  }
};

/// The format that the file would have. It throws if an option does not belong to that format.
std::string export_format(const std::string& path, const ExportOptions& options);

/// Throws if the tower is too large for the export, or does not fit its options. It builds no mesh,
/// so a batch can ask about every tower before it writes the first.
void check_export(const Tower& tower, const std::string& path, const ExportOptions& options);

/// Returns a note for the user if the file is a page, and no legal moves lead to its tower.
std::optional<std::string> export_tower(const Tower& tower, const std::string& path,
                                        const ExportOptions& options = {});

/// Saves the page of a game, under that game's own rules. It also throws as `write_game_page` does.
void export_game(const Game& game, std::span<const Move> moves, const std::string& path,
                 const ExportOptions& options = {});

}  // namespace jenga
