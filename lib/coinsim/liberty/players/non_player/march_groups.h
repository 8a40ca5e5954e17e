// Internal. The groups that a non-player could March (8.4.3, 8.5.4, 8.6.5, 8.7.3).
#pragma once

#include "coinsim/liberty/players/non_player/turn.h"

namespace coinsim::liberty::bots {

// All that a flowchart lets leave one space, and where it can go.
struct MarchGroup {
  Pieces units;
  Pieces common_cause;  // these come too, but only to an adjacent Province
  SpaceSet reach;
};

MarchGroup march_group_from(const Turn& t, Space from);

// Up to `number` of `pieces`, Underground units first.
Pieces some_of(const Pieces& pieces, int number);

class MarchGroups {
 public:
  explicit MarchGroups(Turn& t);

  const MarchGroup& from(Space origin) const { return groups_[origin]; }
  SpaceSet origins() const { return sizes_ > 0; }
  SpaceSet origins_for(Space destination) const;
  Pieces group(Space origin, Space destination) const;
  // How many units could enter each space.
  Counts could_bring() const;

  void keep_only(SpaceSet spaces) { sizes_ = sizes_.only(spaces); }

  void send(const char* box, Space origin, Space destination, const Pieces& units);
  enum class Send : bool { whole_groups, just_enough };
  // Sends the largest groups first, until `number` units have arrived.
  void bring(const char* box, Space destination, int number, Send how);

 private:
  void survey(Space origin);

  Turn& t_;
  PerSpace<MarchGroup> groups_;
  Counts sizes_;
  Counts parties_;  // in Common Cause
};

}  // namespace coinsim::liberty::bots
