#include "pdf/file_io.hpp"

#include <cerrno>
#include <system_error>

#include <qpdf/QPDFSystemError.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/error.hpp"
#include "base/shortage.hpp"
#include "pdf/limits.hpp"

namespace pdftx::pdf {
namespace {

/// How far from the file's ends viewers look for its first and last line.
constexpr std::size_t margin = 1024;

/// qpdf would unpack the metadata of every figure, which can outweigh the figure.
void keep_metadata_packed(QPDF& file) {
    for (QPDFObjectHandle& object : file.getAllObjects()) {
        if (object.isStreamOfType("/Metadata")) {
            object.setFilterOnWrite(false);
        }
    }
}

}  // namespace

OpenFile open_file(const Library& library, const std::filesystem::path& path, std::span<const std::string> passwords) {
    const Input input(path);
    const std::uintmax_t size = input.size();
    if (size == 0) {
        throw FileError("empty file (0 bytes)");
    }
    limits::file_size.check(size);
    if (input.bytes_at(0, margin).find("%PDF-") == std::string::npos) {
        throw FileError("not a PDF: it does not start with %PDF");
    }
    const bool has_end = input.bytes_at(size - std::min(size, margin), margin).find("%%EOF") != std::string::npos;
    const std::string truncated = "truncated: the end of the file is missing; copy or download it again";

    OpenFile opened{input};
    try {
        opened = unlock(library, input, passwords);
        limits::pages.check(opened.file->getAllPages().size());
    } catch (const QPDFExc& failure) {
        input.require_sound(opened.file.get());
        throw FileError(has_end ? "damaged: " + failure.getMessageDetail() : truncated);
    } catch (const std::logic_error& failure) {
        input.require_sound(opened.file.get());
        // So far only qpdf has read the file.
        throw FileError(std::string("damaged: ") + failure.what());
    }
    input.require_sound(opened.file.get());
    // qpdf recovers what it can of a cut-off file, which would silently lose the rest.
    if (!has_end && opened.file->anyWarnings()) {
        throw FileError(truncated);
    }
    if (opened.file->getAllPages().empty()) {
        throw FileError("damaged: it has no pages");
    }
    return opened;
}

void save_file(QPDF& file, const std::filesystem::path& path) {
    const auto fail = [&path](int number) {
        throw_if_shortage(number, "write a PDF");
        throw std::system_error(number, std::generic_category(), path.string());
    };
    const std::unique_ptr<FILE, int (*)(FILE*)> output(std::fopen(path.c_str(), "wbe"), std::fclose);
    if (!output) {
        fail(errno);
    }
    keep_metadata_packed(file);
    try {
        QPDFWriter writer(file, path.c_str(), output.get(), false);
        writer.setDecodeLevel(qpdf_dl_none);
        writer.setObjectStreamMode(qpdf_o_generate);
        writer.setNewlineBeforeEndstream(true);  // PDF/A requires it.
        writer.write();
    } catch (const QPDFSystemError& failure) {
        fail(failure.getErrno());
    }
    if (std::fflush(output.get()) != 0 || std::ferror(output.get()) != 0) {
        fail(errno);
    }
}

}  // namespace pdftx::pdf
