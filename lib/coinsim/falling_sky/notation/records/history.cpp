#include "coinsim/falling_sky/notation/records/history.h"

#include "coinsim/record/history_playback.h"
#include "coinsim/record/history_reading.h"
#include "coinsim/record/history_steps.h"

template class coinsim::record::GameHistory<coinsim::falling_sky::Volume>;

namespace coinsim::falling_sky {

GameHistory history_of(const record::Record<Volume>& record) {
  GameHistory history(record);
  history.read(record.entries, record.path);
  return history;
}

}  // namespace coinsim::falling_sky
