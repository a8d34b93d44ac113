// A source's bytes. qpdf takes whatever keeps it from reading an object for damage, and goes on without the object, so
// the machine's failures have to be looked for.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

class QPDF;

namespace pdftx::pdf {

/// Copies share one open file. Members throw FileError, and RunError for a shortage.
class Input {
public:
    explicit Input(const std::filesystem::path& path);

    [[nodiscard]] std::uintmax_t size() const { return size_; }

    /// Fewer at the end of the file.
    [[nodiscard]] std::string bytes_at(std::uintmax_t offset, std::size_t count) const;

    /// `file` reads lazily, so it must not be used once this is gone. Throws what qpdf does.
    void read_into(QPDF& file, const std::string& password) const;

    /// Throws if any read has failed, or `file`, which may be null, has left something out for lack of memory.
    void require_sound(QPDF* file) const;

private:
    std::filesystem::path path_;
    std::shared_ptr<std::FILE> stream_;
    std::uintmax_t size_ = 0;
};

/// Not a RunError, because a file can ask for any amount, and would then end the run every night.
[[noreturn]] void fail_for_lack_of_memory();

}  // namespace pdftx::pdf
