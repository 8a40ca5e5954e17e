#include "coinsim/liberty/notation/words/changes.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using Phrases = std::vector<std::string>;

// Without Active or Underground.
std::string either_face(Piece piece, int count) {
  if (militia.has(piece)) return fmt::format("{} Militia", count);
  if (!war_parties.has(piece)) return describe(piece, count);
  return fmt::format("{} War {}", count, count == 1 ? "Party" : "Parties");
}

// What to do with the pieces and markers of one space or box.
struct SpaceChanges {
  Phrases removed;
  Phrases flipped;
  Phrases placed;
  Phrases brief;

  void markers(int change, std::string_view noun) {
    if (change != 0) {
      (change < 0 ? removed : placed).push_back(text::counted(std::abs(change), noun));
    }
  }

  // `piece` is the Underground kind, if it has one.
  void pieces(Piece piece, Space space, const State& before, const State& after) {
    const PieceSet faces = either_way_up(piece);
    const int net = after.count(faces, space) - before.count(faces, space);
    if (net != 0) brief.push_back((net < 0 ? '-' : '+') + either_face(piece, std::abs(net)));

    PerPiece<int> change{};
    for (const Piece face : faces) {
      change[face] = after.count(face, space) - before.count(face, space);
    }
    int& hidden = change[piece];
    int& active = change[as_active(piece)];
    if (hidden * active < 0) {
      const int flips = std::min(std::abs(hidden), std::abs(active));
      const int activated = active > 0 ? flips : -flips;
      flipped.push_back(either_face(piece, flips) +
                        (active > 0 ? " to Active" : " to Underground"));
      if (net == 0) {
        brief.push_back(either_face(piece, flips) + (active > 0 ? " Active" : " Underground"));
      }
      active -= activated;
      hidden += activated;
    }

    // The face is named only where it matters.
    const bool no_choice =
        after.count(faces, space) == 0 || !(before.in(space).kinds() & faces).several();
    if (net < 0 && no_choice) removed.push_back(either_face(piece, -net));
    for (const Piece face : faces) {
      const int count = change[face];
      if (count < 0 && !no_choice) removed.push_back(describe(face, -count));
      if (count > 0) {
        placed.push_back(boxes.has(space) ? either_face(face, count) : describe(face, count));
      }
    }
  }

  Phrases steps(bool in_a_box) const {
    Phrases all;
    if (!removed.empty()) {
      all.push_back((in_a_box ? "take out " : "remove ") + text::listed(removed));
    }
    if (!flipped.empty()) all.push_back("flip " + text::listed(flipped));
    if (!placed.empty()) all.push_back((in_a_box ? "put in " : "place ") + text::listed(placed));
    return all;
  }
};

// False if the board lacks the pieces, as when they were placed or flipped on the way.
bool make(const Journey& journey, State& board) {
  for (const Piece piece : journey.pieces.kinds()) {
    if (board.count(piece, journey.from) < journey.pieces[piece]) return false;
  }
  for (const Piece piece : journey.pieces.kinds()) {
    board.move(piece, journey.pieces[piece], journey.from, journey.to);
  }
  return true;
}

class Differences {
 public:
  Differences(const State& before, const State& after, std::span<const Journey> journeys = {})
      : before_(before), after_(after), moved_(before) {
    for (const Journey& journey : journeys) {
      if (!make(journey, moved_)) continue;
      lines.push_back(fmt::format("Move {} from {} to {}", describe(journey.pieces),
                                  title(journey.from), title(journey.to)));
    }
    for (const Space space : all_spaces) compare_space(space);
    for (const Faction faction : all_factions) compare_leader(faction);
    for (const Space box : boxes) compare_space(box);
    compare_tracks();
  }

  Phrases lines;
  Phrases briefs;

