#pragma once

// Orders take a player, a survivor or a zombie over from its own will. All three keep them in the
// same way, and only move and report themselves.

#include <optional>
#include <string_view>
#include <vector>

#include "actors/game/orders/walk.hpp"

namespace zombs::game::orders {

template <class T>
concept OrderCommand = TypeList<WalkTo, TurnTo, PlayClip>::contains<T>;

/// What differs between the characters that take orders.
struct Mover {
  BodyRules body;
  float walk_speed = 0;
  float run_speed = 0;
};

/// What a character is to do in one tick.
struct Stride {
  Vec3 velocity{};
  Activity activity = Activity::idle;
};

/// It has one of a walk, a turn and a clip.
struct Order {
  std::optional<Walk> walk;
  std::optional<TurnTo> turn;
  std::optional<PlayClip> clip;
  MessageId cause = no_cause;
  Ticks given_at = 0;
  Ticks began_at = 0;        ///< 0 while it waits.
  Ticks scene_began_at = 0;  ///< Of the scene that it was given in, and ends with; else 0.
  ZOMBS_FIELDS(walk, turn, clip, cause, given_at, began_at, scene_began_at)
};

/// A character's orders, which it carries out one after another. Each begins in a later tick than
/// it was given, when the snapshot shows the scene that was begun along with it.
struct Orders {
  static constexpr std::size_t most = 32;

  std::vector<Order> queue;
  ZOMBS_FIELDS(queue)

  bool is_empty() const { return queue.empty(); }
  bool is_walking() const;

  void add(const WalkTo& command, Axis up, const BodyRules& body, const bus::Context& context);
  void add(const TurnTo& command, Axis up, const BodyRules& body, const bus::Context& context);
  void add(const PlayClip& command, Axis up, const BodyRules& body, const bus::Context& context);
  /// Every walk and clip is reported as ended, so that nothing waits for one in vain.
  void drop_all(std::string_view reason, const bus::Context& context);
  /// Returns whether there was room, and the character is there.
  bool place(const PlaceCharacter& command, levels::Motion& motion, const BodyRules& body,
             const bus::Context& context);

  // For the pathfinder's answers, which are ignored unless it is walking.
  void take_route(const RouteFound& found, const bus::Context& context);
  void renew_route(const levels::Motion& motion, const bus::Context& context);

  /// Call it in each tick while there are orders. It turns `motion`, but does not move it.
  Stride carry_out(levels::Motion& motion, const Mover& mover, const bus::Context& context);

private:
  void push(Order order, const bus::Context& context);
  void follow_scene(const bus::Context& context);
  /// None once the first order is over.
  std::optional<Stride> carry_out_first(levels::Motion& motion, const Mover& mover,
                                        const bus::Context& context);
};

}  // namespace zombs::game::orders
