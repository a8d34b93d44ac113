#pragma once

#include <string>

namespace pdftx::test {

/// A GGUF file with an untrained language model, whose tokens are bytes. Whatever it is asked, it writes random small
/// letters. Only one that `can_stop` ever closes a JSON string and ends its reply.
std::string toy_model(bool can_stop);

}  // namespace pdftx::test
