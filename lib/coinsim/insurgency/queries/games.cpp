#include "coinsim/insurgency/a_distant_plain.h"
#include "coinsim/insurgency/andean_abyss.h"
#include "coinsim/insurgency/colonial_twilight.h"
#include "coinsim/insurgency/cuba_libre.h"
#include "coinsim/insurgency/fire_in_the_lake.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/series/queries/queries.h"

namespace coinsim::insurgency {

std::vector<query::Game> games() {
  const auto game = [](const char* command, const char* title, const Volume& volume,
                       const auto& scoring, std::vector<query::Query> own) {
    const series::AnyScoring any(scoring);
    own.insert(own.begin(), {attack_query(volume), assault_query(volume), need_query(volume)});
    own.insert(own.end(), {series::victory_query(any), series::clock_query(any)});
    return query::Game{command, title, std::move(own), "The COIN series"};
  };
  return {game("fire-in-the-lake", "Fire in the Lake", fire_in_the_lake::volume(),
               fire_in_the_lake::scoring(), {air_strike_query()}),
          game("cuba-libre", "Cuba Libre", cuba_libre::volume(), cuba_libre::scoring(),
               {kidnap_query(cuba_libre::volume())}),
          game("andean-abyss", "Andean Abyss", andean_abyss::volume(), andean_abyss::scoring(),
               {kidnap_query(andean_abyss::volume())}),
          game("a-distant-plain", "A Distant Plain", a_distant_plain::volume(),
               a_distant_plain::scoring(), {}),
          game("colonial-twilight", "Colonial Twilight", colonial_twilight::volume(),
               colonial_twilight::scoring(), {coup_query()})};
}

}  // namespace coinsim::insurgency
