#pragma once

#include <string>

#include "messages/codec/value.hpp"

namespace zombs::editing {

/// The text of a level's file, with its comments and formatting.
class LevelSource {
public:
  /// Throws BadInput if the text is not TOML.
  LevelSource(std::string text, const std::string& name);

  const std::string& text() const { return text_; }
  const Value& parsed() const { return parsed_; }

  /// Returns the text with the fewest changes that make it parse as `wanted`. Every comment is
  /// kept, even that of a removed entity. A list's item is recognised by its `place`, so it keeps
  /// its comments and its formatting when it is changed or moved.
  std::string rewritten(const Value& wanted) const;

private:
  std::string text_;
  Value parsed_;
};

}  // namespace zombs::editing
