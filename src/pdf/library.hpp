#pragma once

#include <memory>
#include <mutex>
#include <string>

#include <poppler-document.h>
#include <qpdf/QPDF.hh>

#include "pdf/document.hpp"

namespace pdftx::pdf {

struct Library::State {
    /// Poppler drops its tables with its last document, and takes milliseconds to build them again.
    std::unique_ptr<poppler::document> keeps_poppler_loaded;

    /// Destroying a QPDF touches objects that all of them share.
    std::mutex destruction;
};

using File = std::shared_ptr<QPDF>;

/// A quiet QPDF that is safe to destroy on any thread.
File new_file(const Library& library);

/// Hands a file built in memory to poppler. Throws FileError if poppler cannot read it.
std::unique_ptr<poppler::document> open_in_poppler(QPDF& file);

}  // namespace pdftx::pdf
