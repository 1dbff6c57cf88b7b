#pragma once

namespace jenga {

/// Part `index` of `count` disjoint parts that cover a job. Requires 0 <= index < count.
struct Shard {
  int index = 0;
  int count = 1;
};

/// Throws InputError unless 0 <= index < count.
void check_shard(Shard shard);

}  // namespace jenga
