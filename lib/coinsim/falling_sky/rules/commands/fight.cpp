#include "coinsim/falling_sky/rules/commands/fight.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

constexpr EnumMap<Rank, KindSet, 6> kinds_in_rank{
    {{}, light_kinds, Kind::legion, Kind::leader, Kind::ally, strongholds}};

// One side taking its Losses one at a time, each as its owner chooses.
class Victim {
 public:
  Victim(Game& game, Region region, const Side& start, int elite = 0)
      : side(start), game_(game), region_(region), elite_(elite) {
    side.own = side.own & removable(game.state, region, side.faction);
  }

  Side side;

  Ranks ranks() const {
    const Forces all = side.all();
    Ranks ranks;
    for (const Rank rank : all_ranks) ranks[rank] = all.count(kinds_in_rank[rank]);
    ranks[Rank::light] -= ranks[Rank::elite] = std::min<int>(elite_, ranks[Rank::light]);
    return ranks;
  }

  void take(int losses, const LossRules& rules) {
    while (losses > 0) {
      const Ranks now = ranks();
      const EnumSet<Rank> open = loss_choices(now, rules.order);
      if (!open) return;
      const PieceSet options = pieces_in(open);
      const Piece piece = choose(options, non_players_choice(open), losses);
      const Rank rank = rank_of(piece);
      if (rank == Rank::light) {
        const int most = std::min({losses, int{now[rank]}, part_of(piece)[kind_of(piece)]});
        const int count =
            options.several() && side.faction != germans
                ? game_.ask_number(
                      Topic::count, side.faction, 1, most,
                      {.region = region_, .removed = piece, .words = "take Losses now (3.2.4)"})
                : most;
        remove(piece, count);
        losses -= count;
        continue;
      }
      --losses;
      const int highest = falls_on(rank, rules);
      if (highest == 6 || game_.falls(region_, on_the_board(piece), highest, side.faction,
                                      roll_words(rank, highest))) {
        remove(piece, 1);
      }
    }
  }

  void remove(Piece piece, int count) {
    if (piece == elite_piece) --elite_;
    piece = on_the_board(piece);
    const Forces lost(kind_of(piece), count);
    part_of(piece) -= lost;
    count == 1 ? game_.remove_one(region_, piece, Topic::give_up, side.faction)
               : game_.remove(region_, owner_of(piece), lost);
  }

 private:
  static constexpr Piece elite_piece = piece_of(arverni, Kind::legion);

  // By card 45 an elite Warband may be an Aedui one.
  Piece on_the_board(Piece piece) const {
    return piece == elite_piece ? pieces_in(Rank::light).front() : piece;
  }

  static const char* roll_words(Rank rank, int highest) {
    if (highest == 2) return "the Fort, which is removed on 1 or 2 (card 10)";
    return rank == Rank::legion   ? "a Legion, which is removed on 1 to 3 (3.2.4)"
           : rank == Rank::leader ? "their Leader, who is removed on 1 to 3 (3.2.4)"
           : rank == Rank::elite  ? "an elite Warband, which is removed on 1 to 3 (card 30)"
                                  : "the Citadel or Fort, which is removed on 1 to 3 (3.2.4)";
  }

  static Rank rank_of(Piece piece) {
    if (piece == elite_piece) return Rank::elite;
    return those(all_ranks, [=](Rank rank) { return kinds_in_rank[rank].has(kind_of(piece)); })
        .front();
  }

  Forces& part_of(Piece piece) {
    return owner_of(piece) == side.faction ? side.own : side.borrowed;
  }

  PieceSet pieces_in(EnumSet<Rank> open) const {
    KindSet kinds;
    for (const Rank rank : open) kinds |= kinds_in_rank[rank];
    return pieces_of(side.faction, kinds & side.own.kinds()) |
           pieces_of(side.lender, kinds & side.borrowed.kinds()) |
           (open.has(Rank::elite) ? elite_piece : PieceSet{});
  }

