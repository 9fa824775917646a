#include "actors/io/recorder/format.hpp"

namespace zombs {

std::vector<RecordedType> recorded_types() {
  std::vector<RecordedType> types;
  for (const MessageInfo& info : message_reference()) {
    RecordedType& type = types.emplace_back(RecordedType{std::string(info.name)});
    for (const FieldInfo& field : info.fields) type.fields.push_back(field.name);
  }
  return types;
}

}  // namespace zombs
