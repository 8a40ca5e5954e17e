// The parts of coinsim._core, whose types are in _core.pyi.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace coinsim::python {

namespace py = pybind11;

void bind_queries(py::module_& module);
void bind_liberty(py::module_& module);
void bind_falling_sky(py::module_& module);
void bind_feature_names(py::module_& module);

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

// Binds a class that Python cannot derive from. Its base is `object`, since pybind11's own base
// aborts the interpreter if it is called, as pickle's first two protocols would call it.
template <class T, class... Holder>
py::class_<T, Holder...> final_class(py::module_& module, const char* name, const char* doc) {
  const py::custom_type_setup on_object([](PyHeapTypeObject* heap) {
    PyTypeObject& type = heap->ht_type;
    type.tp_new = type.tp_base->tp_new;
    type.tp_dealloc = type.tp_base->tp_dealloc;
    type.tp_weaklistoffset = type.tp_base->tp_weaklistoffset;
    Py_INCREF(&PyBaseObject_Type);
    Py_SETREF(type.tp_base, &PyBaseObject_Type);
  });
  return {module, name, py::is_final(), on_object, doc};
}

// For every protocol; pybind11 alone needs protocol 2.
template <class T, class... Holder>
void add_pickling(py::class_<T, Holder...>& bound, auto state_of, auto from_state) {
  bound.def(py::pickle(state_of, from_state)).def("__reduce__", [state_of](const T& value) {
    return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"),
                          py::make_tuple(py::type::of<T>()), state_of(value));
  });
}

}  // namespace coinsim::python
