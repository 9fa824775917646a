#pragma once

// A scenario runs only the services that it names. They run in step with the ticks, so that their
// messages are the same in every run, and they leave nothing behind.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "actors/app/application.hpp"
#include "actors/app/local_game.hpp"
#include "actors/io/network/network_actor.hpp"
#include "actors/io/saver/saver.hpp"
#include "messages/reference.hpp"
#include "messages/system/temporary_folder.hpp"
#include "tools/scenario/scenario.hpp"

namespace zombs::scenario {

/// The services that a scenario's sends and expectations name: as an address, in a body or a
/// `where`, or by a type of message that only services send or accept.
KindSet services_named_in(const Value& scenario);

/// Whether a scenario can bring such a message about by itself. The others need a window, a client,
/// a replay, `zombs inject` or a failing disk.
bool can_occur_in_scenario(const MessageInfo& type);

/// A scenario's game, with the services that it names.
class ScenarioGame {
public:
  /// Throws BadInput if `recording`, which may be empty, cannot be written.
  ScenarioGame(const Scenario& scenario, std::uint64_t seed, bus::Runtime& runtime,
               const std::filesystem::path& recording);

  /// Runs a tick, and returns the second lane's messages that follow it.
  std::vector<Envelope> step() { return game_.step(); }
  const bus::Bus& bus() const { return game_.bus(); }
  /// Throws BadInput if the recording could not be written.
  void finish() { game_.finish(); }

private:
  recorder::RecordOptions record_options(const Scenario& scenario,
                                         const std::filesystem::path& recording);
  const std::filesystem::path& folder();

  std::optional<system::TemporaryFolder> folder_;
  app::LocalGame game_;
  std::optional<saver::Saver> saver_;
  std::optional<network::NetworkActor> network_;
  std::optional<app::Application> app_;  ///< It comes last, since its destructor ends the services.
};

}  // namespace zombs::scenario
