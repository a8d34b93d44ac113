#include "pdf/limits.hpp"

#include <string>

#include "base/error.hpp"

namespace pdftx::pdf {

void Limit::refuse() const {
    throw FileError("over the limit of " + std::to_string(most) + " for " + std::string(subject));
}

}  // namespace pdftx::pdf
