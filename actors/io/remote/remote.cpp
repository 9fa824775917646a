#include "actors/io/remote/remote.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "actors/bus/history.hpp"
#include "actors/io/remote/send.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/streams.hpp"

namespace zombs {
namespace {

ZOMBS_ENUM(RemoteControl, pause, resume, step, print, quiet, state, quit)

/// What errors call a line, and what is then cut from their beginning.
constexpr std::string_view this_line = "this line";

std::string without_place(std::string_view error) {
  if (error.starts_with(this_line)) error.remove_prefix(error.find(": ") + 2);
  return std::string(error);
}

/// A listener that is sent nothing would never be found broken, and would keep its place for good.
bool has_hung_up(const LineSocket& socket) {
  AwaitedStream stream{.number = socket.number()};
  return wait_for_any({&stream, 1}, std::chrono::milliseconds(0));
}

/// Without the scripts' own requests and their answers, which they have as lines.
std::vector<const Envelope*> both_lanes_in_order(const News& news) {
  std::vector<const Envelope*> all;
  all.reserve(news.events.size() + news.second_lane.size());
  for (const Envelope& message : news.events) all.push_back(&message);
  for (const Envelope& message : news.second_lane) {
    if (!is_socket_traffic(message)) all.push_back(&message);
  }
  std::ranges::inplace_merge(all, all.begin() + std::ssize(news.events), {}, &Envelope::tick);
  return all;
}

}  // namespace

Remote::Remote(const RemoteOptions& options) : is_paused_(options.paused) {
  if (!options.socket.empty()) socket_.emplace(options.socket);
}

void Remote::join(Services& services, const Bus& bus) {
  if (!socket_) return;
  // The steps that the last game had no time for carry over.
  for (Caller& caller : callers_) {
    if (std::exchange(caller.steps_asked, 0) > 0)
      caller.steps_owed = std::max(1, caller.steps_owed - (world_->tick - caller.asked_at));
    caller.request = no_cause;
  }
  setting_ = bus.setting();
  world_ = bus.world();
  inputs_waiting_ = 0;
  services.add(*this);
}

/// A script that is reading gets the last of what it asked for, and one that is not delays little.
void Remote::close() {
  constexpr std::chrono::seconds patience(1);
  for (Caller& caller : callers_) {
    AwaitedStream room{.number = caller.socket.number(), .to_write = true};
    while (caller.socket.unsent_bytes() > 0 && wait_for_any({&room, 1}, patience))
      caller.socket.flush();
  }
  callers_.clear();
  socket_.reset();
}

void Remote::Caller::answer(std::string_view key, const Value& value) {
  socket.send(fmt::format("{{\"line\":{},\"{}\":{}}}\n", line, key, to_json(value)));
}

void Remote::Caller::hear(const Envelope& message) {
  if (!filter || !filter->admits_type(info_of(message.body).name)) return;
  if (socket.unsent_bytes() > most_unread_bytes) {
    filter.reset();
    return answer("error", to_value("the messages were read too slowly, so no more are printed"));
  }
  const RecordedMessage line_of_log = as_recorded({&message, 1}).front();
  if (filter->admits(line_of_log)) socket.send(to_json(line_of_log) + "\n");
}

void Remote::start(Outbox& out) {
  if (is_paused_) out.send(the_app, Pause{});
  out.wake_after({});
}

void Remote::observe(const News& news, Outbox& /*out*/) {
  if (news.snapshot) {
    world_ = news.snapshot;
    inputs_waiting_ = 0;
  }
  std::vector<const Envelope*> heard;
  if (std::ranges::any_of(callers_, [](const Caller& each) { return each.filter.has_value(); }))
    heard = both_lanes_in_order(news);
  for (Caller& caller : callers_) {
    for (const Envelope* message : heard) caller.hear(*message);
    caller.socket.flush();
  }
}

void Remote::wake(Outbox& out) {
  out.wake_after(std::chrono::milliseconds(callers_.empty() ? 10 : 1));
  accept_caller();
  for (Caller& caller : callers_) serve(caller, out);
  // One that has said all it has to say stays only to hear a running game.
  callers_.remove_if([&](const Caller& caller) {
    const bool listens = caller.filter && !is_paused_ && !caller.socket.is_broken();
    return caller.socket.has_ended() && caller.request == no_cause && caller.steps_owed == 0 &&
           caller.socket.unsent_bytes() == 0 && (!listens || has_hung_up(caller.socket));
  });
}

void Remote::accept_caller() {
  std::optional<LineSocket> newcomer = socket_.value().accept();
  if (!newcomer) return;
  Caller& caller = callers_.emplace_back(Caller{*std::move(newcomer)});
  if (callers_.size() <= most_scripts) return;
  caller.answer("error", to_value(fmt::format("the limit is {} scripts at once", most_scripts)));
  caller.socket.flush();
  callers_.pop_back();
}

void Remote::serve(Caller& caller, Outbox& out) {
  // A flood of lines that need no request must not keep the feed waiting.
  constexpr int most_lines_at_once = 256;
  out.set_cause(no_cause);
  for (int taken = 0;
       taken < most_lines_at_once && caller.request == no_cause && !caller.is_behind(); ++taken) {
    if (caller.steps_owed > 0) {
      // One who prints is sent a tick at a time, so that the game can wait for them to read it.
      caller.steps_asked = caller.filter ? 1 : std::min(caller.steps_owed, ticks_per_second);
      caller.asked_at = world_->tick;
      caller.request = out.send(the_app, StepTicks{caller.steps_asked});
    } else if (const std::optional<std::string> line = caller.socket.next_line()) {
      take_line(caller, *line, out);
    } else {
      break;
    }
  }
  caller.socket.flush();
}

void Remote::take_line(Caller& caller, const std::string& line, Outbox& out) try {
  ++caller.line;
  if (line.size() > LineSocket::longest_line) throw BadInput(this_line, "is longer than 64 KiB");
  if (line.find_first_not_of(" \t\r") == std::string::npos) return;
  const Value request = parse_json(line, std::string(this_line));
  request.find("control") != nullptr ? obey(caller, request, out) : inject(caller, request, out);
} catch (const BadInput& error) {
  caller.answer("error", to_value(without_place(error.what())));
}

void Remote::inject(Caller& caller, const Value& send, Outbox& out) {
  send.as_table(split_names<3>("to, type, body"), 2);
  const Input input =
      read_send(send, address(), setting_.floors.at(world_->chapter.floor).get(), *setting_.rules);
  // What runs the clock cannot wait for the next tick.
  if (input.to == the_app && input.body.as<Crash>() == nullptr) {
    caller.request = ask_clock(input.body, out);
    return;
  }
  if (inputs_waiting_ == most_waiting_inputs)
    send.reject("too many messages wait for the next tick");
  ++inputs_waiting_;
  caller.has_injected = true;
  caller.request = out.send(the_app, Inject{attach(input)});
}

void Remote::obey(Caller& caller, const Value& command, Outbox& out) {
  const auto control = decode<RemoteControl>(command.at("control"));
  Value details = command;
  details.erase("control");
  switch (control) {
    case RemoteControl::step:
      details.as_table(split_names<1>("ticks"), 0);
      caller.steps_owed =
          details.items.empty() ? 1 : details.at("ticks").as_integer(1, 1'000'000'000);
      if (!is_paused_) ask_clock(Pause{}, out);
      return;
    case RemoteControl::state:
      details.as_table(split_names<1>("actor"), 1);
      caller.request = out.send(the_app, Inspect{decode<Address>(details.at("actor"))});
      return;
    case RemoteControl::print:
      caller.filter = MessageFilter(decode<FilterOptions>(details));
      return caller.answer("tick", to_value(world_->tick));
    case RemoteControl::quiet:
      details.as_table({}, 0);
      caller.filter.reset();
      return caller.answer("tick", to_value(world_->tick));
    case RemoteControl::pause:
    case RemoteControl::resume:
    case RemoteControl::quit:
      details.as_table({}, 0);
      caller.request = ask_clock(control == RemoteControl::pause    ? Body(Pause{})
                                 : control == RemoteControl::resume ? Body(Resume{})
                                                                    : Body(Quit{}),
                                 out);
  }
}

MessageId Remote::ask_clock(const Body& request, Outbox& out) {
  if (request.as<Pause>() != nullptr) is_paused_ = true;
  if (request.as<Resume>() != nullptr) is_paused_ = false;
  return out.post(the_app, request);
}

Remote::Caller* Remote::caller_awaiting(MessageId request) {
  const auto found = std::ranges::find(callers_, request, &Caller::request);
  if (found == callers_.end()) return nullptr;
  found->request = no_cause;
  return &*found;
}

void Remote::handle(const Done& answer, Outbox& out) {
  Caller* caller = caller_awaiting(out.message().cause);
  if (caller == nullptr) return;
  caller->steps_owed -= std::exchange(caller->steps_asked, 0);
  const Ticks tick = answer.tick + (std::exchange(caller->has_injected, false) ? 1 : 0);
  if (caller->steps_owed == 0) caller->answer("tick", to_value(tick));
  serve(*caller, out);
}

void Remote::handle(const Inspected& answer, Outbox& out) {
  Caller* caller = caller_awaiting(out.message().cause);
  if (caller == nullptr) return;
  if (const std::optional<Value>& state = answer.report->state) {
    caller->answer("state", *state);
  } else {
    caller->answer("error", to_value("actor: there is no such actor now"));
  }
  serve(*caller, out);
}

}  // namespace zombs
