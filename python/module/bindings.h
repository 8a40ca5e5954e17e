// The two halves of coinsim._core, whose types are in _core.pyi.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace coinsim::python {

namespace py = pybind11;

void bind_queries(py::module_& module);
void bind_session(py::module_& module);

// pybind11 would hand over None as a null pointer, and the result of a bare __new__ as raw memory.
// Each bound class has this as its type_caster.
template <class T>
struct CheckedCaster : py::detail::type_caster_base<T> {
  bool load(py::handle source, bool convert) {
    if (this->typeinfo == nullptr || PyObject_TypeCheck(source.ptr(), this->typeinfo->type) == 0) {
      return false;
    }
    auto* instance = reinterpret_cast<py::detail::instance*>(source.ptr());
    return instance->get_value_and_holder(this->typeinfo).holder_constructed() &&
           py::detail::type_caster_base<T>::load(source, convert);
  }
};

}  // namespace coinsim::python
