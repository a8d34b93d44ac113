#pragma once

#include <gmock/gmock.h>

#include "base/findings.hpp"
#include "rewrite/rewriter.hpp"
#include "support/pdf_checks.hpp"
#include "support/pdf_maker.hpp"
#include "support/segments.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Rewriting : testing::Test {
    /// The segments, in the neutral markup.
    std::vector<std::string> read(const std::string& pdf, const rewrite::ReadOptions& options = {}) {
        document = rewriter.read(folder.write("source.pdf", pdf), options);
        std::vector<std::string> texts;
        for (const text::Segment& found : document->segments()) {
            texts.push_back(markup(found));
        }
        return texts;
    }

    /// An empty text is a segment that could not be translated.
    std::vector<std::string> write(const std::vector<std::string>& texts, const std::string& language = "es") {
        std::vector<std::optional<text::Segment>> translations(document->segments().size());
        for (std::size_t index = 0; index < texts.size(); ++index) {
            translations.at(index) = texts[index].empty() ? std::nullopt : std::optional(segment(texts[index]));
        }
        return notices_of(document->write(translations, {.language = language}, result));
    }

    TempFolder folder;
    std::filesystem::path result = folder / "result.pdf";
    rewrite::Rewriter rewriter;
    std::optional<rewrite::Document> document;
};

}  // namespace pdftx::test
