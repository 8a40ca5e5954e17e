// Table's questions to the people at the table.
#include "coinsim/falling_sky/dialogue/table.h"

namespace coinsim::falling_sky {
namespace {

std::string activities_text(VerbSet verbs, Faction army) {
  const VerbSet commands = verbs & commands_of(army);
  const VerbSet specials = verbs & specials_of[army];
  std::vector<std::string> names;
  for (const Verb verb : commands | specials) names.push_back(text::title_case(word_for(verb)));
  if (commands.size() > 2) return specials ? "Command and Special Ability" : "Command";
  return !commands && specials.several() ? "Special Ability" : text::either(names);
}

std::string regions_text(RegionSet regions) {
  std::vector<std::string> titles;
  for (const Region region : regions) titles.push_back(title(region));
  return text::either(titles);
}

std::string granted_text(const Action& action) {
  const Terms& terms = action.terms;
  if (terms.relocation == Terms::Relocation::quarters) {
    return "Quarters. Move pieces to friendly Regions next door, if you wish (6.3)";
  }
  if (terms.relocation == Terms::Relocation::to_provincia) {
    return "Quarters. Move the Leader, and pieces in Supply Lines, to Provincia if you wish. You "
           "will pay for the rest (6.3.3)";
  }
  const VerbSet verbs = action.has_frost() ? terms.verbs - Verb::march : terms.verbs;
  return fmt::format(
      "{}{}{}{}{}{}", terms.pays ? "" : "free ", action.army == action.faction ? "" : "Germanic ",
      verbs == Verb::move ? "moves" : activities_text(verbs, action.army),
      terms.regions < any_number ? " in " + text::counted(terms.regions, "Region") : "",
      terms.where.size() < 8 ? fmt::format(" ({})", regions_text(terms.where)) : "",
      terms.destinations.size() < 8 ? ", to " + regions_text(terms.destinations) : "");
}

// "remove 4 Auxilia"
std::string change_text(const Context& about) {
  const std::string count =
      about.count > 0 && about.count < 20 ? fmt::format("{} ", about.count) : "";
  if (about.removed && about.placed) {
    return fmt::format("replace {}{} with {}", count, describe(about.removed, about.count),
                       describe(about.placed, about.count));
  }
  return fmt::format("{} {}{}", about.removed ? "remove" : "place", count,
                     describe(about.removed | about.placed, about.count));
}

// Cards 35 and 47. At a real table, the person looks at the deck.
std::string look_ahead_text(const GameHistory& history) {
  if (!history.heading().deals_cards) return "Look at the next two face-down cards. ";
  Calendar calendar = history.state().calendar;
  std::vector<std::string> cards;
  while (cards.size() < 2) {
    if (calendar.current != Card::winter) calendar.played.set(index(calendar.current));
    ++(calendar.current == Card::winter ? calendar.winters_played : calendar.events_played);
    calendar.current = Card::none;
    calendar = with_cards_dealt(history.heading(), calendar);
    if (calendar.next == Card::none) break;
    cards.push_back(record::card_name(calendar.next));
  }
  return cards.empty() ? "" : fmt::format("Face down, in order: {}. ", text::join(cards));
}

std::string question_words(const GameHistory& history) {
  const Question& question = *history.pending().question;
  const Context& about = question.about;
  const Game& game = history.pending().game;
  const std::string where = about.region ? " in " + title(*about.region) : "";
  const std::string other = about.other ? title(*about.other) : "";
  const std::string words = about.words;
  const PieceSet pieces = about.removed | about.placed;
  const std::string purpose = !words.empty() ? ' ' + words
                              : pieces       ? " to " + change_text(about)
                                             : "";
  const int card = number_of(game.state.calendar.current);
  using enum Topic;
  switch (question.topic) {
    case select: return fmt::format("Choose a Region{}.", purpose);
    case send:
      return fmt::format("Where does the new {}{} Scout to? Choose none to stay.",
                         describe(pieces, 1), where);
    case refuge: return fmt::format("Where do your pieces{} Retreat to?", where);
    case leader:
      return fmt::format("Where is the {} Leader placed?",
                         adjective(about.other.value_or(question.faction)));
    case tribe: return fmt::format("Choose a Tribe{}.", words.empty() ? where : purpose);
    case disperse:
      return fmt::format("Which Tribe{} will you Disperse? Choose none to stop.", where);
    case besiege: return fmt::format("Which Ally or Citadel{} does the siege take?", where);
    case give_up: return fmt::format("Which Ally{} do you lose?", where);
    case place: return fmt::format("Which piece will you place{}?", where);
    case remove: return fmt::format("Which piece{} will you take?", where);
    case lose:
      return words.empty() ? fmt::format("You have {} to take{}. Which piece takes the next?",
                                         text::counted(about.count, "Loss", "Losses"), where)
                           : fmt::format("{} must Retreat from the Rampage{}. Which next?",
                                         text::counted(about.count, "piece"), where);
    case mark:
      return fmt::format("You may Scout {}{}. Whose?", text::counted(about.count, "Warband"),
                         where);
    case target:
      return words.empty() ? "Which faction does the Event strike?"
                           : fmt::format("Which faction {}?", words);
    case beneficiary: return "Which faction does the Event help?";
    case recipient: return "Will you give Resources to another faction? Choose none to go on.";
    case capability: return "Which Capability leaves the game?";
    case option:
      return fmt::format(
          "{}Which? {}.",
          card == 47 || (card == 35 && game.half == Half::unshaded) ? look_ahead_text(history) : "",
          words);
    case count:
      if (pieces && !words.empty()) {
        return fmt::format("How many {}{} {}?", describe(pieces, 2), where, words);
      }
      return fmt::format("How many {}{}?", words.empty() ? describe(pieces, 2) : words, where);
    case amount: return fmt::format("How many Resources will you give the {}?", other);
    case stay: return fmt::format("How many Hidden Warbands stay{}?", where);
    case keep:
      return fmt::format(
          "How many {}{} will you keep? Past those that stay free, each costs {}, and the rest are "
          "rolled for.",
          describe(pieces, 2), where, about.count);
    case retreat:
      return fmt::format("The {} attack you{}. Will you Retreat{}?", other, where,
                         game.retreat_from->has_refuge ? "" : ", with nowhere to go");
    case leader_stays: return fmt::format("Does your Leader stay{}?", where);
    case harass:
      return fmt::format("Will you Harass the {}{}, for {}?", other, where,
                         text::counted(about.count, "Loss", "Losses"));
    case agree: return fmt::format("May the {} {}?", other, words);
    case proceed:
      return fmt::format(
          "You were refused. Will you still {}{}?", words,
          about.count > 0 ? ", for " + text::counted(about.count, "Resource") : where);
    case use: break;
  }
  return fmt::format("Will you {}{}?", words, where);
}

}  // namespace

std::string Table::what_is_allowed(const GameHistory& history) {
  const Action& action = *history.pending().action;
  if (action.is_granted()) return granted_text(action);
  if (action.progress.command) return "go on, or end the turn";
  if (action.progress.specials) return "go on with a Command";
  return fmt::format("{} Eligible; a {}{}", action.state.sequence.acted ? "2nd" : "1st",
                     action.terms.regions == 1 ? "Limited Command (one Region)"
                                               : "Command may have a Special Ability",
                     action.has_frost() ? ". It is Frost, so there is no March" : "");
}

std::string Table::question_text(const GameHistory& history) {
  const std::string words = question_words(history);
  return words.ends_with(")?")
             ? words
             : fmt::format("{} ({})", words, meaning_of(history.pending().question->topic).rule);
}

std::string Table::dice_text(const GameHistory& history) {
  const Game& game = history.pending().game;
  return text::wrap(
      fmt::format("Roll a die for the {}{}: {}.", title(game.rolling.faction),
                  game.rolling_in ? " in " + title(*game.rolling_in) : "", game.rolling_for),
      0);
}

}  // namespace coinsim::falling_sky
