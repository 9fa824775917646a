#pragma once

#include <array>
#include <optional>

#include "render/ui/inspector/backstage.hpp"
#include "render/ui/inspector/scene.hpp"

namespace zombs {

/// The panel that shows one actor, the causes and effects of one message, and the bus's traffic.
class Inspector {
public:
  explicit Inspector(Backstage& backstage) : backstage_(backstage) {}

  void select(Address actor);
  /// It stands to the right of the picture.
  void show(const InspectedScene& scene);

private:
  enum class Tab { actor, causes, traffic };

  /// A message that is being asked about. The chronicle may forget it, so it is kept here.
  struct Question {
    std::vector<Envelope> chain;
    std::vector<Envelope> effects;
  };

  void ask_why(MessageId id);
  void show_chooser(const InspectedScene& scene);
  void show_actor(const Value* state);
  void show_causes();
  void show_field(const Value& field, const std::string& name);
  void show_messages(const char* name, std::span<const Envelope> messages);

  Backstage& backstage_;
  Address actor_;
  std::array<char, 32> typed_{};
  Question question_;
  std::optional<Tab> wanted_tab_;
};

}  // namespace zombs
