#include <atomic>
#include <cerrno>
#include <chrono>
#include <future>
#include <utility>

#include <jenga/game/monitor.hpp>

#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

py::object error_class(const char* name) { return py::module_::import("jenga._errors").attr(name); }

void raise_error(const char* name, const Error& error, const py::dict& fields = {}) {
  const py::object type = error_class(name);
  const py::object exception = type(py::bytes(error.what()).attr("decode")("utf-8", "replace"));
  exception.attr("__dict__").attr("update")(fields);
  PyErr_SetObject(type.ptr(), exception.ptr());
}

void translate_errors(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    const auto& [line, column, byte] = error.place;
    raise_error("InputError", error,
                py::dict("line"_a = line, "column"_a = column, "byte"_a = byte));
  } catch (const LimitError& error) {
    raise_error("LimitError", error, py::dict("limit"_a = error.limit, "most"_a = error.most));
  } catch (const IllegalMove& error) {
    raise_error("IllegalMove", error);
  } catch (const CheckFailure& error) {
    raise_error("CheckFailure", error);
  } catch (const Error& error) {
    raise_error("Error", error);
  }
}

}  // namespace

void run_interruptibly(const std::function<void()>& job) {
  // Other threads never hear of Ctrl-C. One that kept asking for the GIL while the interpreter
  // exits would also abort it.
  if (const auto threading = py::module_::import("threading");
      !threading.attr("current_thread")().is(threading.attr("main_thread")())) {
    const py::gil_scoped_release released;
    job();
    return;
  }
  // The main thread waits here and does no work, so that it can notice Ctrl-C.
  std::atomic<bool> is_wanted = true;
  std::future<void> finished = std::async(std::launch::async, [&] {
    const Monitor monitor([&](const JobStatus& /*status*/) { return is_wanted.load(); });
    job();
  });
  const auto wait_a_little = [&] {
    const py::gil_scoped_release released;
    return finished.wait_for(std::chrono::milliseconds(50));
  };
  while (wait_a_little() != std::future_status::ready) {
    if (is_wanted && PyErr_CheckSignals() != 0) is_wanted = false;
  }
  if (!is_wanted) throw py::error_already_set();
  finished.get();
}

std::ifstream open_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (file && !std::filesystem::is_directory(path)) return file;
  if (file) errno = EISDIR;
  PyErr_SetFromErrnoWithFilename(PyExc_OSError, path.c_str());
  throw py::error_already_set();
}

void warn(const std::string& message) {
  if (PyErr_WarnEx(error_class("ReadingWarning").ptr(), message.c_str(), 1) != 0)
    throw py::error_already_set();
}

}  // namespace jenga::python

PYBIND11_MODULE(_core, module) {
  using namespace jenga::python;
  py::register_local_exception_translator(translate_errors);
  module.attr("__version__") = JENGA_VERSION;
  bind_towers(module);
  bind_games(module);
  bind_geometry(module);
  bind_files(module);
  bind_checks(module);
}
