#include <system_error>

#include "bindings.h"
#include "coinsim/error.h"
#include "coinsim/query/output/manual.h"
#include "coinsim/text/format.h"
#include "work.h"

PYBIND11_MODULE(_core, module) {
  using namespace coinsim;
  namespace py = pybind11;
  python::prepare_for_work();
  module.attr("version") = query::version();
  static const py::handle error =
      py::exception<InputError>(module, "InputError", PyExc_ValueError).release();
  error.attr("__doc__") = "Input that coinsim cannot accept, with the program's message.";
  // NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is pybind11's
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const InputError& refusal) {
      PyErr_SetString(error.ptr(), text::printable_lines(refusal.what()).c_str());
    } catch (const std::system_error& failure) {
      const auto message = text::printable_lines(failure.what());
      PyErr_SetObject(PyExc_OSError, py::make_tuple(failure.code().value(), message).ptr());
    }
  });
  python::bind_queries(module);
  python::bind_liberty(module);
  python::bind_falling_sky(module);
}
