#include "actors/recorder/recorder.hpp"

#include <algorithm>
#include <cerrno>

#include <spdlog/spdlog.h>

#include "actors/recorder/format.hpp"

namespace zombs {
namespace {

struct Header {
  std::string_view build;
  std::uint64_t seed = 0;
  std::vector<RecordedType> types;
  LevelPlan level;
  Rules rules;
  std::vector<LevelPlan> later_floors;
  ZOMBS_FIELDS(build, seed, types, level, rules, later_floors)
};

struct Ending {
  Summary summary;
  ZOMBS_FIELDS(summary)
};

std::vector<RecordedType> recorded_types() {
  std::vector<RecordedType> types;
  for (const MessageInfo& info : message_reference()) {
    RecordedType& type = types.emplace_back(RecordedType{std::string(info.name)});
    for (const FieldInfo& field : info.fields) type.fields.push_back(field.name);
  }
  return types;
}

}  // namespace

Recorder::Recorder(std::filesystem::path path, const Setting& setting)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
  out_.begin_list(2);
  out_.text(recording_magic);
  out_.integer(recording_version);
  Header header{build_id(), setting.seed, recorded_types(), setting.floors.front()->plan(),
                *setting.rules};
  for (const Shared<Level>& floor : std::span(setting.floors).subspan(1))
    header.later_floors.push_back(floor->plan());
  write(out_, header);
  flush();
  throw_if_failed();
}

void Recorder::observe(const News& news) {
  if (!failure_.empty()) return;
  for (auto first = news.events.begin(); first != news.events.end();) {
    const auto end = std::find_if(first, news.events.end(),
                                  [&](const Envelope& later) { return later.tick != first->tick; });
    write_tick({first, end});
    first = end;
  }
  flush();
  if (!failure_.empty()) spdlog::debug("the recording has stopped: {}", failure_);
}

void Recorder::finish(const Summary& summary) {
  write(out_, Ending{summary});
  flush();
  throw_if_failed();
}

void Recorder::write_tick(std::span<const Envelope> messages) {
  out_.begin_table(2);
  out_.key("tick");
  out_.integer(messages.front().tick);
  out_.key("messages");
  out_.begin_list(messages.size());
  for (const Envelope& message : messages) {
    const MessageInfo& info = info_of(message.body);
    out_.begin_list(6);
    write(out_, message.id);
    write(out_, message.from);
    write(out_, message.to);
    write(out_, message.body.type());
    message.cause == no_cause ? out_.nothing() : write(out_, message.cause);
    out_.begin_list(info.fields.size());
    info.write_fields(out_, message.body, false);
  }
}

void Recorder::flush() {
  file_ << out_.take() << std::flush;
  if (!file_ && failure_.empty()) failure_ = std::generic_category().message(errno);
}

void Recorder::throw_if_failed() const {
  if (!failure_.empty()) throw BadInput(path_.string(), "cannot be written: " + failure_);
}

}  // namespace zombs