  // The usual choice is a non-player's, which gives up borrowed pieces first (8.5.1, 8.8.8).
  Piece choose(PieceSet options, Rank usual_rank, int losses) {
    const PieceSet in_rank = pieces_in(usual_rank);
    const PieceSet borrowed = in_rank - pieces_of(side.faction, all_kinds);
    const Piece usual = (borrowed ? borrowed : in_rank).front();
    if (side.faction == germans) return usual;  // 3.4.5
    return *game_.choose(Topic::lose, side.faction, options, Need::must,
                         {.region = region_, .count = losses}, usual);
  }

  Game& game_;
  Region region_;
  int elite_;
};

// The Battle Procedure, with real dice and choices.
class Engagement {
 public:
  Engagement(Game& game, const Attack& attack, const Side& defender, const Battle& battle,
             const BattleTerms& terms)
      : game_(game),
        region_(attack.region),
        battle_(battle),
        terms_(terms),
        attacker_(game, region_, attack.attacker, ranks_in(battle, Role::attacker)[Rank::elite]),
        defender_(game, region_, defender, ranks_in(battle, Role::defender)[Rank::elite]) {}

  void run() {
    game_.note({Note::Kind::battle, region_, attacker(), defender(), 0, &battle_});
    strike(attacker_, Note::Kind::skirmish,
           slingers_losses(battle_) + archers_losses(battle_, Role::defender, defender_.ranks()));
    strike(defender_, Note::Kind::skirmish,
           archers_losses(battle_, Role::attacker, attacker_.ranks()));
    const std::optional<RegionSet> havens = declare_retreat();
    if (battle_.besiege != Besiege::none) besiege();

    const bool fights_back = !battle_.ambush || caesar_rallies();
    int losses =
        strength_of(battle_, Role::attacker, attacker_.ranks(), defender_.ranks(), !!havens)
            .losses();
    game_.note({Note::Kind::attack, region_, attacker(), defender(), losses});
    losses -= take_first_loss(losses);
    defender_.take(
        losses,
        rules_for(defender(), havens ? LossRules::Order::fixed_first : LossRules::Order::fixed_last,
                  fights_back));
    if (havens) return retreat(*havens);
    if (fights_back && !terms_.from_cover) {
      strike(attacker_, Note::Kind::counterattack,
             strength_of(battle_, Role::defender, defender_.ranks(), attacker_.ranks()).losses());
    }
    flip(defender_.side, &Forces::gone_revealed);
    flip(attacker_.side, terms_.from_cover ? &Forces::gone_hidden : &Forces::gone_revealed);
    if (battle_.ambush) use_ballistae();
  }

 private:
  Faction attacker() const { return attacker_.side.faction; }
  Faction defender() const { return defender_.side.faction; }

  LossRules rules_for(Faction faction, LossRules::Order order = {}, bool rolls = true) const {
    return {order, rolls, stronghold_falls_on(battle_, faction)};
  }

  void strike(Victim& victim, Note::Kind kind, int losses) {
    const Faction faction = victim.side.faction;
    if (losses == 0 && kind != Note::Kind::counterattack) return;
    game_.note({kind, region_, faction == attacker() ? defender() : attacker(), faction, losses});
    victim.take(losses, rules_for(faction));
  }

