#include "actors/bus/services.hpp"

#include <stdexcept>

#include <doctest/doctest.h>

#include "actors/bus/bus.hpp"
#include "actors/bus/history.hpp"
#include "actors/bus/restarts.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace bus;

namespace {

/// Plays the recorder, and counts what it is fed.
struct CountingService final : ServiceOf<Kind::recorder, CountingService> {
  std::size_t seen = 0;
  int restarts = 0;
  bool throws = false;

  std::optional<Interest> interest() const override {
    return Interest{.journal = Journal::everything};
  }
  void observe(const News& news, Outbox& /*out*/) override {
    if (throws) throw std::runtime_error("as this test wants");
    seen += news.events.size();
  }
  void restart(Outbox& /*out*/) override { ++restarts; }
  static void handle(const SaveBugReport& /*command*/, Outbox& out) {
    out.emit(BugReportFailed{"it only counts"});
  }
};

struct ServedBus {
  /// More messages than a feed holds.
  void run_flood() {
    const std::vector<Input> inputs(1000, {Address(Kind::script), the_bus, Subscribe{}});
    services.start();
    for (int tick = 0; tick < 300; ++tick) {
      bus.step(inputs);
      services.publish(bus);
    }
    services.settle();
  }

  Runtime runtime{1};
  Bus bus{runtime, Roles(), {.rules = shipped_rules()}};
  CountingService service;
  History history;
  Services services{runtime};
  Address script{Kind::script};
};

}  // namespace

TEST_CASE_FIXTURE(ServedBus, "a service that hears everything misses nothing") {
  services.add(service);
  run_flood();
  CHECK(service.seen == bus.message_count());
}

TEST_CASE_FIXTURE(ServedBus, "a service that keeps throwing is retired, and holds nobody up") {
  service.throws = true;
  services.add(service);
  run_flood();
  const std::vector<Envelope> lane = services.publish_second_lane();
  REQUIRE(lane.size() == bus::restarts_to_retire + 1);
  CHECK(lane.back().body.as<ActorRetired>() != nullptr);
}

TEST_CASE_FIXTURE(ServedBus, "a service that is crashed restarts, and loses none of its mail") {
  constexpr int crashes = 10;
  for (const Thread thread : {Thread::own, Thread::simulation}) {
    CountingService crashed;
    Services own(runtime);
    own.add(crashed, thread);
    own.start();
    for (int crash = 0; crash < crashes; ++crash) own.send(script, the_recorder, Crash{});
    const MessageId asked = own.send(script, the_recorder, SaveBugReport{});
    own.settle();
    const std::vector<Envelope> lane = own.publish_second_lane();
    CHECK(crashed.restarts == crashes);
    REQUIRE(lane.size() == 2 * crashes + 2);
    CHECK(lane.back().body.as<BugReportFailed>() != nullptr);
    CHECK(lane.back().cause == asked);
  }
}

TEST_CASE_FIXTURE(ServedBus, "the second lane has ticks, causes and ids of its own") {
  services.add(service, Thread::simulation);
  services.keep_in(history);
  services.start();
  bus.step({});
  services.publish(bus);
  const MessageId tick = bus.log().front().id;
  services.send(script, the_recorder, SaveBugReport{}, tick);
  const std::vector<Envelope> lane = services.publish_second_lane();
  REQUIRE(lane.size() == 2);
  CHECK(lane[1].tick == 1);
  CHECK(lane[1].id == second_lane_ids + 2);
  const Explanation why = history.explain(lane[1].id);
  REQUIRE(why.chain.size() == 3);
  CHECK(why.chain[0].id == tick);
  CHECK(bus.message_count() == bus.log().size());
}

TEST_CASE_FIXTURE(ServedBus, "a message to a service that the game lacks is a dead letter") {
  const MessageId sent = services.send(script, the_saver, Save{});
  const std::vector<Envelope> lane = services.publish_second_lane();
  REQUIRE(lane.size() == 2);
  CHECK(lane[1].body.as<DeadLetter>() != nullptr);
  CHECK(lane[1].cause == sent);
}

TEST_CASE_FIXTURE(ServedBus, "what a service sends into the rounds is an outside input") {
  Subscription& out = services.add(service, Thread::owner);
  services.start();
  out.send(first_player, Press{Action::jump});
  CHECK(out.has_inputs_waiting());
  CHECK(services.publish_second_lane().empty());
  const std::vector<Input> inputs = services.take_inputs();
  REQUIRE(inputs.size() == 1);
  CHECK(inputs[0].from == the_recorder);
  CHECK_FALSE(out.has_inputs_waiting());
}

TEST_CASE_FIXTURE(ServedBus, "a service of its owner's thread hears nothing until it is asked to") {
  Subscription& subscription = services.add(service, Thread::owner);
  services.start();
  bus.step({});
  services.publish(bus);
  services.finish();
  CHECK(service.seen == 0);
  subscription.take_mail();
  CHECK(service.seen == bus.message_count());
}

}  // namespace zombs::testing
