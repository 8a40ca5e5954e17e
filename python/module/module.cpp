#include <system_error>

#include "bindings.h"
#include "coinsim/error.h"
#include "coinsim/query/manual.h"
#include "work.h"

PYBIND11_MODULE(_core, module) {
  using namespace coinsim;
  namespace py = pybind11;
  python::prepare_for_work();
  module.attr("version") = query::version();
  const auto& error = py::register_exception<InputError>(module, "InputError", PyExc_ValueError);
  error.attr("__doc__") = "Input that coinsim cannot accept, with the program's message.";
  // NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is pybind11's
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const std::system_error& failure) {
      PyErr_SetObject(PyExc_OSError, py::make_tuple(failure.code().value(), failure.what()).ptr());
    }
  });
  python::bind_queries(module);
  python::bind_session(module);
}
