#include "actors/io/remote/remote.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/json_reader.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/streams.hpp"
#include "tools/scenario/send.hpp"
#include "tools/trace/difference.hpp"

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

}  // namespace

Remote::Remote(const RemoteOptions& options) : is_paused_(options.paused) {
  if (!options.socket.empty()) socket_.emplace(options.socket);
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

void Remote::Caller::hear(std::span<const Envelope> log) {
  if (!filter) return;
  if (socket.unsent_bytes() > most_unread_bytes) {
    filter.reset();
    return answer("error", to_value("the messages were read too slowly, so no more are printed"));
  }
  for (const Envelope& envelope : log) {
    if (!filter->admits_type(info_of(envelope.body).name)) continue;
    const RecordedMessage message = as_recorded({&envelope, 1}).front();
    if (filter->admits(message)) socket.send(to_json(message) + "\n");
  }
}

void Remote::serve(const Bus& bus) {
  if (!socket_) return;
  if (std::optional<LineSocket> newcomer = socket_->accept()) {
    Caller& caller = callers_.emplace_back(Caller{*std::move(newcomer)});
    if (callers_.size() > most_scripts) {
      caller.answer("error",
                    to_value(fmt::format("the limit is {} scripts at once", most_scripts)));
      caller.socket.flush();
      callers_.pop_back();
    }
  }
  for (Caller& caller : callers_) {
    for (int taken = 0; taken < most_lines_at_once && caller.steps_owed == 0 && !caller.is_behind();
         ++taken) {
      const std::optional<std::string> line = caller.socket.next_line();
      if (!line) break;
      take_line(caller, *line, bus);
    }
    caller.socket.flush();
  }
  // One that has said all it has to say stays only to hear a running game.
  callers_.remove_if([&](const Caller& caller) {
    const bool listens = caller.filter && !is_paused_ && !caller.socket.is_broken();
    return caller.socket.has_ended() && caller.steps_owed == 0 &&
           caller.socket.unsent_bytes() == 0 && (!listens || has_hung_up(caller.socket));
  });
}

void Remote::take_line(Caller& caller, const std::string& line, const Bus& bus) try {
  ++caller.line;
  if (line.size() > LineSocket::longest_line) throw BadInput(this_line, "is longer than 64 KiB");
  if (line.find_first_not_of(" \t\r") == std::string::npos) return;
  const Value request = parse_json(line, std::string(this_line));
  if (request.find("control") != nullptr) return obey(caller, request, bus);
  request.as_table(split_names<3>("to, type, body"), 2);
  if (inputs_.size() == most_waiting_inputs)
    request.reject("too many messages wait for the next tick");
  const Setting& setting = bus.setting();
  inputs_.push_back(read_send(request, Address(Kind::inject),
                              setting.floors.at(bus.world()->chapter.floor).get(), *setting.rules));
  caller.answer("tick", to_value(bus.tick() + 1));
} catch (const BadInput& error) {
  caller.answer("error", to_value(without_place(error.what())));
}

void Remote::obey(Caller& caller, const Value& command, const Bus& bus) {
  const auto control = decode<RemoteControl>(command.at("control"));
  Value details = command;
  details.erase("control");
  switch (control) {
    case RemoteControl::step:
      details.as_table(split_names<1>("ticks"), 0);
      caller.steps_owed =
          details.items.empty() ? 1 : details.at("ticks").as_integer(1, 1'000'000'000);
      is_paused_ = true;
      return;
    case RemoteControl::state: {
      details.as_table(split_names<1>("actor"), 1);
      const std::optional<Value> state = bus.state_of(decode<Address>(details.at("actor")));
      if (!state) details.at("actor").reject("there is no such actor now");
      return caller.answer("state", *state);
    }
    case RemoteControl::print: caller.filter = MessageFilter(decode<FilterOptions>(details)); break;
    case RemoteControl::quiet:
      details.as_table({}, 0);
      caller.filter.reset();
      break;
    case RemoteControl::pause:
    case RemoteControl::resume:
    case RemoteControl::quit:
      details.as_table({}, 0);
      is_paused_ = control != RemoteControl::resume;
      wants_to_quit_ = wants_to_quit_ || control == RemoteControl::quit;
  }
  caller.answer("tick", to_value(bus.tick()));
}

bool Remote::step(Game& game, const std::function<void(std::vector<Input>&)>& add_inputs) {
  serve(game.bus());
  const auto wants_a_step = [](const Caller& each) {
    return each.steps_owed > 0 && !each.is_behind();
  };
  if (is_paused_ && std::none_of(callers_.begin(), callers_.end(), wants_a_step)) return false;
  if (add_inputs) add_inputs(inputs_);
  game.step(std::exchange(inputs_, {}));
  for (Caller& caller : callers_) {
    caller.hear(game.bus().log());
    if (caller.steps_owed > 0 && --caller.steps_owed == 0)
      caller.answer("tick", to_value(game.bus().tick()));
  }
  return true;
}

void Remote::wait() {
  constexpr std::chrono::milliseconds moment(10);
  std::vector<AwaitedStream> awaited;
  if (socket_) awaited.push_back({.number = socket_->number(), .to_read = true});
  for (const Caller& caller : callers_) {
    const bool has_unsent = caller.socket.unsent_bytes() > 0;
    awaited.push_back(
        {.number = caller.socket.number(), .to_read = !has_unsent, .to_write = has_unsent});
  }
  wait_for_any(awaited, moment);
}

}  // namespace zombs
