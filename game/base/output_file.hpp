#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include <jenga/game/errors.hpp>

namespace jenga {

/// The reader of a pipe has gone, as `head` does.
struct ClosedPipe : FileError {
  using FileError::FileError;
};

/// Says whether a read or a write that has just failed is worth another try. If the descriptor is
/// non-blocking and was not ready, this first waits for the event, which is POLLIN or POLLOUT.
bool wait_to_retry(int descriptor, short event) noexcept;

/// Writes everything, or throws ClosedPipe or a FileError that names the destination.
void write_all(int descriptor, std::string_view bytes, std::string_view destination);

/// Lets `write` fill the file, or stdout for `-`. The file appears whole or not at all, since it is
/// written as a draft beside its place: after an error or an interruption, one that was there is as
/// it was. A device, a pipe, and a path that names an open descriptor are written through instead.
/// Throws FileError.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

/// From now on, a signal that would end the process first removes the unfinished drafts. Signals
/// that are ignored or handled stay so. It is for the front ends, which own the process.
void remove_drafts_on_signals();

}  // namespace jenga
