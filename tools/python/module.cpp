#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include <jenga/game/monitor.hpp>

#include "game/base/parallel.hpp"
#include "tools/python/calls.hpp"

namespace jenga::python {
namespace {

using namespace pybind11::literals;
using namespace std::chrono_literals;

/// The module jenga._errors. It is held from the start, since importing runs Python code.
py::handle errors;

void raise_error(const char* name, const Error& error, const py::dict& fields = {}) {
  const py::object type = errors.attr(name);
  const py::object exception = type(printable(error.what()));
  exception.attr("__dict__").attr("update")(fields);
  PyErr_SetObject(type.ptr(), exception.ptr());
}

void translate_errors(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const auto& [line, column, byte] = error.place;
    raise_error("InputError", error,
                py::dict("line"_a = line, "column"_a = column, "byte"_a = byte));
  } catch (const LimitError& error) {
    raise_error("LimitError", error, py::dict("limit"_a = error.limit, "most"_a = error.most));
  } catch (const FileError& error) {
    PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code, printable(error.what())).ptr());
  } catch (const IllegalMove& error) {
    raise_error("IllegalMove", error);
  } catch (const CheckFailure& error) {
    raise_error("CheckFailure", error);
  } catch (const Error& error) {
    raise_error("Error", error);
  }
}

/// An exiting interpreter ends any other thread that asks for the GIL, by unwinding its stack. That
/// would free Python objects without the GIL, so the thread stops here and sleeps instead.
void take_back_gil(PyThreadState* state) {
  struct Parking {
    bool is_unwinding = true;
    ~Parking() {
      while (is_unwinding) std::this_thread::sleep_for(1h);
    }
  } parking;
  PyEval_RestoreThread(state);
  parking.is_unwinding = false;
}

}  // namespace

void run_interruptibly(const std::function<void()>& job) {
  // Python's thread waits here and does no work, so that it can notice Ctrl-C.
  std::atomic<bool> is_wanted = true;
  std::future<void> finished = std::async(std::launch::async, [&] {
    const Monitor monitor([&](const JobStatus& /*status*/) { return is_wanted.load(); });
    job();
  });
  for (bool is_done = false; !is_done;) {
    PyThreadState* const state = PyEval_SaveThread();
    is_done = finished.wait_for(50ms) == std::future_status::ready;
    take_back_gil(state);
    if (is_wanted && PyErr_CheckSignals() != 0) is_wanted = false;
  }
  if (!is_wanted) throw py::error_already_set();
  finished.get();
}

}  // namespace jenga::python

PYBIND11_MODULE(_core, module) {
  using namespace jenga::python;
  errors = py::module_::import("jenga._errors").release();
  py::register_local_exception_translator(translate_errors);
  module.attr("__version__") = JENGA_VERSION;
  module.attr("MOST_ITEMS") = jenga::limits.listed_items.most;
  module.def("limit_threads", [](Int threads) { jenga::limit_threads(threads); });
  bind_towers(module);
  bind_games(module);
  bind_files(module);
}
