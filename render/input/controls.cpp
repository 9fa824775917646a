#include "render/input/controls.hpp"

#include <algorithm>
#include <utility>

#include <SDL_events.h>

#include "render/input/weapon_choice.hpp"

namespace zombs::render::input {

void Controls::set_player(PlayerId player, bus::Outbox& game) {
  if (player == player_) return;
  release_all(game);
  under_way_.clear();
  player_ = player;
}

void Controls::set_alive(bool is_alive) {
  is_alive_ = is_alive;
  // A dead player ignores `Look`, so these would never be acknowledged.
  if (!is_alive) under_way_.clear();
}

void Controls::set_activity(Activity activity, bus::Outbox& game) {
  const bool was_held = std::exchange(activity_, activity) == Activity::held;
  if (was_held == (activity == Activity::held)) return;
  for (const settings::Control control : struggling_)
    was_held ? let_go({Action::struggle, control}, game) : hold(control, Action::struggle, game);
}

void Controls::handle(const SDL_Event& event, bus::Outbox& game) {
  if (const std::optional<settings::Control> control = settings::pressed_in(event)) {
    for (const settings::InputCommand& command : commands_for(*control))
      press(*control, command, game);
  }
  if (const std::optional<settings::Control> control = settings::released_in(event))
    release(*control, game);
  if (settings::is_loss_of_focus(event)) release_all(game);
  if (event.type != SDL_MOUSEMOTION) return;
  const settings::LookSettings& mouse = settings_->mouse;
  const glm::vec2 counts(mouse.inverts_x ? event.motion.xrel : -event.motion.xrel,
                         mouse.inverts_y ? event.motion.yrel : -event.motion.yrel);
  turn(counts * (radians_per_count * mouse.sensitivity_percent / 100));
}

void Controls::turn(glm::vec2 radians) {
  if (!is_alive_) return;
  motion_.yaw += radians.x;
  motion_.pitch += radians.y;
}

void Controls::send_look(bus::Outbox& game) {
  constexpr std::size_t most_under_way = 256;
  if (motion_.yaw == 0 && motion_.pitch == 0) return;
  ++motion_.sequence;
  game.send(player_, motion_);
  if (under_way_.size() == most_under_way) under_way_.pop_front();
  under_way_.push_back(motion_);
  motion_ = {.sequence = motion_.sequence};
}

void Controls::release_all(bus::Outbox& game) {
  struggling_.clear();
  while (!held_.empty()) let_go(Held(held_.back()), game);
}

scene::Gaze Controls::foresee(scene::Gaze gaze, std::uint32_t acknowledged) {
  std::erase_if(under_way_, [&](const Look& look) { return look.sequence <= acknowledged; });
  for (const Look& look : under_way_) {
    gaze.forward = levels::turned(gaze.forward, gaze.up, look.yaw);
    gaze.pitch = std::clamp(gaze.pitch + look.pitch, -levels::pi / 2, levels::pi / 2);
  }
  return gaze;
}

/// A control that both shoves and hooks does the one on the ground, and the other in the air.
std::vector<settings::InputCommand> Controls::commands_for(settings::Control control) const {
  std::vector<settings::InputCommand> commands = settings::commands_of(control, bindings());
  const auto has = [&](settings::InputCommand command) {
    return std::ranges::count(commands, command) > 0;
  };
  const bool is_airborne = activity_ == Activity::jumping || activity_ == Activity::falling;
  if (has(Action::shove) && has(Action::hook_forward))
    std::erase(commands,
               settings::InputCommand(is_airborne ? Action::shove : Action::hook_forward));
  return commands;
}

void Controls::press(settings::Control control, settings::InputCommand command, bus::Outbox& game) {
  if (const auto* action = std::get_if<Action>(&command)) {
    if (is_a_struggle(*action)) {
      if (std::ranges::count(struggling_, control) == 0) struggling_.push_back(control);
      if (activity_ == Activity::held) return hold(control, Action::struggle, game);
    }
    if (lasts_until_released(*action)) return hold(control, *action, game);
    if (is_alive_) game.send(player_, Press{*action});
  }
  if (const auto* key = std::get_if<settings::NumberKey>(&command)) {
    if (const auto weapon = weapon_on_key(static_cast<std::int32_t>(*key), kit_, *rules_))
      choose(*weapon, game);
  }
  if (const auto* crosshair = std::get_if<settings::Crosshair>(&command)) crosshair_ = *crosshair;
  if (command == settings::InputCommand(settings::Shortcut::scores))
    held_.push_back({command, control});
  if (command == settings::InputCommand(settings::Shortcut::next)) choose_next(1, game);
  if (command == settings::InputCommand(settings::Shortcut::previous)) choose_next(-1, game);
}

void Controls::hold(settings::Control control, Action action, bus::Outbox& game) {
  const bool toggles = is_toggled_by(control, action);
  if (toggles && is_held(action)) return let_go({action}, game);
  if (action == Action::sprint) let_go({Action::walk}, game);
  if (action == Action::walk) let_go({Action::sprint}, game);
  if (!is_held(action) || action == Action::struggle) game.send(player_, Press{action});
  held_.push_back({action, toggles ? std::nullopt : std::optional(control)});
}

bool Controls::is_toggled_by(settings::Control control, Action action) const {
  // A stick's click always toggles, because a stick is hard to steer while it is pressed in.
  const bool is_stick = control == settings::on_pad(SDL_CONTROLLER_BUTTON_LEFTSTICK) ||
                        control == settings::on_pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  switch (action) {
    case Action::sprint: return is_stick || settings_->sprint == settings::HoldMode::toggle;
    case Action::walk: return is_stick || settings_->walk == settings::HoldMode::toggle;
    case Action::fire: return settings_->fire == settings::HoldMode::toggle;
    default: return false;
  }
}

void Controls::choose(WeaponKind weapon, bus::Outbox& game) {
  if (!is_alive_) return;
  game.send(player_, SelectWeapon{weapon});
  // The wheel may turn again before the game has answered.
  if (kit_.has(weapon)) kit_.in_hand = weapon;
}

void Controls::choose_next(int step, bus::Outbox& game) {
  if (traits_of(mode_).controls == ControlScheme::arena) {
    constexpr int count = static_cast<int>(settings::Crosshair::diamond) + 1;
    crosshair_ =
        static_cast<settings::Crosshair>((static_cast<int>(crosshair_) + count + step) % count);
    return;
  }
  const std::vector<WeaponKind> carried = weapons_on_wheel(kit_, *rules_);
  if (carried.empty()) return;
  const auto in_hand = std::ranges::find(carried, kit_.in_hand) - carried.begin();
  choose(carried[(in_hand + std::ssize(carried) + step) % std::ssize(carried)], game);
}

void Controls::release(settings::Control control, bus::Outbox& game) {
  const auto is_moving = [&] {
    return is_held(Action::forward) || is_held(Action::back) || is_held(Action::left) ||
           is_held(Action::right);
  };
  const bool was_moving = is_moving();
  for (const settings::InputCommand& command : settings::commands_of(control, bindings()))
    let_go({command, control}, game);
  std::erase(struggling_, control);
  let_go({Action::struggle, control}, game);
  if (was_moving && !is_moving()) let_go({Action::sprint}, game);
}

// Two controls may hold one action, and it lasts until both are up.
void Controls::let_go(const Held& held, bus::Outbox& game) {
  const auto is_it = [&](const Held& each) {
    return each.command == held.command && each.by == held.by;
  };
  if (std::erase_if(held_, is_it) == 0 || is_held(held.command)) return;
  if (const auto* action = std::get_if<Action>(&held.command)) game.send(player_, Release{*action});
}

bool Controls::is_held(settings::InputCommand command) const {
  return std::ranges::count(held_, command, &Held::command) > 0;
}

}  // namespace zombs::render::input
