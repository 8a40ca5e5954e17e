#include "coinsim/insurgency/queries/figures.h"

#include <fmt/format.h>

#include "coinsim/insurgency/queries/piece_words.h"

namespace coinsim::insurgency {
namespace {

std::optional<int> margin_change(const Stated& stated, Faction faction, int on_map) {
  const auto& two_part = stated.volume->two_part_margin;
  if (on_map == 0 || !two_part || two_part->faction != faction) return on_map;
  if (!stated.total || !stated.resources) return std::nullopt;
  return two_part->of(*stated.total + on_map, *stated.resources) -
         two_part->of(*stated.total, *stated.resources);
}

}  // namespace

std::vector<Figure> figures_of(const Volume& volume, Activity activity) {
  using S = const Stated&;
  using E = const Effect&;
  constexpr const char* removal = "what is removed";
  std::vector<Figure> figures{
      {"success", "it hits, in at least one space", "", removal,
       [](S, E e) { return int{e.successes > 0}; }},
      {"hits", "that it has, used or not", "", "the hits", [](S, E e) { return e.hits; }},
      {"removed", "enemy pieces", "", removal, [](S s, E e) { return e.lost.count(s.enemies()); }}};
  for (const auto& known : volume.kinds) {
    figures.push_back({fmt::format("{}_lost", known.name), "on average", "", removal,
                       [kind = known.kind](S, E e) { return e.lost[kind]; }});
  }
  const auto add = [&](bool applies, int Effect::*member, Figure figure) {
    figure.of = [=](S, E e) { return e.*member; };
    if (applies) figures.push_back(std::move(figure));
  };
  const bool lake = volume.scorers.has(Faction::us);
  const bool twilight = volume.scorers.has(Faction::fln);
  const bool assault = activity == Activity::assault;
  add(assault, &Effect::activated,
      {"activated", "Guerrillas that the Sweep Activates", "the Sweep Activates {}",
       "what is Activated"});
  add(activity == Activity::attack && !lake, &Effect::captured,
      {"captured", "Guerrillas placed by captured goods", "{} placed by captured goods", removal});
  add(assault && lake, &Effect::tunnels,
      {"tunnels_removed", "Tunnel markers", "Tunnel markers -{}", removal});
  add(activity == Activity::air_strike, &Effect::trail,
      {"trail_lowered", "boxes", "Trail -{}", "how far the Trail falls"});
  add(activity != Activity::attack && lake, &Effect::shift,
      {"shift", "levels toward Active Opposition; fewer if --support leaves no room",
       "shift of {} toward Active Opposition", "the shift"});
  add(assault && !twilight && !volume.scorers.has(Faction::july26), &Effect::aid,
      {"aid", "gained at once, before the track's limit", "Aid {:+}", removal});
  add(twilight, &Effect::commitment, {"commitment", "its change", "Commitment {:+}", removal});
  add(twilight || volume.casualties.aid_each != 0, &Effect::casualties,
      {"casualties", "pieces that go to that box", "{} to Casualties", removal});
  if (const Volume::Casualties rule = volume.casualties; rule.aid_each != 0) {
    const Faction foreign = lake ? Faction::us : Faction::coalition;
    figures.push_back({"aid_at_round", "what those do to Aid at the next Round",
                       "Aid {:+} next Round", removal,
                       [=](S, E e) { return rule.aid_each * e.casualties; }});
    figures.push_back({"out_of_play", "of those, how many then leave play, if there are no others",
                       "at least {} out of play then", removal, [=](S s, E e) {
                         const int troops = s.capabilities.has(rule.spared_by)
                                                ? 0
                                                : e.lost[{foreign, Type::troops}];
                         return e.lost[{foreign, Type::bases}] + troops / rule.troops_out_one_in;
                       }});
  }
  for (const Faction faction : volume.scorers) {
    figures.push_back(
        {fmt::format("{}_margin_change", name(faction)), "in its victory margin, at once",
         fmt::format("{} margin {{:+}}", title(faction)), "the change in the victory margins",
         [=](S s, E e) { return margin_change(s, faction, e.margins[faction]); }});
  }
  return figures;
}

// By the differences from the first outcome, so that a figure which never varies is exact.
Figures means_of(const std::vector<Figure>& figures, const Stated& stated,
                 const Outcomes& outcomes) {
  Figures means;
  for (const Figure& figure : figures) {
    const std::optional<int> first = figure.of(stated, outcomes.front().effect);
    std::optional<double>& mean = means.emplace_back(first);
    for (auto other = outcomes.begin() + 1; mean && other != outcomes.end(); ++other) {
      const std::optional<int> value = figure.of(stated, other->effect);
      mean = value ? std::optional(*mean + other->chance * (*value - *first)) : std::nullopt;
    }
  }
  return means;
}

}  // namespace coinsim::insurgency
