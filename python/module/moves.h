// A Session's moves, as Python holds them.
#pragma once

#include "bindings.h"
#include "coinsim/liberty/session.h"

namespace coinsim::python {

// A Python object for each move would cost more than finding them all.
struct Moves {
  std::vector<liberty::Move> list;
};

}  // namespace coinsim::python

namespace pybind11::detail {
template <>
struct type_caster<coinsim::liberty::Move>
    : coinsim::python::CheckedCaster<coinsim::liberty::Move> {};
template <>
struct type_caster<coinsim::python::Moves>
    : coinsim::python::CheckedCaster<coinsim::python::Moves> {};
}  // namespace pybind11::detail
