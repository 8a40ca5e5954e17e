// Internal. The figures that an Operation's outcomes come to.
#pragma once

#include "coinsim/insurgency/queries/stated.h"

namespace coinsim::insurgency {

struct Figure {
  std::string name;
  std::string meaning;
  std::string
      told;  // a pattern for one outcome's value, if its line tells it apart from the pieces
  std::string topic;  // for saying that it is not known
  std::function<std::optional<int>(const Stated&, const Effect&)> of;
};

// The places of the first figures. The pieces lost follow these, in the volume's order.
enum FigurePlace : std::uint8_t { success_place, hits_place, removed_place, lost_place };

// All that an outcome of this activity can have in this volume.
std::vector<Figure> figures_of(const Volume& volume, Activity activity);

Figures means_of(const std::vector<Figure>& figures, const Stated& stated,
                 const Outcomes& outcomes);

}  // namespace coinsim::insurgency
