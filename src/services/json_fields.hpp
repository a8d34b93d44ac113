#pragma once

#include <nlohmann/json.hpp>

namespace pdftx::services {

/// Empty unless the field is there and holds text.
inline std::string text_at(const nlohmann::json& object, const char* field) {
    const auto found = object.find(field);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

}  // namespace pdftx::services
