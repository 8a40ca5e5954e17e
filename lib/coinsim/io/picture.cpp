#include "coinsim/io/picture.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/io/replace.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

std::string picture_extension(const std::string& path) {
  return text::slug(os::Path(path).extension().string());
}

// Both ends are scratch files, so nothing of the user's is on the command line.
std::string converted(const std::string& svg, const std::string& format) {
  const auto scratch = [] {
    return os::File(temporary_name(std::filesystem::temp_directory_path()), os::File::Mode::scratch,
                    "cannot write a scratch file for rsvg-convert");
  };
  const os::File in = scratch();
  const os::File out = scratch();
  in.write(svg);
  in.seek(0);
  std::vector<std::string> words{"rsvg-convert", "--format=" + format};
  if (format == "png") {
    // Twice the size, or else as large as it can make.
    words.insert(words.end(), {"--zoom=2", "--width=32000", "--height=32000", "-a"});
  }
  const auto succeeded = os::run(words, in, out);
  if (!succeeded) {
    throw InputError(fmt::format(
        "a .{} file needs the program rsvg-convert. {}. Or ask for .svg, which any browser shows.",
        format, os::rsvg_advice));
  }
  if (!*succeeded) throw std::runtime_error("rsvg-convert could not make the ." + format + " file");
  out.seek(0);
  return out.read(std::string::npos);
}

}  // namespace

bool is_page(std::string_view path) { return text::slug(path).ends_with(".html"); }

std::string picture_name(const std::string& path) {
  const std::string extension = picture_extension(path);
  if (extension != ".svg" && extension != ".png" && extension != ".pdf") {
    throw InputError(text::quote(path) + " must end in .svg, .png or .pdf");
  }
  // So that a missing program is found before the work, and not after.
  picture_bytes(R"(<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>)", path);
  return path;
}

std::string picture_bytes(const std::string& svg, const std::string& path) {
  const std::string extension = picture_extension(path);
  return extension == ".svg" ? svg : converted(svg, extension.substr(1));
}

}  // namespace coinsim::io
