#include "batch/append_line.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/error.hpp"
#include "base/file_lock.hpp"

namespace pdftx::batch {

void append_line(const std::filesystem::path& file, std::string_view line) try {
    // Shards on other machines append too, and NFS does not make that atomic.
    const FileLock turn = FileLock::wait_for(file);
    // The line break comes first, so that a line cut short by a full disk does not spoil the next.
    std::ofstream output(file, std::ios::app);
    output << '\n' << line << std::flush;
    if (!output) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), "cannot write " + file.string());
    }
} catch (const std::system_error& error) {
    throw RunError(error.what());
}

}  // namespace pdftx::batch
