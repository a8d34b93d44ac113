#include "base/shortage.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace pdftx {
namespace {

const char* remedy_for(int cause) {
    switch (cause) {
        case EMFILE:
            return "raise the limit on open files (ulimit -n)";
        case ENFILE:
            return "raise the system's limit on open files (fs.file-max)";
        case EAGAIN:
            return "raise the limit on threads and processes (ulimit -u, TasksMax)";
        case ENOMEM:
            return "free some memory";
        default:
            return nullptr;
    }
}

}  // namespace

bool is_shortage(int cause) {
    return remedy_for(cause) != nullptr;
}

void throw_if_shortage(int cause, std::string_view action) {
    if (const char* remedy = remedy_for(cause)) {
        throw RunError(fmt::format("cannot {}: {}; {}, or lower --max-concurrent and --jobs", action,
                                   std::generic_category().message(cause), remedy));
    }
}

void require_spare_descriptors(std::string_view action) {
    std::array<Descriptor, 4> spares;
    for (Descriptor& spare : spares) {
        const int number = ::open("/", O_PATH | O_CLOEXEC);
        throw_if_shortage(number < 0 ? errno : 0, action);
        spare = Descriptor(number);
    }
}

}  // namespace pdftx
