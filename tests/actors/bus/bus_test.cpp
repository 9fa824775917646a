#include <algorithm>
#include <atomic>
#include <set>

#include <doctest/doctest.h>

#include "actors/bus/feed.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace bus;

/// Plays a zombie that passes `Damage` on to the next one, less one, for as long as any is left.
struct Relay {
  float received = 0;
  ZOMBS_FIELDS(received)

  void handle(const Damage& damage, const Context& context) {
    received += damage.amount;
    context.emit(Hurt{damage.amount, received});
    const ZombieId next(context.self().number() % 2 + 1);
    if (damage.amount > 1) context.send(next, Damage{damage.amount - 1});
    if (damage.amount < 0) throw std::domain_error("less than nothing");
  }
  static void handle(const Stir& /*stir*/, const Context& context) {
    context.send_after(3, ZombieId::from(context.self()), Rot{});
  }
  static void handle(const Rot& /*rot*/, const Context& context) { context.despawn(); }
  static void handle(const auto& /*other*/, const Context& /*context*/) {}
};

struct TwoRelays {
  Runtime runtime{1};
  Bus bus{runtime, Roles().with<Kind::zombie, Relay>(), {}};

  TwoRelays() { bus.step(std::vector<Input>(2, {Address(Kind::setup), {}, StartZombie{}})); }

  template <class T>
  std::vector<Envelope> step(const std::vector<Input>& inputs = {}) {
    bus.step(inputs);
    return all_of_type<T>(bus.log());
  }
};

TEST_CASE_FIXTURE(TwoRelays, "a chain of messages falls in one tick, each the cause of the next") {
  const std::vector<Envelope> chain = step<Damage>({scripted(ZombieId(1), Damage{4})});
  REQUIRE(chain.size() == 4);
  CHECK(chain[0].cause == no_cause);
  for (std::size_t i = 1; i < chain.size(); ++i) CHECK(chain[i].cause == chain[i - 1].id);
}

TEST_CASE_FIXTURE(TwoRelays, "what runs out of rounds waits for the next tick") {
  CHECK(step<Damage>({scripted(ZombieId(1), Damage{Bus::max_rounds + 3})}).size() ==
        Bus::max_rounds);
  CHECK(step<Damage>().size() == 3);
}

TEST_CASE_FIXTURE(TwoRelays, "outboxes are merged in address order") {
  const auto answers =
      step<Hurt>({scripted(ZombieId(2), Damage{1}), scripted(ZombieId(1), Damage{0.5F}),
                  scripted(ZombieId(1), Damage{0.25F})});
  REQUIRE(answers.size() == 3);
  CHECK(answers[0].body.as<Hurt>()->amount == 0.5F);
  CHECK(answers[1].body.as<Hurt>()->amount == 0.25F);
  CHECK((answers[2].from == ZombieId(2)));
}

TEST_CASE_FIXTURE(TwoRelays, "a timer keeps its cause, and a gone actor's address stays empty") {
  const MessageId stir = step<Stir>({scripted(ZombieId(2), Stir{})}).at(0).id;
  CHECK(step<Rot>().empty());
  CHECK(step<Rot>().empty());
  CHECK(step<Rot>().at(0).cause == stir);
  CHECK(bus.actor_count() == 1);

  CHECK((step<StartZombie>({scripted({}, StartZombie{})}).at(0).to == ZombieId(3)));
  const auto letters =
      step<DeadLetter>({scripted(ZombieId(2), Stir{}), scripted(DoorId(9), CloseDoor{})});
  REQUIRE(letters.size() == 2);
  CHECK(to_json(letters[0].body, shipped_names()) ==
        R"(["DeadLetter",{"to":"zombie/2","type":"Stir"}])");
}

TEST_CASE_FIXTURE(TwoRelays,
                  "a handler that throws is undone, and the rest of its batch is not lost") {
  const ZombieId relay(1);
  const auto hurts = step<Hurt>(
      {scripted(relay, Damage{0.5F}), scripted(relay, Damage{-8}), scripted(relay, Damage{0.25F})});
  REQUIRE(hurts.size() == 2);
  CHECK(hurts[1].body.as<Hurt>()->health == 0.75F);
  const auto restarts = all_of_type<ActorRestarted>(bus.log());
  REQUIRE(restarts.size() == 1);
  CHECK(to_json(restarts[0].body, shipped_names()) ==
        R"(["ActorRestarted",{"actor":"zombie/1","reason":"less than nothing"}])");
  CHECK(restarts[0].cause == bus.log()[1].id);
}

TEST_CASE_FIXTURE(TwoRelays,
                  "three restarts within a second retire a zombie, but not three in more") {
  const std::vector<Input> crash{scripted(ZombieId(1), Crash{})};
  for (int i = 0; i < 3; ++i) {
    CHECK(step<ActorRetired>(crash).empty());
    for (int tick = 1; tick < 30; ++tick) bus.step({});
  }
  CHECK(step<ActorRetired>(crash).empty());
  CHECK(step<ActorRetired>(crash).size() == 1);
  CHECK(bus.actor_count() == 1);
}

/// Notes the order in which CAF runs it, which no real actor can see.
struct Witness {
  static inline std::vector<std::uint32_t> order;
  ZOMBS_FIELDS()

  static void handle(const auto& /*any*/, const Context& context) {
    order.push_back(context.self().number());
  }
};

TEST_CASE("a shuffle does change the order in which CAF runs the actors") {
  std::set<std::vector<std::uint32_t>> orders;
  for (const std::uint64_t shuffle : {1, 2, 3}) {
    Runtime runtime(1);
    Bus bus(runtime, Roles().with<Kind::zombie, Witness>(), {}, shuffle);
    bus.step(std::vector<Input>(20, {Address(Kind::setup), {}, StartZombie{}}));
    CHECK(Witness::order.size() == 20);
    orders.insert(std::exchange(Witness::order, {}));
  }
  CHECK(orders.size() == 3);
}

TEST_CASE("a slow service gets the newest snapshot and a bounded queue") {
  Feed feed({.topics = {Topic::noises}});
  const std::vector<Envelope> log{{.to = Address(Topic::noises)}, {.to = Address(Topic::motion)}};
  const auto ticks = static_cast<Ticks>(Feed::max_events + 5);
  for (Ticks tick = 1; tick <= ticks; ++tick) {
    REQUIRE(feed.offer({log, std::make_shared<WorldSnapshot>(WorldSnapshot{tick})}) == (tick == 1));
  }
  const News news = feed.take();
  CHECK(news.snapshot->tick == ticks);
  CHECK(news.previous->tick == ticks - 1);
  CHECK(news.events.size() == Feed::max_events);
  CHECK(news.dropped == 5);
}

TEST_CASE("a journal of inputs never holds the game up, and ends rather than have a gap") {
  Feed feed({.journal = Journal::inputs});
  const std::vector<Envelope> log{{.from = Address(Kind::render)}, {.from = first_player}};
  const auto world = std::make_shared<WorldSnapshot>();
  const auto keyframe = std::make_shared<Keyframe>();
  for (Ticks tick = 1; tick < static_cast<Ticks>(Feed::max_backlog_of_inputs); ++tick) {
    feed.offer({log, world, {tick, 0, keyframe}});
  }
  const News news = feed.take();
  CHECK(news.dropped == 1);
  CHECK(news.journal.back().tick == Feed::max_backlog_of_inputs / 2);
  CHECK(news.events.size() == news.journal.size());
  CHECK(keyframe.use_count() == 1 + Feed::max_keyframes);
  CHECK(!feed.offer({log, world}));
}

}  // namespace zombs::testing
