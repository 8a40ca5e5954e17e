// Falling Sky's Position, Move and Session.
#include "../actions.h"
#include "../session.h"
#include "coinsim/falling_sky/notation/words/pieces.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/falling_sky/session.h"

COINSIM_CHECKED_CASTERS(coinsim::falling_sky::Volume);

namespace coinsim::falling_sky {
namespace {

using namespace python;

constexpr PieceSet every_piece =
    counted_pieces | pieces_of(all_factions, Kind::ally) | pieces_of(gauls, Kind::citadel);
constexpr EnumMap<Kind, const char*, 8> kind_words{"scouted", "revealed", "hidden",  "legions",
                                                   "leader",  "ally",     "citadel", "fort"};

class Words : public Vocabulary {
 public:
  Words() {
    for (const char* word : {"end", "yes", "no", "none"}) add(word);
    verbs_ = add_verbs_and_topics<Volume>();
    add_each(all_factions);
    regions_ = add_each(all_regions);
    origins_ = add_each(all_regions, "from ");
    targets_ = add_each(all_factions, "against ");
    owners_ = add_each(all_factions, "for ");
    add_each(printed_tribes | Tribe::colony);
    tribes_ = add_each(printed_tribes | Tribe::colony, "at ");
    add_numbers();
    for (const Card card : capability_cards) add(std::to_string(index(card)));
    for (const Piece piece : pieces_of(all_factions, all_kinds)) {
      add(answer_text(Topic::remove, answer_of(piece)));
    }
    for (const Kind kind : all_kinds) {
      const int most = light_kinds.has(kind) ? 35 : kind == Kind::legion ? 12 : 1;
      for (int count = 1; count <= most; ++count) {
        pieces_[kind].push_back(add(fmt::format("{} {}", count, kind_words[kind])));
        if (count <= 20 && (light_kinds | Kind::ally).has(kind)) {
          borrowed_[kind].push_back(add(fmt::format("with {} {}", count, kind_words[kind])));
        }
      }
    }
  }

  Spelling spell(const Order& order) const {
    Spelling spelling{verbs_[index(order.verb)]};
    std::size_t next = 1;
    const auto say = [&](const std::vector<std::int16_t>& words_for_it, auto part) {
      if (part) spelling[next++] = words_for_it.at(index(*part));
    };
    say(regions_, order.region);
    say(origins_, order.from);
    say(targets_, order.target);
    say(owners_, order.owner);
    say(tribes_, order.tribe);
    for (const Kind kind : order.pieces.kinds()) {
      say(pieces_[kind], std::optional(order.pieces[kind] - 1));
    }
    for (const Kind kind : order.borrowed.kinds()) {
      say(borrowed_[kind], std::optional(order.borrowed[kind] - 1));
    }
    return spelling;
  }

 private:
  std::vector<std::int16_t> verbs_, regions_, origins_, targets_, owners_, tribes_;
  EnumMap<Kind, std::vector<std::int16_t>, 8> pieces_, borrowed_;  // by count
};

py::dict counts_of(Forces forces) {
  py::dict counts;
  for (const Kind kind : forces.kinds()) counts[kind_words[kind]] = forces[kind];
  return counts;
}

int count_in(const State& state, const std::string& word, const std::string& space) {
  std::vector<query::Word> words;
  for (const Piece piece : every_piece) words.emplace_back(column_name(piece), piece);
  const auto piece = static_cast<Piece>(read_choice("piece", words, word));
  return state.at(read_member("space", all_regions, space), owner_of(piece))[kind_of(piece)];
}

void bind_own_position(py::module_& module) {
  using S = const State&;
  bind_position<Volume>(module, restore_position)
      .def("count", count_in, "piece"_a, "space"_a,
           "The pieces of one kind in a Region, by the columns of `show`.")
      .def(
          "control",
          [](S s, const std::string& space) {
            return word_if(s.controller(read_member("space", all_regions, space))).value_or("none");
          },
          "space"_a, "A faction, or none.")
      .def(
          "leader",
          [](S s, const std::string& faction) {
            const RegionSet here = s.leader(read_member("faction", all_seats, faction));
            return here ? Word(name(here.front())) : std::nullopt;
          },
          "faction"_a, "His Region, if he is on the map.")
      .def(
          "tribe",
          [](S s, const std::string& tribe) {
            return text::slug(
                tribe_status(s, read_member("tribe", s.tribes_in(all_regions), tribe)), '-');
          },
          "tribe"_a, "Such as subdued or arverni-citadel.")
      .def_property_readonly("senate", [](S s) { return name(s.senate); })
      .def("__repr__", [](S s) { return fmt::format("<Position in {} BC>", s.calendar.year()); });
}

void bind_own_move(py::module_& module) {
  bind_move<Volume>(module)
      .def_property_readonly(
          "space", [](const Move& move) { return word_if(order_in(move).region); },
          "The Region that an order selects, or its destination.")
      .def_property_readonly(
          "target", [](const Move& move) { return word_if(order_in(move).target); },
          "The enemy, or the other party to a transfer.")
      .def_property_readonly("tribe",
                             [](const Move& move) { return word_if(order_in(move).tribe); })
      .def_property_readonly(
          "pieces", [](const Move& move) { return counts_of(order_in(move).pieces); },
          "How many of each kind an order names.")
      .def_property_readonly(
          "borrowed", [](const Move& move) { return counts_of(order_in(move).borrowed); },
          "Another faction's, which count as its own.")
      .def_property_readonly("number", number_in<Volume>, "The card or the die.");
}

// Such as nervii.light[3,4]. falling_sky/players/search/features.h says what the rows and columns
// are.
py::tuple feature_names() {
  py::list all;
  const auto add = [&](const std::string& part, std::span<const InputBlock> blocks) {
    for (const auto& [title, rows, columns] : blocks) {
      for (int at = 0; at < rows * columns; ++at) {
        all.append(fmt::format("{}{}[{}{}]", part, title, at / columns,
                               columns > 1 ? fmt::format(",{}", at % columns) : ""));
      }
    }
  };
  for (const Region region : all_regions) add(fmt::format("{}.", name(region)), region_blocks);
  add("", whole_blocks);
  return all;
}

}  // namespace

}  // namespace coinsim::falling_sky

namespace coinsim::python {

void bind_falling_sky(py::module_& module) {
  using falling_sky::Volume;
  falling_sky::bind_own_move(module);
  bind_moves<Volume>(module);
  falling_sky::bind_own_position(module);
  bind_session<Volume>(module);
  bind_actions<Volume>(module, "FALLING_SKY_ACTION_NAMES", falling_sky::Words());
  module.attr("FALLING_SKY_FEATURE_NAMES") = falling_sky::feature_names();
  module.attr("FALLING_SKY_FEATURE_PARTS") =
      py::make_tuple(Volume::spaces.size(), Volume::Search::shape().part_inputs);
}

}  // namespace coinsim::python
