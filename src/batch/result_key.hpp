#pragma once

#include "batch/settings.hpp"
#include "batch/task.hpp"
#include "cache/file_store.hpp"
#include "text/glossary.hpp"
#include "translate/translator.hpp"

namespace pdftx::batch {

/// The keys under which one run's settings store what comes of a source.
struct ResultKeys {
    /// Of the source and of every setting that changes the result. The stamp is empty if no memory entry occurs in it.
    [[nodiscard]] std::string of_result(const std::string& source_sha256, const Edition& edition,
                                        const std::string& memory_stamp) const;

    /// Of the source and the settings that choose its text.
    [[nodiscard]] std::string of_passages(const std::string& source_sha256, const Edition& edition) const;

    const Settings& settings;
    const services::Identity& service;
    const text::Glossaries& glossaries;
    const cache::FileStore& store;
    bool uses_ocr = false;
    bool is_laid_out_here = false;  ///< Not by a whole-document service.
};

}  // namespace pdftx::batch