  // Step 2. If it Retreats, where it may go.
  std::optional<RegionSet> declare_retreat() {
    if (terms_.no_retreat || !may_retreat(battle_, defender_.ranks())) return std::nullopt;
    const Consent consent = game_.consent_to(defender());
    const bool is_held = !!encircled(game_.state, region_, defender());
    const auto wishes = [&](Topic topic, RegionSet havens) {
      Battle& asked = game_.retreat_from.emplace(battle_);
      asked.attacker = army_of(game_.state, attacker_.side);
      asked.defender = army_of(game_.state, defender_.side);
      asked.defender.forts = battle_.defender.forts;
      asked.has_refuge = havens && !is_held;
      const bool yes =
          game_.ask_whether(topic, defender(), topic == Topic::proceed,
                            {.region = region_, .words = "Retreat", .other = attacker()});
      game_.retreat_from.reset();
      return yes;
    };
    // Card 5: only Romans may enter Cisalpina.
    const RegionSet closed = defender_.side.borrowed ? Region::cisalpina : RegionSet{};
    const RegionSet hoped =
        refuges(game_.state, region_, defender(), all_factions - consent.refused) - closed;
    if (!wishes(Topic::retreat, hoped)) return std::nullopt;
    const RegionSet havens = ask_for_refuges(game_, region_, defender()) - closed;
    if (hoped && !havens && !wishes(Topic::proceed, havens)) return std::nullopt;
    game_.note({Note::Kind::retreat, region_, defender()});
    return havens;
  }

  // 4.2.3
  void besiege() {
    const TribeSet tribes = game_.state.tribes_in(region_) & game_.state.allied(defender());
    const auto tribe = game_.choose(Topic::besiege, romans, tribes, Need::must, {region_});
    if (!tribe) return;
    defender_.side.own -= game_.state.citadels().has(*tribe) ? Kind::citadel : Kind::ally;
    game_.subdue(*tribe);
  }

  // 4.3.3, 4.5.3
  bool caesar_rallies() {
    if (battle_.defender.leader != Leader::caesar || defender_.ranks()[Rank::leader] == 0) {
      return false;
    }
    const int needed = caesar_needs(battle_);
    return game_.roll_die(romans, needed == 5
                                      ? "Caesar, who fights back on 5 or 6 (4.5.3)"
                                      : "Caesar, who fights back on 4 to 6 (4.3.3)") >= needed;
  }

  // Cards 2 and 25.
  int take_first_loss(int losses) {
    const Kind first = terms_.legion_first ? Kind::legion : Kind::ally;
    const bool applies = terms_.legion_first || terms_.sums.extra_losses > 0;
    if (!applies || losses == 0 || defender_.side.own[first] == 0) return 0;
    defender_.remove(piece_of(defender(), first), 1);
    return 1;
  }

  // Step 6
  void retreat(RegionSet havens) {
    Side& side = defender_.side;
    const Forces held = encircled(game_.state, region_, defender());
    Forces staying;
    if (attacker() == romans) {
      const int hidden = side.own[Kind::hidden];
      staying = {Kind::hidden, game_.ask_number(Topic::stay, defender(), 0, hidden, {region_})};
      const Context about{.region = region_,
                          .count = (side.own.only(light_kinds) - staying).total(),
                          .preferred = held[Kind::leader] > 0 ? RegionSet{} : havens};
      if (side.own[Kind::leader] > 0 &&
          game_.ask_whether(Topic::leader_stays, defender(), !about.preferred, about)) {
        staying += Kind::leader;
      }
    }
    const Forces going = side.own.only(mobile_kinds) - staying;
    const Forces trapped = going.only(light_kinds).first(held.light() - staying.light()) +
                           (going & held.only(Kind::leader));
    const Forces lent_trapped =
        side.borrowed.first(encircled(game_.state, region_, side.lender).light());
    const std::optional<Region> to =
        going - trapped || side.borrowed - lent_trapped
            ? game_.choose(Topic::refuge, defender(), havens, Need::must, {region_})
            : std::nullopt;
    game_.remove(region_, defender(), to ? trapped : going);
    game_.remove(region_, side.lender, to ? lent_trapped : side.borrowed);
    if (!to) return;
    game_.move(region_, *to, defender(), going - trapped);
    game_.move(region_, *to, side.lender, side.borrowed - lent_trapped);
  }

  // Step 5
  void flip(const Side& side, Forces (Forces::*flipped)() const) {
    for (const auto& [faction, forces] :
         {std::pair(side.faction, side.own), std::pair(side.lender, side.borrowed)}) {
      game_.state.set(region_, faction,
                      game_.state.at(region_, faction) - forces + (forces.*flipped)());
    }
  }

