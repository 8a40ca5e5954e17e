#include "coinsim/liberty/analysis/analysis.h"

COINSIM_ANALYSIS(, coinsim::liberty::Volume);
