#include "actors/storage/format.hpp"

#include "messages/codec/value_writer.hpp"

namespace zombs {

std::vector<RecordedType> recorded_types() {
  std::vector<RecordedType> types;
  for (const MessageInfo& info : message_reference()) {
    RecordedType& type = types.emplace_back(RecordedType{std::string(info.name)});
    for (const FieldInfo& field : info.fields) type.fields.push_back(field.name);
  }
  return types;
}

std::vector<RecordedMessage> as_recorded(std::span<const Envelope> log) {
  ValueWriter out("a message");
  std::vector<RecordedMessage> messages;
  messages.reserve(log.size());
  for (const Envelope& envelope : log) {
    LogLine<FieldsOf> line = log_line_of(envelope);
    write(out, line.body);
    messages.push_back({line.id, line.tick, std::move(line.from), std::move(line.to),
                        std::move(line.type), line.cause, out.take()});
  }
  return messages;
}

}  // namespace zombs
