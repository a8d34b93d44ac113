#pragma once

#include <string>

namespace pdftx {

/// A remark about the run rather than about one result, such as that Redis is down. Its words are for people.
struct Message {
    enum class Level { debug, info, warning, error };

    Level level = Level::info;
    std::string text;
};

}  // namespace pdftx
