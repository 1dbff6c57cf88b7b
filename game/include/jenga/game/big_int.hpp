#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace jenga {

/// An integer of any size, for counts of towers and for exact statics.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

}  // namespace jenga
