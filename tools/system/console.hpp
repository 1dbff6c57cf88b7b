#pragma once

#include <exception>
#include <string_view>

// The standard streams. Any thread of a job may draw the status line while another prints.

namespace jenga::tools {

/// The reader of the output has gone, as `head` does.
struct ClosedPipe : std::exception {};

/// Buffers text for stdout. It is written in whole pieces, so an interruption cuts no row in two.
void print(std::string_view text);

/// Throws ClosedPipe, or Error for any other failure.
void flush_output();

/// A line on stderr, after whatever is buffered for stdout.
void print_note(std::string_view line);

/// `jenga: ` and the message, on one line of stderr.
void print_error(std::string_view message);

/// A line on stderr that the next output replaces. It is for use when `status_is_visible`.
void show_status(std::string_view line);
void clear_status() noexcept;
bool status_is_visible();

/// Says whether a read or a write that has just failed is worth another try. If the descriptor is
/// non-blocking and was not ready, this first waits for the event, which is POLLIN or POLLOUT.
bool wait_to_retry(int descriptor, short event) noexcept;

/// Writes everything, or throws ClosedPipe or an Error that names the destination.
void write_all(int descriptor, std::string_view bytes, std::string_view destination);

}  // namespace jenga::tools
