#pragma once

#include <array>
#include <optional>

#include "actors/bus/history.hpp"
#include "render/ui/inspector/playback.hpp"
#include "render/ui/inspector/scene.hpp"

namespace zombs::render::ui {

/// The panel that shows one actor, the causes and effects of one message, and the bus's traffic.
/// It asks the application for all of these by message, and shows the last answers.
class Inspector {
public:
  explicit Inspector(Playback& playback) : playback_(playback) {}

  void select(Address actor);
  /// It stands to the right of the picture.
  void show(const InspectedScene& scene);

  /// It asks about the actor again whenever another tick is shown, one question at a time.
  void send_questions(Ticks shown, bus::Outbox& out);
  void take(const Inspected& answer);
  void take(const Explained& answer);
  void forget_application();

private:
  enum class Tab { actor, causes, traffic };

  void watch(Address actor);
  void show_chooser(const InspectedScene& scene);
  void show_actor(const KindNames& names);
  void show_causes(const KindNames& names);
  void show_field(const Value& field, const std::string& name);
  void show_messages(const char* name, std::span<const Envelope> messages, const KindNames& names);

  Playback& playback_;
  Address actor_;
  std::array<char, 32> typed_{};
  std::optional<Ticks> asked_at_;
  bool awaits_report_ = false;
  Shared<bus::ActorReport> report_;  ///< Null until there is one of `actor_`.
  std::optional<MessageId> to_explain_;
  Shared<bus::Explanation> explanation_;
  std::optional<Tab> wanted_tab_;
};

}  // namespace zombs::render::ui
