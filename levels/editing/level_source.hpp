#pragma once

#include <string>

#include "messages/codec/value.hpp"

namespace zombs {

/// A level's file as its author wrote it.
class Manuscript {
public:
  /// Throws BadInput if the text is not TOML.
  Manuscript(std::string text, const std::string& name);

  const std::string& text() const { return text_; }
  const Value& meaning() const { return meaning_; }

  /// The text, changed no more than it must be to mean `wanted`. Every comment is kept, even that
  /// of a thing that is gone. An item of a list is known again by its `place`, so it keeps its
  /// comments and its spelling when it is changed or moved.
  std::string revised(const Value& wanted) const;

private:
  std::string text_;
  Value meaning_;
};

}  // namespace zombs
