#include <fmt/format.h>

#include <jenga/game/errors.hpp>
#include <jenga/game/shard.hpp>

namespace jenga {

void check_shard(Shard shard) {
  if (shard.index < 0 || shard.index >= shard.count) {
    throw InputError(
        fmt::format("there is no shard {}/{}: I/M needs 0 <= I < M", shard.index, shard.count));
  }
}

}  // namespace jenga
