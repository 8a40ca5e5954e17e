// Internal. The heavy parts of the search and the analysis, which each volume compiles once. With
// `extern` first, these macros declare them, and with nothing first they define them.
#pragma once

#include "coinsim/analysis/review.h"
#include "coinsim/analysis/status.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a keyword and a type
#define COINSIM_ANALYSIS(EXTERN, V)                                                        \
  namespace coinsim::analysis {                                                            \
  EXTERN template WinShares<V> play_for_shares(const Simulation<V>&, RandomStreams);       \
  EXTERN template ShortGame<V> play_short_game(const Simulation<V>&, RandomStreams, int);  \
  EXTERN template sim::Tally tally_games(const Simulation<V>&, const sim::Plan&,           \
                                         const RecordSink&);                               \
  EXTERN template Evaluation<V> evaluate(const Simulation<V>&);                            \
  EXTERN template std::vector<Option<V>> options_for(const Decision<V>&);                  \
  EXTERN template Option<V> written_option(const Decision<V>&, const std::string&);        \
  EXTERN template std::vector<Advice<V>> advise(const Decision<V>&, const sim::Plan&,      \
                                                const std::vector<std::string>&);          \
  EXTERN template Advice<V> best_turn(const Decision<V>&, sim::Plan);                      \
  EXTERN template DecisionLog<V> decision_log_of(const GameHistory<V>&, const Lineup<V>&); \
  EXTERN template Review<V> review(DecisionLog<V>, FactionSet<V>, const sim::Plan&);       \
  }                                                                                        \
  EXTERN template class coinsim::seats::Evaluator<V>
// NOLINTEND(bugprone-macro-parentheses)
