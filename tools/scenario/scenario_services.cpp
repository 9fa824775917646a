#include "tools/scenario/scenario_services.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "actors/storage/recording.hpp"
#include "messages/patterns/message_ends.hpp"

namespace zombs::scenario {
namespace {

constexpr KindSet set_of(std::initializer_list<Kind> kinds) {
  std::uint64_t bits = 0;
  for (const Kind kind : kinds) bits |= std::uint64_t{1} << static_cast<unsigned>(kind);
  return {bits};
}

/// A scenario has neither a window nor a socket for scripts.
constexpr KindSet absent_services = set_of({Kind::render, Kind::inject});
constexpr KindSet runnable_services =
    set_of({Kind::app, Kind::audio_mixer, Kind::network, Kind::recorder, Kind::saver});

bool includes(const KindSet& kinds, Kind kind) {
  return kinds[static_cast<std::size_t>(kind)];
}

/// A text names an address if it is that, or if it is a test such as `actor=saver`.
KindSet kinds_named_by(const Value& value) {
  KindSet kinds;
  const std::string_view text = value.text;
  if (const auto address = Address::parse(text.substr(text.find_last_of("= ") + 1)))
    kinds.set(static_cast<std::size_t>(address->kind()));
  for (const Value& item : value.items) kinds |= kinds_named_by(item);
  return kinds;
}

/// None for a type that the rounds also use, such as `Crash` or `Refused`.
KindSet services_of_type(std::string_view name) {
  const std::span<const MessageInfo> types = message_reference();
  const auto type = std::ranges::find(types, name, &MessageInfo::name);
  if (type == types.end()) return {};
  const KindSet ends = type->sent_by | type->accepted_by;
  return (ends & ~(runnable_services | absent_services)).none() ? ends : KindSet();
}

}  // namespace

KindSet services_named_in(const Value& scenario) {
  KindSet named;
  for (const Value& list : scenario.items) {
    if (list.key != "send" && list.key != "expect") continue;
    for (const Value& table : list.items) {
      for (const Value& part : table.items) {
        if (part.key == "type") named |= services_of_type(part.text);
        if (part.key == "to" || part.key == "from" || part.key == "body" || part.key == "where")
          named |= kinds_named_by(part);
      }
    }
  }
  return named & runnable_services;
}

bool can_occur_in_scenario(const MessageInfo& type) {
  // Unlike the recorder and the network, these answer to nothing but the game and the script.
  const KindSet self_contained =
      ~(runnable_services | absent_services) | set_of({Kind::audio_mixer, Kind::saver});
  // A file may not run the clock.
  const KindSet open_to_files = ~(absent_services | set_of({Kind::app}));
  return (type.sent_by & self_contained).any() ||
         (type.is_sent_by(Kind::app) && (type.accepted_by & self_contained).any()) ||
         (includes(scenario_senders_of(type), Kind::script) &&
          (type.accepted_by & open_to_files).any());
}

ScenarioGame::ScenarioGame(const Scenario& scenario, std::uint64_t seed, bus::Runtime& runtime,
                           const std::filesystem::path& recording)
    : game_(runtime, {scenario.setting.floors, scenario.setting.rules, seed}, scenario.script,
            record_options(scenario, recording), scenario.keyframe.get()) {
  if (scenario.services.none()) return;
  // All are made before any is added, since only `app_` can end those that have been.
  if (includes(scenario.services, Kind::saver))
    saver_.emplace(saver::SaveFolder(folder()), saver::SaveLabel::new_playthrough(), bus());
  if (includes(scenario.services, Kind::network)) {
    network_.emplace(network::Endpoint::named("127.0.0.1", 0), std::string(storage::build_id()),
                     bus::ServerCredentials(bus::KeyPair::of_seed(bus::Secret::random()), ""));
    // It must not tell the application to quit: the scenario says how many ticks to run.
    network_->begin(bus().setting(), true);
  }
  game_.add_silent_mixer({.script = includes(scenario.services, Kind::audio_mixer)});
  if (saver_) game_.services().add(*saver_, bus::Thread::simulation);
  if (network_) game_.services().add(*network_, bus::Thread::simulation);
  app_.emplace(game_, app::Pace::flat_out);
}

recorder::RecordOptions ScenarioGame::record_options(const Scenario& scenario,
                                                     const std::filesystem::path& recording) {
  if (!includes(scenario.services, Kind::recorder)) return {recording};
  const storage::RecordingFolder own(folder(), std::nullopt);
  return {.file = recording, .folder = own, .reports = own, .is_in_step = true};
}

const std::filesystem::path& ScenarioGame::folder() {
  return (folder_ ? *folder_ : folder_.emplace()).path();
}

}  // namespace zombs::scenario
