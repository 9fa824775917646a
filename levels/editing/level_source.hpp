#pragma once

#include <string>

#include "messages/codec/value.hpp"

namespace zombs {

/// A level's file as its author wrote it.
class LevelSource {
public:
  /// Throws BadInput if the text is not TOML.
  LevelSource(std::string text, const std::string& name);

  const std::string& text() const { return text_; }
  const Value& parsed() const { return parsed_; }

  /// The text, changed no more than it must be to mean `wanted`. Every comment is kept, even that
  /// of an entity that is gone. An item of a list is known again by its `place`, so it keeps its
  /// comments and its spelling when it is changed or moved.
  std::string rewritten(const Value& wanted) const;

private:
  std::string text_;
  Value parsed_;
};

}  // namespace zombs
