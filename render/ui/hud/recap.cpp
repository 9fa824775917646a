#include "render/ui/hud/recap.hpp"

#include <utility>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

class RecapWriter {
public:
  RecapWriter(Address victim, const WorldSnapshot& world, const Rules& rules)
      : victim_(victim), world_(world), rules_(rules) {}

  /// Empty for a link that would mean nothing to a player.
  std::string of_link(const Envelope& link) {
    const Body& body = link.body;
    if (body.as<UseWeapon>() != nullptr) {
      return fmt::format("{} used the {}.", who(link.from), weapon_name(link.to));
    }
    if (const auto* noise = body.as<NoiseMade>()) return of_noise(link.from, *noise);
    if (body.as<Ambush>() != nullptr) return "You walked into an ambush.";
    const auto* damage = body.as<Damage>();
    if (damage == nullptr) return {};
    if (link.to != victim_) return fmt::format("{} was wounded.", who(link.to));
    if (damage->with) return fmt::format("It did you {:.0f} damage.", damage->amount);
    return fmt::format("{} struck the last blow.", who(damage->by));
  }

  std::string of_rousing(const Envelope& event, const MindChanged& change) {
    const std::string zombie = who(event.from);
    switch (change.stimulus) {
      case Stimulus::sight: return zombie + " saw you.";
      case Stimulus::noise: return zombie + " heard it, and came to look.";
      case Stimulus::lure: return zombie + " came for the lure.";
      case Stimulus::pain: return zombie + " turned on you.";
      case Stimulus::scent: return zombie + " had your scent.";
      default: return {};
    }
  }

private:
  /// A zombie is "a" the first time, and "the" after that.
  std::string who(Address actor) {
    if (actor == victim_) return "You";
    const Character* character = levels::find_character(world_, actor);
    if (character == nullptr || !character->is_zombie())
      return actor.kind() == Kind::player ? "Somebody" : "Something";
    const std::string title = title_of(character->zombie_kind, rules_);
    return std::exchange(last_named_, actor) == actor ? "The " + title : with_article(title);
  }

  std::string weapon_name(Address weapon) const {
    for (const WeaponStatus& status : world_.weapons) {
      if (status.id == weapon) return uncapitalised(rules_.tier_of(status.kind).name);
    }
    return uncapitalised(rules_.tier_of(basic_weapon).name);
  }

  std::string of_noise(Address source, const NoiseMade& noise) {
    if (noise.lure) return "The lure began to beep.";
    const std::string what = source.kind() == Kind::player   ? "Your footsteps"
                             : source.kind() == Kind::door   ? "The noise of a door"
                             : is_scenery(source.kind())     ? "The crash"
                             : source.kind() == Kind::zombie ? who(source) + "'s scream"
                                                             : "The noise";
    return fmt::format("{} carried {:.0f} metres.", what, noise.range);
  }

  Address victim_;
  const WorldSnapshot& world_;
  const Rules& rules_;
  Address last_named_;
};

}  // namespace

std::vector<RecapStep> recap_of(const bus::Explanation& death, const WorldSnapshot& world,
                                const Rules& rules) {
  const std::vector<Envelope>& chain = death.chain;
  const Died* died = chain.empty() ? nullptr : chain.back().body.as<Died>();
  if (died == nullptr) return {};
  RecapWriter writer(chain.back().from, world, rules);
  std::vector<RecapStep> steps;
  const auto add = [&](const Envelope& message, std::string text) {
    if (!text.empty()) steps.push_back({chain.back().tick - message.tick, std::move(text)});
  };
  for (const Envelope& link : chain) {
    add(link, writer.of_link(link));
    // The killer's change of mind and its blow have one cause, so the first is beside the chain.
    for (const Envelope& command : death.effects) {
      const auto* change = command.body.as<MindChanged>();
      if (change != nullptr && command.cause == link.id && command.from == died->by)
        add(command, writer.of_rousing(command, *change));
    }
  }
  return steps;
}

}  // namespace zombs::render::ui
