#pragma once

#include <nlohmann/json.hpp>

namespace pdftx {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, but JSON must.
inline std::string as_line(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace pdftx
