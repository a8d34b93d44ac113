#include "pdf/input.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <qpdf/QPDF.hh>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/shortage.hpp"

namespace pdftx::pdf {
namespace {

[[noreturn]] void fail_to_read(int cause) {
    throw_if_shortage(cause, "open a PDF");
    throw FileError("cannot be read: " + std::generic_category().message(cause));
}

constexpr std::size_t window_size = 8192;

struct Cursor {
    Descriptor file;
    off64_t offset = 0;
    std::string window;
    off64_t window_offset = 0;
};

ssize_t read_at(void* cookie, char* bytes, std::size_t size) {
    Cursor& cursor = *static_cast<Cursor*>(cookie);
    if (cursor.offset < cursor.window_offset || cursor.offset >= cursor.window_offset + std::ssize(cursor.window)) {
        cursor.window.resize(window_size);
        const ssize_t count = ::pread(cursor.file.get(), cursor.window.data(), window_size, cursor.offset);
        cursor.window.resize(std::max<ssize_t>(count, 0));
        cursor.window_offset = cursor.offset;
        if (count <= 0) {
            return count;
        }
    }
    const auto count = static_cast<ssize_t>(cursor.window.copy(bytes, size, cursor.offset - cursor.window_offset));
    cursor.offset += count;
    return count;
}

int move_cursor(void* cookie, off64_t* offset, int whence) {
    Cursor& cursor = *static_cast<Cursor*>(cookie);
    *offset += whence == SEEK_END ? ::lseek(cursor.file.get(), 0, SEEK_END) : (whence == SEEK_CUR ? cursor.offset : 0);
    cursor.offset = *offset < 0 ? cursor.offset : *offset;
    return *offset < 0 ? -1 : 0;
}

int close_cursor(void* cookie) {
    const std::unique_ptr<Cursor> owned(static_cast<Cursor*>(cookie));
    return 0;
}

/// qpdf seeks for every token, and a plain stream asks the kernel each time. Null, with errno, if it cannot be opened.
std::FILE* open_for_seeking(const std::filesystem::path& path) {
    auto cursor = std::make_unique<Cursor>(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)));
    std::FILE* stream = cursor->file.get() < 0
                            ? nullptr
                            : ::fopencookie(cursor.get(), "r", {read_at, nullptr, move_cursor, close_cursor});
    if (stream != nullptr) {
        std::ignore = cursor.release();
    }
    return stream;
}

bool tells_of_no_memory(const QPDFExc& warning) {
    return warning.getMessageDetail().ends_with(std::bad_alloc().what());
}

}  // namespace

Input::Input(const std::filesystem::path& path) : path_(path) {
    std::FILE* stream = open_for_seeking(path);
    if (stream == nullptr) {
        fail_to_read(errno);
    }
    stream_ = {stream, std::fclose};
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (error) {
        fail_to_read(error.value());
    }
}

std::string Input::bytes_at(std::uintmax_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    if (::fseeko(stream_.get(), static_cast<off_t>(offset), SEEK_SET) != 0) {
        fail_to_read(errno);
    }
    bytes.resize(std::fread(bytes.data(), 1, count, stream_.get()));
    require_sound(nullptr);
    return bytes;
}

void Input::read_into(QPDF& file, const std::string& password) const {
    file.processFile(path_.c_str(), stream_.get(), false, password.c_str());
}

void Input::require_sound(QPDF* file) const {
    if (std::ferror(stream_.get()) != 0) {
        throw FileError("cannot be read: the disk or share that holds it reported an error");
    }
    if (file != nullptr && file->anyWarnings()) {
        // This takes them away. One goes back, since others ask whether there were any.
        const std::vector<QPDFExc> warnings = file->getWarnings();
        const auto found = std::ranges::find_if(warnings, tells_of_no_memory);
        file->warn(found != warnings.end() ? *found : warnings.front());
        if (found != warnings.end()) {
            fail_for_lack_of_memory();
        }
    }
}

void fail_for_lack_of_memory() {
    throw FileError("there was not enough memory for it; free some, raise ulimit -v, or lower --jobs");
}

}  // namespace pdftx::pdf
