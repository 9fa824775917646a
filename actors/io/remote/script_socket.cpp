#include "actors/io/remote/script_socket.hpp"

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

namespace zombs::remote {
namespace {

ZOMBS_ENUM(SocketControl, pause, resume, step, print, quiet, state, quit)

/// What errors call a line, and what is then cut from their beginning.
constexpr std::string_view this_line = "this line";

std::string without_place(std::string_view error) {
  if (error.starts_with(this_line)) error.remove_prefix(error.find(": ") + 2);
  return std::string(error);
}

/// A listener that is sent nothing would never be found broken, and would keep its place for good.
bool has_hung_up(const system::LineSocket& socket) {
  system::AwaitedStream stream{.number = socket.number()};
  return system::wait_for_any({&stream, 1}, std::chrono::milliseconds(0));
}

/// Such a message cannot wait for the next tick, which it may be needed to bring about.
bool runs_the_clock(const Input& input) {
  return input.to == the_app && input.body.as<Crash>() == nullptr;
}

/// Without the scripts' own requests and their answers, which they have as lines.
std::vector<const Envelope*> both_lanes_in_order(const bus::News& news) {
  std::vector<const Envelope*> all;
  all.reserve(news.events.size() + news.second_lane.size());
  for (const Envelope& message : news.events) all.push_back(&message);
  for (const Envelope& message : news.second_lane) {
    if (!storage::is_socket_traffic(message)) all.push_back(&message);
  }
  std::ranges::inplace_merge(all, all.begin() + std::ssize(news.events), {}, &Envelope::tick);
  return all;
}

}  // namespace

ScriptSocket::ScriptSocket(const ListenOptions& options) : is_paused_(options.paused) {
  if (!options.socket.empty()) socket_.emplace(options.socket);
}

void ScriptSocket::join(bus::Services& services, const bus::Bus& bus) {
  if (!socket_) return;
  // The steps that the last game had no time for carry over.
  for (Caller& caller : callers_) {
    if (!caller.request || caller.steps_owed == 0) continue;
    caller.steps_owed = std::max(1, caller.steps_owed - (world_->tick - caller.request->tick));
    caller.request.reset();
  }
  setting_ = bus.setting();
  world_ = bus.world();
  inputs_waiting_ = 0;
  services.add(*this);
}

/// A script that is reading gets the last of what it asked for, and one that is not delays little.
void ScriptSocket::close() {
  constexpr std::chrono::seconds patience(1);
  for (Caller& caller : callers_) {
    system::AwaitedStream room{.number = caller.socket.number(), .to_write = true};
    while (caller.socket.unsent_bytes() > 0 && system::wait_for_any({&room, 1}, patience))
      caller.socket.flush();
  }
  callers_.clear();
  socket_.reset();
}

std::optional<std::string> ScriptSocket::Caller::read_line() {
  return next_line ? std::exchange(next_line, std::nullopt) : socket.next_line();
}

void ScriptSocket::Caller::answer(std::string_view key, const Value& value) {
  socket.send(fmt::format("{{\"line\":{},\"{}\":{}}}\n", line, key, to_json(value)));
}

void ScriptSocket::Caller::hear(const Envelope& message, const KindNames& names) {
  if (!filter || !filter->admits_type(info_of(message.body).name)) return;
  if (socket.unsent_bytes() > most_unread_bytes) {
    filter.reset();
    return answer("error", to_value("the messages were read too slowly, so no more are printed"));
  }
  const storage::RecordedMessage line_of_log = storage::as_recorded({&message, 1}, names).front();
  if (filter->admits(line_of_log)) socket.send(to_json(line_of_log) + "\n");
}

void ScriptSocket::start(bus::Outbox& out) {
  if (is_paused_) out.send(the_app, Pause{});
  // A game that has stopped answers nothing, so this one is asked in its place.
  for (Caller& caller : callers_) {
    if (caller.request) ask(caller, caller.request->body, out);
  }
  out.wake_after({});
}

void ScriptSocket::observe(const bus::News& news, bus::Outbox& /*out*/) {
  if (news.snapshot) {
    world_ = news.snapshot;
    inputs_waiting_ = 0;
  }
  std::vector<const Envelope*> heard;
  if (std::ranges::any_of(callers_, [](const Caller& each) { return each.filter.has_value(); }))
    heard = both_lanes_in_order(news);
  for (Caller& caller : callers_) {
    for (const Envelope* message : heard) caller.hear(*message, setting_.rules->names);
    caller.socket.flush();
  }
}

void ScriptSocket::wake(bus::Outbox& out) {
  out.wake_after(std::chrono::milliseconds(callers_.empty() ? 10 : 1));
  accept_caller();
  for (Caller& caller : callers_) serve(caller, out);
  // One that has said all it has to say stays only to hear a running game.
  callers_.remove_if([&](const Caller& caller) {
    const bool listens = caller.filter && !is_paused_ && !caller.socket.is_broken();
    return caller.socket.has_ended() && !caller.next_line && !caller.request &&
           caller.steps_owed == 0 && caller.socket.unsent_bytes() == 0 &&
           (!listens || has_hung_up(caller.socket));
  });
}

void ScriptSocket::accept_caller() {
  std::optional<system::LineSocket> newcomer = socket_.value().accept();
  if (!newcomer) return;
  Caller& caller = callers_.emplace_back(Caller{*std::move(newcomer)});
  if (callers_.size() <= most_scripts) return;
  caller.answer("error", to_value(fmt::format("the limit is {} scripts at once", most_scripts)));
  caller.socket.flush();
  callers_.pop_back();
}

void ScriptSocket::serve(Caller& caller, bus::Outbox& out) {
  out.set_cause(no_cause);
  for (std::size_t taken = 0; taken < most_lines_at_once && !caller.request && !caller.is_behind();
       ++taken) {
    if (caller.steps_owed > 0) {
      // One who prints is sent a tick at a time, so that the game can wait for them to read it.
      const Ticks ticks = caller.filter ? 1 : std::min(caller.steps_owed, ticks_per_second);
      ask(caller, StepTicks{ticks}, out);
    } else if (const std::optional<std::string> line = caller.read_line()) {
      take_line(caller, *line, out);
    } else {
      break;
    }
  }
  caller.socket.flush();
}

void ScriptSocket::take_line(Caller& caller, const std::string& line, bus::Outbox& out) try {
  ++caller.line;
  if (line.size() > system::LineSocket::longest_line)
    throw BadInput(this_line, "is longer than 64 KiB");
  if (line.find_first_not_of(" \t\r") == std::string::npos) return;
  const Value request = parse_json(line, std::string(this_line));
  request.find("control") != nullptr ? obey(caller, request, out) : inject(caller, request, out);
} catch (const BadInput& error) {
  caller.answer("error", to_value(without_place(error.what())));
}

Input ScriptSocket::read_input(const Value& send) const {
  send.as_table(split_names<3>("to, type, body"), 2);
  return read_send(send, address(), setting_.floors.at(world_->chapter.floor).get(),
                   *setting_.rules);
}

/// The messages on the lines that have come with this one go in the same request, so that they
/// enter one tick even if the game runs flat out.
void ScriptSocket::inject(Caller& caller, const Value& send, bus::Outbox& out) {
  std::vector<Input> inputs{read_input(send)};
  if (runs_the_clock(inputs.front())) return ask(caller, inputs.front().body, out);
  const std::size_t room = std::min(most_lines_at_once, most_waiting_inputs - inputs_waiting_);
  if (room == 0) send.reject("too many messages wait for the next tick");
  while (inputs.size() < room && (caller.next_line = caller.socket.next_line())) {
    std::optional<Input> input = input_on(*caller.next_line);
    if (!input || runs_the_clock(*input)) break;
    inputs.push_back(*std::move(input));
    caller.next_line.reset();
  }
  inputs_waiting_ += inputs.size();
  ask(caller, Inject{attach(std::move(inputs))}, out);
}

std::optional<Input> ScriptSocket::input_on(const std::string& line) const try {
  if (line.size() > system::LineSocket::longest_line) return std::nullopt;
  return read_input(parse_json(line, std::string(this_line)));
} catch (const BadInput&) {
  return std::nullopt;  // The line is obeyed, or its error is reported, in its own turn.
}

void ScriptSocket::obey(Caller& caller, const Value& command, bus::Outbox& out) {
  const auto control = decode<SocketControl>(command.at("control"));
  Value details = command;
  details.erase("control");
  switch (control) {
    case SocketControl::step:
      details.as_table(split_names<1>("ticks"), 0);
      caller.steps_owed =
          details.items.empty() ? 1 : details.at("ticks").as_integer(1, 1'000'000'000);
      if (!std::exchange(is_paused_, true)) out.send(the_app, Pause{});
      return;
    case SocketControl::state:
      details.as_table(split_names<1>("actor"), 1);
      return ask(caller, Inspect{decode<Address>(details.at("actor"))}, out);
    case SocketControl::print:
      caller.filter = MessageFilter(decode<FilterOptions>(details), &setting_.rules->names);
      return caller.answer("tick", to_value(world_->tick));
    case SocketControl::quiet:
      details.as_table({}, 0);
      caller.filter.reset();
      return caller.answer("tick", to_value(world_->tick));
    case SocketControl::pause: details.as_table({}, 0); return ask(caller, Pause{}, out);
    case SocketControl::resume: details.as_table({}, 0); return ask(caller, Resume{}, out);
    case SocketControl::quit: details.as_table({}, 0); return ask(caller, Quit{}, out);
  }
}

void ScriptSocket::ask(Caller& caller, Body request, bus::Outbox& out) {
  if (request.as<Pause>() != nullptr) is_paused_ = true;
  if (request.as<Resume>() != nullptr) is_paused_ = false;
  const MessageId id = out.post(the_app, request);
  caller.request = {.id = id, .tick = world_->tick, .body = std::move(request)};
}

ScriptSocket::Caller* ScriptSocket::caller_awaiting(MessageId request) {
  const auto found = std::ranges::find_if(
      callers_, [&](const Caller& each) { return each.request && each.request->id == request; });
  return found != callers_.end() ? &*found : nullptr;
}

void ScriptSocket::handle(const Done& answer, bus::Outbox& out) {
  Caller* caller = caller_awaiting(out.message().cause);
  if (caller == nullptr) return;
  const Body request = std::exchange(caller->request, std::nullopt).value().body;
  if (const auto* steps = request.as<StepTicks>())
    caller->steps_owed = std::max(0, caller->steps_owed - steps->ticks);
  if (const auto* injected = request.as<Inject>()) {
    for (std::size_t index = 0; index < injected->inputs->size(); ++index) {
      if (index > 0) ++caller->line;
      caller->answer("tick", to_value(answer.tick + 1));
    }
  } else if (caller->steps_owed == 0) {
    caller->answer("tick", to_value(answer.tick));
  }
  serve(*caller, out);
}

void ScriptSocket::handle(const Inspected& answer, bus::Outbox& out) {
  Caller* caller = caller_awaiting(out.message().cause);
  if (caller == nullptr) return;
  caller->request.reset();
  if (const std::optional<Value>& state = answer.report->state) {
    caller->answer("state", *state);
  } else {
    caller->answer("error", to_value("actor: there is no such actor now"));
  }
  serve(*caller, out);
}

}  // namespace zombs::remote
