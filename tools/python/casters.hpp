#pragma once

#include <limits>
#include <optional>
#include <string>
#include <utility>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <jenga/game/count.hpp>
#include <jenga/game/errors.hpp>
#include <jenga/game/notation.hpp>

// Values cross between Python and C++ by copy: a tower as its word, and a result as one of the
// plain classes of jenga/_values.py.

namespace jenga::python {

namespace py = pybind11;

/// An integer argument. Unlike pybind11's own, one that is too large is bad input, and no
/// TypeError.
template <class Integer>
struct Whole {
  Integer value = 0;
  operator Integer() const { return value; }
};
using Int = Whole<int>;

/// The class of this name in jenga/_values.py.
inline py::object value_class(const char* name) {
  return py::module_::import("jenga._values").attr(name);
}

/// Converts an item of a list as an argument would be.
template <class Value>
Value item_as(py::handle item, const char* wanted) {
  py::detail::make_caster<Value> caster;
  if (!caster.load(item, true))
    throw py::type_error("expected " + std::string(wanted) + ", not " +
                         std::string(py::repr(item)));
  return std::move(caster).operator Value&&();
}

}  // namespace jenga::python

namespace pybind11::detail {

template <class Integer>
struct type_caster<jenga::python::Whole<Integer>> {
  PYBIND11_TYPE_CASTER(jenga::python::Whole<Integer>, const_name("int"));

  bool load(handle source, bool /*convert*/) {
    // NumPy's and Sage's integers have __index__, and floats do not.
    if (PyIndex_Check(source.ptr()) == 0) return false;
    const auto number = reinterpret_steal<int_>(PyNumber_Index(source.ptr()));
    if (!number) throw error_already_set();
    using Range = std::numeric_limits<Integer>;
    if (number < int_(Range::min()) || number > int_(Range::max())) {
      throw jenga::InputError("a number is outside the range " + std::to_string(Range::min()) +
                              " to " + std::to_string(Range::max()));
    }
    value = {number.template cast<Integer>()};
    return true;
  }
};

template <>
struct type_caster<jenga::BigInt> {
  PYBIND11_TYPE_CASTER(jenga::BigInt, const_name("int"));

  static handle cast(const jenga::BigInt& number, return_value_policy /*policy*/,
                     handle /*parent*/) {
    // Python refuses to read a long decimal, but reads any number of hexadecimal digits.
    const std::string digits =
        (number < 0 ? "-" : "") + jenga::BigInt(abs(number)).str(0, std::ios::hex);
    return PyLong_FromString(digits.c_str(), nullptr, 16);
  }
};

template <>
struct type_caster<jenga::Support> {
  PYBIND11_TYPE_CASTER(jenga::Support, const_name("str"));

  bool load(handle source, bool /*convert*/) {
    if (!isinstance<str>(source)) return false;
    const auto support = jenga::support_named(std::string(reinterpret_borrow<str>(source)));
    if (!support)
      throw jenga::InputError("support must be 'any' or 'axis', not " + std::string(repr(source)));
    value = *support;
    return true;
  }
};

template <>
struct type_caster<jenga::Move> {
  PYBIND11_TYPE_CASTER(jenga::Move, const_name("Move"));

  bool load(handle source, bool convert) {
    if (isinstance<str>(source)) {
      value = jenga::parse_move(std::string(reinterpret_borrow<str>(source)));
      return true;
    }
    make_caster<std::array<jenga::python::Int, 3>> numbers;
    if (!numbers.load(source, convert)) return false;
    const auto [level, slot, place] = cast_op<std::array<jenga::python::Int, 3>>(numbers);
    value = {level, slot, place};
    return true;
  }

  static handle cast(const jenga::Move& move, return_value_policy /*policy*/, handle /*parent*/) {
    return jenga::python::value_class("Move")(move.level, move.slot, move.place).release();
  }
};

template <>
struct type_caster<jenga::Tower> {
  static constexpr auto name = const_name("Tower");
  template <class>
  using cast_op_type = const jenga::Tower&;
  operator const jenga::Tower&() const { return *tower_; }

  bool load(handle source, bool /*convert*/) {
    if (!isinstance<str>(source) && !isinstance(source, jenga::python::value_class("Tower")))
      return false;
    tower_ = jenga::parse_word(std::string(str(source)));
    return true;
  }

  static handle cast(const jenga::Tower& tower, return_value_policy /*policy*/, handle /*parent*/) {
    return jenga::python::value_class("Tower")(jenga::to_string(tower)).release();
  }

 private:
  std::optional<jenga::Tower> tower_;
};

}  // namespace pybind11::detail
