#pragma once

#include <string>
#include <string_view>

namespace pdftx {

/// In lower-case hexadecimal. Only for protocols that demand it: our own keys are SHA-256.
std::string md5(std::string_view bytes);

}  // namespace pdftx
