#include "pdf/library.hpp"

#include <poppler-page.h>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/error.hpp"

namespace pdftx::pdf {

Library::Library() : state_(std::make_unique<State>()) {
    poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
    const File blank = new_file(*this);
    blank->emptyPDF();
    blank->addPage(blank->makeIndirectObject(QPDFObjectHandle::parse("<< /Type /Page /MediaBox [0 0 9 9] >>")), false);
    state_->keeps_poppler_loaded = open_in_poppler(*blank);
    // The first page that poppler runs builds a shared colour profile, without a lock.
    std::unique_ptr<poppler::page>(state_->keeps_poppler_loaded->create_page(0))->text_list();
}

Library::~Library() = default;

File new_file(const Library& library) {
    File file(new QPDF, [&mutex = library.state().destruction](QPDF* doomed) {
        const std::scoped_lock lock(mutex);
        delete doomed;
    });
    file->setSuppressWarnings(true);
    return file;
}

std::unique_ptr<poppler::document> open_in_poppler(QPDF& file) {
    QPDFWriter writer(file);
    writer.setOutputMemory();
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.setPreserveEncryption(false);
    writer.setStaticID(true);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    poppler::byte_array bytes(buffer->getBuffer(), buffer->getBuffer() + buffer->getSize());
    std::unique_ptr<poppler::document> document(poppler::document::load_from_data(&bytes));
    if (!document) {
        throw FileError("damaged: its fonts or pages cannot be read");
    }
    return document;
}

}  // namespace pdftx::pdf
