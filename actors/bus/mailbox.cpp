#include "actors/bus/mailbox.hpp"

#include <limits>
#include <stdexcept>

#include <caf/actor_system.hpp>
#include <caf/scoped_actor.hpp>
#include <caf/scoped_execution_unit.hpp>
#include <caf/send.hpp>
#include <caf/typed_actor.hpp>
#include <caf/typed_event_based_actor.hpp>

namespace zombs::bus {

/// An envelope whose body is known to be a `T`.
template <class T>
struct Letter {
  Envelope envelope;
};

struct NewsWaiting {};
struct TimerDue {};

}  // namespace zombs::bus

template <class T>
struct caf::allowed_unsafe_message_type<zombs::bus::Letter<T>> : std::true_type {};
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::NewsWaiting)
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::TimerDue)
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::Envelope)

namespace zombs::bus {
namespace {

template <class... Types>
using ServiceHandle = caf::typed_actor<caf::reacts_to<NewsWaiting>, caf::reacts_to<TimerDue>,
                                       caf::reacts_to<Letter<Types>>...>;

template <class... Types>
class ServiceActor final : public ServiceHandle<Types...>::base {
public:
  using Base = typename ServiceHandle<Types...>::base;

  ServiceActor(caf::actor_config& config, Mailbox::Reader* reader, bool has_own_thread)
      : Base(config), reader_(*reader), has_own_thread_(has_own_thread) {}

  /// CAF would also hand the actor to its scheduler, whose threads must not run it.
  void enqueue(caf::mailbox_element_ptr mail, caf::execution_unit* unit) override {
    if (has_own_thread_) return Base::enqueue(std::move(mail), unit);
    this->mailbox().push_back(std::move(mail));
  }

  bool read_waiting() {
    // CAF blocks a mailbox when it is emptied, and the next message unblocks it.
    if (this->mailbox().blocked()) return false;
    caf::scoped_execution_unit unit(&this->home_system());
    this->resume(&unit, std::numeric_limits<std::size_t>::max());
    return true;
  }

protected:
  typename ServiceHandle<Types...>::behavior_type make_behavior() override {
    if (has_own_thread_) reader_.on_thread_started();
    return {[this](NewsWaiting) { reader_.on_news(); }, [this](TimerDue) { reader_.on_timer(); },
            [this](const Letter<Types>& letter) { reader_.on_message(letter.envelope); }...};
  }

private:
  Mailbox::Reader& reader_;
  bool has_own_thread_;
};

template <class... Types>
class TypedMailbox final : public Mailbox {
public:
  using Actor = ServiceActor<Types...>;

  TypedMailbox(caf::actor_system& system, Reader& reader, bool has_own_thread)
      : has_own_thread_(has_own_thread),
        handle_(has_own_thread ? system.spawn<Actor, caf::detached>(&reader, true)
                               : system.spawn<Actor, caf::lazy_init>(&reader, false)) {}

  /// One without a thread ends when its last handle goes.
  ~TypedMailbox() override {
    if (!has_own_thread_) return;
    caf::scoped_actor self(handle_->home_system());
    self->send_exit(handle_, caf::exit_reason::user_shutdown);
    self->wait_for(handle_);
  }

  void deliver(const Envelope& message) override { (deliver_as<Types>(message), ...); }
  void announce_news() override { caf::anon_send(handle_, NewsWaiting{}); }
  void set_timer(WallTime time) override { actor().scheduled_anon_send(handle_, time, TimerDue{}); }
  bool read_waiting() override { return actor().read_waiting(); }

private:
  Actor& actor() { return static_cast<Actor&>(*caf::actor_cast<caf::abstract_actor*>(handle_)); }

  template <class T>
  void deliver_as(const Envelope& message) {
    if (message.body.as<T>() != nullptr) caf::anon_send(handle_, Letter<T>{message});
  }

  bool has_own_thread_;
  ServiceHandle<Types...> handle_;
};

template <class... Types>
std::unique_ptr<Mailbox> open_typed(TypeList<Types...> /*inbox*/, Runtime& runtime,
                                    Mailbox::Reader& reader, bool has_own_thread) {
  return std::make_unique<TypedMailbox<Crash, Types...>>(runtime.system(), reader, has_own_thread);
}

template <std::size_t Index = 0>
std::unique_ptr<Mailbox> open_for(Kind wanted, Runtime& runtime, Mailbox::Reader& reader,
                                  bool has_own_thread) {
  if constexpr (Index == kind_count) {
    throw std::logic_error("that kind of actor is no service");
  } else {
    if constexpr (constexpr auto kind = static_cast<Kind>(Index); is_service(kind)) {
      if (kind == wanted) return open_typed(inbox<kind>, runtime, reader, has_own_thread);
    }
    return open_for<Index + 1>(wanted, runtime, reader, has_own_thread);
  }
}

}  // namespace

std::unique_ptr<Mailbox> Mailbox::open(Runtime& runtime, Kind kind, Reader& reader,
                                       bool has_own_thread) {
  return open_for(kind, runtime, reader, has_own_thread);
}

struct GameInbox::Actor {
  explicit Actor(caf::actor_system& system) : self(system), handle(self) {}

  caf::scoped_actor self;
  caf::actor handle;
};

GameInbox::GameInbox(Runtime& runtime) : actor_(std::make_unique<Actor>(runtime.system())) {}

GameInbox::~GameInbox() = default;

void GameInbox::post(Envelope message) {
  caf::anon_send(actor_->handle, std::move(message));
}

std::vector<Envelope> GameInbox::take() {
  std::vector<Envelope> messages;
  while (actor_->self->has_next_message()) {
    actor_->self->receive([&](Envelope& message) { messages.push_back(std::move(message)); });
  }
  return messages;
}

}  // namespace zombs::bus