 private:
  void compare_space(Space space) {
    SpaceChanges changed;
    for (const Piece piece : all_pieces) {
      if (piece == as_underground(piece)) changed.pieces(piece, space, moved_, after_);
    }
    changed.markers(after_.squadrons[space] - before_.squadrons[space],
                    cities.has(space) ? "Blockade" : "Squadron");
    Phrases now;
    if (all_spaces.has(space)) {
      changed.markers(after_.propaganda[space] - before_.propaganda[space], "Propaganda marker");
      changed.markers(after_.raids[space] - before_.raids[space], "Raid marker");
      if (after_.level(space) != before_.level(space)) {
        now.emplace_back(title(after_.level(space)));
        changed.brief.push_back(now.back());
      }
      const auto control = controlling_side(after_, space);
      if (control != controlling_side(before_, space)) now.emplace_back(control_title(control));
    }
    if (const int change = after_.squadrons[space] - before_.squadrons[space];
        change != 0 && space != Space::west_indies) {
      changed.brief.push_back(
          (change < 0 ? '-' : '+') +
          text::counted(std::abs(change), cities.has(space) ? "Blockade" : "Squadron"));
    }

    Phrases clauses;
    if (const Phrases steps = changed.steps(boxes.has(space)); !steps.empty()) {
      clauses.push_back(text::join(steps));
    }
    if (!now.empty()) clauses.push_back("now " + text::listed(now));
    if (!clauses.empty()) lines.push_back(title(space) + ": " + text::join(clauses, "; "));
    // In brief, Available and Casualties go without saying.
    if (!changed.brief.empty() && space != Space::available && space != Space::casualties) {
      briefs.push_back(title(space) + " " + text::join(changed.brief, " "));
    }
  }

  void compare_leader(Faction faction) {
    const std::string leader = title(after_.leader[faction]);
    const std::string from = title(before_.leader_space[faction]);
    const std::string to = title(after_.leader_space[faction]);
    if (const std::string last = title(before_.leader[faction]); last != leader) {
      lines.push_back(fmt::format("{}: replaces {} in {}{}", leader, last, from,
                                  from == to ? "" : ", and moves to " + to));
      briefs.push_back(fmt::format("{} replaces {}", leader, last));
    } else if (from != to) {
      lines.push_back(fmt::format("{}: move from {} to {}", leader, from, to));
      briefs.push_back(fmt::format("{} to {}", leader, to));
    }
  }

  void compare_tracks() {
    for (const Faction faction : all_factions) {
      constexpr PerFaction<const char*> owners{"British", "Patriot", "French", "Indian"};
      track(fmt::format("{} Resources", owners[faction]), before_.resources[faction],
            after_.resources[faction]);
    }
    track("Total Support", before_.total_support(), after_.total_support());
    track("Total Opposition", before_.total_opposition(), after_.total_opposition());
    track("CBC", before_.cbc, after_.cbc);
    track("CRC", before_.crc, after_.crc);
    track("FNI", before_.fni(), after_.fni());
    // The French Preparations marker leaves the track with the Treaty.
    if (!before_.treaty && !after_.treaty &&
        before_.french_preparations() != after_.french_preparations()) {
      lines.push_back(track_line("French Preparations", before_.french_preparations(),
                                 after_.french_preparations()));
    }
    card("Treaty of Alliance", before_.treaty, after_.treaty);
    for (const Faction faction : all_factions) {
      card(fmt::format("Brilliant Stroke of the {}", title(faction)),
           !before_.brilliant_strokes.has(faction), !after_.brilliant_strokes.has(faction));
    }
  }

  static std::string track_line(std::string_view name, int from, int to) {
    return fmt::format("{}: {} to {}", name, from, to);
  }

  void track(std::string_view name, int from, int to) {
    if (from == to) return;
    lines.push_back(track_line(name, from, to));
    briefs.push_back(fmt::format("{} {:+}", name, to - from));
  }

  void card(std::string_view name, bool was_played, bool is_played) {
    if (was_played == is_played) return;
    const std::string_view fate = is_played ? "played" : "back in hand";
    lines.push_back(fmt::format("{}: {}", name, fate));
    briefs.push_back(fmt::format("{} {}", name, fate));
  }

  const State& before_;
  const State& after_;
  State moved_;  // the first board, after the journeys
};

}  // namespace

void add_journey(std::vector<Journey>& journeys, const Journey& journey) {
  if (!journey.pieces.kinds()) return;
  const auto same = std::ranges::find_if(journeys, [&](const Journey& other) {
    return other.from == journey.from && other.to == journey.to;
  });
  if (same == journeys.end()) return journeys.push_back(journey);
  same->pieces = same->pieces + journey.pieces;
}

std::vector<std::string> changes(const State& before, const State& after,
                                 std::span<const Journey> journeys) {
  return Differences(before, after, journeys).lines;
}

std::string changes_in_brief(const State& before, const State& after, std::size_t width) {
  const Differences differences(before, after);
  const Phrases& items = differences.briefs;
  if (items.empty()) return differences.lines.empty() ? "no change" : differences.lines.front();
  for (std::size_t shown = items.size();; --shown) {
    std::string line = text::join(std::span(items).first(shown), "; ");
    if (shown < items.size()) line += fmt::format("; {} more", items.size() - shown);
    if (line.size() <= width || shown == 1) return line;
  }
}

}  // namespace coinsim::liberty