  void use_ballistae() {
    const KindSet left = defender_.side.own.kinds() & strongholds;
    if (left && game_.state.holds(attacker(), Card::ballistae, Half::shaded) &&
        game_.ask_whether(Topic::use, attacker(), true,
                          {.region = region_, .words = "remove the Fort or Citadel (card 10)"})) {
      defender_.remove(piece_of(defender(), left.front()), 1);
    }
  }

  Game& game_;
  Region region_;
  const Battle& battle_;
  const BattleTerms& terms_;
  Victim attacker_;
  Victim defender_;
};

// Card 38
Side defending_side(Game& game, const Attack& attack) {
  Side side = side_of(game.state, attack.region, attack.defender);
  const Forces others = game.state.at(attack.region, side.lender).only(light_kinds);
  const bool is_open = game.state.unshaded(Card::diviciacus) && side.lender != germans &&
                       side.lender != attack.attacker.faction && others &&
                       !(attack.attacker.borrowed && attack.attacker.lender == side.lender);
  if (is_open &&
      game.ask_whether(
          Topic::use, side.faction, true,
          {.region = attack.region, .words = "defend with their ally's pieces (card 38)"}) &&
      lends(game, side.faction, true)) {
    side.borrowed = others;
  }
  return side;
}

// Asks who will use cards 13 and 59 here, and returns those that are not to count.
UsedOnce choose_capabilities(Game& game, Region region, const Battle& all, UsedOnce& used) {
  const auto uses = [&](Faction faction, const char* words) {
    return game.ask_whether(Topic::use, faction, true, {.region = region, .words = words});
  };
  UsedOnce unused{true, all_factions};
  if (slingers_losses(all) > 0 && uses(romans, "use the Balearic Slingers (card 13)")) {
    unused.slingers = !(used.slingers = true);
  }
  const int auxilia =
      all.attacker.auxilia + all.defender.auxilia + (unused.slingers ? 0 : all.slingers);
  const int horse = number_of(Card::germanic_horse);
  const Faction rider = all.capabilities.shaded(horse) ? *all.holder : romans;
  const bool helps = all.capabilities.shaded(horse)
                         ? !bars_horse(all)
                         : all.capabilities.unshaded(horse) && auxilia > 0;
  if (helps && uses(rider, "use the Germanic Horse (card 59)")) {
    used.horse |= rider;
    unused.horse -= rider;
  }
  return unused;
}

}  // namespace

Army army_of(const State& state, const Side& side) {
  const Forces all = side.all();
  const bool roman = side.faction == romans;
  return {side.faction,
          all[Kind::leader] > 0 ? state.leader_name(side.faction) : Leader::none,
          all[Kind::legion],
          roman ? all.light() : 0,
          roman ? 0 : all.light(),
          all[Kind::ally],
          all[Kind::citadel],
          all[Kind::fort],
          all[Kind::hidden]};
}

Battle battle_for(const State& state, const Attack& attack, const BattleTerms& terms,
                  const UsedOnce& used) {
  return battle_for(state, attack, side_of(state, attack.region, attack.defender), terms, used);
}

