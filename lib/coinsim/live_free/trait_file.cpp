#include "coinsim/live_free/trait_file.h"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/io/toml.h"
#include "coinsim/text/words.h"

namespace coinsim::live_free {
namespace {

constexpr int traits_format = 1;
constexpr int most_added = 20;

Trait read_trait(const io::Toml& table) {
  table.allow_only({"initiative", "charge", "morale"});
  Trait trait{.initiative = integer_or(table, "initiative", 0, -most_added, most_added),
              .charge = integer_or(table, "charge", 0, -most_added, most_added)};
  if (const io::Toml* value = table.find("morale")) {
    trait.morale = value->number();
    if (std::abs(trait.morale) > 1) value->fail("is added to a chance, so must be from -1 to 1");
  }
  return trait;
}

}  // namespace

Traits load_traits(const std::string& path) {
  const io::Toml file = io::Toml::load(path);
  file.check_format(traits_format);
  file.allow_only({"format", "traits"});
  Traits traits;
  for (const io::Toml& table : file.at("traits").entries()) {
    traits[text::slug(table.key(), '-')] = read_trait(table);
  }
  return traits;
}

Trait trait_named(const Traits& traits, std::string_view name, std::string_view field) {
  if (name.empty()) return {};
  if (const auto found = traits.find(text::slug(name, '-')); found != traits.end()) {
    return found->second;
  }
  std::vector<std::string> known;
  for (const auto& [key, trait] : traits) known.push_back(key);
  throw InputError(fmt::format(
      "{}: {} is unknown{}", field, text::quote(name),
      known.empty() ? "; name a file that defines it with --traits" : text::suggest(name, known)));
}

}  // namespace coinsim::live_free
