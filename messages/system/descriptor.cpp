#include "messages/system/descriptor.hpp"

#include <unistd.h>

namespace zombs {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

}  // namespace zombs