Battle battle_for(const State& state, const Attack& attack, const Side& defender,
                  const BattleTerms& terms, const UsedOnce& used) {
  const Faction attacker = attack.attacker.faction;
  Battle battle{.attacker = army_of(state, attack.attacker),
                .defender = army_of(state, defender),
                .ambush = attack.verb == Verb::ambush,
                .provincia = attack.region == Region::provincia,
                .capabilities = state.capabilities,
                .event = terms.sums};
  if (attack.verb == Verb::besiege) {
    battle.besiege = battle.defender.citadels > 0 ? Besiege::citadel : Besiege::ally;
  }
  const Forces held = encircled(state, attack.region, attacker);
  battle.event.as_if_fort = held && attack.defender == romans && !terms.group &&
                            attack.attacker.all().count(mobile_kinds) <= held.total();
  if (battle.capabilities.empty()) return battle;

  const auto drop = [&](Card card, Half half) {
    battle.capabilities.remove(number_of(card), half);
  };
  if (attacker != romans && attack.defender != romans && state.unshaded(Card::balearic_slingers)) {
    battle.slingers = state.at(attack.region, romans).light();
  }
  if (used.slingers) drop(Card::balearic_slingers, Half::unshaded);
  if (used.horse.has(romans)) drop(Card::germanic_horse, Half::unshaded);
  // A Gallic Defender never strikes back in an Ambush, so one holder serves for both cards.
  const Faction rider = state.holder(Card::germanic_horse);
  const bool rides = state.shaded(Card::germanic_horse) && !used.horse.has(rider) &&
                     (rider == attacker || (rider == attack.defender && !battle.ambush));
  if (!rides) drop(Card::germanic_horse, Half::shaded);
  if (!battle.ambush || state.holder(Card::ballistae) != attacker) {
    drop(Card::ballistae, Half::shaded);
  }
  if (rides) battle.holder = rider;
  return battle;
}

void fight(Game& game, const Attack& attack, const BattleTerms& terms, UsedOnce& used) {
  const Side defender = defending_side(game, attack);
  Battle battle = battle_for(game.state, attack, defender, terms, used);
  if (!battle.capabilities.empty()) {
    const UsedOnce unused = choose_capabilities(game, attack.region, battle, used);
    battle = battle_for(game.state, attack, defender, terms, unused);
  }
  if (attack.defender == romans && encircled(game.state, attack.region, attack.attacker.faction) &&
      !terms.group) {
    game.state.circumvallation = {};
  }
  Engagement(game, attack, defender, battle, terms).run();
}

RegionSet ask_for_refuges(Game& game, Region region, Faction faction) {
  Consent consent = game.consent_to(faction);
  const auto open = [&](FactionSet hosts) { return refuges(game.state, region, faction, hosts); };
  for (const Faction host : consent.unasked()) {
    // A non-player asks no favour that it does not need.
    if (!open(host) || (!game.is_player(faction) && open(consent.given))) continue;
    game.agrees(host, faction, consent, "Retreat into a Region that you Control (3.2.4)");
  }
  return open(consent.given);
}

void harass(Game& game, Region region, Side& group) {
  Victim victim(game, region, group);
  const auto order = faction_order(game.state.calendar.current);
  for (const Faction enemy : {order[0], order[1], order[2], order[3], germans}) {
    const int lent = enemy == group.lender ? victim.side.borrowed[Kind::hidden] : 0;
    const int losses = harassment_by(game.state.at(region, enemy)[Kind::hidden] - lent);
    if (enemy == group.faction || losses == 0 || !victim.side.all()) continue;
    const Context about{.region = region, .count = losses, .other = group.faction};
    if (enemy != germans && !game.ask_whether(Topic::harass, enemy, false, about)) continue;
    game.note({Note::Kind::harassment, region, enemy, group.faction, losses});
    victim.take(losses, {LossRules::Order::free});
  }
  group = victim.side;
}

void lose_pieces(Game& game, Region region, Faction faction, KindSet kinds, int count) {
  const Side side{faction, game.state.at(region, faction).only(kinds), {}, lender_to(faction)};
  Victim(game, region, side).take(count, {LossRules::Order::free, false});
}

bool lends(Game& game, Faction borrower, bool to_defend) {
  const Faction lender = lender_to(borrower);
  if (game.is_player(lender)) {
    return game.ask_consent(lender, borrower,
                            "use your Warbands or Auxilia as their own (card 38)");
  }
  return lender == aedui ? roman_score(game.state) <= 12
                         : !to_defend && margins(game.state)[aedui] <= 0;
}

}  // namespace coinsim::falling_sky
